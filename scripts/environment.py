"""The virtual environment, `.venv` in the checkout, that the scripts beside this one run in."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run_python(*arguments: str, extras: str = "") -> int:
    """Install the checkout with these extras, then run Python there and return its exit status."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"mlir-core needs Python 3.11 or newer, but this is {sys.version.split()[0]}")
    if not PYTHON.exists() or _python("-c", "import pip"):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    project = f".[{extras}]" if extras else "."
    install = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", project)
    return _python(*install) or _python(*arguments)


def _python(*arguments: str) -> int:
    return subprocess.run([PYTHON, *arguments], cwd=ROOT, check=False).returncode
