# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Type, ValueLike
from mlir_spirv.enums import PackedVectorFormat
from typing import overload
from mlir_core import Operand, Operation, OptionalProperty, Result
from mlir_spirv.attributes import PackedVectorFormatAttr
from mlir_spirv.constraints import Integer, ScalarOrVectorOf
class _DotProductOp(Operation):
    vector1 = Operand(ScalarOrVectorOf(Integer))
    vector2 = Operand()
    format = OptionalProperty(PackedVectorFormatAttr)
class _PlainOp(_DotProductOp):
    result = Result(Integer)
    __match_args__ = ('vector1', 'vector2', 'format')
    def __init__(self, vector1: ValueLike, vector2: ValueLike, format: PackedVectorFormatAttr | PackedVectorFormat | int | str | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _AccumulatingOp(_DotProductOp):
    accumulator = Operand(Integer)
    result = Result()
    __match_args__ = ('vector1', 'vector2', 'format', 'accumulator')
    @overload
    def __init__(self, vector1: ValueLike, vector2: ValueLike, format: PackedVectorFormatAttr | PackedVectorFormat | int | str | None=..., *, accumulator: ValueLike, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, vector1: ValueLike, vector2: ValueLike, format: PackedVectorFormatAttr | PackedVectorFormat | int | str | None, accumulator: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SDotOp(_PlainOp): ...
class UDotOp(_PlainOp): ...
class SUDotOp(_PlainOp): ...
class SDotAccSatOp(_AccumulatingOp): ...
class UDotAccSatOp(_AccumulatingOp): ...
class SUDotAccSatOp(_AccumulatingOp): ...
