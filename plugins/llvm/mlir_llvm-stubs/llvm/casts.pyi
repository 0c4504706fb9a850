# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import UnitAttr
from mlir_core import Attribute, Location, Type, ValueLike
from mlir_builtin import Flag
from mlir_core import Operand, Operation, OptionalProperty, Result
from mlir_dialects.common.numbers import Converts, integers
from mlir_llvm.llvm.constraints import Floats, Integers, NonAggregate, Pointers
from mlir_llvm.llvm.dialect import LosslessOp
from mlir_llvm.llvm.flags import OverflowProperty
from mlir_llvm.llvm.metadata import DereferenceableAttr
class CastOp(LosslessOp):
    input = Operand()
    result = Result()
class _Reinterpreting(CastOp): ...
class BitcastOp(_Reinterpreting):
    input = Operand(NonAggregate)
    result = Result(NonAggregate)
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AddrSpaceCastOp(_Reinterpreting):
    input = Operand(Pointers)
    result = Result(Pointers)
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
def check_dereferenceable(op: Operation, claim: DereferenceableAttr | None) -> None: ...
class IntToPtrOp(CastOp):
    input = Operand(Integers)
    dereferenceable = OptionalProperty(DereferenceableAttr)
    result = Result(Pointers)
    __match_args__ = ('input', 'dereferenceable')
    def __init__(self, input: ValueLike, dereferenceable: DereferenceableAttr | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class PtrToIntOp(CastOp):
    input = Operand(Pointers)
    result = Result(Integers)
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Extension(CastOp):
    input = Operand(Integers)
    result = Result(Integers)
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SExtOp(_Extension): ...
class ZExtOp(_Extension, Converts):
    non_negative = OptionalProperty(Flag)
    compute = staticmethod(integers.zero_extend)
    __match_args__ = ('input', 'non_negative')
    def __init__(self, input: ValueLike, non_negative: UnitAttr | bool | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TruncOp(CastOp):
    input = Operand(Integers)
    overflow = OverflowProperty()
    result = Result(Integers)
    __match_args__ = ('input', 'overflow')
    def __init__(self, input: ValueLike, overflow: object=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SIToFPOp(CastOp):
    input = Operand(Integers)
    result = Result(Floats)
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UIToFPOp(CastOp):
    input = Operand(Integers)
    non_negative = OptionalProperty(Flag)
    result = Result(Floats)
    __match_args__ = ('input', 'non_negative')
    def __init__(self, input: ValueLike, non_negative: UnitAttr | bool | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _FloatToInteger(CastOp):
    input = Operand(Floats)
    result = Result(Integers)
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FPToSIOp(_FloatToInteger): ...
class FPToUIOp(_FloatToInteger): ...
class _FloatToFloat(CastOp):
    input = Operand(Floats)
    result = Result(Floats)
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FPExtOp(_FloatToFloat): ...
class FPTruncOp(_FloatToFloat): ...
