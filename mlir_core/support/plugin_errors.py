"""Puts the blame for an unexpected exception on the plugin whose hook raised it."""

from __future__ import annotations

import inspect
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NoReturn

from mlir_core.support.diagnostics import DeclarationError, MLIRError, PluginError
from mlir_core.support.limits import limit_message

if TYPE_CHECKING:
    from mlir_core.context import Context
    from mlir_core.dialect.operation import Operation

_KERNEL = os.path.dirname(os.path.dirname(__file__)) + os.sep
_CULPRIT = "_mlir_core_culprit"

ErrorFactory = Callable[[str], MLIRError]
"""Makes the error for a message, and so gives it its place: `op.error`, say."""


@contextmanager
def blaming(context: Context, hook: object, error: ErrorFactory = PluginError, lead: str = "") -> Iterator[None]:
    """Turn an unexpected exception in the `with` block into an `error` that names the plugin of `hook`.

    `hook` is a function, a bound method or a class, and `lead` starts the message. Entering costs a few calls, so code
    that runs for each op has a `try` instead, which is free, and hands what it catches to `raise_blamed`.
    """
    try:
        yield
    except (Exception, SystemExit) as fault:
        raise_blamed(fault, context, hook, error, lead)


def raise_blamed(fault: BaseException, context: Context, hook: object, error: ErrorFactory, lead: str = "") -> NoReturn:
    """What `blaming` does with `fault`. An `MLIRError` or a `MemoryError` goes on as it is."""
    if isinstance(fault, MLIRError | MemoryError):
        raise fault
    raise error(lead + _explain(fault, context, vars(fault).get(_CULPRIT, hook))) from fault


def error_at(op: Operation) -> ErrorFactory:
    """Makes errors at `op` that do not start with its name."""
    return lambda message: MLIRError(op.diagnostic(message))


def blame(fault: Exception, culprit: object) -> None:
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


def _explain(fault: BaseException, context: Context, hook: object) -> str:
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
