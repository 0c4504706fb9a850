"""Dataflow with lattices of the user's: sets of the tags that reach a value, or that it reaches."""

import pytest

from mlir_core import Context, MLIRError, Region
from mlir_dialects import scf
from mlir_transforms import BackwardAnalysis, ForwardAnalysis, Liveness

SOURCE = """
func.func private @second(%a: i32, %b: i32) -> i32 {
  return %b : i32
}
func.func @f(%x: i32, %n: index, %c: i1) -> i32 {
  %one = "tag.one"() : () -> i32
  %two = "tag.two"() : () -> i32
  %three = "tag.three"() : () -> i32
  %r:2 = scf.for %i = %n to %n step %n iter_args(%a = %one, %b = %x) -> (i32, i32) {
    %called = func.call @second(%three, %two) : (i32, i32) -> i32
    scf.yield %called, %a : i32, i32
  }
  cf.cond_br %c, ^exit(%r#0 : i32), ^exit(%one : i32)
^exit(%joined: i32):
  "tag.sink"(%joined) : (i32) -> ()
  return %r#1 : i32
^never:
  %four = "tag.four"() : () -> i32
  cf.br ^exit(%four : i32)
}"""


class Tags:
    def unknown(self, value):
        return frozenset(["outside"])

    def join(self, first, second):
        return first | second


class Sources(Tags, ForwardAnalysis):
    def transfer(self, op, operands):
        return [frozenset([op.name.partition(".")[2]]).union(*operands)] * len(op.results)


class Sinks(Tags, BackwardAnalysis):
    def transfer(self, op, results):
        return [frozenset([op.name.partition(".")[2]])] * len(op.operands)


@pytest.fixture
def module():
    return Context(allow_unregistered=True).parse(SOURCE)


def test_forward_through_loops_calls_and_branches(module):
    sources, (entry, exit, never) = Sources(module), module.body.entry[1].body
    assert [sources.state_of(value) for value in entry[3].results] == [{"one", "two"}, {"one", "two", "outside"}]
    assert sources.state_of(exit.arguments[0]) == {"one", "two"}
    assert sources.state_of(never[0].result) is None
    assert (sources.is_reachable(exit), sources.is_reachable(never)) == (True, False)


def test_backward_through_loops_calls_and_branches(module):
    sinks, function = Sinks(module), module.body.entry[1]
    one, two, three, *_ = function.body.entry
    assert [sinks.state_of(op.result) for op in (one, two, three)] == [{"sink", "outside"}, {"sink", "outside"}, None]
    assert [sinks.state_of(value) for value in function.body.arguments] == [{"outside"}, {"for"}, {"cond_br"}]


def test_a_function_on_its_own_follows_no_call(module):
    function = module.body.entry[1]
    three = function.body.entry[2].result
    assert (Liveness(module).is_live(three), Liveness(function).is_live(three)) == (False, True)
    assert "three" in Sources(function).state_of(function.body.entry[3].results[0])


def test_a_lattice_without_end_is_refused():
    class Counting(ForwardAnalysis):
        def unknown(self, value):
            return 0

        def join(self, first, second):
            return max(first, second)

        def transfer(self, op, operands):
            return [sum(operands) + 1]

    loop = "func.func @f(%x: i32) { cf.br ^a(%x : i32) ^a(%y: i32): %z = arith.addi %x, %y : i32 cf.br ^a(%z : i32) }"
    with pytest.raises(MLIRError, match="Counting changed the state of a value 10000 times"):
        Counting(Context().parse(loop))


def test_a_wrong_number_of_states_is_refused(module):
    class Silent(Sources):
        def transfer(self, op, operands):
            return []

    with pytest.raises(MLIRError, match=r"'tag.one' op needs 1 state, but Silent.transfer gives 0"):
        Silent(module)


def test_what_a_detached_op_uses_stays(module):
    function = module.body.entry[1]
    three = function.body.entry[2].result
    held = function.body.entry[0].create_like([three])
    module.context.run("remove-dead-values", module)
    assert Liveness(module).is_live(held.operands[0])


def test_an_op_that_needs_its_values_keeps_them_and_others_do_not():
    class Strict(scf.IfOp):
        def check(self):
            if not self.results:
                raise self.error("needs a result")

    module = Context(allow_unregistered=True).parse("""
        func.func private @f(%c: i1, %unused: i32) {
          %r = scf.if %c -> i1 { "demo.effect"() : () -> () scf.yield %c : i1 } else { scf.yield %c : i1 }
          return
        }""")
    (branch,) = module.walk(scf.IfOp)
    strict = Strict.create(branch.operands, branch.result_types, regions=map(Region, branch.regions))
    branch.block.insert(strict, branch)
    branch.erase()
    module.context.run("remove-dead-values", module)
    assert (len(strict.results), len(strict.parent_op.argument_types)) == (1, 1)
