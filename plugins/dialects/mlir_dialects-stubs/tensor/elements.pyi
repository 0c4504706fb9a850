# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import UnitAttr
from mlir_core import Attribute, Location, ValueLike
from typing import Any
from collections.abc import Sequence
from mlir_builtin import DenseArrayAttr, DenseI64Array, Flag, RankedTensorOf, SignlessIntegerOrIndex, index
from mlir_core import ConditionallySpeculatable, Operand, OptionalProperty, Property, Result, Type, Value, VariadicOperand
from mlir_dialects.common.interfaces import DestinationStyleLike
from mlir_dialects.common.named_results import NamedResultOp
class ExtractOp(NamedResultOp, ConditionallySpeculatable):
    source = Operand(RankedTensorOf())
    indices = VariadicOperand(index)
    result = Result()
    result_name = 'extracted'
    def is_speculatable(self) -> bool: ...
    __match_args__ = ('source', 'indices')
    def __init__(self, source: ValueLike, indices: Iterable[ValueLike]=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class InsertOp(NamedResultOp, ConditionallySpeculatable, DestinationStyleLike):
    scalar = Operand()
    dest = Operand(RankedTensorOf())
    indices = VariadicOperand(index)
    result = Result(RankedTensorOf())
    result_name = 'inserted'
    def is_speculatable(self) -> bool: ...
    @property
    def destinations(self) -> Sequence[Value]: ...
    __match_args__ = ('scalar', 'dest', 'indices')
    def __init__(self, scalar: ValueLike, dest: ValueLike, indices: Iterable[ValueLike]=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GatherOp(NamedResultOp):
    source = Operand(RankedTensorOf())
    indices = Operand(RankedTensorOf(SignlessIntegerOrIndex))
    gather_dims = Property(DenseI64Array)
    unique = OptionalProperty(Flag)
    result = Result(RankedTensorOf())
    result_name = 'gather'
    __match_args__ = ('source', 'indices', 'gather_dims', 'unique')
    def __init__(self, source: ValueLike, indices: ValueLike, gather_dims: DenseArrayAttr | Iterable[Any], unique: UnitAttr | bool | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ScatterOp(NamedResultOp):
    source = Operand(RankedTensorOf())
    dest = Operand(RankedTensorOf())
    indices = Operand(RankedTensorOf(SignlessIntegerOrIndex))
    scatter_dims = Property(DenseI64Array)
    unique = OptionalProperty(Flag)
    result = Result(RankedTensorOf())
    result_name = 'scatter'
    __match_args__ = ('source', 'dest', 'indices', 'scatter_dims', 'unique')
    def __init__(self, source: ValueLike, dest: ValueLike, indices: ValueLike, scatter_dims: DenseArrayAttr | Iterable[Any], unique: UnitAttr | bool | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
