# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import UnitAttr
from mlir_core import Attribute, Location, Type, ValueLike
from typing import overload
from collections.abc import Sequence
from mlir_builtin import Flag, MemRefOf, MemRefType, UnrankedMemRefType, i8, index
from mlir_core import Effect, HasEffects, InlinerInterface, Operand, Operation, OptionalProperty, OptionalResult, Result, Value, VariadicOperand
from mlir_dialects.common.interfaces import HasDynamicSizes
from mlir_dialects.gpu.asynchronous import AsyncOp, AsyncTokenType
class AllocOp(AsyncOp, HasEffects, InlinerInterface, HasDynamicSizes):
    dynamic_sizes = VariadicOperand(index)
    symbol_operands = VariadicOperand(index)
    host_shared = OptionalProperty(Flag)
    memref = Result(MemRefType)
    async_token = OptionalResult(AsyncTokenType)
    allocates_on_stack = False
    def effects(self) -> list[Effect]: ...
    @property
    def dynamic_result_sizes(self) -> Sequence[Value]: ...
    __match_args__ = ('async_dependencies', 'dynamic_sizes', 'symbol_operands', 'host_shared')
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., dynamic_sizes: Iterable[ValueLike]=..., symbol_operands: Iterable[ValueLike]=..., host_shared: UnitAttr | bool | None=..., *, memref: Type, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DeallocOp(AsyncOp):
    memref = Operand(MemRefType)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'memref')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, memref: ValueLike, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], memref: ValueLike, *, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MemcpyOp(AsyncOp):
    dst = Operand(MemRefType)
    src = Operand(MemRefType)
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'dst', 'src')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, dst: ValueLike, src: ValueLike, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], dst: ValueLike, src: ValueLike, *, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MemsetOp(AsyncOp):
    dst = Operand(MemRefType)
    value = Operand()
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'dst', 'value')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, dst: ValueLike, value: ValueLike, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], dst: ValueLike, value: ValueLike, *, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class HostRegisterOp(Operation):
    value = Operand(UnrankedMemRefType)
    __match_args__ = ('value',)
    def __init__(self, value: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class HostUnregisterOp(Operation):
    value = Operand(UnrankedMemRefType)
    __match_args__ = ('value',)
    def __init__(self, value: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DynamicSharedMemoryOp(Operation):
    result = Result(MemRefOf(i8, rank=1))
    __match_args__ = ()
    def __init__(self, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
