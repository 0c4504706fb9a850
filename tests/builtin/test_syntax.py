"""The text of builtin types, attributes and locations."""

import pytest

from mlir_builtin import DYNAMIC
from mlir_builtin.dimensions import parse_dimension_list, print_dimension_list
from mlir_core import Context, Dialect, MLIRError, Parameter, TupleOf, Type, hookimpl

context = Context(allow_unregistered=True)

CANONICAL = r"""
i0
si7
ui16777215
f8E4M3B11FNUZ
index
none
complex<i3>
tuple<>
tuple<i1, tuple<f32>>
(i32, f32) -> ()
() -> (() -> i1)
vector<f32>
vector<2x[4]xindex>
tensor<0x1xbf16>
tensor<?x4xcomplex<f32>, 1 : i64>
tensor<*x!foo.bar>
memref<2xmemref<*xf32, "far">, 1>
memref<2xf32, true>
memref<2x?xf32, strided<[?, -1], offset: ?>, 3 : i32>
memref<2xf32, affine_map<(d0) -> (d0 + 1)>>
-1 : si1
1 : ui1
0 : i0
-633825300114114700748351602688 : i100
-0.000000e+00 : f32
0x7FC00001 : f32
"a\0A\22\FF" : i32
[1, 1 : i32, 1.000000e+00, 0x7FF0000000000000 : f64, true, unit, i32, []]
{Z, a = 1 : i64, "c d", "\C3\A9" = {}}
@a::@"b c"
[distinct[0]<>, distinct[1]<distinct[2]<1 : i64>>, distinct[0]<>]
#foo.bar<[1]> : i32
loc("a":1:2 to :3)
loc("a":1:2 to 4:2)
loc(callsite("f"("a":1:2) at unknown))
loc(fused<1 : i64>["a", fused["b", "c"]])
""".strip().splitlines()

NORMALIZED = [
    ("i007", "i7"),
    ("255 : i8", "-1 : i8"),
    ("-1 : i1", "true"),
    ("-0x10", "-16 : i64"),
    ("0x1 : f32", "1.401300e-45 : f32"),
    ("1.", "1.000000e+00 : f64"),
    ('"a" : none', '"a"'),
    ("{b = unit, a}", "{a, b}"),
    ("distinct[7]<unit>", "distinct[0]<>"),
    ("(i32) -> (i32)", "(i32) -> i32"),
    ("vector< [ 4 ] x 2 x f32>", "vector<[4]x2xf32>"),
    ("memref<2xf32, affine_map<(i) -> (i)>, 0>", "memref<2xf32>"),
    ("strided<[0x10], offset: 0>", "strided<[16]>"),
    ('loc("a":1)', 'loc("a":1:0)'),
    ('loc("a":1:2 to 1:2)', 'loc("a":1:2)'),
    ('loc("a"(unknown))', 'loc("a")'),
    ("loc(fused[])", "loc(unknown)"),
    ('loc(fused<"m">[])', 'loc(fused<"m">[unknown])'),
    ('loc(fused["a", "a", unknown])', 'loc("a")'),
    ('loc(fused["a", fused["b", "a"]])', 'loc(fused["a", "b"])'),
    ('loc(fused<"m">["a", fused<"m">["b"]])', 'loc(fused<"m">["a", "b"])'),
]
SPELLINGS = [(text, text) for text in CANONICAL] + NORMALIZED


@pytest.mark.parametrize(("text", "printed"), SPELLINGS)
def test_spelling(text, printed):
    assert str(context.parse_attribute(text)) == printed


