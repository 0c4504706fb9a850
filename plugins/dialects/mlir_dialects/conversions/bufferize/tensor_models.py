"""How the ops of `tensor` that have a counterpart in `memref` are bufferized."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import Any

from mlir_builtin.slices import SliceLike
from mlir_core import Model, Operation, Value
from mlir_dialects import memref, tensor
from mlir_dialects.conversions.bufferize.buffers import allocate, buffer_type, cast, converted, copy_of, strided_type
from mlir_dialects.conversions.bufferize.interface import (
    Access,
    Bufferizable,
    Contents,
    Contribute,
    Measure,
    Part,
    Update,
    View,
)
from mlir_dialects.conversions.sizes import fitted, index_value
from mlir_dialects.memref.strides import expanded_type, is_surely_contiguous


def subview(op: SliceLike, buffer: Value[Any], slice: Value[Any]) -> Value:
    """The view of `buffer` that `op` names, with the shape of `slice`."""
    dropped = Part.of(op, slice.type).dropped
    return memref.SubViewOp(buffer, op.mixed_offsets, op.mixed_sizes, op.mixed_strides, drop=dropped).result


class _Empty(Model[tensor.EmptyOp], Bufferizable):
    def contents(self, value: Value) -> Contents:
        return Contents.UNDEFINED

    def bufferize(self) -> Sequence[Value]:
        return [allocate(self.subject.result.type, self.subject.dynamic_sizes)]


class _FromElements(Model[tensor.FromElementsOp], Bufferizable):
    def bufferize(self) -> Sequence[Value]:
        op, shape = self.subject, self.subject.result.type.shape
        buffer = allocate(op.result.type)
        numbers = [index_value(number) for number in range(max(shape, default=0) if op.elements else 0)]
        for element, indices in zip(op.elements, product(*(numbers[:size] for size in shape)), strict=True):
            memref.StoreOp(element, buffer, indices)
        return [buffer]


class _Extract(Model[tensor.ExtractOp], Bufferizable):
    def bufferize(self) -> Sequence[Value]:
        return memref.LoadOp(self.subject.source, self.subject.indices).results


class _Insert(Model[tensor.InsertOp], Bufferizable):
    def bufferize(self) -> Sequence[Value]:
        op = self.subject
        memref.StoreOp(op.scalar, op.dest, op.indices)
        return [op.dest]


class _Measuring(Model[Any], Bufferizable):
    def accesses(self) -> Mapping[int, Access]:
        return {0: Measure()}

    def bufferize(self) -> Sequence[Value]:
        op = self.subject
        return (memref.RankOp(op.source) if isinstance(op, tensor.RankOp) else memref.DimOp(*op.operands)).results


class _Cast(Model[tensor.CastOp], Bufferizable):
    def accesses(self) -> Mapping[int, Access]:
        return {0: View(self.subject.result, keeps_indices=True)}

    def bufferize(self) -> Sequence[Value]:
        source: Value[Any] = self.subject.source
        type, space = self.subject.result.type, source.type.memory_space
        known = source.type.has_rank
        return [cast(source, buffer_type(type, source.type.layout, space) if known else strided_type(type, space))]


class _Rearranging(Model[Any], Bufferizable):
    """The analysis never takes such a view for the same memory as another, so it may be one of a copy."""

    def accesses(self) -> Mapping[int, Access]:
        return {0: View(self.subject.result)}


class _ExpandShape(_Rearranging):
    def bufferize(self) -> Sequence[Value]:
        op = self.subject
        type = expanded_type(op.source.type, op.groups, op.result.type.shape)
        return memref.ExpandShapeOp(op.source, op.groups, fitted(op.output_shape, type.shape), type).results


class _CollapseShape(_Rearranging):
    def bufferize(self) -> Sequence[Value]:
        source, groups = self.subject.source, self.subject.groups
        has_gaps = not all(is_surely_contiguous(source.type, group) for group in groups)
        return memref.CollapseShapeOp(copy_of(source) if has_gaps else source, groups).results


class _Reshape(_Rearranging):
    def bufferize(self) -> Sequence[Value]:
        def contiguous(buffer: Value[Any]) -> Value[Any]:
            type = buffer.type
            return converted(buffer, buffer_type(type, None, type.memory_space)) if type.has_rank else copy_of(buffer)

        op = self.subject
        type = buffer_type(op.result.type, None, op.source.type.memory_space)
        return memref.ReshapeOp(contiguous(op.source), contiguous(op.shape), result=type).results


class _ExtractSlice(Model[tensor.ExtractSliceOp], Bufferizable):
    def accesses(self) -> Mapping[int, Access]:
        op = self.subject
        return {0: View(op.result, Part.of(op, op.result.type))}

    def bufferize(self) -> Sequence[Value]:
        op = self.subject
        return [subview(op, op.source, op.result)]


class _InsertSlice(Model[tensor.InsertSliceOp], Bufferizable):
    def accesses(self) -> Mapping[int, Access]:
        op = self.subject
        return {1: Update(op.result, reads=False, part=Part.of(op, op.source.type), source=0)}

    def bufferize(self) -> Sequence[Value]:
        op = self.subject
        memref.CopyOp(op.source, subview(op, op.dest, op.source))
        return [op.dest]


class _ParallelInsertSlice(Model[tensor.ParallelInsertSliceOp], Bufferizable):
    def accesses(self) -> Mapping[int, Access]:
        return {1: Contribute(0, Part.of(self.subject, self.subject.source.type))}

    def bufferize(self) -> Sequence[Value]:
        op = self.subject
        memref.CopyOp(op.source, subview(op, op.dest, op.source))
        return []


MODELS: dict[type[Operation], Callable[[Any], Bufferizable]] = {
    tensor.CastOp: _Cast,
    tensor.CollapseShapeOp: _CollapseShape,
    tensor.DimOp: _Measuring,
    tensor.EmptyOp: _Empty,
    tensor.ExpandShapeOp: _ExpandShape,
    tensor.ExtractOp: _Extract,
    tensor.ExtractSliceOp: _ExtractSlice,
    tensor.FromElementsOp: _FromElements,
    tensor.InsertOp: _Insert,
    tensor.InsertSliceOp: _InsertSlice,
    tensor.ParallelInsertSliceOp: _ParallelInsertSlice,
    tensor.RankOp: _Measuring,
    tensor.ReshapeOp: _Reshape,
}
