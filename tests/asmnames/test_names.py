"""Names are kept, follow edits, and change only where they clash."""

import gc
import pickle
import re
import weakref

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mlir_asmnames import NameTable
from mlir_builtin import i32
from mlir_core import AsmState, Context, MLIRError, NameProvider, hookimpl
from mlir_core.cli import main

EVERYTHING = """\
!vec = vector<4xf32>
#layout = affine_map<(d0) -> (d0 + 1)>
module {
  func.func @f(%x: i32, %n: index, %v: !vec, %m: memref<4xf32, #layout>) -> i32 {
    %sum, %carry = arith.addui_extended %x, %x : i32, i1
    %pair:2 = arith.mulsi_extended %x, %sum : i32
    %7 = scf.for %i = %n to %n step %n iter_args(%acc = %pair#1) -> (i32) {
      %7 = arith.addi %acc, %x : i32
      scf.yield %7 : i32
    }
    cf.br ^exit(%7 : i32)
  ^exit(%out: i32):  // pred: ^bb0
    return %out : i32
  }
  func.func @g() {
  ^start:
    %x = arith.constant 0 : i32
    return
  }
}
"""

TANGLED = """
"t.graph"() ({
  "t.use"(%d) : (i32) -> ()
  %a = "t.two"(%e#1) ({
  ^one(%b: i32):
    %c = "t.use"(%b, %d) : (i32, i32) -> i32
    "t.br"()[^two] : () -> ()
  ^two:
    "t.end"() : () -> ()
  }, {
    %f = "t.use"(%a) : (i32) -> i32
  }) : (i32) -> i32
  %d = "t.def"() : () -> i32
  %e:3 = "t.def"() ({ %g = "t.use"(%a) : (i32) -> i32 }) : () -> (i32, i32, i32)
}) : () -> ()
"""

SUFFIXES = "func.func @f(%t_9: i8, %t_1: i8) -> i8 {\n %t = arith.subi %t_9, %t_1 : i8\n return %t : i8 }"

PLAIN = Context(allow_unregistered=True)
RETAINING = Context(allow_unregistered=True, options={"retain-names": True})


def defined(module):
    blocks = [block for op in module.walk() for region in op.regions for block in region]
    return [*(r for op in module.walk() for r in op.results), *(a for b in blocks for a in b.arguments), *blocks]


def value(module, name):
    [found] = NameTable.of(module).find(name, module)
    return found


def test_every_kind_of_name_is_kept():
    assert str(RETAINING.parse(EVERYTHING)) == EVERYTHING


def test_names_do_not_affect_the_ir(mlir_opt):
    named, plain = RETAINING.parse(EVERYTHING), PLAIN.parse(EVERYTHING)
    assert named.is_equivalent(plain, compare_locations=True)
    assert mlir_opt(str(named)).strip() == str(plain).strip()


def test_nothing_is_kept_unless_asked_for():
    document = PLAIN.parse(EVERYTHING).document
    assert (document.tables, document.listeners, document.name_provider()) == ({}, [], None)


def test_an_empty_table_gives_the_default_names():
    module = PLAIN.parse(EVERYTHING)
    expected = str(module)
    NameTable.of(module)
    assert str(module) == expected


def test_the_flag_comes_and_goes_with_the_plugin(tmp_path, capsys):
    (path := tmp_path / "in.mlir").write_text(EVERYTHING)
    assert main(["opt", str(path), "--retain-names"]) == 0
    assert capsys.readouterr().out == EVERYTHING + "\n"
    assert main(["opt", str(path), "--disable-plugin", "asmnames"]) == 0
    assert main(["opt", str(path), "--disable-plugin", "asmnames", "--retain-names"]) != 0
    assert "there is no flag '--retain-names'" in capsys.readouterr().err


def test_a_clone_is_renamed_around_the_kept_suffixes():
    module = RETAINING.parse(SUFFIXES)
    op = value(module, "%t").defining_op
    assert str(op) == "%t = arith.subi %t_9, %t_1 : i8"
    op.clone().move_after(op)
    assert "%t = arith.subi %t_9, %t_1 : i8\n    %t_2 = arith.subi %t_9, %t_1 : i8" in str(module)


def test_only_a_replacement_without_a_name_takes_one():
    module = RETAINING.parse(SUFFIXES)
    names, old = NameTable.of(module), value(module, "%t")
    fresh = old.defining_op.create(old.defining_op.operands)
    fresh.move_after(old.defining_op)
    old.replace_uses(fresh.result)
    assert names[fresh.result] == "t"
    fresh.result.replace_uses(argument := value(module, "%t_1"))
    assert names[argument] == "t_1"


def test_default_names_avoid_kept_ones():
    module = PLAIN.parse(SUFFIXES)
    _, function, subtract, _ = module.walk()
    first, second = subtract.operands
    assert subtract.to_text(names={second: "arg0"}) == "%0 = arith.subi %arg0_1, %arg0 : i8"
    assert subtract.to_text(names={first: "0"}) == "%1 = arith.subi %0, %arg1 : i8"
    assert AsmState(function, names={first: "%a b"}).name_of(first) == "%a_b"


