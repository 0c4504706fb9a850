# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable
from mlir_core import Attribute, Location, ValueLike
from collections.abc import Mapping, Sequence
from mlir_core import Operation, OptionalResult, Parser, Printer, Type, Value, VariadicOperand
from mlir_core.asm import OperandName
from mlir_dialects.gpu.dialect import gpu
ASYNC = 'custom<Async>(type($async_token), $async_dependencies)'
@gpu.type('async.token')
class AsyncTokenType(Type):
    always_qualified = True
def parse_async(parser: Parser) -> tuple[Type | None, list[OperandName]]: ...
def print_async(printer: Printer, token: Type | None, dependencies: Sequence[Value]) -> None: ...
class NamedResultsOp(Operation): ...
class AsyncOp(NamedResultsOp):
    async_dependencies = VariadicOperand(AsyncTokenType())
class WaitOp(AsyncOp):
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies',)
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
