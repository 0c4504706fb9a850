"""Keeps Ctrl-C quiet while the command imports the kernel, which is before any `try` of its own can run.

The package imports this first. It leaves every other program alone.
"""

import os
import sys
from types import TracebackType


def _is_the_command() -> bool:
    if sys.argv[:1] == ["-m"]:  # Python is still looking for the module that `-m` names.
        return sys.orig_argv[-len(sys.argv) :][:1] in (["mlir_core"], ["-mmlir_core"])
    return any(os.path.basename(program) in ("mlir-core", "mlir-core.exe") for program in sys.argv[:1])


def _show_unless_interrupted(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    # Python 3.11 wraps what interrupts the creation of a class.
    if not isinstance(error.__cause__ or error, KeyboardInterrupt):
        sys.__excepthook__(kind, error, trace)


if _is_the_command():
    sys.excepthook = _show_unless_interrupted
