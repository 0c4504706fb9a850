"""Remembered lines and print templates give what the general parser and printer give."""

from unittest import mock

from hypothesis import given, settings
from hypothesis import strategies as st

from mlir_core import Context, MLIRError
from mlir_core.asm.parser import attribute_parser
from mlir_core.asm.parser.file_parser import FileParser
from mlir_core.asm.parser.parser import Parser
from mlir_core.asm.printer.printer import Printer

context = Context(allow_unregistered=True)

LINES = [
    "{r} = arith.addi {a}, {b} : i32",
    "{r} = arith.addi {a}, {b} : i32 loc(#later)",
    '{r} = arith.subi {a}, {b} : i32 loc("f":1:2) // {a}',
    "{r} = arith.addi {a}, {b}\n overflow<nsw> : i32",
    "{r} = arith.constant 1 : i32",
    "arith.constant 1 : i32",
    "{r} = arith.select %flag, {a}, {b} : i32",
    "{r} = arith.addi {b}, {a}overflow<nsw> : i32",
    '{r} = "t.op"() {{s = "{a}"}} : () -> i32',
    '{r}:1 = "arith.addi"({a}, {b}) <{{overflowFlags = #arith.overflow<nsw>}}> : (i32, i32) -> (i32)',
    '{r} = "t.op"({a}, {b}) {{s = "{a} {{0}}"}} : (i32, i32) -> i32',
    '{r} = "t.op"({a}, {b}) : (i32, i32) -> i32',
    '{r} = "t.op"(%pair#1, {b}) : (i32, i32) -> i32',
    '{r} = "t.op"() : () -> !t.box\n<i32>',
    '{r} = "t.op"() : () -> !t.box',
    '{r} = "t.op"() {{a = #t.a<1>, b = #t.a<1> : i8, c = #t.a<1> // c\n : i1, d = #t.a<1>}} : () -> i32',
    '{r} = "t.op"() {{a = 1 : i8, b = [1 : i8, 1 : i81], c = array<i8: 1>, d = dense<1> : vector<1xi8>}} : () -> i32',
    '{r} = "t.op"() {{a = affine_set<(d0) : (d0 >= 0)>, b = affine_map<(d0) -> (d0)>, c = tuple<i8>}} : () -> i32',
    '"t.use"({a}) : (i32) -> ()',
    '"t.use"({a}) : (i32) -> ()\n loc("next line")',
    '"t.use"({a}) : (i32) -> () "t.use"({b}) : (i32) -> ()',
    '{r} = "t.use"({a}) : (i32) -> ()',
]
NAMES = st.sampled_from(["%x", "%x", "%y", "%y", "%pair", "%pair#1", "%v0", "%v1", "%v3", "%7"])


@st.composite
def programs(draw):
    few_kinds = st.sampled_from(draw(st.lists(st.sampled_from(LINES), min_size=1, max_size=3)))
    rows = draw(st.lists(st.tuples(few_kinds, NAMES, NAMES), min_size=4, max_size=10))
    body = "\n".join(line.format(r=f"%v{index}", a=a, b=b) for index, (line, a, b) in enumerate(rows))
    body = f'%flag, %7 = "t.in"() : () -> (i1, i32)\n{body}'
    return f'%x, %y, %pair:2 = "t.in"() : () -> (i32, i32, i32, i32)\n{body}\n#later = loc("g":3:4)'


def outcome(text):
    try:
        module = context.parse(text)
    except MLIRError as error:
        return str(error)
    return module.to_text(debug_info=True), module.to_text(generic=True)


@settings(max_examples=400)
@given(programs())
def test_fast_paths_agree_with_the_general_ones(text):
    with (
        mock.patch.object(FileParser, "_parse_ops", Parser._parse_ops),
        mock.patch.object(Printer, "_print_and_remember", Printer._print_op),
        mock.patch.object(attribute_parser, "_DEEPEST_CACHED", 0),
    ):
        general = outcome(text)
    assert outcome(text) == general


def test_a_number_that_touches_a_keyword_is_not_learnt_as_one_name():
    text = '%0, %x = "t.in"() : () -> (i32, i32)\narith.addi %x, %0overflow<nsw> : i32\n'
    last = "arith.addi %x, %x : i32\n"
    assert outcome(text + last)[0].count("overflow<nsw>") == 1
    assert "error" in outcome(f"{text}arith.addi %0, %x<nsw> : i32\n{last}")


def test_a_directive_of_types_alone_is_printed_once():
    lines = "".join(f"%v{index + 1} = arith.select %c, %v{index}, %x : i32\n" for index in range(20))
    module = context.parse(f'%c, %v0, %x = "t.in"() : () -> (i1, i32, i32)\n{lines}')
    with mock.patch.object(Printer, "_print_op", autospec=True, side_effect=Printer._print_op) as general:
        assert module.to_text().count("arith.select") == 20
    assert general.call_count == 3


def test_a_repeated_line_is_parsed_once():
    lines = "".join(f"%v{index + 1} = arith.addi %v{index}, %one : i32\n" for index in range(50))
    text = f'%v0, %one = "t.in"() : () -> (i32, i32)\n{lines}"t.end"() : () -> ()'
    with mock.patch.object(Parser, "_parse_op", autospec=True, side_effect=Parser._parse_op) as general:
        assert len(context.parse(text).regions[0].entry) == 52
    assert general.call_count == 4


def test_a_parser_may_ask_where_an_operand_is_that_is_defined_further_down():
    module = Context().parse("""
        %t = linalg.transpose ins(%x : tensor<2x3xf32>) outs(%y : tensor<3x2xf32>) permutation = [1, 0]
        %x = tensor.empty() : tensor<2x3xf32>
        %y = tensor.empty() : tensor<3x2xf32>""")
    transpose, x, y = module.regions[0].entry
    assert transpose.operands == (x.result, y.result)
    assert [argument.location.position[1:] for argument in transpose.regions[0].arguments] == [(2, 35), (2, 62)]
