"""The work that the passes skip must not be work that would change something."""

import pytest

from mlir_builtin import unit
from mlir_core import Context, MLIRError, Operation, PatternSet
from mlir_dialects import func
from mlir_transforms import ConversionTarget, apply_patterns, convert

FUNCTIONS = """
func.func @quiet() { return }
func.func @busy() { return }
"""


@pytest.fixture
def context():
    return Context(allow_unregistered=True)


@pytest.mark.parametrize("top_down", [True, False])
@pytest.mark.parametrize("watched", ["quiet", "busy"])
def test_at_rest_no_pattern_applies_however_far_it_looks(top_down, watched):
    module = Context().parse(FUNCTIONS)
    returns = {op.parent_op.sym_name.value: op for op in module.walk(func.ReturnOp)}

    def spread(op: func.ReturnOp, rewriter):
        if op.attributes or not (op is returns[watched] or returns[watched].attributes):
            return False
        op.attributes["demo.seen"] = unit
        return True

    assert apply_patterns(module, [spread], top_down=top_down)
    assert str(module).count("demo.seen") == 2


def test_a_change_in_one_region_of_the_root_reopens_the_others(context):
    module = context.parse('"demo.pair"() ({ "demo.first"() : () -> () }, { "demo.second"() : () -> () }) : () -> ()')
    pair = module.regions[0].entry[0]

    def erase_last(op: Operation, rewriter):
        return () if op is list(pair.walk())[-1] else None

    assert apply_patterns(pair, [erase_last])
    assert list(pair.walk()) == [pair]


@pytest.mark.parametrize("max_iterations", [10, None])
def test_a_driver_that_may_apply_nothing_is_not_at_rest(max_iterations):
    with pytest.raises(MLIRError, match="did not come to rest within 0 rewrites"):
        apply_patterns(Context().parse(FUNCTIONS), max_iterations=max_iterations, max_rewrites=0, must_converge=True)


def test_a_conversion_retries_what_later_ops_made_convertible(context):
    module = context.parse('"demo.op"() : () -> ()\n' * 3)

    def erase_last(op: Operation, rewriter):
        return () if op.next_op is None else None

    convert(module, ConversionTarget(), PatternSet([erase_last]))
    assert list(module.walk()) == [module]


@pytest.mark.parametrize("name", ["canonicalize", "cse", "sccp", "loop-invariant-code-motion", "inline", "symbol-dce"])
def test_a_pass_keeps_an_effect_at_the_nesting_limit(name):
    context, depth = Context(), 990
    loops = "".join(f"scf.for %i{level} = %a to %b step %b {{" for level in range(depth))
    module = context.parse(
        f"""func.func @f(%a: index, %b: index, %m: memref<index>) {{
          {loops} %v = arith.muli %a, %b : index memref.store %v, %m[] : memref<index> {"}" * depth} return }}"""
    )
    context.run(name, module, verify=False)
    depths = {op.name: len(list(op.ancestors())) for op in module.walk() if not op.regions and op.operands}
    assert depths == {"memref.store": depth + 2, "arith.muli": 2 if name.startswith("loop") else depth + 2}


def test_blocks_are_not_merged_if_an_affine_index_would_become_an_argument():
    context = Context()
    module = context.parse("""
        func.func @f(%c: i1, %i: index, %j: index, %m: memref<?xi1>) {
          scf.execute_region {
            cf.cond_br %c, ^a, ^b
          ^a: affine.store %c, %m[%i] : memref<?xi1> scf.yield
          ^b: affine.store %c, %m[%j] : memref<?xi1> scf.yield
          }
          return
        }""")
    before = str(module)
    apply_patterns(module, region_simplify="aggressive")
    assert str(module) == before


def test_blocks_are_not_merged_if_unknown_properties_differ(context):
    module = context.parse("""
        func.func @f(%c: i1) {
          cf.cond_br %c, ^a, ^b
        ^a: "demo.op"() <1> : () -> () return
        ^b: "demo.op"() <2> : () -> () return
        }""")
    apply_patterns(module, region_simplify="aggressive")
    assert str(module).count("demo.op") == 2


def test_cse_tells_ops_apart_by_their_regions():
    choices = [
        f"%{index} = scf.if %c -> i32 {{ scf.yield {first} : i32 }} else {{ scf.yield %x : i32 }}"
        for index, first in enumerate(["%x", "%y", "%y", "%x"])
    ]
    context = Context()
    module = context.parse(f"""
        func.func @f(%c: i1, %x: i32, %y: i32) -> (i32, i32, i32, i32) {{
          {" ".join(choices)}
          return %0, %1, %2, %3 : i32, i32, i32, i32
        }}""")
    context.run("cse", module)
    a, b, c, d = next(module.walk(func.ReturnOp)).operands
    assert a is d
    assert b is c
    assert a is not b
