"""The `arith` dialect: arithmetic on integers and floats, and on vectors and tensors of them."""

from mlir_dialects.arith.casts import (
    BitcastOp,
    CastOp,
    ExtFOp,
    ExtSIOp,
    ExtUIOp,
    FPToSIOp,
    FPToUIOp,
    IndexCastOp,
    IndexCastUIOp,
    ScalingExtFOp,
    ScalingTruncFOp,
    SIToFPOp,
    TruncFOp,
    TruncIOp,
    UIToFPOp,
)
from mlir_dialects.arith.comparisons import CmpFOp, CmpFPredicate, CmpIOp, CmpIPredicate, SelectOp
from mlir_dialects.arith.constant import ConstantOp
from mlir_dialects.arith.dialect import FastMathAttr, FastMathFlags, OverflowAttr, OverflowFlags, RoundingMode, arith
from mlir_dialects.arith.flags import HasFastMathFlags, HasOverflowFlags
from mlir_dialects.arith.floats import (
    AddFOp,
    DivFOp,
    FloatBinaryOp,
    MaximumFOp,
    MaxNumFOp,
    MinimumFOp,
    MinNumFOp,
    MulFOp,
    NegFOp,
    RemFOp,
    SubFOp,
)
from mlir_dialects.arith.integers import (
    AddIOp,
    AddUIExtendedOp,
    AndIOp,
    CeilDivSIOp,
    CeilDivUIOp,
    DivSIOp,
    DivUIOp,
    FloorDivSIOp,
    GivesVectorScale,
    IntegerBinaryOp,
    MaxSIOp,
    MaxUIOp,
    MinSIOp,
    MinUIOp,
    MulIOp,
    MulSIExtendedOp,
    MulUIExtendedOp,
    OrIOp,
    RemSIOp,
    RemUIOp,
    ShLIOp,
    ShRSIOp,
    ShRUIOp,
    SubIOp,
    XOrIOp,
)
from mlir_dialects.common.atomic_kinds import AtomicRMWKind

__all__ = [
    "AddFOp", "AddIOp", "AddUIExtendedOp", "AndIOp", "AtomicRMWKind", "BitcastOp", "CastOp", "CeilDivSIOp",
    "CeilDivUIOp", "CmpFOp", "CmpFPredicate", "CmpIOp", "CmpIPredicate", "ConstantOp", "DivFOp", "DivSIOp", "DivUIOp",
    "ExtFOp", "ExtSIOp", "ExtUIOp", "FPToSIOp", "FPToUIOp", "FastMathAttr", "FastMathFlags", "FloatBinaryOp",
    "FloorDivSIOp", "GivesVectorScale", "HasFastMathFlags", "HasOverflowFlags", "IndexCastOp", "IndexCastUIOp",
    "IntegerBinaryOp", "MaxNumFOp", "MaxSIOp", "MaxUIOp", "MaximumFOp", "MinNumFOp", "MinSIOp", "MinUIOp", "MinimumFOp",
    "MulFOp", "MulIOp", "MulSIExtendedOp", "MulUIExtendedOp", "NegFOp", "OrIOp", "OverflowAttr", "OverflowFlags",
    "RemFOp", "RemSIOp", "RemUIOp", "RoundingMode", "SIToFPOp", "ScalingExtFOp", "ScalingTruncFOp", "SelectOp",
    "ShLIOp", "ShRSIOp", "ShRUIOp", "SubFOp", "SubIOp", "TruncFOp", "TruncIOp", "UIToFPOp", "XOrIOp", "arith",
]  # fmt: skip
