"""Passes: functions that transform an op and all in it."""

from __future__ import annotations

from collections.abc import AsyncGenerator, Callable, Coroutine, Generator, Mapping
from typing import TYPE_CHECKING, Any

from mlir_core.support.blame import is_resumable, plugin_fault
from mlir_core.support.diagnostics import MLIRError, PluginError

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation

_NEVER_RUNS = "the pass '{}' gives a generator or a coroutine, which nothing runs; write it without `yield` or `async`"


class Pass:
    """A function `(op, **options)` with values for its options. It edits in place, and raises `MLIRError` to fail.

    With an `anchor`, such as `"func.func"`, a pipeline that meets any other op runs the pass on each such op
    directly inside that one.
    """

    def __init__(
        self,
        function: Callable[..., object],
        options: Mapping[str, Any] | None = None,
        *,
        name: str | None = None,
        anchor: str | None = None,
    ) -> None:
        self.function = function
        self.options = dict(options or {})
        self.name: str = name or str(getattr(function, "__name__", type(function).__name__))
        self.anchor = anchor
        if is_resumable(function):
            raise PluginError(_NEVER_RUNS.format(self.name))

    def __call__(self, op: Operation) -> None:
        """Run on `op` itself, without verifying."""
        context, at_op = op.context, op.diagnostic("")
        try:
            returned = self.function(op, **self.options)
        except (MLIRError, MemoryError):
            raise
        except (Exception, SystemExit) as fault:
            at_op.message = f"in the pass '{self.name}', {plugin_fault(context, self.function, fault)}"
            raise MLIRError(at_op) from fault
        if isinstance(returned, Generator | Coroutine | AsyncGenerator):
            if isinstance(returned, Coroutine):
                returned.close()  # Or Python warns of it as well.
            at_op.message = _NEVER_RUNS.format(self.name)
            raise PluginError(at_op)
        if op.is_erased:
            at_op.message = f"the pass '{self.name}' erased the op that it ran on; only a pass on its parent may"
            raise MLIRError(at_op)

    def __repr__(self) -> str:
        return f"<Pass {self.name}>"


class PassListener:
    """Follows a pipeline as it runs."""

    def before_pass(self, pass_: Pass, op: Operation) -> None:
        """Hook: `pass_` is about to run on `op`."""

    def after_pass(self, pass_: Pass, op: Operation) -> None:
        """Hook: `pass_` has run on `op`, which is not yet verified."""
