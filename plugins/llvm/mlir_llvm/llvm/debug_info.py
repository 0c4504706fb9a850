"""Debug info: the nodes of DWARF as attributes.

An attribute cannot hold itself. So a type or function that is part of a cycle has a `rec_id`, and inside it stands a
stub with the same `rec_id` and `is_rec_self` set.
"""

from __future__ import annotations

from typing import Self

from mlir_builtin import DistinctAttr
from mlir_core import Attribute, AttributeParser, AttributePrinter, Parameter, TupleOf
from mlir_llvm.llvm import dwarf
from mlir_llvm.llvm.dialect import llvm
from mlir_llvm.llvm.enums import DIEmissionKind, DIFlags, DINameTableKind, DISubprogramFlags
from mlir_llvm.llvm.records import U32, U64, AliasedRecord, Entry, FlagSet, OptionalEntry, Several


class DINodeAttr(AliasedRecord):
    """Any node of debug info."""


class DIScopeAttr(DINodeAttr):
    """A node that others can be declared in."""


class DITypeAttr(DINodeAttr):
    """A type of the source language."""


class DIVariableAttr(DINodeAttr):
    """A variable of the source program."""


class _InlineNode(DINodeAttr):
    @property
    def alias(self) -> None:
        return None


@llvm.attribute("di_expression_elem")
class DIExpressionElemAttr(Attribute):
    """One step of a DWARF expression, such as `DW_OP_plus_uconst(8)`."""

    opcode = Parameter(dwarf.Opcode)
    arguments = Parameter(TupleOf(U64), default=())

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        def parse_argument() -> int:
            if opcode == "DW_OP_LLVM_convert" and parser.peek_keyword():
                return dwarf.Encoding.codes[dwarf.Encoding.parse(parser)]
            number = parser.parse_integer()
            return number + (1 << 64) if -(1 << 63) <= number < 0 else number

        opcode = dwarf.Opcode.parse(parser)
        return cls(opcode, parser.parse_optional_list(parse_argument, "(") or ())

    def print(self, printer: AttributePrinter) -> None:
        printer.write(" ")
        self.print_step(printer)

    def print_step(self, printer: AttributePrinter) -> None:
        arguments: list[int | str] = [*self.arguments]
        if self.opcode == "DW_OP_LLVM_convert" and len(arguments) == 2:
            arguments[1] = dwarf.Encoding.names.get(self.arguments[1], arguments[1])
        printer.write(self.opcode, *(("(", arguments, ")") if arguments else ()))


