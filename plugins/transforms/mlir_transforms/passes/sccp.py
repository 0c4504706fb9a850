"""Sparse conditional constant propagation."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_core import Block, Operation, Region, Value, with_stack_room
from mlir_transforms.analysis.constant_propagation import ConstantAnalysis
from mlir_transforms.analysis.effects import SideEffectAnalysis
from mlir_transforms.analysis.scopes import may_be_isolated
from mlir_transforms.debug.statistics import Statistic

_REPLACED = Statistic("num-replaced", "values replaced by constants")


def sccp(op: Operation) -> None:
    """Replace each value that is the same constant on all paths that can run. Unreachable code is left in place."""
    analysis, effects = ConstantAnalysis(op), SideEffectAnalysis()
    _REPLACED.add(0)
    for region in filter(None, op.regions):
        _Constants(analysis, effects, region.entry).replace_in(region)


class _Constants:
    """The constants of one isolated region, each made once, at the start of its entry block."""

    def __init__(self, analysis: ConstantAnalysis, effects: SideEffectAnalysis, entry: Block) -> None:
        self._analysis = analysis
        self._effects = effects
        self._entry = entry
        self._made: dict[Operation, Operation] = {}

    def replace_in(self, region: Region) -> None:
        for block in region:
            nested: list[tuple[Operation, Region]] = []
            for op in block:
                if op.results and self._replace(op.results) and self._effects.would_be_dead(op):
                    op.erase()
                elif op.regions:
                    nested += [(op, inner) for inner in op.regions if inner]
            self._replace(block.arguments)
            for op, inner in reversed(nested):
                scope = _Constants(self._analysis, self._effects, inner.entry) if may_be_isolated(op) else self
                with_stack_room(scope.replace_in, inner)

    def _replace(self, values: Sequence[Value]) -> bool:
        """Replace those of `values` that are constant, and say whether all were."""
        constant = [(value, template) for value in values if (template := self._analysis.template(value))]
        for value, template in constant:
            if template not in self._made:
                made = self._made[template] = template.create_like(location=value.location)
                self._entry.insert(made, self._entry.first_op)
            value.replace_uses(self._made[template].result)
            _REPLACED.add()
        return len(constant) == len(values)
