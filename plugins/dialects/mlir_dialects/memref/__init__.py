"""Buffers in memory: allocating them, reading and writing them, and viewing them in other shapes.

The constructors of views work out the result type, unless one is given.
"""

from mlir_dialects.memref.access import (
    AtomicRMWOp,
    AtomicYieldOp,
    CopyOp,
    GenericAtomicRMWOp,
    LoadOp,
    PrefetchOp,
    StoreOp,
)
from mlir_dialects.memref.allocation import (
    AllocaOp,
    AllocaScopeOp,
    AllocaScopeReturnOp,
    AllocationOp,
    AllocOp,
    DeallocOp,
    ReallocOp,
)
from mlir_dialects.memref.casts import CastOp, MemorySpaceCastOp, ReinterpretCastOp, ReshapeOp, ViewOp
from mlir_dialects.memref.dialect import memref
from mlir_dialects.memref.dma import DmaStartOp, DmaTransfer, DmaWaitOp
from mlir_dialects.memref.globals import GetGlobalOp, GlobalOp
from mlir_dialects.memref.metadata import (
    AssumeAlignmentOp,
    DimOp,
    DistinctObjectsOp,
    ExtractAlignedPointerAsIndexOp,
    ExtractStridedMetadataOp,
    RankOp,
)
from mlir_dialects.memref.views import CollapseShapeOp, ExpandShapeOp, SubViewOp, TransposeOp

__all__ = [
    "AllocOp", "AllocaOp", "AllocaScopeOp", "AllocaScopeReturnOp", "AllocationOp", "AssumeAlignmentOp", "AtomicRMWOp",
    "AtomicYieldOp", "CastOp", "CollapseShapeOp", "CopyOp", "DeallocOp", "DimOp", "DistinctObjectsOp", "DmaStartOp",
    "DmaTransfer", "DmaWaitOp", "ExpandShapeOp", "ExtractAlignedPointerAsIndexOp", "ExtractStridedMetadataOp",
    "GenericAtomicRMWOp", "GetGlobalOp", "GlobalOp", "LoadOp", "MemorySpaceCastOp", "PrefetchOp", "RankOp", "ReallocOp",
    "ReinterpretCastOp", "ReshapeOp", "StoreOp", "SubViewOp", "TransposeOp", "ViewOp", "memref",
]  # fmt: skip
