"""Ops that ask for a tensor's shape, or give the same elements another shape or type."""

from typing import Any

from mlir_builtin import (
    AnyFloat,
    AnyInteger,
    RankedTensorOf,
    SameOperandsAndResultElementType,
    SameOperandsAndResultShape,
    SignlessIntegerOrIndex,
    TensorOf,
    element_type_of,
    index,
)
from mlir_core import ConditionallySpeculatable, Folded, NoMemoryEffect, Operand, Operation, Pure, Result, Value
from mlir_dialects.common.interfaces import ShapedCastLike, ShapedDimLike
from mlir_dialects.common.mixed_sizes import known_axis, with_constants
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.common.shaped_rewrites import as_folded, producer, size_behind_casts
from mlir_dialects.tensor.constants import rearranged
from mlir_dialects.tensor.creation import FromElementsOp
from mlir_dialects.tensor.dialect import asserts_nothing, tensor
from mlir_dialects.tensor.slices import ExtractSliceOp

_WithDimensions = TensorOf().where(lambda type: not type.has_rank or type.rank > 0, "a tensor whose rank is not 0")


@tensor.op("rank")
class RankOp(NamedResultOp):
    """The number of dimensions."""

    source = Operand(TensorOf())
    result = Result(index)
    traits = (Pure,)
    syntax = "$source attr-dict `:` type($source)"
    result_name = "rank"

    def fold(self) -> Folded:
        return as_folded(self.source.type.rank) if self.source.type.has_rank else None


@tensor.op("dim")
class DimOp(NamedResultOp, ConditionallySpeculatable, ShapedDimLike):
    """The size of one dimension."""

    source = Operand(_WithDimensions)
    dimension = Operand(index)
    result = Result(index)
    traits = (NoMemoryEffect,)
    syntax = "attr-dict $source `,` $dimension `:` type($source)"
    result_name = "dim"

    def is_speculatable(self) -> bool:
        return known_axis(self.source.type, self.dimension) is not None

    @property
    def queried_dimension(self) -> tuple[Value[Any], Value]:
        return self.source, self.dimension

    def fold(self) -> Folded:
        size, type = size_behind_casts(self.source, self.dimension), self.source.type
        if size is None and (part := producer(self.source, ExtractSliceOp)) and part.source.type.rank == type.rank:
            axis = known_axis(type, self.dimension)
            size = None if axis is None else part.mixed_sizes[axis]
        return as_folded(size)


class _Cast(Operation, ConditionallySpeculatable):
    """It fails if the tensor turns out not to have the sizes that the result's type states."""

    def is_speculatable(self) -> bool:
        return asserts_nothing(self.operands[0].type, self.result.type)

    def fold(self) -> Folded:
        [source] = self.operands
        if source.type is self.result.type:
            return source
        # A cast there and back is idle unless the first checks something.
        first = producer(source, type(self))
        is_undone = first is not None and first.operand_types == self.result_types and first.is_speculatable()
        return first.operands[0] if first and is_undone else None


@tensor.op("cast")
class CastOp(_Cast, NamedResultOp, ShapedCastLike):
    """The same tensor, under a type that says more or less about its shape: `CastOp(x, result=type)`."""

    source = Operand(TensorOf())
    result = Result(TensorOf())
    traits = (NoMemoryEffect, SameOperandsAndResultElementType, SameOperandsAndResultShape)
    syntax = "$source attr-dict `:` type($source) `to` type($result)"
    result_name = "cast"

    @property
    def cast_source(self) -> Value[Any]:
        return self.source


@tensor.op("bitcast")
class BitcastOp(_Cast):
    """Read the bits of each element as another type of the same width."""

    source = Operand(TensorOf(AnyInteger, AnyFloat))
    result = Result(TensorOf(AnyInteger, AnyFloat))
    traits = (NoMemoryEffect, SameOperandsAndResultShape)
    syntax = "$source attr-dict `:` type($source) `to` type($result)"

    def check(self) -> None:
        source, result = self.source.type, self.result.type
        if len({getattr(element_type_of(type), "width", None) for type in (source, result)} - {None}) > 1:
            raise self.error(f"keeps the width of each element, so it cannot turn {source} into {result}")


@tensor.op("reshape")
class ReshapeOp(NamedResultOp):
    """The same elements, in a shape that another tensor holds."""

    source = Operand(TensorOf())
    shape = Operand(RankedTensorOf(SignlessIntegerOrIndex, rank=1))
    result = Result(TensorOf())
    traits = (NoMemoryEffect,)
    syntax = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)"
    result_name = "reshape"

    def check(self) -> None:
        source, shape, result = self.source.type, self.shape.type, self.result.type
        if source.element_type is not result.element_type:
            raise self.error(f"keeps the element type, so it cannot turn {source} into {result}")
        if source.has_static_shape and result.has_static_shape and source.element_count != result.element_count:
            raise self.error(f"keeps the number of elements, so it cannot turn {source} into {result}")
        if result.has_rank and shape.shape != (result.rank,):
            raise self.error(f"needs a shape of length {result.rank} to give {result}, but has {shape}")

    def fold(self) -> Folded:
        return self.source if self._keeps_shape() else rearranged(self.source, self.result.type)

    def _keeps_shape(self) -> bool:
        type = self.source.type
        if type is not self.result.type or not type.has_rank:
            return False
        if type.rank <= 1:
            return True
        if (shape := producer(self.shape, FromElementsOp)) is None:
            return False
        for axis, size in enumerate(with_constants(shape.elements)):
            query = producer(size, DimOp)
            is_own = query is not None and query.source is self.source and known_axis(type, query.dimension) == axis
            if size != type.shape[axis] and not is_own:
                return False
        return True
