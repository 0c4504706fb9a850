"""Sizes and alignments."""

import pytest

from mlir_core import Context, MLIRError
from mlir_llvm.dlti import DataLayout

context = Context()
X86 = """#dlti.dl_spec<i8 = dense<8> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, i64 = dense<64> : vector<2xi64>,
  f80 = dense<128> : vector<2xi64>, !llvm.ptr<270> = dense<32> : vector<4xi64>>"""


@pytest.mark.parametrize(
    ("type", "size", "alignment"),
    [
        ("i24", 3, 4),
        ("i128", 16, 8),
        ("vector<3xf32>", 16, 16),
        ("complex<f64>", 16, 8),
        ("!llvm.ptr", 8, 8),
        ("!llvm.ptr<270>", 4, 4),
        ("!llvm.array<3 x f80>", 48, 16),
        ("!llvm.struct<(i8, i64, i8)>", 24, 8),
        ("!llvm.struct<packed (i8, i64, i8)>", 10, 1),
        ("!llvm.struct<(f80, i8)>", 32, 16),
        ("!llvm.struct<()>", 0, 1),
    ],
)
def test_sizes_are_those_of_c(type, size, alignment):
    layout = DataLayout.at(context.parse(f"module attributes {{dlti.dl_spec = {X86}}} {{}}"))
    assert (layout.size(context.parse_type(type)), layout.alignment(context.parse_type(type))) == (size, alignment)


@pytest.mark.parametrize("type", ['!llvm.struct<"a", (struct<"a">)>', '!llvm.struct<"b", opaque>', "vector<[4]xi8>"])
def test_some_types_have_no_size(type):
    with pytest.raises(ValueError, match="size"):
        DataLayout().size(context.parse_type(type))


def nested(key, outer, inner):
    header = "module attributes {{dlti.dl_spec = #dlti.dl_spec<{} = {}>}}"
    return context.parse(f"{header.format(key, outer)} {{ {header.format(key, inner)} {{}} }}")


def test_an_inner_layout_wins_where_it_may():
    module = nested("index", 64, 32)
    assert DataLayout.at(module.body.entry[0]).size(context.parse_type("index")) == 4
    with pytest.raises(MLIRError, match="contradicts"):
        nested("!llvm.ptr", "dense<64> : vector<3xi64>", "dense<32> : vector<3xi64>")
