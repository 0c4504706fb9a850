"""Builtin types, attributes and native properties, one entry at a time."""

import pytest

from mlir_builtin import DenseElementsAttr, RankedTensorType, SparseElementsAttr, i32, i64
from mlir_bytecode import EntryReader, EntryWriter
from mlir_bytecode.builtin import BuiltinEncoding
from mlir_bytecode.properties import native_layout, read_properties, write_properties
from mlir_core import Context, MLIRError

context = Context(allow_unregistered=True)
encoding = BuiltinEncoding()


class Writer(EntryWriter):
    """Keeps all that an entry refers to in one list."""

    def __init__(self):
        super().__init__()
        self.table = []

    def write_string(self, item):
        self.write_varint(len(self.table))
        self.table.append(item)

    write_attribute = write_type = write_resource = write_string

    def write_optional_attribute(self, attribute):
        self.write_flagged_varint(0 if attribute is None else len(self.table), attribute is not None)
        self.table.append(attribute)


class Reader(EntryReader):
    def __init__(self, data, table):
        super().__init__(memoryview(data), "entry")
        self.string_at = self.attribute_at = self.type_at = table.__getitem__

    def read_resource(self):
        return self.read_string()


ATTRIBUTES = {
    0: ["[]", '[1, "a"]'],
    1: ["{a = 1, b}"],
    2: ['"a\\00\\FF"'],
    3: ['"a" : i32'],
    4: ["@a"],
    5: ["@a::@b::@c"],
    6: ["i32"],
    7: ["unit"],
    8: ["true", "-1 : i8", "-5 : si33", "-1 : index", "18446744073709551615 : ui64", "-2 : i129", "0 : i128"],
    9: ["-0.0 : f32", "-1.5", "0x7FC1 : bf16", "-2.5 : f80", "1.0 : f128", "1.5 : f8E5M2"],
    10: ['loc(callsite("a" at "b"))'],
    11: ['loc("a":1:2)'],
    12: ['loc(fused["a", "b"])'],
    13: ['loc(fused<1>["a"])'],
    14: ['loc("a"("b":1:2))'],
    15: ["loc(unknown)"],
    16: ["dense_resource<a> : tensor<2xi8>"],
    17: ["array<i1: true, false>", "array<f32>"],
    18: ["dense<[true, false]> : tensor<2xi1>", "dense<1.0> : vector<4xf16>", "dense<> : tensor<0xi8>"],
    19: ['dense<"a"> : tensor<2x!x.s>', 'dense<["a", "b"]> : tensor<2x!x.s>'],
    20: ["sparse<[[0, 1]], [5]> : tensor<2x2xi8>"],
    22: ['loc("a":1:2 to :5)', 'loc("a":1:2 to 3:4)'],
}
TYPES = [
    "si7", "index", "(i1) -> (f32, f32)", "bf16", "f16", "f32", "f64", "f80", "f128", "complex<f32>",
    "memref<2x?xf32>", "memref<2xf32, strided<[2]>, 1>", "none", "tensor<?x0xi8>", 'tensor<i8, "e">', "tuple<i1, i8>",
    "memref<*xi8>", "memref<*xi8, 2>", "tensor<*xi8>", "vector<f32>", "vector<2x[4]xf32>",
]  # fmt: skip


@pytest.mark.parametrize(("code", "text"), [(code, text) for code, texts in ATTRIBUTES.items() for text in texts])
def test_attribute(code, text):
    attribute, writer = context.parse_attribute(text), Writer()
    assert encoding.write_attribute(attribute, writer)
    assert writer.data[0] >> 1 == code
    reader = Reader(writer.data, writer.table)
    assert encoding.read_attribute(reader) is attribute
    assert reader.at_end()


@pytest.mark.parametrize(("code", "text"), list(enumerate(TYPES)))
def test_type(code, text):
    type, writer = context.parse_type(text), Writer()
    assert encoding.write_type(type, writer)
    assert writer.data[0] >> 1 == code
    reader = Reader(writer.data, writer.table)
    assert encoding.read_type(reader) is type
    assert reader.at_end()


def test_what_stays_text_writes_nothing():
    writer = Writer()
    assert not encoding.write_type(context.parse_type("tf32"), writer)
    assert not encoding.write_attribute(context.parse_attribute("affine_map<(d0) -> (d0)>"), writer)
    assert not writer.data


@pytest.mark.parametrize(
    ("data", "table", "message"),
    [
        ("7f", [], "no builtin attribute has the code 63"),
        ("110101", ["f32"], "must have an integer or index type"),
        ("130101", ["i32"], "expected FloatType"),
        ("25010300", ["tensor<2xi32>"], "takes 8 bytes, but got 1"),
        ("0100ffffffffffffffff", [], "items cannot fit"),
    ],
)
def test_bad_attribute(data, table, message):
    with pytest.raises((ValueError, MLIRError), match=message):
        encoding.read_attribute(Reader(bytes.fromhex(data), [context.parse_type(text) for text in table]))


def test_a_splat_of_sparse_indices_is_checked_without_expanding_it():
    def sparse(index):
        indices = DenseElementsAttr.splat(index, RankedTensorType((1 << 40, 1), i64))
        values = DenseElementsAttr.splat(1, RankedTensorType((1 << 40,), i32))
        return SparseElementsAttr(indices, values, RankedTensorType((4,), i32))

    assert sparse(3).indices.splat_value == 3
    with pytest.raises(ValueError, match="lies outside"):
        sparse(4)


@pytest.mark.parametrize(("keyword", "flag"), [("disjoint", "01"), ("", "00")])
def test_properties_are_attributes_then_flags_then_segment_sizes(keyword, flag):
    module = context.parse(f"%i = index.constant 1\naffine.linearize_index {keyword} [%i, %i] by (2, 3) : index")
    op, writer = list(module.walk())[-1], Writer()
    write_properties(op, native_layout(type(op)), writer)
    assert writer.data.hex() == f"01{flag}070105"
    properties = read_properties(native_layout(type(op)), Reader(writer.data, writer.table))
    assert type(op).create(op.operands, properties=properties).is_equivalent(op)


def test_version_5_has_segment_sizes_among_the_attributes():
    sizes, basis = context.parse_attribute("array<i32: 2, 0>"), context.parse_attribute("array<i64: 2, 3>")
    layout = native_layout(context.op_class("affine.linearize_index"), 5)
    properties = read_properties(layout, Reader(b"\1\3\1", [sizes, basis]))
    assert properties == {
        "operandSegmentSizes": sizes,
        "static_basis": basis,
        "disjoint": context.parse_attribute("unit"),
    }
