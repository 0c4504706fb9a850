"""Where tensors meet buffers: the ops and attributes that steer bufferization, and those that it leaves behind."""

from mlir_dialects.bufferization.buffers import CloneOp, DeallocOp
from mlir_dialects.bufferization.dialect import bufferization
from mlir_dialects.bufferization.tensors import (
    AllocTensorOp,
    BufferLike,
    DeallocTensorOp,
    MaterializeInDestinationOp,
    TensorLike,
    ToBufferOp,
    ToTensorOp,
)

__all__ = [
    "AllocTensorOp",
    "BufferLike",
    "CloneOp",
    "DeallocOp",
    "DeallocTensorOp",
    "MaterializeInDestinationOp",
    "TensorLike",
    "ToBufferOp",
    "ToTensorOp",
    "bufferization",
]
