"""`complex`: a struct of two floats. As in the evaluators, all but sums and products is computed in `f64`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Any

from mlir_builtin import ComplexType, FloatType, IntegerType, f64
from mlir_core import Operation, Value
from mlir_dialects import complex
from mlir_llvm import llvm
from mlir_llvm.lowering import floats
from mlir_llvm.lowering.builder import Builder, lowers
from mlir_llvm.lowering.elementwise import number
from mlir_llvm.lowering.terms import Term
from mlir_llvm.lowering.types import Unlowerable, width_of


@dataclass(frozen=True)
class Pair:
    re: Term
    im: Term

    def __add__(self, other: Pair) -> Pair:
        return Pair(self.re + other.re, self.im + other.im)

    def __sub__(self, other: Pair) -> Pair:
        return Pair(self.re - other.re, self.im - other.im)

    def __mul__(self, other: Pair) -> Pair:
        return Pair(self.re * other.re - self.im * other.im, self.im * other.re + self.re * other.im)

    def map(self, function: Callable[[Term], Term]) -> Pair:
        return Pair(function(self.re), function(self.im))

    def real(self, number: float) -> Pair:
        return Pair(self.re.like(number), self.re.like(0))

    def conjugate(self) -> Pair:
        return Pair(self.re, -self.im)

    def equals(self, other: Pair) -> Term:
        return self.re.compare("oeq", other.re) & self.im.compare("oeq", other.im)

    def is_zero(self) -> Term:
        return self.equals(self.real(0))

    def is_infinite(self) -> Term:
        return abs(self.re).compare("oeq", inf) | abs(self.im).compare("oeq", inf)

    def is_finite(self) -> Term:
        return abs(self.re).compare("one", inf) & abs(self.im).compare("one", inf)

    def unless(self, condition: Term, other: Pair) -> Pair:
        return Pair(condition.select(other.re, self.re), condition.select(other.im, self.im))


def _library(name: str, z: Pair) -> Pair:
    """A `double complex` travels as two doubles in the 64-bit calling conventions of Linux and macOS."""
    b = z.re.builder
    return Pair(*b.fields(b.call(name, [z.re, z.im], llvm.StructType([f64, f64]))))


def _with_sign(size: Term | float, sign: Term) -> Term:
    return sign.like(size).apply(llvm.intr.CopysignOp, sign)


def _direction(z: Pair) -> Pair:
    """Each infinite part as a one and each other as a zero, with its sign."""
    return z.map(lambda part: _with_sign(abs(part).compare("oeq", inf).select(part.like(1), 0), part))


def _divide(a: Pair, b: Pair) -> Pair:
    """Smith's method, which scales by the ratio of the divisor's parts, and C's rules for zeros and infinities."""
    is_tall = abs(b.re).compare("olt", abs(b.im))
    top, bottom = a.unless(is_tall, Pair(a.im, -a.re)), b.unless(is_tall, Pair(b.im, -b.re))
    ratio = bottom.im / bottom.re
    scale = bottom.re + bottom.im * ratio
    quotient = Pair((top.re + top.im * ratio) / scale, (top.im - top.re * ratio) / scale)
    vanishing = (a * _direction(b).conjugate()).map(partial(_with_sign, 0))
    unbounded = (_direction(a) * b.conjugate()).map(lambda part: part * inf)
    return (
        quotient.unless(a.is_finite() & b.is_infinite(), vanishing)
        .unless(a.is_infinite() & b.is_finite(), unbounded)
        .unless(b.is_zero(), a.map(lambda part: _with_sign(inf, b.re) * part))
    )


def _abs(z: Pair) -> Term:
    return floats.library("hypot", z.re, z.im)


def _exp(z: Pair) -> Pair:
    """A part that is zero stays zero if the size overflows."""
    size, sine = z.re.apply(llvm.intr.ExpOp), z.im.apply(llvm.intr.SinOp)
    general = Pair(size * z.im.apply(llvm.intr.CosOp), sine.compare("oeq", 0).select(sine, size * sine))
    return general.unless(size.compare("oeq", 0) & abs(z.im).compare("ueq", inf), z.real(0))


def _expm1(z: Pair) -> Pair:
    half_sine = (z.im * 0.5).apply(llvm.intr.SinOp)
    real = floats.library("expm1", z.re) * z.im.apply(llvm.intr.CosOp) - half_sine * half_sine * 2
    return Pair(real, _exp(z).im)


def _log1p(z: Pair) -> Pair:
    far = _library("clog", Pair(z.re + 1, z.im))
    near = floats.library("log1p", z.re * (z.re + 2) + z.im * z.im) * 0.5
    return Pair(_abs(z).compare("olt", 0.5).select(near, far.re), far.im)


