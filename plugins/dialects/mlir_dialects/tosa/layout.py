"""Ops that move elements without computing with them."""

from collections.abc import Sequence
from math import prod

from mlir_builtin import (
    DYNAMIC,
    AllElementTypesMatch,
    AnyFloat,
    DenseI32Array,
    I32Attr,
    RankedTensorOf,
    UnrankedTensorOf,
)
from mlir_core import AnyOf, Folded, Operand, Property, Result, Value, VariadicOperand, check_expansion
from mlir_dialects.tosa.base import (
    Shape,
    TensorOp,
    known_integers,
    shape_of,
    sizes_of,
    spell_shape,
    when_static,
)
from mlir_dialects.tosa.constraints import IndexMatrix, Integer, Number, Tensor, Tensor3D, TensorWithAxis
from mlir_dialects.tosa.dialect import ShapeType, tosa

UNKNOWN = -1
"""In a constant shape, an entry that is left open."""


def _sizes_in(shape: Value) -> Sequence[int]:
    """The entries of a `!tosa.shape`, with `DYNAMIC` for those that are not known."""
    assert isinstance(shape.type, ShapeType)
    check_expansion(8 * shape.type.rank, "the entries of a shape")
    entries = known_integers(shape)
    return (DYNAMIC,) * shape.type.rank if entries is None else [DYNAMIC if n == UNKNOWN else n for n in entries]


class _RearrangingOp(TensorOp):
    input1 = Operand(TensorWithAxis)
    output = Result(TensorWithAxis)

    def _check_entries(self, name: str, shape: Value, per_axis: int = 1) -> None:
        """Raise an error unless `shape` has so many entries for each axis of the input."""
        assert isinstance(shape.type, ShapeType)
        if (sizes := shape_of(self.input1)) and shape.type.rank != per_axis * len(sizes):
            raise self.error(f"needs {per_axis * len(sizes)} entries in '{name}', but has {shape.type.rank}")

    def _check_like_input(self) -> None:
        self.check_shape_operands()
        self.check_same_elements(self.input1, self.output)
        self.check_same_rank(self.input1, self.output)


@tosa.op("identity")
class IdentityOp(TensorOp):
    """Give the operand as it is."""

    input1 = Operand(Tensor)
    output = Result(Tensor)

    def fold(self) -> Folded:
        return self.unchanged(self.input1)


@tosa.op("concat")
class ConcatOp(TensorOp):
    """Join tensors along an axis."""

    input1 = VariadicOperand(TensorWithAxis)
    axis = Property(I32Attr)
    output = Result(TensorWithAxis)

    def result_shape(self) -> Shape:
        if not self.input1:
            raise self.error("needs at least one operand")
        self.check_same_rank(*self.input1)
        if (ranked := next((value for value in self.input1 if shape_of(value)), None)) is None:
            return None
        axis, rank = self.checked_axis(self.axis.value, ranked), len(sizes_of(ranked, 0))
        columns = zip(*(sizes_of(value, rank) for value in self.input1), strict=True)
        return [
            when_static(sum(sizes), *sizes) if at == axis else self.common_size(f"size along axis {at}", *sizes)
            for at, sizes in enumerate(columns)
        ]

    def check_signature(self) -> None:
        self.check_result_shape()
        self.check_same_elements(self.output, *self.input1)

    def fold(self) -> Folded:
        return self.unchanged(self.input1[0]) if len(self.input1) == 1 else None


