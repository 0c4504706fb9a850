# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_core import Attribute, Location, ValueLike
from typing import Any
from collections.abc import Sequence
from mlir_builtin import DenseArrayAttr, DenseI32Array, DenseI64Array, SignlessInteger
from mlir_core import Operand, Property, Result, Type
from mlir_llvm.llvm.constraints import Aggregate, AnyLLVM, FirstClass, Vector
from mlir_llvm.llvm.dialect import LosslessOp
def type_at(type: Type, position: Sequence[int]) -> Type: ...
class InsertValueOp(LosslessOp):
    container = Operand(Aggregate)
    value = Operand(FirstClass)
    position = Property(DenseI64Array)
    result = Result()
    __match_args__ = ('container', 'value', 'position')
    def __init__(self, container: ValueLike, value: ValueLike, position: DenseArrayAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ExtractValueOp(LosslessOp):
    container = Operand(Aggregate)
    position = Property(DenseI64Array)
    result = Result(AnyLLVM)
    __match_args__ = ('container', 'position')
    def __init__(self, container: ValueLike, position: DenseArrayAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ExtractElementOp(LosslessOp):
    vector = Operand(Vector)
    position = Operand(SignlessInteger)
    result = Result(AnyLLVM)
    __match_args__ = ('vector', 'position')
    def __init__(self, vector: ValueLike, position: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class InsertElementOp(LosslessOp):
    vector = Operand(Vector)
    value = Operand(FirstClass)
    position = Operand(SignlessInteger)
    result = Result()
    __match_args__ = ('vector', 'value', 'position')
    def __init__(self, vector: ValueLike, value: ValueLike, position: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ShuffleVectorOp(LosslessOp):
    first = Operand(Vector)
    second = Operand()
    mask = Property(DenseI32Array)
    result = Result(Vector)
    __match_args__ = ('first', 'second', 'mask')
    def __init__(self, first: ValueLike, second: ValueLike, mask: DenseArrayAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
