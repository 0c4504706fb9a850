# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, ValueLike
from mlir_builtin import i1
from mlir_core import Operand, Operation, Result, Type
from mlir_spirv.constraints import Float, Integer, ScalarOrVectorOf
Floats = ScalarOrVectorOf(Float)
Integers = ScalarOrVectorOf(Integer)
Booleans = ScalarOrVectorOf(i1)
def component_count(type: Type) -> int: ...
def element_width(numbers: Type) -> int: ...
def total_width(numbers: Type) -> int: ...
class UnaryOp(Operation): ...
class BinaryOp(Operation): ...
class FloatUnaryOp(UnaryOp):
    operand = Operand(Floats)
    result = Result(Floats)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class IntegerUnaryOp(UnaryOp):
    operand = Operand(Integers)
    result = Result(Integers)
    __match_args__ = ('operand',)
    def __init__(self, operand: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FloatBinaryOp(BinaryOp):
    lhs = Operand(Floats)
    rhs = Operand(Floats)
    result = Result(Floats)
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class IntegerBinaryOp(BinaryOp):
    lhs = Operand(Integers)
    rhs = Operand(Integers)
    result = Result(Integers)
    __match_args__ = ('lhs', 'rhs')
    def __init__(self, lhs: ValueLike, rhs: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
