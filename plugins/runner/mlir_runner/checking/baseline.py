"""What a function did on its inputs, and the comparison with what it does after a pass."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np

from mlir_builtin import BaseMemRefType, ShapedType
from mlir_core import Operation, Symbol, SymbolTables, Type
from mlir_core.interfaces import symbol_name_of
from mlir_runner.checking.comparison import difference, event_difference, holds_same_numbers, matches_anything, spelled
from mlir_runner.checking.inputs import Input
from mlir_runner.checking.observation import Datum, Observer, Outcome
from mlir_runner.checking.tolerance import tolerance_of
from mlir_runner.elements import element_of
from mlir_runner.errors import CannotRun, LimitExceeded, RunError, UndefinedBehavior, Unsupported, WrongArgument

_EDGE_STEPS_DIVISOR = 100
"""An edge value makes many a loop endless, so such a call is given up sooner."""
_MOST_EXHAUSTED_CALLS = 3


class Changed(NamedTuple):
    """How a function differs after a pass, and on which input."""

    how: str
    input: Input
    fault: RunError | None = None

    def arguments(self) -> Iterator[str]:
        values = self.input.arguments
        for place, value in enumerate(values):
            first = next(other for other, same in enumerate(values) if same is value)
            yield f"argument #{place} is {spelled(value) if first == place else f'the same as #{first}'}"


class Baseline:
    """The calls of a function that came to a defined end. If there is none, `obstacle` says why."""

    def __init__(self, observer: Observer) -> None:
        self.observer = observer
        self.tolerance = tolerance_of(observer.ops[0], observer.ops)
        self.calls: list[tuple[Input, Outcome]] = []
        self.obstacle = "it has no input"
        self.names = {op: symbol_name_of(op) or "" for op in observer.initial_globals}

    def record(self, inputs: Iterable[Input], max_steps: int) -> None:
        """Run the function on those of the inputs for which it is defined."""
        faults: list[str] = []
        exhausted = 0
        for input in inputs:
            steps = max_steps // _EDGE_STEPS_DIVISOR if input.has_edge_values and self.calls else max_steps
            try:
                outcome = self.observer.observe(input.arguments, max(steps, 1))
            except (RunError, ValueError) as fault:
                faults.append(reason_for(fault))
                exhausted += isinstance(fault, LimitExceeded) and steps == max_steps
                if exhausted == _MOST_EXHAUSTED_CALLS:
                    break
                continue
            self.calls.append((input, outcome))
        if self.calls and all(self._leaves_all_open(*call) for call in self.calls):
            rounding = ", or free to round to anything," if self.tolerance.effects else ""
            self.calls, self.obstacle = [], f"its results are poison{rounding} for every input"
        elif faults:
            self.obstacle = f"no input ran to the end; on the first, {faults[0]}"

    def _leaves_all_open(self, input: Input, outcome: Outcome) -> bool:
        """Whether the call gives something, and yet nothing that a pass must keep."""
        has_effects = bool(outcome.buffers or outcome.globals or outcome.events)
        if has_effects and not (self.tolerance.effects and input.has_edge_values):
            return False
        return (has_effects or bool(outcome.results)) and all(
            (tolerance and input.has_edge_values) or matches_anything(result, tolerance)
            for result, tolerance in zip(outcome.results, self.tolerance.results, strict=True)
        )

    def compare(self, after: Baseline, max_steps: int) -> Changed | None:
        """Run `after` on the same inputs, and record that. Raises `Unsupported` if the two cannot be compared."""
        outputs = self._results_that_became_arguments(after.observer)
        for input, before in self.calls:
            pairs = zip(input.arguments, after.observer.argument_types, strict=False)
            arguments = [_retyped(value, type) for value, type in pairs]
            arguments += [np.ma.array(np.asarray(before.results[place].value), mask=True) for place in outputs]
            try:
                outcome = after.observer.observe(arguments, max_steps)
            except UndefinedBehavior as fault:
                return Changed("its behaviour is now undefined", input, fault)
            except (CannotRun, LimitExceeded, WrongArgument, ValueError) as fault:
                after.obstacle = f"afterwards, {reason_for(fault)}"
                if isinstance(fault, LimitExceeded):
                    break
                continue
            results = list(outcome.results)
            for place, number in zip(outputs, range(len(input.arguments), len(arguments)), strict=True):
                results.insert(place, outcome.buffers[number])
            differences = self._differences(after, input, before, outcome._replace(results=results))
            if how := next(filter(None, differences), None):
                return Changed(how, input)
            after.calls.append((input._replace(arguments=tuple(arguments)), outcome))
        return None

    def _results_that_became_arguments(self, after: Observer) -> list[int]:
        """The results that are now written to extra memref arguments. Raises `Unsupported` for an unknown change."""
        before = self.observer
        count = len(before.argument_types)
        moved = [place for place, type in enumerate(before.result_types) if isinstance(type, ShapedType)]
        moved = moved if len(after.argument_types) > count else []
        arguments = [*before.argument_types, *(before.result_types[place] for place in moved)]
        results = [type for place, type in enumerate(before.result_types) if place not in moved]
        for old, new in ((arguments, after.argument_types), (results, after.result_types)):
            if len(old) != len(new) or not all(map(_corresponds, old, new)):
                raise Unsupported("its signature has changed in an unknown way")
        if not all(isinstance(type, BaseMemRefType) for type in after.argument_types[count:]):
            raise Unsupported("its signature has changed in an unknown way")
        return moved

    def _differences(self, after: Baseline, input: Input, old: Outcome, new: Outcome) -> Iterator[str | None]:
        # With edge values, another order of rounding may give any result at all.
        compares_effects = not (self.tolerance.effects and input.has_edge_values)
        if compares_effects:
            yield event_difference(old.events, new.events, self.tolerance.effects)
        for place, pair in enumerate(zip(old.results, new.results, strict=True)):
            tolerance = self.tolerance.results[place]
            if not (tolerance and input.has_edge_values):
                yield difference(f"result #{place}", *pair, tolerance)
        if not compares_effects:
            return
        tolerance = self.tolerance.effects
        for place, contents in old.buffers.items():
            if place in new.buffers:
                yield difference(f"the final content of argument #{place}", contents, new.buffers[place], tolerance)
        for name, was, now in self._globals(after, old, new):
            yield difference(f"the final content of @{name}", was, now, tolerance)

    def _globals(self, after: Baseline, old: Outcome, new: Outcome) -> Iterator[tuple[str, Datum, Datum]]:
        """The contents of the globals that both versions have. One that a version does not use stays as it began."""
        unmatched = {after.names[op]: op for op in new.globals}
        for op, was in old.globals.items():
            name = self.names[op]
            if name in unmatched:
                yield name, was, new.globals[unmatched.pop(name)]
            elif SymbolTables().lookup(after.observer.ops[0], name) is not None:
                yield name, was, self.observer.initial_globals[op]
        for name, op in unmatched.items():
            if is_public(op):
                yield name, after.observer.initial_globals[op], new.globals[op]


def is_public(op: Operation) -> bool:
    return (symbol := Symbol.of(op)) is None or symbol.symbol_visibility == "public"


def reason_for(fault: Exception) -> str:
    return fault.diagnostics[0].message if hasattr(fault, "diagnostics") else str(fault)


def _corresponds(before: Type, after: Type) -> bool:
    return isinstance(before, ShapedType) == isinstance(after, ShapedType) and holds_same_numbers(before, after)


def _retyped(value: Any, type: Type) -> Any:
    return value if isinstance(value, tuple) else value.astype(element_of(type).dtype, copy=False)
