"""Scalar values with Python's operators, which build `arith` and `complex` ops in the open `with` block."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias

from mlir_builtin import ComplexType, FloatAttr, FloatType, IntegerAttr, IntegerType, f32, index
from mlir_core import Type, Value, ValueLike
from mlir_core.ir import as_value
from mlir_dialects import arith, complex
from mlir_stablehlo.stablehlo.arithmetic import kind_of

NumberLike: TypeAlias = "Number | float"


def signless(type: Type) -> Type:
    """The element type that `arith` computes on."""
    return IntegerType(type.width) if isinstance(type, IntegerType) else type


def working_type(type: Type) -> Type:
    """The type for intermediate results: `f32` for narrower floats."""
    return f32 if isinstance(type, FloatType) and type.width < 32 else type


def constant(number: float, type: Any = index) -> Number:
    """An integer wraps around."""
    if isinstance(type, ComplexType):
        parts = [FloatAttr(part, type.element_type) for part in (float(number), 0.0)]
        return Number(complex.ConstantOp(parts, result=type), type)
    if isinstance(type, FloatType):
        return Number(arith.ConstantOp(FloatAttr(float(number), type)), type)
    stored: Any = signless(type)
    bits = int(number) % (1 << (64 if type is index else type.width))
    return Number(arith.ConstantOp(IntegerAttr.from_bits(bits, stored)), type)


def _binary(**ops: Any) -> Callable[[Number, NumberLike], Number]:
    """A method from the op for each group of kinds."""
    by_kind = {kind: op for kinds, op in ops.items() for kind in kinds}
    return lambda a, b: Number(by_kind[a.kind](a.value, a.like(b).value), a.type)


class Number:
    """A signless `value`, and the StableHLO element `type` that it stands for."""

    def __init__(self, value: ValueLike, type: Type | None = None) -> None:
        self.value: Value = as_value(value)
        self.type: Any = type or self.value.type
        self.kind = kind_of(self.type)

    def like(self, other: NumberLike) -> Number:
        """`other`, which becomes a constant of this type if it is a Python number."""
        return other if isinstance(other, Number) else constant(other, self.type)

    def apply(self, op: Any, *others: NumberLike) -> Number:
        """The result of an op that keeps the type."""
        return Number(op(self.value, *(self.like(other).value for other in others)), self.type)

    __add__ = __radd__ = _binary(b=arith.OrIOp, iu=arith.AddIOp, f=arith.AddFOp, c=complex.AddOp)
    __mul__ = __rmul__ = _binary(b=arith.AndIOp, iu=arith.MulIOp, f=arith.MulFOp, c=complex.MulOp)
    __sub__ = _binary(iu=arith.SubIOp, f=arith.SubFOp, c=complex.SubOp)
    __truediv__ = _binary(i=arith.DivSIOp, u=arith.DivUIOp, f=arith.DivFOp, c=complex.DivOp)
    __floordiv__ = _binary(i=arith.FloorDivSIOp, u=arith.DivUIOp)
    __mod__ = _binary(i=arith.RemSIOp, u=arith.RemUIOp, f=arith.RemFOp)
    __and__ = _binary(biu=arith.AndIOp)
    __or__ = _binary(biu=arith.OrIOp)
    __xor__ = _binary(biu=arith.XOrIOp)
    __lshift__ = _binary(iu=arith.ShLIOp)
    __rshift__ = _binary(i=arith.ShRSIOp, u=arith.ShRUIOp)
    _maximum = _binary(i=arith.MaxSIOp, bu=arith.MaxUIOp, f=arith.MaximumFOp)
    _minimum = _binary(i=arith.MinSIOp, bu=arith.MinUIOp, f=arith.MinimumFOp)

    def __rsub__(self, other: float) -> Number:
        return self.like(other) - self

    def __rtruediv__(self, other: float) -> Number:
        return self.like(other) / self

    def __rfloordiv__(self, other: int) -> Number:
        return self.like(other) // self

    def __bool__(self) -> bool:
        raise TypeError("a number is known only when the program runs")

    def __neg__(self) -> Number:
        return 0 - self if self.kind in "iu" else self.apply(arith.NegFOp if self.kind == "f" else complex.NegOp)

    def __invert__(self) -> Number:
        return self ^ -1

    def compare(self, relation: str, other: NumberLike) -> Number:
        """`relation` is one of `eq`, `ne`, `lt`, `le`, `gt` and `ge`. Complex numbers go by their real parts first."""
        other = self.like(other)
        if self.kind == "c":
            (a, b), (c, d) = self.parts(), other.parts()
            return a.equals(c).select(b.compare(relation, d), a.compare(relation, c))
        if self.kind == "f":
            return Number(arith.CmpFOp("une" if relation == "ne" else f"o{relation}", self.value, other.value))
        prefix = "" if relation in ("eq", "ne") else "s" if self.kind == "i" else "u"
        return Number(arith.CmpIOp(prefix + relation, self.value, other.value))

    def equals(self, other: NumberLike) -> Number:
        return self.compare("eq", other)

    def __lt__(self, other: NumberLike) -> Number:
        return self.compare("lt", other)

    def __le__(self, other: NumberLike) -> Number:
        return self.compare("le", other)

    def __gt__(self, other: NumberLike) -> Number:
        return self.compare("gt", other)

    def __ge__(self, other: NumberLike) -> Number:
        return self.compare("ge", other)

    def is_nan(self) -> Number:
        return self.compare("ne", self)

    def select(self, on_true: NumberLike, on_false: NumberLike) -> Number:
        """One of two numbers by this boolean. One of them may be a Python number."""
        model = next(each for each in (on_true, on_false) if isinstance(each, Number))
        return Number(arith.SelectOp(self.value, model.like(on_true).value, model.like(on_false).value), model.type)

    def maximum(self, other: NumberLike) -> Number:
        return (self > other).select(self, other) if self.kind == "c" else self._maximum(other)

    def minimum(self, other: NumberLike) -> Number:
        return (self < other).select(self, other) if self.kind == "c" else self._minimum(other)

    def parts(self) -> tuple[Number, Number]:
        """The real and the imaginary part."""
        if self.kind != "c":
            return self, self.like(0)
        return Number(complex.ReOp(self.value)), Number(complex.ImOp(self.value))

    def bitcast(self, type: Type) -> Number:
        """The same bits as an integer or a float of the same width."""
        if signless(type) is self.value.type:
            return Number(self.value, type)
        return self._cast(arith.BitcastOp, type)

    def bits(self) -> Number:
        """The bit pattern of an integer or a float, as a signless integer."""
        return self.bitcast(IntegerType(self.type.width))

    def to_index(self, least: int, greatest: int | Number) -> Number:
        """An integer, clamped between two indices."""
        number = self
        if self.type is not index:
            if self.kind == "u" and self.type.width >= 64:
                number = number.minimum((1 << 63) - 1)
            number = number._cast(arith.IndexCastOp if self.kind == "i" else arith.IndexCastUIOp, index)
        return number.maximum(least).minimum(greatest)

    def _cast(self, op: Any, type: Type) -> Number:
        return Number(op(self.value, result=signless(type)), type)

    def to(self, type: Any) -> Number:
        """As `stablehlo.convert`. Like XLA, a float saturates as an integer, and NaN becomes 0."""
        kind = kind_of(type)
        if type is self.type:
            return self
        if self.type is index:
            return self._cast(arith.IndexCastOp, IntegerType(64)).to(type)
        if kind == "c":
            return join(*(part.to(type.element_type) for part in self.parts()))
        if self.kind == "c":
            return self.parts()[0].to(type)
        if kind == "b":
            return self.compare("ne", 0)
        if self.kind == "f":
            return self._to_float(type) if kind == "f" else self.to(working_type(self.type))._saturate(type)
        if kind == "f":
            return self._cast(arith.SIToFPOp if self.kind == "i" else arith.UIToFPOp, type)
        if type.width > self.type.width:
            return self._cast(arith.ExtSIOp if self.kind == "i" else arith.ExtUIOp, type)
        return self._cast(arith.TruncIOp, type) if type.width < self.type.width else Number(self.value, type)

    def _to_float(self, type: FloatType) -> Number:
        if type.width == self.type.width:
            return self.to(f32).to(type)
        return self._cast(arith.ExtFOp if type.width > self.type.width else arith.TruncFOp, type)

    def _saturate(self, type: IntegerType) -> Number:
        least = 0 if type.is_unsigned else -(1 << type.width - 1)
        limit = least + (1 << type.width)
        inside = ((self > least) & (self < limit)).select(self, 0)
        whole = inside._cast(arith.FPToUIOp if type.is_unsigned else arith.FPToSIOp, type)
        return (self <= least).select(least, (self >= limit).select(limit - 1, whole))


def join(real: Number, imaginary: Number) -> Number:
    """The complex number with these parts."""
    return Number(complex.CreateOp(real.value, imaginary.value, result=ComplexType(real.type)))
