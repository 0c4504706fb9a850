"""The dialect object, and the bases that its ops share."""

from __future__ import annotations

from typing import ClassVar

from mlir_builtin import Elementwise, FloatLike, element_type_of, f32, f64
from mlir_core import (
    Operand,
    Operation,
    Property,
    Pure,
    Result,
    SameOperandsAndResultType,
    Traits,
)
from mlir_core.ir import subject_of
from mlir_dialects.arith import FastMathAttr, FastMathFlags, HasFastMathFlags
from mlir_dialects.arith_constants import FoldsToArith

math = FoldsToArith("math", pure=True)
FASTMATH = "(`fastmath` `` $fastmath^)?"


class MathOp(Operation):
    """Works on each element, and has no effects."""

    traits: ClassVar[Traits] = (Pure, Elementwise)


class FloatUnaryOp(MathOp, HasFastMathFlags):
    """A float operand and a result of the same type."""

    operand = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(FloatLike)
    traits: ClassVar[Traits] = (SameOperandsAndResultType,)
    syntax = f"$operand {FASTMATH} attr-dict `:` type($result)"


class FloatBinaryOp(MathOp, HasFastMathFlags):
    """Two float operands and a result, all of one type."""

    lhs = Operand(FloatLike)
    rhs = Operand(FloatLike)
    fastmath = Property(FastMathAttr, default=FastMathFlags.none)
    result = Result(FloatLike)
    traits: ClassVar[Traits] = (SameOperandsAndResultType,)
    syntax = f"$lhs `,` $rhs {FASTMATH} attr-dict `:` type($result)"


class NativeFunction(HasFastMathFlags):
    """As in LLVM, the op folds only for `f32` and `f64`."""

    __slots__ = ()

    def may_fold(self, *operands: int) -> bool:
        return element_type_of(subject_of(self).result.type) in (f32, f64)
