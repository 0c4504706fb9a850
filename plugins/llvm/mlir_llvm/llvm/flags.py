"""The properties that many ops share: flags on arithmetic, and metadata on accesses to memory."""

from __future__ import annotations

from typing import Any

from mlir_builtin import ArrayAttr, ArrayAttrOf, IntegerAttr, IntegerEnumAttr, NativeEnum, i32
from mlir_core import AttributeParser, AttributePrinter, InlinerInterface, Operation, OptionalProperty, Property
from mlir_llvm.llvm.attributes import FastMathAttr, OverflowAttr
from mlir_llvm.llvm.enums import FastMathFlags, OverflowFlags
from mlir_llvm.llvm.metadata import AccessGroupAttr, AliasScopeAttr, TBAATagAttr

_ALIAS_FIELDS = {
    "access_groups": AccessGroupAttr,
    "alias_scopes": AliasScopeAttr,
    "noalias_scopes": AliasScopeAttr,
    "tbaa": TBAATagAttr,
}


class _Overflow(IntegerEnumAttr):
    """Stored as a number, and spelled `overflow<nsw, nuw>`."""

    def matches(self, value: Any) -> bool:
        return isinstance(value, OverflowAttr) or super().matches(value)

    def parse(self, parser: AttributeParser) -> IntegerAttr:
        parser.expect("overflow")
        return self.convert(parser.parse_stripped(OverflowAttr).value)

    def parse_optional(self, parser: AttributeParser) -> IntegerAttr | None:
        return self.parse(parser) if parser.peek("overflow") else None

    def print(self, printer: AttributePrinter, value: Any) -> None:
        printer.write("overflow<", self.case(value), ">")


class OverflowProperty(NativeEnum):
    """The flags `nsw` and `nuw`. The generic form may also give them as an `#llvm.overflow`."""

    def __init__(self) -> None:
        super().__init__(_Overflow(OverflowFlags, i32), name="overflowFlags")

    def convert(self, value: Any) -> Any:
        return super().convert(value.value if isinstance(value, OverflowAttr) else value)


def fast_math() -> Property[FastMathAttr]:
    return Property(FastMathAttr, default=FastMathFlags.none, name="fastmathFlags")


class AliasMetadata(InlinerInterface):
    """An op that says what is known of the memory that it touches. It gets these fields after its own."""

    __slots__ = ()

    access_groups: ArrayAttr | None
    alias_scopes: ArrayAttr | None
    noalias_scopes: ArrayAttr | None
    tbaa: ArrayAttr | None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name, element in _ALIAS_FIELDS.items():
            setattr(cls, name, field := OptionalProperty(ArrayAttrOf(element)))
            field.__set_name__(cls, name)

    def is_legal_to_inline(self, call: Operation) -> bool:
        # A scope speaks of one run of its function, so two inlined copies must not share it.
        return self.alias_scopes is None and self.noalias_scopes is None


class NeverInlined(InlinerInterface):
    """An op that means something else in another function, or in a second copy."""

    __slots__ = ()

    def is_legal_to_inline(self, call: Operation) -> bool:
        return False
