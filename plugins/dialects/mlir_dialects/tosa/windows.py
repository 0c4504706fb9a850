"""Convolutions and pooling, which slide a window over an image whose channels come last."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mlir_builtin import DYNAMIC, BoolAttr, DenseArrayAttr, FloatType, IntegerType, TypeAttr, bf16, f16, f32, i32
from mlir_builtin.shapes import sizes_agree
from mlir_core import Operand, OptionalProperty, Property, Result, Type
from mlir_dialects.tosa.attributes import NanModeAttr, ResizeModeAttr
from mlir_dialects.tosa.base import (
    PROPAGATE,
    HasModes,
    Shape,
    TensorOp,
    element_of,
    known_integers,
    shape_of,
    sizes_of,
    spell_shape,
    stored_element_of,
    when_static,
)
from mlir_dialects.tosa.constraints import (
    FLOAT8_TYPES,
    Accumulator,
    Tensor1D,
    Tensor4D,
    Tensor5D,
    ZeroPoint,
    i48,
    integers,
    shape_of_rank,
)
from mlir_dialects.tosa.dialect import tosa

_FLOATS_SUMMED_IN_F16 = (FloatType("f8E5M2"), FloatType("f8E4M3"))
_FLOAT_ACCUMULATORS: dict[Type, tuple[Type, ...]] = {f16: (f16, f32), bf16: (f32,), f32: (f32,)}


class _ImageOp(TensorOp):
    input = Operand(Tensor4D)
    output = Result(Tensor4D)

    def _at_least(self, least: int, name: str, array: DenseArrayAttr) -> tuple[int, ...]:
        if min(array.elements) < least:
            raise self.error(f"needs entries of at least {least} in '{name}', but has {list(array.elements)}")
        return array.elements

    def _positions(self, room: int, stride: int) -> int:
        """How many places a window has, if it can move by `room` in steps of `stride`."""
        if room % stride:
            raise self.error(f"has a window that can move by {room}, which the stride {stride} does not divide")
        return room // stride + 1

    def _check_image_size(self) -> None:
        """Check the result's sizes between the batch and the channels."""
        implied, shape = self.result_shape(), shape_of(self.output)
        if implied and shape and not sizes_agree(implied[1:-1], shape[1:-1]):
            raise self.error(f"must give an image of the size {spell_shape(implied[1:-1])}, but has {self.output.type}")

    def _check_accumulator(self, given: Type, allowed: Sequence[Type]) -> None:
        if allowed and given not in allowed:
            raise self.error(f"sums {element_of(self.input)} in {' or '.join(map(str, allowed))}, not in {given}")


class PoolOp(_ImageOp):
    """An op that combines the elements under a window of the size `kernel`, for each channel."""

    kernel = Property(integers(2))
    stride = Property(integers(2))
    pad = Property(integers(4))

    def result_shape(self) -> Shape:
        kernel, stride = self._at_least(1, "kernel", self.kernel), self._at_least(1, "stride", self.stride)
        pad = self._at_least(0, "pad", self.pad)
        batch, *image, channels = sizes_of(self.input, 4)
        for axis, size in enumerate(image):
            edges = pad[2 * axis : 2 * axis + 2]
            if max(edges) >= kernel[axis]:
                raise self.error(f"needs padding below the size of its kernel, {kernel[axis]}, but has {max(edges)}")
            if size != DYNAMIC:
                image[axis] = self._positions(size + sum(edges) - kernel[axis], stride[axis])
        return batch, *image, channels


@tosa.op("avg_pool2d")
class AvgPool2dOp(PoolOp):
    """Give the mean under each window."""

    input_zp = Operand(ZeroPoint)
    output_zp = Operand(ZeroPoint)
    acc_type = Property(Accumulator)

    def check(self) -> None:
        self._check_image_size()
        element = stored_element_of(self.input)
        allowed = (i32,) if isinstance(element, IntegerType) else _FLOAT_ACCUMULATORS.get(element, ())
        self._check_accumulator(self.acc_type.value, allowed)
        self.check_zero_point("input", self.input, self.input_zp)
        self.check_zero_point("output", self.output, self.output_zp)


@tosa.op("max_pool2d")
class MaxPool2dOp(HasModes, PoolOp):
    """Give the greatest element under each window."""

    nan_mode = Property(NanModeAttr, default=PROPAGATE)

    def check_signature(self) -> None:
        self.check_same_elements(self.input, self.output)
        self._check_image_size()


class ConvOp(_ImageOp):
    """A convolution. It subtracts the zero points, sums products in `acc_type`, and adds `bias`."""

    weight = Operand(Tensor4D)
    bias = Operand(Tensor1D)
    input_zp = Operand(ZeroPoint)
    weight_zp = Operand(ZeroPoint)

    if TYPE_CHECKING:  # Each op declares it, behind its other properties.
        acc_type: TypeAttr

    def result_element(self) -> Type:
        return element_of(self.bias)

    def check(self) -> None:
        input, weight, bias, output = map(stored_element_of, (self.input, self.weight, self.bias, self.output))
        if isinstance(bias, FloatType) and isinstance(output, FloatType) and bias is not output:
            raise self.error(f"needs a bias of the result's element type, {output}, but has {bias}")
        needs_same = input in FLOAT8_TYPES or weight in FLOAT8_TYPES
        if isinstance(input, FloatType) != isinstance(weight, FloatType) or (needs_same and input is not weight):
            raise self.error(f"cannot multiply an input of {input} by weights of {weight}")
        self.check_zero_point("input", self.input, self.input_zp)
        self.check_zero_point("weight", self.weight, self.weight_zp)
        self._check_accumulator(self.acc_type.value, _product_accumulators(input))
        self._check_image_size()
        [biases], channels = sizes_of(self.bias, 1), sizes_of(self.output, 1)[-1]
        if biases != 1:
            self.common_size("number of channels for its bias and its result", biases, channels)


