# Written by `mlir-core stubs`. Do not edit.
from mlir_core import ValueLike
from collections.abc import Iterable, Sequence
from typing import Any
from mlir_builtin import DenseI64Array, RankedTensorType, index
from mlir_core import ConditionallySpeculatable, Operand, OptionalOperand, OptionalProperty, Property, Result, Value, VariadicOperand
from mlir_dialects.common.interfaces import DestinationStyleLike
from mlir_dialects.common.mixed_sizes import Mixed
from mlir_dialects.common.named_results import NamedResultOp
class RelayoutOp(NamedResultOp, DestinationStyleLike, ConditionallySpeculatable):
    source = Operand(RankedTensorType)
    dest = Operand(RankedTensorType)
    outer_dims_perm = OptionalProperty(DenseI64Array)
    inner_dims_pos = Property(DenseI64Array)
    static_inner_tiles = Property(DenseI64Array)
    result = Result(RankedTensorType)
    inner_tiles = VariadicOperand(index)
    def __init__(self, source: ValueLike, dest: ValueLike, inner_dims_pos: Iterable[int], tiles: Sequence[ValueLike | int], **options: Any) -> None: ...
    @property
    def plain_and_packed(self) -> tuple[RankedTensorType, RankedTensorType]: ...
    @property
    def tiles(self) -> list[Mixed]: ...
    @property
    def outer_order(self) -> list[int]: ...
    @property
    def destinations(self) -> Sequence[Value]: ...
    @property
    def has_whole_tiles(self) -> bool: ...
    def is_speculatable(self) -> bool: ...
class PackOp(RelayoutOp):
    padding_value = OptionalOperand()
    inner_tiles = VariadicOperand(index)
    @property
    def plain_and_packed(self) -> tuple[RankedTensorType, RankedTensorType]: ...
    __match_args__ = ('source', 'dest', 'outer_dims_perm', 'inner_dims_pos', 'static_inner_tiles', 'padding_value', 'inner_tiles')
class UnPackOp(RelayoutOp):
    inner_tiles = VariadicOperand(index)
    @property
    def plain_and_packed(self) -> tuple[RankedTensorType, RankedTensorType]: ...
    __match_args__ = ('source', 'dest', 'outer_dims_perm', 'inner_dims_pos', 'static_inner_tiles', 'inner_tiles')
