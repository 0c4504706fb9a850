"""Constant folding agrees with NumPy, and leaves alone what is undefined."""

import itertools
from fractions import Fraction

import numpy as np
import pytest

from mlir_builtin import DenseElementsAttr, FloatAttr, FloatType, IntegerAttr, RankedTensorType, f32, f64, i8, index
from mlir_core import fold
from mlir_dialects import arith, math, ub
from mlir_dialects import index as index_ops

INTEGERS = [-128, -127, -7, -1, 0, 1, 2, 7, 127]
FLOATS = [0.0, -0.0, 1.0, -2.5, 0.1, 3e-8, 60000.0, np.inf, -np.inf, np.nan]


def folded(cls, *constants, **fields):
    op = cls(*(arith.ConstantOp(constant).result for constant in constants), **fields)
    while (answer := fold(op)) == ():
        pass
    if answer is None:
        return None
    return answer[0].defining_op.value if hasattr(answer[0], "defining_op") else answer[0]


def dense(values, dtype):
    return DenseElementsAttr.from_numpy(np.array(values, dtype))


def unsigned(function):
    return lambda a, b: function(a.view("uint8"), b.view("uint8")).view("int8")


@pytest.mark.parametrize(
    ("cls", "reference"),
    [
        (arith.AddIOp, np.add),
        (arith.SubIOp, np.subtract),
        (arith.MulIOp, np.multiply),
        (arith.XOrIOp, np.bitwise_xor),
        (arith.MaxSIOp, np.maximum),
        (arith.MinUIOp, unsigned(np.minimum)),
        (arith.FloorDivSIOp, np.floor_divide),
        (arith.DivSIOp, lambda a, b: np.trunc(a / b)),
        (arith.RemSIOp, np.fmod),
        (arith.DivUIOp, unsigned(np.floor_divide)),
        (arith.RemUIOp, unsigned(np.remainder)),
    ],
)
def test_integers_fold_as_numpy_computes(cls, reference):
    pairs = [(a, b) for a, b in itertools.product(INTEGERS, repeat=2) if b and (a, b) != (-128, -1)]
    lhs, rhs = np.array(pairs, "int8").T
    expected = reference(lhs, rhs).astype("int8")
    assert folded(cls, dense(lhs, "int8"), dense(rhs, "int8")) is dense(expected, "int8")
    assert [folded(cls, IntegerAttr(a, i8), IntegerAttr(b, i8)).value for a, b in pairs] == expected.tolist()


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
@pytest.mark.parametrize(
    ("cls", "reference"),
    [
        (arith.AddFOp, np.add),
        (arith.SubFOp, np.subtract),
        (arith.MulFOp, np.multiply),
        (arith.DivFOp, np.divide),
        (arith.RemFOp, np.fmod),
        (math.CopySignOp, np.copysign),
    ],
)
def test_floats_fold_as_numpy_computes(cls, reference, dtype):
    lhs, rhs = np.array([*itertools.product(FLOATS, repeat=2)], dtype).T
    with np.errstate(all="ignore"):
        expected = reference(lhs, rhs)
    got = folded(cls, dense(lhs, dtype), dense(rhs, dtype)).elements
    assert [*map(repr, got)] == [*map(repr, expected.tolist())]


def test_a_wide_float_is_rounded_only_once():
    f128 = FloatType("f128")
    third = folded(arith.DivFOp, FloatAttr(1, f128), FloatAttr(3, f128))
    assert abs(f128.format.to_fraction(third.bits) - Fraction(1, 3)) < Fraction(1, 2**114)


@pytest.mark.parametrize(
    ("cls", "lhs", "rhs"),
    [(arith.DivUIOp, 1, 0), (arith.RemSIOp, 1, 0), (arith.DivSIOp, -128, -1), (arith.ShLIOp, 1, 8)],
)
def test_an_undefined_result_does_not_fold(cls, lhs, rhs):
    assert folded(cls, IntegerAttr(lhs, i8), IntegerAttr(rhs, i8)) is None
    assert folded(cls, dense([4, lhs], "int8"), dense([2, rhs], "int8")) is None