@tosa.op("pad")
class PadOp(_RearrangingOp):
    """Surround a tensor with `pad_const`. For each axis, `padding` says how much goes before and how much after."""

    padding = Operand(ShapeType)
    pad_const = Operand(AnyOf(RankedTensorOf(Number, shape=[1]), UnrankedTensorOf(Integer, AnyFloat)))

    def result_shape(self) -> Shape:
        self._check_entries("padding", self.padding, 2)
        padding = _sizes_in(self.padding)
        if any(amount < 0 and amount != DYNAMIC for amount in padding):
            raise self.error(f"cannot pad by {spell_shape(padding)}")
        parts = zip(sizes_of(self.input1, len(padding) // 2), padding[::2], padding[1::2], strict=False)
        return [when_static(sum(part), *part) for part in parts]

    def check(self) -> None:
        self._check_like_input()
        self.check_same_elements(self.pad_const, self.output)
        if shape_of(self.input1):
            self.check_result_shape()

    def fold(self) -> Folded:
        return None if any(_sizes_in(self.padding)) else self.unchanged(self.input1)


@tosa.op("reshape")
class ReshapeOp(TensorOp):
    """Give the same elements, in row-major order, another shape. One of its entries may be -1, for what is left."""

    input1 = Operand(Tensor)
    shape = Operand(ShapeType)
    output = Result(Tensor)

    def result_shape(self) -> Shape:
        sizes, entries, source = _sizes_in(self.shape), known_integers(self.shape), shape_of(self.input1)
        if entries is None:
            return sizes
        if entries.count(UNKNOWN) > 1 or any(size < 0 and size != DYNAMIC for size in sizes):
            raise self.error(f"cannot reshape to {list(entries)}: sizes are positive, and at most one is -1")
        if source is None or DYNAMIC in source:
            return sizes
        count, placed = prod(source), prod(size for size in sizes if size != DYNAMIC)
        if not placed or (placed > count if DYNAMIC in sizes else placed != count):
            raise self.error(f"cannot reshape {count} elements to {list(entries)}")
        return [count // placed if size == DYNAMIC else size for size in sizes]

    def check(self) -> None:
        self.check_shape_operands()
        self.check_same_elements(self.input1, self.output)
        self.check_result_shape()
        if known_integers(self.shape) is not None:
            _check_same_count(self, self.input1, self.output)

    def fold(self) -> Folded:
        shape = shape_of(self.input1)
        # Two dynamic sizes may be traded for others with the same product.
        return self.unchanged(self.input1) if shape is not None and shape.count(DYNAMIC) <= 1 else None


def _check_same_count(op: TensorOp, *values: Value) -> None:
    shapes = [shape for shape in map(shape_of, values) if shape is not None]
    op.common_size("number of elements", *(when_static(prod(shape), *shape) for shape in shapes))


@tosa.op("reverse")
class ReverseOp(_RearrangingOp):
    """Reverse the order along an axis."""

    axis = Property(I32Attr)

    def check_signature(self) -> None:
        self.check_same_elements(self.input1, self.output)
        self.check_same_rank(self.input1, self.output)
        for value in self.input1, self.output:
            self.checked_axis(self.axis.value, value)

    def fold(self) -> Folded:
        shape = shape_of(self.input1)
        return self.unchanged(self.input1) if shape and shape[self.axis.value] == 1 else None


@tosa.op("slice")
class SliceOp(_RearrangingOp):
    """Give the box of `size` elements that begins at `start`."""

    start = Operand(ShapeType)
    size = Operand(ShapeType)
    may_trap = True

    def result_shape(self) -> Shape:
        return _sizes_in(self.size)

    def check(self) -> None:
        self._check_like_input()
        self._check_entries("start", self.start)
        self._check_entries("size", self.size)

    def fold(self) -> Folded:
        is_whole = known_integers(self.size) == shape_of(self.input1) and not any(_sizes_in(self.start))
        return self.unchanged(self.input1) if is_whole and shape_of(self.input1) else None


@tosa.op("tile")
class TileOp(_RearrangingOp):
    """Repeat a tensor so many times along each axis."""

    multiples = Operand(ShapeType)

    def result_shape(self) -> Shape:
        self._check_entries("multiples", self.multiples)
        multiples = _sizes_in(self.multiples)
        if any(count <= 0 and count != DYNAMIC for count in multiples):
            raise self.error(f"cannot repeat a tensor {spell_shape(multiples)} times")
        pairs = zip(sizes_of(self.input1, len(multiples)), multiples, strict=True)
        return [when_static(prod(pair), *pair) for pair in pairs]

    def check(self) -> None:
        self._check_like_input()
        rank = len(self.result_shape() or ())
        if len(sizes_of(self.output, rank)) != rank:
            raise self.error(f"must have a result of rank {rank}, but has {self.output.type}")

    def fold(self) -> Folded:
        return self.unchanged(self.input1) if set(_sizes_in(self.multiples)) == {1} else None


@tosa.op("transpose")
class TransposeOp(_RearrangingOp):
    """Reorder the axes: axis `i` of the result is axis `perms[i]` of the operand."""

    perms = Property(DenseI32Array)
    traits = (AllElementTypesMatch("input1", "output"),)

    def result_shape(self) -> Shape:
        perms = self.perms.elements
        shape = sizes_of(self.input1, len(perms))
        if sorted(perms) != list(range(len(shape))):
            raise self.error(f"needs a permutation of {len(shape)} axes, but has {list(perms)}")
        return [shape[axis] for axis in perms]

    def check_signature(self) -> None:
        self.check_result_shape()

    def fold(self) -> Folded:
        return self.unchanged(self.input1) if self.perms.elements == tuple(range(self.perms.size)) else None


@tosa.op("gather")
class GatherOp(TensorOp):
    """For each batch, give the rows of `values` that `indices` name."""

    values = Operand(Tensor3D)
    indices = Operand(IndexMatrix)
    output = Result(Tensor3D)
    may_trap = True

    def result_shape(self) -> Shape:
        (batch, _, channels), (other_batch, rows) = sizes_of(self.values, 3), sizes_of(self.indices, 2)
        return self.common_size("batch size", batch, other_batch), rows, channels

    def check_signature(self) -> None:
        self.check_same_elements(self.values, self.output)
        self.check_result_shape()


@tosa.op("scatter")
class ScatterOp(TensorOp):
    """For each batch, give `values_in` with the rows of `input` in the places that `indices` name."""

    values_in = Operand(Tensor3D)
    indices = Operand(IndexMatrix)
    input = Operand(Tensor3D)
    values_out = Result(Tensor3D)
    may_trap = True

    def result_shape(self) -> Shape:
        values, indices, input = sizes_of(self.values_in, 3), sizes_of(self.indices, 2), sizes_of(self.input, 3)
        batch = self.common_size("batch size", values[0], indices[0], input[0])
        return batch, values[1], self.common_size("number of channels", values[2], input[2])

    def check_signature(self) -> None:
        self.check_same_elements(self.values_out, self.values_in, self.input)
        self.check_result_shape()
        rows = self.common_size("number of rows", sizes_of(self.values_in, 3)[1], sizes_of(self.values_out, 3)[1])
        written = self.common_size("number of indices", sizes_of(self.indices, 2)[1], sizes_of(self.input, 3)[1])
        if DYNAMIC not in (rows, written) and written > rows:
            raise self.error(f"cannot write {written} different rows of {rows}")
