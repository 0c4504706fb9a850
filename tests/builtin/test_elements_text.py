"""The text of element data: agreement with LLVM, errors, and the bulk path."""

import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mlir_builtin.elements.literals import Literal
from mlir_builtin.floats import FLOAT_FORMATS
from mlir_core import Context, MLIRError, PrintOptions
from mlir_core.asm import AliasState

context = Context(allow_unregistered=True)
parse = context.parse_attribute

SPELLINGS = r"""
dense<"0x05"> : tensor<3xi1>
dense<"0x07"> : tensor<3xi1>
dense<"0xF7"> : tensor<3xi1>
dense<"0x02"> : tensor<1xi1>
dense<"0xFF"> : tensor<30xi1>
dense<"0xFF01"> : tensor<9xi1>
dense<"0x0000"> : tensor<9xi1>
dense<"0xf101"> : tensor<2xi4>
dense<"0x0100"> : tensor<7xi16>
dense<"0x"> : tensor<0xi8>
dense<1> : tensor<0xi8>
dense<true> : tensor<0xi1>
dense<[]> : tensor<0xi1>
dense<[[], []]> : tensor<2x0xi8>
dense<> : tensor<2x0xf32>
dense<0> : tensor<2xi0>
dense<[255, -128, - 0x1]> : tensor<3xi8>
dense<[255, 0]> : vector<[2]xui8>
dense<[1, 0, -1]> : tensor<3xi1>
dense<[1, 0]> : tensor<2xui1>
dense<[true, false]> : memref<2xsi1>
dense<[[[1], [2]], [[3], [4]], [[5], [-6]]]> : tensor<3x2x1xindex>
dense<[[7, 7], [7, 7]]> : tensor<2x2xi100>
dense<[0.0, -0.0]> : tensor<2xf32>
dense<[0x7FC00001, 0x7FC00001]> : tensor<2xf32>
dense<[1.0e99, 1., 0.1]> : tensor<3xf16>
dense<[1.0e999, -1.0e999, 0.1]> : tensor<3xf64>
dense<[0.1, 3.0e10]> : tensor<2xbf16>
dense<[(1.0, 2.0), (0x7FC00000, -0.0)]> : tensor<2xcomplex<f32>>
dense<(1, -2)> : tensor<4xcomplex<i8>>
dense<"a\0A"> : tensor<2x!t.s>
dense<["a", "a"]> : tensor<2x!t.s>
dense<[["0x00"], ["1"]]> : tensor<2x1x!t.s>
dense<> : tensor<0x!t.s>
sparse<> : tensor<2x2xf32>
sparse<> : tensor<f32>
sparse<[], []> : tensor<2xf32>
sparse<[[1, 1]], [1.0]> : tensor<2x2xf32>
sparse<1, 1.0> : tensor<2x2xf32>
sparse<[0, 1], 1.0> : tensor<2xf32>
sparse<[[0], [1]], "0x0102"> : tensor<2xi8>
sparse<[[0], [1]], ["a", "b"]> : tensor<2x!t.s>
sparse<[[0, 2], [1, 0]], (1, 2)> : tensor<2x3xcomplex<i8>>
dense_resource<a> : tensor<*xi8>
dense_resource<"a b"> : tensor<2xi8>
array<i64>
array<i0: 0, 0>
array<i1: true, false>
array<ui1: true, true>
array<i8: 255, -128, 0x7f>
array<ui8: 255, -1>
array<i24: -1, 5>
array<f80: 1.0>
array<f32: 0x1, -1.0>
""".strip().splitlines()


def assert_prints_as_llvm(spellings, mlir_opt):
    text = "".join(f'"t.op"() {{a = {spelling}}} : () -> ()\n' for spelling in spellings)
    expected = re.findall(r"\{a = (.*)\} : \(\)", mlir_opt(text, "--allow-unregistered-dialect"))
    assert [str(parse(spelling)) for spelling in spellings] == expected
    return expected


