"""Ops that change the element type."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from mlir_builtin import (
    DYNAMIC,
    BoolAttr,
    Elementwise,
    IntegerType,
    RankedTensorOf,
    RankedTensorType,
    SameOperandsAndResultShape,
    TensorType,
    VectorOf,
    i8,
    i16,
    i32,
)
from mlir_builtin.shapes import sizes_agree, with_element_type
from mlir_core import AnyOf, Constraint, ConstraintLike, Folded, Operand, Property, Result, Type, Value
from mlir_dialects.tosa.attributes import BlockSize, BlockSizeAttr, RoundingModeAttr
from mlir_dialects.tosa.base import (
    HasModes,
    TensorOp,
    element_of,
    is_integer,
    known_integers,
    shape_of,
    sizes_of,
    stored_element_of,
    when_static,
)
from mlir_dialects.tosa.constraints import (
    BLOCK_SCALE_TYPE,
    BlockScaled,
    Integer,
    Tensor,
    TensorWithAxis,
    ZeroPoint,
    tensor_of,
)
from mlir_dialects.tosa.dialect import tosa

_BlockData = tensor_of(BlockScaled, min_rank=1)
_BlockScales = tensor_of(BLOCK_SCALE_TYPE, min_rank=1)


def _converted(input: Value, type: Type) -> Type:
    """`type` if that is a tensor, and else a tensor of it in the shape of `input`."""
    return type if isinstance(type, TensorType) else with_element_type(input.type, type)


@tosa.op("cast")
class CastOp(TensorOp):
    """Convert each element to another type."""

    input = Operand(Tensor)
    output = Result(Tensor)
    traits = (SameOperandsAndResultShape,)

    def __init__(self, input: Value, output: Type, **options: Any) -> None:
        """`output` is the type of the result, or just that of its elements."""
        super().__init__(input, output=_converted(input, output), **options)

    def fold(self) -> Folded:
        earlier = self.input.defining_op
        if isinstance(earlier, CastOp) and _widens(element_of(earlier.input), element_of(self.input)):
            return self.unchanged(self.input) or self.unchanged(earlier.input)
        return self.unchanged(self.input)


def _widens(narrow: Type, wide: Type) -> bool:
    return isinstance(narrow, IntegerType) and isinstance(wide, IntegerType) and narrow.width < wide.width


class _BlockScaledCastOp(HasModes, TensorOp):
    def _check_scales(self, data: Value, scales: Value, block: int) -> None:
        if not sizes_agree(shape_of(self.operands[0]), shape_of(self.results[0])):
            raise self.error(f"must keep the shape, but turns {self.operands[0].type} into {self.results[0].type}")
        length = sizes_of(self.operands[0], 1)[-1]
        if length != DYNAMIC and length % block:
            raise self.error(f"needs rows of whole blocks of {block}, but has {self.operands[0].type}")
        if not sizes_agree(_scales_shape(shape_of(data), block), shape_of(scales)):
            raise self.error(f"needs a scale for each block of {block} in {data.type}, but has {scales.type}")


def _scales_shape(data: tuple[int, ...] | None, block: int) -> tuple[int, ...] | None:
    return data and (*data[:-1], when_static(data[-1] // block, data[-1]))


@tosa.op("cast_from_block_scaled")
class CastFromBlockScaledOp(_BlockScaledCastOp):
    """Multiply each block of the last axis by its scale."""

    input_data = Operand(_BlockData)
    input_scale = Operand(_BlockScales)
    block_size = Property(BlockSizeAttr)
    output_data = Result(TensorWithAxis)

    def __init__(
        self, input_data: Value, input_scale: Value, block_size: BlockSize, output_data: Type, **options: Any
    ) -> None:
        """`output_data` is the type of the result, or just that of its elements."""
        super().__init__(
            input_data, input_scale, block_size, output_data=_converted(input_data, output_data), **options
        )

    def check_signature(self) -> None:
        self._check_scales(self.input_data, self.input_scale, self.block_size.value)


@tosa.op("cast_to_block_scaled")
class CastToBlockScaledOp(_BlockScaledCastOp):
    """Split each block of the last axis into one scale and narrow elements."""

    input_data = Operand(TensorWithAxis)
    block_size = Property(BlockSizeAttr)
    output_data = Result(_BlockData)
    output_scale = Result(_BlockScales)

    def __init__(self, input_data: Value, block_size: BlockSize, output_data: Type, **options: Any) -> None:
        """`output_data` is the type of the first result, or just that of its elements."""
        scales = _converted(input_data, BLOCK_SCALE_TYPE)
        if shape := _scales_shape(shape_of(input_data), block_size):
            scales = RankedTensorType(shape, BLOCK_SCALE_TYPE)
        options.setdefault("output_scale", scales)
        super().__init__(input_data, block_size, output_data=_converted(input_data, output_data), **options)

    def result_names(self) -> Mapping[Value, str]:
        return {self.output_data: "output_data", self.output_scale: "output_scale"}

    def check_signature(self) -> None:
        self._check_scales(self.output_data, self.output_scale, self.block_size.value)


@tosa.op("rescale")
class RescaleOp(HasModes, TensorOp):
    """Give `((x - input_zp) * multiplier >> shift) + output_zp`, rounded and clamped to the result's integers."""

    input = Operand(Tensor)
    multiplier = Operand(RankedTensorOf(i16, i32, rank=1))
    shift = Operand(RankedTensorOf(i8, rank=1))
    input_zp = Operand(ZeroPoint)
    output_zp = Operand(ZeroPoint)
    scale32 = Property(BoolAttr)
    rounding_mode = Property(RoundingModeAttr)
    per_channel = Property(BoolAttr)
    input_unsigned = Property(BoolAttr)
    output_unsigned = Property(BoolAttr)
    output = Result(Tensor)

    def result_element(self) -> Type:
        return element_of(self.output_zp)

    def check(self) -> None:
        self._check_side("input", self.input, self.input_zp, bool(self.input_unsigned.value))
        self._check_side("output", self.output, self.output_zp, bool(self.output_unsigned.value))
        if element_of(self.multiplier) is not (wanted := i32 if self.scale32.value else i16):
            raise self.error(f"needs multipliers of {wanted}, as 'scale32' says, but has {self.multiplier.type}")
        if (shape := shape_of(self.input)) is None:
            return
        if self.per_channel.value and not shape:
            raise self.error("cannot scale per channel, since its input has rank 0")
        channels = shape[-1] if self.per_channel.value else 1
        for name, value in ("multiplier", self.multiplier), ("shift", self.shift):
            self.common_size(f"size for its channels and its {name}", channels, *sizes_of(value, 1))

    def _check_side(self, name: str, tensor: Value, zero_point: Value, is_unsigned: bool) -> None:
        element = stored_element_of(tensor)
        if not isinstance(element, IntegerType):
            raise self.error(f"needs integers as its {name}, but has {element}")
        if not is_integer(element_of(zero_point), element.width):
            raise self.error(f"needs a zero point of {element} for its {name}, but has {element_of(zero_point)}")
        allowed = (0, 1 << 15) if is_unsigned and element.width == 16 else (0,)
        for given in known_integers(zero_point) or ():
            if element.width != 8 and given % (1 << element.width) not in allowed:
                raise self.error(f"needs a zero point of {' or '.join(map(str, allowed))} for its {name}, not {given}")


def _scalars_or_shaped(element: ConstraintLike[Any]) -> Constraint[Type]:
    return AnyOf(element, VectorOf(element, min_rank=1), tensor_of(element))


@tosa.op("apply_scale")
class ApplyScaleOp(HasModes, TensorOp):
    """Give `value * multiplier >> shift`, rounded: the core of `rescale`, also for scalars and vectors."""

    value = Operand(_scalars_or_shaped(Integer))
    multiplier = Operand(_scalars_or_shaped(Integer))
    shift = Operand(_scalars_or_shaped(i8))
    rounding_mode = Property(RoundingModeAttr)
    output = Result(_scalars_or_shaped(Integer))
    traits = (Elementwise,)

    def infer_result_types(self) -> Sequence[Type]:
        return self.result_types or [with_element_type(self.value.type, i32)]
