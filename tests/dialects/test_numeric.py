"""The math, index, ub and complex dialects, held against mlir-opt."""

from pathlib import Path

import pytest

from mlir_builtin import ComplexType, FloatAttr, VectorType, f16, f32, f64, i1, i32
from mlir_core import Block, Context, is_speculatable
from mlir_dialects import complex, index, math, ub

FAMILIES = {
    math.FloatUnaryOp: "%f : f32",
    math.FloatClassificationOp: "%f : f32",
    math.FloatBinaryOp: "%f, %f : f32",
    math.IntegerUnaryOp: "%x : index",
    index.BinaryOp: "%x, %x",
    complex.ToFloatOp: "%z : complex<f32>",
    complex.UnaryOp: "%z : complex<f32>",
    complex.BinaryOp: "%z, %z : complex<f32>",
    complex.ComparisonOp: "%z, %z : complex<f32>",
}


def every_op_of_each_family():
    ops = [op for dialect in (math.math, index.index, complex.complex) for op in dialect.ops.values()]
    lines = [f"{op.name} {rest}\n" for family, rest in FAMILIES.items() for op in ops if issubclass(op, family)]
    return f"func.func @families(%f: f32, %x: index, %z: complex<f32>) {{\n{''.join(lines)}return\n}}"


def test_both_forms_agree_with_llvm(agrees_with_llvm):
    agrees_with_llvm(Path(__file__).with_name("numeric.mlir").read_text() + every_op_of_each_family())


def test_constructors_infer_result_types():
    part, vector = Block([f32, VectorType([4], f32)]).arguments
    number = complex.CreateOp(part, part).result
    four = index.ConstantOp(4).result
    assert number.type is ComplexType(f32)
    assert complex.AbsOp(number).result.type is f32
    assert complex.ConstantOp([1.0, 2.0], result=ComplexType(f64)).value[1].value == 2
    assert math.IsNaNOp(vector).result.type is VectorType([4], i1)
    assert math.SincosOp(part, fastmath="fast").result_types == (f32, f32)
    assert index.CmpOp("slt", four, four).predicate.value is index.CmpPredicate.slt
    assert index.CastSOp(four, result=i32).result.type is i32
    assert ub.PoisonOp(result=i32).value is ub.PoisonAttr()


def test_only_divisions_of_indices_are_not_speculatable():
    four = index.ConstantOp(4).result
    ops = [op(four, four) for op in index.index.ops.values() if issubclass(op, index.BinaryOp)]
    assert all(is_speculatable(op) != ("div" in op.name or "rem" in op.name) for op in ops)


@pytest.mark.parametrize("type", [f16, f32, f64])
def test_a_number_with_an_infinite_part_reads_back(type):
    number = complex.NumberAttr(FloatAttr(0.1, type), FloatAttr(float("inf"), type))
    assert number.type is ComplexType(type)
    assert Context().parse_attribute(str(number)) is number
