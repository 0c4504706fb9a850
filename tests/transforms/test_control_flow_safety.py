"""Rewrites of affine, scf and cf keep results, traps and validity, also where LLVM's do not."""

import re

import pytest

from mlir_core import Context, MLIRError, is_speculatable
from mlir_dialects import affine, arith, cf, scf

ARGUMENTS = "%x: index, %n: index, %c: i1, %flag: i32, %m: memref<?xindex>"


def parse(body):
    return Context(allow_unregistered=True).parse(f"func.func @f({ARGUMENTS}) {{\n{body}\nreturn\n}}")


def run(pipeline, body):
    """The module after the passes, which must be valid and read back."""
    module = parse(body)
    module.context.run(pipeline, module)
    assert str(module.context.parse(str(module))) == str(module)
    return module


def use(value):
    return f'"t.use"({value}) : (index) -> ()\n'


@pytest.mark.parametrize(
    "text",
    [
        "%r = affine.apply affine_map<()[s0] -> (7 mod {})>()[%n]",
        "%r = affine.min affine_map<()[s0] -> (s0, (s0 + 1) floordiv {} + 2)>()[%n]",
        "%r = affine.max affine_map<()[s0] -> (s0, (s0 + 1) ceildiv {})>()[%n]",
        "affine.if affine_set<()[s0] : ((s0 + 1) mod {} == 0)>()[%n] {{}}",
        "affine.for %i = 0 to affine_map<()[s0] -> (9 floordiv {})>()[%n] {{}}",
        "affine.for %i = affine_map<()[s0] -> (9 floordiv {})>()[%n] to 9 {{}}",
        "affine.parallel (%i) = (0) to (9 floordiv {}) {{}}",
    ],
)
@pytest.mark.parametrize(("divisor", "is_safe"), [("4", True), ("s0", False), ("(s0 + 1)", False), ("0", False)])
def test_only_a_positive_divisor_may_be_speculated(text, divisor, is_safe):
    if "parallel" in text:
        divisor = divisor.replace("s0", "symbol(%n)")
    function = parse(text.format(divisor)).regions[0].entry[0]
    assert is_speculatable(function.regions[0].entry[0]) is is_safe


@pytest.mark.parametrize(
    ("text", "is_safe"),
    [
        ("%r = affine.apply affine_map<(d0)[s0] -> (d0 mod s0)>(%x)[%four]", True),
        ("%r:2 = affine.delinearize_index %x into (%four) : index, index", True),
        ("%r:2 = affine.delinearize_index %x into (%n) : index, index", False),
        ("%r:3 = affine.delinearize_index %x into (4294967296, 4294967296) : index, index, index", False),
        ("affine.parallel (%i) = (0) to (9) step (0) {}", False),
    ],
)
def test_only_what_is_safe_leaves_a_loop(text, is_safe):
    module = run(
        "loop-invariant-code-motion", f"%four = arith.constant 4 : index scf.for %j = %x to %n step %four {{ {text} }}"
    )
    assert (len(next(module.walk(scf.ForOp)).body.entry) == 1) is is_safe


def test_what_may_trap_is_still_a_symbol():
    module = parse("""affine.for %i = 0 to 4 {
      %least = affine.min affine_map<()[s0, s1] -> (s0 mod s1, 4)>()[%x, %n]
      %bound = arith.remsi %least, %n : index
      affine.for %j = 0 to %bound {}
    }""")
    inner = list(module.walk(affine.ForOp))[1]
    assert affine.is_valid_symbol(inner.upper_operands[0], inner)


@pytest.mark.parametrize(
    ("header", "is_guarded"),
    [
        ("%i = %a to %b step %one", False),
        ("%i = %a to %b step %ten", True),
        ("%i = %a to %ten step %ten", False),
        ("%i = %a to %ten step %b", True),
        ("%i = %one to %c121 step %ten", False),
        ("%i = %ten to %c121 step %ten", True),
        ("unsigned %i = %ten to %c121 step %ten", False),
        ("%i = %a to %widened step %ten", False),
        ("unsigned %i = %a to %widened step %ten", True),
    ],
)
def test_a_counter_is_guarded_only_if_it_may_wrap(header, is_guarded):
    module = run(
        "convert-scf-to-cf",
        f"""%a, %b, %narrow = "t.get"() : () -> (i8, i8, i4)
        %widened = arith.extsi %narrow : i4 to i8
        %one = arith.constant 1 : i8
        %ten = arith.constant 10 : i8
        %c121 = arith.constant 121 : i8
        scf.for {header} : i8 {{}}""",
    )
    assert any(module.walk(arith.SelectOp)) is is_guarded


