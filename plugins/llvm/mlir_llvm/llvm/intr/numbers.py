"""The intrinsics on integers and floats."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from mlir_builtin import BoolAttr, F64Attr, I32Attr, IntegerEnumAttr, SameOperandsElementType, SignlessInteger, i1
from mlir_core import (
    ConditionallySpeculatable,
    Effect,
    HasEffects,
    Property,
    Pure,
    SameOperandsAndResultType,
    SameTypeOperands,
)
from mlir_llvm.llvm.constraints import AnyLLVM, Float, Floats, Integers
from mlir_llvm.llvm.enums import FPExceptionBehavior, RoundingMode
from mlir_llvm.llvm.flags import fast_math
from mlir_llvm.llvm.intr.base import CALL_SYNTAX, Immediate, IntrinsicOp, define
from mlir_llvm.llvm.memory import UNKNOWN_EFFECTS
from mlir_llvm.llvm.types import StructType


class _SinCos(IntrinsicOp):
    def check_signature(self) -> None:
        pair = (self.operands[0].type,) * 2
        if not isinstance(self.result.type, StructType) or self.result.type.fields != pair:
            raise self.error(f"must give {StructType(pair)}, but gives {self.result.type}")


class _Constrained(IntrinsicOp, HasEffects, ConditionallySpeculatable):
    """It reads and writes the state of the float unit, unless it neither asks for the rounding nor raises flags."""

    def is_speculatable(self: Any) -> bool:
        is_dynamic = hasattr(self, "rounding") and self.rounding.value == RoundingMode.dynamic
        return not is_dynamic and self.exceptions.value == FPExceptionBehavior.ignore

    def effects(self) -> Iterable[Effect]:
        return () if self.is_speculatable() else UNKNOWN_EFFECTS


_SAME: dict[str, Any] = {"traits": (Pure, SameOperandsAndResultType), "overloads": "a", "result": AnyLLVM}
_PURE: dict[str, Any] = {"traits": (Pure,), "result": AnyLLVM}
_CONSTRAINED: dict[str, Any] = {"prefix": "experimental.constrained.", "overloads": "result a", "result": AnyLLVM}
_EXCEPTIONS = Property(IntegerEnumAttr(FPExceptionBehavior), name="fpExceptionBehavior")

# fmt: off
define("bitreverse bswap ctpop", a=Integers, syntax=CALL_SYNTAX, **_SAME)
define("smax smin umax umin sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat",
       a=Integers, b=Integers, syntax=CALL_SYNTAX, **_SAME)
define("fshl fshr", a=Integers, b=Integers, c=Integers, syntax=CALL_SYNTAX, **_SAME)
define("ctlz cttz", a=Integers, is_zero_poison=Immediate(BoolAttr), **_SAME)
define("abs", a=Integers, is_int_min_poison=Immediate(BoolAttr), overloads="a", **_PURE)
define("scmp ucmp", a=Integers, b=Integers, result=Integers,
       overloads="result a", traits=(Pure, SameTypeOperands), syntax=CALL_SYNTAX)
define("sadd.with.overflow uadd.with.overflow ssub.with.overflow usub.with.overflow smul.with.overflow"
       " umul.with.overflow",
       a=Integers, b=Integers, result=AnyLLVM, overloads="result.0", traits=(Pure, SameOperandsElementType))

define("exp exp2 exp10 log log2 log10 sqrt fabs ceil floor trunc round roundeven rint nearbyint"
       " sin cos tan asin acos atan sinh cosh tanh",
       a=Floats, fastmath=fast_math(), syntax=CALL_SYNTAX, **_SAME)
define("copysign pow atan2 maxnum minnum maximum minimum",
       a=Floats, b=Floats, fastmath=fast_math(), syntax=CALL_SYNTAX, **_SAME)
define("fma fmuladd", a=Floats, b=Floats, c=Floats, fastmath=fast_math(), syntax=CALL_SYNTAX, **_SAME)
define("powi ldexp", a=Floats, power=SignlessInteger, fastmath=fast_math(),
       overloads="a power", syntax=CALL_SYNTAX, **_PURE)
define("frexp", a=Floats, fastmath=fast_math(), overloads="result.0 result.1", syntax=CALL_SYNTAX, **_PURE)
define("sincos", _SinCos, a=Floats, fastmath=fast_math(), overloads="a", syntax=CALL_SYNTAX, **_PURE)
define("lround lrint llrint", a=Floats, overloads="result a", syntax=CALL_SYNTAX, **_PURE)
define("llround", a=Float, overloads="result a", syntax=CALL_SYNTAX, **_PURE)
define("is.fpclass", a=Floats, classes=Immediate(I32Attr, name="bit"), overloads="a", **_PURE)

define("uitofp sitofp fptrunc", _Constrained,
       a=AnyLLVM, rounding=Property(IntegerEnumAttr(RoundingMode), name="roundingmode"), exceptions=_EXCEPTIONS,
       syntax="$a $rounding $exceptions attr-dict `:` type($a) `to` type($result)", **_CONSTRAINED)
define("fpext", _Constrained, a=AnyLLVM, exceptions=_EXCEPTIONS,
       syntax="$a $exceptions attr-dict `:` type($a) `to` type($result)", **_CONSTRAINED)

define("expect", a=SignlessInteger, expected=SignlessInteger,
       syntax="$a `,` $expected attr-dict `:` type($a)", **_SAME)
define("expect.with.probability", a=SignlessInteger, expected=SignlessInteger,
       probability=Immediate(F64Attr, name="prob"),
       syntax="$a `,` $expected `,` $probability attr-dict `:` type($a)", **_SAME)
define("ssa.copy", a=AnyLLVM, syntax="$a attr-dict `:` type($a)", **_SAME)
define("is.constant", a=AnyLLVM, result=i1, overloads="a", traits=(Pure,))
# fmt: on
