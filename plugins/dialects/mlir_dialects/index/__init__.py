"""The `index` dialect: arithmetic on `index` values, whose width the target decides."""

from mlir_dialects.index.arithmetic import (
    AddOp,
    AndOp,
    BinaryOp,
    CeilDivSOp,
    CeilDivUOp,
    DivSOp,
    DivUOp,
    FloorDivSOp,
    MaxSOp,
    MaxUOp,
    MinSOp,
    MinUOp,
    MulOp,
    OrOp,
    RemSOp,
    RemUOp,
    ShlOp,
    ShrSOp,
    ShrUOp,
    SubOp,
    XOrOp,
)
from mlir_dialects.index.casts import CastOp, CastSOp, CastUOp
from mlir_dialects.index.comparisons import CmpOp, CmpPredicate, CmpPredicateAttr
from mlir_dialects.index.dialect import BoolConstantOp, ConstantOp, SizeOfOp, index

__all__ = [
    "AddOp", "AndOp", "BinaryOp", "BoolConstantOp", "CastOp", "CastSOp", "CastUOp", "CeilDivSOp", "CeilDivUOp", "CmpOp",
    "CmpPredicate", "CmpPredicateAttr", "ConstantOp", "DivSOp", "DivUOp", "FloorDivSOp", "MaxSOp", "MaxUOp", "MinSOp",
    "MinUOp", "MulOp", "OrOp", "RemSOp", "RemUOp", "ShlOp", "ShrSOp", "ShrUOp", "SizeOfOp", "SubOp", "XOrOp", "index",
]  # fmt: skip
