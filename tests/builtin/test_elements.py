"""Building and reading element data from Python."""

import pickle

import pytest

from mlir_builtin import (
    ArrayAttr,
    ComplexType,
    DenseArrayAttr,
    DenseElementsAttr,
    DenseResourceAttr,
    DenseStringElementsAttr,
    FloatAttr,
    IntegerAttr,
    IntegerType,
    RankedTensorType,
    SparseElementsAttr,
    StringAttr,
    bf16,
    f32,
    i1,
    i8,
    i32,
    i64,
    index,
)
from mlir_core import Blob, Context, Resource

context = Context(allow_unregistered=True)
string = context.parse_type("!t.string")


def tensor(element_type, *shape):
    return RankedTensorType(shape, element_type)


@pytest.mark.parametrize(
    ("element_type", "elements", "bits", "data"),
    [
        (i1, (True, False, True), (1, 0, 1), "05"),
        (IntegerType(4), (-1, 7), (15, 7), "0f07"),
        (i8, (-128, 1), (128, 1), "8001"),
        (IntegerType(20), (-2, 1), (0xFFFFE, 1), "feff0f010000"),
        (bf16, (1.0, -2.0), (0x3F80, 0xC000), "803f00c0"),
        (f32, (0.0, -0.0), (0, 1 << 31), "0000000000000080"),
        (ComplexType(i8), ((1, -1), (2, 3)), ((1, 255), (2, 3)), "01ff0203"),
        (ComplexType(bf16), (1 - 2j, 0j), ((0x3F80, 0xC000), (0, 0)), "803f00c000000000"),
    ],
)
def test_all_forms_agree(element_type, elements, bits, data):
    type = tensor(element_type, len(elements))
    attribute = DenseElementsAttr(elements, type)
    assert (repr(attribute.elements), attribute.element_bits, attribute.data.hex()) == (repr(elements), bits, data)
    assert (attribute.is_splat, attribute.splat_value, attribute.splat_attribute) == (False, None, None)
    assert DenseElementsAttr.from_bits(bits, type) is attribute
    assert DenseElementsAttr.from_bytes(bytes.fromhex(data), type) is attribute
    assert DenseElementsAttr(attribute.element_attributes, type) is attribute
    assert pickle.loads(pickle.dumps(attribute)) is attribute
    for count in (1, 8, 9):
        splat = DenseElementsAttr([elements[0]] * count, tensor(element_type, count))
        assert splat is DenseElementsAttr.splat(elements[0], splat.type)
        assert (splat.splat_value, splat.element_bits) == (elements[0], bits[:1] * count)


def test_a_splat_costs_one_element():
    attribute = DenseElementsAttr.splat(1 + 2j, tensor(ComplexType(f32), 1 << 30, 1 << 30))
    assert len(attribute.data) == 8
    assert attribute.splat_attribute is ArrayAttr([FloatAttr(1.0, f32), FloatAttr(2.0, f32)])


def test_nans_are_compared_by_their_bits():
    assert DenseElementsAttr.from_bits([0x7F800001] * 2, tensor(f32, 2)).splat_attribute.bits == 0x7F800001
    assert not DenseElementsAttr.from_bits([0x7FC00000, 0x7FC00001], tensor(f32, 2)).is_splat


def test_numbers_round_as_scalars_do():
    numbers = [2**60 + 2**36 + 1, 1e300, 0.1]
    assert DenseElementsAttr(numbers, tensor(f32, 3)).element_attributes == tuple(FloatAttr(n, f32) for n in numbers)


def test_bytes_are_shared_and_mutable_buffers_copied():
    data = bytes(range(200, 250))
    assert DenseElementsAttr.from_bytes(data, tensor(i8, 50)).data is data
    buffer = bytearray([1, 2])
    dense, array = DenseElementsAttr.from_bytes(buffer, tensor(i8, 2)), DenseArrayAttr.from_bytes(buffer, i8)
    buffer[0] = 9
    assert dense.elements == array.elements == (1, 2)


def test_an_array_is_never_a_splat():
    attribute = DenseArrayAttr([True, True], i1)
    assert (attribute.is_splat, attribute.data, attribute.elements) == (False, b"\1\1", (True, True))
    assert DenseArrayAttr.from_bits([255], i8) is DenseArrayAttr([-1], i8) is DenseArrayAttr([255], i8)
    assert DenseArrayAttr([3], i32).element_attributes == (IntegerAttr(3, i32),)


def test_strings():
    splat = DenseStringElementsAttr(["a", "a"], tensor(string, 2))
    assert splat is DenseStringElementsAttr.splat("a", splat.type)
    assert (splat.elements, splat.splat_attribute) == (("a", "a"), StringAttr("a", string))


def test_sparse_elements_are_zero_elsewhere():
    indices = DenseElementsAttr([0, 1, 1, 2, 0, 1], tensor(i64, 3, 2))
    attribute = SparseElementsAttr(indices, DenseElementsAttr([5, 6, 7], tensor(i8, 3)), tensor(i8, 2, 3))
    assert attribute.coordinates == ((0, 1), (1, 2), (0, 1))
    assert attribute.elements == (0, 5, 0, 0, 0, 6)
    assert attribute.element_attributes[:2] == (IntegerAttr(0, i8), IntegerAttr(5, i8))
    assert context.parse_attribute('sparse<1, "a"> : tensor<2x!t.string>').elements == ("", "a")


def test_a_resource_attribute_follows_its_blob():
    resource = Resource("weights")
    attribute = DenseResourceAttr(resource, tensor(i8, 2))
    assert attribute.data is None
    resource.blob = Blob(b"\1\2")
    assert attribute.data == b"\1\2"
    assert attribute is not DenseResourceAttr(Resource("weights"), attribute.type)


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: DenseElementsAttr([1], tensor(i8, 2)), "has 2 elements"),
        (lambda: DenseElementsAttr([256], tensor(i8, 1)), "does not fit"),
        (lambda: DenseElementsAttr([IntegerAttr(1, i32)], tensor(i8, 1)), "element of type i8"),
        (lambda: DenseElementsAttr.splat(1, i8), "shaped type"),
        (lambda: DenseElementsAttr.splat(1, tensor(string, 1)), "integer, index or float"),
        (lambda: DenseElementsAttr.splat(7, tensor(ComplexType(i8), 3)), "pair"),
        (lambda: DenseElementsAttr.from_bits([-1], tensor(i8, 1)), "not a bit pattern"),
        (lambda: DenseElementsAttr.from_bytes(b"abc", tensor(i32, 2)), "takes 8 bytes"),
        (lambda: DenseStringElementsAttr(["a"], tensor(i8, 1)), "not strings"),
        (lambda: DenseArrayAttr([1], index), "integers or floats"),
        (lambda: DenseArrayAttr.from_bytes(b"abc", i32), "3 bytes"),
        (lambda: DenseArrayAttr.from_bytes(b"\0\2\1", i1), "0 or 1"),
    ],
)
def test_invalid_data_is_refused(build, message):
    with pytest.raises(ValueError, match=message):
        build()


@pytest.mark.parametrize(("element", "element_type"), [(1.5, i32), ("1.5", f32)])
def test_an_element_of_another_kind_is_not_converted(element, element_type):
    with pytest.raises(TypeError):
        DenseArrayAttr([element], element_type)
