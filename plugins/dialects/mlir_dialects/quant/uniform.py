"""`!quant.uniform`: a scale and a zero point for a whole tensor, for each slice of it, or for each block."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import prod
from operator import index
from typing import Any, Self

from mlir_builtin import DYNAMIC, DenseElementsAttr, FloatType, IntegerType, RankedTensorType, TensorType, f64
from mlir_core import AttributeParser, AttributePrinter, Parameter, TupleOf, Type
from mlir_core.support import counted
from mlir_dialects.common.quantization import UniformQuantizedLike
from mlir_dialects.quant.dialect import quant
from mlir_dialects.quant.types import StoredQuantizedType, parse_storage

_Pair = tuple[float, int]
"""A scale and its zero point."""
_DIMENSIONS, _I64 = range(1 << 31), range(-(1 << 63), 1 << 63)


@quant.type("uniform")
class BaseUniformQuantizedType(StoredQuantizedType, UniformQuantizedLike):
    """The base of the three types that are spelled `!quant.uniform`.

    Their constructors also take `is_signed`, `storage_min` and `storage_max`, by name.
    """

    expressed_type = Parameter(FloatType)
    scales = Parameter(TupleOf(float))
    zero_points = Parameter(TupleOf(int))

    def verify(self) -> None:
        super().verify()
        if not self.scales or len(self.scales) != len(self.zero_points):
            raise ValueError("a uniform type needs at least one scale, and a zero point for each")
        format = self.expressed_type.format
        least, greatest = format.to_float(int(format.is_zero(0))), format.to_float(format.largest)
        for scale in self.scales:
            if scale < least or scale > greatest or scale <= 0:
                raise ValueError(f"a scale must be a positive number that {self.expressed_type} holds, not {scale}")
        if not all(zero_point in _I64 for zero_point in self.zero_points):
            raise ValueError("a zero point must fit in 64 bits")
        for dimension in self.quantized_dimensions:
            if dimension not in _DIMENSIONS:
                raise ValueError(f"{dimension} cannot be a quantized dimension")

    @classmethod
    def parse(cls, parser: AttributeParser) -> BaseUniformQuantizedType:
        parser.expect("<")
        fields = parse_storage(parser)
        parser.expect(":")
        fields["expressed_type"] = parser.parse_type_of(FloatType)
        kind: type[BaseUniformQuantizedType]
        if not parser.accept(":"):
            parser.expect(",")
            kind = UniformQuantizedType
            fields["scale"], fields["zero_point"] = _parse_pair(parser)
        else:
            blocks = parser.parse_optional_list(lambda: _parse_block_size(parser), "{")
            dimension = parser.parse_integer() if blocks is None else None
            parser.expect(",")
            pairs: list[_Pair] = []
            shape = _parse_nest(parser, pairs)
            fields["scales"], fields["zero_points"] = zip(*pairs, strict=True)
            if blocks is None:
                kind, fields["quantized_dimension"] = UniformQuantizedPerAxisType, dimension
            else:
                kind, fields["blocks"], fields["shape"] = UniformQuantizedSubChannelType, blocks, shape
        parser.expect(">")
        return kind(**fields)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<")
        self._print_storage(printer)
        printer.write(":", self.expressed_type)
        self._print_scales(printer)
        printer.write(">")

    def _print_scales(self, printer: AttributePrinter) -> None:
        raise NotImplementedError


def _parse_pair(parser: AttributeParser) -> _Pair:
    return parser.parse_float(), parser.parse_integer() if parser.accept(":") else 0


def _print_pair(printer: AttributePrinter, scale: float, zero_point: int, type: FloatType = f64) -> None:
    printer.write(type.format.spell(type.format.from_float(scale)), f":{zero_point}" if zero_point else "")


def _parse_block_size(parser: AttributeParser) -> tuple[int, int]:
    dimension = parser.parse_integer()
    parser.expect(":")
    return dimension, parser.parse_integer()


def _parse_nest(parser: AttributeParser, pairs: list[_Pair]) -> tuple[int, ...]:
    """Add the pairs of `{{1.0:2, 3.0}, ...}` to `pairs`, and give the shape of the nest."""

    def parse_part() -> tuple[int, ...]:
        if parser.peek("{"):
            return parser.nested(_parse_nest, parser, pairs)
        pairs.append(_parse_pair(parser))
        return ()

    parser.expect("{")
    shapes = parser.parse_list(parse_part)
    if len(set(shapes)) > 1:
        raise parser.error("the lists of scales differ in length or depth")
    parser.expect("}")
    return len(shapes), *shapes[0]


class UniformQuantizedType(BaseUniformQuantizedType):
    """`!quant.uniform<i8:f32, 0.5:-3>`: one `scale` and one `zero_point`."""

    quantized_dimensions = ()
    is_per_tensor = True

    def __new__(
        cls, storage_type: IntegerType, expressed_type: FloatType, scale: float, zero_point: int = 0, **storage: Any
    ) -> Self:
        return cls._intern_with_storage(storage_type, expressed_type, (float(scale),), (index(zero_point),), **storage)

    @property
    def scale(self) -> float:
        return self.scales[0]

    @property
    def zero_point(self) -> int:
        return self.zero_points[0]

    def _print_scales(self, printer: AttributePrinter) -> None:
        printer.write(", ")
        _print_pair(printer, self.scale, self.zero_point)


class UniformQuantizedPerAxisType(BaseUniformQuantizedType):
    """`!quant.uniform<i8:f32:1, {0.5:-3,0.25}>`: a scale and a zero point for each slice along one dimension."""

    quantized_dimensions = Parameter(TupleOf(int))
    is_per_axis = True

    def __new__(
        cls,
        storage_type: IntegerType,
        expressed_type: FloatType,
        scales: Iterable[float],
        zero_points: Iterable[int],
        quantized_dimension: int,
        **storage: Any,
    ) -> Self:
        lists = tuple(map(float, scales)), tuple(map(index, zero_points)), (index(quantized_dimension),)
        return cls._intern_with_storage(storage_type, expressed_type, *lists, **storage)

    @property
    def quantized_dimension(self) -> int:
        return self.quantized_dimensions[0]

    def along(self, dimension: int) -> Self:
        return self.intern(*self.parameters[:-1], (dimension,))

    def check_container(self, container: Type) -> None:
        if not isinstance(container, TensorType):
            raise ValueError("a scalar cannot be quantized per axis")
        if container.has_rank:
            size = _size_along(container, self.quantized_dimension)
            if size not in (DYNAMIC, len(self.scales)):
                raise ValueError(f"it has {counted(len(self.scales), 'scale')} for a dimension of size {size}")

    def _print_scales(self, printer: AttributePrinter) -> None:
        printer.write(":", self.quantized_dimension, ", {")
        pairs = zip(self.scales, self.zero_points, strict=True)
        printer.print_list(pairs, lambda pair: _print_pair(printer, *pair), ",")
        printer.write("}")


class UniformQuantizedSubChannelType(BaseUniformQuantizedType):
    """`!quant.uniform<i8:f32:{1:2}, {{0.5:-3, 0.25}}>`: a scale and a zero point for each block.

    `blocks` pairs each quantized dimension with its block size. `shape` counts the blocks along every dimension.
    The scales are rounded to the expressed type, and the zero points must fit in the storage type.
    """

    quantized_dimensions = Parameter(TupleOf(int))
    block_sizes = Parameter(TupleOf(int))
    shape = Parameter(TupleOf(int))

    def __new__(
        cls,
        storage_type: IntegerType,
        expressed_type: FloatType,
        scales: Iterable[float],
        zero_points: Iterable[int],
        blocks: Sequence[tuple[int, int]],
        shape: Iterable[int],
        **storage: Any,
    ) -> Self:
        format, is_signed = expressed_type.format, storage.get("is_signed", not storage_type.is_unsigned)
        lists = (
            tuple(format.to_float(format.from_number(scale)) for scale in scales),
            tuple(_reinterpret(index(point), storage_type.width, is_signed) for point in zero_points),
            tuple(dimension for dimension, _ in blocks),
            tuple(size for _, size in blocks),
            tuple(shape),
        )
        return cls._intern_with_storage(storage_type, expressed_type, *lists, **storage)

    def verify(self) -> None:
        super().verify()
        if min(self.shape, default=0) < 1 or prod(self.shape) != len(self.scales):
            raise ValueError(f"{counted(len(self.scales), 'scale')} cannot have the shape {list(self.shape)}")
        for size in self.block_sizes:
            if size <= 0 or size not in _I64:
                raise ValueError(f"{size} cannot be a block size")

    @property
    def scale_elements(self) -> DenseElementsAttr:
        """The scales, as a tensor of `shape`."""
        return DenseElementsAttr(self.scales, RankedTensorType(self.shape, self.expressed_type))

    @property
    def zero_point_elements(self) -> DenseElementsAttr:
        """The zero points, as a tensor of `shape` and the signless storage type."""
        return DenseElementsAttr(self.zero_points, RankedTensorType(self.shape, self.storage_type))

    def check_container(self, container: Type) -> None:
        if not isinstance(container, RankedTensorType):
            raise ValueError("only a ranked tensor can be quantized in blocks")
        counts = [1] * container.rank
        for dimension, block in zip(self.quantized_dimensions, self.block_sizes, strict=True):
            size = _size_along(container, dimension)
            if size != DYNAMIC and size % block:
                raise ValueError(f"blocks of {block} do not divide dimension {dimension}, of size {size}")
            counts[dimension] = DYNAMIC if size == DYNAMIC else size // block
        if 0 in container.shape:
            raise ValueError("an empty tensor has no blocks")
        if not RankedTensorType(counts, self).is_compatible_with(RankedTensorType(self.shape, self)):
            raise ValueError(f"its scales have the shape {list(self.shape)}, which is not one for each block")

    def _print_scales(self, printer: AttributePrinter) -> None:
        blocks = ", ".join(map("{}:{}".format, self.quantized_dimensions, self.block_sizes))
        printer.write(":{", blocks, "}, ")
        spans = [prod(self.shape[axis:]) for axis in range(len(self.shape))]
        for at, (scale, zero_point) in enumerate(zip(self.scales, self.zero_points, strict=True)):
            printer.write(", " if at else "", "{" * sum(at % span == 0 for span in spans))
            signed = _reinterpret(zero_point, self.storage_type.width, True)
            _print_pair(printer, scale, signed, self.expressed_type)
            printer.write("}" * sum((at + 1) % span == 0 for span in spans))


def _reinterpret(number: int, width: int, is_signed: bool) -> int:
    """The integer with the same `width` bits as `number`, which may itself be signed or unsigned."""
    count = 1 << width
    if not -(count // 2) <= number < count:
        raise ValueError(f"the zero point {number} does not fit in {width} bits")
    return (number + count // 2) % count - count // 2 if is_signed else number % count


def _size_along(container: TensorType, dimension: int) -> int:
    if dimension >= container.rank:
        raise ValueError(f"the quantized dimension {dimension} is not below the rank, {container.rank}")
    return container.shape[dimension]
