# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import IntegerAttr
from mlir_core import Attribute, Location, Type, ValueLike
from typing import Final
from collections.abc import Callable, Sequence
from typing import Any
from mlir_builtin import AnyFloat, FloatFormat, FloatLike, IntegerEnumAttr, MemRefOf, ScalarOrContainerOf, SignlessInteger, SignlessIntegerLike, SignlessIntegerOrIndex, SignlessIntegerOrIndexLike, i32
from mlir_core import Operand, Operation, OptionalProperty, Property, Result, Trait
from mlir_core.interfaces import Target
from mlir_dialects.arith.dialect import FastMathAttr, FastMathFlags, OverflowAttr, OverflowFlags, RoundingMode
from mlir_dialects.arith.flags import HasFastMathFlags, HasOverflowFlags
from mlir_dialects.common.numbers import Converts, floats, integers
_Indices: Final = SignlessIntegerOrIndexLike | MemRefOf(SignlessIntegerOrIndex)
_Bits: Final = ScalarOrContainerOf(SignlessInteger, AnyFloat) | MemRefOf(SignlessInteger, AnyFloat)
class _ElementTypes(Trait):
    def __init__(self, how: str, allows: Callable[[Any, Any], bool]) -> None: ...
    def check_signature(self, op: Operation) -> None: ...
    how: Any
    allows: Any
class _KeepsTensorLayout(Trait):
    def check_signature(self, op: Operation) -> None: ...
class CastOp(Operation, Converts):
    input = Operand()
class _IntegerToInteger(CastOp):
    input = Operand(SignlessIntegerLike)
    result = Result(SignlessIntegerLike)
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _IntegerExtension(_IntegerToInteger): ...
class _IntegerToFloat(CastOp):
    input = Operand(SignlessIntegerLike)
    result = Result(FloatLike)
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _FloatToInteger(CastOp):
    input = Operand(FloatLike)
    result = Result(SignlessIntegerLike)
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _FloatToFloat(CastOp, HasFastMathFlags):
    input = Operand(FloatLike)
    fastmath = OptionalProperty(FastMathAttr)
    result = Result(FloatLike)
    def may_fold(self, *operands: int) -> bool: ...
    __match_args__ = ('input', 'fastmath')
    def __init__(self, input: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _IndexCast(CastOp):
    input = Operand(_Indices)
    result = Result(_Indices)
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _ScalingCast(Operation, HasFastMathFlags):
    input = Operand(FloatLike)
    scale = Operand(FloatLike)
    fastmath = OptionalProperty(FastMathAttr)
    result = Result(FloatLike)
    folds = False
    def arguments(self, target: Target) -> Sequence[Any]: ...
    __match_args__ = ('input', 'scale', 'fastmath')
    def __init__(self, input: ValueLike, scale: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ExtUIOp(_IntegerExtension):
    compute = staticmethod(integers.zero_extend)
class ExtSIOp(_IntegerExtension):
    compute = staticmethod(integers.sign_extend)
class TruncIOp(_IntegerToInteger, HasOverflowFlags):
    overflow = Property(OverflowAttr)
    compute = staticmethod(integers.zero_extend)
    __match_args__ = ('input', 'overflow')
    def __init__(self, input: ValueLike, overflow: OverflowAttr | OverflowFlags | int | str=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ExtFOp(_FloatToFloat):
    compute = staticmethod(floats.convert)
class TruncFOp(_FloatToFloat):
    rounding = OptionalProperty(IntegerEnumAttr(RoundingMode, i32))
    compute = staticmethod(floats.convert)
    def arguments(self, target: Target) -> Sequence[Any]: ...
    __match_args__ = ('input', 'fastmath', 'rounding')
    def __init__(self, input: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str | None=..., rounding: IntegerAttr | RoundingMode | int | str | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ScalingExtFOp(_ScalingCast):
    def compute(self, a: int, scale: int, source: FloatFormat, format: FloatFormat, target: FloatFormat) -> Any: ...
class ScalingTruncFOp(_ScalingCast):
    rounding = OptionalProperty(IntegerEnumAttr(RoundingMode, i32))
    def compute(self, a: int, scale: int, source: FloatFormat, format: FloatFormat, target: FloatFormat) -> Any: ...
    __match_args__ = ('input', 'scale', 'fastmath', 'rounding')
    def __init__(self, input: ValueLike, scale: ValueLike, fastmath: FastMathAttr | FastMathFlags | int | str | None=..., rounding: IntegerAttr | RoundingMode | int | str | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UIToFPOp(_IntegerToFloat):
    compute = staticmethod(floats.from_unsigned)
class SIToFPOp(_IntegerToFloat):
    compute = staticmethod(floats.from_signed)
class FPToUIOp(_FloatToInteger):
    compute = staticmethod(floats.to_unsigned)
class FPToSIOp(_FloatToInteger):
    compute = staticmethod(floats.to_signed)
class IndexCastOp(_IndexCast):
    compute = staticmethod(integers.sign_extend)
class IndexCastUIOp(_IndexCast):
    compute = staticmethod(integers.zero_extend)
class BitcastOp(CastOp):
    input = Operand(_Bits)
    result = Result(_Bits)
    compute = staticmethod(lambda bits, source, target: bits)
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
