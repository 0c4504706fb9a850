"""The dialect object, and what its ops share."""

from __future__ import annotations

from typing import Any

from mlir_builtin import AnyFloat, ArrayAttr, ComplexOf, ComplexType
from mlir_core import Attribute, Dialect, Operation, Type
from mlir_dialects.arith import FastMathFlags, arith


class _ComplexDialect(Dialect):
    def materialize_constant(self, constant: Attribute, type: Type) -> Operation | None:
        if isinstance(constant, ArrayAttr):
            return super().materialize_constant(constant, type)
        return arith.materialize_constant(constant, type)


complex = _ComplexDialect("complex", pure=True)
AnyComplexFloat = ComplexOf(AnyFloat)
FASTMATH = "(`fastmath` `` $fastmath^)?"
ORDINARY_PARTS = FastMathFlags.nnan | FastMathFlags.ninf | FastMathFlags.nsz
"""What `z * 1` needs to be `z`: each part gains 0 times the other, which may be NaN or flip the sign of a zero."""


def part_type(type: Type) -> Type | None:
    return type.element_type if isinstance(type, ComplexType) else None


def all_allow(flags: FastMathFlags, *ops: Any) -> bool:
    """Whether each of the ops has these fast-math flags."""
    return all(flags in op.fastmath.value for op in ops)
