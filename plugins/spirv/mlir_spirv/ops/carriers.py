"""Ops of our own, which LLVM does not know, for the parts of a binary that its dialect cannot express."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import cast

from mlir_builtin import (
    ArrayAttr,
    ArrayAttrOf,
    I32Attr,
    IntegerAttr,
    StrAttr,
    SymbolName,
    SymbolRefAttr,
    TypeAttrOf,
    TypedAttr,
)
from mlir_core import Operation, OptionalProperty, OptionalResult, Property, Symbol, SymbolTables, VariadicOperand
from mlir_spirv.carried import IN_FUNCTIONS, IN_MODULES, Layout
from mlir_spirv.constraints import SPIRVType
from mlir_spirv.dialect import spirv
from mlir_spirv.ops.placement import InFunctionScope, InModuleScope


@spirv.op("mlir.instruction")
class InstructionOp(Operation):
    """An instruction that has no op of its own. Its operand types are not checked, and it may have any effect."""

    instruction = Property(StrAttr)
    inputs = VariadicOperand(SPIRVType)
    literals = OptionalProperty(ArrayAttrOf(I32Attr))
    output = OptionalResult(SPIRVType)
    traits = (InFunctionScope,)
    syntax = "$instruction `(` $inputs `)` (`literals` $literals^)? attr-dict `:` functional-type($inputs, results)"

    @property
    def literal_words(self) -> list[int]:
        return [cast("IntegerAttr", literal).unsigned_value for literal in self.literals or ()]

    def check(self) -> None:
        layout = _check_layout(self, IN_FUNCTIONS, self.instruction.value, len(self.inputs), self.literals or ())
        if layout.has_result != bool(self.results):
            raise self.error(f"must have {'a' if layout.has_result else 'no'} result for {self.instruction}")


@spirv.op("mlir.declaration")
class DeclarationOp(Symbol, Operation):
    """A constant under a name, made by one instruction from numbers and from other named constants."""

    sym_name = Property(SymbolName)
    instruction = Property(StrAttr)
    inputs = Property(ArrayAttr)
    literals = OptionalProperty(ArrayAttrOf(I32Attr))
    type = Property(TypeAttrOf(SPIRVType))
    traits = (InModuleScope,)
    syntax = "$sym_name `=` $instruction $inputs (`literals` $literals^)? `:` $type attr-dict"

    def check(self) -> None:
        _check_layout(self, IN_MODULES, self.instruction.value, len(self.inputs), self.literals or ())
        for input in self.inputs:
            if not isinstance(input, SymbolRefAttr) and TypedAttr.of(input) is None:
                raise self.error(f"takes numbers, elements and symbols, but got {input}")

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        for input in self.inputs:
            if isinstance(input, SymbolRefAttr) and tables.lookup(self, input) is None:
                raise self.error(f"refers to {input}, but there is no such constant")


def _check_layout(
    op: Operation, layouts: Mapping[str, Layout], name: str, input_count: int, literals: ArrayAttr | Sequence[int]
) -> Layout:
    if (layout := layouts.get(name)) is None:
        raise op.error(f"cannot stand for '{name}'")
    if input_count < layout.literals_start or len(literals) > layout.literals_limit:
        raise op.error(f"has too few inputs or too many literals for '{name}'")
    return layout
