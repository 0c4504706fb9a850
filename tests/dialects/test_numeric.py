"""The math, index, ub and complex dialects, held against mlir-opt."""

from pathlib import Path

import pytest

from mlir_builtin import ComplexType, FloatAttr, IntegerAttr, VectorType, f16, f32, f64, i1, i32
from mlir_core import Block, Context, fold, is_speculatable
from mlir_dialects import arith, complex, index, math, ub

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


@pytest.mark.parametrize(
    ("base", "exponent", "is_safe"),
    [(None, None, False), (0, None, False), (None, -1, False), (2, None, True), (None, 0, True)],
)
def test_a_power_is_speculatable_unless_it_may_divide_by_zero(base, exponent, is_safe):
    (unknown,) = Block([i32]).arguments
    operands = [
        unknown if each is None else arith.ConstantOp(IntegerAttr(each, i32)).result for each in (base, exponent)
    ]
    assert is_speculatable(math.IPowIOp(*operands)) == is_safe


def complex_constant(real, imaginary):
    return complex.ConstantOp([real, imaginary], result=ComplexType(f64)).result


@pytest.mark.parametrize(
    ("op", "parts", "flags"),
    [
        (complex.AddOp, (-0.0, -0.0), []),
        (complex.AddOp, (0.0, 0.0), ["nsz"]),
        (complex.AddOp, (-0.0, 0.0), ["nsz"]),
        (complex.SubOp, (0.0, 0.0), []),
        (complex.SubOp, (0.0, -0.0), ["nsz"]),
        (complex.MulOp, (1.0, 0.0), ["nnan", "ninf", "nsz"]),
        (complex.DivOp, (1.0, -0.0), ["nnan", "ninf", "nsz"]),
    ],
)
def test_a_neutral_complex_number_needs_just_these_flags(op, parts, flags):
    (z,) = Block([ComplexType(f64)]).arguments
    needed = arith.FastMathFlags(sum(arith.FastMathFlags[flag] for flag in flags))
    assert fold(op(z, complex_constant(*parts), fastmath=needed)) == (z,)
    for flag in flags:
        assert fold(op(z, complex_constant(*parts), fastmath=~arith.FastMathFlags[flag])) is None


@pytest.mark.parametrize("inner", ["none", "fast"])
@pytest.mark.parametrize("outer", ["none", "fast"])
def test_complex_ops_undo_each_other_only_if_both_allow_it(inner, outer):
    a, b = Block([ComplexType(f64)] * 2).arguments
    total, difference = complex.AddOp(a, b, fastmath=inner).result, complex.SubOp(a, b, fastmath=inner).result
    for op in (
        complex.SubOp(total, b, fastmath=outer),
        complex.AddOp(difference, b, fastmath=outer),
        complex.AddOp(b, difference, fastmath=outer),
        complex.ExpOp(complex.LogOp(a, fastmath=inner).result, fastmath=outer),
    ):
        assert fold(op) == ((a,) if inner == outer == "fast" else None)
    assert fold(complex.LogOp(complex.ExpOp(a, fastmath=inner).result, fastmath=outer)) is None


def test_bitcasts_of_a_signed_integer_stay_valid():
    context = Context()
    module = context.parse("""func.func @f(%x: si64) -> f64 {
      %z = complex.bitcast %x : si64 to complex<f32>
      %r = complex.bitcast %z : complex<f32> to f64
      return %r : f64
    }""")
    context.run("canonicalize", module)
    assert str(module).count("complex.bitcast") == 2


@pytest.mark.parametrize(
    ("cast", "middle"), [("complex.bitcast", "complex<f16>"), ("arith.bitcast", "f32"), ("arith.index_cast", "index")]
)
def test_a_cycle_of_casts_is_left_alone(cast, middle):
    context = Context(allow_unregistered=True)
    cycle = f"%a = {cast} %b : i32 to {middle}\n%b = {cast} %a : {middle} to i32"
    module = context.parse(cycle + '\n"demo.use"(%b) : (i32) -> ()')
    context.run("canonicalize", module)
    assert str(module).count(cast) == 2
