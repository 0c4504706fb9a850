"""Serves the command while it imports the kernel, which is before any code of its own can run.

Ctrl-C stays quiet, and the collector rests, as nothing imported is garbage. Every other program is left alone.
"""

import gc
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


def finish() -> None:
    """The kernel is imported."""
    if _rests_the_collector:
        gc.freeze()
        gc.enable()


_rests_the_collector = _is_the_command() and gc.isenabled()
if _rests_the_collector:
    gc.disable()
if _is_the_command():
    sys.excepthook = _show_unless_interrupted
