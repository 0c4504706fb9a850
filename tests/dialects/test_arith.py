"""The arith dialect, held against mlir-opt."""

import re

import pytest

from mlir_builtin import IntegerAttr, i1, i32, i64, index
from mlir_core import Block, Context, MLIRError, is_speculatable
from mlir_dialects import arith, ub

INTEGER_OPS = (
    "addi subi muli divui divsi ceildivui ceildivsi floordivsi remui remsi andi ori xori shli shrui shrsi "
    "maxsi maxui minsi minui"
)
FLOAT_OPS = "addf subf mulf divf remf maximumf minimumf maxnumf minnumf"

VALID = [
    *(f"{name} %i, %i : i32" for name in INTEGER_OPS.split()),
    *(f"{name} %f, %f fastmath<ninf, nnan> : f32" for name in FLOAT_OPS.split()),
    *(f"cmpi {case.keyword}, %t, %t : tensor<?xi32>" for case in arith.CmpIPredicate),
    *(f"cmpf {case.keyword}, %f, %f fastmath<fast> : f32" for case in arith.CmpFPredicate),
    *(f"truncf %f {case.keyword} : f32 to bf16" for case in arith.RoundingMode),
    *(f"constant {value}" for value in ("true", "false", "-3 : i8", "7 : index", "1.5 : f32", "255 : i8")),
    "constant {demo.note} dense<1> : vector<[2]xi8>",
    "constant dense<1> : tensor<2xui8>",
    "addui_extended %t, %t : tensor<?xi32>, tensor<2xi1>",
    'cmpi "eq", %i, %i : i32',
    "addi %i, %i overflow<nuw, nsw> {demo.note} : i32",
    "subi %i, %i overflow<none> : i32",
    "divsi %i, %i exact : i32",
    "negf %f fastmath<none> : f32",
    "addui_extended %v, %v : vector<2xi32>, vector<2xi1>",
    "mulsi_extended %i, %i : i32",
    "mului_extended %t, %t : tensor<?xi32>",
    "extui %i : i32 to i64",
    "extsi %v : vector<2xi32> to vector<2xi64>",
    "trunci %i overflow<nsw> : i32 to i8",
    "extf %f fastmath<none> : f32 to f64",
    "scaling_extf %f, %f : f32, f32 to f64",
    "scaling_truncf %f, %f upward fastmath<afn> : f32, f32 to f16",
    "uitofp %i : i32 to f16",
    "sitofp %i : i32 to f16",
    "fptoui %f : f32 to i8",
    "fptosi %f : f32 to i8",
    "index_cast %i : i32 to index",
    "index_castui %t : tensor<?xi32> to tensor<?xindex>",
    "bitcast %f : f32 to i32",
    "select %b, %v, %v : vector<2xi32>",
    "select %m, %v, %v : vector<2xi1>, vector<2xi32>",
]


def in_function(*ops):
    arguments = "%b: i1, %i: i32, %f: f32, %v: vector<2xi32>, %m: vector<2xi1>, %t: tensor<?xi32>"
    return "\n".join([f"func.func @f({arguments}) {{", *(f"arith.{op}" for op in ops), "return }"])


def test_the_samples_cover_every_op():
    assert {sample.split()[0] for sample in VALID} == set(arith.arith.ops)


def test_both_forms_agree_with_llvm(agrees_with_llvm):
    agrees_with_llvm(in_function(*VALID))


@pytest.mark.parametrize(
    ("op", "message"),
    [
        ("addi %f, %f : f32", "signless integer"),
        ("addf %i, %i : i32", "a float"),
        ("cmpi oeq, %i, %i : i32", "not a case of CmpIPredicate"),
        ("constant 1 : ui8", "signless"),
        ('constant "one" : i32', "an integer, a float or elements"),
        ("extsi %i : i32 to i32", "wider"),
        ("truncf %f : f32 to f64", "narrower"),
        ("extui %v : vector<2xi32> to vector<3xi64>", "shape"),
        ("extui %t : tensor<?xi32> to tensor<2xi64>", "dimensions"),
        ('extui %t : tensor<?xi32> to tensor<?xi64, "packed">', "encoding"),
        ("index_cast %i : i32 to i64", "between index and an integer"),
        ("bitcast %i : i32 to f64", "one width"),
        ("select %m, %i, %i : vector<2xi1>, i32", "element by element"),
    ],
)
def test_invalid_ops_are_refused_on_their_line(op, message):
    with pytest.raises(MLIRError, match=rf":2:\d+: error: .*{re.escape(message)}"):
        Context().parse(in_function(op))


def test_constructors_infer_result_types():
    one = arith.ConstantOp(IntegerAttr(1, i32)).result
    total = arith.AddIOp(one, one, overflow="nsw")
    comparison = arith.CmpIOp("slt", total.result, one)
    assert total.overflow.value is arith.OverflowFlags.nsw
    assert comparison.predicate.value == arith.CmpIPredicate.slt
    assert comparison.result.type is i1
    assert arith.SelectOp(comparison.result, one, one).result.type is i32
    assert arith.AddUIExtendedOp(one, one).result_types == (i32, i1)
    assert arith.ExtSIOp(one, result=i64).result.type is i64


@pytest.mark.parametrize(("divisor", "unsigned", "signed"), [(2, True, True), (0, False, False), (-1, True, False)])
def test_a_division_is_speculatable_only_with_a_safe_divisor(divisor, unsigned, signed):
    (unknown,) = Block([i32]).arguments
    constant = arith.ConstantOp(IntegerAttr(divisor, i32)).result
    divisions = [op for op in arith.arith.ops.values() if re.search("(div|rem)[su]i", op.name)]
    assert len(divisions) == 7
    for op in divisions:
        assert is_speculatable(op(unknown, constant)) == (signed if op.name.endswith("si") else unsigned)
        assert not is_speculatable(op(constant, unknown))
        assert not is_speculatable(op(constant, ub.PoisonOp(result=i32).result))


@pytest.mark.parametrize(("op", "divisor"), [(arith.RemUIOp, 2**32), (arith.DivSIOp, 2**32 - 1)])
def test_a_divisor_must_be_safe_in_a_narrow_index_too(op, divisor):
    for type in (i64, index):
        division = op(Block([type]).arguments[0], arith.ConstantOp(IntegerAttr(divisor, type)).result)
        assert is_speculatable(division) == (type is i64)


@pytest.mark.parametrize(
    "op", ["arith.remsi %n, %n", "arith.floordivsi %n, %n", "math.ipowi %n, %n", "arith.divui %n, %c"]
)
def test_a_division_that_may_trap_is_an_affine_symbol_as_in_llvm(op, agrees_with_llvm):
    agrees_with_llvm(f"""func.func @f(%n: index) {{
      %c = arith.constant 4294967296 : index
      affine.for %i = 0 to 4 {{
        %s = {op} : index
        affine.for %j = 0 to %s {{}}
      }}
      return
    }}""")
