# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Type, ValueLike
from typing import Any
from mlir_builtin import AnyFloat, AnyInteger, RankedTensorOf, SignlessIntegerOrIndex, TensorOf, index
from mlir_core import ConditionallySpeculatable, Operand, Operation, Result, Value
from mlir_dialects.common.interfaces import ShapedCastLike, ShapedDimLike
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.tensor.dialect import tensor
_WithDimensions = TensorOf().where(lambda type: not type.has_rank or type.rank > 0, 'a tensor whose rank is not 0')
class RankOp(NamedResultOp):
    source = Operand(TensorOf())
    result = Result(index)
    result_name = 'rank'
    __match_args__ = ('source',)
    def __init__(self, source: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DimOp(NamedResultOp, ConditionallySpeculatable, ShapedDimLike):
    source = Operand(_WithDimensions)
    dimension = Operand(index)
    result = Result(index)
    result_name = 'dim'
    def is_speculatable(self) -> bool: ...
    @property
    def queried_dimension(self) -> tuple[Value[Any], Value]: ...
    __match_args__ = ('source', 'dimension')
    def __init__(self, source: ValueLike, dimension: ValueLike, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Cast(Operation, ConditionallySpeculatable):
    def is_speculatable(self) -> bool: ...
class CastOp(_Cast, NamedResultOp, ShapedCastLike):
    source = Operand(TensorOf())
    result = Result(TensorOf())
    result_name = 'cast'
    @property
    def cast_source(self) -> Value[Any]: ...
    __match_args__ = ('source',)
    def __init__(self, source: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BitcastOp(_Cast):
    source = Operand(TensorOf(AnyInteger, AnyFloat))
    result = Result(TensorOf(AnyInteger, AnyFloat))
    __match_args__ = ('source',)
    def __init__(self, source: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ReshapeOp(NamedResultOp):
    source = Operand(TensorOf())
    shape = Operand(RankedTensorOf(SignlessIntegerOrIndex, rank=1))
    result = Result(TensorOf())
    result_name = 'reshape'
    __match_args__ = ('source', 'shape')
    def __init__(self, source: ValueLike, shape: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