def test_a_float_sum_starts_from_negative_zero():
    body = """%v = "t.get"() : () -> f32
    %r = affine.parallel (%i) = (0) to (4) reduce ("addf") -> f32 { affine.yield %v : f32 }"""
    assert str(next(run("lower-affine", body).walk(scf.ParallelOp)).inits[0].defining_op.value) == "-0.000000e+00 : f32"


@pytest.mark.parametrize(
    ("name", "body", "message"),
    [
        ("lower-affine", "affine.parallel (%i) = (0) to (4) step (0) {}", "step is not positive"),
        (
            "lower-affine",
            """%v = "t.get"() : () -> f8E4M3FN
            %r = affine.parallel (%i) = (0) to (4) reduce ("maximumf") -> f8E4M3FN { affine.yield %v : f8E4M3FN }""",
            "no 'maximumf' reduction",
        ),
        ("lower-affine", "%r = affine.linearize_index [%x, %x, %x] by (4294967296, 4294967296) : index", "overflows"),
        ("convert-scf-to-cf", "affine.for %i = 0 to 4 { scf.if %c {} }", "holds only one block"),
        ("convert-scf-to-cf", 'scf.forall (%i) in (4) { scf.forall.in_parallel { "t.a"() : () -> () } }', "updates"),
    ],
)
def test_what_would_come_out_wrong_is_refused(name, body, message):
    with pytest.raises(MLIRError, match=message):
        run(name, body)


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("lower-affine", "affine.for %i = 0 to 4 {} {tag}"),
        ("lower-affine", "affine.parallel (%i) = (0) to (4) {} {tag}"),
        ("convert-scf-to-cf", "scf.forall (%i, %j) in (4, 4) {} {tag = #llvm.loop_annotation<mustProgress = true>}"),
        ("canonicalize", "%r = affine.min affine_map<(d0) -> (d0 + 1)>(%x) {tag}" + use("%r")),
        ("canonicalize", f"scf.if %c {{ {use('%x')} }} scf.if %c {{ {use('%n')} }} {{tag}}"),
        ("canonicalize", f"cf.switch %flag : i32, [default: ^a, 1: ^a, 2: ^b] {{tag}} ^b: {use('%x')} cf.br ^a ^a:"),
    ],
)
def test_a_rebuilt_op_keeps_its_attributes(name, body):
    assert sum("tag" in op.attributes for op in run(name, body).walk()) == 1


@pytest.mark.parametrize(
    "text",
    [
        "%r = affine.min affine_map<(d0)[s0] -> (d0 * s0, 9)>(%i)[%j]",
        "%r = affine.max affine_map<(d0)[s0] -> (d0 mod s0)>(%i)[%j]",
        """%k = affine.apply affine_map<(d0) -> (d0 + 1)>(%j)
        %r = affine.min affine_map<(d0)[s0] -> (d0 * s0, 9)>(%i)[%k]""",
        "%k = arith.maxsi %j, %j : index %r = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0)>(%i)[%k]",
        """%d:3 = affine.delinearize_index %x into (%i, %j) : index, index, index
        %r = affine.linearize_index [%n, %d#1, %d#2] by (%i, %j) : index""",
        """%d:2 = affine.delinearize_index %i into (4) : index, index
        %r = affine.linearize_index [%d#0, %d#1, %x] by (0, 4, 2) : index""",
    ],
)
def test_canonical_maps_stay_affine(text):
    module = run("canonicalize", f"affine.for %i = 1 to %n {{ affine.for %j = 1 to %n {{ {text} {use('%r')} }} }}")
    assert not re.search(r"(\*|mod|div) d\d", str(module))


def test_a_long_chain_of_divisions_is_composed_in_pieces():
    chain = "".join(f"%v{i + 1} = affine.apply affine_map<(d0) -> (d0 floordiv 3 + 1)>(%v{i})\n" for i in range(100))
    module = run("canonicalize", f'%v0 = "t.get"() : () -> index {chain} {use("%v100")}')
    assert len(list(module.walk(affine.ApplyOp))) == 2


@pytest.mark.parametrize(
    "text",
    [
        "%r = affine.apply affine_map<(d0) -> (d0 mod 8 * 3 floordiv 4)>(%x)",
        """%four = arith.constant 4 : index
        %scaled = affine.apply affine_map<(d0) -> (d0 mod 8 * 3)>(%x)
        %r = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0)>(%scaled)[%four]""",
    ],
)
def test_a_remainder_is_not_traded_for_a_dividend_that_may_overflow(text):
    module = run("canonicalize", text + use("%r"))
    assert "(s0 * 3) floordiv" not in str(module)
    number = 2**63 - 3
    for op in module.walk(affine.ApplyOp):
        (number,) = op.map.value.evaluate([], [number])
    assert number == 3


