"""Finding the values that are constant, assuming that code is unreachable until it is shown to run."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypeAlias

from mlir_core import Attribute, Operation, Type, Value, constant_of
from mlir_core.rewrite import has_fold, try_fold
from mlir_transforms.analysis.dataflow import ForwardAnalysis
from mlir_transforms.debug.tracing import traced_fold

_State: TypeAlias = Operation | Literal["varying"]


class ConstantAnalysis(ForwardAnalysis[_State]):
    """The state of a constant value is its template: the one constant op, in no block, that stands for all like it."""

    def __init__(self, root: Operation) -> None:
        self._document = root.document
        self._templates: dict[tuple[Attribute | None, Type], Operation] = {}
        self._try_fold = traced_fold(try_fold)
        super().__init__(root)

    def template(self, value: Value) -> Operation | None:
        """A constant op, in no block, that equals `value`; `None` if it is not known to be constant."""
        state = self.state_of(value)
        # An op with regions may pass a value on under another type, which the users of `value` may not accept.
        return None if state is None or state == "varying" or state.result.type is not value.type else state

    def unknown(self, value: Value) -> _State:
        return "varying"

    def join(self, first: _State, second: _State) -> _State:
        return first if first is second else "varying"

    def constant(self, state: _State) -> Attribute | None:
        return None if state == "varying" else constant_of(state.result)

    def transfer(self, op: Operation, operands: Sequence[_State]) -> Sequence[_State]:
        """Fold a copy of `op` in which the assumed constants are real."""
        varying: list[_State] = ["varying"] * len(op.results)
        if op.regions or op.successors or not has_fold(op):
            return varying
        if op.definition.is_constant and (known := self._templates.get((constant_of(op.result), op.result.type))):
            return [known]
        pairs = zip(op.operands, operands, strict=True)
        copy = op.create_like([value if state == "varying" else state.result for value, state in pairs])
        copy.document, copy.location = self._document, op.location
        try:
            values, made = (try_fold if op.definition.is_constant else self._try_fold)(copy) or ([], [])
        finally:
            copy.erase()
        if not values:
            return [self._state_for(op.result, op.result, made)] if op.definition.is_constant else varying
        return [self._state_for(result, value, made) for result, value in zip(op.results, values, strict=True)]

    def _state_for(self, result: Value, value: Value, made: list[Operation]) -> _State:
        """For a result that folds to `value`. A template is an op that a dialect `made`, or a copy of a plain one."""
        constant, source = constant_of(value), value.defining_op
        if constant is not None and source is not None and (source in made or not source.attributes):
            self._templates.setdefault((constant, value.type), source if source in made else source.create_like())
        return self._templates.get((constant, result.type), "varying")
