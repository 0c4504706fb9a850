"""Tokens that order work on a device, and what the ops that take them share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from mlir_core import Effect, EffectKind, Operation, OptionalResult, Parser, Printer, Type, Value, VariadicOperand
from mlir_core.asm import OperandName
from mlir_dialects.gpu.dialect import gpu

ASYNC = "custom<Async>(type($async_token), $async_dependencies)"


@gpu.type("async.token")
class AsyncTokenType(Type):
    """Stands for work that may not have finished yet."""

    always_qualified = True


def parse_async(parser: Parser) -> tuple[Type | None, list[OperandName]]:
    """`async [%a, %b]`, where both parts are optional. Gives the type of the op's token, and its dependencies."""
    token = AsyncTokenType() if parser.accept("async") else None
    if token and not parser.names_results:
        raise parser.error("an 'async' op needs a name for its token", parser.op_position)
    return token, parser.parse_operands("[") if parser.peek("[") else []


def print_async(printer: Printer, token: Type | None, dependencies: Sequence[Value]) -> None:
    if token:
        printer.write("async " if dependencies else "async")
    if dependencies:
        printer.write("[", dependencies, "]")


gpu.directive("Async", parse_async, print_async)


class NamedResultsOp(Operation):
    """An op that, if it declares several results, prints each under its field's name in camel case."""

    def result_names(self) -> Mapping[Value, str]:
        fields = self.definition.results.fields
        names: dict[Value, str] = {}
        for field in fields if len(fields) > 1 else ():
            first, *rest = field.name.split("_")
            found = getattr(self, field.name)
            for value in found[:1] if field.is_variadic else filter(None, [found]):
                names[value] = first + "".join(map(str.capitalize, rest))
        return names


class AsyncOp(NamedResultsOp):
    """An op that starts once its dependencies are done. It blocks the host unless it has an `async_token` to give."""

    async_dependencies = VariadicOperand(AsyncTokenType())

    def _effects_of_waiting(self) -> list[Effect]:
        """An op that blocks the host until its dependencies are done also makes their writes visible."""
        blocks = self.async_dependencies and AsyncTokenType() not in self.result_types
        return [Effect(EffectKind.WRITE)] if blocks else []


@gpu.op("wait")
class WaitOp(AsyncOp):
    """Wait for tokens, or join them into a new one."""

    async_token = OptionalResult(AsyncTokenType)
    syntax = f"{ASYNC} attr-dict"