def test_the_first_digit_of_a_join_may_be_negative():
    module = run("canonicalize", "%r = affine.linearize_index disjoint [%x, %n] by (1, 4) : index" + use("%r"))
    assert len(next(module.walk(affine.LinearizeIndexOp)).multi_index) == 2


def test_a_guarded_condition_may_be_poison():
    module = run(
        "canonicalize",
        f"""%sum = arith.addi %x, %n overflow<nsw> : index
        %d = arith.cmpi ult, %sum, %n : index
        scf.if %c {{ scf.if %d {{ {use("%x")} }} }}""",
    )
    (joined,) = module.walk(scf.IfOp)
    assert isinstance(joined.condition.defining_op, arith.SelectOp)


def test_a_row_of_ifs_becomes_one():
    module = run(
        "canonicalize",
        f"""%true = arith.constant true
        %not = arith.xori %c, %true : i1
        scf.if %c {{ {use("%x")} }}
        %a = scf.if %not -> index {{ %v = "t.a"() : () -> index scf.yield %v : index }} else {{ scf.yield %n : index }}
        scf.if %c {{ {use("%a")} }} else {{ {use("%a")} }}""",
    )
    (joined,) = module.walk(scf.IfOp)
    x, n = joined.block.arguments[:2]
    assert [op.operands for op in joined.then_region.entry] == [(x,), (n,), ()]
    made, used, _ = joined.else_region.entry
    assert used.operands == made.results


@pytest.mark.parametrize(
    "body",
    [
        """%size = scf.if %c -> index { %v = memref.load %m[%x] : memref<?xindex> scf.yield %v : index }
        else { scf.yield %n : index }
        scf.if %c { LOOP }""",
        """scf.while : () -> () {
          %size = arith.muli %n, %n : index
          %goes_on = "t.get"() : () -> i1
          scf.if %goes_on { LOOP }
          scf.condition(%goes_on)
        } do { scf.yield }""",
    ],
)
def test_a_symbol_stays_valid(body):
    module = run("canonicalize", body.replace("LOOP", f"affine.for %i = 0 to %size {{ {use('%i')} }}"))
    (loop,) = module.walk(affine.ForOp)
    assert affine.is_valid_symbol(loop.upper_operands[0], loop)


def test_a_condition_with_many_uses_is_known_inside_each_if():
    module = run(
        "canonicalize", ('scf.if %c { "t.a"(%c) : (i1) -> () } else { "t.b"(%c) : (i1) -> () }' + use("%x")) * 9
    )
    known = {(op.name, op.operands[0].defining_op.value.value) for op in module.walk() if op.name in ("t.a", "t.b")}
    assert known == {("t.a", 1), ("t.b", 0)}


def test_edges_skip_a_chain_of_forwarding_blocks():
    module = run(
        "canonicalize",
        f"""cf.switch %flag : i32, [default: ^end(%x : index),
          1: ^a(%x, %n : index, index), 2: ^b(%x, %n : index, index)]
        ^a(%p: index, %q: index): cf.br ^b(%q, %p : index, index)
        ^b(%s: index, %t: index): cf.br ^end(%s : index)
        ^end(%r: index): {use("%r")}""",
    )
    (switch,) = module.walk(cf.SwitchOp)
    assert switch.case_values.elements == (1,)
    assert switch.case_arguments == ((switch.block.arguments[1],),)


def test_carried_values_that_only_feed_dead_ones_go():
    module = run(
        "canonicalize",
        f"""%r:3 = scf.for %i = %x to %n step %n iter_args(%a = %x, %b = %x, %d = %n) -> (index, index, index) {{
          %product = arith.muli %b, %d : index
          {use("%d")}
          scf.yield %product, %d, %i : index, index, index
        }}""",
    )
    (loop,) = module.walk(scf.ForOp)
    assert loop.inits == (loop.upper,)
    assert [op.name for op in loop.body.entry] == ["t.use", "scf.yield"]


def test_a_shared_tensor_keeps_a_type_that_its_slices_fit():
    module = run(
        "canonicalize",
        """%small, %part = "t.get"() : () -> (tensor<4xf32>, tensor<8xf32>)
        %any = tensor.cast %small : tensor<4xf32> to tensor<?xf32>
        %r = scf.forall (%i) in (%n) shared_outs(%s = %any) -> tensor<?xf32> {
          scf.forall.in_parallel {
            tensor.parallel_insert_slice %part into %s[0] [8] [1] : tensor<8xf32> into tensor<?xf32>
          }
        }
        "t.use"(%r) : (tensor<?xf32>) -> ()""",
    )
    assert str(next(module.walk(scf.ForallOp)).inits[0].type) == "tensor<?xf32>"
