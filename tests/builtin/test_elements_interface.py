"""`ElementsAttr`: NumPy views, scalars and attributes, construction from arrays, and other people's attributes."""

import subprocess
import sys
from fractions import Fraction
from types import ModuleType

import ml_dtypes
import numpy as np
import pytest

from mlir_builtin import (
    DenseArrayAttr,
    DenseElementsAttr,
    DenseResourceAttr,
    DenseStringElementsAttr,
    ElementsAttr,
    IntegerAttr,
    RankedTensorType,
    i8,
    i64,
)
from mlir_core import Attribute, Blob, Context, Model, Parameter, Resource, hookimpl

ctx = Context(allow_unregistered=True)
parse = ctx.parse_attribute

SMALL_FLOATS = ["f4E2M1FN", "f6E2M3FN", "f6E3M2FN", "f8E3M4", "f8E4M3", "f8E4M3B11FNUZ", "f8E4M3FN", "f8E4M3FNUZ"]
SMALL_FLOATS += ["f8E5M2", "f8E5M2FNUZ", "f8E8M0FNU"]
READS_AS = {
    "i1": ["bool"],
    **{f"i{width}": [f"int{width}", f"uint{width}"] for width in (8, 16, 32, 64)},
    "i2": ["int8", "uint8", "int2", "uint2"],
    "i4": ["int8", "uint8", "int4", "uint4"],
    "ui4": ["uint8", "uint4"],
    "i24": ["int32", "uint32"],
    "si16": ["int16"],
    "ui64": ["uint64"],
    "index": ["int64"],
    "i100": ["object"],
    **{name: [f"float{name[1]}_{name[2:].lower()}"] for name in SMALL_FLOATS},
    **{f"f{width}": [f"float{width}"] for width in (16, 32, 64)},
    "bf16": ["bfloat16"],
    "tf32": ["float32"],
    "f80": ["object"],
    "f128": ["object"],
    "complex<f32>": ["complex64"],
    "complex<f64>": ["complex128"],
    "complex<i16>": [[("real", "int16"), ("imag", "int16")]],
    "complex<bf16>": [[("real", "bfloat16"), ("imag", "bfloat16")]],
    "complex<i100>": [[("real", "object"), ("imag", "object")]],
    "!t.string": ["object"],
}
DTYPES = [*dict.fromkeys(np.dtype(name) for names in READS_AS.values() for name in names)]
NUMBERS = [dtype for dtype in DTYPES if not dtype.hasobject]


def tensor(text):
    return ctx.parse_type(f"tensor<{text}>")


def every_kind(type):
    """Attributes of two elements."""
    a, b = ("1.0", "2.0") if "f" in type else ("true", "false") if type == "i1" else ("1", "0")
    a, b = (f"({a},{b})", f"({b},{a})") if "complex" in type else ('"a"', '"b"') if "!" in type else (a, b)
    dense = parse(f"dense<[{a}, {b}]> : tensor<2x{type}>")
    yield dense, dense.element_attributes
    for text in (f"dense<{a}>", f"sparse<[[1], [1]], [{a}, {b}]>"):
        attribute = parse(f"{text} : tensor<2x{type}>")
        yield attribute, attribute.element_attributes
    if "!" not in type:
        yield DenseResourceAttr.from_numpy("blob", dense.values(), dense.type), dense.element_attributes
    width = getattr(dense.type.element_type, "width", None)
    if width and type != "index" and (width == 1 or width % 8 == 0):
        yield parse(f"array<{type}: {a}, {b}>"), dense.element_attributes


@pytest.mark.parametrize("type", READS_AS)
def test_every_kind_against_every_dtype(type):
    held = [np.dtype(name) for name in READS_AS[type]]
    for attribute, expected in every_kind(type):
        assert attribute.values().dtype == np.asarray(attribute).dtype == held[0]
        assert tuple(attribute.iter_attributes()) == (attribute.attribute_at(0), attribute.attribute_at(1)) == expected
        assert list(attribute) == [attribute[0], attribute[-1]]
        if not isinstance(attribute, DenseResourceAttr) and type != "complex<i100>":
            assert tuple(attribute) == attribute.elements
        for dtype in [*DTYPES, np.dtype("U1"), np.dtype("M8[s]")]:
            values = attribute.try_values(dtype)
            if any(dtype == each for each in held):
                assert (values.dtype, values.shape, values.flags.writeable) == (dtype, (2,), False)
                assert values.dtype.names or dtype.hasobject or values.tolist() == list(attribute)
            else:
                assert values is None
                with pytest.raises(TypeError) as raised:
                    attribute.values(dtype)
                assert type in str(raised.value)
                assert str(dtype) in str(raised.value)


