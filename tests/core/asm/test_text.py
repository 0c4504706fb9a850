"""The generic grammar, aliases and metadata."""

import pytest

from mlir_core import AsmState, Context, MLIRError
from mlir_core.support.limits import MAX_NESTING

context = Context(allow_unregistered=True)

AS_LLVM_PRINTS = {
    "result groups": '%a, %b:2 = "t.three"() : () -> (i1, i8, i16)\n"t.use"(%b#1, %a) : (i16, i1) -> ()',
    "forward references": '"t.use"(%late#1) : (i8) -> ()\n%late:2 = "t.def"() : () -> (i1, i8)',
    "blocks": """
        "t.region"() ({
          "t.br"()[^b, ^a] : () -> ()
        ^a(%x: i1):
          "t.br"(%x)[^b] : (i1) -> ()
        ^b:
          "t.end"() : () -> ()
        ^dead:
          "t.end"() : () -> ()
        }, {}, {^empty:}) : () -> ()""",
    "alias order": """
        "t.outer"() ({
          "t.inner"() {m = affine_map<(d0) -> (d0 * 2)>} : () -> ()
        }) {z = affine_map<(d0) -> (d0 * 3)>, a = affine_set<(d0) : (d0 >= 0)>} : () -> ()""",
    "no alias from opaque properties": '"t.op"() <{m = affine_map<(d0) -> (d0 + 1)>}> : () -> ()',
    "distinct": '"t.op"() {a = distinct[7]<1>, b = distinct[3]<>, c = distinct[7]<1>} : () -> ()',
    "function type alias": '!f = () -> i1\n%0 = "t.op"() : !f',
    "resources": """
        "t.op"() {w = dense_resource<w> : tensor<2xi8>} : () -> ()
        {-# dialect_resources: { builtin: { w: "0x100000000A0B" } } #-}""",
}


@pytest.mark.parametrize("flag", ["", "--mlir-print-op-generic", "--mlir-print-debuginfo"])
@pytest.mark.parametrize("name", AS_LLVM_PRINTS)
def test_prints_as_llvm_does(name, flag, mlir_opt):
    text = AS_LLVM_PRINTS[name]
    ours = context.parse(text, "<stdin>").to_text(generic="generic" in flag, debug_info="debug" in flag)
    assert ours.strip() == mlir_opt(text, "--allow-unregistered-dialect", *flag.split()).strip()


def test_a_location_alias_may_be_defined_later_and_nest():
    module = context.parse('#in = loc("m.py":4:2)\nfunc.func private @f() loc(#out)\n#out = loc("block"(#in))')
    assert str(module.regions[0].entry[0].location) == 'loc("block"("m.py":4:2))'


def test_aliases_inside_unregistered_bodies_are_defined_again():
    text = '!e = i8\n#s = #t.size<4>\n#l = #t.layout<#s, !e, "#s">\n"t.op"() : () -> !t.box<#l>'
    printed = str(context.parse(text))
    assert '#l = #t.layout<#s, !e, "#s">' in printed
    assert str(context.parse(printed)) == printed
    assert '!t.box<#t.layout<#t.size<4>, i8, "#s">>' in context.parse(text).to_text(local_scope=True)


def test_distinct_attributes_inside_unregistered_bodies_keep_their_identity():
    printed = str(context.parse('"t.op"() {a = distinct[5]<>, b = #t.id<distinct[9]<>, distinct[5]<>>} : () -> ()'))
    assert "a = distinct[0]<>, b = #t.id<distinct[1]<>, distinct[0]<>>" in printed


def test_sections_that_nobody_claims_are_kept():
    text = '{-# dialect_resources: {t: {k: "0x0100000042"}}, external_resources: {tool: {on: true, s: "x"}} #-}'
    printed = str(context.parse(text))
    assert all(entry in printed for entry in ('k: "0x0100000042"', "on: true", 's: "x"'))


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ('\n"t.use"(%x) : (i1) -> ()', 2, "the value '%x' is not defined"),
        ('%x = "t.a"() : () -> i1\n%x = "t.a"() : () -> i1', 2, "defined twice"),
        ('%x = "t.a"() : () -> i1\n"t.use"(%x) : (i8) -> ()', 2, "used as i8"),
        ('"t.use"(%x) : (i8) -> ()\n%x = "t.a"() : () -> i1', 2, "has the type i1"),
        ('%x = "t.a"() : () -> i1\n"t.use"(%x#1) : (i1) -> ()', 2, "there is no #1"),
        ('"t.r"() ({\n"t.br"()[^nowhere] : () -> ()\n}) : () -> ()', 2, "the block '^nowhere'"),
        ('"t.a"() : () -> () loc(#gone)', 1, "'#gone' is not defined"),
        ("%x = arith.addii %a, %a : i1", 1, "did you mean 'arith.addi'?"),
        ('"t.a"() {f = #arith.fastmath<fast> : i8} : () -> ()', 1, "has no type"),
        ("{-# external_resources: {\n7 } #-}", 2, "the name of a section"),
        ("addi %a, %a : i1", 1, "it is now 'arith.addi'"),
        ('"func.return"() <{what = 1}> : () -> ()', 1, "has no property 'what'"),
        ('\n{-# dialect_resources: {builtin: {b: "0x00000000FF"}} #-}', 2, "power of two"),
        ('\n{-# dialect_resources: {builtin: {b: "0x03000000FF"}} #-}', 2, "power of two"),
        ('\n{-# dialect_resources: {builtin: {b: "0x01"}} #-}', 2, "four bytes"),
    ],
)
def test_errors_are_located(text, line, message):
    with pytest.raises(MLIRError) as caught:
        context.parse(text)
    first = caught.value.diagnostics[0]
    assert first.position[1] == line
    assert message in first.message


def nested_regions(depth):
    return '"t.r"() ({\n' * depth + "}) : () -> ()\n" * depth


def test_nesting_works_up_to_the_limit_and_is_refused_past_it():
    assert str(context.parse(nested_regions(MAX_NESTING - 5))).count('"t.r"') == MAX_NESTING - 5
    with pytest.raises(MLIRError, match="nests deeper"):
        context.parse(nested_regions(MAX_NESTING + 1))


def test_a_nested_op_is_numbered_within_its_function():
    module = context.parse("func.func @f(%a: i8) {\n%b = arith.addi %a, %a : i8\n%c = arith.muli %b, %a : i8\nreturn}")
    multiply = next(op for op in module.walk() if op.name == "arith.muli")
    assert str(multiply) == "%1 = arith.muli %0, %arg0 : i8"
    assert AsmState(module).name_of(multiply.result) == "%1"


def test_invalid_ir_prints_in_generic_form():
    module = context.parse("func.func @f() -> i8 { return }", verify=False)
    assert '"func.return"() : () -> ()' in str(module)


@pytest.mark.parametrize("literal", ["dense<[1.5, 2.0]>", "sparse<[[0]], [7]>"])
def test_elements_of_an_unregistered_type_are_kept(literal):
    assert str(context.parse_attribute(f"{literal} : !t.matrix<2>")) == f"{literal} : !t.matrix<2>"


def test_the_hint_names_the_flag_only_if_it_was_not_given():
    for allowed in False, True:
        with pytest.raises(MLIRError, match="generic form") as refusal:
            Context(allow_unregistered=allowed).parse("util.global @x : i32")
        assert ("--allow-unregistered-dialect" in str(refusal.value)) is not allowed
