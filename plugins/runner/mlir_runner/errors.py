"""The ways in which a run fails."""

from __future__ import annotations

from typing import Any, TypeVar

from mlir_core import MLIRError, Operation


class RunError(MLIRError):
    """A function did not run to its end."""


class UndefinedBehavior(RunError):
    """The program did something that has no meaning, such as reading out of bounds."""


class LimitExceeded(RunError):
    """The program needs more steps, memory or nested calls than it may have."""


class CannotRun(RunError):
    """The program may be right, but the engine lacks something: an evaluator, a type or an external function."""


class WrongArgument(RunError):
    """The caller named no function of the module, or passed what does not fit its signature."""


class ValuesChanged(MLIRError):
    """After the pass `pass_name`, the function `op` does something else for `arguments`."""

    pass_name: str
    arguments: tuple[Any, ...]


class Unsupported(Exception):
    """Raised by an evaluator, or while one is made, for a case that it lacks. The message follows the op's name."""


Error = TypeVar("Error", bound=RunError)


def error_at(op: Operation, kind: type[Error], message: str) -> Error:
    """Like `op.error(message)`, but of the class `kind`."""
    error = kind(*op.error(message).diagnostics)
    error.op = op
    return error
