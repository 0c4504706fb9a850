# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_core import Attribute, Block, Location, Region, ValueLike
from typing import overload
from collections.abc import Sequence
from typing import Any
from mlir_builtin import FlatSymbolRef, SymbolRefAttr, i32, i64, index
from mlir_core import AnyOf, BlockArgument, Body, Effect, HasEffects, Operand, Operation, OptionalOperand, OptionalProperty, OptionalResult, Property, Type, Value, VariadicOperand
from mlir_dialects.gpu.asynchronous import AsyncOp, AsyncTokenType
from mlir_dialects.gpu.attributions import AttributingOp
_Size = AnyOf(index, i32, i64)
class LaunchFuncOp(AsyncOp):
    kernel = Property(SymbolRefAttr)
    grid_size_x = Operand(_Size)
    grid_size_y = Operand(_Size)
    grid_size_z = Operand(_Size)
    block_size_x = Operand(_Size)
    block_size_y = Operand(_Size)
    block_size_z = Operand(_Size)
    cluster_size_x = OptionalOperand(_Size)
    cluster_size_y = OptionalOperand(_Size)
    cluster_size_z = OptionalOperand(_Size)
    dynamic_shared_memory_size = OptionalOperand(i32)
    kernel_operands = VariadicOperand()
    async_object = OptionalOperand()
    async_token = OptionalResult(AsyncTokenType)
    __match_args__ = ('async_dependencies', 'kernel', 'grid_size_x', 'grid_size_y', 'grid_size_z', 'block_size_x', 'block_size_y', 'block_size_z', 'cluster_size_x', 'cluster_size_y', 'cluster_size_z', 'dynamic_shared_memory_size', 'kernel_operands', 'async_object')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, kernel: SymbolRefAttr | str | Iterable[Any], grid_size_x: ValueLike, grid_size_y: ValueLike, grid_size_z: ValueLike, block_size_x: ValueLike, block_size_y: ValueLike, block_size_z: ValueLike, cluster_size_x: ValueLike | None=..., cluster_size_y: ValueLike | None=..., cluster_size_z: ValueLike | None=..., dynamic_shared_memory_size: ValueLike | None=..., kernel_operands: Iterable[ValueLike]=..., async_object: ValueLike | None=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], kernel: SymbolRefAttr | str | Iterable[Any], grid_size_x: ValueLike, grid_size_y: ValueLike, grid_size_z: ValueLike, block_size_x: ValueLike, block_size_y: ValueLike, block_size_z: ValueLike, cluster_size_x: ValueLike | None=..., cluster_size_y: ValueLike | None=..., cluster_size_z: ValueLike | None=..., dynamic_shared_memory_size: ValueLike | None=..., kernel_operands: Iterable[ValueLike]=..., async_object: ValueLike | None=..., *, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class LaunchOp(AsyncOp, AttributingOp, HasEffects):
    grid_size_x = Operand(index)
    grid_size_y = Operand(index)
    grid_size_z = Operand(index)
    block_size_x = Operand(index)
    block_size_y = Operand(index)
    block_size_z = Operand(index)
    cluster_size_x = OptionalOperand(index)
    cluster_size_y = OptionalOperand(index)
    cluster_size_z = OptionalOperand(index)
    dynamic_shared_memory_size = OptionalOperand(i32)
    module = OptionalProperty(FlatSymbolRef)
    function = OptionalProperty(FlatSymbolRef)
    async_token = OptionalResult(AsyncTokenType)
    body = Body()
    @property
    def sizes(self) -> dict[str, list[Value]]: ...
    def ids(self, level: str) -> Sequence[BlockArgument]: ...
    @property
    def first_attribution(self) -> int: ...
    def effects(self) -> list[Effect]: ...
    __match_args__ = ('async_dependencies', 'grid_size_x', 'grid_size_y', 'grid_size_z', 'block_size_x', 'block_size_y', 'block_size_z', 'cluster_size_x', 'cluster_size_y', 'cluster_size_z', 'dynamic_shared_memory_size', 'module', 'function', 'body')
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike]=..., *, grid_size_x: ValueLike, grid_size_y: ValueLike, grid_size_z: ValueLike, block_size_x: ValueLike, block_size_y: ValueLike, block_size_z: ValueLike, cluster_size_x: ValueLike | None=..., cluster_size_y: ValueLike | None=..., cluster_size_z: ValueLike | None=..., dynamic_shared_memory_size: ValueLike | None=..., module: SymbolRefAttr | str | Iterable[Any] | None=..., function: SymbolRefAttr | str | Iterable[Any] | None=..., body: Region | Block=..., async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, async_dependencies: Iterable[ValueLike], grid_size_x: ValueLike, grid_size_y: ValueLike, grid_size_z: ValueLike, block_size_x: ValueLike, block_size_y: ValueLike, block_size_z: ValueLike, cluster_size_x: ValueLike | None=..., cluster_size_y: ValueLike | None=..., cluster_size_z: ValueLike | None=..., dynamic_shared_memory_size: ValueLike | None=..., module: SymbolRefAttr | str | Iterable[Any] | None=..., function: SymbolRefAttr | str | Iterable[Any] | None=..., body: Region | Block=..., *, async_token: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TerminatorOp(Operation):
    __match_args__ = ()
    def __init__(self, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SetDefaultDeviceOp(Operation):
    dev_index = Operand(i32)
    __match_args__ = ('dev_index',)
    def __init__(self, dev_index: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
