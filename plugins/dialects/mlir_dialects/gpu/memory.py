"""Ops that allocate, fill and copy the memory of a device."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_builtin import DYNAMIC, AllElementTypesMatch, Flag, MemRefOf, MemRefType, UnrankedMemRefType, i8, index
from mlir_builtin.shapes import shapes_are_compatible
from mlir_core import (
    Effect,
    EffectKind,
    Effects,
    HasEffects,
    InlinerInterface,
    Operand,
    Operation,
    OptionalProperty,
    OptionalResult,
    Pure,
    Result,
    Value,
    VariadicOperand,
)
from mlir_core.support import counted
from mlir_dialects.common.interfaces import HasDynamicSizes
from mlir_dialects.gpu.asynchronous import ASYNC, AsyncOp, AsyncTokenType
from mlir_dialects.gpu.attributes import (
    AddressSpaceAttr,
)
from mlir_dialects.gpu.dialect import gpu
from mlir_dialects.gpu.enums import (
    AddressSpace,
)


@gpu.op("alloc")
class AllocOp(AsyncOp, HasEffects, InlinerInterface, HasDynamicSizes):
    """Allocate a buffer on the device, which the host can reach too if it is `host_shared`."""

    dynamic_sizes = VariadicOperand(index)
    symbol_operands = VariadicOperand(index)
    host_shared = OptionalProperty(Flag, name="hostShared")
    memref = Result(MemRefType)
    async_token = OptionalResult(AsyncTokenType)
    allocates_on_stack = False
    syntax = f"""
        {ASYNC} (` ` `host_shared` $host_shared^)? ` ` `(` $dynamic_sizes `)` (`` `[` $symbol_operands^ `]`)?
        attr-dict `:` type($memref)
    """

    def effects(self) -> list[Effect]:
        return [Effect(EffectKind.ALLOCATE, self.memref), *self._effects_of_waiting()]

    def check(self) -> None:
        type = self.memref.type
        for noun, given, needed in (
            ("dynamic size", self.dynamic_sizes, type.shape.count(DYNAMIC)),
            ("symbol", self.symbol_operands, type.layout_symbol_count),
        ):
            if needed is not None and needed != len(given):
                raise self.error(f"needs {counted(needed, noun)} for {type}, but has {len(given)}")

    @property
    def dynamic_result_sizes(self) -> Sequence[Value]:
        return self.dynamic_sizes


@gpu.op("dealloc")
class DeallocOp(AsyncOp):
    """Free a buffer from `gpu.alloc`."""

    memref = Operand(MemRefType)
    async_token = OptionalResult(AsyncTokenType)
    traits = (Effects(frees=("memref",)),)
    syntax = f"{ASYNC} $memref attr-dict `:` type($memref)"


@gpu.op("memcpy")
class MemcpyOp(AsyncOp):
    """Copy one buffer to another, on the host or the device."""

    dst = Operand(MemRefType)
    src = Operand(MemRefType)
    async_token = OptionalResult(AsyncTokenType)
    traits = (Effects(reads=("src",), writes=("dst",)),)
    syntax = f"{ASYNC} $dst`,` $src `:` type($dst)`,` type($src) attr-dict"

    def check(self) -> None:
        source, target = self.src.type, self.dst.type
        if source.element_type is not target.element_type or not shapes_are_compatible(source, target):
            raise self.error(f"cannot copy {source} to {target}, which differs in shape or element type")


@gpu.op("memset")
class MemsetOp(AsyncOp):
    """Fill a buffer with a value."""

    dst = Operand(MemRefType)
    value = Operand()
    async_token = OptionalResult(AsyncTokenType)
    traits = (AllElementTypesMatch("dst", "value"), Effects(writes=("dst",)))
    syntax = f"{ASYNC} $dst`,` $value `:` type($dst)`,` type($value) attr-dict"


@gpu.op("host_register")
class HostRegisterOp(Operation):
    """Make a buffer of the host reachable from the device."""

    value = Operand(UnrankedMemRefType)
    syntax = "$value attr-dict `:` type($value)"


@gpu.op("host_unregister")
class HostUnregisterOp(Operation):
    """Undo `gpu.host_register`."""

    value = Operand(UnrankedMemRefType)
    syntax = "$value attr-dict `:` type($value)"


@gpu.op("dynamic_shared_memory")
class DynamicSharedMemoryOp(Operation):
    """The workgroup memory whose size was given at the launch, as bytes."""

    result = Result(MemRefOf(i8, rank=1))
    traits = (Pure,)
    syntax = "attr-dict `:` type($result)"

    def check(self) -> None:
        type = self.result.type
        if type.memory_space is not AddressSpaceAttr(AddressSpace.Workgroup) or DYNAMIC not in type.shape:
            raise self.error(f"must give a memref<?xi8, #gpu.address_space<workgroup>>, not {type}")
