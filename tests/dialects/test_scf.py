import pytest

from mlir_builtin import f32, false, i1, index, true
from mlir_core import Block, Builder, Context, MLIRError, Operation, Region, VariadicOperand
from mlir_dialects import scf
from mlir_dialects.common.interfaces import ParallelUpdateLike

ARGUMENTS = "%n: index, %c: i1, %x: f32, %k: i32, %t: tensor<4xf32>"
FIRST_LINE = 4


def in_function(body):
    constants = "%zero = arith.constant 0 : index\n%one = arith.constant 1 : index"
    return f"func.func @f({ARGUMENTS}) {{\n{constants}\n{body}\nreturn\n}}"


def parse(body):
    module = Context(allow_unregistered=True).parse(in_function(body))
    module.verify()
    return module


def first(cls, body):
    return next(parse(body).walk(cls))


SUM = "%r = scf.for %i = %zero to %n step %one iter_args(%s = %x) -> f32 { scf.yield %s : f32 }"
WHILE = """%r = scf.while (%a = %x) : (f32) -> i32 { scf.condition(%c) %k : i32 }
    do { ^bb0(%b: i32): scf.yield %x : f32 } attributes {note}"""
SWITCH = """%r = scf.index_switch %n {note} -> f32 case -2 { scf.yield %x : f32 } case 5 { scf.yield %x : f32 }
    default { scf.yield %x : f32 }"""
FORALL = "%r = scf.forall (%i, %j) = (1, %n) to (%n, 8) step (2, 1) shared_outs(%o = %t) -> tensor<4xf32> {}"
REDUCE = """%r = scf.parallel (%i) = (%zero) to (%n) step (%one) init (%x) -> f32 {
    scf.reduce(%x : f32) { ^bb0(%a: f32, %b: f32): scf.reduce.return %a : f32 } }"""
EVERY_FORM = "\n".join(
    f"scf.execute_region {{ {form}\n scf.yield }}"
    for form in (
        SUM,
        WHILE,
        SWITCH,
        FORALL,
        REDUCE,
        "scf.for unsigned %i = %k to %k step %k : i32 {} {note}",
        "scf.while : () -> () { scf.condition(%c) } do { scf.yield }",
        "scf.if %c {} scf.if %c {} else {} {note}",
        "%r:2 = scf.if %c -> (f32, i1) { scf.yield %x, %c : f32, i1 } else { scf.yield %x, %c : f32, i1 }",
        "scf.index_switch %n default {}",
        "%r = scf.execute_region -> f32 no_inline { cf.br ^next ^next: scf.yield %x : f32 } {note}",
        "scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %one) {} {note}",
        "scf.forall (%i) = (0) to (4) step (1) {} scf.forall () in () {}",
        "scf.forall (%i) in (%n) {} {mapping = [#gpu.thread<x>]}",
    )
)


def test_both_forms_agree_with_llvm(agrees_with_llvm):
    agrees_with_llvm(in_function(EVERY_FORM))


def test_custom_form_reads_back():
    text = str(parse(EVERY_FORM))
    assert str(Context(allow_unregistered=True).parse(text)) == text


@pytest.mark.parametrize(
    ("body", "message", "line"),
    [
        ("scf.for %i = %n to %n step %n iter_args(%s = %x) -> (f32, f32) {}", "1 initial value, but 2 types", 0),
        ("%r = scf.for %i = %n to %n step %n iter_args(%s = %x) -> f32 {\n}", "passes 0 values from 'scf.yield'", 0),
        ('"scf.for"(%n, %n, %n) ({ scf.yield }) : (index, index, index) -> ()', r"arguments \(index\)", 0),
        ("%r = scf.if %c -> f32 { scf.yield %x : f32 }", "needs an else region", 0),
        ("%r = scf.execute_region -> f32 {\nscf.yield %k : i32 }", "passes i32 as value #0", 0),
        ("scf.while : () -> () { scf.yield } do { scf.yield }", "with 'scf.condition'", 0),
        ("scf.while\n: (i32) -> () {} do {}", "one input for each initial value", 1),
        ("scf.while : () -> () { scf.condition(%c) %x : f32 } do { scf.yield }", "to region #1", 0),
        ("scf.index_switch %n case 1 { scf.yield } case 1 { scf.yield } default {}", "more than once", 0),
        ("scf.index_switch %n\ncase 9223372036854775808 { scf.yield } default {}", "64-bit", 1),
        ("scf.parallel () = () to () step () {}", "at least one dimension", 0),
        ("scf.parallel (%i) = (%n) to (%n) step (%zero) {}", "positive steps", 0),
        ("scf.parallel (%i) = (%n)\nto (%n, %n) step (%n) {}", "expected 1 value", 1),
        (REDUCE.replace("(%x : f32)", "(%k : i32)"), "reduces i32", 1),
        (REDUCE.replace(", %b: f32", ""), r"arguments \(f32, f32\)", 1),
        (REDUCE.replace("return %a : f32", "return %k : i32"), "returns i32", 1),
        ("scf.forall (%i, %j) in (4) {}", "needs 2 upper bounds", 0),
        ("scf.forall (%i) in (\n9223372036854775808) {}", "magnitude", 1),
        ("scf.forall (%i, %j) in (4, 4) {} {mapping = [#acme.lane]}", "2 dimensions, but maps 1", 0),
        ("scf.forall (%i) in (4) {} {mapping = [1]}", "mapping", 0),
        ("scf.forall (%i) in (4) {\nscf.forall.in_parallel { arith.constant 1 : i8 } }", "only hold ops", 1),
    ],
)
def test_rejects(body, message, line):
    with pytest.raises(MLIRError, match=message) as caught:
        parse(body)
    assert f":{FIRST_LINE + line}:" in str(caught.value).splitlines()[0]


