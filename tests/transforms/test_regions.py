from mlir_core import Context
from mlir_transforms import apply_patterns


def check(before, after, level="normal"):
    context = Context(allow_unregistered=True)
    module, expected = (context.parse(f"func.func @f(%c: i1, %x: i32, %y: i32) {{ {b} }}") for b in (before, after))
    assert apply_patterns(module, region_simplify=level)
    module.verify()
    assert str(module) == str(expected)


def test_unreachable_cycles_go():
    check("return ^a: cf.br ^b  ^b: cf.br ^a", "return")


CYCLE = """
    cf.br ^loop(%x, %y : i32, i32)
  ^loop(%dead: i32, %live: i32):
    %next = arith.muli %dead, %live : i32
    %more = "demo.test"(%live) : (i32) -> i1
    cf.cond_br %more, ^loop(%next, %x : i32, i32), ^done
  ^done:
    return"""


def test_a_dead_cycle_goes_with_its_argument():
    check(
        CYCLE,
        """cf.br ^loop(%y : i32)
        ^loop(%live: i32): %more = "demo.test"(%live) : (i32) -> i1  cf.cond_br %more, ^loop(%x : i32), ^done
        ^done: return""",
    )


def test_simplification_can_be_disabled():
    check(CYCLE, CYCLE, "disabled")


def test_an_unknown_branch_keeps_its_arguments():
    body = '"demo.jump"(%x)[^next] : (i32) -> ()  ^next(%unused: i32): return'
    check(body, body)


def test_a_dead_cycle_in_a_graph_region_goes():
    module = Context().parse("%a = arith.muli %b, %b : i32  %b = arith.divsi %a, %a : i32")
    apply_patterns(module)
    assert list(module.walk()) == [module]


TWINS = """
    cf.cond_br %c, ^a, ^b
  ^a: "demo.use"(%x, %x, %c) : (i32, i32, i1) -> ()  return
  ^b: "demo.use"(%y, %y, %c) : (i32, i32, i1) -> ()  return"""


def test_blocks_merge_only_when_aggressive():
    check(TWINS, TWINS)
    check(
        TWINS,
        """cf.cond_br %c, ^a(%x : i32), ^a(%y : i32)
        ^a(%v: i32): "demo.use"(%v, %v, %c) : (i32, i32, i1) -> ()  return""",
        "aggressive",
    )


def test_blocks_behind_an_unknown_branch_get_no_arguments():
    body = TWINS.replace("cf.cond_br %c, ^a, ^b", '"demo.choose"()[^a, ^b] : () -> ()')
    check(body, body, "aggressive")


def test_an_argument_that_is_always_the_same_goes():
    check(
        'cf.br ^a(%x : i32)  ^a(%v: i32): "demo.use"(%v) : (i32) -> ()  return',
        'cf.br ^a  ^a: "demo.use"(%x) : (i32) -> ()  return',
        "aggressive",
    )
