"""The primitives of the format."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mlir_bytecode.reader.cursor import Cursor
from mlir_bytecode.streams import ByteReader, ByteWriter, count_varints, encode_varint
from mlir_core import MLIRError

quick = settings(derandomize=True, max_examples=60, deadline=None, database=None)


def written(kind, *arguments):
    writer = ByteWriter()
    getattr(writer, f"write_{kind}")(*arguments)
    return bytes(writer.data)


def read(kind, data, *arguments):
    reader = ByteReader(memoryview(data), "f")
    value = getattr(reader, f"read_{kind}")(*arguments)
    assert reader.at_end()
    return value


@pytest.mark.parametrize(
    ("kind", "arguments", "expected"),
    [
        ("varint", [0], "01"),
        ("varint", [127], "ff"),
        ("varint", [128], "0202"),
        ("varint", [1 << 56], "000000000000000001"),
        ("signed_varint", [-1], "03"),
        ("integer", [-1, 8], "ff"),
        ("integer", [-1, 16], "f4ff0f"),
        ("integer", [1 << 64, 128], "050105"),
        ("sparse_array", [(0, 0)], "03"),
        ("sparse_array", [(1, 2)], "090305"),
        ("sparse_array", [(0, 0, 3)], "07051d"),
    ],
)
def test_known_bytes(kind, arguments, expected):
    assert written(kind, *arguments).hex() == expected


@pytest.mark.parametrize("bits", range(65))
def test_varints_of_every_length(bits):
    for value in {(1 << bits) - 1, 1 << bits >> 1}:
        assert read("varint", written("varint", value)) == value
        signed = value - (1 << bits >> 1)
        assert read("signed_varint", written("signed_varint", signed)) == signed


@quick
@given(st.integers(0, 200), st.integers(-(1 << 200), 1 << 200))
def test_integers_keep_their_low_bits(width, value):
    assert read("integer", written("integer", value, width), width) == value % (1 << width)


@quick
@given(st.lists(st.sampled_from([0, 0, 0, 1, 300]), max_size=12).map(tuple))
def test_sparse_arrays(values):
    assert read("sparse_array", written("sparse_array", values), len(values)) == values


@pytest.mark.parametrize(("kind", "value"), [("varint", -1), ("varint", 1 << 64), ("signed_varint", 1 << 63)])
def test_an_integer_out_of_range_is_not_written(kind, value):
    with pytest.raises(ValueError, match="64 bits"):
        written(kind, value)


@pytest.mark.parametrize(
    ("kind", "data", "arguments", "message"),
    [
        ("varint", "", [], "at byte 0: the file ends too early"),
        ("varint", "0400", [], "at byte 0: the file ends too early"),
        ("blob", "0761", [], "at byte 1: the file ends too early"),
        ("count", "00ffffffffffffffff", [], "at byte 0: .* items cannot fit"),
        ("sparse_array", "0d010101", [2], "at most 2 integers"),
        ("sparse_array", "07051d", [2], "index 2 lies outside"),
        ("sparse_array", "07ff01", [2], "cannot have 127 bits"),
    ],
)
def test_bad_data(kind, data, arguments, message):
    with pytest.raises(MLIRError, match=message):
        read(kind, bytes.fromhex(data), *arguments)


def test_a_part_ends_where_it_says_and_keeps_the_offsets_of_the_file():
    whole = ByteReader(memoryview(b"\1\2\3"), "f", 1)
    part = whole.split(1)
    assert (part.read_byte(), whole.read_byte()) == (2, 3)
    with pytest.raises(MLIRError, match="f: at byte 2: the enclosing section"):
        part.read_byte()


def test_padding():
    reader = ByteReader(memoryview(b"\1\xcb\xcb\xcb\1\0\xcb\xcb"), "f", 1)
    reader.align(4)
    assert reader.read_byte() == 1
    with pytest.raises(MLIRError, match="at byte 5: expected padding"):
        reader.align(4)
    with pytest.raises(MLIRError, match="power of two"):
        reader.align(3)


@pytest.mark.parametrize("count", [0, 1, 127, 128, 129, 1 << 14, 20_000])
def test_counting_gives_what_encoding_each_does(count):
    assert count_varints(count) == [encode_varint(number) for number in range(count)]


def test_a_cursor_reads_varints_of_every_size_and_refuses_one_that_is_cut_short():
    numbers = [(1 << bits) + offset for bits in range(64) for offset in (-1, 0)]
    data = b"?" + b"".join(map(encode_varint, numbers)) + b"\xcb" * 9
    cursor = Cursor(ByteReader(memoryview(data), "f", 1))
    assert [next(cursor.varints) for _ in numbers] == numbers
    assert cursor.position == len(data) - 9
    cursor.align(8)
    assert cursor.position == (len(data) - 9 + 7) // 8 * 8
    for number in numbers[16:]:
        with pytest.raises(MLIRError, match="ends too early"):
            next(Cursor(ByteReader(memoryview(encode_varint(number)[:-1]), "f")).varints)
