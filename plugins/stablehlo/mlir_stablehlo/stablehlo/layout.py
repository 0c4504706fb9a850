"""Ops that change the shape of a tensor, or the places of its elements."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import ClassVar

from mlir_builtin import DYNAMIC, ComplexType, DenseI64Array, SameOperandsAndResultElementType, i32
from mlir_core import (
    NoMemoryEffect,
    Operand,
    Operation,
    OptionalProperty,
    Property,
    Pure,
    Result,
    Traits,
    Type,
    VariadicOperand,
)
from mlir_core.support import counted
from mlir_stablehlo.stablehlo.constraints import (
    Dimension,
    I32RankedTensor,
    StaticDimensionTensor,
    StaticOrBoundedTensor,
    StaticShapeIntFpComplexOrQuantizedTensor,
    Tensor,
    TensorOrPerAxis,
)
from mlir_stablehlo.stablehlo.dialect import SIGNATURE, stablehlo
from mlir_stablehlo.stablehlo.dimensions import spell_sizes
from mlir_stablehlo.stablehlo.quantization import (
    along_axes,
    check_quantized_broadcast,
    check_quantized_reshape,
    check_quantized_transpose,
    compatible_elements,
)
from mlir_stablehlo.stablehlo.shapes import (
    Bounded,
    bit_width,
    check_dimensions,
    check_one_per_dimension,
    check_shape,
    compatible_shapes,
    computed_size,
    constant_integers,
    listed,
    most_specific_size,
    rank_of,
    shape_of,
    upper_bound,
)
from mlir_stablehlo.stablehlo.traits import CompatibleOperandsAndResultElementType, InfersResultType, PureIfStaticOp


class _DynamicShapeOp(Operation):
    """An op whose last operand holds the shape of its result."""

    traits: ClassVar[Traits] = (NoMemoryEffect,)

    def check_signature(self) -> None:
        check_shape(self, "the operand with its result's shape", self.operands[-1], [rank_of(self.result)])

    def check(self) -> None:
        shape = constant_integers(self.operands[-1])
        if shape is not None:
            if min(shape, default=0) < 0:
                raise self.error(f"cannot give a tensor of the shape {list(shape)}")
            check_shape(self, "its result", self.result, shape)
            self._check_result_shape(shape)

    def _check_result_shape(self, shape: Sequence[int]) -> None:
        """Hook: what else must hold of the result's shape."""


@stablehlo.op("iota")
class IotaOp(Operation):
    """Count from zero along a dimension."""

    iota_dimension = Property(Dimension)
    output = Result(StaticShapeIntFpComplexOrQuantizedTensor)
    traits = (Pure,)
    syntax = "`dim` `=` $iota_dimension attr-dict `:` type($output)"

    def check_signature(self) -> None:
        check_dimensions(self, "'iota_dimension'", [self.iota_dimension.value], rank_of(self.output))


@stablehlo.op("dynamic_iota")
class DynamicIotaOp(_DynamicShapeOp):
    """Like `iota`, with a shape that is computed."""

    output_shape = Operand(StaticDimensionTensor)
    iota_dimension = Property(Dimension)
    result = Result(Tensor)
    syntax = f"$output_shape `,` `dim` `=` $iota_dimension {SIGNATURE}"

    def check_signature(self) -> None:
        super().check_signature()
        check_dimensions(self, "'iota_dimension'", [self.iota_dimension.value], rank_of(self.result))


@stablehlo.op("broadcast")
class BroadcastOp(InfersResultType, PureIfStaticOp):
    """Repeat a tensor along new leading dimensions."""

    operand = Operand(Tensor)
    broadcast_sizes = Property(DenseI64Array)
    result = Result(Tensor)
    syntax = f"$operand `,` `sizes` `=` $broadcast_sizes {SIGNATURE}"

    def result_type(self) -> Type:
        if min(self.broadcast_sizes.elements, default=0) < 0:
            raise self.error("cannot have negative 'broadcast_sizes'")
        return self._tensor([*self.broadcast_sizes.elements, *shape_of(self.operand)])


def _check_kept_elements(op: Operation) -> None:
    if not compatible_elements(*(types := (op.operands[0].type, op.result.type))):
        raise op.error(f"needs one element type for its operand and its result, but has {listed(types)}")


