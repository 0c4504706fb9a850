"""Puts the blame for an unexpected exception on the plugin whose hook raised it."""

from __future__ import annotations

import inspect
import os
from typing import TYPE_CHECKING, Any

from mlir_core.support.diagnostics import DeclarationError
from mlir_core.support.limits import limit_message

if TYPE_CHECKING:
    from mlir_core.context import Context

_KERNEL = os.path.dirname(os.path.dirname(__file__)) + os.sep
_CULPRIT = "_mlir_core_culprit"


def blame(fault: Exception, culprit: type) -> None:
    """Note whose hook `fault` came from, for a caller further out that knows where in the IR it happened."""
    vars(fault).setdefault(_CULPRIT, culprit)


def print_with_hook(item: Any, printer: object) -> None:
    """Call the `print` hook of an op, type or attribute."""
    try:
        if isinstance(item.print(printer), str):
            raise DeclarationError(f"in {type(item).__name__}: `print` returned text; pass it to `printer.write`")
    except Exception as fault:
        blame(fault, type(item))
        raise


def plugin_fault(context: Context, hook: object, fault: Exception | SystemExit) -> str:
    """The message for `fault`, which came out of `hook`: a function, a bound method or a class."""
    hook = vars(fault).get(_CULPRIT, hook)
    if isinstance(fault, DeclarationError):
        return str(fault)
    if isinstance(fault, Exception) and (message := limit_message(fault)):
        return message
    owner = getattr(hook, "__self__", hook)
    culprit = context.plugins._owner_of(owner if hasattr(owner, "__qualname__") else type(owner))
    return f"{culprit} failed here with {describe_fault(fault)}"


def describe_fault(fault: BaseException) -> str:
    """An exception's class and message, and the last line outside the kernel that it passed."""
    import traceback

    frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(fault.__traceback__)]
    outside = [frame for frame in frames if not frame[0].startswith(_KERNEL)] or frames
    place = f" ({os.path.basename(outside[-1][0])}, line {outside[-1][1]})" if outside else ""
    return f"{type(fault).__name__}: {fault}{place}"


def is_resumable(function: object) -> bool:
    """Whether calling `function` only makes a generator or a coroutine, and runs none of its body."""
    tests = (inspect.isgeneratorfunction, inspect.iscoroutinefunction, inspect.isasyncgenfunction)
    return any(test(function) for test in tests)
