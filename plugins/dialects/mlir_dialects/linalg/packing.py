"""Cutting a tensor into tiles, and joining them again."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from mlir_builtin import DYNAMIC, DenseI64Array, RankedTensorType, index
from mlir_builtin.mixed_indices import check_mixed_indices, constant_integer, join_mixed_indices, split_mixed_indices
from mlir_builtin.shapes import sizes_agree
from mlir_core import (
    ConditionallySpeculatable,
    Folded,
    NoMemoryEffect,
    Operand,
    OptionalOperand,
    OptionalProperty,
    Property,
    Result,
    Value,
    VariadicOperand,
    constant_of,
)
from mlir_dialects.common.interfaces import DestinationStyleLike
from mlir_dialects.common.mixed_sizes import Mixed
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.linalg.dialect import linalg
from mlir_dialects.linalg.structured import moved_splat

_TILING = """
    (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos
    `inner_tiles` `=` custom<Mixed>($inner_tiles, $static_inner_tiles)
    `into` $dest attr-dict `:` type($source) `->` type($dest)
"""


class RelayoutOp(NamedResultOp, DestinationStyleLike, ConditionallySpeculatable):
    """The packed tensor has the plain one's dimensions, which count tiles, and then the dimensions of a tile."""

    source = Operand(RankedTensorType)
    dest = Operand(RankedTensorType)
    outer_dims_perm = OptionalProperty(DenseI64Array, default=DenseI64Array.convert([]))
    inner_dims_pos = Property(DenseI64Array)
    static_inner_tiles = Property(DenseI64Array)
    result = Result(RankedTensorType, same_as=dest)
    traits = (NoMemoryEffect,)

    if TYPE_CHECKING:
        inner_tiles = VariadicOperand(index)  # Each op declares it, as its last operand.

    def __init__(
        self, source: Value, dest: Value, inner_dims_pos: Iterable[int], tiles: Sequence[Value | int], **options: Any
    ) -> None:
        options["inner_tiles"], options["static_inner_tiles"] = split_mixed_indices(tiles)
        super().__init__(source, dest, inner_dims_pos=inner_dims_pos, **options)

    @property
    def plain_and_packed(self) -> tuple[RankedTensorType, RankedTensorType]:
        """Hook: the types of both sides."""
        raise NotImplementedError

    @property
    def tiles(self) -> list[Mixed]:
        """The size of a tile along each of `inner_dims_pos`."""
        return join_mixed_indices(self.inner_tiles, self.static_inner_tiles)

    @property
    def outer_order(self) -> list[int]:
        """For each dimension that counts tiles, the one of the plain tensor that it stands for."""
        given = () if self.outer_dims_perm is None else self.outer_dims_perm.elements
        return list(given or range(self.plain_and_packed[0].rank))

    @property
    def destinations(self) -> Sequence[Value]:
        return (self.dest,)

    @property
    def has_whole_tiles(self) -> bool:
        """Whether static sizes prove that no tile reaches beyond the plain tensor."""
        shape = self.plain_and_packed[0].shape
        tiles = zip(self.inner_dims_pos.elements, map(constant_integer, self.tiles), strict=True)
        return all(tile and shape[axis] != DYNAMIC and shape[axis] % tile == 0 for axis, tile in tiles)

    def is_speculatable(self) -> bool:
        return all(type.has_static_shape for type in self.plain_and_packed)

    def fold(self) -> Folded:
        return moved_splat(self.source, self.result.type)

    def check(self) -> None:
        (plain, packed), axes = self.plain_and_packed, list(self.inner_dims_pos.elements)
        check_mixed_indices(self, "tile size", self.inner_tiles, self.static_inner_tiles, len(axes))
        if 0 in map(constant_integer, self.tiles):
            raise self.error("cannot have a tile of size 0")
        if len(set(axes) & set(range(plain.rank))) != len(axes):
            raise self.error(f"needs different dimensions of {plain} in 'inner_dims_pos', but has {axes}")
        if sorted(self.outer_order) != list(range(plain.rank)):
            raise self.error(f"needs a permutation of the dimensions of {plain} in 'outer_dims_perm', or nothing")
        tiles, counts = tuple(self.static_inner_tiles.elements), list(plain.shape)
        for axis, tile in zip(axes, tiles, strict=True):
            counts[axis] = DYNAMIC if DYNAMIC in (counts[axis], tile) else -(-counts[axis] // tile)
        outer = [counts[axis] for axis in self.outer_order]
        if packed.shape[plain.rank :] != tiles or not sizes_agree(packed.shape[: plain.rank], outer):
            shape = "x".join("?" if size == DYNAMIC else str(size) for size in (*outer, *tiles))
            raise self.error(f"needs the shape {shape} for the tiles of {plain}, but has {packed}")


@linalg.op("pack")
class PackOp(RelayoutOp):
    """Cut `source` into tiles. Where one reaches beyond the end, it is filled with `padding_value`."""

    padding_value = OptionalOperand()
    inner_tiles = VariadicOperand(index)
    syntax = "$source (`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)?" + _TILING

    @property
    def plain_and_packed(self) -> tuple[RankedTensorType, RankedTensorType]:
        return self.source.type, self.dest.type

    def fold(self) -> Folded:
        splat, padding = moved_splat(self.source, self.result.type), self.padding_value
        return (
            splat if splat is not None and (padding is None or constant_of(padding) is splat.splat_attribute) else None
        )

    def check(self) -> None:
        super().check()
        plain, packed = self.plain_and_packed
        if self.padding_value is not None:
            if self.padding_value.type is not plain.element_type:
                raise self.error(f"must pad with a {plain.element_type}, but has {self.padding_value.type}")
            return
        counts = dict(zip(self.outer_order, packed.shape, strict=False))
        for axis, tile in zip(self.inner_dims_pos.elements, self.tiles, strict=True):
            size, divisor = plain.shape[axis], constant_integer(tile) or counts[axis]
            if DYNAMIC not in (size, divisor) and (size % divisor if divisor else size):
                raise self.error(f"needs a 'padding_value', as whole tiles do not fill dimension {axis} of {plain}")


@linalg.op("unpack")
class UnPackOp(RelayoutOp):
    """Join the tiles of `source`, and leave out what lies beyond the end of `dest`."""

    inner_tiles = VariadicOperand(index)
    syntax = "$source" + _TILING

    @property
    def plain_and_packed(self) -> tuple[RankedTensorType, RankedTensorType]:
        return self.dest.type, self.source.type