def _product_accumulators(element: Type) -> tuple[Type, ...]:
    if isinstance(element, IntegerType):
        return {8: (i32,), 16: (i48,)}.get(element.width, ())
    return (f16,) if element in _FLOATS_SUMMED_IN_F16 else _FLOAT_ACCUMULATORS.get(element, ())


class _ForwardConvOp(ConvOp):
    pad = Property(integers(4))
    stride = Property(integers(2))
    dilation = Property(integers(2))
    acc_type = Property(Accumulator)
    local_bound = OptionalProperty(BoolAttr, default=False)

    def _kernel_and_channels(self, weight: Sequence[int]) -> tuple[Sequence[int], int]:
        """Hook: the size of the kernel and the number of result channels, from the shape of the weights."""
        return weight[1:-1], weight[0]

    def result_shape(self) -> Shape:
        pad, stride = self._at_least(0, "pad", self.pad), self._at_least(1, "stride", self.stride)
        dilation = self._at_least(1, "dilation", self.dilation)
        batch, *image, _ = sizes_of(self.input, len(stride) + 2)
        kernel, channels = self._kernel_and_channels(sizes_of(self.weight, len(stride) + 2))
        for axis, size in enumerate(image):
            room = size - 1 + pad[2 * axis] + pad[2 * axis + 1] - (kernel[axis] - 1) * dilation[axis]
            image[axis] = DYNAMIC if DYNAMIC in (size, kernel[axis]) else self._positions(room, stride[axis])
        return batch, *image, channels


@tosa.op("conv2d")
class Conv2DOp(_ForwardConvOp):
    """Convolve an NHWC image with OHWI weights."""


@tosa.op("conv3d")
class Conv3DOp(_ForwardConvOp):
    """Convolve an NDHWC volume with ODHWI weights."""

    input = Operand(Tensor5D)
    weight = Operand(Tensor5D)
    pad = Property(integers(6))
    stride = Property(integers(3))
    dilation = Property(integers(3))
    output = Result(Tensor5D)


@tosa.op("depthwise_conv2d")
class DepthwiseConv2DOp(_ForwardConvOp):
    """Convolve each channel of an NHWC image on its own, with the M kernels that HWCM weights have for it."""

    def _kernel_and_channels(self, weight: Sequence[int]) -> tuple[Sequence[int], int]:
        return weight[:2], when_static(weight[2] * weight[3], *weight[2:])


@tosa.op("transpose_conv2d")
class TransposeConv2DOp(ConvOp):
    """Spread each pixel of an NHWC image over a larger one, by OHWI weights."""

    out_pad = Property(integers(4))
    stride = Property(integers(2))
    acc_type = Property(Accumulator)
    local_bound = OptionalProperty(BoolAttr, default=False)

    def result_shape(self) -> Shape:
        stride = self._at_least(1, "stride", self.stride)
        batch, *image, _ = sizes_of(self.input, 4)
        channels, *kernel, _ = sizes_of(self.weight, 4)
        for axis, size in enumerate(image):
            edges = self.out_pad.elements[2 * axis : 2 * axis + 2]
            if kernel[axis] != DYNAMIC and min(edges) <= -kernel[axis]:
                raise self.error(f"needs 'out_pad' above {-kernel[axis]} for its kernel, but has {min(edges)}")
            image[axis] = when_static((size - 1) * stride[axis] + sum(edges) + kernel[axis], size, kernel[axis])
        return batch, *image, channels


@tosa.op("resize")
class ResizeOp(HasModes, _ImageOp):
    """Sample an NHWC image anew. `scale` is a numerator and a denominator for the height, then for the width."""

    scale = Operand(shape_of_rank(4))
    offset = Operand(shape_of_rank(2))
    border = Operand(shape_of_rank(2))
    mode = Property(ResizeModeAttr)

    def result_shape(self) -> Shape:
        scale, offset, border = map(known_integers, (self.scale, self.offset, self.border))
        batch, *image, channels = sizes_of(self.input, 4)
        if scale and min(scale) <= 0:
            raise self.error(f"needs a positive scale, but has {list(scale)}")
        if not (scale and offset and border):
            return batch, DYNAMIC, DYNAMIC, channels
        for axis, size in enumerate(image):
            room, step = (size - 1) * scale[2 * axis] - offset[axis] + border[axis], scale[2 * axis + 1]
            if size == 1 and self.results:  # One pixel may be repeated to any size.
                image[axis] = DYNAMIC
            elif size != DYNAMIC:
                image[axis] = self._positions(room, step)
        return batch, *image, channels

    def check(self) -> None:
        self.check_shape_operands()
        self._check_image_size()
