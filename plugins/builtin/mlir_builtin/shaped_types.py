"""Vectors, tensors and memrefs."""

from __future__ import annotations

import math
import operator
from collections.abc import Iterable
from typing import ClassVar, Self

from mlir_builtin.attributes import DictionaryAttr, IntegerAttr, StringAttr, print_without_default_type
from mlir_builtin.dimensions import DYNAMIC as DYNAMIC
from mlir_builtin.dimensions import MAX_SIZE, print_dimension_list
from mlir_builtin.layouts import MemRefLayout, identity_strides
from mlir_builtin.types import ComplexType, FloatType, IndexType, IntegerType
from mlir_core import Attribute, AttributePrinter, Interface, OptionalParameter, Parameter, TupleOf, Type

_SCALARS = (IntegerType, FloatType, IndexType)
_BUILTIN_MEMORY_SPACES = (IntegerAttr, StringAttr, DictionaryAttr)


class VectorElementType(Interface):
    """Marks a dialect's type as one that a vector may hold."""

    __slots__ = ()


class MemRefElementType(Interface):
    """Marks a dialect's type as one that a memref may hold."""

    __slots__ = ()


class TensorEncoding(Interface):
    """An attribute that can tell which tensors it fits as an encoding. Other attributes fit all."""

    __slots__ = ()

    def verify_encoding(self, shape: tuple[int, ...], element_type: Type) -> None:
        """Hook: raise `ValueError` unless this fits a tensor of that shape and element type."""


def _sizes(shape: Iterable[int]) -> tuple[int, ...]:
    return tuple(map(operator.index, shape))


class ShapedType(Type):
    """Elements of one type, arranged in dimensions. Without a rank, reading `shape` or `rank` raises `ValueError`."""

    shape: Parameter[tuple[int, ...]]
    element_type: Parameter[Type]
    has_rank: ClassVar[bool] = True

    @classmethod
    def allows_element(cls, element_type: Type) -> bool:
        """Whether this kind of container may hold `element_type`."""
        return True

    def verify(self) -> None:
        if not (self.element_type.is_opaque or self.allows_element(self.element_type)):
            raise ValueError(
                f"a {self.opening or type(self).__name__} cannot hold elements of type {self.element_type}"
            )
        for size in self.shape if self.has_rank else ():
            if not (0 <= size <= MAX_SIZE or size == DYNAMIC):
                raise ValueError(f"each dimension must be DYNAMIC or between 0 and {MAX_SIZE}, but got {self.shape}")

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def has_static_shape(self) -> bool:
        return self.has_rank and DYNAMIC not in self.shape

    @property
    def element_count(self) -> int:
        """The product of the dimensions. Raises `ValueError` unless the shape is static."""
        if not self.has_static_shape:
            raise ValueError(f"the number of elements of {self} is not known")
        return math.prod(self.shape)

    def is_compatible_with(self, other: Type) -> bool:
        if other is self:
            return True
        if not isinstance(other, ShapedType) or other.element_type is not self.element_type:
            return False
        if not (self.has_rank and other.has_rank):
            return True
        pairs = zip(self.shape, other.shape, strict=False)
        return self.rank == other.rank and all(a == b or DYNAMIC in (a, b) for a, b in pairs)

    def clone(self, shape: Iterable[int] | None = None, element_type: Type | None = None) -> ShapedType:
        """The same kind of type with another shape or element type. A shape makes an unranked type ranked."""
        raise NotImplementedError


class _Unranked(ShapedType):
    has_rank = False

    @property
    def shape(self) -> tuple[int, ...]:  # type: ignore[override]
        raise ValueError(f"{self} has no rank, and so no shape")


class VectorType(ShapedType):
    """A SIMD value: `vector<4x[8]xf32>`. A dimension that is `scalable` is a run-time multiple of its size."""

    opening = "vector"
    shape = Parameter(TupleOf(int))
    element_type = Parameter(Type)
    scalable = Parameter(TupleOf(bool))

    def __new__(cls, shape: Iterable[int], element_type: Type, scalable: Iterable[bool] | None = None) -> Self:
        sizes = _sizes(shape)
        return cls.intern(sizes, element_type, tuple(map(bool, scalable or ())) or (False,) * len(sizes))

    @classmethod
    def allows_element(cls, element_type: Type) -> bool:
        return isinstance(element_type, _SCALARS) or VectorElementType.of(element_type) is not None

    def verify(self) -> None:
        if any(size <= 0 for size in self.shape):
            raise ValueError("the dimensions of a vector must be static and above 0")
        if len(self.scalable) != len(self.shape):
            raise ValueError("a vector needs one 'scalable' flag for each dimension")
        super().verify()

    @property
    def is_scalable(self) -> bool:
        return any(self.scalable)

    def clone(self, shape: Iterable[int] | None = None, element_type: Type | None = None) -> VectorType:
        scalable = self.scalable if self.is_scalable else None
        return VectorType(self.shape if shape is None else shape, element_type or self.element_type, scalable)

    def print(self, printer: AttributePrinter) -> None:
        dimensions = [f"[{n}]x" if scales else f"{n}x" for n, scales in zip(self.shape, self.scalable, strict=True)]
        printer.write("vector<", *dimensions, self.element_type, ">")


class TensorType(ShapedType):
    """An immutable array, with or without a rank."""

    opening = "tensor"

    @classmethod
    def allows_element(cls, element_type: Type) -> bool:
        return isinstance(element_type, (*_SCALARS, ComplexType, VectorType)) or element_type.dialect is not None