def _power(a: Pair, b: Pair) -> Pair:
    general = _exp(b * _library("clog", a))
    is_one = b.is_zero() | a.equals(a.real(1))
    return general.unless(a.is_zero() & b.re.compare("ogt", 0), a.real(0)).unless(is_one, a.real(1))


def _atan2(y: Pair, x: Pair) -> Pair:
    i = Pair(x.re.like(0), x.re.like(1))
    return i.map(Term.__neg__) * _library("clog", _divide(x + i * y, _library("csqrt", x * x + y * y)))


def _rsqrt(z: Pair) -> Pair:
    """The result lies on the other side of the real axis, even where its imaginary part is zero."""
    root = _divide(z.real(1), _library("csqrt", z))
    return Pair(root.re, root.im.compare("oeq", 0).select(_with_sign(0, -z.im), root.im))


def _sign(z: Pair) -> Pair:
    size = _abs(z)
    return z.map(lambda part: part / size).unless(size.compare("oeq", 0), z)


_IN_OWN_FORMAT: dict[type[Operation], Callable[..., Pair | Term]] = {
    complex.AddOp: Pair.__add__,
    complex.SubOp: Pair.__sub__,
    complex.MulOp: Pair.__mul__,
    complex.NegOp: lambda z: z.map(Term.__neg__),
    complex.ConjOp: Pair.conjugate,
    complex.EqualOp: Pair.equals,
    complex.NotEqualOp: lambda a, b: ~a.equals(b),
}
_IN_DOUBLES: dict[type[Operation], Callable[..., Pair | Term]] = {
    **{
        getattr(complex, f"{name}Op"): partial(_library, f"c{name.lower()}")
        for name in ("Cos", "Log", "Sin", "Sqrt", "Tan", "Tanh")
    },
    complex.AbsOp: _abs,
    complex.AngleOp: lambda z: z.im.apply(llvm.intr.Atan2Op, z.re),
    complex.Atan2Op: _atan2,
    complex.DivOp: _divide,
    complex.ExpOp: _exp,
    complex.Expm1Op: _expm1,
    complex.Log1pOp: _log1p,
    complex.PowOp: _power,
    complex.PowiOp: lambda z, n: _power(z, Pair(n.cast(llvm.SIToFPOp, f64), z.re.like(0))),
    complex.RsqrtOp: _rsqrt,
    complex.SignOp: _sign,
}


@lowers(*_IN_OWN_FORMAT, *_IN_DOUBLES)
def _arithmetic(op: Operation, b: Builder) -> Term:
    part = op.operand_types[0].element_type  # type: ignore[attr-defined]
    in_doubles = type(op) in _IN_DOUBLES
    if not isinstance(part, FloatType) or (in_doubles and part.width > 64):
        raise Unlowerable(f"cannot be computed on parts of {part}")

    def operand(value: Value) -> Pair | Term:
        if not isinstance(value.type, ComplexType):
            return b.term(value)
        pair = Pair(*b.fields(b.term(value))).map(lambda x: floats.widened(x, part))
        return pair.map(lambda x: x.resized(f64)) if in_doubles else pair

    result = (_IN_DOUBLES if in_doubles else _IN_OWN_FORMAT)[type(op)](*map(operand, op.operands))
    if isinstance(result, Term):
        return floats.rounded(result, op.result.type)
    return b.struct([floats.rounded(result.re, part), floats.rounded(result.im, part)])


@lowers(complex.CreateOp)
def _create(op: Operation, b: Builder) -> Term:
    return b.struct(b.terms(op.operands))


@lowers(complex.ConstantOp)
def _constant(op: complex.ConstantOp, b: Builder) -> Term:
    return b.struct([number(part, b) for part in op.value])


@lowers(complex.ReOp, complex.ImOp)
def _part(op: Any, b: Builder) -> Term:
    return b.members(b.term(op.operand), [(int(isinstance(op, complex.ImOp)),)])[0]


@lowers(complex.BitcastOp)
def _bitcast(op: complex.BitcastOp, b: Builder) -> Term:
    """The real part is the low half."""
    source, wanted = b.term(op.operand), b.type(op.result.type)
    if isinstance(source.type, llvm.StructType):
        parts = b.fields(source)
        low, high = (it.bitcast(IntegerType(it.width)).resized(IntegerType(2 * it.width)) for it in parts)
        source = low | high << parts[0].width
    if not isinstance(wanted, llvm.StructType):
        return source.bitcast(wanted)
    part, bits = wanted.fields[0], source.bitcast(IntegerType(source.width))
    return b.struct(
        [half.resized(IntegerType(width_of(part))).bitcast(part) for half in (bits, bits >> width_of(part))]
    )
