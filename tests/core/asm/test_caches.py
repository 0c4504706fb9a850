"""No cache skips the code of a dialect that did not ask for it."""

from collections import Counter

import pytest

from mlir_builtin import I64Attr, i32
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
