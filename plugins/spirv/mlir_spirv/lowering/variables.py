"""The variables that a kernel's memory lives in, and memrefs as views of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from mlir_builtin import (
    DYNAMIC,
    IntegerAttr,
    IntegerType,
    MemRefType,
    SymbolRefAttr,
    VectorType,
    element_type_of,
    i1,
    i8,
    i32,
    i64,
)
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import Builder, Operation, Type, Value
from mlir_dialects import gpu
from mlir_spirv.attributes import StorageClassAttr
from mlir_spirv.enums import StorageClass
from mlir_spirv.lowering.scalars import fitting_index
from mlir_spirv.lowering.terms import Term, constant, emit, width_of
from mlir_spirv.ops.global_variables import GlobalVariableOp
from mlir_spirv.types import PointerType

Extent: TypeAlias = "Term | int"
"""An index that may be known at compile time."""


def times(a: Extent, b: Extent) -> Extent:
    return 0 if 0 in (a, b) else a * b


def storage_class_of(type: MemRefType) -> StorageClass | None:
    """What the memory space says: `StorageBuffer` if there is none, and `None` for one that is not known."""
    space = type.memory_space
    if isinstance(space, StorageClassAttr):
        name = {"StorageBuffer": "Global", "Function": "Private"}.get(space.value.name, space.value.name)
    elif isinstance(space, gpu.AddressSpaceAttr):
        name = space.value.name
    elif isinstance(space, IntegerAttr):  # The numbers that LLVM's GPU targets share.
        name = {1: "Global", 3: "Workgroup", 5: "Private"}.get(space.value, "")
    else:
        name = "Global" if space is None else ""
    classes = {
        "Global": StorageClass.StorageBuffer,
        "Workgroup": StorageClass.Workgroup,
        "Private": StorageClass.Function,
    }
    return classes.get(name)


def stored_type(element: Type, storage: StorageClass, *, is_atomic: bool = False) -> Type:
    """How memory holds an element: a boolean in a buffer as a byte, and a float that is updated atomically as bits."""
    if element_type_of(element) is i1 and storage is StorageClass.StorageBuffer:
        return element.clone(element_type=i8) if isinstance(element, VectorType) else i8
    return IntegerType(width_of(element)) if is_atomic and not isinstance(element, VectorType) else element


def byte_stride(stored: Type) -> int:
    """A vector of three takes the room of four."""
    lanes = {2: 2, 3: 4, 4: 4}[stored.element_count] if isinstance(stored, VectorType) else 1
    return lanes * width_of(stored) // 8


def address_of(builder: Builder, variable: GlobalVariableOp) -> Value:
    name = SymbolRefAttr(variable.sym_name.value)
    return emit(builder, "mlir.addressof", (), variable.type.value, variable=name).result


class Variable(NamedTuple):
    """An array of `stored` that holds values of `element`. That of a buffer is the only member of a struct."""

    home: GlobalVariableOp | Value
    storage: StorageClass
    element: Type
    stored: Type

    def pointer(self, builder: Builder, position: Extent) -> Value:
        base = self.home if isinstance(self.home, Value) else address_of(builder, self.home)
        known = constant_integer(position.value) if isinstance(position, Term) else None
        position = position if known is None or known < 0 else known  # wgpu takes no constant index of 64 bits.
        path = [0, position] if self.storage is StorageClass.StorageBuffer else [position]
        indices = [
            (step if isinstance(step, Term) else constant(builder, step, i32 if step < 1 << 31 else i64)).value
            for step in path
        ]
        return emit(builder, "AccessChain", [base, *indices], PointerType(self.stored, self.storage)).result

    def decode(self, stored: Term) -> Term:
        element = element_type_of(self.element)
        return ~stored.equals(0) if element is i1 and stored.width > 1 else stored.reinterpreted(element)

    def encode(self, value: Term) -> Term:
        stored = element_type_of(self.stored)
        return value.resized(stored) if value.width == 1 else value.reinterpreted(stored)

    def load(self, builder: Builder, position: Extent) -> Term:
        return self.decode(Term(builder, emit(builder, "Load", [self.pointer(builder, position)], self.stored).result))

    def store(self, position: Extent, value: Term) -> None:
        emit(value.builder, "Store", [self.pointer(value.builder, position), self.encode(value).value])


class View(NamedTuple):
    """What a memref is while the kernel compiles."""

    variable: Variable
    offset: Extent
    sizes: Sequence[Extent]
    strides: Sequence[Extent]

    def position(self, indices: Sequence[Extent]) -> Extent:
        return sum(map(times, indices, self.strides), self.offset)

    def checked(self, index: Type, op: Operation) -> View:
        """Raises at `op` unless all that is known of the view fits in an `index`, to its last element's position."""
        known = [each if isinstance(each, int) else 0 for each in (self.offset, *self.sizes, *self.strides)]
        offset, sizes, strides = known[0], known[1 : 1 + len(self.sizes)], known[1 + len(self.sizes) :]
        last = offset + sum(max(0, size - 1) * max(0, stride) for size, stride in zip(sizes, strides, strict=True))
        for number in (*known, last):
            fitting_index(number, index, op)
        return self


def static_span(type: MemRefType) -> int | None:
    """How many elements lie between the start of the variable and the end of the memref, if that is known."""
    strides, offset = type.strides_and_offset() or ((), DYNAMIC)
    if DYNAMIC in (offset, *strides, *type.shape):
        return None
    return offset + 1 + sum(max(0, (size - 1) * stride) for size, stride in zip(type.shape, strides, strict=True))
