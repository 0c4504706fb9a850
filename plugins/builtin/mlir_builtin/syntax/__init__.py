"""The grammar of everything builtin, as the kernel asks for it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from mlir_builtin.aliases import find_late_alias, parse_optional_definition, print_aliases
from mlir_builtin.attributes import DictionaryAttr, FloatAttr, IntegerAttr, OpaqueAttr, as_attribute, unit
from mlir_builtin.deferred import deferred_function
from mlir_builtin.elements.arrays import DenseArrayAttr
from mlir_builtin.elements.dense import DenseElementsAttr
from mlir_builtin.elements.layout import is_numeric
from mlir_builtin.floats.decimals import spell_double
from mlir_builtin.formats.ops import op_format
from mlir_builtin.locations import FileLineColLoc, unknown_location
from mlir_builtin.metadata import parse_metadata, print_metadata
from mlir_builtin.services import BuiltinServices
from mlir_builtin.shaped_types import ShapedType
from mlir_builtin.syntax.attributes import parse_optional_attribute
from mlir_builtin.syntax.types import parse_optional_type
from mlir_builtin.types import FloatType, FunctionType, IndexType, IntegerType, OpaqueType, i32
from mlir_builtin.verbatim import read_verbatim
from mlir_core import (
    Attribute,
    AttributeParser,
    CoreSyntax,
    Location,
    Parser,
    Type,
)


class BuiltinSyntax(CoreSyntax):
    services = BuiltinServices()
    top_level_op = "builtin.module"
    unit = unit
    unknown_location = unknown_location
    symbol_name_key = "sym_name"
    symbol_visibility_key = "sym_visibility"
    resource_dialect = "builtin"
    constant_mnemonic = "constant"
    constant_property = "value"

    parse_optional_type = staticmethod(parse_optional_type)
    parse_optional_attribute = staticmethod(parse_optional_attribute)
    parse_location = staticmethod(deferred_function("syntax.locations:parse_location"))
    op_format = staticmethod(op_format)
    parameter_format = staticmethod(deferred_function("formats.parameters:parameter_format"))
    find_late_alias = staticmethod(find_late_alias)
    choose_names = staticmethod(deferred_function("chosen_names:choose_names"))
    reads_back = staticmethod(deferred_function("read_back:reads_back"))
    print_aliases = staticmethod(print_aliases)
    print_metadata = staticmethod(print_metadata)
    spell_double = staticmethod(spell_double)

    def parse_definition(self, parser: Parser) -> dict[str, int]:
        if parse_optional_definition(parser):
            return {}
        if parser.accept("{-#"):
            return parse_metadata(parser)
        raise parser.expected("an op, an alias definition or metadata")

    def parse_opaque(
        self, parser: AttributeParser, sigil: str, dialect: str, end: int, type: Type | None
    ) -> Type | Attribute:
        body = read_verbatim(parser, dialect, parser.previous_end, end)
        return OpaqueType(dialect, body) if sigil == "!" else OpaqueAttr(dialect, body, type)

    def file_location(self, file: str, line: int, column: int) -> Location:
        return FileLineColLoc.intern(file, line, column, line, column)

    def attribute_from_python(self, value: Any, type: Type | None = None) -> Attribute:
        if isinstance(type, IntegerType | IndexType):
            return IntegerAttr(value, type)
        if isinstance(type, FloatType):
            return FloatAttr(value, type)
        if isinstance(type, ShapedType) and is_numeric(type.element_type):
            return DenseElementsAttr.splat(value, type)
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
