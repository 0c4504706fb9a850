"""The builtin dialect's ops."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from mlir_builtin.attribute_constraints import SymbolName
from mlir_builtin.attributes import StringAttr
from mlir_builtin.traits import AffineScope
from mlir_core import (
    Block,
    Body,
    Dialect,
    Folded,
    GraphRegions,
    HasSymbolTable,
    IsolatedFromAbove,
    NoRegionArguments,
    NoTerminator,
    Operation,
    OptionalProperty,
    Pure,
    SingleBlock,
    Symbol,
    VariadicOperand,
    VariadicResult,
)

builtin = Dialect("builtin", pure=True)


@builtin.op("module")
class ModuleOp(Symbol, Operation):
    """A block of ops with a symbol table of its own: `ModuleOp([function], sym_name="kernels")`."""

    sym_name = OptionalProperty(SymbolName)
    sym_visibility = OptionalProperty(StringAttr)
    body = Body(blocks=1)
    traits = (
        AffineScope,
        IsolatedFromAbove,
        NoRegionArguments,
        HasSymbolTable,
        SingleBlock,
        NoTerminator,
        GraphRegions,
    )
    syntax = "($sym_name^)? attr-dict-with-keyword $body"
    default_dialect = "builtin"
    is_optional_symbol = True

    def __init__(self, ops: Iterable[Operation] = (), **fields: Any) -> None:
        super().__init__(**{"body": Block(), **fields})
        for op in list(ops):
            self.body.entry.append(op)

    def fits_custom_form(self) -> bool:
        return True

    def check(self) -> None:
        for name in self.all_attributes:
            if "." not in name and name not in self.definition.property_index:
                raise self.error(f"may only have dialect attributes, but '{name}' has no prefix")


@builtin.op("unrealized_conversion_cast")
class UnrealizedConversionCastOp(Operation):
    """Stands for a conversion between types that has yet to be spelled out."""

    inputs = VariadicOperand()
    outputs = VariadicResult()
    traits = (Pure,)
    syntax = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict"

    def check(self) -> None:
        if not self.results:
            raise self.error("needs at least one result")

    def fold(self) -> Folded:
        inputs = self.operands
        if self.operand_types == self.result_types:
            return inputs
        inner = inputs[0].defining_op if inputs else None
        if isinstance(inner, UnrealizedConversionCastOp) and tuple(inner.results) == inputs:
            return inner.operands if inner.operand_types == self.result_types else None
        return None
