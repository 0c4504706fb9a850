"""Vectors as values: their elements, shapes, reductions and masks, and moving them from and to memory."""

from mlir_dialects.vector.dialect import (
    CombiningKind,
    CombiningKindAttr,
    IteratorTypeAttr,
    PrintPunctuation,
    PrintPunctuationAttr,
    vector,
)
from mlir_dialects.vector.elements import ExtractOp, FromElementsOp, InsertOp, StepOp, ToElementsOp, VectorScaleOp
from mlir_dialects.vector.masks import ConstantMaskOp, CreateMaskOp, MaskableLike, MaskOp, YieldOp
from mlir_dialects.vector.memory import (
    CompressStoreOp,
    ExpandLoadOp,
    GatherOp,
    LoadOp,
    MaskedLoadOp,
    MaskedStoreOp,
    PrintOp,
    ScatterOp,
    StoreOp,
    TypeCastOp,
)
from mlir_dialects.vector.reductions import (
    ContractionOp,
    FMAOp,
    MultiDimReductionOp,
    OuterProductOp,
    ReductionOp,
    ScanOp,
)
from mlir_dialects.vector.shapes import (
    BitCastOp,
    BroadcastOp,
    DeinterleaveOp,
    InterleaveOp,
    ShapeCastOp,
    ShuffleOp,
    TransposeOp,
)
from mlir_dialects.vector.slices import ExtractStridedSliceOp, InsertStridedSliceOp, ScalableExtractOp, ScalableInsertOp
from mlir_dialects.vector.transfers import TransferReadOp, TransferWriteOp

__all__ = [
    "BitCastOp", "BroadcastOp", "CombiningKind", "CombiningKindAttr", "CompressStoreOp", "ConstantMaskOp",
    "ContractionOp", "CreateMaskOp", "DeinterleaveOp", "ExpandLoadOp", "ExtractOp", "ExtractStridedSliceOp", "FMAOp",
    "FromElementsOp", "GatherOp", "InsertOp", "InsertStridedSliceOp", "InterleaveOp", "IteratorTypeAttr", "LoadOp",
    "MaskOp", "MaskableLike", "MaskedLoadOp", "MaskedStoreOp", "MultiDimReductionOp", "OuterProductOp", "PrintOp",
    "PrintPunctuation", "PrintPunctuationAttr", "ReductionOp", "ScalableExtractOp", "ScalableInsertOp", "ScanOp",
    "ScatterOp", "ShapeCastOp", "ShuffleOp", "StepOp", "StoreOp", "ToElementsOp", "TransferReadOp", "TransferWriteOp",
    "TransposeOp", "TypeCastOp", "VectorScaleOp", "YieldOp", "vector",
]  # fmt: skip
