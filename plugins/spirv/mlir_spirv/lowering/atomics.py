"""Atomic updates: one instruction where SPIR-V has it, and otherwise a loop around a compare-and-swap."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from mlir_builtin import VectorType
from mlir_core import Builder, Operation, Value
from mlir_dialects import memref
from mlir_dialects.arith import AtomicRMWKind
from mlir_spirv.enums import MemorySemantics, Scope, StorageClass
from mlir_spirv.lowering.scalars import FORMULAS
from mlir_spirv.lowering.terms import Term, build_loop, constant, emit, width_of
from mlir_spirv.lowering.variables import Extent, Variable

INSTRUCTIONS = {
    "addi": "AtomicIAdd",
    "andi": "AtomicAnd",
    "ori": "AtomicOr",
    "xori": "AtomicXor",
    "maxs": "AtomicSMax",
    "maxu": "AtomicUMax",
    "mins": "AtomicSMin",
    "minu": "AtomicUMin",
    "assign": "AtomicExchange",
}
_ARITH_NAMES = {"maxs": "maxsi", "maxu": "maxui", "mins": "minsi", "minu": "minui"}


def combining_op_name(op: memref.AtomicRMWOp) -> str | None:
    """The op of `arith` that computes the new element; `None` if it is just assigned."""
    kind = AtomicRMWKind(op.kind.value).keyword
    return None if kind == "assign" else _ARITH_NAMES.get(kind, kind)


def _atomic(op: Operation, name: str, variable: Variable, position: Extent, *values: Term) -> Term:
    if isinstance(variable.stored, VectorType) or width_of(variable.stored) < 32:
        raise op.error(f"updates {variable.element}, but Vulkan's atomics take scalars of 32 or 64 bits")
    builder, is_shared = values[0].builder, variable.storage is StorageClass.Workgroup
    memory = MemorySemantics.WorkgroupMemory if is_shared else MemorySemantics.UniformMemory
    ordered = MemorySemantics.AcquireRelease | memory
    semantics = {"semantics": ordered}
    if name == "AtomicCompareExchange":
        semantics = {"equal_semantics": ordered, "unequal_semantics": MemorySemantics(0)}
    operands = [variable.pointer(builder, position), *(term.value for term in values)]
    scope = Scope.Workgroup if is_shared else Scope.Device
    return Term(builder, emit(builder, name, operands, variable.stored, memory_scope=scope, **semantics).result)


def update(
    op: Operation, builder: Builder, variable: Variable, position: Extent, compute: Callable[[Term], Term]
) -> Term:
    """Replace an element by `compute` of it, and give what it was."""
    if variable.storage is StorageClass.Function:
        before = variable.load(builder, position)
        variable.store(position, compute(before))
        return before

    def attempt(values: Sequence[Value]) -> tuple[Value, Sequence[Value]]:
        expected = Term(builder, values[0])
        wanted = variable.encode(compute(variable.decode(expected)))
        seen = _atomic(op, "AtomicCompareExchange", variable, position, wanted, expected)
        return (~seen.equals(expected)).value, [seen.value]

    first = _atomic(op, "AtomicOr", variable, position, constant(builder, 0, variable.stored))
    return variable.decode(Term(builder, build_loop(builder, [first.value], attempt, lambda values: values)[0]))


def update_by_kind(op: memref.AtomicRMWOp, variable: Variable, position: Extent, value: Term) -> Term:
    """Combine an element with `value` as `op` says, and give what it was."""
    kind = AtomicRMWKind(op.kind.value).keyword
    if kind in INSTRUCTIONS and variable.storage is not StorageClass.Function:
        return variable.decode(_atomic(op, INSTRUCTIONS[kind], variable, position, variable.encode(value)))

    def combine(old: Term) -> Term:
        new = value if (name := combining_op_name(op)) is None else FORMULAS[f"arith.{name}"](old, value)
        assert isinstance(new, Term)
        return new

    return update(op, value.builder, variable, position, combine)
