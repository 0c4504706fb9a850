"""Dialect conversion, on a lowering of `index` values to `i32`."""

import pytest

from mlir_builtin import IndexType, UnrealizedConversionCastOp, i32, i64, index
from mlir_core import BranchLike, Context, Interface, MLIRError, Model, Operation, Pattern, PatternSet, hookimpl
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


def everything_in(root):
    ops = list(root.walk())
    blocks = [block for op in ops for region in op.regions for block in region]
    values = [value for op in ops for value in op.results] + [value for block in blocks for value in block.arguments]
    return ops, [(block, block.incoming) for block in blocks], [(v, [(u.op, u.index) for u in v.uses]) for v in values]


def test_a_failure_leaves_the_same_ops_in_place(module, converter):
    held, before = everything_in(module), module.to_text(debug_info=True)
    target = typed_target(converter)
    target.forbid(func.ReturnOp)
    with pytest.raises(MLIRError, match=r"'func.return' op is illegal"):
        convert(module, target, PatternSet([ADD, STRUCTURE]), converter)
    assert everything_in(module) == held
    assert module.to_text(debug_info=True) == before
    convert(module, typed_target(converter), PatternSet([ADD, STRUCTURE]), converter)
    module.verify()


def test_a_failure_undoes_moved_blocks_and_erased_regions():
    context = Context()
    module = context.parse("""func.func @f(%n: index, %c: i1) -> index {
      %r = scf.for %i = %n to %n step %n iter_args(%a = %n) -> index {
        %s = scf.if %c -> index { scf.yield %a : index } else { scf.yield %i : index }
        scf.yield %s : index
      }
      affine.for %j = 0 to 4 { scf.if %c { arith.addi %j, %j : index } }
      return %r : index
    }""")
    held, before = everything_in(module), module.to_text(debug_info=True)
    with pytest.raises(MLIRError, match=r"scf.if"):
        context.run("convert-scf-to-cf", module)
    module.verify()
    assert everything_in(module) == held
    assert module.to_text(debug_info=True) == before


def broken(*arguments):
    return 1 // 0


def test_an_error_blames_the_function_that_raised_it(module, converter):
    blamed = rf"the module '{__name__}' failed here with ZeroDivisionError.*\(test_conversion.py"
    illegal, faulty = ConversionTarget(illegal=["func"]), TypeConverter([lambda type: broken()])
    with pytest.raises(MLIRError, match=rf":1:1: error: .*{blamed}"):
        convert(module, illegal, PatternSet([STRUCTURE]), faulty)
    with pytest.raises(MLIRError, match=rf":1:1: error: .*{blamed}"):
        convert(module, typed_target(faulty), PatternSet([STRUCTURE]), faulty)
    with pytest.raises(MLIRError, match=r"the type rule .*lambda.* gives 'i32' for index, not types"):
        convert(module, illegal, PatternSet([STRUCTURE]), TypeConverter([lambda type: "i32"]))
    converter.add_materialization(broken)
    with pytest.raises(MLIRError, match=rf"in the materialization broken, {blamed}"):
        convert(module, ConversionTarget(illegal=["index"]), PatternSet([ADD]), converter)
    converter.add_materialization(lambda value, type, rewriter: value)
    with pytest.raises(MLIRError, match=r"in the materialization .* the result is index, but must be i32"):
        convert(module, ConversionTarget(illegal=["index"]), PatternSet([ADD]), converter)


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


def test_a_rule_for_an_interface_covers_the_ops_that_it_is_attached_to():
    class Costly(Interface):
        __slots__ = ()

    class CostlyAdd(Model, Costly):
        pass

    class Plugin:
        @hookimpl
        def register_interfaces(self, register):
            register("index.add", CostlyAdd)

    module = Context(plugins=[Plugin()]).parse(SOURCE)
    target = ConversionTarget(legal=["index", Operation], illegal=[Costly])
    assert [op.name for op in module.walk() if not target.is_legal(op)] == ["index.add"]
