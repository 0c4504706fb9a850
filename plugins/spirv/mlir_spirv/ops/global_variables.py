"""Variables that live as long as the module."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Self

from mlir_builtin import FlatSymbolRef, I32Attr, IntegerAttr, StrAttr, StringAttr, SymbolRefAttr, TypeAttrOf, i32
from mlir_core import (
    Attribute,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Pure,
    Result,
    Symbol,
    SymbolTables,
    Value,
)
from mlir_spirv.attributes import LinkageAttr
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import StorageClass
from mlir_spirv.ops.phrases import parse_reference
from mlir_spirv.ops.placement import InFunctionScope, InModuleScope
from mlir_spirv.ops.spec_constants import referenced_type
from mlir_spirv.types import PointerType


@spirv.op("GlobalVariable")
class GlobalVariableOp(Symbol, Operation):
    """Allocate an object under a name. `spirv.mlir.addressof` gives the pointer to it."""

    type = Property(TypeAttrOf(PointerType))
    sym_name = Property(StrAttr)
    initializer = OptionalProperty(FlatSymbolRef)
    location_ = OptionalProperty(I32Attr, name="location")
    binding = OptionalProperty(I32Attr)
    descriptor_set = OptionalProperty(I32Attr)
    built_in = OptionalProperty(StrAttr)
    linkage_attributes = OptionalProperty(LinkageAttr)
    traits = (InModuleScope,)

    def check(self) -> None:
        pointer = self.type.value
        if isinstance(pointer, PointerType) and pointer.storage_class in (StorageClass.Generic, StorageClass.Function):
            raise self.error(f"cannot be in the storage class {pointer.storage_class.keyword}")

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        if self.initializer is not None:
            referenced_type(self, tables, self.initializer)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        properties: dict[str, object] = {"sym_name": parser.parse_symbol_name()}
        if parser.accept("initializer"):
            parser.expect("(")
            properties["initializer"] = parse_reference(parser)
            parser.expect(")")
        attributes = parse_variable_decorations(parser)
        parser.expect(":")
        properties["type"] = parser.parse_type_of(PointerType)
        return cls.create(properties=properties, attributes=attributes)

    def print(self, printer: Printer) -> None:
        printer.write(" ", SymbolRefAttr(self.sym_name.value))
        if self.initializer is not None:
            printer.write(" initializer(", self.initializer, ")")
        _print_variable_decorations(printer, self, "sym_name", "initializer", "type", "storage_class")
        printer.write(" : ", self.type.value)


def parse_variable_decorations(parser: Parser) -> dict[str, Attribute]:
    """`bind(set, binding) built_in("Name") {others}`, each of which is optional."""
    found: dict[str, Attribute] = {}
    if parser.accept("bind"):
        parser.expect("(")
        found["descriptor_set"] = parser.parse_attribute_of(IntegerAttr, i32)
        parser.expect(",")
        found["binding"] = parser.parse_attribute_of(IntegerAttr, i32)
        parser.expect(")")
    if parser.accept("built_in"):
        parser.expect("(")
        found["built_in"] = parser.parse_attribute_of(StringAttr)
        parser.expect(")")
    start, listed = parser.position, parser.parse_optional_attr_dict()
    if repeated := found.keys() & listed:
        raise parser.error(f"'{min(repeated)}' is given twice", start)
    return found | listed


def _print_variable_decorations(printer: Printer, op: Operation, *elide: str) -> None:
    """What `parse_variable_decorations` reads."""
    attributes = op.all_attributes
    group, binding = attributes.get("descriptor_set"), attributes.get("binding")
    if isinstance(group, IntegerAttr) and isinstance(binding, IntegerAttr):
        printer.write(" bind(", group.value, ", ", binding.value, ")")
        elide += ("descriptor_set", "binding")
    if isinstance(built_in := attributes.get("built_in"), StringAttr):
        printer.write(" built_in(", built_in, ")")
        elide += ("built_in",)
    printer.print_optional_attr_dict(attributes, elide)


@spirv.op("mlir.addressof")
class AddressOfOp(Operation):
    """The pointer to a global variable."""

    variable = Property(FlatSymbolRef)
    pointer = Result(PointerType)
    traits = (InFunctionScope, Pure)
    syntax = "$variable attr-dict `:` qualified(type($pointer))"

    def result_names(self) -> Mapping[Value, str]:
        return {self.pointer: f"{self.variable.root}_addr"}

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        variable = tables.lookup(self, self.variable)
        if not isinstance(variable, GlobalVariableOp):
            raise self.error(f"refers to {self.variable}, but there is no such 'spirv.GlobalVariable'")
        if variable.type.value is not self.pointer.type:
            raise self.error(f"gives {self.pointer.type}, but {self.variable} has type {variable.type.value}")
