"""The grammar of everything builtin, as the kernel asks for it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from mlir_builtin.attributes import DictionaryAttr, OpaqueAttr, as_attribute, unit
from mlir_builtin.elements.arrays import DenseArrayAttr
from mlir_builtin.locations import FileLineColLoc, unknown_location
from mlir_builtin.symbol_uses import SymbolUses
from mlir_builtin.syntax.attributes import parse_optional_attribute
from mlir_builtin.syntax.locations import parse_location
from mlir_builtin.syntax.types import parse_optional_type
from mlir_builtin.types import FunctionType, OpaqueType, i32
from mlir_core import Attribute, CoreSyntax, Location, SymbolTables, Type
from mlir_core.asm import Verbatim


class BuiltinSyntax(CoreSyntax):
    top_level_op = "builtin.module"
    unit = unit
    unknown_location = unknown_location
    symbol_name_key = "sym_name"
    symbol_visibility_key = "sym_visibility"
    resource_dialect = "builtin"
    file_scoped_keywords = ("distinct", "dense_resource")

    parse_optional_type = staticmethod(parse_optional_type)
    parse_optional_attribute = staticmethod(parse_optional_attribute)
    parse_location = staticmethod(parse_location)

    def symbol_uses(self, tables: SymbolTables) -> SymbolUses:
        return SymbolUses(tables)

    def opaque_type(self, dialect: str, body: Verbatim) -> Type:
        return OpaqueType(dialect, body)

    def opaque_attribute(self, dialect: str, body: Verbatim, type: Type | None) -> Attribute:
        return OpaqueAttr(dialect, body, type)

    def file_location(self, file: str, line: int, column: int) -> Location:
        return FileLineColLoc.intern(file, line, column, line, column)

    def attribute_from_python(self, value: object) -> Attribute:
        return as_attribute(value)

    def dictionary(self, entries: Mapping[str, Attribute]) -> Attribute:
        return DictionaryAttr(entries)

    def dictionary_entries(self, attribute: Attribute) -> Mapping[str, Attribute] | None:
        return dict(attribute.entries) if isinstance(attribute, DictionaryAttr) else None

    def segment_sizes(self, sizes: Iterable[int]) -> Attribute:
        return DenseArrayAttr(tuple(sizes), i32)

    def segment_sizes_of(self, attribute: Attribute) -> tuple[int, ...] | None:
        return attribute.elements if isinstance(attribute, DenseArrayAttr) and attribute.element_type is i32 else None

    def signature_of(self, type: Type) -> tuple[tuple[Type, ...], tuple[Type, ...]] | None:
        return (type.inputs, type.results) if isinstance(type, FunctionType) else None


builtin_syntax = BuiltinSyntax()
