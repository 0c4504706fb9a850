"""`arith`, `index`, `math` and `ub`: a table of what each op does to scalars or to rows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import Any

from mlir_builtin import (
    DenseElementsAttr,
    ElementsAttr,
    FloatAttr,
    IntegerAttr,
    IntegerType,
    MemRefType,
    VectorType,
    element_type_of,
    i1,
    i64,
)
from mlir_core import Attribute, Operation, Type
from mlir_dialects import arith, index, math, ub, vector
from mlir_llvm import llvm
from mlir_llvm.llvm import intr
from mlir_llvm.lowering import floats
from mlir_llvm.lowering.builder import Builder, lowers
from mlir_llvm.lowering.rows import joined, lane_by_lane, rows_of
from mlir_llvm.lowering.terms import Term
from mlir_llvm.lowering.types import Unlowerable, with_element

Formula = Callable[..., Term | Sequence[Term]]


def flags_for(kind: type[Operation], builder: Builder) -> dict[str, Any]:
    """The flags of the present op that `kind` has too. Checked code leaves out those that make poison."""
    op, fields = builder.source, dict[str, Any]()
    if hasattr(kind, "fastmath") and getattr(op, "fastmath", None) is not None and op.fastmath.value:
        fields["fastmath"] = _translated(op.fastmath.value, llvm.FastMathFlags, ("nnan", "ninf") * builder.checks)
    if not builder.checks:
        if hasattr(kind, "overflow") and isinstance(getattr(op, "overflow", None), Attribute):
            fields["overflow"] = _translated(op.overflow.value, llvm.OverflowFlags, ())
        if hasattr(kind, "exact") and getattr(op, "exact", None):
            fields["exact"] = True
    return fields


def _translated(flags: Any, kind: Any, left_out: Sequence[str]) -> Any:
    return kind(sum(kind[flag.name] for flag in flags if flag.name not in left_out))


def same(kind: type[Operation], **fields: Any) -> Callable[..., Term]:
    return lambda x, *others: x.apply(kind, *others, **fields, **flags_for(kind, x.builder))


def _shift(kind: type[Operation]) -> Formula:
    return lambda x, count: x.builder.settled(same(kind)(x, count))


def _division(kind: type[Operation]) -> Callable[[Term, Term], Term]:
    def divide(x: Term, y: Term) -> Term:
        if x.builder.checks:
            x.builder.require(y.compare("ne", 0).all(), "divides by zero")
            if kind is llvm.SDivOp:
                fits = x.compare("ne", 1 << x.width - 1) | y.compare("ne", -1)
                x.builder.require(fits.all(), "overflows: it divides the least integer by -1")
        if kind is llvm.SRemOp:  # The remainder of the least integer by -1 is zero, but a processor traps on it.
            y = y.compare("eq", -1).select(1, y)
            if x.width == 1:
                return x.like(0)
        return same(kind)(x, y)

    return divide


_divide_signed, _divide_unsigned = _division(llvm.SDivOp), _division(llvm.UDivOp)


def _ceil_unsigned(x: Term, y: Term) -> Term:
    quotient = _divide_unsigned(x, y)
    return (quotient * y).compare("ne", x).select(quotient + 1, quotient)


def _rounded_signed(direction: int, x: Term, y: Term) -> Term:
    quotient = _divide_signed(x, y)
    was_cut = (quotient * y).compare("ne", x) & (x ^ y).compare("sge" if direction > 0 else "slt", 0)
    return was_cut.select(quotient + direction, quotient)


def _multiply_extended(signed: bool, x: Term, y: Term) -> Sequence[Term]:
    narrow, wide = IntegerType(x.width), IntegerType(2 * x.width)
    product = x.resized(wide, signed=signed) * y.resized(wide, signed=signed)
    return product.resized(narrow), (product >> x.width).resized(narrow)


def _integer_power(base: Term, exponent: Term) -> Term:
    b = base.builder

    def step(result: Term, square: Term, rest: Term) -> list[Term]:
        halved = rest >> 1 if rest.width > 1 else rest.like(0)
        return [(rest & 1).compare("ne", 0).select(result * square, result), square * square, halved]

    def by_squaring(x: Term, n: Term) -> Term:
        result = b.loop([x.like(1), x, n], lambda _, __, rest: rest.compare("ne", 0), step)[0]
        return (n.compare("slt", 0) & abs(x).compare("ne", 1)).select(0, result)

    if b.checks:
        b.require((base.compare("ne", 0) | exponent.compare("sge", 0)).all(), "raises zero to a negative power")
    return lane_by_lane(lambda x, n: b.helper("ipowi", [x, n], x.type, by_squaring), base, exponent)


def _compare(x: Term, y: Term) -> Term:
    predicate = x.builder.source.predicate.value
    if x.is_float:
        return x.compare(llvm.FCmpPredicate(int(predicate)).keyword, y)
    return x.compare(llvm.ICmpPredicate(int(predicate)).keyword, y)


def _result_element(x: Term) -> Any:
    return x.builder.type(element_type_of(x.builder.source.result.type))


def _is_normal(x: Term) -> Term:
    """The subnormals of a short format are normal once they are widened."""
    format = element_type_of(x.builder.source.operand.type).format  # type: ignore[attr-defined]
    if format.width >= 32:
        return x.builder.result(intr.IsFpclassOp, x, 0b01_0000_1000, result=with_element(x.type, i1))
    least = format.to_float(next(bits for bits in range(1 << format.width) if format.is_normal(bits)))
    return abs(x).compare("oge", least) & abs(x).compare("olt", inf)


def _truncate_float(x: Term) -> Term:
    rounding = x.builder.source.rounding
    if rounding is not None and rounding.value != 0:
        raise Unlowerable("asks for a rounding other than to the nearest even")
    return x


def _to_integer(kind: type[Operation]) -> Formula:
    return lambda x: x.builder.settled(x.cast(kind, _result_element(x)))


# fmt: off
_SHARED_WITH_INDEX: list[tuple[type[Operation], type[Operation], Formula]] = [
    (arith.AddIOp, index.AddOp, same(llvm.AddOp)),
    (arith.SubIOp, index.SubOp, same(llvm.SubOp)),
    (arith.MulIOp, index.MulOp, same(llvm.MulOp)),
    (arith.AndIOp, index.AndOp, same(llvm.AndOp)),
    (arith.OrIOp, index.OrOp, same(llvm.OrOp)),
    (arith.XOrIOp, index.XOrOp, same(llvm.XOrOp)),
    (arith.MaxSIOp, index.MaxSOp, same(intr.SmaxOp)),
    (arith.MaxUIOp, index.MaxUOp, same(intr.UmaxOp)),
    (arith.MinSIOp, index.MinSOp, same(intr.SminOp)),
    (arith.MinUIOp, index.MinUOp, same(intr.UminOp)),
    (arith.ShLIOp, index.ShlOp, _shift(llvm.ShlOp)),
    (arith.ShRSIOp, index.ShrSOp, _shift(llvm.AShrOp)),
    (arith.ShRUIOp, index.ShrUOp, _shift(llvm.LShrOp)),
    (arith.DivSIOp, index.DivSOp, _divide_signed),
    (arith.DivUIOp, index.DivUOp, _divide_unsigned),
    (arith.RemSIOp, index.RemSOp, _division(llvm.SRemOp)),
    (arith.RemUIOp, index.RemUOp, _division(llvm.URemOp)),
    (arith.CeilDivSIOp, index.CeilDivSOp, partial(_rounded_signed, 1)),
    (arith.FloorDivSIOp, index.FloorDivSOp, partial(_rounded_signed, -1)),
    (arith.CeilDivUIOp, index.CeilDivUOp, _ceil_unsigned),
    (arith.CmpIOp, index.CmpOp, _compare),
    (arith.IndexCastOp, index.CastSOp, lambda x: x.resized(_result_element(x), signed=True)),
    (arith.IndexCastUIOp, index.CastUOp, lambda x: x.resized(_result_element(x))),
]

FORMULAS: dict[type[Operation], Formula] = {
    **{kind: formula for *kinds, formula in _SHARED_WITH_INDEX for kind in kinds},
    arith.AddUIExtendedOp: lambda x, y: (total := x + y, total.compare("ult", x)),
    arith.MulSIExtendedOp: partial(_multiply_extended, True),
    arith.MulUIExtendedOp: partial(_multiply_extended, False),
    arith.ExtSIOp: lambda x: x.resized(_result_element(x), signed=True),
    arith.ExtUIOp: lambda x: x.resized(_result_element(x)),
    arith.TruncIOp: lambda x: x.resized(_result_element(x)),
    arith.AddFOp: same(llvm.FAddOp), arith.SubFOp: same(llvm.FSubOp), arith.MulFOp: same(llvm.FMulOp),
    arith.DivFOp: same(llvm.FDivOp), arith.RemFOp: same(llvm.FRemOp), arith.NegFOp: same(llvm.FNegOp),
    arith.MaximumFOp: same(intr.MaximumOp), arith.MinimumFOp: same(intr.MinimumOp),
    arith.MaxNumFOp: same(intr.MaxnumOp), arith.MinNumFOp: same(intr.MinnumOp),
    arith.CmpFOp: _compare,
    arith.ExtFOp: lambda x: x,
    arith.TruncFOp: _truncate_float,
    arith.FPToSIOp: _to_integer(llvm.FPToSIOp), arith.FPToUIOp: _to_integer(llvm.FPToUIOp),
    **{
        getattr(math, f"{name}Op"): same(getattr(intr, f"{name.capitalize()}Op"))
        for name in (
            "Acos", "Asin", "Atan", "Atan2", "Ceil", "CopySign", "Cos", "Cosh", "CtPop", "Exp", "Exp2", "Floor", "Log",
            "Log10", "Log2", "Round", "RoundEven", "Sin", "Sinh", "Sqrt", "Tan", "Tanh", "Trunc",
        )
    },
    **{
        getattr(math, f"{name}Op"): partial(floats.library, name.lower())
        for name in ("Acosh", "Asinh", "Atanh", "Cbrt", "Erf", "Erfc", "ExpM1", "Log1p")
    },
    math.AbsFOp: abs, math.AbsIOp: abs,
    math.PowFOp: same(intr.PowOp), math.FPowIOp: floats.power_of_integer, math.IPowIOp: _integer_power,
    math.FmaOp: same(intr.FmaOp), vector.FMAOp: same(intr.FmaOp),
    math.RsqrtOp: lambda x: 1 / x.apply(intr.SqrtOp),
    math.SincosOp: lambda x: (x.apply(intr.SinOp), x.apply(intr.CosOp)),
    math.ClampFOp: lambda x, low, high: x.apply(intr.MinimumOp, high).apply(intr.MaximumOp, low),
    math.CountLeadingZerosOp: same(intr.CtlzOp, is_zero_poison=False),
    math.CountTrailingZerosOp: same(intr.CttzOp, is_zero_poison=False),
    math.IsNaNOp: lambda x: x.compare("uno", x),
    math.IsInfOp: lambda x: abs(x).compare("oeq", inf),
    math.IsFiniteOp: lambda x: abs(x).compare("one", inf),
    math.IsNormalOp: _is_normal,
}
"""Floats come in a format to compute in, and the results are rounded afterwards."""

_ON_STORED_FORMATS: dict[type[Operation], Formula] = {
    arith.BitcastOp: lambda x: x.bitcast(_result_element(x)),
    arith.SIToFPOp: lambda x: floats.from_integer(x, x.builder.source.result.type, signed=True),
    arith.UIToFPOp: lambda x: floats.from_integer(x, x.builder.source.result.type, signed=False),
}
# fmt: on


def computed(formula: Formula, operands: Sequence[Term], inputs: Sequence[Type], outputs: Sequence[Type]) -> list[Term]:
    """The results of a formula for scalars or rows, whose types were `inputs` before the lowering."""
    results = formula(*map(floats.widened, operands, inputs))
    return [*map(floats.rounded, [results] if isinstance(results, Term) else results, outputs)]


@lowers(*FORMULAS, *_ON_STORED_FORMATS)
def _elementwise(op: Operation, b: Builder) -> Sequence[Term]:
    def row(*operands: Term) -> Any:
        if type(op) in _ON_STORED_FORMATS:
            return [_ON_STORED_FORMATS[type(op)](*operands)]
        return computed(FORMULAS[type(op)], operands, op.operand_types, op.result_types)

    operands = b.terms(op.operands)
    if any(isinstance(operand.type, llvm.StructType) for operand in operands):
        raise Unlowerable(f"is lowered only on numbers and vectors, but has {op.operand_types[0]}")
    rows = [*map(row, *map(rows_of, operands))]
    return [joined([results[n] for results in rows], b.type(type)) for n, type in enumerate(op.result_types)]


@lowers(arith.SelectOp)
def _select(op: arith.SelectOp, b: Builder) -> Term:
    condition, if_true, if_false = b.terms(op.operands)
    if not isinstance(op.condition.type, VectorType):
        return condition.select(if_true, if_false)
    return joined([*map(Term.select, rows_of(condition), rows_of(if_true), rows_of(if_false))], if_true.type)


def number(value: Attribute, b: Builder) -> Term:
    assert isinstance(value, FloatAttr | IntegerAttr)
    lowered = b.type(value.type)
    if lowered is value.type:
        return b.result(llvm.ConstantOp, value, result=lowered)
    return b.constant(value.bits if isinstance(value, FloatAttr) else value.unsigned_value, lowered)


@lowers(arith.ConstantOp, index.ConstantOp, index.BoolConstantOp)
def _constant(op: Any, b: Builder) -> Term:
    lowered, value = b.type(op.result.type), op.value
    if isinstance(value, FloatAttr | IntegerAttr):
        return number(value, b)
    if not isinstance(value, DenseElementsAttr) and (ElementsAttr.of(value) is None or value.try_values() is None):
        raise Unlowerable("has a value whose elements are not at hand")
    return b.result(llvm.ConstantOp, value, result=lowered)


@lowers(index.SizeOfOp)
def _size_of_index(op: Operation, b: Builder) -> Term:
    return b.index(i64.width)


@lowers(ub.PoisonOp)
def _poison(op: Operation, b: Builder) -> Term:
    if not b.checks:
        return b.poison(b.type(op.result.type))
    zero = b.result(llvm.ZeroOp, result=b.type(op.result.type))
    return b.result(llvm.InsertValueOp, zero, b.no_owner(), (0,)) if isinstance(op.result.type, MemRefType) else zero


@lowers(ub.UnreachableOp)
def _unreachable(op: Operation, b: Builder) -> None:
    b.require(False, "was reached")
    b.op(llvm.UnreachableOp)
