"""No cache skips the code of a dialect that did not ask for it, or outlives an edit."""

import gc
import weakref
from collections import Counter
from unittest import mock

import pytest

from mlir_asmnames import NameTable
from mlir_builtin import I64Attr, i32, i64
from mlir_core import (
    Attribute,
    Context,
    Dialect,
    Is,
    MLIRError,
    Operand,
    Operation,
    Property,
    Result,
    Type,
    hookimpl,
)
from mlir_core.asm.printer import asm_state
from mlir_dialects import arith

context = Context(allow_unregistered=True)


def hook_calls(pure):
    calls, toy = Counter(), Dialect("toy", pure=pure)

    def counting(name, function):
        return lambda *arguments: calls.update([name]) or function(*arguments)

    for register, base in (toy.type, Type), (toy.attribute, Attribute):
        register("unit")(type("Unit", (base,), {"parse": classmethod(counting(base.__name__, lambda cls, _: cls()))}))
    toy.directive(
        "Size",
        counting("read", lambda parser: parser.parse_integer()),
        counting("write", lambda printer, size: printer.write(size.value)),
    )

    @toy.op("step")
    class StepOp(Operation):
        input = Operand(Is(Type).where(counting("constraint", lambda _: True), "anything"))
        size = Property(I64Attr)
        result = Result(i32)
        syntax = "$input custom<Size>($size) attr-dict `:` type($input)"

    plugin = type("Plugin", (), {"register_dialects": hookimpl(lambda self, register: register("toy", toy))})
    lines = '%a{0} = toy.step %x 3 : i32\n%b{0} = "t.op"() {{a = #toy.unit}} : () -> tuple<!toy.unit>\n'
    text = '%x = "t.op"() : () -> i32\n' + "".join(map(lines.format, range(5))) + '%end = "t.op"() : () -> i32'
    Context(plugins=[plugin()], allow_unregistered=True).parse(text).to_text(assume_verified=True)
    return calls


@pytest.mark.parametrize(("pure", "count"), [(False, 5), (True, 1)])
def test_hooks_run_for_every_op_unless_their_dialect_is_pure(pure, count):
    assert hook_calls(pure) == dict.fromkeys(["Type", "Attribute", "read", "write", "constraint"], count)


def test_a_line_is_not_right_because_it_was_with_a_result():
    with pytest.raises(MLIRError, match=":3:"):
        context.parse("%0 = gpu.wait async\n%1 = gpu.wait async\ngpu.wait async\n%2 = gpu.wait async\n")


def test_a_type_is_not_right_because_it_was_inside_another():
    inner = "!spirv.ptr<!spirv.struct<node>, StorageBuffer>"
    with pytest.raises(MLIRError, match="only inside that body"):
        context.parse(f'"t.op"() : () -> (!spirv.struct<node, ({inner})>, tuple<tuple<{inner}>>, tuple<{inner}>)')


@pytest.mark.parametrize("uses_after", [0, 2])
def test_an_unregistered_type_keeps_an_alias_that_is_defined_late(uses_after):
    use = '"t.op"() : () -> !foo.t<#m>\n'
    module = context.parse(use + "#inner = 7 : i8\n#m = [#inner]\n" + use * uses_after)
    assert len({op.result_types for op in module.regions[0].entry}) == 1
    assert str(module).startswith("#m = [7 : i8]\n")


def test_what_is_no_alias_in_an_unregistered_type_does_not_become_one():
    module = context.parse('"t.op"() {m = affine_map<(d0) -> (d0)>} : () -> !foo.t<#map>')
    assert context.parse(str(module)).is_equivalent(module)


def function(**options):
    text = "func.func @f(%x: i32) {\n%a = arith.addi %x, %x : i32\n%b = arith.muli %a, %x : i32\nreturn\n}"
    return Context(options=options).parse(text).regions[0].entry[0]


@pytest.mark.parametrize("options", [{}, {"retain-names": True}])
def test_printing_each_op_verifies_and_names_their_function_once(options):
    owner = function(**options)
    # This one is read back, which builds IR.
    owner.body.entry.insert(context.parse("%0 = spirv.Constant 1 : i32").regions[0].entry[0], owner.body.entry[0])
    owner.body.entry[0].attributes["note"] = context.parse_attribute("unit")
    namer = (type(context.core_syntax), "choose_names") if options else (asm_state, "SSANameState")
    with (
        mock.patch.object(asm_state, "is_valid", wraps=asm_state.is_valid) as verified,
        mock.patch.object(*namer, wraps=getattr(*namer)) as named,
    ):
        lines = [str(op) for op in owner.body.entry]
    assert (verified.call_count, named.call_count) == (1, 1)
    assert lines[:-1] == [line.strip() for line in str(owner).splitlines()[1:-2]]


EDITS = {
    "insert": lambda add, mul: add.block.insert(arith.SubIOp(add.lhs, add.rhs), add),
    "detach": lambda add, mul: add.detach(),
    "operand": lambda add, mul: add.set_operand(0, mul.result),
    "operands": lambda add, mul: add.set_operands([add.lhs]),
    "uses": lambda add, mul: add.lhs.replace_uses(mul.result),
    "type": lambda add, mul: add.result.set_type(i64),
    "argument": lambda add, mul: add.block.add_argument(i32),
    "property": lambda add, mul: add.parent_op.properties.pop("function_type"),
    "location": lambda add, mul: setattr(add, "location", context.parse_attribute('loc("sum")')),
    "name": lambda add, mul: NameTable.of(add).__setitem__(add.result, "sum"),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_op_prints_anew_after_an_edit(edit):
    def text_after_edit(prints_first):
        add, mul, _ = function().body.entry
        NameTable.of(add)
        before = prints_first and mul.to_text(use_nameloc_as_prefix=True)
        EDITS[edit](add, mul)
        return before, mul.to_text(use_nameloc_as_prefix=True)

    before, after = text_after_edit(prints_first=True)
    assert before != after == text_after_edit(prints_first=False)[1]


def test_printing_an_op_keeps_nothing_alive():
    owner = function()
    str(owner.body.entry[0])
    erased = weakref.ref(owner.body.entry[1])
    owner.body.entry[1].erase()
    gc.collect()
    assert erased() is None
    str(owner.body.entry[0])
    dropped = weakref.ref(owner)
    del owner
    gc.collect()
    assert dropped() is None


def test_the_hint_names_the_flag_only_if_it_was_not_given():
    for allowed in False, True:
        with pytest.raises(MLIRError, match="generic form") as refusal:
            Context(allow_unregistered=allowed).parse("util.global @x : i32")
        assert ("--allow-unregistered-dialect" in str(refusal.value)) is not allowed
