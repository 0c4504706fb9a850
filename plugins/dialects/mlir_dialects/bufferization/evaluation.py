"""How the runner evaluates the ops between tensors and buffers. Each of them copies."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from mlir_builtin import BaseMemRefType, TensorType
from mlir_core.interfaces import POISON, Trap
from mlir_dialects.bufferization.buffers import CloneOp, DeallocOp
from mlir_dialects.bufferization.tensors import (
    AllocTensorOp,
    DeallocTensorOp,
    MaterializeInDestinationOp,
    ToBufferOp,
    ToTensorOp,
)
from mlir_runner import Array, Evaluators, Machine, MemRef, Unsupported, element_of, mixed_numbers

EVALUATORS = Evaluators()
Run = Callable[..., Any]


def _require_builtin_types(op: ToTensorOp | ToBufferOp) -> None:
    for type in (*op.operand_types, *op.result_types):
        if not isinstance(type, TensorType | BaseMemRefType):
            raise Unsupported(f"has no evaluator for {type}")


def _new_buffer(type: Any, shape: Sequence[int], contents: Array, machine: Machine) -> MemRef:
    buffer = machine.allocate_like(type, shape, "heap")
    buffer.write(contents)
    return buffer


@EVALUATORS.of(ToTensorOp, fresh=True)
def _to_tensor(op: ToTensorOp, machine: Machine) -> Run:
    _require_builtin_types(op)
    return MemRef.read


@EVALUATORS.of(ToBufferOp, takes_poison=True, fresh=True)
def _to_buffer(op: ToBufferOp, machine: Machine) -> Run:
    _require_builtin_types(op)

    def to_buffer(tensor: Array) -> MemRef:
        buffer = _new_buffer(op.buffer.type, tensor.shape, tensor, machine)
        if op.read_only:
            buffer.allocation.kind = "constant"
        return buffer

    return to_buffer


@EVALUATORS.of(AllocTensorOp, takes_poison=["copy"], consumes=["copy"])
def _alloc_tensor(op: AllocTensorOp, machine: Machine) -> Run:
    if op.copy is not None:
        return lambda sizes, copy, hint: copy
    type = op.result.type
    read = mixed_numbers(type.shape)

    def allocate(sizes: Sequence[int], copy: None, hint: int | None) -> Array:
        machine.check_size(shape := read(sizes), type)
        return element_of(type).filled(POISON, shape)

    return allocate


@EVALUATORS.of(DeallocTensorOp, takes_poison=True, fresh=True)
def _dealloc_tensor(op: DeallocTensorOp, machine: Machine) -> Run:
    """A tensor is a value here, whose memory goes with its last use."""
    return lambda tensor: None


@EVALUATORS.of(MaterializeInDestinationOp, takes_poison=True)
def _materialize(op: MaterializeInDestinationOp, machine: Machine) -> Run:
    def materialize(source: Array, dest: Any) -> list[Array]:
        if source.shape != dest.shape:
            raise Trap(f"puts the shape {list(source.shape)} into {list(dest.shape)}")
        if not isinstance(dest, MemRef):
            return [source]
        dest.write(source)
        return []

    return materialize


@EVALUATORS.of(CloneOp)
def _clone(op: CloneOp, machine: Machine) -> Run:
    return lambda buffer: _new_buffer(op.output.type, buffer.shape, buffer.read(), machine)


@EVALUATORS.of(DeallocOp)
def _dealloc(op: DeallocOp, machine: Machine) -> Run:
    def deallocate(buffers: Sequence[MemRef], conditions: Sequence[int], retained: Sequence[MemRef]) -> list[int]:
        owned = {buffer.allocation: buffer for buffer, holds in zip(buffers, conditions, strict=True) if holds}
        kept = [buffer.allocation for buffer in retained]
        for allocation, buffer in owned.items():
            if allocation not in kept:
                machine.free(buffer)
        return [int(allocation in owned) for allocation in kept]

    return deallocate