@pytest.mark.parametrize(
    ("first", "second", "clash"),
    [
        ("%c", "%f", False),  # sibling regions
        ("%g", "%d", True),  # still visible
        ("%c", "%d", True),  # would capture the forward reference
        ("%c", "%a", False),  # the result is first mentioned after that region
        ("%f", "%a", True),
        ("%b", "%c", True),
    ],
)
def test_a_clash_is_what_the_parser_would_refuse_or_misread(first, second, clash):
    module = RETAINING.parse(TANGLED)
    one, other = value(module, first), value(module, second)
    state = AsmState(module, names={one: "same", other: "same"})
    assert {state.name_of(one), state.name_of(other)} == ({"%same", "%same_1"} if clash else {"%same"})


@pytest.mark.parametrize("text", [EVERYTHING, TANGLED], ids=["custom", "generic"])
@given(data=st.data())
def test_any_names_read_back_as_the_same_ir(text, data):
    module = PLAIN.parse(text)
    choices = st.sampled_from(["", "x", "x", "x_1", "0", "1", "arg0", "bb0", "bb1", "1 é#"])
    names = {item: data.draw(choices) for item in defined(module)}
    assert PLAIN.parse(module.to_text(names=names)).is_equivalent(module)


def test_aliases_are_made_legal_and_distinct():
    module = PLAIN.parse("func.func private @f(i32, i8)")
    text = module.to_text(names={i32: "a.b", PLAIN.parse_type("i8"): "a_b"})
    assert "@f(!a_b, !a_b1)" in text


def test_the_table_keeps_no_erased_ir_alive():
    module = RETAINING.parse(EVERYTHING)
    references = [weakref.ref(value(module, name)) for name in ("%sum", "%acc", "^exit")]
    module.regions[0][0][0].erase()
    gc.collect()
    assert [reference() for reference in references] == [None] * 3
    assert "%x = arith.constant" in str(module)


def test_names_survive_pickling_and_still_follow_edits():
    with RETAINING:
        module = pickle.loads(pickle.dumps(RETAINING.parse(EVERYTHING)))
    assert str(module) == str(module.clone()) == EVERYTHING


def test_the_table_refuses_what_cannot_be_a_name():
    module = RETAINING.parse(EVERYTHING)
    names = NameTable.of(module)
    assert [names[found] for found in names.find("!vec", module)] == ["vec"]
    with pytest.raises(TypeError, match="only a value"):
        names[module] = "top"
    with pytest.raises(ValueError, match="not empty"):
        names[value(module, "%sum")] = ""
    with pytest.raises(ValueError, match="must start with"):
        names.find("sum", module)


def test_diagnostics_show_kept_names():
    with pytest.raises(MLIRError, match=re.escape('"func.return"(%answer)')):
        RETAINING.parse("func.func @f(%answer: i8) -> i32 {\n return %answer : i8\n}")


def test_another_plugin_fills_in_the_missing_names():
    class Fallback(NameProvider):
        def name_of(self, item):
            return "other"

        @hookimpl
        def register_name_providers(self, register):
            register("fallback", lambda document: self)

    module = Context(plugins=[Fallback()], options={"retain-names": True}).parse(SUFFIXES)
    op = value(module, "%t").defining_op
    del NameTable.of(module)[op.result]
    assert str(op) == "%other = arith.subi %t_9, %t_1 : i8"


def test_a_name_location_becomes_a_legal_name():
    module = PLAIN.parse('%0 = "t.x"() : () -> i8 loc("#tmp")')
    text = module.to_text(use_nameloc_as_prefix=True)
    assert "%_23tmp = " in text
    assert PLAIN.parse(text).is_equivalent(module)


@pytest.mark.parametrize("generic", [False, True])
def test_name_locations_agree_with_llvm(mlir_opt, generic):
    locations = ['"x"', '"x"', '""', '"#tmp"', '"é"', '" a"', '"12"', '"-a"', '"arg1"', "unknown"]
    locations += ['fused["a.py":1:2, "part"]', 'callsite("callee" at "caller")', '"outer"("inner")']
    ops = ["arith.constant 1 : i8", '"t.x"() : () -> i8']
    lines = [f"{op} loc({location})" for location in locations for op in ops]
    lines += ['arith.addui_extended %a, %a : i8, i1 loc("wide")', '"t.x"() : () -> (i8, i8) loc("two")']
    text = 'func.func @f(%a: i8 loc("in put"), %b: i8, %c: i8 loc("")) {\n' + "\n".join(lines) + "\nreturn }"
    flags = ["--allow-unregistered-dialect", "--mlir-use-nameloc-as-prefix", *["--mlir-print-op-generic"] * generic]
    ours = PLAIN.parse(text).to_text(use_nameloc_as_prefix=True, generic=generic)
    assert ours.strip() == mlir_opt(text, *flags).strip()


def test_a_declaration_keeps_its_argument_names_while_its_types_stay():
    text = "module {\n  func.func private @f(%x: i32 {my.flag}, %y: i32)\n}"
    assert "@f(i32 {my.flag}, i32)" in str(Context(allow_unregistered=True).parse(text))
    module = Context(allow_unregistered=True, options={"retain-names": True}).parse(text)
    assert str(module).strip() == str(pickle.loads(pickle.dumps(module))).strip() == text
    function = next(module.walk("func.func"))
    function.set_signature([i32, module.context.parse_type("f32")], [])
    assert "@f(i32 {my.flag}, f32)" in str(module)
