"""Dialect conversion, on a lowering of `index` values to `i32`."""

import pytest

from mlir_builtin import IndexType, UnrealizedConversionCastOp, i32, i64, index
from mlir_core import BranchLike, Context, MLIRError, Operation, Pattern, PatternSet
from mlir_dialects import arith, func
from mlir_transforms import ConversionTarget, TypeConverter, convert, convert_types

SOURCE = """func.func @f(%a: index) -> index {
  %sum = index.add %a, %a
  cf.br ^next(%sum : index)
^next(%b: index):
  %again = func.call @f(%b) : (index) -> index
  return %again : index
}"""


def narrow(type: IndexType):
    return i32


def lower_add(op, rewriter):
    return arith.AddIOp(*rewriter.converted_all(op.operands)) if op.name == "index.add" else None


ADD = Pattern(lower_add, root=Operation)
STRUCTURE = Pattern(convert_types, root=func.FuncOp | func.CallOp | func.ReturnOp | BranchLike)


@pytest.fixture
def module():
    return Context().parse(SOURCE)


@pytest.fixture
def converter():
    return TypeConverter([narrow])


def typed_target(converter):
    target = ConversionTarget(illegal=["index"])
    target.allow(Operation, when=converter.is_legal)
    return target


def names(module):
    return [op.name for op in module.walk()][2:]


def test_signatures_blocks_and_ops_convert_together(module, converter):
    convert(module, typed_target(converter), PatternSet([ADD, STRUCTURE]), converter, full=True)
    module.verify()
    assert str(module) == str(
        Context().parse(SOURCE.replace("index.add %a, %a", "arith.addi %a, %a : i32").replace("index", "i32"))
    )


def test_a_partial_conversion_leaves_casts_at_its_border(module, converter):
    convert(module, ConversionTarget(illegal=["index"]), PatternSet([ADD]), converter)
    module.verify()
    assert {op.result.type for op in module.walk(UnrealizedConversionCastOp)} == {i32, index}
    assert names(module).count("builtin.unrealized_conversion_cast") == 2


def test_materializations_replace_the_casts(module, converter):
    converter.add_materialization(lambda value, type, rewriter: arith.IndexCastOp(value, result=type))
    convert(module, ConversionTarget(illegal=["index"]), PatternSet([ADD]), converter)
    module.verify()
    assert names(module)[:4] == ["arith.index_cast", "arith.addi", "arith.index_cast", "cf.br"]


def test_a_forbidden_cast_names_the_op_that_needs_it(module, converter):
    target = ConversionTarget(illegal=["index", UnrealizedConversionCastOp])
    with pytest.raises(
        MLIRError, match=r":2:.*'arith.addi' op needs a value as i32, but nothing converts it from index"
    ):
        convert(module, target, PatternSet([ADD]), converter)


def test_a_failure_names_the_op_and_restores_the_ir(module, converter):
    before = module.to_text(debug_info=True)
    with pytest.raises(MLIRError, match=r":2:10: error: 'index.add' op is illegal"):
        convert(module, typed_target(converter), PatternSet([STRUCTURE]), converter)
    module.verify()
    assert module.to_text(debug_info=True) == before


def test_only_a_full_conversion_refuses_unknown_ops(module):
    target = ConversionTarget(legal=[func.func, "index"])
    convert(module, target, PatternSet())
    with pytest.raises(MLIRError, match=r"'cf.br' op is illegal"):
        convert(module, target, PatternSet(), full=True)


def test_recursive_legality_shields_what_is_inside(module):
    target = ConversionTarget(illegal=[Operation])
    target.allow(func.FuncOp, when=lambda op: op.sym_name.value == "f", recursive=True)
    convert(module, target, PatternSet([ADD]), full=True)
    assert "index.add" in names(module)


def test_the_narrowest_rule_decides(module):
    target = ConversionTarget(legal=["func.return", func.CallOp, Operation], illegal=["func", func.ReturnOp])
    assert [op.name for op in module.walk() if not target.is_legal(op)] == ["func.func"]


def test_products_are_converted_in_turn_but_not_for_ever(module):
    def to_sub(op: arith.AddIOp, rewriter):
        return arith.SubIOp(op.lhs, op.rhs)

    def to_add(op: arith.SubIOp, rewriter):
        return arith.AddIOp(op.lhs, op.rhs)

    patterns = PatternSet([ADD, to_sub, to_add])
    with pytest.raises(MLIRError, match=r"still illegal after 64 rewrites.*to_sub.*to_add"):
        convert(module, ConversionTarget(illegal=["index", "arith"]), patterns)
    convert(module, ConversionTarget(legal=[arith.SubIOp], illegal=["index", "arith"]), patterns)
    assert names(module)[0] == "arith.subi"


def test_the_newest_type_rule_that_answers_wins(converter):
    assert converter.convert_all([index, i64]) == [i32, i64]
    converter.add(lambda type: i64 if type is index else None)
    assert converter.convert_all([index, i32]) == [i64, i32]
