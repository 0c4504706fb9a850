"""What functions and globals share: the keywords before their names, and comdats."""

from __future__ import annotations

from typing import Any, TypeVar

from mlir_builtin import IntegerAttr, IntegerEnumAttr, SymbolName, SymbolRefAttr
from mlir_core import (
    AttributeParser,
    AttributePrinter,
    Body,
    HasSymbolTable,
    KeywordEnum,
    NoRegionArguments,
    NoTerminator,
    Operation,
    OptionalProperty,
    Property,
    Symbol,
    SymbolTables,
)
from mlir_llvm.llvm.dialect import LosslessOp, llvm
from mlir_llvm.llvm.enums import Comdat, Linkage, UnnamedAddr, Visibility

E = TypeVar("E", bound=KeywordEnum)

REPLACEABLE = (Linkage.linkonce, Linkage.weak, Linkage.extern_weak, Linkage.common)
"""The linkages with which the linker may pick another definition that does something else."""


def visibility_field() -> Property[IntegerAttr]:
    return Property(IntegerEnumAttr(Visibility), default=Visibility.default, name="visibility_")


def unnamed_addr_field() -> OptionalProperty[IntegerAttr]:
    return OptionalProperty(IntegerEnumAttr(UnnamedAddr), default=UnnamedAddr.none)


def parse_case(parser: AttributeParser, enumeration: type[E]) -> E:
    """The case whose keyword comes next, or else the one with the number 0."""
    if (word := parser.peek_keyword()) and any(word == case.keyword for case in enumeration):
        return parser.parse_enum(enumeration)
    return enumeration(0)


def print_case(printer: AttributePrinter, enumeration: type[KeywordEnum], attribute: Any) -> None:
    """A space and the keyword of the case that an attribute holds, unless `parse_case` takes that for granted."""
    if attribute.value:
        printer.write(" ", enumeration(attribute.value))


def parse_comdat(parser: AttributeParser) -> SymbolRefAttr | None:
    if not parser.accept("comdat"):
        return None
    parser.expect("(")
    selector = parser.parse_attribute_of(SymbolRefAttr)
    parser.expect(")")
    return selector


def print_comdat(printer: AttributePrinter, selector: SymbolRefAttr | None) -> None:
    if selector is not None:
        printer.write(" comdat(", selector, ")")


def check_comdat(op: Operation, selector: SymbolRefAttr | None, tables: SymbolTables) -> None:
    if selector is not None and not isinstance(tables.lookup(op, selector), ComdatSelectorOp):
        raise op.error(f"has the comdat {selector}, which is no 'llvm.comdat_selector'")


@llvm.op("comdat_selector")
class ComdatSelectorOp(Symbol, LosslessOp):
    """A group of sections that the linker keeps or drops as one."""

    sym_name = Property(SymbolName)
    kind = Property(IntegerEnumAttr(Comdat), name="comdat")
    syntax = "$sym_name $kind attr-dict"


@llvm.op("comdat")
class ComdatOp(Symbol, Operation):
    """Holds selectors."""

    sym_name = Property(SymbolName)
    body = Body(blocks=1)
    traits = (NoTerminator, NoRegionArguments, HasSymbolTable)
    syntax = "$sym_name $body attr-dict"

    def check_regions(self) -> None:
        for op in self.body.entry:
            if not isinstance(op, ComdatSelectorOp):
                raise op.error("stands in an 'llvm.comdat', which may hold only 'llvm.comdat_selector'")