@llvm.attribute("di_expression")
class DIExpressionAttr(Attribute):
    """How a debugger computes a variable from a value."""

    operations = Parameter(TupleOf(DIExpressionElemAttr), default=())
    syntax = "`<` (`[` $operations^ `]`)? `>`"

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<[" if self.operations else "<")
        printer.print_list(self.operations, lambda step: step.print_step(printer))
        printer.write("]>" if self.operations else ">")


@llvm.attribute("di_file")
class DIFileAttr(DIScopeAttr):
    """A source file."""

    name = Entry(str)
    directory = Entry(str)
    syntax = "`<` $name `in` $directory `>`"


@llvm.attribute("di_compile_unit")
class DICompileUnitAttr(DIScopeAttr):
    """One run of a compiler."""

    id = Entry(DistinctAttr)
    source_language = Entry(dwarf.Language)
    file = Entry(DIFileAttr)
    producer = OptionalEntry(str)
    is_optimized = Entry(bool)
    emission_kind = Entry(DIEmissionKind)
    name_table_kind = Entry(DINameTableKind, default=DINameTableKind.Default)
    split_debug_filename = OptionalEntry(str)


@llvm.attribute("di_null_type")
class DINullTypeAttr(DITypeAttr):
    """No type, such as the result of a `void` function."""

    syntax = None


@llvm.attribute("di_basic_type")
class DIBasicTypeAttr(DITypeAttr, DIScopeAttr):
    """A type that the language has built in."""

    tag = OptionalEntry(dwarf.Tag)
    name = Entry(str)
    size_in_bits = Entry(U64, default=0)
    encoding = OptionalEntry(dwarf.Encoding)


@llvm.attribute("di_composite_type")
class DICompositeTypeAttr(DITypeAttr, DIScopeAttr):
    """A struct, class, union, enumeration or array."""

    rec_id = OptionalEntry(DistinctAttr)
    is_rec_self = Entry(bool, default=False)
    tag = OptionalEntry(dwarf.Tag)
    name = OptionalEntry(str)
    file = OptionalEntry(DIFileAttr)
    line = Entry(U32, default=0)
    scope = OptionalEntry(DIScopeAttr)
    base_type = OptionalEntry(DITypeAttr)
    flags = Entry(FlagSet(DIFlags), default=0)
    size_in_bits = Entry(U64, default=0)
    align_in_bits = Entry(U64, default=0)
    data_location = OptionalEntry(DIExpressionAttr)
    rank = OptionalEntry(DIExpressionAttr)
    allocated = OptionalEntry(DIExpressionAttr)
    associated = OptionalEntry(DIExpressionAttr)
    elements = Entry(Several(DINodeAttr), default=())


@llvm.attribute("di_derived_type")
class DIDerivedTypeAttr(DITypeAttr, DIScopeAttr):
    """A pointer, a qualified or renamed type, or a member."""

    tag = OptionalEntry(dwarf.Tag)
    name = OptionalEntry(str)
    base_type = OptionalEntry(DITypeAttr)
    size_in_bits = Entry(U64, default=0)
    align_in_bits = Entry(U32, default=0)
    offset_in_bits = Entry(U64, default=0)
    dwarf_address_space = OptionalEntry(U32)
    extra_data = OptionalEntry(DINodeAttr)


@llvm.attribute("di_string_type")
class DIStringTypeAttr(DITypeAttr):
    """A string of Fortran."""

    tag = OptionalEntry(dwarf.Tag)
    name = Entry(str)
    size_in_bits = Entry(U64, default=0)
    align_in_bits = Entry(U32, default=0)
    string_length = OptionalEntry(DIVariableAttr)
    string_length_exp = OptionalEntry(DIExpressionAttr)
    string_location_exp = OptionalEntry(DIExpressionAttr)
    encoding = OptionalEntry(dwarf.Encoding)


@llvm.attribute("di_subroutine_type")
class DISubroutineTypeAttr(DITypeAttr):
    """The type of a function: its result, then its arguments."""

    calling_convention = OptionalEntry(dwarf.CallingConvention)
    types = Entry(Several(DITypeAttr), default=())


@llvm.attribute("di_subrange")
class DISubrangeAttr(_InlineNode):
    """One dimension of an array. Each bound is a number, a variable or an expression."""

    count = OptionalEntry(Attribute)
    lower_bound = OptionalEntry(Attribute)
    upper_bound = OptionalEntry(Attribute)
    stride = OptionalEntry(Attribute)


@llvm.attribute("di_generic_subrange")
class DIGenericSubrangeAttr(_InlineNode):
    """All dimensions of an array whose rank is known only at run time."""

    count = OptionalEntry(Attribute)
    lower_bound = Entry(Attribute)
    upper_bound = OptionalEntry(Attribute)
    stride = Entry(Attribute)


@llvm.attribute("di_annotation")
class DIAnnotationAttr(_InlineNode):
    """A tag that the source puts on a declaration."""

    name = Entry(str)
    value = Entry(str)


@llvm.attribute("di_subprogram")
class DISubprogramAttr(DIScopeAttr):
    """A function. It is the metadata of the fused location of its `llvm.func`."""

    rec_id = OptionalEntry(DistinctAttr)
    is_rec_self = Entry(bool, default=False)
    id = OptionalEntry(DistinctAttr)
    compile_unit = OptionalEntry(DICompileUnitAttr)
    scope = OptionalEntry(DIScopeAttr)
    name = OptionalEntry(str)
    linkage_name = OptionalEntry(str)
    file = OptionalEntry(DIFileAttr)
    line = Entry(U32, default=0)
    scope_line = Entry(U32, default=0)
    subprogram_flags = Entry(FlagSet(DISubprogramFlags), default=0)
    type = OptionalEntry(DISubroutineTypeAttr)
    retained_nodes = Entry(Several(DINodeAttr), default=())
    annotations = Entry(Several(DINodeAttr), default=())


@llvm.attribute("di_lexical_block")
class DILexicalBlockAttr(DIScopeAttr):
    """A block inside a function."""

    scope = Entry(DIScopeAttr)
    file = OptionalEntry(DIFileAttr)
    line = Entry(U32, default=0)
    column = Entry(U32, default=0)


@llvm.attribute("di_lexical_block_file")
class DILexicalBlockFileAttr(DIScopeAttr):
    """A part of a scope that is in another file, or that a profiler should tell apart."""

    scope = Entry(DIScopeAttr)
    file = OptionalEntry(DIFileAttr)
    discriminator = Entry(U32)


@llvm.attribute("di_module")
class DIModuleAttr(DIScopeAttr):
    """A module of the source language."""

    file = OptionalEntry(DIFileAttr)
    scope = OptionalEntry(DIScopeAttr)
    name = OptionalEntry(str)
    config_macros = OptionalEntry(str)
    include_path = OptionalEntry(str)
    apinotes = OptionalEntry(str)
    line = Entry(U32, default=0)
    is_decl = Entry(bool, default=False)


@llvm.attribute("di_namespace")
class DINamespaceAttr(DIScopeAttr):
    """A namespace of the source language."""

    name = OptionalEntry(str)
    scope = OptionalEntry(DIScopeAttr)
    export_symbols = Entry(bool)


@llvm.attribute("di_imported_entity")
class DIImportedEntityAttr(DINodeAttr):
    """A `using` or an import."""

    tag = OptionalEntry(dwarf.Tag)
    scope = Entry(DIScopeAttr)
    entity = Entry(DINodeAttr)
    file = OptionalEntry(DIFileAttr)
    line = Entry(U32, default=0)
    name = OptionalEntry(str)
    elements = Entry(Several(DINodeAttr), default=())


@llvm.attribute("di_local_variable")
class DILocalVariableAttr(DIVariableAttr):
    """A variable of a function. `arg` counts its arguments from one."""

    scope = Entry(DIScopeAttr)
    name = OptionalEntry(str)
    file = OptionalEntry(DIFileAttr)
    line = Entry(U32, default=0)
    arg = Entry(U32, default=0)
    align_in_bits = Entry(U32, default=0)
    type = OptionalEntry(DITypeAttr)
    flags = Entry(FlagSet(DIFlags), default=0)


@llvm.attribute("di_global_variable")
class DIGlobalVariableAttr(DIVariableAttr):
    """A variable outside all functions, or a static one."""

    scope = OptionalEntry(DIScopeAttr)
    name = OptionalEntry(str)
    linkage_name = OptionalEntry(str)
    file = Entry(DIFileAttr)
    line = Entry(U32)
    type = Entry(DITypeAttr)
    is_local_to_unit = Entry(bool, default=False)
    is_defined = Entry(bool, default=False)
    align_in_bits = Entry(U32, default=0)


@llvm.attribute("di_global_variable_expression")
class DIGlobalVariableExpressionAttr(AliasedRecord):
    """How a variable of the source follows from an `llvm.mlir.global`."""

    var = Entry(DIGlobalVariableAttr)
    expr = OptionalEntry(DIExpressionAttr)


@llvm.attribute("di_common_block")
class DICommonBlockAttr(DIScopeAttr):
    """A common block of Fortran."""

    scope = Entry(DIScopeAttr)
    decl = OptionalEntry(DIGlobalVariableAttr)
    name = Entry(str)
    file = OptionalEntry(DIFileAttr)
    line = Entry(U32, default=0)


@llvm.attribute("di_label")
class DILabelAttr(DINodeAttr):
    """A label in the source."""

    scope = Entry(DIScopeAttr)
    name = OptionalEntry(str)
    file = OptionalEntry(DIFileAttr)
    line = Entry(U32, default=0)
