# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import ArrayAttr, FloatAttr, FloatType, IntegerAttr, IntegerType, UnitAttr, VectorType
from mlir_core import Attribute, Location, Operand, OperandGroups, OptionalOperand, OptionalProperty, Property, Result, Type, ValueLike, VariadicOperand
from mlir_llvm.llvm.attributes import FastMathAttr
from mlir_llvm.llvm.debug_info import DIExpressionAttr, DILabelAttr, DILocalVariableAttr
from mlir_llvm.llvm.enums import FPExceptionBehavior, FastMathFlags, RoundingMode
from mlir_llvm.llvm.flags import AliasMetadata, NeverInlined
from mlir_llvm.llvm.intr.numbers import _Constrained, _SinCos
from mlir_llvm.llvm.intr.runtime import _Assume, _Bulk
from mlir_llvm.llvm.intr.vectors import _Interleave, _Scattered, _Subvector
from mlir_llvm.llvm.metadata import AliasScopeAttr
from mlir_llvm.llvm.types import PointerType, TokenType
from typing import overload
from typing import Any
from mlir_llvm.llvm.intr.base import Immediate, IntrinsicOp
def __getattr__(name: str) -> Any: ...
class BitreverseOp(IntrinsicOp):
    a: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a',)
    def __init__(self, a: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BswapOp(IntrinsicOp):
    a: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a',)
    def __init__(self, a: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CtpopOp(IntrinsicOp):
    a: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a',)
    def __init__(self, a: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SmaxOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SminOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UmaxOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UminOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SaddSatOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UaddSatOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SsubSatOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UsubSatOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SshlSatOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UshlSatOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FshlOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    c: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'c')
    def __init__(self, a: ValueLike, b: ValueLike, c: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FshrOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    c: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'c')
    def __init__(self, a: ValueLike, b: ValueLike, c: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CtlzOp(IntrinsicOp):
    a: Operand[Type]
    is_zero_poison: Immediate[IntegerAttr]
    result: Result[Type]
    __match_args__ = ('a', 'is_zero_poison')
    def __init__(self, a: ValueLike, is_zero_poison: IntegerAttr | int, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CttzOp(IntrinsicOp):
    a: Operand[Type]
    is_zero_poison: Immediate[IntegerAttr]
    result: Result[Type]
    __match_args__ = ('a', 'is_zero_poison')
    def __init__(self, a: ValueLike, is_zero_poison: IntegerAttr | int, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AbsOp(IntrinsicOp):
    a: Operand[Type]
    is_int_min_poison: Immediate[IntegerAttr]
    result: Result[Type]
    __match_args__ = ('a', 'is_int_min_poison')
    def __init__(self, a: ValueLike, is_int_min_poison: IntegerAttr | int, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ScmpOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UcmpOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SaddWithOverflowOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UaddWithOverflowOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SsubWithOverflowOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UsubWithOverflowOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SmulWithOverflowOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UmulWithOverflowOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a', 'b')
    def __init__(self, a: ValueLike, b: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ExpOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class Exp2Op(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class Exp10Op(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class LogOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class Log2Op(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class Log10Op(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SqrtOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FabsOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CeilOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FloorOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TruncOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class RoundOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class RoundevenOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class RintOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class NearbyintOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SinOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CosOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TanOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AsinOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AcosOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AtanOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SinhOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CoshOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TanhOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CopysignOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'fastmath')
    def __init__(self, a: ValueLike, b: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class PowOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'fastmath')
    def __init__(self, a: ValueLike, b: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class Atan2Op(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'fastmath')
    def __init__(self, a: ValueLike, b: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MaxnumOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'fastmath')
    def __init__(self, a: ValueLike, b: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MinnumOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'fastmath')
    def __init__(self, a: ValueLike, b: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MaximumOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'fastmath')
    def __init__(self, a: ValueLike, b: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MinimumOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'fastmath')
    def __init__(self, a: ValueLike, b: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FmaOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    c: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'c', 'fastmath')
    def __init__(self, a: ValueLike, b: ValueLike, c: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FmuladdOp(IntrinsicOp):
    a: Operand[Type]
    b: Operand[Type]
    c: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'c', 'fastmath')
    def __init__(self, a: ValueLike, b: ValueLike, c: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class PowiOp(IntrinsicOp):
    a: Operand[Type]
    power: Operand[IntegerType]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'power', 'fastmath')
    def __init__(self, a: ValueLike, power: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class LdexpOp(IntrinsicOp):
    a: Operand[Type]
    power: Operand[IntegerType]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'power', 'fastmath')
    def __init__(self, a: ValueLike, power: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FrexpOp(IntrinsicOp):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SincosOp(_SinCos):
    a: Operand[Type]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('a', 'fastmath')
    def __init__(self, a: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class LroundOp(IntrinsicOp):
    a: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a',)
    def __init__(self, a: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class LrintOp(IntrinsicOp):
    a: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a',)
    def __init__(self, a: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class LlrintOp(IntrinsicOp):
    a: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a',)
    def __init__(self, a: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class LlroundOp(IntrinsicOp):
    a: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a',)
    def __init__(self, a: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class IsFpclassOp(IntrinsicOp):
    a: Operand[Type]
    classes: Immediate[IntegerAttr]
    result: Result[Type]
    __match_args__ = ('a', 'classes')
    def __init__(self, a: ValueLike, classes: IntegerAttr | int, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ConstrainedUitofpOp(_Constrained):
    a: Operand[Type]
    rounding: Property[IntegerAttr]
    exceptions: Property[IntegerAttr]
    result: Result[Type]
    __match_args__ = ('a', 'rounding', 'exceptions')
    def __init__(self, a: ValueLike, rounding: IntegerAttr | RoundingMode | int | str, exceptions: IntegerAttr | FPExceptionBehavior | int | str, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ConstrainedSitofpOp(_Constrained):
    a: Operand[Type]
    rounding: Property[IntegerAttr]
    exceptions: Property[IntegerAttr]
    result: Result[Type]
    __match_args__ = ('a', 'rounding', 'exceptions')
    def __init__(self, a: ValueLike, rounding: IntegerAttr | RoundingMode | int | str, exceptions: IntegerAttr | FPExceptionBehavior | int | str, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ConstrainedFptruncOp(_Constrained):
    a: Operand[Type]
    rounding: Property[IntegerAttr]
    exceptions: Property[IntegerAttr]
    result: Result[Type]
    __match_args__ = ('a', 'rounding', 'exceptions')
    def __init__(self, a: ValueLike, rounding: IntegerAttr | RoundingMode | int | str, exceptions: IntegerAttr | FPExceptionBehavior | int | str, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ConstrainedFpextOp(_Constrained):
    a: Operand[Type]
    exceptions: Property[IntegerAttr]
    result: Result[Type]
    __match_args__ = ('a', 'exceptions')
    def __init__(self, a: ValueLike, exceptions: IntegerAttr | FPExceptionBehavior | int | str, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ExpectOp(IntrinsicOp):
    a: Operand[IntegerType]
    expected: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'expected')
    def __init__(self, a: ValueLike, expected: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ExpectWithProbabilityOp(IntrinsicOp):
    a: Operand[IntegerType]
    expected: Operand[IntegerType]
    probability: Immediate[FloatAttr]
    result: Result[Type]
    __match_args__ = ('a', 'expected', 'probability')
    def __init__(self, a: ValueLike, expected: ValueLike, probability: FloatAttr | float, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SsaCopyOp(IntrinsicOp):
    a: Operand[Type]
    result: Result[Type]
    __match_args__ = ('a',)
    def __init__(self, a: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class IsConstantOp(IntrinsicOp):
    a: Operand[Type]
    result: Result[IntegerType]
    __match_args__ = ('a',)
    def __init__(self, a: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MemcpyOp(_Bulk, AliasMetadata):
    target: Operand[PointerType]
    source: Operand[PointerType]
    length: Operand[IntegerType]
    volatile: Immediate[IntegerAttr]
    arg_attrs: OptionalProperty[ArrayAttr]
    res_attrs: OptionalProperty[ArrayAttr]
    access_groups: OptionalProperty[ArrayAttr]
    alias_scopes: OptionalProperty[ArrayAttr]
    noalias_scopes: OptionalProperty[ArrayAttr]
    tbaa: OptionalProperty[ArrayAttr]
    __match_args__ = ('target', 'source', 'length', 'volatile', 'arg_attrs', 'res_attrs', 'access_groups', 'alias_scopes', 'noalias_scopes', 'tbaa')
    def __init__(self, target: ValueLike, source: ValueLike, length: ValueLike, volatile: IntegerAttr | int, arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., access_groups: ArrayAttr | Iterable[Any] | None=..., alias_scopes: ArrayAttr | Iterable[Any] | None=..., noalias_scopes: ArrayAttr | Iterable[Any] | None=..., tbaa: ArrayAttr | Iterable[Any] | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MemmoveOp(_Bulk, AliasMetadata):
    target: Operand[PointerType]
    source: Operand[PointerType]
    length: Operand[IntegerType]
    volatile: Immediate[IntegerAttr]
    arg_attrs: OptionalProperty[ArrayAttr]
    res_attrs: OptionalProperty[ArrayAttr]
    access_groups: OptionalProperty[ArrayAttr]
    alias_scopes: OptionalProperty[ArrayAttr]
    noalias_scopes: OptionalProperty[ArrayAttr]
    tbaa: OptionalProperty[ArrayAttr]
    __match_args__ = ('target', 'source', 'length', 'volatile', 'arg_attrs', 'res_attrs', 'access_groups', 'alias_scopes', 'noalias_scopes', 'tbaa')
    def __init__(self, target: ValueLike, source: ValueLike, length: ValueLike, volatile: IntegerAttr | int, arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., access_groups: ArrayAttr | Iterable[Any] | None=..., alias_scopes: ArrayAttr | Iterable[Any] | None=..., noalias_scopes: ArrayAttr | Iterable[Any] | None=..., tbaa: ArrayAttr | Iterable[Any] | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MemcpyInlineOp(_Bulk, AliasMetadata):
    target: Operand[PointerType]
    source: Operand[PointerType]
    length: Immediate[IntegerAttr]
    volatile: Immediate[IntegerAttr]
    arg_attrs: OptionalProperty[ArrayAttr]
    res_attrs: OptionalProperty[ArrayAttr]
    access_groups: OptionalProperty[ArrayAttr]
    alias_scopes: OptionalProperty[ArrayAttr]
    noalias_scopes: OptionalProperty[ArrayAttr]
    tbaa: OptionalProperty[ArrayAttr]
    __match_args__ = ('target', 'source', 'length', 'volatile', 'arg_attrs', 'res_attrs', 'access_groups', 'alias_scopes', 'noalias_scopes', 'tbaa')
    def __init__(self, target: ValueLike, source: ValueLike, length: IntegerAttr | int, volatile: IntegerAttr | int, arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., access_groups: ArrayAttr | Iterable[Any] | None=..., alias_scopes: ArrayAttr | Iterable[Any] | None=..., noalias_scopes: ArrayAttr | Iterable[Any] | None=..., tbaa: ArrayAttr | Iterable[Any] | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MemsetOp(_Bulk, AliasMetadata):
    target: Operand[PointerType]
    value: Operand[IntegerType]
    length: Operand[IntegerType]
    volatile: Immediate[IntegerAttr]
    arg_attrs: OptionalProperty[ArrayAttr]
    res_attrs: OptionalProperty[ArrayAttr]
    access_groups: OptionalProperty[ArrayAttr]
    alias_scopes: OptionalProperty[ArrayAttr]
    noalias_scopes: OptionalProperty[ArrayAttr]
    tbaa: OptionalProperty[ArrayAttr]
    __match_args__ = ('target', 'value', 'length', 'volatile', 'arg_attrs', 'res_attrs', 'access_groups', 'alias_scopes', 'noalias_scopes', 'tbaa')
    def __init__(self, target: ValueLike, value: ValueLike, length: ValueLike, volatile: IntegerAttr | int, arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., access_groups: ArrayAttr | Iterable[Any] | None=..., alias_scopes: ArrayAttr | Iterable[Any] | None=..., noalias_scopes: ArrayAttr | Iterable[Any] | None=..., tbaa: ArrayAttr | Iterable[Any] | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MemsetInlineOp(_Bulk, AliasMetadata):
    target: Operand[PointerType]
    value: Operand[IntegerType]
    length: Immediate[IntegerAttr]
    volatile: Immediate[IntegerAttr]
    arg_attrs: OptionalProperty[ArrayAttr]
    res_attrs: OptionalProperty[ArrayAttr]
    access_groups: OptionalProperty[ArrayAttr]
    alias_scopes: OptionalProperty[ArrayAttr]
    noalias_scopes: OptionalProperty[ArrayAttr]
    tbaa: OptionalProperty[ArrayAttr]
    __match_args__ = ('target', 'value', 'length', 'volatile', 'arg_attrs', 'res_attrs', 'access_groups', 'alias_scopes', 'noalias_scopes', 'tbaa')
    def __init__(self, target: ValueLike, value: ValueLike, length: IntegerAttr | int, volatile: IntegerAttr | int, arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., access_groups: ArrayAttr | Iterable[Any] | None=..., alias_scopes: ArrayAttr | Iterable[Any] | None=..., noalias_scopes: ArrayAttr | Iterable[Any] | None=..., tbaa: ArrayAttr | Iterable[Any] | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class PrefetchOp(IntrinsicOp):
    address: Operand[PointerType]
    rw: Immediate[IntegerAttr]
    hint: Immediate[IntegerAttr]
    cache: Immediate[IntegerAttr]
    __match_args__ = ('address', 'rw', 'hint', 'cache')
    def __init__(self, address: ValueLike, rw: IntegerAttr | int, hint: IntegerAttr | int, cache: IntegerAttr | int, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class PtrmaskOp(IntrinsicOp):
    address: Operand[Type]
    mask: Operand[Type]
    result: Result[Type]
    __match_args__ = ('address', 'mask')
    def __init__(self, address: ValueLike, mask: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ThreadlocalAddressOp(IntrinsicOp):
    address: Operand[PointerType]
    result: Result[Type]
    __match_args__ = ('address',)
    def __init__(self, address: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class LifetimeStartOp(IntrinsicOp):
    address: Operand[PointerType]
    __match_args__ = ('address',)
    def __init__(self, address: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class LifetimeEndOp(IntrinsicOp):
    address: Operand[PointerType]
    __match_args__ = ('address',)
    def __init__(self, address: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VaendOp(IntrinsicOp):
    address: Operand[PointerType]
    __match_args__ = ('address',)
    def __init__(self, address: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class LaunderInvariantGroupOp(IntrinsicOp):
    result: Result[Type]
    address: Operand[PointerType]
    __match_args__ = ('address',)
    def __init__(self, address: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class StripInvariantGroupOp(IntrinsicOp):
    result: Result[Type]
    address: Operand[PointerType]
    __match_args__ = ('address',)
    def __init__(self, address: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class InvariantStartOp(IntrinsicOp):
    size: Immediate[IntegerAttr]
    address: Operand[PointerType]
    result: Result[PointerType]
    __match_args__ = ('size', 'address')
    def __init__(self, size: IntegerAttr | int, address: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class InvariantEndOp(IntrinsicOp):
    start: Operand[PointerType]
    size: Immediate[IntegerAttr]
    address: Operand[PointerType]
    __match_args__ = ('start', 'size', 'address')
    def __init__(self, start: ValueLike, size: IntegerAttr | int, address: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class NoaliasScopeDeclOp(IntrinsicOp, NeverInlined):
    scope: Property[AliasScopeAttr]
    __match_args__ = ('scope',)
    def __init__(self, scope: AliasScopeAttr, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class StacksaveOp(IntrinsicOp):
    result: Result[Type]
    __match_args__ = ()
    def __init__(self, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class StackrestoreOp(IntrinsicOp):
    address: Operand[PointerType]
    __match_args__ = ('address',)
    def __init__(self, address: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VastartOp(IntrinsicOp, NeverInlined):
    address: Operand[PointerType]
    __match_args__ = ('address',)
    def __init__(self, address: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VacopyOp(IntrinsicOp):
    target: Operand[PointerType]
    source: Operand[PointerType]
    __match_args__ = ('target', 'source')
    def __init__(self, target: ValueLike, source: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class EhTypeidForOp(IntrinsicOp):
    type_info: Operand[PointerType]
    result: Result[Type]
    __match_args__ = ('type_info',)
    def __init__(self, type_info: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CoroIdOp(IntrinsicOp, NeverInlined):
    alignment: Operand[IntegerType]
    promise: Operand[PointerType]
    coroutine: Operand[PointerType]
    parts: Operand[PointerType]
    result: Result[Type]
    __match_args__ = ('alignment', 'promise', 'coroutine', 'parts')
    def __init__(self, alignment: ValueLike, promise: ValueLike, coroutine: ValueLike, parts: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CoroBeginOp(IntrinsicOp):
    id: Operand[TokenType]
    address: Operand[PointerType]
    result: Result[Type]
    __match_args__ = ('id', 'address')
    def __init__(self, id: ValueLike, address: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CoroFreeOp(IntrinsicOp):
    id: Operand[TokenType]
    address: Operand[PointerType]
    result: Result[Type]
    __match_args__ = ('id', 'address')
    def __init__(self, id: ValueLike, address: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CoroSizeOp(IntrinsicOp):
    result: Result[Type]
    __match_args__ = ()
    def __init__(self, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CoroAlignOp(IntrinsicOp):
    result: Result[Type]
    __match_args__ = ()
    def __init__(self, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CoroSaveOp(IntrinsicOp):
    handle: Operand[PointerType]
    result: Result[Type]
    __match_args__ = ('handle',)
    def __init__(self, handle: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CoroSuspendOp(IntrinsicOp):
    save: Operand[TokenType]
    final: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('save', 'final')
    def __init__(self, save: ValueLike, final: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CoroEndOp(IntrinsicOp):
    handle: Operand[PointerType]
    unwind: Operand[IntegerType]
    returned: Operand[TokenType]
    result: Result[Type]
    __match_args__ = ('handle', 'unwind', 'returned')
    def __init__(self, handle: ValueLike, unwind: ValueLike, returned: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CoroResumeOp(IntrinsicOp):
    address: Operand[PointerType]
    __match_args__ = ('address',)
    def __init__(self, address: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CoroPromiseOp(IntrinsicOp):
    handle: Operand[PointerType]
    alignment: Operand[IntegerType]
    from_promise: Operand[IntegerType]
    result: Result[PointerType]
    __match_args__ = ('handle', 'alignment', 'from_promise')
    def __init__(self, handle: ValueLike, alignment: ValueLike, from_promise: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DbgDeclareOp(IntrinsicOp):
    value: Operand[PointerType]
    variable: Property[DILocalVariableAttr]
    expression: Property[DIExpressionAttr]
    __match_args__ = ('value', 'variable', 'expression')
    def __init__(self, value: ValueLike, variable: DILocalVariableAttr, expression: DIExpressionAttr | Iterable[Any]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DbgValueOp(IntrinsicOp):
    value: Operand[Type]
    variable: Property[DILocalVariableAttr]
    expression: Property[DIExpressionAttr]
    __match_args__ = ('value', 'variable', 'expression')
    def __init__(self, value: ValueLike, variable: DILocalVariableAttr, expression: DIExpressionAttr | Iterable[Any]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DbgLabelOp(IntrinsicOp):
    label: Property[DILabelAttr]
    __match_args__ = ('label',)
    def __init__(self, label: DILabelAttr, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AssumeOp(_Assume):
    condition: Operand[IntegerType]
    bundles: OperandGroups[Type]
    bundle_tags: OptionalProperty[ArrayAttr]
    __match_args__ = ('condition', 'bundles', 'bundle_tags')
    def __init__(self, condition: ValueLike, bundles: Iterable[Iterable[ValueLike]]=..., bundle_tags: ArrayAttr | Iterable[Any] | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VarAnnotationOp(IntrinsicOp):
    address: Operand[PointerType]
    annotation: Operand[PointerType]
    file: Operand[Type]
    line: Operand[IntegerType]
    arguments: Operand[PointerType]
    __match_args__ = ('address', 'annotation', 'file', 'line', 'arguments')
    def __init__(self, address: ValueLike, annotation: ValueLike, file: ValueLike, line: ValueLike, arguments: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class PtrAnnotationOp(IntrinsicOp):
    address: Operand[PointerType]
    annotation: Operand[PointerType]
    file: Operand[Type]
    line: Operand[IntegerType]
    arguments: Operand[PointerType]
    result: Result[Type]
    __match_args__ = ('address', 'annotation', 'file', 'line', 'arguments')
    def __init__(self, address: ValueLike, annotation: ValueLike, file: ValueLike, line: ValueLike, arguments: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AnnotationOp(IntrinsicOp):
    value: Operand[IntegerType]
    annotation: Operand[PointerType]
    file: Operand[Type]
    line: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('value', 'annotation', 'file', 'line')
    def __init__(self, value: ValueLike, annotation: ValueLike, file: ValueLike, line: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TrapOp(IntrinsicOp): ...
class DebugtrapOp(IntrinsicOp): ...
class UbsantrapOp(IntrinsicOp):
    failure_kind: Immediate[IntegerAttr]
    __match_args__ = ('failure_kind',)
    def __init__(self, failure_kind: IntegerAttr | int, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorReduceAddOp(IntrinsicOp):
    vector: Operand[VectorType]
    result: Result[Type]
    __match_args__ = ('vector',)
    def __init__(self, vector: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorReduceMulOp(IntrinsicOp):
    vector: Operand[VectorType]
    result: Result[Type]
    __match_args__ = ('vector',)
    def __init__(self, vector: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorReduceAndOp(IntrinsicOp):
    vector: Operand[VectorType]
    result: Result[Type]
    __match_args__ = ('vector',)
    def __init__(self, vector: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorReduceOrOp(IntrinsicOp):
    vector: Operand[VectorType]
    result: Result[Type]
    __match_args__ = ('vector',)
    def __init__(self, vector: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorReduceXorOp(IntrinsicOp):
    vector: Operand[VectorType]
    result: Result[Type]
    __match_args__ = ('vector',)
    def __init__(self, vector: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorReduceSmaxOp(IntrinsicOp):
    vector: Operand[VectorType]
    result: Result[Type]
    __match_args__ = ('vector',)
    def __init__(self, vector: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorReduceSminOp(IntrinsicOp):
    vector: Operand[VectorType]
    result: Result[Type]
    __match_args__ = ('vector',)
    def __init__(self, vector: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorReduceUmaxOp(IntrinsicOp):
    vector: Operand[VectorType]
    result: Result[Type]
    __match_args__ = ('vector',)
    def __init__(self, vector: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorReduceUminOp(IntrinsicOp):
    vector: Operand[VectorType]
    result: Result[Type]
    __match_args__ = ('vector',)
    def __init__(self, vector: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorReduceFmaxOp(IntrinsicOp):
    vector: Operand[VectorType]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('vector', 'fastmath')
    def __init__(self, vector: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorReduceFminOp(IntrinsicOp):
    vector: Operand[VectorType]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('vector', 'fastmath')
    def __init__(self, vector: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorReduceFmaximumOp(IntrinsicOp):
    vector: Operand[VectorType]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('vector', 'fastmath')
    def __init__(self, vector: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorReduceFminimumOp(IntrinsicOp):
    vector: Operand[VectorType]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('vector', 'fastmath')
    def __init__(self, vector: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorReduceFaddOp(IntrinsicOp):
    start: Operand[FloatType]
    vector: Operand[VectorType]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('start', 'vector', 'fastmath')
    def __init__(self, start: ValueLike, vector: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorReduceFmulOp(IntrinsicOp):
    start: Operand[FloatType]
    vector: Operand[VectorType]
    fastmath: Property[FastMathAttr]
    result: Result[Type]
    __match_args__ = ('start', 'vector', 'fastmath')
    def __init__(self, start: ValueLike, vector: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VscaleOp(IntrinsicOp):
    result: Result[Type]
    __match_args__ = ()
    def __init__(self, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class StepvectorOp(IntrinsicOp):
    result: Result[VectorType]
    __match_args__ = ()
    def __init__(self, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GetActiveLaneMaskOp(IntrinsicOp):
    base: Operand[IntegerType]
    count: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('base', 'count')
    def __init__(self, base: ValueLike, count: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorInsertOp(_Subvector):
    vector: Operand[VectorType]
    part: Operand[VectorType]
    position: Immediate[IntegerAttr]
    result: Result[Type]
    __match_args__ = ('vector', 'part', 'position')
    def __init__(self, vector: ValueLike, part: ValueLike, position: IntegerAttr | int, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorExtractOp(_Subvector):
    vector: Operand[VectorType]
    position: Immediate[IntegerAttr]
    result: Result[VectorType]
    __match_args__ = ('vector', 'position')
    def __init__(self, vector: ValueLike, position: IntegerAttr | int, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorInterleave2Op(_Interleave):
    even: Operand[VectorType]
    odd: Operand[Type]
    result: Result[Type]
    __match_args__ = ('even', 'odd')
    def __init__(self, even: ValueLike, odd: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorDeinterleave2Op(IntrinsicOp):
    vector: Operand[VectorType]
    result: Result[Type]
    __match_args__ = ('vector',)
    def __init__(self, vector: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MatrixColumnMajorLoadOp(IntrinsicOp):
    address: Operand[PointerType]
    stride: Operand[IntegerType]
    volatile: Immediate[IntegerAttr]
    rows: Immediate[IntegerAttr]
    columns: Immediate[IntegerAttr]
    result: Result[VectorType]
    __match_args__ = ('address', 'stride', 'volatile', 'rows', 'columns')
    def __init__(self, address: ValueLike, stride: ValueLike, volatile: IntegerAttr | int, rows: IntegerAttr | int, columns: IntegerAttr | int, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MatrixColumnMajorStoreOp(IntrinsicOp):
    matrix: Operand[VectorType]
    address: Operand[PointerType]
    stride: Operand[IntegerType]
    volatile: Immediate[IntegerAttr]
    rows: Immediate[IntegerAttr]
    columns: Immediate[IntegerAttr]
    __match_args__ = ('matrix', 'address', 'stride', 'volatile', 'rows', 'columns')
    def __init__(self, matrix: ValueLike, address: ValueLike, stride: ValueLike, volatile: IntegerAttr | int, rows: IntegerAttr | int, columns: IntegerAttr | int, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MatrixMultiplyOp(IntrinsicOp):
    lhs: Operand[VectorType]
    rhs: Operand[VectorType]
    lhs_rows: Immediate[IntegerAttr]
    lhs_columns: Immediate[IntegerAttr]
    rhs_columns: Immediate[IntegerAttr]
    result: Result[VectorType]
    __match_args__ = ('lhs', 'rhs', 'lhs_rows', 'lhs_columns', 'rhs_columns')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, lhs_rows: IntegerAttr | int, lhs_columns: IntegerAttr | int, rhs_columns: IntegerAttr | int, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MatrixTransposeOp(IntrinsicOp):
    matrix: Operand[VectorType]
    rows: Immediate[IntegerAttr]
    columns: Immediate[IntegerAttr]
    result: Result[VectorType]
    __match_args__ = ('matrix', 'rows', 'columns')
    def __init__(self, matrix: ValueLike, rows: IntegerAttr | int, columns: IntegerAttr | int, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MaskedLoadOp(IntrinsicOp):
    address: Operand[PointerType]
    mask: Operand[VectorType]
    pass_thru: OptionalOperand[VectorType]
    alignment: Property[IntegerAttr]
    nontemporal: OptionalProperty[UnitAttr]
    result: Result[VectorType]
    __match_args__ = ('address', 'mask', 'pass_thru', 'alignment', 'nontemporal')
    @overload
    def __init__(self, address: ValueLike, mask: ValueLike, pass_thru: ValueLike | None=..., *, alignment: IntegerAttr | int, nontemporal: UnitAttr | bool | None=..., result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, address: ValueLike, mask: ValueLike, pass_thru: ValueLike | None, alignment: IntegerAttr | int, nontemporal: UnitAttr | bool | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MaskedStoreOp(IntrinsicOp):
    value: Operand[VectorType]
    address: Operand[PointerType]
    mask: Operand[VectorType]
    alignment: Property[IntegerAttr]
    __match_args__ = ('value', 'address', 'mask', 'alignment')
    def __init__(self, value: ValueLike, address: ValueLike, mask: ValueLike, alignment: IntegerAttr | int, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MaskedGatherOp(_Scattered):
    addresses: Operand[VectorType]
    mask: Operand[VectorType]
    pass_thru: VariadicOperand[VectorType]
    alignment: Property[IntegerAttr]
    result: Result[VectorType]
    __match_args__ = ('addresses', 'mask', 'pass_thru', 'alignment')
    @overload
    def __init__(self, addresses: ValueLike, mask: ValueLike, pass_thru: Iterable[ValueLike]=..., *, alignment: IntegerAttr | int, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, addresses: ValueLike, mask: ValueLike, pass_thru: Iterable[ValueLike], alignment: IntegerAttr | int, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MaskedScatterOp(_Scattered):
    value: Operand[VectorType]
    addresses: Operand[VectorType]
    mask: Operand[VectorType]
    alignment: Property[IntegerAttr]
    __match_args__ = ('value', 'addresses', 'mask', 'alignment')
    def __init__(self, value: ValueLike, addresses: ValueLike, mask: ValueLike, alignment: IntegerAttr | int, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MaskedExpandloadOp(IntrinsicOp):
    address: Operand[PointerType]
    mask: Operand[VectorType]
    pass_thru: Operand[VectorType]
    arg_attrs: OptionalProperty[ArrayAttr]
    res_attrs: OptionalProperty[ArrayAttr]
    result: Result[Type]
    __match_args__ = ('address', 'mask', 'pass_thru', 'arg_attrs', 'res_attrs')
    def __init__(self, address: ValueLike, mask: ValueLike, pass_thru: ValueLike, arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MaskedCompressstoreOp(IntrinsicOp):
    value: Operand[VectorType]
    address: Operand[PointerType]
    mask: Operand[VectorType]
    arg_attrs: OptionalProperty[ArrayAttr]
    res_attrs: OptionalProperty[ArrayAttr]
    __match_args__ = ('value', 'address', 'mask', 'arg_attrs', 'res_attrs')
    def __init__(self, value: ValueLike, address: ValueLike, mask: ValueLike, arg_attrs: ArrayAttr | Iterable[Any] | None=..., res_attrs: ArrayAttr | Iterable[Any] | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpAddOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpSubOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpMulOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpAshrOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpLshrOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpShlOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpOrOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpAndOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpXorOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpSmaxOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpSminOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpUmaxOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpUminOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpSdivOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpUdivOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpSremOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpUremOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpFnegOp(IntrinsicOp):
    a: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'mask', 'length')
    def __init__(self, a: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpFaddOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpFsubOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpFmulOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpFdivOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpFremOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpFmaOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    c: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'c', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, c: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpFmuladdOp(IntrinsicOp):
    a: Operand[VectorType]
    b: Operand[VectorType]
    c: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'b', 'c', 'mask', 'length')
    def __init__(self, a: ValueLike, b: ValueLike, c: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpReduceAddOp(IntrinsicOp):
    start: Operand[IntegerType]
    vector: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('start', 'vector', 'mask', 'length')
    def __init__(self, start: ValueLike, vector: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpReduceMulOp(IntrinsicOp):
    start: Operand[IntegerType]
    vector: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('start', 'vector', 'mask', 'length')
    def __init__(self, start: ValueLike, vector: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpReduceAndOp(IntrinsicOp):
    start: Operand[IntegerType]
    vector: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('start', 'vector', 'mask', 'length')
    def __init__(self, start: ValueLike, vector: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpReduceOrOp(IntrinsicOp):
    start: Operand[IntegerType]
    vector: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('start', 'vector', 'mask', 'length')
    def __init__(self, start: ValueLike, vector: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpReduceXorOp(IntrinsicOp):
    start: Operand[IntegerType]
    vector: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('start', 'vector', 'mask', 'length')
    def __init__(self, start: ValueLike, vector: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpReduceSmaxOp(IntrinsicOp):
    start: Operand[IntegerType]
    vector: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('start', 'vector', 'mask', 'length')
    def __init__(self, start: ValueLike, vector: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpReduceSminOp(IntrinsicOp):
    start: Operand[IntegerType]
    vector: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('start', 'vector', 'mask', 'length')
    def __init__(self, start: ValueLike, vector: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpReduceUmaxOp(IntrinsicOp):
    start: Operand[IntegerType]
    vector: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('start', 'vector', 'mask', 'length')
    def __init__(self, start: ValueLike, vector: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpReduceUminOp(IntrinsicOp):
    start: Operand[IntegerType]
    vector: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('start', 'vector', 'mask', 'length')
    def __init__(self, start: ValueLike, vector: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpReduceFaddOp(IntrinsicOp):
    start: Operand[FloatType]
    vector: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('start', 'vector', 'mask', 'length')
    def __init__(self, start: ValueLike, vector: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpReduceFmulOp(IntrinsicOp):
    start: Operand[FloatType]
    vector: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('start', 'vector', 'mask', 'length')
    def __init__(self, start: ValueLike, vector: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpReduceFmaxOp(IntrinsicOp):
    start: Operand[FloatType]
    vector: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('start', 'vector', 'mask', 'length')
    def __init__(self, start: ValueLike, vector: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpReduceFminOp(IntrinsicOp):
    start: Operand[FloatType]
    vector: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('start', 'vector', 'mask', 'length')
    def __init__(self, start: ValueLike, vector: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpTruncOp(IntrinsicOp):
    a: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'mask', 'length')
    def __init__(self, a: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpZextOp(IntrinsicOp):
    a: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'mask', 'length')
    def __init__(self, a: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpSextOp(IntrinsicOp):
    a: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'mask', 'length')
    def __init__(self, a: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpUitofpOp(IntrinsicOp):
    a: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'mask', 'length')
    def __init__(self, a: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpSitofpOp(IntrinsicOp):
    a: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'mask', 'length')
    def __init__(self, a: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpInttoptrOp(IntrinsicOp):
    a: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'mask', 'length')
    def __init__(self, a: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpFptruncOp(IntrinsicOp):
    a: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'mask', 'length')
    def __init__(self, a: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpFpextOp(IntrinsicOp):
    a: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'mask', 'length')
    def __init__(self, a: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpFptouiOp(IntrinsicOp):
    a: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'mask', 'length')
    def __init__(self, a: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpFptosiOp(IntrinsicOp):
    a: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'mask', 'length')
    def __init__(self, a: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpPtrtointOp(IntrinsicOp):
    a: Operand[VectorType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('a', 'mask', 'length')
    def __init__(self, a: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpSelectOp(IntrinsicOp):
    condition: Operand[VectorType]
    true_value: Operand[VectorType]
    false_value: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('condition', 'true_value', 'false_value', 'length')
    def __init__(self, condition: ValueLike, true_value: ValueLike, false_value: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpMergeOp(IntrinsicOp):
    condition: Operand[VectorType]
    true_value: Operand[VectorType]
    false_value: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('condition', 'true_value', 'false_value', 'length')
    def __init__(self, condition: ValueLike, true_value: ValueLike, false_value: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpLoadOp(IntrinsicOp):
    address: Operand[PointerType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('address', 'mask', 'length')
    def __init__(self, address: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpStoreOp(IntrinsicOp):
    value: Operand[VectorType]
    address: Operand[PointerType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    __match_args__ = ('value', 'address', 'mask', 'length')
    def __init__(self, value: ValueLike, address: ValueLike, mask: ValueLike, length: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpStridedLoadOp(IntrinsicOp):
    address: Operand[PointerType]
    stride: Operand[IntegerType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    result: Result[Type]
    __match_args__ = ('address', 'stride', 'mask', 'length')
    def __init__(self, address: ValueLike, stride: ValueLike, mask: ValueLike, length: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VpStridedStoreOp(IntrinsicOp):
    value: Operand[VectorType]
    address: Operand[PointerType]
    stride: Operand[IntegerType]
    mask: Operand[VectorType]
    length: Operand[IntegerType]
    __match_args__ = ('value', 'address', 'stride', 'mask', 'length')
    def __init__(self, value: ValueLike, address: ValueLike, stride: ValueLike, mask: ValueLike, length: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
__all__ = ['Immediate', 'IntrinsicOp', 'BitreverseOp', 'BswapOp', 'CtpopOp', 'SmaxOp', 'SminOp', 'UmaxOp', 'UminOp', 'SaddSatOp', 'UaddSatOp', 'SsubSatOp', 'UsubSatOp', 'SshlSatOp', 'UshlSatOp', 'FshlOp', 'FshrOp', 'CtlzOp', 'CttzOp', 'AbsOp', 'ScmpOp', 'UcmpOp', 'SaddWithOverflowOp', 'UaddWithOverflowOp', 'SsubWithOverflowOp', 'UsubWithOverflowOp', 'SmulWithOverflowOp', 'UmulWithOverflowOp', 'ExpOp', 'Exp2Op', 'Exp10Op', 'LogOp', 'Log2Op', 'Log10Op', 'SqrtOp', 'FabsOp', 'CeilOp', 'FloorOp', 'TruncOp', 'RoundOp', 'RoundevenOp', 'RintOp', 'NearbyintOp', 'SinOp', 'CosOp', 'TanOp', 'AsinOp', 'AcosOp', 'AtanOp', 'SinhOp', 'CoshOp', 'TanhOp', 'CopysignOp', 'PowOp', 'Atan2Op', 'MaxnumOp', 'MinnumOp', 'MaximumOp', 'MinimumOp', 'FmaOp', 'FmuladdOp', 'PowiOp', 'LdexpOp', 'FrexpOp', 'SincosOp', 'LroundOp', 'LrintOp', 'LlrintOp', 'LlroundOp', 'IsFpclassOp', 'ConstrainedUitofpOp', 'ConstrainedSitofpOp', 'ConstrainedFptruncOp', 'ConstrainedFpextOp', 'ExpectOp', 'ExpectWithProbabilityOp', 'SsaCopyOp', 'IsConstantOp', 'MemcpyOp', 'MemmoveOp', 'MemcpyInlineOp', 'MemsetOp', 'MemsetInlineOp', 'PrefetchOp', 'PtrmaskOp', 'ThreadlocalAddressOp', 'LifetimeStartOp', 'LifetimeEndOp', 'VaendOp', 'LaunderInvariantGroupOp', 'StripInvariantGroupOp', 'InvariantStartOp', 'InvariantEndOp', 'NoaliasScopeDeclOp', 'StacksaveOp', 'StackrestoreOp', 'VastartOp', 'VacopyOp', 'EhTypeidForOp', 'CoroIdOp', 'CoroBeginOp', 'CoroFreeOp', 'CoroSizeOp', 'CoroAlignOp', 'CoroSaveOp', 'CoroSuspendOp', 'CoroEndOp', 'CoroResumeOp', 'CoroPromiseOp', 'DbgDeclareOp', 'DbgValueOp', 'DbgLabelOp', 'AssumeOp', 'VarAnnotationOp', 'PtrAnnotationOp', 'AnnotationOp', 'TrapOp', 'DebugtrapOp', 'UbsantrapOp', 'VectorReduceAddOp', 'VectorReduceMulOp', 'VectorReduceAndOp', 'VectorReduceOrOp', 'VectorReduceXorOp', 'VectorReduceSmaxOp', 'VectorReduceSminOp', 'VectorReduceUmaxOp', 'VectorReduceUminOp', 'VectorReduceFmaxOp', 'VectorReduceFminOp', 'VectorReduceFmaximumOp', 'VectorReduceFminimumOp', 'VectorReduceFaddOp', 'VectorReduceFmulOp', 'VscaleOp', 'StepvectorOp', 'GetActiveLaneMaskOp', 'VectorInsertOp', 'VectorExtractOp', 'VectorInterleave2Op', 'VectorDeinterleave2Op', 'MatrixColumnMajorLoadOp', 'MatrixColumnMajorStoreOp', 'MatrixMultiplyOp', 'MatrixTransposeOp', 'MaskedLoadOp', 'MaskedStoreOp', 'MaskedGatherOp', 'MaskedScatterOp', 'MaskedExpandloadOp', 'MaskedCompressstoreOp', 'VpAddOp', 'VpSubOp', 'VpMulOp', 'VpAshrOp', 'VpLshrOp', 'VpShlOp', 'VpOrOp', 'VpAndOp', 'VpXorOp', 'VpSmaxOp', 'VpSminOp', 'VpUmaxOp', 'VpUminOp', 'VpSdivOp', 'VpUdivOp', 'VpSremOp', 'VpUremOp', 'VpFnegOp', 'VpFaddOp', 'VpFsubOp', 'VpFmulOp', 'VpFdivOp', 'VpFremOp', 'VpFmaOp', 'VpFmuladdOp', 'VpReduceAddOp', 'VpReduceMulOp', 'VpReduceAndOp', 'VpReduceOrOp', 'VpReduceXorOp', 'VpReduceSmaxOp', 'VpReduceSminOp', 'VpReduceUmaxOp', 'VpReduceUminOp', 'VpReduceFaddOp', 'VpReduceFmulOp', 'VpReduceFmaxOp', 'VpReduceFminOp', 'VpTruncOp', 'VpZextOp', 'VpSextOp', 'VpUitofpOp', 'VpSitofpOp', 'VpInttoptrOp', 'VpFptruncOp', 'VpFpextOp', 'VpFptouiOp', 'VpFptosiOp', 'VpPtrtointOp', 'VpSelectOp', 'VpMergeOp', 'VpLoadOp', 'VpStoreOp', 'VpStridedLoadOp', 'VpStridedStoreOp']
