# Written by `mlir-core stubs`. Do not edit.
from mlir_builtin import IntegerAttr
from mlir_core import Attribute, Location, ValueLike
from mlir_dialects.tosa.attributes import RoundingMode
from collections.abc import Mapping
from typing import Any
from mlir_builtin import BoolAttr, RankedTensorOf, i8, i16, i32
from mlir_core import Constraint, ConstraintLike, Operand, Property, Result, Type
from mlir_dialects.tosa.attributes import BlockSize, BlockSizeAttr, RoundingModeAttr
from mlir_dialects.tosa.base import HasModes, TensorOp
from mlir_dialects.tosa.constraints import BLOCK_SCALE_TYPE, BlockScaled, Integer, Tensor, TensorWithAxis, ZeroPoint, tensor_of
_BlockData = tensor_of(BlockScaled, min_rank=1)
_BlockScales = tensor_of(BLOCK_SCALE_TYPE, min_rank=1)
class CastOp(TensorOp):
    input = Operand(Tensor)
    output = Result(Tensor)
    def __init__(self, input: ValueLike, output: Type, **options: Any) -> None: ...
    __match_args__ = ('input',)
class _BlockScaledCastOp(HasModes, TensorOp): ...
class CastFromBlockScaledOp(_BlockScaledCastOp):
    input_data = Operand(_BlockData)
    input_scale = Operand(_BlockScales)
    block_size = Property(BlockSizeAttr)
    output_data = Result(TensorWithAxis)
    def __init__(self, input_data: ValueLike, input_scale: ValueLike, block_size: BlockSize, output_data: Type, **options: Any) -> None: ...
    __match_args__ = ('input_data', 'input_scale', 'block_size')
class CastToBlockScaledOp(_BlockScaledCastOp):
    input_data = Operand(TensorWithAxis)
    block_size = Property(BlockSizeAttr)
    output_data = Result(_BlockData)
    output_scale = Result(_BlockScales)
    def __init__(self, input_data: ValueLike, block_size: BlockSize, output_data: Type, **options: Any) -> None: ...
    __match_args__ = ('input_data', 'block_size')
class RescaleOp(HasModes, TensorOp):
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
    def result_element(self) -> Type: ...
    __match_args__ = ('input', 'multiplier', 'shift', 'input_zp', 'output_zp', 'scale32', 'rounding_mode', 'per_channel', 'input_unsigned', 'output_unsigned')
    def __init__(self, input: ValueLike, multiplier: ValueLike, shift: ValueLike, input_zp: ValueLike, output_zp: ValueLike, scale32: IntegerAttr | int, rounding_mode: RoundingModeAttr | RoundingMode | int | str, per_channel: IntegerAttr | int, input_unsigned: IntegerAttr | int, output_unsigned: IntegerAttr | int, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
def _scalars_or_shaped(element: ConstraintLike[Any]) -> Constraint[Type]: ...
class ApplyScaleOp(HasModes, TensorOp):
    value = Operand(_scalars_or_shaped(Integer))
    multiplier = Operand(_scalars_or_shaped(Integer))
    shift = Operand(_scalars_or_shaped(i8))
    rounding_mode = Property(RoundingModeAttr)
    output = Result(_scalars_or_shaped(Integer))
    __match_args__ = ('value', 'multiplier', 'shift', 'rounding_mode')
    def __init__(self, value: ValueLike, multiplier: ValueLike, shift: ValueLike, rounding_mode: RoundingModeAttr | RoundingMode | int | str, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
