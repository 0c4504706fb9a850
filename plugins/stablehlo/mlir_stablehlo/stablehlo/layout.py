"""Ops that change the shape of a tensor, or the places of its elements."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod

from mlir_builtin import DYNAMIC, AllElementTypesMatch, AllRanksMatch, DenseI64Array, SameOperandsAndResultElementType
from mlir_core import (
    AllTypesMatch,
    NoMemoryEffect,
    Operand,
    Operation,
    OptionalProperty,
    Parser,
    Property,
    Pure,
    Result,
    VariadicOperand,
)
from mlir_core.asm import OperandName
from mlir_core.support import counted
from mlir_stablehlo.stablehlo.constraints import (
    I32RankedTensor,
    ScalarTensor,
    StaticDimensionTensor,
    StaticOrBoundedTensor,
    StaticShapeIntFpComplexOrQuantizedTensor,
    Tensor,
)
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.shapes import (
    SIGNATURE,
    Dimension,
    ShapeSensitiveOp,
    check_dimensions,
    check_one_per_dimension,
    check_result_shape,
    check_shape,
    shape_of,
    sizes_fit,
)
from mlir_stablehlo.stablehlo.traits import CompatibleOperandsAndResultElementType


def _parse_operands_and_comma(parser: Parser) -> list[OperandName]:
    operands = []
    while (operand := parser.parse_optional_operand()) is not None:
        operands.append(operand)
        parser.expect(",")
    if not operands:  # jaxlib prints the comma even then.
        parser.accept(",")
    return operands


stablehlo.directive("OperandsAndComma", _parse_operands_and_comma, lambda printer, values: printer.write(values, ","))


@stablehlo.op("iota")
class IotaOp(Operation):
    """Count from zero along a dimension."""

    iota_dimension = Property(Dimension)
    output = Result(StaticShapeIntFpComplexOrQuantizedTensor)
    traits = (Pure,)
    syntax = "`dim` `=` $iota_dimension attr-dict `:` type($output)"

    def check_signature(self) -> None:
        check_dimensions(self, "'iota_dimension'", [self.iota_dimension.value], len(shape_of(self.output)))


@stablehlo.op("dynamic_iota")
class DynamicIotaOp(Operation):
    """Like `iota`, with a shape that is computed."""

    output_shape = Operand(StaticDimensionTensor)
    iota_dimension = Property(Dimension)
    result = Result(Tensor)
    traits = (NoMemoryEffect,)
    syntax = f"$output_shape `,` `dim` `=` $iota_dimension {SIGNATURE}"

    def check_signature(self) -> None:
        check_dimensions(self, "'iota_dimension'", [self.iota_dimension.value], len(shape_of(self.result)))


@stablehlo.op("broadcast")
class BroadcastOp(ShapeSensitiveOp):
    """Repeat a tensor along new leading dimensions."""

    operand = Operand(Tensor)
    broadcast_sizes = Property(DenseI64Array)
    result = Result(Tensor)
    traits = (SameOperandsAndResultElementType,)
    syntax = f"$operand `,` `sizes` `=` $broadcast_sizes {SIGNATURE}"

    def check_signature(self) -> None:
        check_result_shape(self, [*self.broadcast_sizes.elements, *shape_of(self.operand)])


def _check_broadcast(op: Operation, dimensions: Sequence[int]) -> None:
    operand, result = op.operands[0], op.results[0]
    source, target = shape_of(operand), shape_of(result)
    check_one_per_dimension(op, len(source), broadcast_dimensions=dimensions)
    check_dimensions(op, "'broadcast_dimensions'", dimensions, len(target))
    if not all(size == 1 or sizes_fit(size, target[place]) for size, place in zip(source, dimensions, strict=True)):
        raise op.error(f"cannot broadcast {operand.type} to {result.type} along {list(dimensions)}")


@stablehlo.op("broadcast_in_dim")
class BroadcastInDimOp(ShapeSensitiveOp):
    """Put each dimension at a place in the result, and repeat the elements to fill it."""

    operand = Operand(Tensor)
    broadcast_dimensions = Property(DenseI64Array)
    result = Result(StaticOrBoundedTensor)
    traits = (CompatibleOperandsAndResultElementType,)
    syntax = f"$operand `,` `dims` `=` $broadcast_dimensions {SIGNATURE}"

    def check_signature(self) -> None:
        _check_broadcast(self, self.broadcast_dimensions.elements)


@stablehlo.op("dynamic_broadcast_in_dim")
class DynamicBroadcastInDimOp(Operation):
    """Like `broadcast_in_dim`, with a shape that is computed."""

    operand = Operand(Tensor)
    output_dimensions = Operand(StaticDimensionTensor)
    broadcast_dimensions = Property(DenseI64Array)
    known_expanding_dimensions = OptionalProperty(DenseI64Array)
    known_nonexpanding_dimensions = OptionalProperty(DenseI64Array)
    result = Result(Tensor)
    traits = (NoMemoryEffect,)
    syntax = f"$operand `,` $output_dimensions `,` `dims` `=` $broadcast_dimensions {SIGNATURE}"

    def check_signature(self) -> None:
        _check_broadcast(self, self.broadcast_dimensions.elements)


@stablehlo.op("reshape")
class ReshapeOp(ShapeSensitiveOp):
    """Give the same elements another shape."""

    operand = Operand(Tensor)
    result = Result(StaticOrBoundedTensor)
    traits = (CompatibleOperandsAndResultElementType,)
    syntax = f"operands {SIGNATURE}"

    def check_signature(self) -> None:
        source, target = shape_of(self.operand), shape_of(self.result)
        if DYNAMIC not in (*source, *target) and prod(source) != prod(target):
            raise self.error(f"cannot turn {counted(prod(source), 'element')} into {prod(target)}")


@stablehlo.op("dynamic_reshape")
class DynamicReshapeOp(Operation):
    """Like `reshape`, with a shape that is computed."""

    operand = Operand(Tensor)
    output_shape = Operand(StaticDimensionTensor)
    result = Result(Tensor)
    traits = (NoMemoryEffect,)
    syntax = f"operands {SIGNATURE}"

    def check_signature(self) -> None:
        check_shape(self, "'output_shape'", self.output_shape, [len(shape_of(self.result))])


@stablehlo.op("bitcast_convert")
class BitcastConvertOp(ShapeSensitiveOp):
    """Read the same bits as elements of another type."""

    operand = Operand(Tensor)
    result = Result(Tensor)
    syntax = f"operands {SIGNATURE}"


@stablehlo.op("transpose")
class TransposeOp(ShapeSensitiveOp):
    """Reorder the dimensions."""

    operand = Operand(Tensor)
    permutation = Property(DenseI64Array)
    result = Result(Tensor)
    traits = (CompatibleOperandsAndResultElementType,)
    syntax = f"$operand `,` `dims` `=` $permutation {SIGNATURE}"

    def check_signature(self) -> None:
        shape, permutation = shape_of(self.operand), self.permutation.elements
        check_one_per_dimension(self, len(shape), permutation=permutation)
        check_dimensions(self, "'permutation'", permutation, len(shape))
        check_result_shape(self, [shape[dimension] for dimension in permutation])


@stablehlo.op("reverse")
class ReverseOp(ShapeSensitiveOp):
    """Reverse the elements along some dimensions."""

    operand = Operand(Tensor)
    dimensions = Property(DenseI64Array)
    result = Result(Tensor)
    traits = (SameOperandsAndResultElementType,)
    syntax = (
        "$operand `,` `dims` `=` $dimensions attr-dict `:`"
        " custom<SameOperandsAndResultType>(type($operand), type($result))"
    )

    def check_signature(self) -> None:
        shape = shape_of(self.operand)
        check_dimensions(self, "'dimensions'", self.dimensions.elements, len(shape))
        check_result_shape(self, shape)


@stablehlo.op("concatenate")
class ConcatenateOp(ShapeSensitiveOp):
    """Join tensors along a dimension."""

    inputs = VariadicOperand(Tensor)
    dimension = Property(Dimension)
    result = Result(Tensor)
    traits = (SameOperandsAndResultElementType,)
    syntax = f"custom<OperandsAndComma>($inputs) `dim` `=` $dimension {SIGNATURE}"

    def check_signature(self) -> None:
        shape, dimension = list(shape_of(self.result)), self.dimension.value
        check_dimensions(self, "'dimension'", [dimension], len(shape))
        shape[dimension] = DYNAMIC
        for value in self.inputs:
            check_shape(self, "each input", value, shape)
        sizes = [shape_of(value)[dimension] for value in self.inputs]
        shape[dimension] = DYNAMIC if DYNAMIC in sizes else sum(sizes)
        check_result_shape(self, shape)


@stablehlo.op("pad")
class PadOp(ShapeSensitiveOp):
    """Add elements before, after and between those of each dimension. Negative edges cut."""

    operand = Operand(Tensor)
    padding_value = Operand(ScalarTensor)
    edge_padding_low = Property(DenseI64Array)
    edge_padding_high = Property(DenseI64Array)
    interior_padding = Property(DenseI64Array)
    result = Result(Tensor)
    traits = (SameOperandsAndResultElementType,)
    syntax = (
        "$operand `,` $padding_value `,` `low` `=` $edge_padding_low `,` `high` `=` $edge_padding_high `,`"
        f" `interior` `=` $interior_padding {SIGNATURE}"
    )

    def check_signature(self) -> None:
        shape = shape_of(self.operand)
        lows, highs, gaps = (
            self.edge_padding_low.elements,
            self.edge_padding_high.elements,
            self.interior_padding.elements,
        )
        check_one_per_dimension(self, len(shape), edge_padding_low=lows, edge_padding_high=highs, interior_padding=gaps)
        if min(gaps, default=0) < 0:
            raise self.error("cannot have negative interior padding")
        sizes = [
            size if size == DYNAMIC else low + size + max(size - 1, 0) * gap + high
            for size, low, high, gap in zip(shape, lows, highs, gaps, strict=True)
        ]
        check_result_shape(self, sizes)


@stablehlo.op("dynamic_pad")
class DynamicPadOp(Operation):
    """Like `pad`, with amounts that are computed."""

    operand = Operand(Tensor)
    padding_value = Operand(ScalarTensor)
    edge_padding_low = Operand(StaticDimensionTensor)
    edge_padding_high = Operand(StaticDimensionTensor)
    interior_padding = Operand(StaticDimensionTensor)
    result = Result(Tensor)
    traits = (
        NoMemoryEffect,
        AllElementTypesMatch("operand", "padding_value", "result"),
        AllTypesMatch("edge_padding_low", "edge_padding_high", "interior_padding"),
        AllRanksMatch("operand", "result"),
    )
    syntax = f"operands {SIGNATURE}"


@stablehlo.op("get_dimension_size")
class GetDimensionSizeOp(Operation):
    """The size of a dimension."""

    operand = Operand(Tensor)
    dimension = Property(Dimension)
    result = Result(I32RankedTensor)
    traits = (Pure,)
    syntax = f"$operand `,` `dim` `=` $dimension {SIGNATURE}"

    def check_signature(self) -> None:
        check_dimensions(self, "'dimension'", [self.dimension.value], len(shape_of(self.operand)))
        check_result_shape(self, ())


@stablehlo.op("set_dimension_size")
class SetDimensionSizeOp(Operation):
    """Set the size of a bounded dimension."""

    operand = Operand(Tensor)
    size = Operand(I32RankedTensor)
    dimension = Property(Dimension)
    result = Result(Tensor)
    traits = (NoMemoryEffect,)
    syntax = f"$operand `,` $size `,` `dim` `=` $dimension {SIGNATURE}"

    def check_signature(self) -> None:
        check_dimensions(self, "'dimension'", [self.dimension.value], len(shape_of(self.operand)))
        check_shape(self, "'size'", self.size, ())
