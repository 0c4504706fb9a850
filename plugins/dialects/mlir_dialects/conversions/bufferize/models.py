"""How the bundled ops are bufferized.

They are listed here and not attached through `register_interfaces`, so that a run without this pass loads none of it.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from mlir_builtin import AffineDimExpr, MemRefType
from mlir_builtin.functions import FunctionLike
from mlir_core import EffectKind, Model, Operation, ReturnLike, Value, effects_of
from mlir_dialects import arith, bufferization, memref, scf, vector
from mlir_dialects.common.structured import StructuredLike
from mlir_dialects.conversions.bufferize import tensor_models
from mlir_dialects.conversions.bufferize.buffers import (
    allocate,
    buffer_type,
    converted,
    copy_of,
    is_buffer,
    is_tensor,
    strided_type,
)
from mlir_dialects.conversions.bufferize.interface import (
    Access,
    Bufferizable,
    Contents,
    GiveAway,
    Measure,
    Share,
    Update,
)
from mlir_dialects.conversions.bufferize.origins import viewed


class Structured(Model[Operation], Bufferizable):
    def accesses(self) -> Mapping[int, Access]:
        op = StructuredLike.of(self.subject)
        assert op is not None
        maps, arguments, inputs = op.maps, op.payload.arguments, range(len(op.ins))
        found: dict[int, Access] = {index: Measure() for index in inputs if not arguments[index].is_used}
        for index, result in enumerate(self.subject.results, len(inputs)):
            map = maps[index]
            loops = {each.position for each in map.results if isinstance(each, AffineDimExpr)}
            others_run = all(size > 0 for loop, size in enumerate(op.loop_sizes) if loop not in loops)
            overwrites = len(loops) == len(map.results) and others_run and not arguments[index].is_used
            in_step = [other for other in inputs if maps[other] is map] if map.is_permutation else []
            found[index] = Update(result, reads=not overwrites, in_step=in_step)
        return found


class _AlsoOnBuffers(Model[Operation], Bufferizable):
    """The defaults will do."""


class _VectorScatter(Model[vector.ScatterOp], Bufferizable):
    def accesses(self) -> Mapping[int, Access]:
        return {0: Update(self.subject.updated)}


class _TransferWrite(Model[vector.TransferWriteOp], Bufferizable):
    def accesses(self) -> Mapping[int, Access]:
        op = self.subject
        covers = (
            op.mask is None
            and op.permutation_map.value.is_identity
            and not op.vector_type.is_scalable
            and op.vector_type.shape == op.base.type.shape
            and all(op.dims_in_bounds)
        )
        return {1: Update(op.updated, reads=not covers)}


class _Select(Model[arith.SelectOp], Bufferizable):
    def accesses(self) -> Mapping[int, Access]:
        return dict.fromkeys((1, 2), Share(self.subject.result))

    def bufferize(self) -> Sequence[Value]:
        condition, *choices = self.subject.operands
        first: Any = choices[0].type
        type = first if first is choices[1].type else strided_type(first, first.memory_space)
        return arith.SelectOp(condition, *(converted(choice, type) for choice in choices)).results


class _Forall(Model[scf.ForallOp], Bufferizable):
    def accesses(self) -> Mapping[int, Access]:
        op = self.subject
        pairs = enumerate(zip(op.results, op.shared_outs, strict=True), len(op.operands) - len(op.inits))
        return {index: Update(result, argument=shared) for index, (result, shared) in pairs}

    def bufferize_arguments(self) -> None:
        op = self.subject
        for init, shared in zip(op.inits, op.shared_outs, strict=True):
            shared.replace_uses(init)

    def bufferize(self) -> Sequence[Value]:
        op = self.subject
        loop = scf.ForallOp(op.upper, lower=op.lower, steps=op.steps, mapping=op.mapping, attributes=op.attributes)
        op.body.entry.erase_arguments([shared.index for shared in op.shared_outs])
        loop.body.clear()
        loop.body.take_blocks(op.body)
        return op.inits


class _AllocTensor(Model[bufferization.AllocTensorOp], Bufferizable):
    def contents(self, value: Value) -> Contents:
        return Contents.UNDEFINED if self.subject.copy is None else Contents.WRITABLE

    def bufferize(self) -> Sequence[Value]:
        op = self.subject
        if op.copy is None:
            return [allocate(op.result.type, op.dynamic_sizes, op.memory_space)]
        source: Value[Any] = op.copy
        return [copy_of(source, buffer_type(source.type, None, op.memory_space or source.type.memory_space))]


class _DeallocTensor(Model[bufferization.DeallocTensorOp], Bufferizable):
    """Other tensors may live in the buffer, so freeing it is left to the deallocation."""

    def accesses(self) -> Mapping[int, Access]:
        return {0: Measure()}

    def bufferize(self) -> Sequence[Value]:
        return []


class _Materialize(Model[bufferization.MaterializeInDestinationOp], Bufferizable):
    def accesses(self) -> Mapping[int, Access]:
        return {1: Update(self.subject.updated, reads=False, source=0)}

    def bufferize(self) -> Sequence[Value]:
        op = self.subject
        if op.source is not op.dest:
            memref.CopyOp(op.source, op.dest)
        return [op.dest] * len(op.results)


class _ToBuffer(Model[bufferization.ToBufferOp], Bufferizable):
    def accesses(self) -> Mapping[int, Access]:
        return {0: Share() if self.subject.read_only else GiveAway()}

    def bufferize(self) -> Sequence[Value]:
        return [converted(self.subject.tensor, self.subject.buffer.type)]


def _has_no_other_name(buffer: Value) -> bool:
    """Whether the function can reach this memory only through `buffer`. For its arguments, `restrict` says so."""
    while (op := buffer.defining_op) is not None and (sources := viewed(op)):
        if len(sources) > 1 or len(op.results) > 1 or not sources[0].has_one_use:
            return False
        buffer = sources[0]
    if op is None:
        return (
            buffer.block is not None and buffer.block.is_entry and FunctionLike.of(buffer.block.parent_op) is not None
        )
    if isinstance(op, memref.GetGlobalOp):
        return op.constant_contents() is not None
    return not op.regions and not any(map(is_buffer, op.operand_types))


class _ToTensor(Model[bufferization.ToTensorOp], Bufferizable):
    """The tensor is a copy, unless `restrict` and the buffer's other uses show that its elements will stay."""

    def __init__(self, subject: bufferization.ToTensorOp) -> None:
        super().__init__(subject)
        type = subject.buffer.type
        is_strided = not isinstance(type, MemRefType) or type.strides_and_offset() is not None
        self._is_view = (
            bool(subject.restrict)
            and is_strided
            and _has_no_other_name(subject.buffer)
            and all(map(self._is_harmless, subject.buffer.users))
        )

    def _is_harmless(self, user: Operation) -> bool:
        op = self.subject
        if any(map(is_buffer, user.result_types)) or user.successors:
            return False
        if user.block is op.block is op.buffer.block and user.is_before(op):
            return True
        if isinstance(user, bufferization.MaterializeInDestinationOp):
            last = user.next_op
            if user.block is not op.block or last is None or not last.has_trait(ReturnLike):
                return False
            return not any(map(is_tensor, last.operand_types))
        effects = effects_of(user, nested=False)
        return effects is not None and all(
            x.kind is EffectKind.READ or x.value not in (None, op.buffer) for x in effects
        )

    def contents(self, value: Value) -> Contents:
        return Contents.READ_ONLY if self._is_view and not self.subject.writable else Contents.WRITABLE

    def bufferize(self) -> Sequence[Value]:
        return [self.subject.buffer if self._is_view else copy_of(self.subject.buffer)]


MODELS: dict[type[Operation], Callable[[Any], Bufferizable]] = {
    **tensor_models.MODELS,
    arith.SelectOp: _Select,
    bufferization.AllocTensorOp: _AllocTensor,
    bufferization.DeallocTensorOp: _DeallocTensor,
    bufferization.MaterializeInDestinationOp: _Materialize,
    bufferization.ToBufferOp: _ToBuffer,
    bufferization.ToTensorOp: _ToTensor,
    scf.ForallOp: _Forall,
    vector.GatherOp: _AlsoOnBuffers,
    vector.ScatterOp: _VectorScatter,
    vector.TransferReadOp: _AlsoOnBuffers,
    vector.TransferWriteOp: _TransferWrite,
}
