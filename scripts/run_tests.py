"""Set up a virtual environment and run the tests. Arguments go to pytest."""

import sys

from environment import run_python

sys.exit(run_python("-m", "pytest", *sys.argv[1:], extras="test"))
