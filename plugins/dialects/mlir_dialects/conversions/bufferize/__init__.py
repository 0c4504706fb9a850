"""From tensors to buffers, and freeing those. This has what an op needs to take part; the passes load by name."""

from mlir_dialects.conversions.bufferize.buffers import allocate_like, converted, copy_of
from mlir_dialects.conversions.bufferize.interface import (
    Access,
    Bufferizable,
    Contents,
    GiveAway,
    Measure,
    Part,
    Read,
    Share,
    Update,
    View,
)

__all__ = [
    "Access",
    "Bufferizable",
    "Contents",
    "GiveAway",
    "Measure",
    "Part",
    "Read",
    "Share",
    "Update",
    "View",
    "allocate_like",
    "converted",
    "copy_of",
]
