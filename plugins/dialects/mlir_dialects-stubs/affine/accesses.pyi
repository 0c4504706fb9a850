# Written by `mlir-core stubs`. Do not edit.
from mlir_core import ValueLike
from collections.abc import Sequence
from typing import Any
from mlir_builtin import AffineMap, AffineMapAttr, BoolAttr, I32Attr, MemRefType, VectorOf, index
from mlir_core import Operand, Operation, Property, Result, VariadicOperand
from mlir_dialects.common.interfaces import HasAffineOperands
class MemoryAccess(Operation, HasAffineOperands):
    memref: Operand[MemRefType]
    indices: VariadicOperand
    map = Property(AffineMapAttr)
    def __init__(self, memref: ValueLike, indices: Sequence[ValueLike]=..., map: AffineMap | AffineMapAttr | None=..., **fields: Any) -> None: ...
class _Store(MemoryAccess):
    def __init__(self, value: ValueLike, memref: ValueLike, indices: Sequence[ValueLike]=..., map: AffineMap | AffineMapAttr | None=..., **options: Any) -> None: ...
class LoadOp(MemoryAccess):
    memref = Operand(MemRefType)
    indices = VariadicOperand(index)
    result = Result()
    __match_args__ = ('map', 'memref', 'indices')
class StoreOp(_Store):
    value = Operand()
    memref = Operand(MemRefType)
    indices = VariadicOperand(index)
    __match_args__ = ('map', 'value', 'memref', 'indices')
class VectorLoadOp(MemoryAccess):
    memref = Operand(MemRefType)
    indices = VariadicOperand(index)
    result = Result(VectorOf(min_rank=1))
    __match_args__ = ('map', 'memref', 'indices')
class VectorStoreOp(_Store):
    value = Operand(VectorOf(min_rank=1))
    memref = Operand(MemRefType)
    indices = VariadicOperand(index)
    __match_args__ = ('map', 'value', 'memref', 'indices')
class PrefetchOp(MemoryAccess):
    memref = Operand(MemRefType)
    indices = VariadicOperand(index)
    is_write = Property(BoolAttr)
    locality = Property(I32Attr.within(0, 3))
    is_data = Property(BoolAttr)
    __match_args__ = ('map', 'memref', 'indices', 'is_write', 'locality', 'is_data')
