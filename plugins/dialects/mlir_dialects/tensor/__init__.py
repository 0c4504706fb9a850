"""Tensors as values: making them, reading them, and giving changed copies of them.

Where a constructor takes sizes or offsets, each may be a value or a number. It works out the result type wherever
that follows from the rest; pass `result=` for another.
"""

from mlir_dialects.tensor.creation import ConcatOp, EmptyOp, FromElementsOp, GenerateOp, PadOp, SplatOp, YieldOp
from mlir_dialects.tensor.dialect import tensor
from mlir_dialects.tensor.elements import ExtractOp, GatherOp, InsertOp, ScatterOp
from mlir_dialects.tensor.regrouping import CollapseShapeOp, ExpandShapeOp
from mlir_dialects.tensor.shapes import BitcastOp, CastOp, DimOp, RankOp, ReshapeOp
from mlir_dialects.tensor.slices import ExtractSliceOp, InsertSliceOp, ParallelInsertSliceOp

__all__ = [
    "BitcastOp",
    "CastOp",
    "CollapseShapeOp",
    "ConcatOp",
    "DimOp",
    "EmptyOp",
    "ExpandShapeOp",
    "ExtractOp",
    "ExtractSliceOp",
    "FromElementsOp",
    "GatherOp",
    "GenerateOp",
    "InsertOp",
    "InsertSliceOp",
    "PadOp",
    "ParallelInsertSliceOp",
    "RankOp",
    "ReshapeOp",
    "ScatterOp",
    "SplatOp",
    "YieldOp",
    "tensor",
]
