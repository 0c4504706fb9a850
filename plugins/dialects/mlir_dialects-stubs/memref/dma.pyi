# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_core import Attribute, Location, ValueLike
from typing import overload
from collections.abc import Sequence
from typing import Any, NamedTuple
from mlir_builtin import index
from mlir_core import Operand, Operation, Value, VariadicOperand
from mlir_dialects.memref.dialect import RankedMemRef
class DmaTransfer(NamedTuple):
    source: Value
    source_indices: Sequence[Value]
    target: Value
    target_indices: Sequence[Value]
    element_count: Value
    tag: Value
    tag_indices: Sequence[Value]
    striding: Sequence[Value] = ...
class DmaStartOp(Operation):
    arguments = VariadicOperand()
    def __init__(self, transfer: DmaTransfer, **options: Any) -> None: ...
    @property
    def transfer(self) -> DmaTransfer: ...
    __match_args__ = ('arguments',)
class DmaWaitOp(Operation):
    tag = Operand(RankedMemRef)
    tag_indices = VariadicOperand(index)
    element_count = Operand(index)
    __match_args__ = ('tag', 'tag_indices', 'element_count')
    @overload
    def __init__(self, tag: ValueLike, tag_indices: Iterable[ValueLike]=..., *, element_count: ValueLike, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, tag: ValueLike, tag_indices: Iterable[ValueLike], element_count: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
