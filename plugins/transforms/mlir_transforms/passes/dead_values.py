"""The pass `remove-dead-values`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar, cast

from mlir_builtin.functions import FunctionLike
from mlir_core import Block, MLIRError, Operation, Region, Rewriter, Value
from mlir_core.ir import Checkpoint
from mlir_transforms.analysis.calls import body_of
from mlir_transforms.analysis.flow import CALL_RESULTS
from mlir_transforms.analysis.liveness import Liveness
from mlir_transforms.debug.statistics import Statistic
from mlir_transforms.drivers.block_merging import stop_passing
from mlir_transforms.drivers.resizing import resize_operands, resize_results, resize_signature

T = TypeVar("T")

_ERASED = Statistic("num-erased", "dead ops erased")
_REMOVED = Statistic("num-removed", "dead arguments and results removed")


def remove_dead_values(op: Operation) -> None:
    """Erase the ops that nothing live depends on, and the dead values that branches, regions and calls pass on.

    A function keeps its signature unless all its callers are known.
    """
    refusing: set[type] = set()
    while (removal := _Removal(op, refusing)).dead:
        checkpoint = Checkpoint(op)
        try:
            removal.carry_out()
            op.verify()
            break
        except MLIRError as error:
            # No interface says whether an op can do with fewer values. One that cannot is left alone from now on.
            culprit = type(error.op)
            checkpoint.restore()
            refusing |= {type(inner) for inner in op.walk()} if culprit in refusing else {culprit}
    else:
        removal.carry_out()
    _ERASED.add(len(removal.doomed))
    _REMOVED.add(len(removal.dead))


class _Removal(Liveness):
    """Liveness in which a value that cannot be removed is live, so that something is still passed to it."""

    def __init__(self, root: Operation, refusing: set[type]) -> None:
        self._refusing = refusing
        self._receivers: dict[Value, None] = {}
        self._passed: dict[Operation, dict[int, Value]] = {}
        """For each op but a branch, the operands that it passes on, and one receiver of each."""
        super().__init__(root)
        self.dead = {value: None for value in self._receivers if not self.is_live(value)}
        """The dead block arguments and results of functions and of ops with regions."""
        unused = [op for op in self._flow.ops if not any(map(self.is_live, op.results))]
        self.doomed = list(filter(self._effects.would_be_dead, unused))

    def _start(self) -> None:
        super()._start()
        flow = self._flow
        kept: list[Value] = []
        for function in flow.hidden:
            values = [*cast("Region", body_of(function)).arguments, *flow.returned.get(function, ())]
            self._receivers |= dict.fromkeys(values)
            if not self._has_plain_signature(function):
                kept += values
        for op in flow.ops:
            for edge in flow.edges(op, {}):
                kept += edge.unknown
                if edge.key == CALL_RESULTS:
                    if edge.unknown or type(op) in self._refusing or len(op.results) != len(edge.values):
                        kept += flow.returned.get(flow.callees[op], ())
                    continue
                self._receivers |= dict.fromkeys(edge.inputs)
                if type(op) in self._refusing:
                    kept += edge.inputs
                for index, input in zip(edge.forwarded or (), edge.inputs, strict=False):
                    # What one operand goes to stays or goes together, as a loop's argument and its result do.
                    if (other := self._passed.setdefault(op, {}).setdefault(index, input)) is not input:
                        self._link(input, other)
                        self._link(other, input)
        kept += [value for edge in flow.edges(flow.root, {}) for value in edge.unknown]
        kept += [value for value in self._receivers if type(_owner_of(value)) in self._refusing]
        self._set_unknown([value for value in kept if value in self._receivers])

    def _has_plain_signature(self, op: Operation) -> bool:
        function = FunctionLike.of(op)
        if function is None or type(op) in self._refusing or op not in self._flow.returned:
            return False
        return function.argument_types == op.regions[0].entry.argument_types

    def carry_out(self) -> None:
        flow, dead, rewriter = self._flow, self.dead, Rewriter(Block())
        arguments: dict[Block, set[int]] = {}
        for value in dead:
            if value.defining_op is None and (block := cast("Block", value.block)).region is not None:
                arguments.setdefault(block, set()).add(value.index)
        results = {op: flow.returned.get(flow.callees[op], ()) if op in flow.callees else op.results for op in flow.ops}
        results = {op: values for op, values in results.items() if any(value in dead for value in values)}
        shrinking = {op: self._without_dead(op.results, values) for op, values in results.items()}

        for op in flow.hidden:
            inputs, outputs = cast("Region", body_of(op)).arguments, flow.returned.get(op, ())
            if any(value in dead for value in (*inputs, *outputs)):
                types = (self._without_dead([value.type for value in each], each) for each in (inputs, outputs))
                resize_signature(op, *types)
        for op, receivers in self._passed.items():
            if any(value in dead for value in receivers.values()):
                resize_operands(op, self._without_dead(op.operands, list(map(receivers.get, range(len(op.operands))))))
        stop_passing(arguments, rewriter)
        rewriter.erase(*self.doomed)
        for block, indices in arguments.items():
            if not block.is_erased:
                block.erase_arguments(indices)
        for op, groups in shrinking.items():
            if not op.is_erased:
                rewriter.focus(op)
                new = rewriter.insert(resize_results(op, [[value.type for value in group] for group in groups]))
                rewriter.replace_all_uses([value for group in groups for value in group], new.results)
                rewriter.erase(op)

    def _without_dead(self, items: Sequence[T], values: Sequence[Value | None]) -> list[list[T]]:
        """Each item in a group of its own, which is empty if the matching value is dead."""
        return [[] if value in self.dead else [item] for item, value in zip(items, values, strict=True)]


def _owner_of(value: Value) -> Operation | None:
    return value.defining_op or cast("Block", value.block).parent_op
