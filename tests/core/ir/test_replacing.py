"""Several values are replaced at once, and an op that was never inserted keeps nothing alive."""

import pytest

from mlir_core import Context, EditError, InsertionPoint, Rewriter
from mlir_dialects import arith, scf

TRIPLE = """func.func @f() -> (i1, i1, i1) {
  %a:3 = call @f() : () -> (i1, i1, i1)
  return %a#0, %a#1, %a#2 : i1, i1, i1
}"""
DEAD = """func.func @f(%x: i32, %c: i1) {
  %0 = arith.muli %x, %x : i32
  %1 = arith.addi %x, %0 : i32
  return
}"""


@pytest.mark.parametrize("order", [(1, 0, 2), (1, 2, 0), (2, 2, 0)])
@pytest.mark.parametrize("through_rewriter", [False, True])
def test_results_are_permuted(order, through_rewriter):
    _, _, call, end = Context().parse(TRIPLE).walk()
    values = [call.results[index] for index in order]
    if through_rewriter:
        Rewriter(InsertionPoint.before(call)).replace_all_uses(call.results, values)
    else:
        call.replace_uses(values)
    assert list(end.operands) == values


def test_a_replacement_that_would_go_with_the_op_is_refused_whole():
    module = Context().parse("""func.func @f(%c: i1) -> i1 {
      %0 = scf.execute_region -> i1 { %1 = arith.xori %c, %c : i1 scf.yield %1 : i1 }
      return %0 : i1 }""")
    before, [outer], [inner] = str(module), module.walk(scf.ExecuteRegionOp), module.walk(arith.XOrIOp)
    with pytest.raises(EditError, match="inside it"):
        Rewriter(InsertionPoint.before(outer)).replace(outer, inner.result)
    assert str(module) == before


def build_one(value, condition):
    arith.SubIOp(value, value)


def build_chain(value, condition):
    arith.SubIOp(arith.SubIOp(value, value).result, value)


def build_nested(value, condition):
    scf.ExecuteRegionOp([]).regions[0].entry.append(arith.SubIOp(value, value))


def build_clone(value, condition):
    value.defining_op.clone({value.defining_op.rhs: value})


@pytest.mark.parametrize("build", [build_one, build_chain, build_nested, build_clone])
@pytest.mark.parametrize("name", ["canonicalize", "cse"])
def test_an_abandoned_op_keeps_nothing_alive(build, name):
    module = (context := Context()).parse(DEAD)
    [add] = module.walk(arith.AddIOp)
    build(add.result, add.block.arguments[1])
    context.run(name, module)
    assert not list(module.walk(arith.AddIOp))


def test_a_detached_op_keeps_its_operands():
    module = (context := Context()).parse(DEAD)
    [add] = module.walk(arith.AddIOp)
    end = add.next_op
    add.detach()
    context.run("canonicalize", module)
    add.move_before(end)
    module.verify()
    assert str(module) == str(context.parse(DEAD))
