"""Ops of our own, which LLVM does not know, for the parts of a binary that its dialect cannot express."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mlir_builtin import (
    ArrayAttr,
    StrAttr,
    StringAttr,
    SymbolName,
    SymbolRefAttr,
    TypeAttr,
    TypeAttrOf,
    TypedAttr,
    unit,
)
from mlir_core import (
    Attribute,
    Operation,
    OptionalProperty,
    OptionalResult,
    Property,
    Symbol,
    SymbolTables,
    Terminator,
    VariadicOperand,
)
from mlir_spirv.carried import TERMINATORS, Layout, check_operands
from mlir_spirv.constraints import SPIRVType
from mlir_spirv.dialect import spirv
from mlir_spirv.ops.placement import InFunctionScope, InModuleScope


class Carrier(Operation):
    """An op that holds an instruction by name. The number of its operands is checked, but not their types."""

    instruction: Property[StringAttr]
    literals: OptionalProperty[ArrayAttr]

    @property
    def id_attributes(self) -> Iterable[Attribute]:
        """The ids that are no values of the IR: constants, symbols, types and strings."""
        return ()

    def check_layout(self, id_count: int) -> Layout:
        for each in self.id_attributes:
            if not isinstance(each, SymbolRefAttr | TypeAttr | StringAttr) and TypedAttr.of(each) is None:
                raise self.error(f"takes numbers, elements, symbols, types and strings, but got {each}")
        try:
            return check_operands(self.instruction.value, id_count, list(self.literals or ()))
        except ValueError as problem:
            raise self.error(str(problem)) from None

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        for each in self.id_attributes:
            if isinstance(each, SymbolRefAttr) and tables.lookup(self, each) is None:
                raise self.error(f"refers to {each}, but there is no such symbol")


class _InFunction(Carrier):
    """If some of its ids are no values, the attribute `ids` lists them all, with `unit` for each operand."""

    @property
    def ids(self) -> Sequence[Attribute]:
        # It is no property, as stored bytecode fixes the list of those.
        listed = self.attributes.get("ids")
        return listed.elements if isinstance(listed, ArrayAttr) else [unit] * len(self.operands)

    @property
    def id_attributes(self) -> Iterable[Attribute]:
        return [each for each in self.ids if each is not unit]

    def check(self) -> None:
        if self.ids.count(unit) != len(self.operands):
            raise self.error("needs one 'unit' among its ids for each input")


@spirv.op("mlir.instruction")
class InstructionOp(_InFunction):
    """An instruction in a function. It may have any effect, so no pass erases, merges or moves it."""

    instruction = Property(StrAttr)
    inputs = VariadicOperand(SPIRVType)
    literals = OptionalProperty(ArrayAttr)
    output = OptionalResult(SPIRVType)
    traits = (InFunctionScope,)
    syntax = "$instruction `(` $inputs `)` (`literals` $literals^)? attr-dict `:` functional-type($inputs, results)"

    def check_signature(self) -> None:
        layout = self.check_layout(len(self.ids))
        if layout.has_result != layout.has_type or self.instruction.value in TERMINATORS:
            raise self.error(f"cannot stand for '{self.instruction.value}'")
        if layout.has_result != bool(self.results):
            raise self.error(f"must have {'a' if layout.has_result else 'no'} result for {self.instruction}")


@spirv.op("mlir.terminator")
class TerminatorOp(_InFunction):
    """An instruction that ends a block and does not come back, such as `OpTerminateInvocation`."""

    instruction = Property(StrAttr)
    inputs = VariadicOperand(SPIRVType)
    literals = OptionalProperty(ArrayAttr)
    traits = (InFunctionScope, Terminator)
    syntax = "$instruction (`(` $inputs^ `:` type($inputs) `)`)? (`literals` $literals^)? attr-dict"

    def check_signature(self) -> None:
        if self.instruction.value not in TERMINATORS:
            raise self.error(f"cannot stand for '{self.instruction.value}', which ends no block")
        self.check_layout(len(self.ids))


@spirv.op("mlir.declaration")
class DeclarationOp(Symbol, Carrier):
    """An instruction outside functions whose result has a name: a constant, or a piece of debug information."""

    sym_name = Property(SymbolName)
    instruction = Property(StrAttr)
    inputs = Property(ArrayAttr)
    literals = OptionalProperty(ArrayAttr)
    type = Property(TypeAttrOf(SPIRVType))
    traits = (InModuleScope,)
    syntax = "$sym_name `=` $instruction $inputs (`literals` $literals^)? `:` $type attr-dict"

    @property
    def id_attributes(self) -> Iterable[Attribute]:
        return self.inputs

    def check_signature(self) -> None:
        if not self.check_layout(len(self.inputs)).has_type:
            raise self.error(f"cannot stand for '{self.instruction.value}', which gives no value")


@spirv.op("mlir.directive")
class DirectiveOp(Carrier):
    """An instruction outside functions that has no result, such as `OpExecutionModeId`."""

    instruction = Property(StrAttr)
    inputs = Property(ArrayAttr)
    literals = OptionalProperty(ArrayAttr)
    traits = (InModuleScope,)
    syntax = "$instruction $inputs (`literals` $literals^)? attr-dict"

    @property
    def id_attributes(self) -> Iterable[Attribute]:
        return self.inputs

    def check_signature(self) -> None:
        if self.check_layout(len(self.inputs)).has_result:
            raise self.error(f"cannot stand for '{self.instruction.value}', which has a result")
