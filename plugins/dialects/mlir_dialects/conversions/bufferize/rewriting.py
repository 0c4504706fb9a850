"""Putting buffers in the place of tensors, as the analysis has decided."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from mlir_builtin import BaseMemRefType
from mlir_core import Block, BranchLike, InsertionPoint, Operation, Rewriter, Value
from mlir_dialects.building import insert_at
from mlir_dialects.common.interfaces import InParallelLike
from mlir_dialects.conversions.bufferize.analysis import Analysis
from mlir_dialects.conversions.bufferize.boundaries import Unknown
from mlir_dialects.conversions.bufferize.buffers import (
    allocate_like,
    buffer_type,
    cast,
    converted,
    copy_of,
    is_buffer,
    is_tensor,
    strided_type,
)
from mlir_dialects.conversions.bufferize.flow import Slot, invariants
from mlir_dialects.conversions.bufferize.interface import Bufferizable, Update
from mlir_dialects.conversions.bufferize.timeline import Walk, run
from mlir_transforms import can_resize, resize_operands, resize_results


@contextmanager
def before(op: Operation) -> Iterator[None]:
    """Insert ops before `op`, and blame it for a buffer that cannot be made."""
    parent = op.parent_op
    anchor = parent if parent is not None and InParallelLike.of(parent) else op
    try:
        with insert_at(InsertionPoint.before(anchor), op.location):
            yield
    except ValueError as problem:
        raise op.error(f"cannot get the buffers that it needs: {problem}") from None


def replace(op: Operation, values: Sequence[Value]) -> None:
    op.replace_uses(values)
    op.erase()


class Rewriting:
    """Rewrites the ops inside `root` in the order in which they run, so that each finds its operands done."""

    def __init__(self, root: Operation, analysis: Analysis) -> None:
        self._analysis = analysis
        self.stand_ins: list[tuple[Value, Value]] = []
        """Each new buffer that starts without elements, and the one that could not be written in its place."""
        run(self._regions(root))

    def _regions(self, op: Operation) -> Walk:
        analysis = self._analysis
        slot_of = {argument: slot for slot in analysis.slots.get(op, ()) for argument in slot.arguments}
        for region in op.regions:
            blocks = analysis.timeline.blocks[region]
            for argument in region.arguments if region else ():
                if argument in slot_of and is_tensor(argument.type):
                    self._choose_type(slot_of[argument])
            for block in blocks[1:]:
                for argument in block.arguments:
                    if is_tensor(argument.type):
                        argument.set_type(buffer_type(argument.type))
            ops = [each for block in blocks for each in block if each in analysis.timeline.start]
            # The updates that end an iteration happen at once: each sees its source as it was before all of them.
            at_once = InParallelLike.of(op) is not None
            for inner in ops if at_once else ():
                self._copy_operands(inner)
            for inner in ops:
                model = analysis.models.get(inner)
                if not at_once:
                    self._copy_operands(inner)
                if inner.regions:
                    if model is not None:
                        model.bufferize_arguments()
                    yield self._regions(inner)
                if model is not None:
                    self._bufferize(inner, model)
                elif inner in analysis.slots:
                    self._finish_flow(inner, analysis.slots[inner])

    def _copy_operands(self, op: Operation) -> None:
        copies = self._analysis.copies.get(op, {})

        def own(value: Value, key: int | tuple[int, int]) -> Value:
            if key not in copies:
                return value
            if copies[key]:
                return copy_of(value)
            self.stand_ins.append((new := allocate_like(value), value))
            return new

        if op.successors and (branch := BranchLike.of(op)) is not None:
            with before(op):
                passed = {
                    number: [
                        converted(own(value, (number, argument.index)), argument.type)
                        if is_buffer(argument.type)
                        else value
                        for value, argument in zip(branch.successor_operands(number), block.arguments, strict=True)
                    ]
                    for number, block in enumerate(op.successors)
                    if any(map(is_buffer, block.argument_types))
                }
            branch.update_successor_operands(passed)
        elif copies:
            with before(op):
                op.set_operands([own(value, index) for index, value in enumerate(op.operands)])

    def _bufferize(self, op: Operation, model: Bufferizable) -> None:
        if op in self._analysis.idle:
            replace(op, [op.operands[self._analysis.idle[op]]] * len(op.results))
            return
        with before(op):
            values = model.bufferize()
        if values is not None:
            replace(op, values)
        elif not isinstance(model, Unknown) and any(map(is_tensor, op.result_types)):
            self._drop_updated_results(op)

    def _drop_updated_results(self, op: Operation) -> None:
        accesses = self._analysis.accesses[op].items()
        updated = {access.result: op.operands[index] for index, access in accesses if isinstance(access, Update)}
        if any(is_tensor(result.type) and result not in updated for result in op.results):
            raise op.error("cannot be bufferized, because its model does not say how it makes its results")
        _without_results(op, updated)

    def _choose_type(self, slot: Slot) -> None:
        """Set the type of the slot's inputs, from the buffers that are known to arrive so far."""
        tensor: Any = slot.inputs[0].type
        types: list[Any] = list(dict.fromkeys(value.type for value in slot.values))
        known: list[Any] = list(filter(is_buffer, types))
        space = known[0].memory_space if known else None
        type: BaseMemRefType
        if len(known) == len(types):
            type = known[0] if len(known) == 1 else strided_type(tensor, space)
        elif slot in self._analysis.tied:
            type = known[0] if known else strided_type(tensor)
        else:
            type = buffer_type(tensor, None, space)
        for input in slot.inputs:
            input.set_type(type)

    def _finish_flow(self, op: Operation, slots: Sequence[Slot]) -> None:
        for slot in slots:
            if is_tensor(slot.inputs[0].type):
                self._choose_type(slot)
            # A tied slot must stay the very same memory, so it gets no copy.
            convert = cast if slot in self._analysis.tied else converted
            for (source, index), value in zip(slot.sources, slot.values, strict=True):
                if value.type is not (type := slot.inputs[0].type):
                    with before(source):
                        source.set_operand(index, convert(value, type))
        _drop_invariant_slots(op, slots)


