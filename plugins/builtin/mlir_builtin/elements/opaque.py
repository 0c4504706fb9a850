"""Elements whose type is unregistered."""

from __future__ import annotations

from mlir_builtin.attributes import TypedAttr
from mlir_core import Attribute, AttributePrinter, Parameter, Type


class OpaqueElementsAttr(Attribute, TypedAttr):
    """`dense<...>` or `sparse<...>` of a type that may be shaped, for all we know. It is kept as written."""

    is_opaque = True
    text = Parameter(str)
    type = Parameter(Type)

    @property
    def trailing_type(self) -> Type:
        return self.type

    def print(self, printer: AttributePrinter) -> None:
        printer.write(self.text)