def test_an_unregistered_mapping_entry_may_be_a_mask():
    loop = first(scf.ForallOp, "scf.forall (%i) in (4) {} {mapping = [#acme.lane, #acme.mask]}")
    assert (loop.rank, len(loop.mapping)) == (1, 2)


def test_parallel_updates_go_only_to_shared_tensors():
    class UpdateOp(Operation, ParallelUpdateLike):
        updated_values = VariadicOperand()

    loop = first(scf.ForallOp, FORALL)
    update = loop.body.entry[-1].body.entry.append(UpdateOp(loop.shared_outs))
    loop.verify()
    update.updated_values = loop.inits
    with pytest.raises(MLIRError, match="only update the shared tensors"):
        loop.verify()


def test_constructors_make_the_blocks():
    block = Block([index, i1, f32])
    Region([block])
    n, c, x = block.arguments
    loop = scf.ForOp(n, n, n, [x])
    loop.body.entry.append(scf.YieldOp(loop.iter_args))
    repeat = scf.WhileOp()
    repeat.before.entry.append(scf.ConditionOp(c))
    parallel = scf.ParallelOp([n], [n], [n], [x])
    combine = parallel.body.entry.append(scf.ReduceOp([x])).reductions[0].entry
    combine.append(scf.ReduceReturnOp(combine.arguments[0]))
    forall = scf.ForallOp([n, 4])
    branch = scf.IfOp(c, has_else=True)
    for op in (loop, repeat, parallel, forall, branch, scf.IndexSwitchOp(n, [1, 2]), scf.ExecuteRegionOp()):
        block.append(op).verify()
    assert loop.result_types == parallel.result_types == (f32,)
    assert (forall.lower, forall.upper, forall.steps) == ([0, 0], [n, 4], [1, 1])
    assert branch.else_region
    assert not scf.IfOp(c).else_region


def test_a_builder_fills_a_body_ahead_of_its_terminator():
    n, c = Block([index, i1]).arguments
    loop = scf.ForOp(n, n, n)
    Builder(loop.body.entry).insert(scf.IfOp(c))
    assert [op.name for op in loop.body.entry] == ["scf.if", "scf.yield"]


def test_edges_say_which_operands_reach_which_inputs():
    loop = first(scf.ForOp, SUM)
    terminator = loop.body.entry[-1]
    assert list(loop.flow_edges()) == [
        (loop, loop.body, range(3, 4), loop.iter_args),
        (loop, None, range(3, 4), loop.results),
        (terminator, loop.body, range(1), loop.iter_args),
        (terminator, None, range(1), loop.results),
    ]


def test_known_constants_rule_edges_out():
    branch = first(scf.IfOp, "scf.if %c {}")
    assert branch.flow_targets(None, {}) == [branch.then_region, None]
    assert branch.flow_targets(None, {branch.condition: true}) == [branch.then_region]
    assert branch.flow_targets(None, {branch.condition: false}) == [None]

    loop = first(scf.WhileOp, WHILE)
    condition = loop.before.entry[-1]
    [edge] = loop.edges_from(loop.before, {condition.condition: false})
    assert (edge.target, edge.values) == (None, list(condition.values))

    switch = first(scf.IndexSwitchOp, SWITCH)
    for spelling, region in (("5", switch.case_regions[1]), ("6", switch.default_region)):
        known = {switch.selector: Context().parse_attribute(f"{spelling} : index")}
        assert switch.flow_targets(None, known) == [region]


def test_loops_describe_their_ranges_and_carried_values():
    loop = first(scf.ForOp, SUM)
    [argument] = loop.iter_args
    assert loop.loop_ranges == [(loop.induction_variable, *loop.operands[:3])]
    assert loop.carried_values == [(loop.inits[0], argument, argument, loop.result)]
    assert loop.is_defined_outside(loop.upper)
    assert not loop.is_defined_outside(argument)
    assert not loop.is_parallel

    forall = first(scf.ForallOp, FORALL)
    assert [counter.step for counter in forall.loop_ranges] == [2, 1]
    assert forall.carried_values == [(forall.inits[0], forall.shared_outs[0], None, forall.result)]
    assert forall.is_parallel


def test_only_a_loop_with_step_one_is_speculatable():
    assert first(scf.ForOp, SUM).is_speculatable()
    assert not first(scf.ForOp, SUM.replace("step %one", "step %n")).is_speculatable()
