"""`with` blocks that build ops, and outlining."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context

import numpy as np
import pytest

from mlir_builtin import ModuleOp, NameLoc, f32, i1, i8, i32, index
from mlir_core import Block, Context, EditError, InsertionPoint, Rewriter
from mlir_dialects import affine, arith, cf, func, scf
from mlir_dialects.building import define_function, for_range, if_then, insert_at, outline, while_loop
from mlir_transforms import apply_patterns


def names(block):
    return [op.name for op in block]


def assert_builds(function, text):
    assert str(ModuleOp([function.op])) == str(Context().parse(text))


def test_a_loop_carries_values_and_its_numbers_take_the_type_of_its_bound():
    with (function := define_function("f", [i32, f32], visibility="private")) as (n, x):
        with (loop := for_range(1, n, inits=[arith.NegFOp(x)])) as (_, total):
            scf.YieldOp([arith.AddFOp(total, x)])
        func.ReturnOp(loop.results)
    assert_builds(
        function,
        """func.func private @f(%n: i32, %x: f32) -> f32 {
          %start = arith.negf %x : f32
          %one = arith.constant 1 : i32
          %r = scf.for %i = %one to %n step %one iter_args(%t = %start) -> f32 : i32 {
            %next = arith.addf %t, %x : f32
            scf.yield %next : f32
          }
          return %r : f32
        }""",
    )


def test_a_while_loop_passes_on_what_its_second_half_uses():
    with (function := define_function("f", [i32, i32])) as (a, b):
        with (loop := while_loop([a, b])) as (x, y):
            rest = arith.RemUIOp(x, y)
            scf.ConditionOp(arith.CmpIOp("ne", rest, a), [y])
            scf.YieldOp([y, rest])
        func.ReturnOp(loop.results)
    assert_builds(
        function,
        """func.func @f(%a: i32, %b: i32) -> i32 {
          %r:2 = scf.while (%x = %a, %y = %b) : (i32, i32) -> (i32, i32) {
            %rest = arith.remui %x, %y : i32
            %go = arith.cmpi ne, %rest, %a : i32
            scf.condition(%go) %y, %rest : i32, i32
          } do {
          ^bb0(%y: i32, %rest: i32):
            scf.yield %y, %rest : i32, i32
          }
          return %r#0 : i32
        }""",
    )


def test_terminators_without_values_are_added():
    with (function := define_function("f", [i1])) as (flag,):
        with while_loop():
            scf.ConditionOp(flag)
        with if_then(flag) as branch:
            cf.AssertOp(flag, "then")
        with branch.otherwise():
            cf.AssertOp(flag, "else")
        with insert_at(affine.ForOp(0, 4).body.entry), if_then(flag):
            pass
        cf.BranchOp(flag.block.region.append(Block()))
    assert_builds(
        function,
        """func.func @f(%c: i1) {
          scf.while : () -> () { scf.condition(%c) } do { scf.yield }
          scf.if %c { cf.assert %c, "then" } else { cf.assert %c, "else" }
          affine.for %i = 0 to 4 { scf.if %c {} }
          cf.br ^end
        ^end:
          return
        }""",
    )


def test_a_location_reaches_all_that_has_none():
    outer, own = NameLoc("outer"), NameLoc("own")
    with (function := define_function("f", [index], location=outer)) as (n,), for_range(0, n):
        add = arith.AddIOp(n, n, location=own)
    assert [op for op in function.op.walk() if op.location is not outer] == [add]
    assert n.location is outer


SOURCE = """func.func @g(%x: i32) -> i32 {
  %a = arith.constant 2 : i32
  %b = arith.addi %a, %a : i32
  %c = arith.muli %x, %b : i32
  cf.switch %x : i32, [default: ^end]
^end:
  return %c : i32
}"""


def test_what_the_library_or_another_thread_builds_is_not_taken():
    context, block, loose = Context(), Block(), []

    def build(*_):
        loose.append(arith.ConstantOp(1, result=i32))

    with insert_at(block):
        module = context.parse(SOURCE)
        apply_patterns(module.clone(), [pattern_that(build)])
        context.run("canonicalize", module)
        with ThreadPoolExecutor(1) as thread:
            thread.submit(build).result()
            thread.submit(copy_context().run, build).result()
        inherited = copy_context()
        own = arith.ConstantOp(7, result=i32)
    inherited.run(build)
    assert list(block) == [own]
    assert len(loose) > 3 and all(op.block is None for op in loose)


def pattern_that(action):
    def pattern(op: arith.MulIOp, rewriter):
        return action(op, rewriter)

    return pattern


def test_a_pattern_opens_its_own_block_and_the_driver_sees_its_ops():
    def repeat(op, rewriter):
        with insert_at(rewriter):
            with if_then(arith.CmpIOp("eq", op.lhs, op.rhs)) as branch:
                scf.YieldOp([op.lhs])
            with branch.otherwise():
                scf.YieldOp([arith.SubIOp(op.rhs, op.rhs)])
        return branch.results

    module, outer = Context().parse(SOURCE), Block()
    with insert_at(outer):
        apply_patterns(module, [pattern_that(repeat)], max_iterations=2, must_converge=True)
    module.verify()
    assert not list(outer) and list(module.walk(scf.IfOp)) and not list(module.walk(arith.SubIOp))


def test_a_block_may_be_opened_by_a_helper():
    @contextmanager
    def grid(size):
        with for_range(0, size) as i, for_range(0, size) as j:
            yield i, j

    with define_function("f"), grid(2) as (i, j):
        add = arith.AddIOp(i, j)
    assert add.block is j.block


def fail_in_loop(flag):
    with for_range(0, 4), if_then(flag):
        cf.AssertOp(flag, "x")
        raise KeyError


def fail_in_else(flag):
    with if_then(flag) as branch:
        scf.YieldOp([flag])
    with branch.otherwise():
        arith.XOrIOp(flag, flag)


def forget_yield(flag):
    with for_range(0, 4, inits=[flag]):
        arith.XOrIOp(flag, flag)


def yield_wrong_type(flag):
    with while_loop([flag]):
        scf.ConditionOp(flag)
        scf.YieldOp([arith.ExtUIOp(flag, result=i32)])


def forget_condition(flag):
    with while_loop([flag]):
        scf.YieldOp([flag])


def return_from_loop(flag):
    with for_range(0, 4):
        func.ReturnOp([flag])


def fail_in_place(flag):
    with insert_at(InsertionPoint.at_start(flag.block)):
        arith.XOrIOp(arith.XOrIOp(flag, flag), flag)
        raise KeyError


@pytest.mark.parametrize(
    "mistake",
    [fail_in_loop, fail_in_else, forget_yield, yield_wrong_type, forget_condition, return_from_loop, fail_in_place],
)
def test_an_exception_leaves_nothing_behind(mistake):
    with define_function("f", [i1]) as (flag,):
        with pytest.raises((KeyError, EditError)):
            mistake(flag)
        assert not flag.is_used
        arith.AndIOp(flag, flag)
    assert names(flag.block) == ["arith.andi", "func.return"]


def test_mistakes_are_named():
    with pytest.raises(EditError, match="inside `define_function` or `insert_at`"):
        for_range(0, 4)
    with pytest.raises(EditError, match=r"'func.return' of \(i32\), but gives \(\)"), define_function("f", [], [i32]):
        pass
    with (function := define_function("f")):
        with pytest.raises(EditError, match="once its `with` block has ended"):
            function.op.verify()
        with pytest.raises(ValueError, match="positive step"):
            for_range(4, 0, -1)


def tagged(body):
    module = Context().parse(f"func.func @f(%x: index, %m: memref<4xindex>) {{ {body} \n return }}")
    return module, [op for op in module.walk() if "out" in op.attributes]


def test_outlining_passes_values_in_and_out_and_copies_constants():
    module, ops = tagged("""
      %two = arith.constant {out} 2 : index
      %one = arith.constant {out} 1 : index
      %a = arith.muli %x, %two {out} : index
      %between = arith.addi %x, %one : index
      scf.for %i = %x to %a step %one { memref.store %between, %m[%i] : memref<4xindex> } {out}
      memref.store %a, %m[%x] : memref<4xindex>""")
    function, call = outline(reversed(ops), "f")
    module.verify()
    assert function.symbol_name == "f_0"
    assert names(function.body.entry) == ["arith.constant", "arith.constant", "arith.muli", "scf.for", "func.return"]
    assert names(call.block) == ["arith.constant", "arith.addi", "func.call", "memref.store", "func.return"]
    assert (len(call.operands), call.next_op.value) == (3, call.result)


def test_outlining_in_a_pattern():
    def move_out(op, rewriter: Rewriter):
        return op.parent_op.symbol_name == "g" and bool(outline([op], "product", rewriter))

    module = Context().parse(SOURCE)
    apply_patterns(module, [pattern_that(move_out)], must_converge=True)
    module.verify()
    assert [op.parent_op.symbol_name for op in module.walk(arith.MulIOp)] == ["product"]


LOAD = "memref.load %m[%x] {out} : memref<4xindex>"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("", "at least one"),
        (f"%a = {LOAD} affine.for %i = 0 to 4 {{ %b = {LOAD} }}", "from one block"),
        ("scf.execute_region { scf.yield {out} }", "belongs to the op around it"),
        (f"%a = {LOAD} %b = arith.addi %a, %a : index %c = {LOAD}", "stands between them"),
        (f"%a = {LOAD} memref.store %x, %m[%x] : memref<4xindex> %b = {LOAD}", "would change order"),
        ("%a = memref.alloca() {out} : memref<index> memref.store %x, %a[] : memref<index>", "may outlive"),
        (
            "affine.for %i = 0 to 4 { %j = affine.apply affine_map<(d0) -> (3 - d0)>(%i) {out}"
            " %a = affine.load %m[%j] : memref<4xindex> }",
            "not valid",
        ),
    ],
)
def test_outlining_that_would_change_the_program_is_refused(body, message):
    module, ops = tagged(body)
    before = str(module)
    with pytest.raises(EditError, match=message):
        outline(ops, "part")
    assert str(module) == before


def test_a_bound_is_any_integer_that_its_type_holds_as_signed():
    with define_function("f", [i8]) as (start,):
        with (loop := for_range(start, np.int64(127))):
            pass
        with pytest.raises(ValueError, match="200 is outside the range of i8"):
            for_range(start, 200)
    assert loop.op.upper.defining_op.value.value == 127


def test_generators_cannot_mix_up_their_blocks():
    def fill(block):
        with insert_at(block):
            yield

    first, second, forgotten = (fill(Block()) for _ in range(3))
    next(first), next(second)
    for generator in (first, second):
        with pytest.raises(EditError, match="innermost first"):
            next(generator)
    with pytest.raises(EditError, match="innermost first"), insert_at(Block()):
        next(forgotten)
    with insert_at(block := Block()):
        forgotten.close()
        arith.ConstantOp(1)
    assert names(block) == ["arith.constant"] and arith.ConstantOp(1).block is None
