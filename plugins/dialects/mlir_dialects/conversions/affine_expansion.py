"""Affine expressions and mixed-radix indices, spelled out in `arith`."""

from collections.abc import Sequence
from functools import reduce

from mlir_builtin import (
    AffineAddExpr,
    AffineBinaryExpr,
    AffineCeilDivExpr,
    AffineConstantExpr,
    AffineExpr,
    AffineModExpr,
    AffineMulExpr,
    AffineVariableExpr,
    index,
)
from mlir_core import Operation, Rewriter, Value
from mlir_dialects import arith
from mlir_dialects.affine.dialect import AppliedMap
from mlir_dialects.arith import OverflowFlags


class Expander:
    """Builds the index arithmetic that `op` stands for."""

    def __init__(self, op: Operation, rewriter: Rewriter) -> None:
        self._op, self._rewriter = op, rewriter

    def emit(self, op: Operation) -> Value:
        """Insert `op` without folding it, and give its result."""
        return self._rewriter.insert(op).result

    def constant(self, number: int) -> Value:
        return self.emit(arith.ConstantOp(number, result=index))

    def results(self, applied: AppliedMap) -> list[Value]:
        return [self.expression(expr, applied.operands, applied.map.dim_count) for expr in applied.map.results]

    def least(self, applied: AppliedMap) -> Value:
        return reduce(lambda a, b: self.emit(arith.MinSIOp(a, b)), self.results(applied))

    def greatest(self, applied: AppliedMap) -> Value:
        return reduce(lambda a, b: self.emit(arith.MaxSIOp(a, b)), self.results(applied))

    def expression(self, expr: AffineExpr, inputs: Sequence[Value], dim_count: int) -> Value:
        """The value of `expr`. As in LLVM, a part that occurs twice is computed twice."""
        values: list[Value] = []
        pending = [(expr, False)]
        while pending:
            part, has_operands = pending.pop()
            match part:
                case AffineConstantExpr():
                    values.append(self.constant(part.value))
                case AffineVariableExpr():
                    values.append(inputs[part.position + (dim_count if part.is_symbolic else 0)])
                case AffineBinaryExpr() if has_operands:
                    values[-2:] = [self._binary(part, *values[-2:])]
                case AffineBinaryExpr():
                    pending += (part, True), (part.rhs, False), (part.lhs, False)
        return values[0]

    def _binary(self, expr: AffineBinaryExpr, lhs: Value, rhs: Value) -> Value:
        if isinstance(expr, AffineAddExpr):
            return self.emit(arith.AddIOp(lhs, rhs))
        if isinstance(expr, AffineMulExpr):
            # No `nsw`: a term may overflow where the whole does not, as `b * -1` does in `a - b`.
            return self.emit(arith.MulIOp(lhs, rhs))
        if isinstance(expr.rhs, AffineConstantExpr) and expr.rhs.value <= 0:
            raise self._op.error(f"cannot be lowered, because the divisor in {expr} is not positive")
        if isinstance(expr, AffineModExpr):
            return self.modulo(lhs, rhs)
        return self._ceildiv(lhs, rhs) if isinstance(expr, AffineCeilDivExpr) else self._floordiv(lhs, rhs)

    def modulo(
        self, lhs: Value, rhs: Value, zero: Value | None = None, flags: OverflowFlags = OverflowFlags.none
    ) -> Value:
        """The remainder that is never negative."""
        remainder = self.emit(arith.RemSIOp(lhs, rhs))
        is_negative = self.emit(arith.CmpIOp("slt", remainder, zero or self.constant(0)))
        return self.emit(arith.SelectOp(is_negative, self.emit(arith.AddIOp(remainder, rhs, flags)), remainder))

    def _floordiv(self, lhs: Value, rhs: Value) -> Value:
        """Below zero, `-1 - (-1 - lhs) / rhs`: the mirror image of a division that rounds towards zero."""
        emit, zero, minus_one = self.emit, self.constant(0), self.constant(-1)
        is_negative = emit(arith.CmpIOp("slt", lhs, zero))
        dividend = emit(arith.SelectOp(is_negative, emit(arith.SubIOp(minus_one, lhs)), lhs))
        quotient = emit(arith.DivSIOp(dividend, rhs))
        return emit(arith.SelectOp(is_negative, emit(arith.SubIOp(minus_one, quotient)), quotient))

    def _ceildiv(self, lhs: Value, rhs: Value) -> Value:
        """Above zero, `(lhs - 1) / rhs + 1`. Otherwise rounding towards zero already rounds up."""
        emit, zero, one = self.emit, self.constant(0), self.constant(1)
        is_low = emit(arith.CmpIOp("sle", lhs, zero))
        quotient = emit(arith.DivSIOp(emit(arith.SelectOp(is_low, lhs, emit(arith.SubIOp(lhs, one)))), rhs))
        return emit(arith.SelectOp(is_low, quotient, emit(arith.AddIOp(quotient, one))))

    def strides(self, basis: Sequence[Value | int], digits: int, flags: OverflowFlags) -> list[Value]:
        """What a step in each digit but the last is worth, outermost first."""
        strides: list[Value] = []
        static, dynamic = 1, None
        for size in reversed(basis[len(basis) - digits + 1 :]):
            if isinstance(size, int):
                if not -(1 << 63) <= (static := static * size) < 1 << 63:
                    raise self._op.error("cannot be lowered, because the product of its sizes overflows")
            else:
                dynamic = size if dynamic is None else self.emit(arith.MulIOp(dynamic, size, flags))
            if dynamic is None:
                strides.append(self.constant(static))
            else:
                strides.append(
                    dynamic if static == 1 else self.emit(arith.MulIOp(dynamic, self.constant(static), flags))
                )
        return strides[::-1]