def random_array(random, dtype, shape):
    raw = random.integers(0, 256, int(np.prod(shape)) * dtype.itemsize, dtype=np.uint8)
    if dtype.kind == "b":
        raw &= 1
    elif dtype.itemsize == 1:
        raw &= (1 << (ml_dtypes.iinfo if "int" in dtype.name else ml_dtypes.finfo)(dtype).bits) - 1
    return raw.view(dtype).reshape(shape)


@pytest.mark.parametrize("through_llvm", [False, True])
def test_random_arrays_survive_text_bit_for_bit(through_llvm, request):
    random = np.random.default_rng(0)
    shapes = [(), (0, 2), (1,), (9,), (3, 1, 4), (10, 10), (11, 23)]
    arrays = [random_array(random, dtype, shape).T for dtype in NUMBERS for shape in shapes]
    text = "\n".join(f'"t.c"() {{v = {DenseElementsAttr.from_numpy(array)}}} : () -> ()' for array in arrays)
    if through_llvm:
        text = request.getfixturevalue("mlir_opt")(text, "--allow-unregistered-dialect")
    read = [op.attributes["v"] for op in ctx.parse(text).walk() if op.name == "t.c"]
    for array, attribute in zip(arrays, read, strict=True):
        values = attribute.values(array.dtype)
        assert (values.shape, values.tobytes()) == (array.shape, array.tobytes()), array.dtype


@pytest.mark.parametrize(
    ("data", "type", "dtype", "expected"),
    [
        ("F70F", "i4", "int8", [7, -1]),
        ("F70F", "i4", "uint8", [7, 15]),
        ("F70F", "i4", "int4", [7, -1]),
        ("F70F", "ui4", "uint8", [7, 15]),
        ("F20A", "f4E2M1FN", "float4_e2m1fn", [1.0, -1.0]),
        ("0100F0FFFF01", "i17", "int32", [1, -1]),
        ("00FCF900FC05", "tf32", "float32", [1.0, -1.0]),
        ("FE", "i1", "bool", [False, True]),
        ("0100FFFF", "i16", ">u2", [1, 65535]),
    ],
)
def test_padding_bits_do_not_show(data, type, dtype, expected):
    assert parse(f'dense<"0x{data}"> : tensor<2x{type}>').values(dtype).tolist() == expected


def test_wide_scalars_are_exact():
    assert list(parse(f"dense<[{-(2**99)}, 1]> : tensor<2xi100>")) == [-(2**99), 1]
    wide = parse("dense<[0x3FFF8000000000000001, 1.5]> : tensor<2xf80>")
    assert list(wide) == [1 + Fraction(1, 2**63), 1.5]
    assert DenseElementsAttr(wide, wide.type) is DenseElementsAttr.from_numpy(wide.values(), wide.type) is wide
    assert parse("dense<0x7FFF8000000000000000> : tensor<f80>")[()] == float("inf")
    third = np.longdouble(1) / 3
    assert DenseElementsAttr.from_numpy(third)[()] == Fraction(*third.as_integer_ratio())


def test_views_share_and_sources_are_copied():
    source = np.arange(12, dtype=">i4").reshape(3, 4)[::2, ::-2]
    dense = DenseElementsAttr.from_numpy(source)
    source[:] = 0
    assert dense.values().tolist() == [[3, 1], [11, 9]]
    assert np.shares_memory(dense.values(), dense.values("uint32"))
    assert np.array(dense).flags.writeable
    with pytest.raises(ValueError, match="WRITEABLE"):
        dense.values().flags.writeable = True


