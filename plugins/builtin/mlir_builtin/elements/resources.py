"""`dense_resource<key>`: elements whose bytes are kept outside the IR."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from mlir_builtin.attributes import TypedAttr
from mlir_builtin.shaped_types import ShapedType
from mlir_core import Attribute, Parameter, Resource, SelfType

if TYPE_CHECKING:
    from mlir_core import AttributePrinter


class DenseResourceAttr(Attribute, TypedAttr):
    """Refers to the blob of a `Resource`. The blob may be missing or replaced, so nothing ties its size to the type."""

    type = SelfType(ShapedType)
    resource = Parameter(Resource)

    is_splat = False

    def __new__(cls, resource: Resource, type: ShapedType) -> Self:
        return cls.intern(type, resource)

    def verify(self) -> None:
        if self.resource.dialect != "builtin":
            raise ValueError(f"expected a resource of the builtin dialect, but got one of '{self.resource.dialect}'")

    @property
    def data(self) -> memoryview | None:
        """The bytes of the blob, if the resource has one."""
        return None if self.resource.blob is None else self.resource.blob.data

    def print(self, printer: AttributePrinter) -> None:
        printer.write("dense_resource<")
        printer.print_resource(self.resource)
        printer.write(">")
