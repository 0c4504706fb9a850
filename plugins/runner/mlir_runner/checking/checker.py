"""The listener behind `--check-values`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from mlir_builtin import BaseMemRefType
from mlir_core import CallableLike, CallLike, Context, MLIRError, Operation, Pass, PassListener, Severity
from mlir_core.interfaces import symbol_name_of
from mlir_runner.checking.baseline import Baseline, Changed, is_public, reason_for
from mlir_runner.checking.inputs import inputs_for
from mlir_runner.checking.observation import Observer
from mlir_runner.errors import Unsupported, ValuesChanged
from mlir_runner.options import Options


class ValueChecker(PassListener):
    """Runs the functions before and after each pass, and raises `ValuesChanged` at the first that differs.

    A function is run again only if it has changed, or something that it uses.
    """

    def __init__(
        self,
        context: Context | None = None,
        *,
        inputs: int = 24,
        seed: int = 0,
        max_steps: int = 1_000_000,
        max_memory: int = 1 << 30,
        externals: Mapping[str, Callable[..., Any]] | None = None,
    ) -> None:
        self.compared = 0
        """How many calls gave the same after a pass that changed their function."""
        self.unchecked: dict[str, str] = {}
        """Why a function could not be checked in some pass, by its name. Each is also a warning."""
        self._inputs, self._seed, self._max_steps = inputs, seed, max_steps
        self._options = Options(max_steps, max_memory, externals, precise=True)
        self._depth = 0
        self._has_run = False
        self._baselines: dict[Operation, Baseline] = {}
        self._before: dict[str, Baseline] = {}
        self._written: dict[str, list[int]] = {}

    def before_pass(self, pass_: Pass, op: Operation) -> None:
        # While a pass runs others, its IR need not mean anything.
        self._depth += 1
        if self._depth > 1:
            return
        functions, self._before = _functions(op), {}
        # A pass on a module may fit a private function to its callers.
        entries = {name: f for name, f in functions.items() if is_public(f) or f.contains(op)}
        for name, function in entries.items():
            try:
                self._before[name] = self._baseline(function)
            except (MLIRError, Unsupported) as obstacle:
                self._give_up(name, function, pass_, reason_for(obstacle))
        self._has_run |= bool(self._before)
        reached = {callee for baseline in self._before.values() for callee in baseline.observer.ops}
        for name, function in functions.items():
            if name not in entries and function not in reached:
                self._give_up(name, function, pass_, "it is private, and no function that is checked calls it")

    def pass_succeeded(self, pass_: Pass, op: Operation) -> None:
        self._depth -= 1
        if self._depth:
            return
        functions = _functions(op)
        for name, before in self._before.items():
            if (function := functions.get(name)) is None:
                self._give_up(name, op, pass_, "afterwards there is no such function")
            elif not before.observer.is_current():
                del self._baselines[before.observer.ops[0]]
                self._check(name, function, before, pass_)

    def pass_failed(self, pass_: Pass, op: Operation) -> None:
        self._depth -= 1

    def after_pipeline(self, op: Operation) -> None:
        if not self._has_run:
            _warn(op, "no values were checked: no pass ran on a function that can be run")
        self._has_run, self._baselines, self._before, self._written = False, {}, {}, {}

    def _baseline(self, function: Operation) -> Baseline:
        baseline = self._baselines.get(function)
        if baseline is None or not baseline.observer.is_current():
            observer = Observer(function, self._options, self._written)
            baseline = Baseline(observer)
            inputs = inputs_for(observer.argument_types, self._inputs, self._seed, _may_alias(observer.ops))
            baseline.record(inputs, self._max_steps)
            self._baselines[function] = baseline
        if not baseline.calls:
            raise Unsupported(baseline.obstacle)
        return baseline

    def _check(self, name: str, function: Operation, before: Baseline, pass_: Pass) -> None:
        try:
            after = Baseline(Observer(function, self._options, self._written))
            change = before.compare(after, self._max_steps)
        except (MLIRError, Unsupported) as obstacle:
            lead = "afterwards, " if isinstance(obstacle, MLIRError) else ""
            self._give_up(name, function, pass_, lead + reason_for(obstacle))
            return
        if change is not None:
            raise _error(name, function, pass_, change)
        self.compared += len(after.calls)
        if len(after.calls) < len(before.calls):
            self._give_up(name, function, pass_, after.obstacle)
        if after.calls:
            self._baselines[function] = after

    def _give_up(self, name: str, op: Operation, pass_: Pass, reason: str) -> None:
        if self.unchecked.get(name) != reason:
            self.unchecked[name] = reason
            _warn(op, f"the values of {name} are not checked in the pass '{pass_.name}': {reason}")


def _functions(op: Operation) -> dict[str, Operation]:
    """The outermost functions with a body in or around `op`, by their paths."""
    around = [other for other in (op, *op.ancestors()) if CallableLike.of(other) is not None]
    found: dict[str, Operation] = {}
    for function in _outermost_functions(around[-1] if around else op):
        names = [symbol_name_of(other) for other in (function, *function.ancestors()) if other.parent_op is not None]
        name = path = "::".join(f"@{name}" for name in reversed(names) if name) or f"@{symbol_name_of(function)}"
        twins = 1
        while name in found:  # Modules need no name.
            twins += 1
            name = f"{path} (number {twins})"
        found[name] = function
    return found


def _outermost_functions(root: Operation) -> Iterator[Operation]:
    pending = [root]
    while pending:
        op = pending.pop()
        if (callable_ := CallableLike.of(op)) is None:
            pending += reversed([inner for region in op.regions for inner in region.ops()])
        elif callable_.callable_region is not None:
            yield op


def _may_alias(functions: list[Operation]) -> bool:
    """Whether one buffer may be passed twice. An op on two buffers, or an argument's attribute, may forbid that."""
    ops = (op for function in functions for op in function.walk() if CallLike.of(op) is None)
    return not any(
        op.find_attribute("arg_attrs") or sum(isinstance(type, BaseMemRefType) for type in op.operand_types) > 1
        for op in ops
    )


def _error(name: str, function: Operation, pass_: Pass, change: Changed) -> ValuesChanged:
    error = ValuesChanged(function.diagnostic(f"the pass '{pass_.name}' changes what {name} does: {change.how}"))
    error.op, error.pass_name, error.arguments = function, pass_.name, change.input.arguments
    for line in change.arguments():
        error.note(line)
    if change.fault is not None:
        cause = change.fault.diagnostics[0]
        for diagnostic in (cause, *cause.notes):
            error.note(diagnostic.message, diagnostic.location)
    return error


def _warn(op: Operation, message: str) -> None:
    op.context.diagnostics.emit(op.diagnostic(message, Severity.WARNING))
