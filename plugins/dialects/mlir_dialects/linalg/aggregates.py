"""Ops that stand for several structured ops: `softmax`, and the steps of a Winograd convolution."""

from collections.abc import Iterator, Sequence
from typing import Any

from mlir_builtin import (
    DYNAMIC,
    AllElementTypesMatch,
    BaseMemRefType,
    I64Attr,
    IntegerEnumAttr,
    RankedTensorOf,
    RankedTensorType,
    ShapedType,
    TensorType,
    i32,
)
from mlir_builtin.shapes import sizes_agree
from mlir_core import (
    Effect,
    EffectKind,
    HasEffects,
    KeywordEnum,
    Operand,
    Operation,
    Property,
    Result,
    Value,
    VariadicResult,
)
from mlir_dialects.common.interfaces import DestinationStyleLike
from mlir_dialects.linalg.dialect import linalg
from mlir_dialects.linalg.structured import check_destinations, tensor_types


@linalg.op("softmax")
class SoftmaxOp(Operation, DestinationStyleLike, HasEffects):
    """`exp(x)`, divided by its sum along one dimension."""

    input = Operand(ShapedType)
    output = Operand(ShapedType)
    dimension = Property(I64Attr)
    result_tensors = VariadicResult(RankedTensorType)
    traits = (AllElementTypesMatch("input", "output"),)
    syntax = """
        attr-dict `dimension` `(` $dimension `)` `ins` `(` $input `:` type($input) `)`
        `outs` `(` $output `:` type($output) `)` (`->` type($result_tensors)^)?
    """

    def __init__(self, input: Value, output: Value, dimension: int, **options: Any) -> None:
        super().__init__(input, output, dimension, **{"result_tensors": tensor_types([output])} | options)

    @property
    def destinations(self) -> Sequence[Value]:
        return [self.output] if isinstance(self.output.type, TensorType) else []

    def effects(self) -> Iterator[Effect]:
        yield from (Effect(EffectKind.READ, x) for x in self.operands if isinstance(x.type, BaseMemRefType))
        if isinstance(self.output.type, BaseMemRefType):
            yield Effect(EffectKind.WRITE, self.output)

    def check(self) -> None:
        input, output = self.input.type, self.output.type
        if not (input.has_rank and output.has_rank and sizes_agree(input.shape, output.shape)):
            raise self.error(f"needs an input and an output of one shape, but has {input} and {output}")
        if not 0 <= self.dimension.value < input.rank:
            raise self.error(f"has no dimension {self.dimension.value} in {input}")
        check_destinations(self, [self.output])


class WinogradConv2DFmr(KeywordEnum):
    """`F_m_r` computes `m` outputs at a time, for a filter of size `r`."""

    F_2_3 = 0
    F_4_3 = 1
    F_2_5 = 2


class _WinogradOp(Operation, DestinationStyleLike):
    """One of the three transforms. A spatial dimension of size 1 in the transformed tensor is left as it is."""

    input = Operand()
    output = Operand()
    fmr = Property(IntegerEnumAttr(WinogradConv2DFmr, i32))
    traits = (AllElementTypesMatch("input", "output"),)
    syntax = """
        attr-dict `fmr` `(` $fmr `)` `ins` `(` $input `:` type($input) `)`
        `outs` `(` $output `:` type($output) `)` `->` type($result)
    """

    @property
    def destinations(self) -> Sequence[Value]:
        return (self.output,)

    def output_shape(self, m: int, r: int, shape: Sequence[int]) -> list[int]:
        """Hook: the shape of the output, for an input of this shape."""
        raise NotImplementedError

    def check(self) -> None:
        input, output = self.input, self.output
        m, r = map(int, WinogradConv2DFmr(self.fmr.value).name.split("_")[1:])
        if not sizes_agree(self.output_shape(m, r, input.type.shape), output.type.shape):
            raise self.error(f"cannot transform {input.type} into {output.type}")


@linalg.op("winograd_filter_transform")
class WinogradFilterTransformOp(_WinogradOp):
    """Transform a filter of the layout FHWC into one of the layout HWCF."""

    input = Operand(RankedTensorOf(rank=4))
    output = Operand(RankedTensorOf(rank=4))
    result = Result(RankedTensorOf(rank=4), same_as=output)

    def output_shape(self, m: int, r: int, shape: Sequence[int]) -> list[int]:
        filters, *window, channels = shape
        if r not in window or not set(window) <= {1, r}:
            raise self.error(f"needs a filter of {r}x{r}, {r}x1 or 1x{r}, but has {self.input.type}")
        return [*(m + r - 1 if size == r else 1 for size in window), channels, filters]


@linalg.op("winograd_input_transform")
class WinogradInputTransformOp(_WinogradOp):
    """Cut an image of the layout NHWC into tiles, and transform each."""

    input = Operand(RankedTensorOf(rank=4))
    output = Operand(RankedTensorOf(rank=6))
    result = Result(RankedTensorOf(rank=6), same_as=output)

    def output_shape(self, m: int, r: int, shape: Sequence[int]) -> list[int]:
        images, *plane, channels = shape
        tile, counts = [], []
        for size, transformed in zip(plane, self.output.type.shape, strict=False):
            is_kept = transformed == 1 and size != DYNAMIC
            tile.append(1 if is_kept else m + r - 1)
            counts.append(size if is_kept or size == DYNAMIC else int((size - r + 1) / m))
        return [*tile, *counts, images, channels]


@linalg.op("winograd_output_transform")
class WinogradOutputTransformOp(_WinogradOp):
    """Transform tiles back, and join them into an image of the layout NHWF."""

    input = Operand(RankedTensorOf(rank=6))
    output = Operand(RankedTensorOf(rank=4))
    result = Result(RankedTensorOf(rank=4), same_as=output)

    def output_shape(self, m: int, r: int, shape: Sequence[int]) -> list[int]:
        plane = []
        for tile, count in zip(shape[:2], shape[2:4], strict=True):
            if DYNAMIC in (tile, count):
                plane.append(DYNAMIC)
            elif tile in (1, m + r - 1):
                plane.append(count if tile == 1 else m * count)
            else:
                raise self.error(f"needs tiles of size {m + r - 1} or 1, but has {self.input.type}")
        return [shape[4], *plane, shape[5]]
