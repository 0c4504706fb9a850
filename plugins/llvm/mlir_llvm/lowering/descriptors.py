"""LLVM's descriptors of memrefs, and the elements that they lead to."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Any

from mlir_builtin import DYNAMIC, BaseMemRefType, IntegerType, MemRefType, element_type_of, i1, i64
from mlir_core import Type, Value
from mlir_llvm import llvm
from mlir_llvm.lowering.builder import Builder, Position
from mlir_llvm.lowering.rows import joined, row_type, rows_of
from mlir_llvm.lowering.terms import Condition, Index, Term
from mlir_llvm.lowering.types import WORD, Unlowerable, size_of, stored_type


def positions_in(type: BaseMemRefType) -> list[Position]:
    """Where each scalar of a descriptor is. A function takes them one by one, in this order."""
    if not isinstance(type, MemRefType):
        return [(0,), (1,)]
    return [(0,), (1,), (2,), *((field, dim) for field in (3, 4) for dim in range(type.rank))]


def static_layout(type: MemRefType) -> list[int]:
    """The offset, the sizes and the strides."""
    if (layout := type.strides_and_offset()) is None:
        raise Unlowerable(f"uses {type}, whose layout has no strides")
    return [layout[1], *type.shape, *layout[0]]


def braces(count: int) -> str:
    """The place for a list of numbers in the message of a check."""
    return f"[{', '.join(['{}'] * count)}]"


@dataclass(frozen=True)
class Descriptor:
    """A ranked memref, taken apart. What its type says is a Python number."""

    element: Type
    """The type of the elements before the lowering."""
    allocated: Term
    aligned: Term
    offset: Index
    sizes: Sequence[Index]
    strides: Sequence[Index]

    @classmethod
    def of(cls, b: Builder, value: Value) -> Descriptor:
        type = value.type
        if not isinstance(type, MemRefType):
            raise Unlowerable(f"is lowered only on ranked memrefs, but has {type}")
        layout, positions = static_layout(type), positions_in(type)
        wanted = [
            place for place, known in zip(positions, [DYNAMIC, DYNAMIC, *layout], strict=True) if known == DYNAMIC
        ]
        found = iter(b.members(b.term(value), wanted))
        allocated, aligned = next(found), next(found)
        offset, *dims = (next(found) if known == DYNAMIC else known for known in layout)
        return cls(type.element_type, allocated, aligned, offset, dims[: type.rank], dims[type.rank :])

    @classmethod
    def unpacked(cls, whole: Term, type: MemRefType) -> Descriptor:
        """All that a descriptor holds, believing nothing that `type` says but its rank."""
        allocated, aligned, offset, *dims = whole.builder.members(whole, positions_in(type))
        return cls(type.element_type, allocated, aligned, offset, dims[: type.rank], dims[type.rank :])

    @classmethod
    def base_of(cls, b: Builder, value: Value[Any]) -> Descriptor:
        """The buffer and the offset of a memref that may be unranked."""
        if isinstance(value.type, MemRefType):
            return cls.of(b, value)
        _, address = b.fields(b.term(value))
        type = MemRefType([], value.type.element_type, None, value.type.memory_space)
        return cls.unpacked(b.load(address, b.type(type)), type)

    @property
    def builder(self) -> Builder:
        return self.aligned.builder

    @property
    def stored(self) -> Type:
        return stored_type(self.builder.type(self.element))

    @property
    def byte_count(self) -> Index:
        return prod([*self.sizes, size_of(self.stored)])

    def view(self, offset: Index, sizes: Sequence[Index], strides: Sequence[Index]) -> Descriptor:
        return replace(self, offset=offset, sizes=sizes, strides=strides)

    def packed(self, type: MemRefType) -> Term:
        """The descriptor as a value. In checked code it must be what `type` says, for later ops believe that."""
        b, numbers = self.builder, [self.offset, *self.sizes, *self.strides]
        if b.checks:
            self._require_layout(type)
        space = b.pointer_into(type)
        pointers = [pointer.cast(llvm.AddrSpaceCastOp, space) for pointer in (self.allocated, self.aligned)]
        return b.aggregate(b.type(type), zip(positions_in(type), [*pointers, *numbers], strict=True))

    def _require_layout(self, type: MemRefType) -> None:
        b, rank = self.builder, type.rank
        numbers, layout = [self.offset, *self.sizes, *self.strides], static_layout(type)
        holds: Condition = True
        for place, (number, known) in enumerate(zip(numbers, layout, strict=True)):
            if known != DYNAMIC and (agrees := b.equal(number, known)) is not True:
                if place > rank:  # A stride is never used in a dimension of one element, or in an empty view.
                    agrees = agrees | b.equal(self.sizes[place - rank - 1], 1)
                if place > rank or not place:
                    agrees = agrees | self.is_empty()
                holds = holds & agrees
        shown = str(type).replace("{", "{{").replace("}", "}}")
        message = f"gives the offset {{}}, the shape {braces(rank)} and the strides {braces(rank)}, unlike {shown}"
        b.require(holds, message, *numbers)

    def is_empty(self) -> Condition:
        empty: Condition = False
        for size in self.sizes:
            empty = empty | self.builder.equal(size, 0)
        return empty

    def position(self, indices: Sequence[Index]) -> Index:
        position = self.offset
        for index, stride in zip(indices, self.strides, strict=False):
            if index != 0:
                position = position + index * stride
        return position

    def address(self, indices: Sequence[Index] = (), **fields: Any) -> Term:
        return self.builder.offset(self.aligned, self.position(indices), self.stored, **fields)

    def checked_address(self, indices: Sequence[Term], *, writes: bool) -> Term:
        b = self.builder
        b.require_usable(self.allocated, writes=writes)
        if not b.is_proved_inside():
            inside: Condition = True
            for index, size in zip(indices, self.sizes, strict=True):
                inside = inside & index.compare("ult", size)
            self.require_in_bounds(inside, indices)
        return self.address(indices, no_wrap="inbounds")

    def require_in_bounds(self, inside: Condition, indices: Sequence[Index]) -> None:
        message = f"is out of bounds: the index is {braces(len(indices))}, but the shape is {braces(len(self.sizes))}"
        self.builder.require(inside, message, *indices, *self.sizes)

    def require_inside_buffer(self) -> None:
        """Check a view whose layout does not follow from that of its source."""
        b = self.builder
        if not b.checks:
            return
        require_sizes(b, self.sizes)
        low = high = exact(b.index(self.offset))
        for size, stride in zip(self.sizes, self.strides, strict=True):
            reach = exact(b.index(size - 1)) * exact(b.index(stride))
            low, high = low + reach.apply(llvm.intr.SminOp, 0), high + reach.apply(llvm.intr.SmaxOp, 0)
        start, step = exact(self.aligned.cast(llvm.PtrToIntOp, i64)), size_of(self.stored)
        b.require_inside(self.allocated, start + low * step, start + (high + 1) * step, self.is_empty())


def exact(index: Term) -> Term:
    """An index in so many bits that sums of products of two do not wrap."""
    return index.resized(IntegerType(192), signed=True)


def require_sizes(b: Builder, sizes: Sequence[Index]) -> None:
    valid: Condition = True
    for size in sizes:
        valid = valid & (size >= 0 if isinstance(size, int) else size.compare("sge", 0))
    b.require(valid, f"has a negative size: {braces(len(sizes))}", *sizes)


def ranked_size(rank: Index) -> Index:
    """The bytes of a ranked descriptor, which an unranked one points to."""
    return (rank * 2 + 3) * WORD


def to_stored(value: Term, type: Type) -> Term:
    """A value as memory holds it. A small integer is extended as in NumPy's arrays."""
    stored = stored_type(value.type)
    if stored is value.type:
        return value
    element = element_type_of(type)
    signed = isinstance(element, IntegerType) and element is not i1 and not element.is_unsigned
    return joined([row.resized(element_type_of(row_type(stored)), signed=signed) for row in rows_of(value)], stored)


def from_stored(value: Term, lowered: Type) -> Term:
    if lowered is value.type:
        return value
    return joined([row.resized(element_type_of(row_type(lowered))) for row in rows_of(value)], lowered)
