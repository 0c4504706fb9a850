"""Set up a virtual environment and run the example."""

import sys

from environment import run_python

sys.exit(run_python("examples/strength_reduction.py"))