def test_llvm_spells_them_the_same(mlir_opt):
    chunks = [f'"t.t"() {{a = {text}}} : () -> ()' for text, _ in SPELLINGS]
    flags = ["--allow-unregistered-dialect", "--split-input-file", "--mlir-print-local-scope"]
    output = mlir_opt("\n// -----\n".join(chunks), *flags)
    lines = [line.strip() for line in output.splitlines() if '"t.t"' in line]
    for line, (_, printed) in zip(lines, SPELLINGS, strict=True):
        assert line == f'"t.t"() {{a = {printed}}} : () -> ()'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("i16777216", "width of an integer type"),
        ("256 : i8", "outside the range of i8"),
        ("128 : si8", "outside the range of si8"),
        ("-1 : ui8", "outside the range of ui8"),
        ("9223372036854775808 : index", "outside the range of index"),
        ("9" * 5000, "outside the range of i64"),
        ("-0 : i32", "cannot be -0"),
        ("- x", "a number after '-'"),
        ("1 : none", "integer or index type"),
        ("1 : f32", "needs a '.'"),
        ("1.0 : i32", "cannot have the type i32"),
        ("-0x1 : f32", "minus sign"),
        ("0x10000 : f16", "does not fit"),
        ("@a::b", "symbol name"),
        ("[distinct[3]<1>, distinct[3]<2>]", "already refers to 1"),
        ("complex<index>", "integers or floats"),
        ("vector<0xf32>", "above 0"),
        ("vector<?xf32>", "must be static"),
        ("vector<[]xf32>", "scalable dimension"),
        ("vector<2xcomplex<f32>>", "a vector cannot hold"),
        ("tensor<2>", "'x' after the dimension"),
        ("tensor<9223372036854775808xf32>", "at most"),
        ("tensor<2xtensor<f32>>", "a tensor cannot hold"),
        ("tensor<*xf32, 1>", "cannot have an encoding"),
        ("memref<2xnone>", "a memref cannot hold"),
        ("memref<2xf32, 1.0>", "a memory space must be"),
        ("memref<2xf32, 1, 2>", "two memory spaces"),
        ("memref<2xf32, 1, strided<[1]>>", "layout behind"),
        ("memref<*xf32, strided<[1]>>", "cannot have a layout"),
        ("memref<2xf32, strided<[1, 1]>>", "that many strides"),
        ("memref<2xf32, affine_map<(i, j) -> (i, j)>>", "that many dimensions"),
        ("strided<[-9223372036854775808]>", "fits in 64 bits"),
        ('loc("a":4294967296:1)', "at most"),
        ('loc("a":1:2 to 4)', "expected ':'"),
        ('loc(callsite("a" "b"))', "expected 'at'"),
        ("loc(nowhere)", "expected a location"),
        ("[" * 2000, "nests deeper"),
        ("loc(" + '"a"(' * 2000, "nests deeper"),
    ],
    ids=lambda value: value[:40],
)
def test_refused(text, message):
    with pytest.raises(MLIRError, match=r"^<string>:1:\d+: error") as refusal:
        context.parse_attribute(text)
    assert message in refusal.value.diagnostics[0].message


@pytest.mark.parametrize(
    "text",
    ["vector<2x!foo.bar>", "complex<!foo.bar>", "memref<2x!foo.bar, #foo.space>", "memref<2xf32, #foo.layout, 1>"],
)
def test_containers_trust_what_is_unregistered(text):
    assert str(context.parse_type(text)) == text


def test_distinct_numbers_are_local_to_a_file():
    first, again, other = context.parse_attribute("[distinct[5]<>, distinct[5]<>, distinct[6]<>]")
    assert first is again
    assert first is not other
    assert first is not context.parse_attribute("distinct[5]<>")


def test_distinct_is_renumbered_inside_an_unregistered_attribute():
    parsed = context.parse_attribute("[distinct[5]<>, #foo.bar<distinct[9]<>, distinct[5]<>>]")
    assert str(parsed) == "[distinct[0]<>, #foo.bar<distinct[1]<>, distinct[0]<>>]"


def test_dimension_lists_serve_dialect_types():
    toy = Dialect("toy")

    @toy.type("grid")
    class GridType(Type):
        shape = Parameter(TupleOf(int))

        @classmethod
        def parse(cls, parser):
            parser.expect("<")
            shape = parse_dimension_list(parser, trailing_x=False)
            parser.expect(">")
            return cls(shape)

        def print(self, printer):
            printer.write("<")
            print_dimension_list(printer, self.shape, trailing_x=False)
            printer.write(">")

    class Plugin:
        @hookimpl
        def register_dialects(self, register):
            register("toy", toy)

    parse = Context(plugins=[Plugin()]).parse_type
    assert parse("!toy.grid<0x4x?>").shape == (0, 4, DYNAMIC)
    assert str(parse("!toy.grid<4 x ?>")) == "!toy.grid<4x?>"
    assert str(parse("!toy.grid<>")) == "!toy.grid<>"
    with pytest.raises(MLIRError, match="a dimension after 'x'"):
        parse("!toy.grid<4x>")