class RankedTensorType(TensorType):
    """`tensor<4x?xf32>`, or with an encoding `tensor<4xf32, #sparse>`."""

    shape = Parameter(TupleOf(int))
    element_type = Parameter(Type)
    encoding = OptionalParameter(Attribute)

    def __new__(cls, shape: Iterable[int], element_type: Type, encoding: Attribute | None = None) -> Self:
        return cls.intern(_sizes(shape), element_type, encoding)

    def verify(self) -> None:
        super().verify()
        if self.encoding is not None and (encoding := TensorEncoding.of(self.encoding)) is not None:
            encoding.verify_encoding(self.shape, self.element_type)

    def is_compatible_with(self, other: Type) -> bool:
        fits_encoding = self.encoding is None or self.encoding is getattr(other, "encoding", None)
        return fits_encoding and super().is_compatible_with(other)

    def clone(self, shape: Iterable[int] | None = None, element_type: Type | None = None) -> RankedTensorType:
        return RankedTensorType(
            self.shape if shape is None else shape, element_type or self.element_type, self.encoding
        )

    def print(self, printer: AttributePrinter) -> None:
        printer.write("tensor<")
        print_dimension_list(printer, self.shape)
        printer.write(self.element_type)
        if self.encoding is not None:
            printer.write(", ", self.encoding)
        printer.write(">")


class UnrankedTensorType(_Unranked, TensorType):
    """`tensor<*xf32>`."""

    element_type = Parameter(Type)

    def __new__(cls, element_type: Type) -> Self:
        return cls.intern(element_type)

    def clone(self, shape: Iterable[int] | None = None, element_type: Type | None = None) -> TensorType:
        element_type = element_type or self.element_type
        return UnrankedTensorType(element_type) if shape is None else RankedTensorType(shape, element_type)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("tensor<*x", self.element_type, ">")


def _memory_space(space: Attribute | int | None) -> Attribute | None:
    """Space 0 is the default, which is stored as `None`."""
    attribute = IntegerAttr(space) if isinstance(space, int) else space
    return None if isinstance(attribute, IntegerAttr) and attribute.value == 0 else attribute


class BaseMemRefType(ShapedType):
    """A reference to a buffer, with or without a rank."""

    opening = "memref"
    memory_space: OptionalParameter[Attribute]

    @classmethod
    def allows_element(cls, element_type: Type) -> bool:
        is_builtin = isinstance(element_type, (*_SCALARS, ComplexType, VectorType, BaseMemRefType))
        return is_builtin or MemRefElementType.of(element_type) is not None

    def verify(self) -> None:
        super().verify()
        space = self.memory_space
        if not (space is None or isinstance(space, _BUILTIN_MEMORY_SPACES) or space.dialect or space.is_opaque):
            raise ValueError(
                f"a memory space must be an integer, a string, a dictionary or a dialect's attribute, not {space}"
            )

    def _print_end(self, printer: AttributePrinter) -> None:
        if self.memory_space is not None:
            printer.write(", ")
            print_without_default_type(printer, self.memory_space)
        printer.write(">")


class MemRefType(BaseMemRefType):
    """`memref<4x?xf32, strided<[?, 1]>, 3>`. The identity layout and the default memory space are `None`."""

    shape = Parameter(TupleOf(int))
    element_type = Parameter(Type)
    layout = OptionalParameter(Attribute)
    memory_space = OptionalParameter(Attribute)

    def __new__(
        cls,
        shape: Iterable[int],
        element_type: Type,
        layout: Attribute | None = None,
        memory_space: Attribute | int | None = None,
    ) -> Self:
        sizes = _sizes(shape)
        if layout is not None and (known := MemRefLayout.of(layout)) is not None and known.is_identity:
            known.verify_layout(sizes)
            layout = None
        return cls.intern(sizes, element_type, layout, _memory_space(memory_space))

    def verify(self) -> None:
        super().verify()
        if self.layout is not None and not self.layout.is_opaque:
            if (layout := MemRefLayout.of(self.layout)) is None:
                raise ValueError(f"{self.layout} cannot be the layout of a memref")
            layout.verify_layout(self.shape)

    @property
    def layout_symbol_count(self) -> int | None:
        """How many run-time values the layout takes, or `None` if it does not tell."""
        if self.layout is None:
            return 0
        if (layout := MemRefLayout.of(self.layout)) is not None and layout.symbol_count is not None:
            return layout.symbol_count
        strided = self.strides_and_offset()
        return None if strided is None else (*strided[0], strided[1]).count(DYNAMIC)

    def strides_and_offset(self) -> tuple[tuple[int, ...], int] | None:
        """The strides and the offset in elements, any of which may be `DYNAMIC`; `None` if the layout has none."""
        if self.layout is None:
            return identity_strides(self.shape), 0
        layout = MemRefLayout.of(self.layout)
        return None if layout is None else layout.strides_and_offset(self.shape)

    def clone(self, shape: Iterable[int] | None = None, element_type: Type | None = None) -> MemRefType:
        shape = self.shape if shape is None else shape
        return MemRefType(shape, element_type or self.element_type, self.layout, self.memory_space)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("memref<")
        print_dimension_list(printer, self.shape)
        printer.write(self.element_type)
        if self.layout is not None:
            printer.write(", ", self.layout)
        self._print_end(printer)


class UnrankedMemRefType(_Unranked, BaseMemRefType):
    """`memref<*xf32>`."""

    element_type = Parameter(Type)
    memory_space = OptionalParameter(Attribute)

    def __new__(cls, element_type: Type, memory_space: Attribute | int | None = None) -> Self:
        return cls.intern(element_type, _memory_space(memory_space))

    def clone(self, shape: Iterable[int] | None = None, element_type: Type | None = None) -> BaseMemRefType:
        element_type = element_type or self.element_type
        if shape is None:
            return UnrankedMemRefType(element_type, self.memory_space)
        return MemRefType(shape, element_type, None, self.memory_space)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("memref<*x", self.element_type)
        self._print_end(printer)
