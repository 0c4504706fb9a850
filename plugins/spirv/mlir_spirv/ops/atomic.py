"""Atomic ops. Each updates what a pointer points to in one step, and gives what was there before."""

from __future__ import annotations

from mlir_core import Operand, Operation, Property, Result, Type
from mlir_spirv.attributes import MemorySemanticsAttr, ScopeAttr
from mlir_spirv.constraints import Float, Integer, Numerical
from mlir_spirv.dialect import spirv
from mlir_spirv.ops.barrier import check_one_ordering
from mlir_spirv.types import PointerType


def _pointee(pointer: Type) -> Type:
    # Any other type is refused by the pointer's own constraint.
    return pointer.pointee if isinstance(pointer, PointerType) else pointer


class _AtomicOp(Operation):
    pointer = Operand(PointerType)
    memory_scope = Property(ScopeAttr)


class _UpdateOp(_AtomicOp):
    semantics = Property(MemorySemanticsAttr)
    syntax = "$memory_scope $semantics operands attr-dict `:` type($pointer)"

    def check_signature(self) -> None:
        check_one_ordering(self, self.semantics)


class _StepOp(_UpdateOp):
    result = Result(Integer, derived=("pointer", _pointee))


class _IntegerUpdateOp(_UpdateOp):
    value = Operand(Integer, derived=("pointer", _pointee))
    result = Result(Integer, derived=("pointer", _pointee))


class _CompareExchangeOp(_AtomicOp):
    equal_semantics = Property(MemorySemanticsAttr)
    unequal_semantics = Property(MemorySemanticsAttr)
    value = Operand(Integer, derived=("pointer", _pointee))
    comparator = Operand(Integer, derived=("pointer", _pointee))
    result = Result(Integer, derived=("pointer", _pointee))
    syntax = "$memory_scope $equal_semantics $unequal_semantics operands attr-dict `:` type($pointer)"


@spirv.op("AtomicIIncrement")
class AtomicIIncrementOp(_StepOp):
    """Add one."""


@spirv.op("AtomicIDecrement")
class AtomicIDecrementOp(_StepOp):
    """Subtract one."""


@spirv.op("AtomicIAdd")
class AtomicIAddOp(_IntegerUpdateOp):
    """Add an integer."""


@spirv.op("AtomicISub")
class AtomicISubOp(_IntegerUpdateOp):
    """Subtract an integer."""


@spirv.op("AtomicAnd")
class AtomicAndOp(_IntegerUpdateOp):
    """Keep only the bits that are set in `value`."""


@spirv.op("AtomicOr")
class AtomicOrOp(_IntegerUpdateOp):
    """Set the bits that are set in `value`."""


@spirv.op("AtomicXor")
class AtomicXorOp(_IntegerUpdateOp):
    """Flip the bits that are set in `value`."""


@spirv.op("AtomicSMax")
class AtomicSMaxOp(_IntegerUpdateOp):
    """Keep the larger integer, both read as signed."""


@spirv.op("AtomicSMin")
class AtomicSMinOp(_IntegerUpdateOp):
    """Keep the smaller integer, both read as signed."""


@spirv.op("AtomicUMax")
class AtomicUMaxOp(_IntegerUpdateOp):
    """Keep the larger integer, both read as unsigned."""


@spirv.op("AtomicUMin")
class AtomicUMinOp(_IntegerUpdateOp):
    """Keep the smaller integer, both read as unsigned."""


@spirv.op("EXT.AtomicFAdd")
class EXTAtomicFAddOp(_UpdateOp):
    """Add a float."""

    value = Operand(Float, derived=("pointer", _pointee))
    result = Result(Float, derived=("pointer", _pointee))


@spirv.op("AtomicExchange")
class AtomicExchangeOp(_AtomicOp):
    """Store `value`."""

    semantics = Property(MemorySemanticsAttr)
    value = Operand(Numerical, derived=("pointer", _pointee))
    result = Result(Numerical, derived=("pointer", _pointee))
    syntax = _UpdateOp.syntax


@spirv.op("AtomicCompareExchange")
class AtomicCompareExchangeOp(_CompareExchangeOp):
    """Store `value` if `comparator` is what is there."""


@spirv.op("AtomicCompareExchangeWeak")
class AtomicCompareExchangeWeakOp(_CompareExchangeOp):
    """The deprecated twin of `spirv.AtomicCompareExchange`."""
