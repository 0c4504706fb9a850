"""Functions, calls and returns."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from mlir_builtin import (
    AutomaticAllocationScope,
    DictionaryArray,
    FlatSymbolRef,
    FunctionType,
    StrAttr,
    SymbolRefAttr,
    TypeAttrOf,
)
from mlir_builtin.functions import FunctionHeader, FunctionLike
from mlir_core import (
    Body,
    CallLike,
    IsolatedFromAbove,
    Operand,
    Operation,
    OptionalProperty,
    OptionalResult,
    Parser,
    Printer,
    Property,
    Pure,
    Region,
    ReturnLike,
    SymbolTables,
    Type,
    Value,
    VariadicOperand,
)
from mlir_spirv.attributes import DecorationAttr, FunctionControlAttr, LinkageAttr
from mlir_spirv.constraints import SPIRVType
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import Decoration, FunctionControl, StorageClass
from mlir_spirv.ops.phrases import parse_quoted_case
from mlir_spirv.ops.placement import InFunctionScope, InModuleScope
from mlir_spirv.types import ArrayType, PointerType


class FunctionBase(FunctionLike, Operation):
    """A function or a graph."""

    function_type = Property(TypeAttrOf(FunctionType))
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    sym_name = Property(StrAttr)
    body = Body()
    traits = (AutomaticAllocationScope, InModuleScope, IsolatedFromAbove)
    may_declare_publicly = True


@spirv.op("func")
class FuncOp(FunctionBase):
    """Define a function, or declare one if the body is empty."""

    function_control = Property(FunctionControlAttr)
    linkage_attributes = OptionalProperty(LinkageAttr)

    @property
    def argument_decorations(self) -> list[Decoration | None]:
        """For each argument, the decoration that its attribute `spirv.decoration` gives it."""
        found = [attributes.get("spirv.decoration") for attributes in self.argument_attributes]
        return [each.value if isinstance(each, DecorationAttr) else None for each in found]

    def check(self) -> None:
        if len(self.return_types) > 1:
            raise self.error(f"may have at most one result, but has {len(self.return_types)}")
        for index, (type, decoration) in enumerate(zip(self.argument_types, self.argument_decorations, strict=True)):
            if "spirv.attributes" in self.argument_attributes[index]:
                continue  # From a binary, where the rule has been dropped.
            if (choices := aliasing_choices(type)) and decoration not in choices:
                names = " or ".join(choice.keyword for choice in choices)
                raise self.error(f"argument #{index} leads to a physical buffer, so it must be decorated {names}")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        header = FunctionHeader(parser)
        header.attributes["function_control"] = FunctionControlAttr(parse_quoted_case(parser, FunctionControl))
        attributes = header.parse_attributes(parser)
        return cls.create(attributes=attributes, regions=[parser.parse_optional_region(header.arguments) or Region()])

    def print(self, printer: Printer) -> None:
        self.print_header(printer)
        printer.write(f' "{self.function_control.value.keyword}"')
        self.print_body(printer, elide=["function_control"])


def aliasing_choices(type: Type) -> tuple[Decoration, ...]:
    """The decorations of which an argument of this type needs one, to say whether the buffer behind it is shared."""
    if not isinstance(type, PointerType):
        return ()
    if isinstance(type.pointee, PointerType):
        return (Decoration.AliasedPointer, Decoration.RestrictPointer) if _is_physical(type.pointee) else ()
    pointer = type.pointee.element_type if isinstance(type.pointee, ArrayType) else type
    return (Decoration.Aliased, Decoration.Restrict) if _is_physical(pointer) else ()


def _is_physical(type: Type) -> bool:
    return isinstance(type, PointerType) and type.storage_class is StorageClass.PhysicalStorageBuffer


@spirv.op("FunctionCall")
class FunctionCallOp(CallLike, Operation):
    """Call a function by its name."""

    callee = Property(FlatSymbolRef)
    arguments = VariadicOperand(SPIRVType)
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    return_value = OptionalResult(SPIRVType)
    traits = (InFunctionScope,)
    syntax = "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)"

    @property
    def call_target(self) -> SymbolRefAttr:
        return self.callee

    @property
    def call_arguments(self) -> Sequence[Value]:
        return self.arguments

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        function = tables.lookup(self, self.callee)
        if not isinstance(function, FuncOp):
            raise self.error(f"calls {self.callee}, but there is no such 'spirv.func'")
        if (used_as := FunctionType(self.operand_types, self.result_types)) is not function.signature:
            error = self.error(f"calls {self.callee} as {used_as}, but its type is {function.signature}")
            raise error.note("the function is here", function.location)


class _ReturnBase(Operation):
    traits = (InFunctionScope, Pure, ReturnLike)

    def check(self) -> None:
        if (function := self.enclosing(FuncOp)) is not None:
            function.check_return(self)


@spirv.op("Return")
class ReturnOp(_ReturnBase):
    """Leave a function that has no result."""

    syntax = "attr-dict"


@spirv.op("ReturnValue")
class ReturnValueOp(_ReturnBase):
    """Leave a function with this value as its result."""

    value = Operand(SPIRVType)
    syntax = "$value attr-dict `:` type($value)"
