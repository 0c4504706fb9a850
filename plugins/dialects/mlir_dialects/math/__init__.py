"""The `math` dialect: functions beyond basic arithmetic, on numbers and on vectors and tensors of them."""

from mlir_dialects.math.dialect import FloatBinaryOp, FloatUnaryOp, math
from mlir_dialects.math.floats import (
    AbsFOp,
    CeilOp,
    ClampFOp,
    CopySignOp,
    FloatClassificationOp,
    FloorOp,
    FmaOp,
    IsFiniteOp,
    IsInfOp,
    IsNaNOp,
    IsNormalOp,
    RoundEvenOp,
    RoundOp,
    TruncOp,
)
from mlir_dialects.math.integers import (
    AbsIOp,
    CountLeadingZerosOp,
    CountTrailingZerosOp,
    CtPopOp,
    IntegerUnaryOp,
    IPowIOp,
)
from mlir_dialects.math.powers import (
    CbrtOp,
    ErfcOp,
    ErfOp,
    Exp2Op,
    ExpM1Op,
    ExpOp,
    FPowIOp,
    Log1pOp,
    Log2Op,
    Log10Op,
    LogOp,
    PowFOp,
    RsqrtOp,
    SqrtOp,
)
from mlir_dialects.math.trigonometry import (
    AcoshOp,
    AcosOp,
    AsinhOp,
    AsinOp,
    Atan2Op,
    AtanhOp,
    AtanOp,
    CoshOp,
    CosOp,
    SincosOp,
    SinhOp,
    SinOp,
    TanhOp,
    TanOp,
)

__all__ = [
    "AbsFOp", "AbsIOp", "AcosOp", "AcoshOp", "AsinOp", "AsinhOp", "Atan2Op", "AtanOp", "AtanhOp", "CbrtOp", "CeilOp",
    "ClampFOp", "CopySignOp", "CosOp", "CoshOp", "CountLeadingZerosOp", "CountTrailingZerosOp", "CtPopOp", "ErfOp",
    "ErfcOp", "Exp2Op", "ExpM1Op", "ExpOp", "FPowIOp", "FloatBinaryOp", "FloatClassificationOp", "FloatUnaryOp",
    "FloorOp", "FmaOp", "IPowIOp", "IntegerUnaryOp", "IsFiniteOp", "IsInfOp", "IsNaNOp", "IsNormalOp", "Log1pOp",
    "Log2Op", "Log10Op", "LogOp", "PowFOp", "RoundEvenOp", "RoundOp", "RsqrtOp", "SinOp", "SincosOp", "SinhOp",
    "SqrtOp", "TanOp", "TanhOp", "TruncOp", "math",
]  # fmt: skip
