# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_core import Attribute, Location, ValueLike
from collections.abc import Sequence
from typing import Any
from mlir_builtin import DenseArrayAttr, DenseI64Array, VectorOf, index
from mlir_core import Operand, Operation, Property, Result, Type, VariadicOperand, VariadicResult
from mlir_dialects.arith import GivesVectorScale
from mlir_dialects.common.mixed_sizes import Mixed
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.vector.dialect import AnyVector, FixedVector
class _AtPosition(Operation):
    dynamic_position: VariadicOperand[Any]
    static_position: Property[DenseArrayAttr]
    @property
    def position(self) -> list[Mixed]: ...
    @position.setter
    def position(self, position: Sequence[Mixed]) -> None: ...
class ExtractOp(_AtPosition):
    source = Operand(AnyVector)
    dynamic_position = VariadicOperand(index)
    static_position = Property(DenseI64Array)
    result = Result()
    def __init__(self, source: ValueLike, position: Sequence[ValueLike | int], **options: Any) -> None: ...
    @property
    def is_exact(self) -> bool: ...
    __match_args__ = ('source', 'dynamic_position', 'static_position')
class InsertOp(_AtPosition):
    value = Operand()
    dest = Operand(AnyVector)
    dynamic_position = VariadicOperand(index)
    static_position = Property(DenseI64Array)
    result = Result(AnyVector)
    def __init__(self, value: ValueLike, dest: ValueLike, position: Sequence[ValueLike | int], **options: Any) -> None: ...
    @property
    def is_exact(self) -> bool: ...
    __match_args__ = ('value', 'dest', 'dynamic_position', 'static_position')
class FromElementsOp(Operation):
    elements = VariadicOperand()
    result = Result(FixedVector)
    def __init__(self, elements: Sequence[ValueLike], **options: Any) -> None: ...
    __match_args__ = ('elements',)
class ToElementsOp(Operation):
    source = Operand(AnyVector)
    elements = VariadicResult()
    __match_args__ = ('source',)
    def __init__(self, source: ValueLike, *, elements: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class StepOp(Operation):
    result = Result(VectorOf(index, rank=1))
    __match_args__ = ()
    def __init__(self, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VectorScaleOp(NamedResultOp, GivesVectorScale):
    result = Result(index)
    __match_args__ = ()
    def __init__(self, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