def test_spellings_print_as_in_llvm(mlir_opt):
    long = list(range(101))
    assert_prints_as_llvm(
        [*SPELLINGS, f"sparse<{long}, {long}> : tensor<101xi8>", f"array<i8: {str(long)[1:-1]}>"], mlir_opt
    )


def test_every_width_has_the_layout_of_llvm(mlir_opt):
    rng = random.Random(0)
    widths = {f"i{width}": width for width in (1, 2, 7, 8, 9, 16, 24, 32, 33, 64, 100, 128)}
    widths |= {name: format.width for name, format in FLOAT_FORMATS.items()}
    spellings = []
    for name, width in widths.items():

        def scalar(name=name, width=width):
            if name in ("f80", "f128"):  # What LLVM prints of these reads back only if f64 has it.
                return hex(FLOAT_FORMATS["f64"].convert(rng.getrandbits(64), FLOAT_FORMATS[name]))
            return hex(rng.getrandbits(width))

        for count in (100, 101):
            spellings.append(f"dense<[{', '.join(scalar() for _ in range(count))}]> : tensor<{count}x{name}>")
            if width > 1:
                pairs = ", ".join(f"({scalar()}, {scalar()})" for _ in range(count))
                spellings.append(f"dense<[{pairs}]> : tensor<{count}xcomplex<{name}>>")
    for spelling, printed in zip(spellings, assert_prints_as_llvm(spellings, mlir_opt), strict=True):
        assert ('"0x' in printed) == ("tensor<101x" in printed)
        assert '"0x' not in printed or parse(printed) is parse(spelling)


def test_a_hex_float_is_a_bit_pattern():
    attribute = parse("dense<0xFF800000> : tensor<3xf32>")
    assert attribute.splat_value == float("-inf")
    assert str(attribute) == "dense<0xFF800000> : tensor<3xf32>"


@pytest.mark.parametrize(
    "spelling",
    [
        "dense<[(true,false), (false,true)]> : tensor<2xcomplex<i1>>",
        "sparse<[[]], 1.000000e+00> : tensor<f32>",
        "sparse<[[1, 1], [1, 1]], [1, 2]> : tensor<2x2xi8>",
    ],
)
def test_what_llvm_would_garble_is_printed_whole(spelling):
    assert str(parse(spelling)) == spelling


@pytest.mark.parametrize(
    ("marked", "message"),
    [
        ("^dense<7> : tensor<3xcomplex<i16>>", "must be a pair"),
        ("^dense<[0, (0, 1)]> : tensor<2xcomplex<i16>>", "must be a pair"),
        ("^dense<(1, 2)> : tensor<3xi8>", "complex number"),
        ("array<i1: ^1, 0>", "true or false"),
        ("array<i8: 1, ^true>", "expected an integer"),
        ("array<si8: 1, ^128>", "does not fit"),
        ("array<i8: ^>", "expected an element"),
        ("array<^i7>", "whole bytes"),
        ("array<^index: 1>", "integers or floats"),
        ("^dense<[4]> : i32", "shaped type"),
        ("^dense<4> : tensor<?xi32>", "static shape"),
        ("^dense<[4]> : tensor<5xi32>", "shape"),
        ("^dense<> : tensor<i64>", "none are given"),
        ("^dense<[1, 2]> : tensor<2x!t.s>", "must be a string"),
        ('^dense<"0x0102"> : tensor<3xi8>', "takes 3 bytes"),
        ('dense<^"0102"> : tensor<2xi8>', "hex digits"),
        ('dense<^"0x01 02"> : tensor<2xi8>', "hex digits"),
        ('dense<^"0x0é"> : tensor<1xi8>', "hex digits"),
        ('dense<[1, ^"2"]> : tensor<2xi8>', "found a string"),
        ("dense<[4, [5]^]> : tensor<2xi32>", "shape"),
        ("dense<[[5], 4^, 4]> : tensor<3xi32>", "shape"),
        ("dense<[1, ^]> : tensor<1xi8>", "expected an element"),
        ("dense<[1,\n2,\n^256]> : tensor<3xi8>", "does not fit"),
        ("dense<[5, ^-5]> : tensor<2xui32>", "does not fit"),
        ("dense<[1, ^-0]> : tensor<2xi8>", "negative zero"),
        ("dense<[1, ^4.0]> : tensor<2xi32>", "expected an integer"),
        ("dense<[1.0, ^4]> : tensor<2xf32>", "write 4.0"),
        ("dense<^-0x1> : tensor<2xf32>", "minus sign"),
        ("dense<^0x10000> : tensor<2xf16>", "not a bit pattern"),
        ("^sparse<1, 10> : tensor<1x1xi16>", "lies outside"),
        ("^sparse<[[0, 0]], [1, 2]> : tensor<2x2xi16>", "need indices of shape"),
        ("^sparse<[[0]], [[1]]> : tensor<2xi16>", "flat list"),
        ('sparse<^"0x0000000000000000", 1> : tensor<2xi8>', "must be integers"),
        ("dense_resource<a> ^: i8", "shaped type"),
    ],
)
def test_errors_are_located(marked, message):
    before = marked[: marked.index("^")].split("\n")
    with pytest.raises(MLIRError, match=f":{len(before)}:{len(before[-1]) + 1}: error: .*{message}"):
        parse(marked.replace("^", ""))