def _check_broadcast(op: BroadcastInDimOp | DynamicBroadcastInDimOp, target: Sequence[int]) -> None:
    source, dimensions = shape_of(op.operand), op.broadcast_dimensions.elements
    check_one_per_dimension(op, len(source), broadcast_dimensions=dimensions)
    check_dimensions(op, "'broadcast_dimensions'", dimensions, len(target))
    for size, place in zip(source, dimensions, strict=True):
        if size not in (1, DYNAMIC) and target[place] not in (size, DYNAMIC):
            raise op.error(f"cannot broadcast {op.operand.type} to [{spell_sizes(target)}] along {list(dimensions)}")
    check_quantized_broadcast(op, dimensions)


@stablehlo.op("broadcast_in_dim")
class BroadcastInDimOp(PureIfStaticOp):
    """Put each dimension at a place in the result, and repeat the elements to fill it."""

    operand = Operand(TensorOrPerAxis)
    broadcast_dimensions = Property(DenseI64Array)
    result = Result(StaticOrBoundedTensor)
    traits = (CompatibleOperandsAndResultElementType,)
    syntax = f"$operand `,` `dims` `=` $broadcast_dimensions {SIGNATURE}"

    def check_signature(self) -> None:
        _check_broadcast(self, shape_of(self.result))


@stablehlo.op("dynamic_broadcast_in_dim")
class DynamicBroadcastInDimOp(_DynamicShapeOp):
    """Like `broadcast_in_dim`, with a shape that is computed."""

    operand = Operand(TensorOrPerAxis)
    output_dimensions = Operand(StaticDimensionTensor)
    broadcast_dimensions = Property(DenseI64Array)
    known_expanding_dimensions = OptionalProperty(DenseI64Array)
    known_nonexpanding_dimensions = OptionalProperty(DenseI64Array)
    result = Result(TensorOrPerAxis)
    syntax = f"$operand `,` $output_dimensions `,` `dims` `=` $broadcast_dimensions {SIGNATURE}"

    def check_signature(self) -> None:
        super().check_signature()
        _check_kept_elements(self)
        _check_broadcast(self, shape_of(self.result))
        hints = [*(self.known_expanding_dimensions or ()), *(self.known_nonexpanding_dimensions or ())]
        check_dimensions(self, "its known expanding and nonexpanding dimensions", hints, rank_of(self.operand))

    def _check_result_shape(self, shape: Sequence[int]) -> None:
        _check_broadcast(self, shape)


def _check_reshape(op: ReshapeOp | DynamicReshapeOp, target: Sequence[int]) -> None:
    source = shape_of(op.operand)
    if DYNAMIC not in (*source, *target) and prod(source) != prod(target):
        raise op.error(f"cannot turn {counted(prod(source), 'element')} into {prod(target)}")
    check_quantized_reshape(op)


@stablehlo.op("reshape")
class ReshapeOp(PureIfStaticOp):
    """Give the same elements another shape."""

    operand = Operand(TensorOrPerAxis)
    result = Result(StaticOrBoundedTensor)
    traits = (CompatibleOperandsAndResultElementType,)
    syntax = f"operands {SIGNATURE}"

    def check_signature(self) -> None:
        _check_reshape(self, shape_of(self.result))


@stablehlo.op("dynamic_reshape")
class DynamicReshapeOp(_DynamicShapeOp):
    """Like `reshape`, with a shape that is computed."""

    operand = Operand(TensorOrPerAxis)
    output_shape = Operand(StaticDimensionTensor)
    result = Result(TensorOrPerAxis)
    syntax = f"operands {SIGNATURE}"

    def check_signature(self) -> None:
        super().check_signature()
        _check_kept_elements(self)
        _check_reshape(self, shape_of(self.result))

    def _check_result_shape(self, shape: Sequence[int]) -> None:
        _check_reshape(self, shape)


@stablehlo.op("bitcast_convert")
class BitcastConvertOp(PureIfStaticOp):
    """Read the same bits as elements of another type."""

    operand = Operand(TensorOrPerAxis)
    result = Result(TensorOrPerAxis)
    syntax = f"operands {SIGNATURE}"

    def check_signature(self) -> None:
        types = self.operand.type, self.result.type
        if len({isinstance(type.element_type, ComplexType) for type in types}) > 1:
            raise self.error("cannot convert between real and complex elements")
        if any(type.element_type.is_opaque for type in types):
            return
        narrow, wide = sorted(types, key=bit_width)
        parts, rest = divmod(bit_width(wide), bit_width(narrow))
        # The parts of a wider element lie along one more dimension.
        if rest or not compatible_shapes(shape_of(narrow), shape_of(wide) + (parts,) * (parts > 1)):
            raise self.error(f"cannot read the bits of {types[0]} as {types[1]}")


