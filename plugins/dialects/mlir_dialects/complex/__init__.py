"""The `complex` dialect: arithmetic on complex numbers."""

from mlir_dialects.complex.attributes import NumberAttr
from mlir_dialects.complex.binary import (
    AddOp,
    Atan2Op,
    BinaryOp,
    ComparisonOp,
    DivOp,
    EqualOp,
    MulOp,
    NotEqualOp,
    PowiOp,
    PowOp,
    SubOp,
)
from mlir_dialects.complex.dialect import complex
from mlir_dialects.complex.parts import BitcastOp, ConstantOp, CreateOp, ImOp, ReOp
from mlir_dialects.complex.unary import (
    AbsOp,
    AngleOp,
    ConjOp,
    CosOp,
    Expm1Op,
    ExpOp,
    Log1pOp,
    LogOp,
    NegOp,
    RsqrtOp,
    SignOp,
    SinOp,
    SqrtOp,
    TanhOp,
    TanOp,
    ToFloatOp,
    UnaryOp,
)

__all__ = [
    "AbsOp", "AddOp", "AngleOp", "Atan2Op", "BinaryOp", "BitcastOp", "ComparisonOp", "ConjOp", "ConstantOp", "CosOp",
    "CreateOp", "DivOp", "EqualOp", "ExpOp", "Expm1Op", "ImOp", "Log1pOp", "LogOp", "MulOp", "NegOp", "NotEqualOp",
    "NumberAttr", "PowOp", "PowiOp", "ReOp", "RsqrtOp", "SignOp", "SinOp", "SqrtOp", "SubOp", "TanOp", "TanhOp",
    "ToFloatOp", "UnaryOp", "complex",
]  # fmt: skip