def test_huge_splats_and_sparse_attributes_stay_small():
    splat = DenseElementsAttr.from_numpy(np.broadcast_to(True, (10**8, 10**8)))
    assert splat.is_splat
    assert splat.values().strides == (0, 0)
    assert splat[5, -5] is next(iter(splat)) is True
    sparse = parse("sparse<[[1, 2]], [3]> : tensor<100000000x100000000xi8>")
    assert (sparse[1, 2], sparse[2, 1]) == (3, 0)


@pytest.mark.parametrize("index", [4, -5, (0, 2), (0,), (0, 0, 0)])
def test_bad_index(index):
    with pytest.raises(IndexError):
        parse("dense<1> : tensor<2x2xi8>")[index]


def test_dense_arrays_are_flat_and_never_splats():
    assert not DenseArrayAttr.from_numpy(np.int8([1])).is_splat
    assert parse("array<i8>")
    with pytest.raises(ValueError, match="flat"):
        DenseArrayAttr.from_numpy(np.ones((2, 2)))
    with pytest.raises(ValueError, match="whole bytes"):
        DenseArrayAttr.from_numpy(np.ones(2, "int4"))


@pytest.mark.parametrize(
    ("array", "type", "message"),
    [
        (np.float32([1]), "1xi32", "holds int32, but the array is of float32"),
        (np.int8([1, 2]), "1x2xi8", "shape"),
        (np.int8([16]), "1xi4", "16 does not fit"),
        (np.float32([0.1]), "1xtf32", "exactly"),
        (np.array(["a"]), None, "no element type"),
        (np.ma.array([1], mask=[True]), None, "masked"),
    ],
)
def test_refused_arrays(array, type, message):
    with pytest.raises(ValueError, match=message):
        DenseElementsAttr.from_numpy(array, type and tensor(type))


@pytest.mark.parametrize("dtype", ["U1", "S1", "object"])
def test_strings_from_numpy(dtype):
    assert list(DenseStringElementsAttr.from_numpy(np.array(["a", "b"], dtype), tensor("2x!t.s"))) == ["a", "b"]


def test_a_resource_follows_its_blob():
    resource = Resource("key")
    attribute = DenseResourceAttr(resource, tensor("2xi8"))
    for blob, message in ((None, "no data"), (Blob(b"\1"), "1 bytes")):
        resource.blob = blob
        assert attribute.try_values() is None
        with pytest.raises(ValueError, match=message):
            attribute.values()
    resource.blob = Blob(b"\1\2")
    assert list(attribute) == [1, 2]
    assert np.shares_memory(attribute.values(), np.asarray(resource.blob.data))
    assert DenseResourceAttr(resource, tensor("?xi8")).try_values() is None


class Iota(Attribute, ElementsAttr):
    type = Parameter(RankedTensorType)

    def try_load(self):
        return np.arange(self.element_count, dtype="int64")


def test_implementing_by_inheritance():
    iota = Iota(RankedTensorType((2, 2), i64))
    assert ElementsAttr.of(iota) is iota
    assert iota.values().tolist() == [[0, 1], [2, 3]]
    assert (iota[1, 0], iota.is_splat, iota.try_values("float64")) == (2, False, None)
    with pytest.raises(TypeError, match="try_load must give int8"):
        Iota(RankedTensorType((2,), i8)).values()


def test_implementing_by_a_model():
    class Repeated(Model[IntegerAttr], ElementsAttr):
        shaped_type = RankedTensorType((3,), i64)

        def try_load(self):
            return np.array(self.subject.value, "int64")

    @hookimpl
    def register_interfaces(register):
        register("mlir_builtin:IntegerAttr", Repeated)

    plugin = ModuleType("repeated")
    plugin.register_interfaces = register_interfaces
    elements = ElementsAttr.of(IntegerAttr(7), Context(plugins=[plugin]))
    assert (elements.is_splat, list(elements), elements.values().tolist()) == (True, [7] * 3, [7] * 3)
    assert ElementsAttr.of(IntegerAttr(7), ctx) is None


def test_text_needs_no_numpy():
    script = "import sys, mlir_core; str(mlir_core.Context().parse_attribute('dense<[1, 2]> : tensor<2xi8>'))"
    subprocess.run([sys.executable, "-c", f"{script}; assert 'numpy' not in sys.modules"], check=True)
