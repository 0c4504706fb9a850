"""Ops that read or replace a part of a tensor."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_builtin import (
    DYNAMIC,
    AllElementTypesMatch,
    AnyInteger,
    BoolAttr,
    DenseArrayAttr,
    DenseI64Array,
    I64Attr,
    RankedTensorOf,
    SameOperandsAndResultElementType,
    i64,
    index,
)
from mlir_core import (
    AllTypesMatch,
    Body,
    NoMemoryEffect,
    Operand,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Result,
    SameVariadicOperandSize,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.support import counted
from mlir_stablehlo.stablehlo.attributes import GatherDimensionNumbersAttr, ScatterDimensionNumbersAttr
from mlir_stablehlo.stablehlo.constraints import DimensionTensor, IntTensor, ScalarIntTensor, Static1DIntTensor, Tensor
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.reductions import ElementRegionOp
from mlir_stablehlo.stablehlo.shapes import (
    SIGNATURE,
    ShapeSensitiveOp,
    check_dimensions,
    check_one_per_dimension,
    check_result_shape,
    check_shape,
    shape_of,
    sizes_fit,
    without,
)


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
class SliceOp(ShapeSensitiveOp):
    """Take a range of each dimension."""

    operand = Operand(Tensor)
    start_indices = Property(DenseI64Array)
    limit_indices = Property(DenseI64Array)
    strides = Property(DenseI64Array)
    result = Result(Tensor)
    traits = (SameOperandsAndResultElementType,)
    syntax = f"$operand custom<Ranges>($start_indices, $limit_indices, $strides) {SIGNATURE}"

    def check_signature(self) -> None:
        shape = shape_of(self.operand)
        starts, limits, strides = self.start_indices.elements, self.limit_indices.elements, self.strides.elements
        check_one_per_dimension(self, len(shape), start_indices=starts, limit_indices=limits, strides=strides)
        sizes = []
        for size, start, limit, stride in zip(shape, starts, limits, strides, strict=True):
            if not 0 <= start <= limit or stride <= 0 or (size != DYNAMIC and limit > size):
                raise self.error(f"cannot take the range {start}:{limit}:{stride} of {self.operand.type}")
            sizes.append(-((start - limit) // stride))
        check_result_shape(self, sizes)


@stablehlo.op("dynamic_slice")
class DynamicSliceOp(ShapeSensitiveOp):
    """Take a slice of a fixed size, at a position that is computed."""

    operand = Operand(Tensor)
    start_indices = VariadicOperand(ScalarIntTensor)
    slice_sizes = Property(DenseI64Array)
    result = Result(Tensor)
    traits = (AllElementTypesMatch("operand", "result"),)
    syntax = f"$operand `,` custom<OperandsAndComma>($start_indices) `sizes` `=` $slice_sizes {SIGNATURE}"

    def check_signature(self) -> None:
        shape, sizes = shape_of(self.operand), self.slice_sizes.elements
        check_one_per_dimension(self, len(shape), start_indices=self.start_indices, slice_sizes=sizes)
        if any(size < 0 or DYNAMIC != whole < size for size, whole in zip(sizes, shape, strict=True)):
            raise self.error(f"cannot take a slice of the sizes {list(sizes)} from {self.operand.type}")
        check_result_shape(self, sizes)


@stablehlo.op("dynamic_update_slice")
class DynamicUpdateSliceOp(ShapeSensitiveOp):
    """Replace a slice, at a position that is computed."""

    operand = Operand(Tensor)
    update = Operand(Tensor)
    start_indices = VariadicOperand(ScalarIntTensor)
    result = Result(Tensor)
    traits = (AllElementTypesMatch("operand", "update", "result"),)
    syntax = f"operands {SIGNATURE}"

    def check_signature(self) -> None:
        shape, sizes = shape_of(self.operand), shape_of(self.update)
        check_one_per_dimension(self, len(shape), start_indices=self.start_indices)
        if len(sizes) != len(shape) or any(DYNAMIC != whole < size for size, whole in zip(sizes, shape, strict=True)):
            raise self.error(f"cannot fit {self.update.type} into {self.operand.type}")
        check_result_shape(self, shape)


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


@stablehlo.op("gather")
class GatherOp(Operation):
    """Take a slice at each of many positions."""

    operand = Operand(Tensor)
    start_indices = Operand(IntTensor)
    dimension_numbers = Property(GatherDimensionNumbersAttr)
    slice_sizes = Property(DenseI64Array)
    indices_are_sorted = OptionalProperty(BoolAttr, default=False)
    result = Result(Tensor)
    traits = (NoMemoryEffect, AllElementTypesMatch("operand", "result"))

    def check_signature(self) -> None:
        _check_gather(self, self.slice_sizes.elements)


@stablehlo.op("dynamic_gather")
class DynamicGatherOp(Operation):
    """Like `gather`, with sizes that are computed."""

    operand = Operand(Tensor)
    start_indices = Operand(IntTensor)
    slice_sizes = Operand(Static1DIntTensor)
    dimension_numbers = Property(GatherDimensionNumbersAttr)
    indices_are_sorted = OptionalProperty(BoolAttr, default=False)
    result = Result(Tensor)
    traits = (NoMemoryEffect,)

    def check_signature(self) -> None:
        rank = len(shape_of(self.operand))
        check_shape(self, "'slice_sizes'", self.slice_sizes, [rank])
        _check_gather(self, [DYNAMIC] * rank)


def _check_gather(op: GatherOp | DynamicGatherOp, sizes: Sequence[int]) -> None:
    numbers, rank = op.dimension_numbers, len(shape_of(op.operand))
    check_one_per_dimension(op, rank, slice_sizes=sizes)
    dropped = (*numbers.collapsed_slice_dims, *numbers.operand_batching_dims)
    check_dimensions(op, "its collapsed and batching dimensions", dropped, rank)
    check_dimensions(op, "'start_index_map'", numbers.start_index_map, rank)
    shape = _positions(op, op.start_indices, numbers.index_vector_dim, len(numbers.start_index_map))
    window = without(sizes, dropped)
    check_one_per_dimension(op, len(window), offset_dims=numbers.offset_dims)
    check_dimensions(op, "'offset_dims'", numbers.offset_dims, len(shape) + len(window))
    for dimension, size in zip(numbers.offset_dims, window, strict=True):
        shape.insert(dimension, size)
    check_result_shape(op, shape)


def _positions(op: Operation, indices: Value, vector_dimension: int, coordinates: int) -> list[int]:
    """The shape of the positions in `indices`, whose coordinates lie along one dimension or an implied last one."""
    shape = shape_of(indices)
    if not 0 <= vector_dimension <= len(shape) or not sizes_fit((*shape, 1)[vector_dimension], coordinates):
        raise op.error(f"needs {counted(coordinates, 'coordinate')} in dimension {vector_dimension} of {indices.type}")
    return without(shape, [vector_dimension])


@stablehlo.op("torch_index_select")
class TorchIndexSelectOp(Operation):
    """Take the entries of one dimension that `index` lists."""

    operand = Operand(Tensor)
    index = Operand(Tensor)
    dim = Property(I64Attr)
    batch_dims = Property(I64Attr)
    result = Result(Tensor)
    traits = (NoMemoryEffect,)


@stablehlo.op("scatter")
class ScatterOp(ElementRegionOp):
    """Combine a slice at each of many positions with an update."""

    inputs = VariadicOperand(Tensor)
    scatter_indices = Operand(RankedTensorOf(AnyInteger, index))
    updates = VariadicOperand(Tensor)
    scatter_dimension_numbers = Property(ScatterDimensionNumbersAttr)
    indices_are_sorted = OptionalProperty(BoolAttr, default=False)
    unique_indices = OptionalProperty(BoolAttr, default=False)
    outputs = VariadicResult(Tensor)
    update_computation = Body(blocks=1)
    traits = (SameVariadicOperandSize,)

    def check_signature(self) -> None:
        self.check_result_for_each(self.inputs)
        numbers, shape = self.scatter_dimension_numbers, shape_of(self.inputs[0])
        check_result_shape(self, shape)
        dropped = (*numbers.inserted_window_dims, *numbers.input_batching_dims)
        indexed, window = numbers.scatter_dims_to_operand_dims, numbers.update_window_dims
        check_dimensions(self, "its inserted and batching dimensions", dropped, len(shape))
        check_dimensions(self, "'scatter_dims_to_operand_dims'", indexed, len(shape))
        check_one_per_dimension(self, len(shape) - len(dropped), update_window_dims=window)
        expected = _positions(self, self.scatter_indices, numbers.index_vector_dim, len(indexed))
        check_dimensions(self, "'update_window_dims'", window, len(expected) + len(window))
        for dimension in window:
            expected.insert(dimension, DYNAMIC)
        for update in self.updates:
            check_shape(self, "its updates", update, expected)

    def check_regions(self) -> None:
        self.check_region("update_computation", self.update_computation, 2 * len(self.inputs), len(self.inputs))
