"""The `ml_program` dialect: the globals and functions of a model."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar, Self

from mlir_builtin import (
    DictionaryArray,
    Flag,
    FunctionType,
    StrAttr,
    StringAttr,
    SymbolName,
    SymbolRefAttr,
    TypeAttr,
    TypeAttrOf,
    TypedAttr,
    none,
)
from mlir_builtin.functions import FunctionLike
from mlir_core import (
    Attribute,
    AttributeParser,
    AttributePrinter,
    Body,
    Dialect,
    Effects,
    GraphRegions,
    HasParent,
    IsolatedFromAbove,
    Operand,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Pure,
    Result,
    ReturnLike,
    SelfType,
    SingleBlock,
    Symbol,
    SymbolTables,
    Traits,
    Type,
    Value,
    VariadicOperand,
)
from mlir_core.asm import OperandName

__all__ = [
    "ExternAttr",
    "FuncOp",
    "GlobalLoadConstOp",
    "GlobalLoadGraphOp",
    "GlobalLoadOp",
    "GlobalOp",
    "GlobalStoreGraphOp",
    "GlobalStoreOp",
    "OutputOp",
    "ReturnOp",
    "SubgraphOp",
    "TokenOp",
    "TokenType",
    "ml_program",
]

ml_program = Dialect("ml_program", pure=True)


@ml_program.type("token")
class TokenType(Type):
    """Orders the ops of a graph that touch globals."""


@ml_program.attribute("extern")
class ExternAttr(Attribute, TypedAttr):
    """`#ml_program.extern : tensor<4xf32>`: the value of a global that is supplied from outside."""

    type = SelfType(default=none)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        if parser.accept("<"):  # Many files repeat the global's type here. As in LLVM, it means nothing.
            parser.parse_type()
            parser.expect(">")
        return cls(parser.self_type or none)

    def print(self, printer: AttributePrinter) -> None:
        pass

    @property
    def trailing_type(self) -> Type | None:
        return None if self.type is none else self.type

    @property
    def alias(self) -> str:
        return "extern"


class _FunctionOp(FunctionLike, Operation):
    sym_name = Property(SymbolName)
    function_type = Property(TypeAttrOf(FunctionType))
    body = Body()
    sym_visibility = OptionalProperty(StringAttr)
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    traits: ClassVar[Traits] = (IsolatedFromAbove,)


@ml_program.op("func")
class FuncOp(_FunctionOp):
    """Define a function whose ops run in order, or declare one if the body is empty."""


@ml_program.op("subgraph")
class SubgraphOp(_FunctionOp):
    """Define a function whose ops are ordered by their values alone, or declare one if the body is empty."""

    traits = (GraphRegions, SingleBlock)


class _ExitOp(Operation):
    values = VariadicOperand()
    traits: ClassVar[Traits] = (Pure, ReturnLike)
    syntax = "attr-dict ($values^ `:` type($values))?"

    def check(self) -> None:
        if isinstance(function := self.parent_op, _FunctionOp):
            function.check_return(self)


@ml_program.op("return")
class ReturnOp(_ExitOp):
    """Leave a `func` with these values as its results."""

    traits = (HasParent("ml_program.func"),)


@ml_program.op("output")
class OutputOp(_ExitOp):
    """Name the results of a `subgraph`."""

    traits = (HasParent("ml_program.subgraph"),)


@ml_program.op("token")
class TokenOp(Operation):
    """Give a token that waits for nothing."""

    token = Result(TokenType())
    traits = (Pure,)
    syntax = "attr-dict"


def _parse_initial_value(parser: Parser) -> tuple[TypeAttr, Attribute | None]:
    value = None
    if parser.accept("("):
        value = parser.parse_attribute()
        parser.expect(")")
    return TypeAttr(parser.parse_colon_type()), value


def _print_initial_value(printer: Printer, type: TypeAttr, value: Attribute | None) -> None:
    if value is not None:
        printer.write("(", value, ")")
    printer.write(" : ", type.value)


def _parse_ordering(parser: Parser) -> tuple[list[OperandName], Type]:
    parser.expect("ordering", "(")
    if parser.accept("("):
        parser.expect(")")
        tokens = []
    else:
        tokens = parser.parse_operands()
    parser.expect("->")
    type = parser.parse_type()
    parser.expect(")")
    return tokens, type


ml_program.directive("InitialValue", _parse_initial_value, _print_initial_value)
ml_program.directive(
    "Visibility",
    lambda parser: StringAttr(parser.parse_keyword("public", "private", "nested")),
    lambda printer, visibility: printer.write("public" if visibility is None else visibility.value),
)
ml_program.directive(
    "Ordering",
    _parse_ordering,
    lambda printer, tokens, type: printer.write(" ordering(", tokens or "()", " -> ", type, ")"),
)


@ml_program.op("global")
class GlobalOp(Operation, Symbol):
    """Define a named value that lives as long as the program. Only a mutable one may lack an initial `value`."""

    sym_name = Property(SymbolName)
    global_type = Property(TypeAttrOf(), name="type")
    value = OptionalProperty()
    is_mutable = OptionalProperty(Flag)
    sym_visibility = OptionalProperty(StrAttr, default="public")
    syntax = """
        custom<Visibility>($sym_visibility) (`mutable` $is_mutable^)? $sym_name ``
        custom<InitialValue>($global_type, $value) attr-dict
    """

    def check(self) -> None:
        if self.value is None and not self.is_mutable:
            raise self.error("is not mutable, so it needs an initial value")


class _AccessOp(Operation):
    symbol = Property(SymbolRefAttr, name="global")

    _needs_mutable: ClassVar[bool | None] = None
    """Whether the global must be mutable or must not be; `None` if either will do."""

    @property
    def _accessed(self) -> Value:
        return self.results[0]

    def find_global(self, tables: SymbolTables) -> GlobalOp | None:
        """The global that the op refers to, in the nearest symbol table that has it."""
        found = (tables.lookup(op, self.symbol) for op in self.ancestors())
        return next((op for op in found if isinstance(op, GlobalOp)), None)

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        if (found := self.find_global(tables)) is None:
            raise self.error(f"refers to {self.symbol}, but there is no such global")
        if self._needs_mutable not in (None, bool(found.is_mutable)):
            fault = f"cannot take {self.symbol}, which is {'mutable' if found.is_mutable else 'not mutable'}"
        elif found.global_type.value is not self._accessed.type:
            fault = f"uses {self.symbol} as {self._accessed.type}, but its type is {found.global_type.value}"
        else:
            return
        raise self.error(fault).note("the global is here", found.location)


class _LoadOp(_AccessOp):
    result = Result()
    syntax = "$symbol `:` type($result) attr-dict"

    def result_names(self) -> Mapping[Value, str]:
        return {self.result: self.symbol.path[-1]}


@ml_program.op("global_load")
class GlobalLoadOp(_LoadOp):
    """Give the current value of a global."""

    traits = (Effects(reads=True),)


@ml_program.op("global_load_const")
class GlobalLoadConstOp(_LoadOp):
    """Give the value of a global that is not mutable."""

    traits = (Pure,)
    _needs_mutable = False


@ml_program.op("global_load_graph")
class GlobalLoadGraphOp(_AccessOp):
    """Give the value that a global has once the ops behind `consume_tokens` have run."""

    consume_tokens = VariadicOperand(TokenType())
    result = Result()
    produce_token = Result(TokenType())
    traits = (Effects(reads=True),)
    syntax = "$symbol `` custom<Ordering>($consume_tokens, type($produce_token)) `:` type($result) attr-dict"

    def result_names(self) -> Mapping[Value, str]:
        return {self.result: "result", self.produce_token: "produceToken"}


class _StoreOp(_AccessOp):
    value = Operand()
    traits = (Effects(writes=True),)
    _needs_mutable = True

    @property
    def _accessed(self) -> Value:
        return self.value


@ml_program.op("global_store")
class GlobalStoreOp(_StoreOp):
    """Set a mutable global."""

    syntax = "$symbol `=` $value `:` type($value) attr-dict"


@ml_program.op("global_store_graph")
class GlobalStoreGraphOp(_StoreOp):
    """Set a mutable global once the ops behind `consume_tokens` have run."""

    consume_tokens = VariadicOperand(TokenType())
    produce_token = Result(TokenType())
    syntax = "$symbol `=` $value `` custom<Ordering>($consume_tokens, type($produce_token)) `:` type($value) attr-dict"
