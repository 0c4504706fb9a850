"""The module, and the ops that tell the application how to run it."""

from __future__ import annotations

from typing import Self, cast

from mlir_builtin import ArrayAttrOf, FlatSymbolRef, I32Attr, IntegerAttr, StrAttr, SymbolRefAttr, i32
from mlir_core import (
    Block,
    Body,
    HasSymbolTable,
    IsolatedFromAbove,
    NoRegionArguments,
    NoTerminator,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    SingleBlock,
    Symbol,
    SymbolTable,
)
from mlir_spirv.attributes import AddressingModelAttr, ExecutionModeAttr, ExecutionModelAttr, MemoryModelAttr, VceAttr
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import AddressingModel, ExecutionMode, ExecutionModel, LinkageType, MemoryModel
from mlir_spirv.ops.functions import FuncOp
from mlir_spirv.ops.global_variables import GlobalVariableOp
from mlir_spirv.ops.phrases import parse_further_references, parse_quoted_case, parse_reference
from mlir_spirv.ops.placement import InModuleScope
from mlir_spirv.syntax import parse_case


@spirv.op("module")
class ModuleOp(Symbol, Operation):
    """What becomes one binary. `vce_triple` gives the version, capabilities and extensions that it needs."""

    addressing_model = Property(AddressingModelAttr)
    memory_model = Property(MemoryModelAttr)
    vce_triple = OptionalProperty(VceAttr)
    sym_name = OptionalProperty(StrAttr)
    body = Body()
    traits = (IsolatedFromAbove, NoRegionArguments, NoTerminator, SingleBlock, HasSymbolTable)
    is_optional_symbol = True

    def check_regions(self) -> None:
        table = SymbolTable(self)
        entry_points: dict[object, Operation] = {}
        for op in self.body.entry:
            if op.dialect is not spirv:
                raise _foreign(op)
            if isinstance(op, FuncOp):
                _check_function(op)
            elif isinstance(op, EntryPointOp):
                _check_entry_point(op, table)
                key = op.fn, op.execution_model, op.find_attribute("name")
                if (first := entry_points.setdefault(key, op)) is not op:
                    raise op.error("repeats an entry point").note("it was first declared here", first.location)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        name = parser.parse_optional_symbol_name()
        models = parse_case(parser, AddressingModel), parse_case(parser, MemoryModel)
        needs = parser.parse_attribute_of(VceAttr) if parser.accept("requires") else None
        attributes, body = parser.parse_optional_attr_dict(keyword=True), parser.parse_region()
        if not body:
            body.append(Block())
        return cls(*models, needs, name, body, attributes=attributes)

    def print(self, printer: Printer) -> None:
        if self.sym_name is not None:
            printer.write(" ", SymbolRefAttr(self.sym_name.value))
        printer.write(f" {self.addressing_model.value.keyword} {self.memory_model.value.keyword}")
        if self.vce_triple is not None:
            printer.write(" requires ", self.vce_triple)
        printer.print_optional_attr_dict(self.attributes, keyword=True)
        printer.write(" ")
        printer.print_region(self.body)


def _foreign(op: Operation) -> Exception:
    return op.error("cannot stand in a 'spirv.module', which holds only SPIR-V ops")


def _check_function(function: FuncOp) -> None:
    linkage = function.linkage_attributes
    if function.is_declaration and (linkage is None or linkage.linkage_type.value is not LinkageType.Import):
        raise function.error("has no body, so in a 'spirv.module' it needs linkage_attributes of the type Import")
    for block in function.body:
        for op in block:
            if op.dialect is not spirv:
                raise _foreign(op)


def _check_entry_point(op: EntryPointOp, table: SymbolTable) -> None:
    if not isinstance(table.lookup(op.fn), FuncOp):
        raise op.error(f"refers to {op.fn}, but the module has no such function")
    for name in op.interface:
        if not (isinstance(name, SymbolRefAttr) and isinstance(table.lookup(name), GlobalVariableOp)):
            raise op.error(f"lists {name} in its interface, but the module has no such global variable")


@spirv.op("EntryPoint")
class EntryPointOp(Operation):
    """Offer a function to the application, with the global variables that it uses."""

    execution_model = Property(ExecutionModelAttr)
    fn = Property(FlatSymbolRef)
    interface = Property(ArrayAttrOf(SymbolRefAttr))
    traits = (InModuleScope,)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        return cls(parse_quoted_case(parser, ExecutionModel), parse_reference(parser), parse_further_references(parser))

    def print(self, printer: Printer) -> None:
        printer.write(f' "{self.execution_model.value.keyword}" ', [self.fn, *self.interface])


@spirv.op("ExecutionMode")
class ExecutionModeOp(Operation):
    """Set one of the modes in which an entry point runs, such as the size of its workgroups."""

    fn = Property(FlatSymbolRef)
    execution_mode = Property(ExecutionModeAttr)
    values = Property(ArrayAttrOf(I32Attr))
    traits = (InModuleScope,)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        function, mode, values = parse_reference(parser), parse_quoted_case(parser, ExecutionMode), []
        while parser.accept(","):
            values.append(parser.parse_attribute_of(IntegerAttr, i32))
        return cls(function, mode, values)

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.fn, f' "{self.execution_mode.value.keyword}"')
        for value in self.values:
            printer.write(", ", cast("IntegerAttr", value).value)
