"""The `func` dialect: functions, calls and returns."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, cast

from mlir_builtin import (
    AffineScope,
    ArrayAttr,
    AutomaticAllocationScope,
    DictionaryArray,
    DictionaryAttr,
    Flag,
    FlatSymbolRef,
    FunctionType,
    StringAttr,
    SymbolName,
    SymbolRefAttr,
    TypeAttrOf,
)
from mlir_builtin.functions import FunctionLike
from mlir_core import (
    Block,
    Body,
    BuildsJumps,
    CallLike,
    ConstantLike,
    Dialect,
    HasParent,
    InlinerInterface,
    IsolatedFromAbove,
    Operand,
    Operation,
    OptionalProperty,
    Property,
    Pure,
    Result,
    ReturnLike,
    SymbolTables,
    Type,
    Value,
    ValueLike,
    VariadicOperand,
    VariadicResult,
)

__all__ = ["CallIndirectOp", "CallOp", "ConstantOp", "FuncOp", "ReturnOp", "func"]

func = Dialect("func", pure=True)

_PASSED_AS_COPY = ("llvm.byval", "llvm.inalloca", "llvm.preallocated")
"""The argument attributes by which a call gives the callee memory of its own."""


@func.op("func")
class FuncOp(FunctionLike, BuildsJumps, InlinerInterface, Operation):
    """Define a function, or declare one if the body is empty."""

    sym_name = Property(SymbolName)
    function_type = Property(TypeAttrOf(FunctionType))
    body = Body()
    sym_visibility = OptionalProperty(StringAttr)
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    no_inline = OptionalProperty(Flag)
    traits = (AffineScope, AutomaticAllocationScope, IsolatedFromAbove)
    default_dialect = "func"

    def build_jump(self, target: Block, values: Sequence[Value]) -> Operation:
        from mlir_dialects.cf import BranchOp

        return BranchOp(target, values)

    def is_legal_to_inline(self, call: Operation) -> bool:
        annotated = [*(self.arg_attrs or ()), *cast("ArrayAttr", call.find_attribute("arg_attrs") or ())]
        return not any(name in cast("DictionaryAttr", each) for each in annotated for name in _PASSED_AS_COPY)


@func.op("return")
class ReturnOp(Operation):
    """Leave the function with these values as its results."""

    values = VariadicOperand()
    traits = (Pure, HasParent("func.func"), ReturnLike)
    syntax = "attr-dict ($values^ `:` type($values))?"

    def check(self) -> None:
        if isinstance(function := self.parent_op, FuncOp):
            function.check_return(self)


@func.op("call")
class CallOp(CallLike, Operation):
    """Call a function by its name."""

    callee = Property(FlatSymbolRef)
    arguments = VariadicOperand()
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    no_inline = OptionalProperty(Flag)
    outputs = VariadicResult()
    syntax = "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, $outputs)"

    def __init__(
        self, callee: FuncOp | SymbolRefAttr | str, arguments: Iterable[ValueLike] = (), *values: Any, **fields: Any
    ) -> None:
        """Given the function itself, the call takes its result types from that."""
        if isinstance(callee, FuncOp):
            fields.setdefault("outputs", callee.return_types)
            callee = callee.sym_name.value
        super().__init__(callee, arguments, *values, **fields)

    @property
    def call_target(self) -> SymbolRefAttr:
        return self.callee

    @property
    def call_arguments(self) -> Sequence[Value]:
        return self.arguments

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        _check_reference(self, tables, self.callee, FunctionType(self.operand_types, self.result_types))


@func.op("call_indirect")
class CallIndirectOp(CallLike, Operation):
    """Call a value of function type."""

    callee = Operand(FunctionType)
    arguments = VariadicOperand(derived=(callee, lambda type: type.inputs))
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    outputs = VariadicResult(derived=(callee, lambda type: type.results))
    syntax = "$callee `(` $arguments `)` attr-dict `:` type($callee)"

    @property
    def call_target(self) -> Value:
        return self.callee

    @property
    def call_arguments(self) -> Sequence[Value]:
        return self.arguments


@func.op("constant")
class ConstantOp(Operation):
    """Refer to a function as a value."""

    value = Property(FlatSymbolRef)
    result = Result()
    traits = (ConstantLike, Pure)
    syntax = "attr-dict $value `:` type($result)"

    def result_names(self) -> Mapping[Value, str]:
        return {self.result: "f"}

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        _check_reference(self, tables, self.value, self.result.type)


def _check_reference(op: Operation, tables: SymbolTables, name: SymbolRefAttr, used_as: Type) -> None:
    function = tables.lookup(op, name)
    if not isinstance(function, FuncOp):
        raise op.error(f"refers to {name}, but there is no such function")
    if function.signature is not used_as:
        error = op.error(f"uses {name} as {used_as}, but its type is {function.signature}")
        raise error.note("the function is here", function.location)
