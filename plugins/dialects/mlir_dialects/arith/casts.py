"""Conversions between number types."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from mlir_builtin import (
    AnyFloat,
    Elementwise,
    FloatFormat,
    FloatLike,
    FloatType,
    IntegerEnumAttr,
    MemRefOf,
    RankedTensorType,
    SameOperandsAndResultShape,
    ScalarOrContainerOf,
    SignlessInteger,
    SignlessIntegerLike,
    SignlessIntegerOrIndex,
    SignlessIntegerOrIndexLike,
    element_type_of,
    i32,
    index,
)
from mlir_core import Folded, Operand, Operation, OptionalProperty, Property, Pure, Result, Trait, Traits
from mlir_core.interfaces import Poison, Target
from mlir_dialects.arith.dialect import FastMathAttr, FastMathFlags, OverflowAttr, OverflowFlags, RoundingMode, arith
from mlir_dialects.arith.flags import HasFastMathFlags, HasOverflowFlags
from mlir_dialects.common.numbers import Converts, floats, integers, measure

_EXPONENT = FloatType("f8E8M0FNU").format
_Indices = SignlessIntegerOrIndexLike | MemRefOf(SignlessIntegerOrIndex)
_Bits = ScalarOrContainerOf(SignlessInteger, AnyFloat) | MemRefOf(SignlessInteger, AnyFloat)


class _ElementTypes(Trait):
    """The element types of the input and the result satisfy `allows`."""

    def __init__(self, how: str, allows: Callable[[Any, Any], bool]) -> None:
        self.how, self.allows = how, allows

    def check_signature(self, op: Operation) -> None:
        source, target = op.operand_types[0], op.result.type
        if not self.allows(element_type_of(source), element_type_of(target)):
            raise op.error(f"converts {self.how}, so it cannot turn {source} into {target}")


class _KeepsTensorLayout(Trait):
    """A ranked tensor keeps its encoding and its exact shape: a dynamic size stays dynamic."""

    def check_signature(self, op: Operation) -> None:
        types = source, target = op.operand_types[0], op.result.type
        if len({(type.shape, type.encoding) if isinstance(type, RankedTensorType) else None for type in types}) > 1:
            raise op.error(f"keeps a tensor's dimensions and encoding, so it cannot turn {source} into {target}")


_Widens = _ElementTypes("to a wider type", lambda source, target: source.width < target.width)
_Narrows = _ElementTypes("to a narrower type", lambda source, target: source.width > target.width)


class CastOp(Operation, Converts):
    """Converts each element of `input`. The constructor needs the type to convert to: `ExtSIOp(x, result=i64)`."""

    input = Operand()
    traits: ClassVar[Traits] = (Pure, Elementwise, SameOperandsAndResultShape, _KeepsTensorLayout)
    syntax = "$input attr-dict `:` type($input) `to` type($result)"


class _IntegerToInteger(CastOp):
    input = Operand(SignlessIntegerLike)
    result = Result(SignlessIntegerLike)


class _IntegerExtension(_IntegerToInteger):
    def fold(self) -> Folded:
        if not isinstance(inner := self.input.defining_op, type(self)):
            return None
        self.input = inner.input
        return self


class _IntegerToFloat(CastOp):
    input = Operand(SignlessIntegerLike)
    result = Result(FloatLike)


class _FloatToInteger(CastOp):
    input = Operand(FloatLike)
    result = Result(SignlessIntegerLike)


class _FloatToFloat(CastOp, HasFastMathFlags):
    input = Operand(FloatLike)
    fastmath = OptionalProperty(FastMathAttr)
    result = Result(FloatLike)

    def may_fold(self, *operands: int) -> bool:
        return floats.converts_losslessly(operands[0], measure(self.input.type), measure(self.result.type))


class _IndexCast(CastOp):
    input = Operand(_Indices)
    result = Result(_Indices)
    traits: ClassVar[Traits] = (
        _ElementTypes("between index and an integer", lambda source, target: (source is index) != (target is index)),
    )


class _ScalingCast(Operation, HasFastMathFlags):
    input = Operand(FloatLike)
    scale = Operand(FloatLike)
    fastmath = OptionalProperty(FastMathAttr)
    result = Result(FloatLike)
    traits: ClassVar[Traits] = (Pure, Elementwise, _KeepsTensorLayout)
    folds = False

    def arguments(self, target: Target) -> Sequence[Any]:
        return [measure(value.type) for value in (self.input, self.scale, self.result)]


def _power_of_two(scale: int, format: FloatFormat, target: FloatFormat) -> int:
    """Only the exponent of a scale counts."""
    return _EXPONENT.convert(floats.convert(scale, format, _EXPONENT, math.trunc), target)


@arith.op("extui")
class ExtUIOp(_IntegerExtension):
    """Widen an integer, filling with zeros."""

    compute = staticmethod(integers.zero_extend)
    traits = (_Widens,)


@arith.op("extsi")
class ExtSIOp(_IntegerExtension):
    """Widen an integer, filling with the sign bit."""

    compute = staticmethod(integers.sign_extend)
    traits = (_Widens,)


@arith.op("trunci")
class TruncIOp(_IntegerToInteger, HasOverflowFlags):
    """Narrow an integer, dropping its high bits."""

    overflow = Property(OverflowAttr, default=OverflowFlags.none, name="overflowFlags")
    compute = staticmethod(integers.zero_extend)
    traits = (_Narrows,)
    syntax = "$input (`overflow` `` $overflow^)? attr-dict `:` type($input) `to` type($result)"

    def fold(self) -> Folded:
        inner = self.input.defining_op
        if not isinstance(inner, _IntegerToInteger):
            return None
        if inner.input.type is self.result.type:
            return inner.input
        if measure(inner.input.type) <= measure(self.result.type):
            return None
        if isinstance(inner, TruncIOp):
            self.overflow = self.overflow.value & inner.overflow.value
        self.input = inner.input
        return self


@arith.op("extf")
class ExtFOp(_FloatToFloat):
    """Widen a float."""

    compute = staticmethod(floats.convert)
    traits = (_Widens,)
    syntax = "$input (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `to` type($result)"

    def fold(self) -> Folded:
        inner = self.input.defining_op
        if isinstance(inner, TruncFOp) and inner.input.type is self.result.type:
            contracts = all(op.fastmath and FastMathFlags.contract in op.fastmath.value for op in (self, inner))
            return inner.input if contracts else None
        return None


_ROUNDINGS: dict[int, Callable[[Any], int]] = {
    RoundingMode.to_nearest_even: round,
    RoundingMode.downward: math.floor,
    RoundingMode.upward: math.ceil,
    RoundingMode.toward_zero: math.trunc,
    RoundingMode.to_nearest_away: floats.round_half_away,
}


def _rounding(op: TruncFOp | ScalingTruncFOp) -> Callable[[Any], int]:
    return round if op.rounding is None else _ROUNDINGS[op.rounding.value]


@arith.op("truncf")
class TruncFOp(_FloatToFloat):
    """Narrow a float."""

    rounding = OptionalProperty(IntegerEnumAttr(RoundingMode, i32), name="roundingmode")
    compute = staticmethod(floats.convert)
    traits = (_Narrows,)
    syntax = "$input ($rounding^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `to` type($result)"

    def arguments(self, target: Target) -> Sequence[Any]:
        return *super().arguments(target), _rounding(self)

    def fold(self) -> Folded:
        inner = self.input.defining_op
        if not isinstance(inner, ExtFOp):
            return None
        source = measure(inner.input.type)
        if not measure(self.input.type).includes(source):
            return None
        if source.width > measure(self.result.type).width:
            self.input = inner.input
            return self
        return inner.input if inner.input.type is self.result.type else None


@arith.op("scaling_extf")
class ScalingExtFOp(_ScalingCast):
    """Widen a float and multiply it by a scale."""

    traits = (_Widens,)
    syntax = """
        $input `,` $scale (`fastmath` `` $fastmath^)? attr-dict
        `:` type($input) `,` type($scale) `to` type($result)
    """

    def compute(self, a: int, scale: int, source: FloatFormat, format: FloatFormat, target: FloatFormat) -> Any:
        return floats.multiply(source.convert(a, target), _power_of_two(scale, format, target), target)


@arith.op("scaling_truncf")
class ScalingTruncFOp(_ScalingCast):
    """Divide a float by a scale and narrow it."""

    rounding = OptionalProperty(IntegerEnumAttr(RoundingMode, i32), name="roundingmode")
    traits = (_Narrows,)
    syntax = """
        $input `,` $scale ($rounding^)? (`fastmath` `` $fastmath^)? attr-dict
        `:` type($input) `,` type($scale) `to` type($result)
    """

    def compute(self, a: int, scale: int, source: FloatFormat, format: FloatFormat, target: FloatFormat) -> Any:
        scaled = floats.divide(a, _power_of_two(scale, format, source), source)
        return scaled if isinstance(scaled, Poison) else floats.convert(scaled, source, target, _rounding(self))


@arith.op("uitofp")
class UIToFPOp(_IntegerToFloat):
    """Give the float nearest to an unsigned integer."""

    compute = staticmethod(floats.from_unsigned)


@arith.op("sitofp")
class SIToFPOp(_IntegerToFloat):
    """Give the float nearest to a signed integer."""

    compute = staticmethod(floats.from_signed)


@arith.op("fptoui")
class FPToUIOp(_FloatToInteger):
    """Round a float towards zero, to an unsigned integer."""

    compute = staticmethod(floats.to_unsigned)


@arith.op("fptosi")
class FPToSIOp(_FloatToInteger):
    """Round a float towards zero, to a signed integer."""

    compute = staticmethod(floats.to_signed)


@arith.op("index_cast")
class IndexCastOp(_IndexCast):
    """Convert between index and an integer, as signed."""

    compute = staticmethod(integers.sign_extend)


@arith.op("index_castui")
class IndexCastUIOp(_IndexCast):
    """Convert between index and an integer, as unsigned."""

    compute = staticmethod(integers.zero_extend)


@arith.op("bitcast")
class BitcastOp(CastOp):
    """Read the same bits as another type."""

    input = Operand(_Bits)
    result = Result(_Bits)
    compute = staticmethod(lambda bits, source, target: bits)
    traits = (_ElementTypes("between types of one width", lambda source, target: source.width == target.width),)

    def fold(self) -> Folded:
        return self.input if self.input.type is self.result.type else None
