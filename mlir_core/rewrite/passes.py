"""Passes: functions that transform an op and all in it."""

from __future__ import annotations

from collections.abc import AsyncGenerator, Callable, Coroutine, Generator, Mapping
from typing import TYPE_CHECKING, Any

from mlir_core.support.diagnostics import MLIRError, PluginError
from mlir_core.support.plugin_errors import blaming, is_resumable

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
        at_op = op.diagnostic("")  # The pass may erase the op.

        def error(message: str, kind: type[MLIRError] = MLIRError) -> MLIRError:
            at_op.message = message
            return kind(at_op)

        with blaming(op.context, self.function, error, f"in the pass '{self.name}', "):
            returned = self.function(op, **self.options)
        if isinstance(returned, Generator | Coroutine | AsyncGenerator):
            if isinstance(returned, Coroutine):
                returned.close()  # Or Python warns of it as well.
            raise error(_NEVER_RUNS.format(self.name), PluginError)
        if op.is_erased:
            raise error(f"the pass '{self.name}' erased the op that it ran on; only a pass on its parent may")

    def __repr__(self) -> str:
        return f"<Pass {self.name}>"


class PassListener:
    """Follows a pipeline as it runs. A hook raises `MLIRError` to fail the run.

    Each `before_pass` is closed by one `pass_succeeded` or `pass_failed`. In between come the hooks for the passes
    that this pass runs itself, as `inline` does.
    """

    def before_pass(self, pass_: Pass, op: Operation) -> None:
        """Hook: `pass_` is about to run on `op`."""

    def after_pass(self, pass_: Pass, op: Operation) -> None:
        """Hook: `pass_` has run on `op`, which is not yet verified."""

    def pass_succeeded(self, pass_: Pass, op: Operation) -> None:
        """Hook: `pass_` has run on `op`, which is verified unless the caller turned that off."""

    def pass_failed(self, pass_: Pass, op: Operation) -> None:
        """Hook: `pass_`, the verifier or another listener has raised. `op` may be invalid, or even erased."""

    def after_pipeline(self, op: Operation) -> None:
        """Hook: all passes have run on the top-level `op`, and it is verified unless the caller turned that off."""