def test_deep_lists_meet_the_nesting_limit():
    with pytest.raises(MLIRError, match="nests deeper"):
        parse("dense<" + "[" * 5000)


def outcome(text):
    try:
        return parse(text)
    except MLIRError as error:
        return str(error)


ODD_ITEMS = [
    "-0",
    "-01",
    "0x7F",
    "- 1",
    "true",
    "truer",
    "1e5",
    '"s"',
    "(1, 2)",
    "[1]",
    "",
    "1 // c\n",
    "1.0e99",
    "256",
]
ELEMENT_TYPES = ["i1", "i8", "ui8", "si7", "i24", "index", "f16", "bf16", "f32", "f64", "complex<i8>"]


@given(st.data(), st.sampled_from(ELEMENT_TYPES))
def test_the_bulk_path_gives_the_same_results_and_errors(data, element_type):
    item = st.integers(-128, 127).map(str)
    if "f" in element_type:
        item = st.floats(-1e6, 1e6).map("{:.9e}".format)
    elif "complex" in element_type:
        item = st.tuples(item, item).map("({0[0]}, {0[1]})".format)
    items = data.draw(st.lists(item, min_size=1, max_size=6))
    texts = []
    for listed in [items, *([*items, odd, items[0]] for odd in ODD_ITEMS)]:
        row = ",\n".join(listed)
        texts += [
            f"dense<[[{row}], [{row}]]> : tensor<2x{len(listed)}x{element_type}>",
            f"array<{element_type}: {row}>",
        ]
    in_bulk = list(map(outcome, texts))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Literal.__init__, "__defaults__", (False,))
        assert list(map(outcome, texts)) == in_bulk


@pytest.mark.parametrize(
    ("spelling", "is_elided"),
    [
        ("dense<[1, 2, 3]> : tensor<3xi8>", True),
        ('dense<["a", "b", "c"]> : tensor<3x!t.s>', True),
        ("sparse<[0, 1, 2], 1> : tensor<9xi8>", True),
        ("dense<[1, 2]> : tensor<2xi8>", False),
        ("dense<1> : tensor<9xi8>", False),
        ("sparse<0, 1> : tensor<9xi8>", False),
        ("array<i8: 1, 2, 3>", False),
    ],
)
def test_large_data_can_be_elided(spelling, is_elided):
    state = AliasState(PrintOptions(elide_elements_larger_than=2))
    expected = "dense_resource<__elided__> : " + spelling.split(" : ")[-1] if is_elided else spelling
    assert state.text_of(parse(spelling)) == expected


def test_a_repeated_array_reads_as_it_did_the_first_time():
    text = "[array<i32: 1, 0>, array<i64: 1, 0>, array<i32: 1, 0>, array<i32: 1>, array<i32: 1, 0>]"
    assert str(parse(text)) == text
