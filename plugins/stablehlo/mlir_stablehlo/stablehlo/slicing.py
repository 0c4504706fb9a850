"""Ops that take a slice of a tensor, replace one, or pad it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from mlir_builtin import DYNAMIC, AllElementTypesMatch, AllRanksMatch, DenseArrayAttr, DenseI64Array, i64
from mlir_core import (
    AllTypesMatch,
    NoMemoryEffect,
    Operand,
    Operation,
    Parser,
    Printer,
    Property,
    Result,
    Traits,
    Type,
    VariadicOperand,
)
from mlir_stablehlo.stablehlo.constraints import (
    DimensionTensor,
    ScalarIntTensor,
    ScalarTensor,
    StaticDimensionTensor,
    Tensor,
)
from mlir_stablehlo.stablehlo.dialect import SIGNATURE, stablehlo
from mlir_stablehlo.stablehlo.quantization import compatible_elements
from mlir_stablehlo.stablehlo.shapes import (
    check_one_per_dimension,
    check_shape,
    computed_size,
    constant_integers,
    listed,
    rank_of,
    shape_of,
    upper_bound,
)
from mlir_stablehlo.stablehlo.traits import InfersResultType, PureIfStaticOp, SpeculatableIfAllInputsStatic


def _parse_ranges(parser: Parser) -> list[DenseArrayAttr]:
    def parse_range() -> tuple[int, int, int]:
        start = parser.parse_integer()
        parser.expect(":")
        return start, parser.parse_integer(), parser.parse_integer() if parser.accept(":") else 1

    ranges = parser.parse_list(parse_range, "[")
    return [DenseArrayAttr([each[part] for each in ranges], i64) for part in range(3)]


def _print_ranges(printer: Printer, *parts: DenseArrayAttr) -> None:
    ranges = zip(*[part.elements for part in parts], strict=True)
    spelled = [f"{start}:{limit}" + (f":{stride}" if stride != 1 else "") for start, limit, stride in ranges]
    printer.write("[", ", ".join(spelled), "]")


stablehlo.directive("Ranges", _parse_ranges, _print_ranges)


@stablehlo.op("slice")
class SliceOp(InfersResultType, PureIfStaticOp):
    """Take a range of each dimension."""

    operand = Operand(Tensor)
    start_indices = Property(DenseI64Array)
    limit_indices = Property(DenseI64Array)
    strides = Property(DenseI64Array)
    result = Result(Tensor)
    syntax = f"$operand custom<Ranges>($start_indices, $limit_indices, $strides) {SIGNATURE}"

    def result_type(self) -> Type:
        shape = shape_of(self.operand)
        starts, limits, strides = self.start_indices.elements, self.limit_indices.elements, self.strides.elements
        check_one_per_dimension(self, len(shape), start_indices=starts, limit_indices=limits, strides=strides)
        sizes = []
        for size, start, limit, stride in zip(shape, starts, limits, strides, strict=True):
            if not 0 <= start <= limit or stride <= 0 or DYNAMIC != upper_bound(size) < limit:
                raise self.error(f"cannot take the range {start}:{limit}:{stride} of {self.operand.type}")
            sizes.append(-((start - limit) // stride))
        return self._tensor(sizes)


def check_slice_sizes(op: Operation, sizes: Sequence[int]) -> None:
    """Require a slice of these sizes to fit in the first operand."""
    shape = shape_of(op.operands[0])
    check_one_per_dimension(op, len(shape), slice_sizes=sizes)
    if any(size < 0 or DYNAMIC != whole < size for size, whole in zip(sizes, shape, strict=True)):
        raise op.error(f"cannot take a slice of the sizes {list(sizes)} from {op.operands[0].type}")


def _check_start_indices(op: DynamicSliceOp | DynamicUpdateSliceOp) -> None:
    check_one_per_dimension(op, rank_of(op.operand), start_indices=op.start_indices)
    if not compatible_elements(*(types := [index.type for index in op.start_indices])):
        raise op.error(f"needs one type for all of 'start_indices', but has {listed(types)}")


@stablehlo.op("dynamic_slice")
class DynamicSliceOp(InfersResultType, PureIfStaticOp):
    """Take a slice of a fixed size, at a position that is computed."""

    operand = Operand(Tensor)
    start_indices = VariadicOperand(ScalarIntTensor)
    slice_sizes = Property(DenseI64Array)
    result = Result(Tensor)
    syntax = f"$operand `,` custom<OperandsAndComma>($start_indices) `sizes` `=` $slice_sizes {SIGNATURE}"

    def result_type(self) -> Type:
        _check_start_indices(self)
        check_slice_sizes(self, self.slice_sizes.elements)
        return self._tensor(self.slice_sizes.elements)


@stablehlo.op("dynamic_update_slice")
class DynamicUpdateSliceOp(InfersResultType, PureIfStaticOp):
    """Replace a slice, at a position that is computed."""

    operand = Operand(Tensor)
    update = Operand(Tensor)
    start_indices = VariadicOperand(ScalarIntTensor)
    result = Result(Tensor)
    traits = (AllElementTypesMatch("operand", "update", "result"),)
    syntax = f"operands {SIGNATURE}"

    def result_type(self) -> Type:
        shape, sizes = shape_of(self.operand), shape_of(self.update)
        if len(sizes) != len(shape) or any(DYNAMIC != whole < size for size, whole in zip(sizes, shape, strict=True)):
            raise self.error(f"cannot fit {self.update.type} into {self.operand.type}")
        _check_start_indices(self)
        return self.operand.type


@stablehlo.op("real_dynamic_slice")
class RealDynamicSliceOp(Operation):
    """Like `slice`, with ranges that are computed."""

    operand = Operand(Tensor)
    start_indices = Operand(DimensionTensor)
    limit_indices = Operand(DimensionTensor)
    strides = Operand(DimensionTensor)
    result = Result(Tensor)
    traits = (
        NoMemoryEffect,
        AllElementTypesMatch("operand", "result"),
        AllTypesMatch("start_indices", "limit_indices", "strides"),
    )
    syntax = f"operands {SIGNATURE}"

    def check_signature(self) -> None:
        check_shape(self, "its indices and strides", self.strides, [rank_of(self.operand)])


class _PadOp(Operation):
    operand = Operand(Tensor)
    padding_value = Operand(ScalarTensor)
    result = Result(Tensor)
    traits: ClassVar[Traits] = (NoMemoryEffect, AllElementTypesMatch("operand", "padding_value", "result"))

    def _check_interior(self, gaps: Sequence[int]) -> None:
        if min(gaps, default=0) < 0:
            raise self.error("cannot have negative interior padding")

    def _padded_shape(self, lows: Sequence[int], highs: Sequence[int], gaps: Sequence[int]) -> list[int]:
        shape = shape_of(self.operand)
        check_one_per_dimension(self, len(shape), edge_padding_low=lows, edge_padding_high=highs, interior_padding=gaps)
        self._check_interior(gaps)

        def padded(size: int, low: int, high: int, gap: int) -> int:
            return computed_size(lambda size: low + size + max(size - 1, 0) * gap + high, size)

        return list(map(padded, shape, lows, highs, gaps))


@stablehlo.op("pad")
class PadOp(_PadOp, InfersResultType, SpeculatableIfAllInputsStatic):
    """Add elements before, after and between those of each dimension. Negative edges cut."""

    edge_padding_low = Property(DenseI64Array)
    edge_padding_high = Property(DenseI64Array)
    interior_padding = Property(DenseI64Array)
    syntax = (
        "$operand `,` $padding_value `,` `low` `=` $edge_padding_low `,` `high` `=` $edge_padding_high `,`"
        f" `interior` `=` $interior_padding {SIGNATURE}"
    )

    def result_type(self) -> Type:
        amounts = self.edge_padding_low, self.edge_padding_high, self.interior_padding
        return self._tensor(self._padded_shape(*[amount.elements for amount in amounts]))


@stablehlo.op("dynamic_pad")
class DynamicPadOp(_PadOp):
    """Like `pad`, with amounts that are computed."""

    edge_padding_low = Operand(StaticDimensionTensor)
    edge_padding_high = Operand(StaticDimensionTensor)
    interior_padding = Operand(StaticDimensionTensor)
    syntax = f"operands {SIGNATURE}"
    traits = (
        AllTypesMatch("edge_padding_low", "edge_padding_high", "interior_padding"),
        AllRanksMatch("operand", "result"),
    )

    def check_signature(self) -> None:
        check_shape(self, "each padding", self.interior_padding, [rank_of(self.operand)])

    def check(self) -> None:
        lows, highs, gaps = map(constant_integers, self.operands[2:])
        if gaps is not None:
            self._check_interior(gaps)
            if lows is not None and highs is not None:
                check_shape(self, "its result", self.result, self._padded_shape(lows, highs, gaps))
