"""Matrix products and Fourier transforms, each over a batch."""

from collections.abc import Mapping
from typing import ClassVar

from mlir_builtin import (
    DYNAMIC,
    AnyFloat,
    BoolAttr,
    SameOperandsAndResultElementType,
    SameOperandsAndResultShape,
    bf16,
    f16,
    f32,
    i32,
)
from mlir_builtin.shapes import sizes_agree
from mlir_core import Operand, OptionalProperty, Property, Result, Traits, Type, Value
from mlir_dialects.common.accesses import is_power_of_two
from mlir_dialects.common.quantization import UniformQuantizedLike
from mlir_dialects.tosa.attributes import BlockSizeAttr
from mlir_dialects.tosa.base import (
    HasModes,
    Shape,
    TensorOp,
    element_of,
    is_integer,
    shape_of,
    sizes_of,
    stored_element_of,
    when_static,
)
from mlir_dialects.tosa.constraints import (
    BLOCK_SCALE_TYPE,
    FLOAT8_TYPES,
    BlockScaled,
    Tensor3D,
    ZeroPoint,
    i48,
    tensor_of,
)
from mlir_dialects.tosa.dialect import tosa


@tosa.op("matmul")
class MatMulOp(TensorOp):
    """Multiply each matrix of `a` by that of `b`, once their zero points are subtracted."""

    a = Operand(Tensor3D)
    b = Operand(Tensor3D)
    a_zp = Operand(ZeroPoint)
    b_zp = Operand(ZeroPoint)
    output = Result(Tensor3D)

    def result_shape(self) -> Shape:
        (batch, rows, _), (other_batch, _, columns) = sizes_of(self.a, 3), sizes_of(self.b, 3)
        return self.common_size("batch size", batch, other_batch), rows, columns

    def result_element(self) -> Type:
        element = stored_element_of(self.a)
        if is_integer(element, 8) or is_integer(element, 16):
            return i32 if is_integer(element, 8) else i48
        return f16 if element in FLOAT8_TYPES else f32 if element is bf16 else element

    def check(self) -> None:
        if _quantized_width(self.a) != _quantized_width(self.b):
            raise self.error(f"cannot multiply {element_of(self.a)} by {element_of(self.b)}")
        self.check_zero_point("first operand", self.a, self.a_zp)
        self.check_zero_point("second operand", self.b, self.b_zp)


def _quantized_width(value: Value) -> int | None:
    quantized = UniformQuantizedLike.of(element_of(value))
    return quantized.storage_type.width if quantized is not None and quantized.is_per_tensor else None


@tosa.op("matmul_t_block_scaled")
class MatmulTBlockScaledOp(HasModes, TensorOp):
    """Multiply each matrix of `a` by the transpose of that of `b`, whose batch may be 1. Rows are scaled in blocks."""

    a_data = Operand(tensor_of(BlockScaled, rank=3))
    a_scale = Operand(tensor_of(BLOCK_SCALE_TYPE, rank=3))
    b_data = Operand(tensor_of(BlockScaled, rank=3))
    b_scale = Operand(tensor_of(BLOCK_SCALE_TYPE, rank=3))
    block_size = Property(BlockSizeAttr)
    output_data = Result(Tensor3D)

    def result_shape(self) -> Shape:
        a, a_scale, b, b_scale = (sizes_of(value, 3) for value in self.operands)
        batch = self.common_size("batch size for 'a'", a[0], a_scale[0])
        other_batch = self.common_size("batch size for 'b'", b[0], b_scale[0])
        if other_batch != 1:
            batch = self.common_size("batch size", batch, other_batch)
        blocks = self.common_size("number of blocks", a_scale[2], b_scale[2])
        length, block = self.common_size("length of the rows", a[2], b[2]), self.block_size.value.value
        if length != DYNAMIC and (length % block or blocks not in (DYNAMIC, length // block)):
            raise self.error(f"needs a scale for each whole block of {block} in its rows of {length}")
        rows = self.common_size("number of rows for 'a'", a[1], a_scale[1])
        return batch, rows, self.common_size("number of rows for 'b'", b[1], b_scale[1])

    def result_element(self) -> Type:
        return f32

    def check_signature(self) -> None:
        self.check_same_elements(self.a_data, self.b_data)
        self.check_result_shape()


class _FourierOp(TensorOp):
    input_real = Operand(Tensor3D)
    output_real = Result(tensor_of(AnyFloat, rank=3))
    output_imag = Result(tensor_of(AnyFloat, rank=3))
    traits: ClassVar[Traits] = (SameOperandsAndResultElementType,)

    def result_names(self) -> Mapping[Value, str]:
        return {self.output_real: "output_real", self.output_imag: "output_imag"}

    def check_signature(self) -> None:
        for value in self.operands:
            if any(size != DYNAMIC and not is_power_of_two(size) for size in sizes_of(value, 3)[1:]):
                raise self.error(f"needs a height and a width that are powers of two, but has {value.type}")
        if not sizes_agree(shape_of(self.output_real), shape_of(self.output_imag)):
            raise self.error(f"needs results of one shape, but has {self.output_real.type} and {self.output_imag.type}")
        self.check_result_shape()


@tosa.op("fft2d")
class FFT2dOp(_FourierOp):
    """Give the Fourier transform of each complex matrix, or its `inverse`."""

    input_imag = Operand(Tensor3D)
    inverse = Property(BoolAttr)
    local_bound = OptionalProperty(BoolAttr, default=False)
    traits = (SameOperandsAndResultShape,)


@tosa.op("rfft2d")
class RFFT2dOp(_FourierOp):
    """Give the Fourier transform of each real matrix, without the columns that mirror others."""

    local_bound = OptionalProperty(BoolAttr, default=False)

    def result_shape(self) -> Shape:
        batch, height, width = sizes_of(self.input_real, 3)
        return batch, height, when_static(width // 2 + 1, width)