def _without_results(op: Operation, replacements: dict[Value | None, Value]) -> None:
    new = resize_results(op, [[] if result in replacements else [result.type] for result in op.results])
    Rewriter(InsertionPoint.before(op)).insert(new)
    kept = iter(new.results)
    replace(op, [replacements[result] if result in replacements else next(kept) for result in op.results])


def _drop_invariant_slots(op: Operation, slots: Sequence[Slot]) -> None:
    """Where control flow only passes one buffer around, use that directly."""
    slot_of = {argument: slot for slot in slots for argument in slot.arguments}

    def outside(value: Value) -> Value | None:
        owner = value.block.parent_op if value.block else None
        return None if owner is None or op.contains(owner) else value

    fixed: dict[Slot, Value] = invariants({slot: [slot_of.get(x) or outside(x) for x in slot.values] for slot in slots})
    inputs: dict[Value | None, Value] = {input: value for slot, value in fixed.items() for input in slot.inputs}
    dropped = {source for slot in fixed for source in slot.sources}

    def kept_operands(source: Operation) -> list[list[Value]]:
        return [[] if (source, index) in dropped else [value] for index, value in enumerate(source.operands)]

    sources = dict.fromkeys(source for slot in fixed for source, _ in slot.sources)
    results = [[] if result in inputs else [result] for result in op.results]
    if not fixed or not can_resize(op, kept_operands(op), results):
        return
    if not all(source is op or can_resize(source, kept_operands(source), []) for source in sources):
        return
    for source in sources:
        resize_operands(source, kept_operands(source))
    blocks: list[Block] = [region.entry for region in op.regions if region]
    for block in blocks:
        doomed = [argument for argument in block.arguments if argument in inputs]
        for argument in doomed:
            argument.replace_uses(inputs[argument])
        block.erase_arguments([argument.index for argument in doomed])
    _without_results(op, inputs)
