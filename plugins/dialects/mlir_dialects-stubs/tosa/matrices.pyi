# Written by `mlir-core stubs`. Do not edit.
from mlir_builtin import IntegerAttr
from mlir_core import Attribute, Location, ValueLike
from mlir_dialects.tosa.attributes import BlockSize
from collections.abc import Mapping
from mlir_builtin import AnyFloat, BoolAttr
from mlir_core import Operand, OptionalProperty, Property, Result, Type
from mlir_dialects.tosa.attributes import BlockSizeAttr
from mlir_dialects.tosa.base import HasModes, Shape, TensorOp
from mlir_dialects.tosa.constraints import BLOCK_SCALE_TYPE, BlockScaled, Tensor3D, ZeroPoint, tensor_of
class MatMulOp(TensorOp):
    a = Operand(Tensor3D)
    b = Operand(Tensor3D)
    a_zp = Operand(ZeroPoint)
    b_zp = Operand(ZeroPoint)
    output = Result(Tensor3D)
    def result_shape(self) -> Shape: ...
    def result_element(self) -> Type: ...
    __match_args__ = ('a', 'b', 'a_zp', 'b_zp')
    def __init__(self, a: ValueLike, b: ValueLike, a_zp: ValueLike, b_zp: ValueLike, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MatmulTBlockScaledOp(HasModes, TensorOp):
    a_data = Operand(tensor_of(BlockScaled, rank=3))
    a_scale = Operand(tensor_of(BLOCK_SCALE_TYPE, rank=3))
    b_data = Operand(tensor_of(BlockScaled, rank=3))
    b_scale = Operand(tensor_of(BLOCK_SCALE_TYPE, rank=3))
    block_size = Property(BlockSizeAttr)
    output_data = Result(Tensor3D)
    def result_shape(self) -> Shape: ...
    def result_element(self) -> Type: ...
    __match_args__ = ('a_data', 'a_scale', 'b_data', 'b_scale', 'block_size')
    def __init__(self, a_data: ValueLike, a_scale: ValueLike, b_data: ValueLike, b_scale: ValueLike, block_size: BlockSizeAttr | BlockSize | int | str, *, output_data: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _FourierOp(TensorOp):
    input_real = Operand(Tensor3D)
    output_real = Result(tensor_of(AnyFloat, rank=3))
    output_imag = Result(tensor_of(AnyFloat, rank=3))
class FFT2dOp(_FourierOp):
    input_imag = Operand(Tensor3D)
    inverse = Property(BoolAttr)
    local_bound = OptionalProperty(BoolAttr)
    __match_args__ = ('input_real', 'input_imag', 'inverse', 'local_bound')
    def __init__(self, input_real: ValueLike, input_imag: ValueLike, inverse: IntegerAttr | int, local_bound: IntegerAttr | int | None=..., *, output_real: Type=..., output_imag: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class RFFT2dOp(_FourierOp):
    local_bound = OptionalProperty(BoolAttr)
    def result_shape(self) -> Shape: ...
    __match_args__ = ('input_real', 'local_bound')
    def __init__(self, input_real: ValueLike, local_bound: IntegerAttr | int | None=..., *, output_real: Type=..., output_imag: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
