"""`dense_resource<key>`: elements whose bytes are kept outside the IR."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self

from mlir_builtin.attributes import TypedAttr
from mlir_builtin.elements.interface import ElementsAttr
from mlir_builtin.elements.layout import is_numeric, layout_of
from mlir_builtin.shaped_types import ShapedType
from mlir_core import Attribute, Blob, Parameter, Resource, SelfType

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

    from mlir_core import AttributePrinter


class DenseResourceAttr(Attribute, TypedAttr, ElementsAttr):
    """Refers to the blob of a `Resource`. The blob may be missing or replaced, so nothing ties its size to the type."""

    type = SelfType(ShapedType)
    resource = Parameter(Resource)

    is_splat = False

    def __new__(cls, resource: Resource, type: ShapedType) -> Self:
        return cls.intern(type, resource)

    @classmethod
    def from_numpy(cls, key: str, array: ArrayLike, type: ShapedType | None = None) -> Self:
        """A copy of an array in a new resource, by default as a tensor. A given `type` must hold the array's dtype."""
        from mlir_builtin.elements.ndarrays import encode, typed

        array, type = typed(array, type)
        return cls(
            Resource(key, Blob(encode(array.reshape(-1), type.element_type), array.dtype.alignment), "builtin"), type
        )

    def verify(self) -> None:
        if self.resource.dialect != "builtin":
            raise ValueError(f"expected a resource of the builtin dialect, but got one of '{self.resource.dialect}'")

    @property
    def data(self) -> memoryview | None:
        """The bytes of the blob, if the resource has one."""
        return None if self.resource.blob is None else self.resource.blob.data

    def try_load(self) -> NDArray[Any] | None:
        from mlir_builtin.elements.ndarrays import decode

        data = self._element_data()
        return None if data is None else decode(data, self.type.element_type, self.element_count)

    def _load_one(self, offset: int) -> NDArray[Any]:
        from mlir_builtin.elements.ndarrays import decode

        data = self._element_data()
        if data is None:
            raise self._unavailable()
        size = len(data) // self.element_count
        return decode(data[offset * size : (offset + 1) * size], self.type.element_type, 1)

    def _element_data(self) -> memoryview | None:
        """The blob's bytes if they are exactly the elements. Unlike in `dense<...>`, a bool takes a whole byte."""
        data, element_type = self.data, self.type.element_type
        if data is None or not is_numeric(element_type) or not self.type.has_static_shape:
            return None
        if data.nbytes != self.element_count * layout_of(element_type).size_of(1):
            return None
        return data.toreadonly()

    def _unavailable(self) -> ValueError:
        problem = "has no data" if self.data is None else f"has {self.data.nbytes} bytes, which are not a {self.type}"
        return ValueError(f"the resource '{self.resource.key}' {problem}")

    def print(self, printer: AttributePrinter) -> None:
        printer.write("dense_resource<")
        printer.print_resource(self.resource)
        printer.write(">")
