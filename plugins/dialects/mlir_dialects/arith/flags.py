"""What the overflow and fast-math flags promise. Where a promise does not hold, the result is poison."""

from __future__ import annotations

from collections.abc import Callable

from mlir_core.interfaces import Target
from mlir_core.ir import subject_of
from mlir_dialects.arith.dialect import FastMathFlags, OverflowFlags
from mlir_dialects.common.numbers import Computes, measure
from mlir_dialects.common.numbers.integers import least_signed, signed


def overflow_flags_held(
    exact: Callable[..., int], operands: tuple[int, ...], width: int, result_width: int
) -> OverflowFlags:
    """The flags that hold for these operands, where `exact(*operands)` is the result before it wraps."""
    held = OverflowFlags.none
    if 0 <= exact(*operands) < 1 << result_width:
        held |= OverflowFlags.nuw
    if 0 <= exact(*(signed(bits, width) for bits in operands)) + least_signed(result_width) < 1 << result_width:
        held |= OverflowFlags.nsw
    return held


class HasOverflowFlags(Computes):
    """The result wraps around, unless the property `overflow` makes that poison."""

    __slots__ = ()

    def promise(self, target: Target) -> Callable[..., bool] | None:
        op = subject_of(self)
        if not (flags := op.overflow.value):
            return None
        measures = self.arguments(target)

        def exact(*operands: int) -> int:
            return int(self.compute(*operands, *measures))

        return lambda *values: flags in overflow_flags_held(exact, values[:-1], measures[0], measures[-1])


class HasFastMathFlags(Computes):
    """With `nnan` or `ninf` in the property `fastmath`, a NaN or an infinity as an operand or the result is poison."""

    __slots__ = ()

    def promise(self, target: Target) -> Callable[..., bool] | None:
        op = subject_of(self)
        if op.fastmath is None or not (flags := op.fastmath.value & (FastMathFlags.nnan | FastMathFlags.ninf)):
            return None
        no_nan, no_infinity = FastMathFlags.nnan in flags, FastMathFlags.ninf in flags
        formats = [measure(type, target) for type in (*op.operand_types, *op.result_types)]
        return lambda *values: (
            not any(
                (no_nan and format.is_nan(bits)) or (no_infinity and format.is_infinite(bits))
                for value, format in zip(values, formats, strict=True)
                if not isinstance(format, int)
                for bits in (value if isinstance(value, tuple) else (value,))
            )
        )
