"""Loops, conditions and memory accesses whose indices are affine functions of dimensions and symbols.

An op applies a map to its operands: first those for the map's dimensions, then those for its symbols.
"""

from mlir_dialects.affine.accesses import LoadOp, MemoryAccess, PrefetchOp, StoreOp, VectorLoadOp, VectorStoreOp
from mlir_dialects.affine.control_flow import ForOp, IfOp
from mlir_dialects.affine.dialect import AppliedMap, YieldOp, affine
from mlir_dialects.affine.dma import DmaStartOp, DmaWaitOp, Element
from mlir_dialects.affine.indices import ApplyOp, DelinearizeIndexOp, LinearizeIndexOp, MaxOp, MinOp
from mlir_dialects.affine.parallel import ParallelOp
from mlir_dialects.affine.validity import is_valid_dimension, is_valid_symbol

__all__ = [
    "AppliedMap",
    "ApplyOp",
    "DelinearizeIndexOp",
    "DmaStartOp",
    "DmaWaitOp",
    "Element",
    "ForOp",
    "IfOp",
    "LinearizeIndexOp",
    "LoadOp",
    "MaxOp",
    "MemoryAccess",
    "MinOp",
    "ParallelOp",
    "PrefetchOp",
    "StoreOp",
    "VectorLoadOp",
    "VectorStoreOp",
    "YieldOp",
    "affine",
    "is_valid_dimension",
    "is_valid_symbol",
]