def test_a_cast_folds_only_if_the_value_fits():
    assert folded(arith.TruncFOp, FloatAttr(0.5, f64), result=f32) is FloatAttr(0.5, f32)
    assert folded(arith.TruncFOp, FloatAttr(0.1, f64), result=f32) is None
    assert folded(arith.FPToSIOp, FloatAttr(-128.9, f32), result=i8) is IntegerAttr(-128, i8)
    assert folded(arith.FPToSIOp, FloatAttr(128, f32), result=i8) is None


def test_poison_is_passed_on():
    poison, two = ub.PoisonOp(result=i8).result, arith.ConstantOp(IntegerAttr(2, i8)).result
    assert fold(arith.SubIOp(two, poison)) == (ub.PoisonAttr(),)


def test_an_index_folds_only_if_its_width_does_not_matter():
    assert folded(index_ops.DivUOp, IntegerAttr(12, index), IntegerAttr(4, index)) is IntegerAttr(3, index)
    assert folded(index_ops.DivUOp, IntegerAttr(2**32, index), IntegerAttr(4, index)) is None


def test_math_answers_at_poles_and_beyond_the_range():
    assert folded(math.LogOp, FloatAttr(0, f32)).value == -np.inf
    assert folded(math.SinhOp, FloatAttr(-1e4, f64)).value == -np.inf
    assert folded(math.SqrtOp, FloatAttr(-1, f32)) is None
    assert folded(math.RoundOp, dense([-2.5, 0.49999997], "float32")).elements == (-3, 0)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize(
    ("cls", "reference"),
    [
        (math.Atan2Op, np.arctan2),
        (math.PowFOp, np.power),
        *[
            (math.math.ops[name], getattr(np, name))
            for name in ("exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "sqrt", "ceil", "floor", "trunc")
        ],
        *[(math.math.ops[name + h], getattr(np, name + h)) for name in ("sin", "cos", "tan") for h in ("", "h")],
        *[
            (math.math.ops[f"a{name}{h}"], getattr(np, f"arc{name}{h}"))
            for name in ("sin", "cos", "tan")
            for h in ("", "h")
        ],
        (math.RoundEvenOp, np.rint),
    ],
)
def test_math_functions_have_the_special_values_of_c(cls, reference, dtype):
    values = np.array([*FLOATS, -1.0, -0.5, -3.0, 3.0, -1e30], dtype)
    for operands in itertools.product(values, repeat=reference.nin):
        constant = folded(cls, *(FloatAttr(each, f32 if dtype == "float32" else f64) for each in operands))
        if constant is None:
            assert np.signbit(operands[0])  # Logarithms and roots of negative numbers are left alone.
            continue
        with np.errstate(all="ignore"):
            expected = reference(*operands)
        assert constant.value == pytest.approx(expected, rel=1e-5, abs=0, nan_ok=True)
        assert np.isnan(expected) or np.signbit(constant.value) == np.signbit(expected)


def test_a_signalling_nan_is_passed_over_or_kept_whole():
    nan, one = FloatAttr.from_bits(0xFF800001, f32), FloatAttr(1, f32)
    assert folded(arith.MaxNumFOp, nan, one) is folded(arith.MinNumFOp, one, nan) is one
    for constant in (folded(arith.NegFOp, nan), folded(math.AbsFOp, nan), folded(math.CopySignOp, nan, one)):
        assert constant.bits == 0x7F800001
    splat = folded(arith.BitcastOp, dense([0x7F800001] * 2, "int32"), result=RankedTensorType((2,), f32))
    assert splat.element_bits == (0x7F800001,) * 2


def test_the_width_of_an_index_is_not_folded_into_a_count():
    assert folded(math.CountLeadingZerosOp, IntegerAttr(1, index)) is None
    assert folded(math.CountTrailingZerosOp, IntegerAttr(8, index)) is IntegerAttr(3, index)
