"""What each elementwise op computes on one element. Where the specification leaves it open, it is XLA's result."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf
from typing import Any

from mlir_builtin import IntegerType, Signedness, element_type_of, f64
from mlir_core import Operation
from mlir_dialects import arith, complex, math
from mlir_stablehlo import chlo, stablehlo
from mlir_stablehlo.lowering import special
from mlir_stablehlo.lowering.numbers import Number, join, working_type

Formula = Callable[..., Number]


def _op(op_class: type[Operation]) -> Formula:
    return lambda first, *rest: first.apply(op_class, *rest)


def _widened(formula: Formula) -> Formula:
    """Narrow floats are computed in `f32`, and rounded once."""
    return lambda *numbers: formula(*(number.to(working_type(number.type)) for number in numbers))


def _in_doubles(formula: Formula) -> Formula:
    return lambda number: formula(number.to(f64))


def _function(real: type[Operation], on_complex: type[Operation] | None = None) -> dict[str, Formula]:
    return {"f": _widened(_op(real)), **({"c": _op(on_complex)} if on_complex else {})}


def _unsigned(number: Number) -> Number:
    return Number(number.value, IntegerType(number.type.width, Signedness.UNSIGNED))


def _divisor(a: Number, b: Number) -> Number:
    """`b`, or 1 where the division would trap. That gives the wrapped result for the least integer over -1."""
    traps = b.equals(0)
    if a.kind == "i":
        traps |= a.equals(1 << a.type.width - 1) & b.equals(-1)
    return traps.select(1, b)


def _integer_power(a: Number, b: Number) -> Number:
    power, square = a.like(1), a
    for bit in range(a.type.width):
        power = (b & 1 << bit).equals(0).select(power, power * square)
        square *= square
    return power if a.kind == "u" else ((b < 0) & ~(a.equals(1) | a.equals(-1))).select(0, power)


def _shift(op_class: type[Operation]) -> Formula:
    def shift(a: Number, b: Number) -> Number:
        fits = _unsigned(b) < a.type.width
        shifted = a.apply(op_class, fits.select(b, a.type.width - 1))
        return shifted if op_class is arith.ShRSIOp else fits.select(shifted, 0)

    return shift


def _complex_sign(a: Number) -> Number:
    size = Number(complex.AbsOp(a.value))
    return a.equals(0).select(a, join(*(part / size for part in a.parts())))


def total_order(a: Number) -> Number:
    """An integer that compares as `a` does in the total order: -NaN, -inf, ..., -0, +0, ..., +inf, +NaN."""
    if a.kind != "f":
        return a
    bits = a.bits()
    return (bits < 0).select(bits ^ (1 << a.type.width - 1) - 1, bits) if _has_sign(a.type) else _unsigned(bits)


def _has_sign(type: Any) -> bool:
    return bool(type.format.is_negative(1 << type.width - 1))


def _next_after(a: Number, b: Number) -> Number:
    bits, sign = a.bits(), b.bits() & 1 << a.type.width - 1
    stepped = a.equals(0).select(sign | 1, (a < b).equals(a > 0).select(bits + 1, bits - 1))
    return (a.is_nan() | b.is_nan()).select(a + b, a.equals(b).select(b, stepped.bitcast(a.type)))


def _compare(op: stablehlo.CompareOp, a: Number, b: Number) -> Number:
    if op.compare_type is not None and op.compare_type.value.name == "TOTALORDER":
        a, b = total_order(a), total_order(b)
    return a.compare(op.comparison_direction.value.name.lower(), b)


def _reduce_precision(op: stablehlo.ReducePrecisionOp, a: Number) -> Number:
    result, own_mantissa = a, a.type.format.precision - 1
    if (dropped := own_mantissa - op.mantissa_bits.value) > 0:
        bits = _unsigned(a.bits())
        result = ((bits + (bits >> dropped & 1) + ((1 << dropped - 1) - 1)) >> dropped << dropped).bitcast(a.type)
    if op.exponent_bits.value < a.type.width - 1 - own_mantissa:
        greatest, wide = (1 << op.exponent_bits.value - 1) - 1, result.to(working_type(a.type))
        size = wide.apply(math.AbsFOp)
        size = (size < 2.0 ** (1 - greatest)).select(0, (size >= 2.0 ** (greatest + 1)).select(inf, size))
        result = size.apply(math.CopySignOp, wide).to(a.type)
    return a.is_nan().select(a, result)


def _multiply_high(a: Number, b: Number) -> Number:
    product = (arith.MulSIExtendedOp if a.kind == "i" else arith.MulUIExtendedOp)(a.value, b.value)
    return Number(product.results[1], a.type)


def _logistic(exp: type[Operation]) -> Formula:
    return _widened(lambda a: 1 / (1 + (-a).apply(exp)))


_ALL = "biufc"
# For each op, the formula for each group of kinds of its last operand. Its result is converted to the op's type.
_FORMULAS: dict[type[Operation], dict[str, Formula]] = {
    stablehlo.AbsOp: {"i": _op(math.AbsIOp), "f": _op(math.AbsFOp), "c": lambda a: Number(complex.AbsOp(a.value))},
    stablehlo.AddOp: {_ALL: lambda a, b: a + b},
    stablehlo.AndOp: {"biu": lambda a, b: a & b},
    stablehlo.Atan2Op: _function(math.Atan2Op, complex.Atan2Op),
    stablehlo.CbrtOp: {**_function(math.CbrtOp), "c": lambda a: a.apply(complex.PowOp, 1 / 3)},
    stablehlo.CeilOp: _function(math.CeilOp),
    stablehlo.ClampOp: {_ALL: lambda least, a, greatest: a.maximum(least).minimum(greatest)},
    stablehlo.ClzOp: {"iu": _op(math.CountLeadingZerosOp)},
    stablehlo.ComplexOp: {"f": join},
    stablehlo.ConvertOp: {_ALL: lambda a: a},
    stablehlo.CosineOp: _function(math.CosOp, complex.CosOp),
    stablehlo.DivOp: {"iu": lambda a, b: b.equals(0).select(-1, a / _divisor(a, b)), "fc": lambda a, b: a / b},
    stablehlo.ExpOp: _function(math.ExpOp, complex.ExpOp),
    stablehlo.Expm1Op: _function(math.ExpM1Op, complex.Expm1Op),
    stablehlo.FloorOp: _function(math.FloorOp),
    stablehlo.ImagOp: {"fc": lambda a: a.parts()[1]},
    stablehlo.IsFiniteOp: {"f": _widened(lambda a: a.apply(math.AbsFOp) < inf)},
    stablehlo.Log1pOp: _function(math.Log1pOp, complex.Log1pOp),
    stablehlo.LogOp: _function(math.LogOp, complex.LogOp),
    stablehlo.LogisticOp: {"f": _logistic(math.ExpOp), "c": _logistic(complex.ExpOp)},
    stablehlo.MaxOp: {_ALL: Number.maximum},
    stablehlo.MinOp: {_ALL: Number.minimum},
    stablehlo.MulOp: {_ALL: lambda a, b: a * b},
    stablehlo.NegOp: {"iufc": lambda a: -a},
    stablehlo.NotOp: {"biu": lambda a: ~a},
    stablehlo.OrOp: {"biu": lambda a, b: a | b},
    stablehlo.PopulationCountOp: {"iu": _op(math.CtPopOp)},
    stablehlo.PowOp: {"iu": _integer_power, **_function(math.PowFOp, complex.PowOp)},
    stablehlo.RealOp: {"fc": lambda a: a.parts()[0]},
    stablehlo.RemOp: {"iu": lambda a, b: b.equals(0).select(a, a % _divisor(a, b)), **_function(arith.RemFOp)},
    stablehlo.RoundNearestEvenOp: _function(math.RoundEvenOp),
    stablehlo.RoundOp: _function(math.RoundOp),
    stablehlo.RsqrtOp: _function(math.RsqrtOp, complex.RsqrtOp),
    stablehlo.SelectOp: {_ALL: Number.select},
    stablehlo.ShiftLeftOp: {"iu": _shift(arith.ShLIOp)},
    stablehlo.ShiftRightArithmeticOp: {"iu": _shift(arith.ShRSIOp)},
    stablehlo.ShiftRightLogicalOp: {"iu": _shift(arith.ShRUIOp)},
    stablehlo.SignOp: {"if": lambda a: (a > 0).select(1, (a < 0).select(-1, a)), "c": _complex_sign},
    stablehlo.SineOp: _function(math.SinOp, complex.SinOp),
    stablehlo.SqrtOp: _function(math.SqrtOp, complex.SqrtOp),
    stablehlo.SubtractOp: {"iufc": lambda a, b: a - b},
    stablehlo.TanOp: _function(math.TanOp, complex.TanOp),
    stablehlo.TanhOp: _function(math.TanhOp, complex.TanhOp),
    stablehlo.XorOp: {"biu": lambda a, b: a ^ b},
    chlo.AcosOp: _function(math.AcosOp),
    chlo.AcoshOp: _function(math.AcoshOp),
    chlo.AsinOp: _function(math.AsinOp),
    chlo.AsinhOp: _function(math.AsinhOp),
    chlo.AtanOp: _function(math.AtanOp),
    chlo.AtanhOp: _function(math.AtanhOp),
    chlo.BesselI1eOp: {"f": _in_doubles(special.bessel_i1e)},
    chlo.ConjOp: {"f": lambda a: a, "c": _op(complex.ConjOp)},
    chlo.CoshOp: _function(math.CoshOp),
    chlo.DigammaOp: {"f": _in_doubles(special.digamma)},
    chlo.ErfInvOp: {"f": _in_doubles(special.erf_inv)},
    chlo.ErfOp: _function(math.ErfOp),
    chlo.ErfcOp: _function(math.ErfcOp),
    chlo.IsInfOp: {"f": _widened(lambda a: a.apply(math.AbsFOp).equals(inf))},
    chlo.IsNegInfOp: {"f": _widened(lambda a: a.equals(-inf))},
    chlo.IsPosInfOp: {"f": _widened(lambda a: a.equals(inf))},
    chlo.LgammaOp: {"f": _in_doubles(special.lgamma)},
    chlo.MulhiOp: {"iu": _multiply_high},
    chlo.NextAfterOp: {"f": _next_after},
    chlo.SinhOp: _function(math.SinhOp),
    chlo.SquareOp: {"fc": lambda a: a * a},
    chlo.TanOp: _function(math.TanOp, complex.TanOp),
}
_WITH_PROPERTIES: dict[type[Operation], Formula] = {
    stablehlo.CompareOp: _compare,
    stablehlo.ReducePrecisionOp: _reduce_precision,
}
ELEMENTWISE = (*_FORMULAS, *_WITH_PROPERTIES)


def compute(op: Operation, operands: Sequence[Number], like: type[Operation] | None = None) -> Number:
    """Build one element of the result of an op that is one of `ELEMENTWISE`, or computes `like` one."""
    if (formula := _WITH_PROPERTIES.get(like or type(op))) is not None:
        return formula(op, *operands)
    for kinds, formula in _FORMULAS[like or type(op)].items():
        if operands[-1].kind in kinds:
            return formula(*operands).to(element_type_of(op.result.type))
    raise op.error(f"cannot be lowered to linalg for elements of type {operands[-1].type}")
