"""Turns an exception in generated code into an error at an op, with the values and the call stack.

All of that is read from Python's traceback, so it costs nothing until a run fails.
"""

from __future__ import annotations

import traceback
from collections.abc import Mapping
from typing import Any, NoReturn

import numpy as np

from mlir_core import CallLike, LimitError, MLIRError, Operation, Type, Value
from mlir_core.interfaces import Poison, Trap
from mlir_core.support import blaming, counted, shortened
from mlir_runner.elements import is_number_type
from mlir_runner.errors import CannotRun, LimitExceeded, RunError, UndefinedBehavior, Unsupported, error_at
from mlir_runner.library import format_number
from mlir_runner.memory import MemRef
from mlir_runner.values import PoisonedArray

_CALLS_SHOWN = 10
_OPERANDS_SHOWN = 16


class SourceMap:
    """Which op each line of a generated function belongs to, and which variable holds each value."""

    KEY = "source_map"
    """Its name among the globals of the generated code."""

    def __init__(self) -> None:
        self.ops: list[Operation] = []
        self.names: dict[Value, str] = {}


def raise_located(fault: Exception, op: Operation) -> NoReturn:
    """Raise the error for `fault`: at the op that was running, or else at `op`."""
    if isinstance(fault, MLIRError):
        raise fault
    frames = [
        (frame.f_globals[SourceMap.KEY].ops[line - 1], frame)
        for frame, line in traceback.walk_tb(fault.__traceback__)
        if isinstance(frame.f_globals.get(SourceMap.KEY), SourceMap)
    ]
    op = frames[-1][0] if frames else op
    error = _error_for(fault, op)
    if frames and op.operands and not isinstance(error, LimitExceeded):
        frame = frames[-1][1]
        error.note(f"its operands are {_operands(op, frame.f_globals | frame.f_locals)}")
    calls = [caller for caller, _ in reversed(frames[:-1]) if CallLike.of(caller) is not None]
    for caller in calls[:_CALLS_SHOWN]:
        error.note("called from here", caller.location)
    if len(calls) > _CALLS_SHOWN:
        error.note(f"and from {counted(len(calls) - _CALLS_SHOWN, 'more call')}", calls[-1].location)
    raise error from None if isinstance(fault, Trap | Unsupported | LimitError | RecursionError) else fault


def _error_for(fault: Exception, op: Operation) -> RunError:
    if isinstance(fault, RecursionError):
        return error_at(op, LimitExceeded, "goes past the limit on nested calls")
    if isinstance(fault, MemoryError):
        return error_at(op, LimitExceeded, "needs more memory than there is")
    for cause, kind in ((Trap, UndefinedBehavior), (LimitError, LimitExceeded), (Unsupported, CannotRun)):
        if isinstance(fault, cause):
            return error_at(op, kind, str(fault))
    try:
        with blaming(op.context, type(op), lambda message: error_at(op, CannotRun, message), "cannot be evaluated: "):
            raise fault
    except RunError as error:
        return error


def _operands(op: Operation, variables: Mapping[str, Any]) -> str:
    names = variables[SourceMap.KEY].names
    shown = [_describe(variables.get(names.get(value)), value.type) for value in op.operands[:_OPERANDS_SHOWN]]
    return ", ".join(shown) + (", ..." if len(op.operands) > _OPERANDS_SHOWN else "")


def _describe(value: Any, type: Type) -> str:
    if isinstance(value, MemRef):
        return f"a {value.allocation.kind} buffer of shape {list(value.shape)}"
    if isinstance(value, PoisonedArray):
        return f"an array of shape {list(value.shape)} with poison"
    if isinstance(value, np.ndarray):
        return shortened(" ".join(np.array2string(value, threshold=8, separator=", ").split()), 200)
    if isinstance(value, Poison) or (value is not None and is_number_type(type)):
        return shortened(format_number(value, type, exact=True), 200)
    return f"a value of {type}"
