"""Conversions between float formats, and the math library.

`f16` and `bf16` are computed in `f32` and rounded after each op. `bf16` is converted with integer ops, because a
processor's own instruction flushes subnormals, and few C libraries have the routine that LLVM calls otherwise.
The formats of 8 bits or fewer are computed in `f32` too, and converted through tables.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from mlir_builtin import FloatType, IntegerType, bf16, element_type_of, f16, f32, f64, i8, i16, i32, i64
from mlir_core import Type
from mlir_llvm import llvm
from mlir_llvm.lowering.rows import lane_by_lane
from mlir_llvm.lowering.terms import Term
from mlir_llvm.lowering.types import Unlowerable


def widened(x: Term, type: Type) -> Term:
    """A value whose type was `type` before the lowering, in a format to compute in. An integer stays as it is."""
    element = element_type_of(type)
    if element is bf16:
        return (x.bitcast(i16).resized(i32) << 16).bitcast(f32)
    if _is_tiny(element):
        return _looked_up(x, f"from_{element}", i32, partial(_widening_table, element)).bitcast(f32)
    _check_format(element)
    return x.resized(f32) if element is f16 else x


def rounded(x: Term, type: Type) -> Term:
    """The nearest value of `type`, which is not yet lowered, if that is a float."""
    element = element_type_of(type)
    _check_format(element)
    if not _is_short(element):
        return x.resized(element) if isinstance(element, FloatType) else x
    x = _rounded_to_odd(x) if x.width > 32 else x
    if element is f16:
        return x.resized(f16)
    bits = x.bitcast(i32)
    if _is_tiny(element):  # The upper half, rounded to odd, has all that such a format's rounding looks at.
        half = bits >> 16 | (bits & 0xFFFF).compare("ne", 0).resized(i32)
        return _looked_up(half, f"to_{element}", i8, partial(_rounding_table, element)).resized(x.builder.type(element))
    nearest = bits + ((bits >> 16 & 1) + 0x7FFF)
    quiet_or_nearest = x.compare("uno", x).select(bits | 1 << 22, nearest)
    return (quiet_or_nearest >> 16).resized(i16).bitcast(x.builder.type(bf16))


def _is_tiny(element: Type) -> bool:
    return isinstance(element, FloatType) and element.width <= 8


def _is_short(element: Type) -> bool:
    return element in (f16, bf16) or _is_tiny(element)


def _widening_table(type: Any) -> list[int]:
    return [type.format.convert(bits, f32.format) for bits in range(1 << type.width)]


@cache
def _rounding_table(type: Any) -> list[int]:
    return [bf16.format.convert(bits, type.format) for bits in range(1 << 16)]


def _looked_up(position: Term, name: str, entry: IntegerType, entries: Callable[[], list[int]]) -> Term:
    b = position.builder
    table = b.table(name, entry, entries)
    return lane_by_lane(lambda lane: b.load(b.offset(table, lane.resized(i64), entry), entry), position)


def _check_format(element: Type) -> None:
    if isinstance(element, FloatType) and not llvm.types.is_float(element) and not _is_tiny(element):
        raise Unlowerable(f"computes with {element}, which LLVM IR lacks")


def _rounded_to_odd(x: Term) -> Term:
    """An `f32` whose last bit is set if it is inexact, so that rounding it again is as good as rounding once."""
    nearest = x.resized(f32)
    back = nearest.resized(element_type_of(x.type))
    towards_zero = nearest.bitcast(i32) - abs(back).compare("ogt", abs(x)).resized(i32)
    return (towards_zero | back.compare("one", x).resized(i32)).bitcast(f32)


def from_integer(x: Term, type: Type, *, signed: bool) -> Term:
    element, kind = element_type_of(type), llvm.SIToFPOp if signed else llvm.UIToFPOp
    _check_format(element)
    if not _is_short(element):
        return x.cast(kind, element)
    if element is not f16 and x.width > 64:
        raise Unlowerable(f"converts an integer of more than 64 bits to {element}")
    if element is not f16 and x.width > 53:  # Round to odd where an f64 has too few bits.
        is_exact = (abs(x) if signed else x).compare("ult", 1 << 53)
        x = is_exact.select(x, (x | (x & 0x7FF) + 0x7FF) & ~0x7FF)
    return rounded(x.cast(kind, f32 if x.width <= 24 else f64), element)


def library(name: str, *operands: Term) -> Term:
    """A function of the C math library, on scalars or on each lane."""
    element = element_type_of(operands[0].type)
    if element not in (f32, f64):
        raise Unlowerable(f"needs the math library's {name} for {element}, which only f32 and f64 have everywhere")
    name += "f" if element is f32 else ""
    return lane_by_lane(lambda *scalars: scalars[0].builder.call(name, scalars, element), *operands)


def power_of_integer(base: Term, exponent: Term) -> Term:
    """The exponent's own last bit gives the sign, since a float may have lost it."""
    wide = base.resized(f64) if base.width < 64 else base
    element = element_type_of(wide.type)
    size = abs(wide).apply(llvm.intr.PowOp, exponent.cast(llvm.SIToFPOp, element))
    return (exponent & 1).compare("ne", 0).select(size.apply(llvm.intr.CopysignOp, wide), size)
