# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_core import Location, ValueLike
from typing import Any
from mlir_builtin import ArrayAttr, ArrayAttrOf, I32Attr
from mlir_core import Attribute, Operand, Operation, Property, Result, Type, VariadicOperand
from mlir_spirv.constraints import Composite, Integer, Scalar, SPIRVType, Vector
def part_count(composite: Type) -> int | None: ...
def part_type(composite: Type, index: int) -> Type: ...
class CompositeConstructOp(Operation):
    constituents = VariadicOperand(SPIRVType)
    result = Result(Composite)
    __match_args__ = ('constituents',)
    def __init__(self, constituents: Iterable[ValueLike]=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CompositeExtractOp(Operation):
    composite = Operand(Composite)
    indices = Property(ArrayAttrOf(I32Attr))
    component = Result(SPIRVType)
    __match_args__ = ('composite', 'indices')
    def __init__(self, composite: ValueLike, indices: ArrayAttr | Iterable[Any], *, component: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CompositeInsertOp(Operation):
    object = Operand(SPIRVType)
    composite = Operand(Composite)
    indices = Property(ArrayAttrOf(I32Attr))
    result = Result(Composite)
    __match_args__ = ('object', 'composite', 'indices')
    def __init__(self, object: ValueLike, composite: ValueLike, indices: ArrayAttr | Iterable[Any], *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorExtractDynamicOp(Operation):
    vector = Operand(Vector)
    index = Operand(Integer)
    result = Result(Scalar)
    __match_args__ = ('vector', 'index')
    def __init__(self, vector: ValueLike, index: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorInsertDynamicOp(Operation):
    vector = Operand(Vector)
    component = Operand(Scalar)
    index = Operand(Integer)
    result = Result(Vector)
    __match_args__ = ('vector', 'component', 'index')
    def __init__(self, vector: ValueLike, component: ValueLike, index: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorShuffleOp(Operation):
    vector1 = Operand(Vector)
    vector2 = Operand(Vector)
    components = Property(ArrayAttrOf(I32Attr))
    result = Result(Vector)
    __match_args__ = ('vector1', 'vector2', 'components')
    def __init__(self, vector1: ValueLike, vector2: ValueLike, components: ArrayAttr | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
