"""Attributes that tie functions and variables to what is outside the module."""

from __future__ import annotations

from typing import Self

from mlir_builtin import DenseI32Array, StringAttr
from mlir_core import Attribute, AttributeParser, AttributePrinter, OptionalParameter, Parameter
from mlir_spirv.attributes.cases import LinkageTypeAttr
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import LoadCacheControl, StorageClass, StoreCacheControl
from mlir_spirv.syntax import SignedWord, Word, parse_case, parse_word


@spirv.attribute("entry_point_abi")
class EntryPointABIAttr(Attribute):
    """How a function is to be launched once it is an entry point."""

    workgroup_size = OptionalParameter(DenseI32Array)
    subgroup_size = OptionalParameter(SignedWord)
    target_width = OptionalParameter(SignedWord)
    syntax = "`<` struct(params) `>`"


@spirv.attribute("interface_var_abi")
class InterfaceVarABIAttr(Attribute):
    """Where an entry point's argument is bound: `#spirv.interface_var_abi<(0, 1), Uniform>`."""

    opening = "<"
    descriptor_set = Parameter(Word)
    binding = Parameter(Word)
    storage_class = OptionalParameter(StorageClass)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<", "(")
        descriptor_set = parse_word(parser)
        parser.expect(",")
        binding = parse_word(parser)
        parser.expect(")")
        storage_class = parse_case(parser, StorageClass) if parser.accept(",") else None
        parser.expect(">")
        return cls(descriptor_set, binding, storage_class)

    def print(self, printer: AttributePrinter) -> None:
        printer.write(f"<({self.descriptor_set}, {self.binding})")
        if self.storage_class is not None:
            printer.write(", ", self.storage_class)
        printer.write(">")


@spirv.attribute("linkage_attributes")
class LinkageAttr(Attribute):
    """The name under which a function or variable is imported or exported."""

    linkage_name = Parameter(StringAttr)
    linkage_type = Parameter(LinkageTypeAttr)
    syntax = "`<` struct(params) `>`"


@spirv.attribute("cache_control_load_intel")
class CacheControlLoadINTELAttr(Attribute):
    """How loads through a pointer use one level of cache."""

    cache_level = Parameter(Word)
    load_cache_control = Parameter(LoadCacheControl)
    syntax = "`<` struct(params) `>`"


@spirv.attribute("cache_control_store_intel")
class CacheControlStoreINTELAttr(Attribute):
    """How stores through a pointer use one level of cache."""

    cache_level = Parameter(Word)
    store_cache_control = Parameter(StoreCacheControl)
    syntax = "`<` struct(params) `>`"
