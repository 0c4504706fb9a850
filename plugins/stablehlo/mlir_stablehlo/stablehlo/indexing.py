"""Ops that read or update a tensor at the positions that another one lists."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from mlir_builtin import DYNAMIC, AnyInteger, BoolAttr, DenseI64Array, I64Attr, RankedTensorOf, index
from mlir_core import (
    Body,
    NoMemoryEffect,
    Operand,
    Operation,
    OptionalProperty,
    Property,
    Result,
    SameVariadicOperandSize,
    Traits,
    Type,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.support import counted
from mlir_stablehlo.stablehlo.attributes import GatherDimensionNumbersAttr, ScatterDimensionNumbersAttr
from mlir_stablehlo.stablehlo.constraints import IntTensor, Static1DIntTensor, Tensor
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.regions import ElementRegionOp, accumulator_types, check_reducer
from mlir_stablehlo.stablehlo.shapes import (
    check_dimensions,
    check_one_per_dimension,
    check_shape,
    common_shape,
    compatible_shapes,
    constant_integers,
    rank_of,
    scalar_like,
    shape_of,
    without,
)
from mlir_stablehlo.stablehlo.slicing import check_slice_sizes
from mlir_stablehlo.stablehlo.traits import InfersResultType


def _slices_shape(
    op: Operation,
    numbers: GatherDimensionNumbersAttr | ScatterDimensionNumbersAttr,
    indices: Value,
    slice_sizes: Sequence[int],
) -> list[int]:
    """The shape of what a gather gives or a scatter takes: a slice of the first operand for each of `indices`.

    The dimension numbers of both have the same parts in the same order, under different names.
    """
    names = [parameter.name for parameter in numbers.declared_parameters]
    window, collapsed, batching, indices_batching, index_map, vector = (getattr(numbers, name) for name in names)
    operand_shape, indices_shape = shape_of(op.operands[0]), shape_of(indices)
    rank = len(operand_shape)
    for name, dimensions in zip(names, (window, collapsed, batching), strict=False):
        if list(dimensions) != sorted(dimensions):
            raise op.error(f"needs '{name}' to be sorted, but has {list(dimensions)}")
    check_dimensions(op, f"'{names[1]}' and '{names[2]}'", collapsed + batching, rank)
    check_dimensions(op, f"'{names[4]}' and '{names[2]}'", index_map + batching, rank)
    # The coordinates of a position lie along one dimension, which may be an implied last one.
    if not 0 <= vector <= len(indices_shape):
        raise op.error(f"needs 'index_vector_dim' to be at most the rank of {indices.type}, but has {vector}")
    if (*indices_shape, 1)[vector] not in (len(index_map), DYNAMIC):
        raise op.error(f"needs {counted(len(index_map), 'coordinate')} in dimension {vector} of {indices.type}")
    check_dimensions(op, f"'{names[3]}'", indices_batching, len(indices_shape))
    if vector in indices_batching:
        raise op.error(f"cannot have 'index_vector_dim' among '{names[3]}'")
    if not compatible_shapes([operand_shape[at] for at in batching], [indices_shape[at] for at in indices_batching]):
        raise op.error(f"needs '{names[2]}' and '{names[3]}' to pair dimensions of equal sizes")

    shape, kept = without(indices_shape, [vector]), without(slice_sizes, collapsed + batching)
    check_one_per_dimension(op, len(kept), **{names[0]: window})
    check_dimensions(op, f"'{names[0]}'", window, len(shape) + len(kept))
    for dimension, size in zip(window, kept, strict=True):
        shape.insert(dimension, size)
    return shape


class _GatherOp(InfersResultType):
    operand = Operand(Tensor)
    start_indices = Operand(IntTensor)
    result = Result(Tensor)
    traits: ClassVar[Traits] = (NoMemoryEffect,)

    def _gathered(self, numbers: GatherDimensionNumbersAttr, sizes: Sequence[int] | None) -> Type:
        if sizes is None:
            return self._tensor(_slices_shape(self, numbers, self.start_indices, [DYNAMIC] * rank_of(self.operand)))
        check_slice_sizes(self, sizes)
        shape = _slices_shape(self, numbers, self.start_indices, sizes)
        if any(sizes[dimension] > 1 for dimension in numbers.collapsed_slice_dims + numbers.operand_batching_dims):
            raise self.error(f"needs slice sizes of at most 1 where it collapses or batches, but has {list(sizes)}")
        return self._tensor(shape)


@stablehlo.op("gather")
class GatherOp(_GatherOp):
    """Take a slice at each of many positions."""

    dimension_numbers = Property(GatherDimensionNumbersAttr)
    slice_sizes = Property(DenseI64Array)
    indices_are_sorted = OptionalProperty(BoolAttr, default=False)

    def result_type(self) -> Type:
        return self._gathered(self.dimension_numbers, self.slice_sizes.elements)


@stablehlo.op("dynamic_gather")
class DynamicGatherOp(_GatherOp):
    """Like `gather`, with sizes that are computed."""

    slice_sizes = Operand(Static1DIntTensor)
    dimension_numbers = Property(GatherDimensionNumbersAttr)
    indices_are_sorted = OptionalProperty(BoolAttr, default=False)
    inference_is_local = False

    def result_type(self) -> Type:
        check_shape(self, "'slice_sizes'", self.slice_sizes, [rank_of(self.operand)])
        return self._gathered(self.dimension_numbers, constant_integers(self.slice_sizes))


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

    def infer_result_types(self) -> Sequence[Type]:
        shape, numbers = common_shape(self, "its inputs", self.inputs), self.scatter_dimension_numbers
        sizes = common_shape(self, "its updates", self.updates)
        largest = _slices_shape(self, numbers, self.scatter_indices, shape)
        expected = [DYNAMIC if at in numbers.update_window_dims else size for at, size in enumerate(largest)]
        check_shape(self, "its updates", self.updates[0], expected)
        if any(DYNAMIC != largest[at] < sizes[at] for at in numbers.update_window_dims):
            raise self.error(f"cannot fit the windows of {self.updates[0].type} into {self.inputs[0].type}")
        accumulators = accumulator_types(self.update_computation, self.inputs)
        return [self._tensor(shape_of(value), like) for value, like in zip(self.inputs, accumulators, strict=True)]

    def check_regions(self) -> None:
        updates = [scalar_like(value.type) for value in self.updates]
        check_reducer(self, self.update_computation, [value.type for value in self.inputs], updates)
