import html
import re

import pytest

from mlir_builtin import DenseElementsAttr, RankedTensorType, TupleType, display, i8, i32
from mlir_core import Block, Context, Region, Type, UnregisteredOp
from mlir_dialects import arith

TEXT = """func.func @twice(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32
  return %y : i32
}"""


@pytest.fixture(scope="module")
def context():
    return Context(allow_unregistered=True)


def visible(op):
    """What a browser shows. Only our own tags may be in the HTML."""
    text = re.sub(r'</?pre>|<span style="color:#\w{6}">|</span>', "", op._repr_html_())
    assert not set(text) & set("<>\"'")
    return html.unescape(text)


def test_repr_says_what_and_where(context):
    _, function, add, _ = context.parse(TEXT, "f.mlir").walk()
    assert repr(function) == "<func.func @twice at f.mlir:1:1>"
    assert repr(add) == "<arith.addi : (i32, i32) -> (i32) at f.mlir:2:8>"
    assert (repr(add.result), repr(add.lhs)) == ("<result 0 of arith.addi : i32>", "<block argument 0 : i32>")
    assert repr(add.block) == f"<Block(i32) of 2 ops in {function!r}>"
    assert repr(add.block.region) == f"<Region of 1 block in {function!r}>"
    assert (repr(Block()), repr(Region())) == ("<Block() of 0 ops>", "<Region of 0 blocks>")
    erased = function, add.result, add.lhs, add.block, add.block.region
    function.erase()
    assert [repr(item) for item in erased] == [
        f"<erased {k}>" for k in ["operation", "value", "argument", "block", "region"]
    ]


def test_repr_stays_short_for_huge_ir():
    doubled = i32
    for _ in range(60):
        doubled = TupleType([doubled, doubled])
    block = Block([doubled, TupleType([i32] * 5000), *[i32] * 5000])
    op = UnregisteredOp.named("demo.\n" + "x" * 5000).create(block.arguments[1:], block.argument_types[1:])
    for item in doubled, block, op, op.results[0], block.arguments[1]:
        assert len(repr(item)) < 600
    assert "and 4998 more" in repr(op) and "\n" not in repr(op)
    data = DenseElementsAttr(list(range(100)) * 100, RankedTensorType([10_000], i8))
    assert repr(data) == '<DenseElementsAttr dense<"0x..."> : tensor<10000xi8>>'


def test_repr_survives_a_broken_print_hook():
    class Broken(Type):
        def print(self, printer):
            raise RuntimeError("no text")

    assert repr(Block([Broken()]).arguments[0]) == "<block argument 0 : (cannot be printed: no text)>"


def test_a_notebook_shows_the_text_in_colour(context):
    module = context.parse(TEXT)
    assert visible(module) == str(module).rstrip()
    coloured = re.findall(r'<span style="color:(#\w+)"> *(.*?)</span>', module._repr_html_())
    colours = {text: colour for colour, text in coloured}
    assert len({colours[word] for word in ("arith.addi", "%0", "@twice", "i32")}) == 4


def test_users_strings_stay_text(context):
    module = context.parse('"demo.</pre><b>"() {"<i>" = "&lt;<u>", a = #demo.x<<b>>, sym_name = "<s>"} : () -> ()')
    assert visible(module) == str(module).rstrip()


def test_invalid_ir_shows_in_generic_form():
    op = arith.AddIOp.create(Block([i32, i8]).arguments, [i32])
    assert '"arith.addi"' in visible(op) and repr(op) == "<arith.addi : (i32, i8) -> (i32)>"


def test_the_html_is_bounded(context, monkeypatch):
    module = context.parse(f'"demo.op"() {{a = "{"x" * 9000}"}} : () -> ()\n' * 300)
    lines = visible(module).split("\n")
    assert len(lines) == 201 and max(map(len, lines)) < 410 and lines[-1].startswith("// 102 more lines")
    monkeypatch.setattr(display, "_MAX_OPS", 100)
    lines = visible(module).split("\n")
    assert len(lines) == 200 and "outline" in lines[0] and lines[2] == "  <demo.op at <string>:1:1>"
