# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import ArrayAttr
from mlir_core import Attribute, Location, Operation, Type, ValueLike
from collections.abc import Sequence
from typing import Any
from mlir_builtin import DenseI64Array, RankedTensorOf, RankedTensorType, index
from mlir_builtin.reassociation import Reassociation
from mlir_core import ConditionallySpeculatable, Operand, Property, Result, Value, VariadicOperand
from mlir_dialects.common.named_results import NamedResultOp
class _Regrouping(NamedResultOp):
    source = Operand(RankedTensorOf())
    reassociation = Property(Reassociation)
    result = Result(RankedTensorOf())
    @property
    def groups(self) -> list[list[int]]: ...
    __match_args__ = ('source', 'reassociation')
    def __init__(self, source: ValueLike, reassociation: ArrayAttr | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CollapseShapeOp(_Regrouping):
    result_name = 'collapsed'
    def __init__(self, source: Value[RankedTensorType] | Operation, groups: Sequence[Sequence[int]], **options: Any) -> None: ...
class ExpandShapeOp(_Regrouping, ConditionallySpeculatable):
    dynamic_output_shape = VariadicOperand(index)
    static_output_shape = Property(DenseI64Array)
    result_name = 'expanded'
    def __init__(self, source: Value[RankedTensorType] | Operation, groups: Sequence[Sequence[int]], output_shape: Sequence[ValueLike | int], **options: Any) -> None: ...
    @property
    def output_shape(self) -> list[Value | int]: ...
    def is_speculatable(self) -> bool: ...
    __match_args__ = ('source', 'reassociation', 'dynamic_output_shape', 'static_output_shape')
