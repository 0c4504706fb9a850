"""Builtin types, attributes and locations, built and read from Python."""

import pickle
from collections.abc import Mapping, Sequence

import pytest

import mlir_builtin as b
from mlir_builtin.locations import fuse_locations
from mlir_core import Attribute, Context, Dialect, Type, as_constraint


def test_integers_have_one_value_for_each_bit_pattern():
    assert b.IntegerAttr(255, b.i8) is b.IntegerAttr(-1, b.i8) is b.IntegerAttr.from_bits(0xFFF, b.i8)
    assert (b.IntegerAttr(255, b.i8).value, b.IntegerAttr(-1, b.i8).unsigned_value) == (-1, 255)
    assert b.IntegerAttr(-1, b.i1) is b.true
    assert (b.true.value, b.false.value) == (1, 0)


def test_floats_are_told_apart_by_their_bits():
    assert b.FloatAttr(0.0) is not b.FloatAttr(-0.0)
    assert b.FloatAttr(float("nan")) is b.FloatAttr(float("nan"))
    assert b.FloatAttr(1, b.f16) is b.FloatAttr.from_bits(0x3C00, b.f16)
    assert b.FloatAttr(0.1, b.bf16).value == 0.10009765625


@pytest.mark.parametrize(
    ("cls", "value", "text"),
    [
        (b.IntegerAttr, 3, "3 : i64"),
        (b.IntegerAttr, True, "true"),
        (b.FloatAttr, 2, "2.000000e+00 : f64"),
        (b.StringAttr, b"\xff", r'"\FF"'),
        (b.UnitAttr, True, "unit"),
        (b.TypeAttr, b.i32, "i32"),
        (b.SymbolRefAttr, "main", "@main"),
        (b.SymbolRefAttr, ["a", "b"], "@a::@b"),
        (b.ArrayAttr, [1, False, 0.5, "s", b.f32, (2,)], '[1, false, 5.000000e-01, "s", f32, [2]]'),
        (b.DictionaryAttr, {"z": {"y": 1}, "a": b.unit}, "{a, z = {y = 1 : i64}}"),
    ],
)
def test_python_values_convert(cls, value, text):
    assert str(as_constraint(cls).convert(value)) == text


@pytest.mark.parametrize(
    ("build", "error"),
    [
        (lambda: b.IntegerType(-1), ValueError),
        (lambda: b.FloatType("f33"), ValueError),
        (lambda: b.IntegerAttr(1.5), TypeError),
        (lambda: b.FloatAttr.from_bits(-1, b.f32), ValueError),
        (lambda: b.ArrayAttr("abc"), TypeError),
        (lambda: b.ArrayAttr([None]), TypeError),
        (lambda: b.DictionaryAttr([("a", 1), ("a", 2)]), ValueError),
        (lambda: b.SymbolRefAttr(), ValueError),
        (lambda: b.RankedTensorType([-1], b.f32), ValueError),
        (lambda: b.VectorType([2], b.f32, [True, False]), ValueError),
        (lambda: b.MemRefType([2], b.f32, b.unit), ValueError),
        (lambda: b.UnrankedTensorType(b.f32).rank, ValueError),
        (lambda: b.RankedTensorType([b.DYNAMIC], b.f32).element_count, ValueError),
        (lambda: b.FileLineColLoc("a", -1, 0), ValueError),
    ],
)
def test_invalid_parameters_are_refused(build, error):
    with pytest.raises(error):
        build()


def test_containers_behave_like_pythons():
    array, dictionary = b.ArrayAttr([True, False]), b.DictionaryAttr({"b": False, "a": True})
    assert isinstance(array, Sequence) and isinstance(dictionary, Mapping)
    assert (list(array), array[-1], len(array)) == ([b.true, b.false], b.false, 2)
    assert list(dict(dictionary).items()) == [("a", b.true), ("b", b.false)]
    assert "a" in dictionary and dictionary.get("c") is None


def test_clone_keeps_what_is_not_replaced():
    assert str(b.VectorType([2], b.f32, [True]).clone([4], b.i1)) == "vector<[4]xi1>"
    assert str(b.VectorType([2], b.f32).clone([4, 4])) == "vector<4x4xf32>"
    assert str(b.RankedTensorType([2], b.f32, b.unit).clone(())) == "tensor<f32, unit>"
    assert str(b.UnrankedTensorType(b.f32).clone(element_type=b.i1)) == "tensor<*xi1>"
    assert str(b.UnrankedMemRefType(b.f32, 3).clone([2])) == "memref<2xf32, 3>"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("memref<2x?x3xf32>", ((b.DYNAMIC, 3, 1), 0)),
        ("memref<2xf32, strided<[2], offset: ?>>", ((2,), b.DYNAMIC)),
        ("memref<2x2xf32, affine_map<(i, j)[s] -> (i * s + j * 2 + 5)>>", ((b.DYNAMIC, 2), 5)),
        ("memref<2x2xf32, affine_map<(i, j) -> (j, i)>>", None),
    ],
)
def test_strides_and_offset(text, expected):
    assert Context().parse_type(text).strides_and_offset() == expected


def test_dialects_opt_in_to_containers():
    toy = Dialect("toy")

    @toy.type("pointer")
    class Pointer(Type, b.VectorElementType):
        def print(self, printer):
            pass

    @toy.attribute("square")
    class Square(Attribute, b.MemRefLayout, b.TensorEncoding):
        def verify_layout(self, shape):
            if len(set(shape)) != 1:
                raise ValueError("not square")

        def verify_encoding(self, shape, element_type):
            self.verify_layout(shape)

    assert str(b.VectorType([2], Pointer())) == "vector<2x!toy.pointer>"
    with pytest.raises(ValueError, match="a memref cannot hold"):
        b.MemRefType([2], Pointer())
    assert b.MemRefType([2, 2], b.f32, Square()).strides_and_offset() is None
    for container in (b.MemRefType, b.RankedTensorType):
        with pytest.raises(ValueError, match="not square"):
            container([2, 3], b.f32, Square())


def test_a_composite_location_speaks_for_its_first_part():
    callee = fuse_locations([b.NameLoc("x"), b.NameLoc("y", b.FileLineColLoc("f.py", 1, 2))])
    location = b.CallSiteLoc(callee, b.FileLineColLoc("main.py", 3, 4))
    assert (location.position, location.label) == (("f.py", 1, 2), "x")
    assert (b.NameLoc("x").position, b.unknown_location.label) == (None, None)


def test_only_long_tuples_and_distinct_payloads_ask_for_an_alias():
    assert (b.TupleType([b.i1] * 16).alias, b.TupleType([b.i1] * 17).alias) == (None, "tuple")
    assert (b.DistinctAttr().alias, b.DistinctAttr(1).alias) == (None, "distinct")


def test_pickling_interns_again_and_keeps_distinct_attributes_apart():
    attribute = b.DictionaryAttr({"a": [1, -0.0, b.MemRefType([2], b.i8, b.StridedLayoutAttr([2]), 1), b.NameLoc("n")]})
    assert pickle.loads(pickle.dumps(attribute)) is attribute
    one, other = b.DistinctAttr(), b.DistinctAttr()
    copy = pickle.loads(pickle.dumps(b.ArrayAttr([one, other, one])))
    assert str(copy) == "[distinct[0]<>, distinct[1]<>, distinct[0]<>]"