@stablehlo.op("transpose")
class TransposeOp(InfersResultType, PureIfStaticOp):
    """Reorder the dimensions."""

    operand = Operand(TensorOrPerAxis)
    permutation = Property(DenseI64Array)
    result = Result(TensorOrPerAxis)
    syntax = f"$operand `,` `dims` `=` $permutation {SIGNATURE}"

    def result_type(self) -> Type:
        shape, permutation = shape_of(self.operand), self.permutation.elements
        check_one_per_dimension(self, len(shape), permutation=permutation)
        check_dimensions(self, "'permutation'", permutation, len(shape))
        element = along_axes(self.operand.type.element_type, sorted(range(len(shape)), key=permutation.__getitem__))
        return self._tensor([shape[dimension] for dimension in permutation], element)

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        if not super().accepts_result_types(inferred):
            return False
        check_quantized_transpose(self, self.permutation.elements)
        return True


@stablehlo.op("reverse")
class ReverseOp(InfersResultType, PureIfStaticOp):
    """Reverse the elements along some dimensions."""

    operand = Operand(Tensor)
    dimensions = Property(DenseI64Array)
    result = Result(Tensor)
    syntax = (
        "$operand `,` `dims` `=` $dimensions attr-dict `:`"
        " custom<SameOperandsAndResultType>(type($operand), type($result))"
    )

    def check_signature(self) -> None:
        check_dimensions(self, "'dimensions'", self.dimensions.elements, rank_of(self.operand))


@stablehlo.op("concatenate")
class ConcatenateOp(InfersResultType, PureIfStaticOp):
    """Join tensors along a dimension."""

    inputs = VariadicOperand(Tensor)
    dimension = Property(Dimension)
    result = Result(Tensor)
    traits = (SameOperandsAndResultElementType,)
    syntax = f"custom<OperandsAndComma>($inputs) `dim` `=` $dimension {SIGNATURE}"

    def result_type(self) -> Type:
        if not self.inputs:
            raise self.error("needs at least one input")
        shape, dimension = list(shape_of(self.inputs[0])), self.dimension.value
        check_dimensions(self, "'dimension'", [dimension], len(shape))
        for value in self.inputs:
            shape[dimension] = DYNAMIC
            check_shape(self, "each input", value, shape)
            shape = list(map(most_specific_size, shape, shape_of(value)))
        joined = [shape_of(value)[dimension] for value in self.inputs]
        shape[dimension] = computed_size(lambda *sizes: sum(sizes), *joined)
        return self._tensor(shape)


@stablehlo.op("get_dimension_size")
class GetDimensionSizeOp(InfersResultType):
    """The size of a dimension."""

    operand = Operand(TensorOrPerAxis)
    dimension = Property(Dimension)
    result = Result(I32RankedTensor)
    traits = (Pure,)
    syntax = f"$operand `,` `dim` `=` $dimension {SIGNATURE}"

    def result_type(self) -> Type:
        check_dimensions(self, "'dimension'", [self.dimension.value], rank_of(self.operand))
        return self._tensor((), i32)


@stablehlo.op("set_dimension_size")
class SetDimensionSizeOp(InfersResultType):
    """Set the size of a bounded dimension."""

    operand = Operand(Tensor)
    size = Operand(I32RankedTensor)
    dimension = Property(Dimension)
    result = Result(Tensor)
    traits = (NoMemoryEffect,)
    syntax = f"$operand `,` $size `,` `dim` `=` $dimension {SIGNATURE}"
    inference_is_local = False

    def result_type(self) -> Type:
        shape, dimension = list(shape_of(self.operand)), self.dimension.value
        check_dimensions(self, "'dimension'", [dimension], len(shape))
        check_shape(self, "'size'", self.size, ())
        bound = upper_bound(shape[dimension])
        is_full = bound in (constant_integers(self.size) or ())
        shape[dimension] = bound if is_full or bound == DYNAMIC else Bounded(bound)
        return self._tensor(shape)
