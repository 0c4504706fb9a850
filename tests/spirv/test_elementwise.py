"""The arithmetic, bit, logical, GL and CL ops."""

import pytest

from mlir_core import Context, MLIRError
from mlir_core.testing import assert_round_trips

VALUES = (
    "%b: i1, %i: i32, %byte: ui8, %f: f32, %d: f64, %bs: vector<2xi1>, %is: vector<2xi32>, %fs: vector<2xf32>,"
    " %m: !spirv.coopmatrix<8x16xf32, Subgroup, MatrixA>, %text: !spirv.ptr<i8, UniformConstant>"
)
VALID = [
    "spirv.FAdd %m, %m : !spirv.coopmatrix<8x16xf32, Subgroup, MatrixA>",
    "spirv.SMod %is, %is {my.note} : vector<2xi32>",
    "spirv.SNegate %i : i32",
    "spirv.IAddCarry %i, %i : !spirv.struct<(i32, i32)>",
    "spirv.UMulExtended {my.note} %is, %is : !spirv.struct<(vector<2xi32>, vector<2xi32>)>",
    "spirv.Dot %fs, %fs : vector<2xf32> -> f32",
    "spirv.VectorTimesScalar %fs, %f : (vector<2xf32>, f32) -> vector<2xf32>",
    "spirv.BitwiseXor %i, %i : i32",
    "spirv.ShiftLeftLogical %i, %byte : i32, ui8",
    "spirv.BitFieldInsert %is, %is, %i, %byte : vector<2xi32>, i32, ui8",
    "spirv.BitFieldUExtract %i, %byte, %byte : i32, ui8, ui8",
    "spirv.FUnordLessThan %fs, %fs : vector<2xf32> {my.note}",
    "spirv.IsNan %d : f64",
    "spirv.LogicalNot %bs : vector<2xi1>",
    "spirv.Select %b, %text, %text : i1, !spirv.ptr<i8, UniformConstant>",
    "spirv.GL.Pow %f, %f : f32",
    "spirv.GL.Fma %f, %f, %f {my.note} : f32",
    "spirv.GL.SClamp(%is, %i, %i) : (vector<2xi32>, i32, i32) -> vector<2xi32>",
    "spirv.GL.FMix %f : f32, %f : f32, %f : f32 -> f32",
    "spirv.GL.FrexpStruct %fs : vector<2xf32> -> !spirv.struct<(vector<2xf32>, vector<2xi32>)>",
    "spirv.GL.Ldexp %d : f64, %byte : ui8 -> f64",
    "spirv.GL.Distance %fs, %fs : vector<2xf32>, vector<2xf32> -> f32",
    "spirv.GL.UnpackHalf2x16 %i : i32 -> vector<2xf32>",
    "spirv.CL.sin %d : f64",
    "spirv.CL.mix %f, %f, %f : f32",
    "spirv.CL.printf %text : !spirv.ptr<i8, UniformConstant> -> i32",
    "spirv.CL.printf %text %i, %f : !spirv.ptr<i8, UniformConstant>, i32, f32 -> i32",
]


def function(*ops):
    return "\n".join([f"func.func @f({VALUES}) {{", *ops, "return", "}"])


def test_round_trip():
    assert_round_trips(function(*VALID))


def test_prints_as_llvm_does(mlir_opt):
    text = function(*VALID)
    assert str(Context().parse(text)).strip() == mlir_opt(text).strip()


@pytest.mark.parametrize(
    ("op", "message"),
    [
        ("spirv.IAdd %f, %f : f32", "operand1"),
        ("spirv.FMod %m, %m : !spirv.coopmatrix<8x16xf32, Subgroup, MatrixA>", "operand1"),
        ("spirv.IAddCarry %i, %i : i32", "expected a struct of two members"),
        ("spirv.IAddCarry %i, %i : !spirv.struct<(i32, i64)>", "one type for both operands"),
        ('"spirv.ISubBorrow"(%i, %i) : (i32, i32) -> !spirv.struct<(i32)>', "a struct of two members"),
        ("spirv.VectorTimesScalar %fs, %d : (vector<2xf32>, f64) -> vector<2xf32>", "scalar"),
        ("spirv.ShiftLeftLogical %is, %i : vector<2xi32>, i32", "one shape"),
        ("spirv.Select %bs, %i, %i : vector<2xi1>, i32", "has 2 conditions"),
        ("spirv.GL.Sin %d : f64", "operand"),
        ("spirv.GL.FrexpStruct %f : f32 -> !spirv.struct<(f32)>", "a struct of two members"),
        ("spirv.GL.FrexpStruct %f : f32 -> !spirv.struct<(f64, i32)>", "a significand of type 'f32'"),
        ("spirv.GL.FrexpStruct %f : f32 -> !spirv.struct<(f32, i64)>", "32-bit integers"),
        ("spirv.GL.Ldexp %f : f32, %is : vector<2xi32> -> f32", "one exponent for each component"),
    ],
)
def test_invalid(op, message):
    with pytest.raises(MLIRError) as raised:
        Context().parse(function(op))
    location, _, reason = str(raised.value).splitlines()[0].partition(" error: ")
    assert ":2:" in location
    assert message in reason
