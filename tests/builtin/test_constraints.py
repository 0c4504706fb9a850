"""What the constraints on builtin types and attributes allow, build and say."""

import pytest

import mlir_builtin as b
from mlir_builtin.shapes import shapes_are_compatible
from mlir_core import Context

context = Context()

TYPES = [
    (b.SignlessInteger, "i7", "ui7"),
    (b.IntegerOfWidth(8, 16), "si16", "i32"),
    (b.IntegerOfWidth(8, signedness=b.Signedness.UNSIGNED), "ui8", "i8"),
    (b.ComplexOf(b.f32, b.f64), "complex<f64>", "complex<f16>"),
    (b.TupleTypeOf(b.i1), "tuple<i1, i1>", "tuple<tuple<i1>>"),
    (b.TupleTypeOf(b.i1, nested=True), "tuple<tuple<i1>>", "tuple<tuple<i2>>"),
    (b.VectorOf(length=(2, 4)), "vector<2x2xf32>", "vector<3xf32>"),
    (b.VectorOf(min_rank=1), "vector<1xf32>", "vector<f32>"),
    (b.VectorOf(scalable=False), "vector<2xf32>", "vector<[2]xf32>"),
    (b.TensorOf(b.f32), "tensor<*xf32>", "memref<2xf32>"),
    (b.TensorOf(rank=range(1, 3)), "tensor<?x?xf32>", "tensor<*xf32>"),
    (b.ShapedOf(shape=(None, 3)), "memref<?x3xf32>", "memref<3x?xf32>"),
    (b.RankedTensorOf(static=True), "tensor<2xf32>", "tensor<?xf32>"),
    (b.MemRefOf(strided=True), "memref<2xf32>", "memref<2xf32, affine_map<(i) -> (i mod 2)>>"),
    (b.BaseMemRefOf(b.AnyFloat), "memref<*xf32>", "memref<*xi32>"),
    (b.FloatLike, "vector<2xf16>", "memref<2xf16>"),
]

ATTRIBUTES = [
    (b.I32Attr, "1 : i32", "1"),
    (b.I64Attr.within(min=1, max=3), "3", "0"),
    (b.F32Attr, "1.0 : f32", "1.0"),
    (b.FlatSymbolRef, "@a", "@a::@b"),
    (b.TypeAttrOf(b.AnyFloat), "f32", "i32"),
    (b.ArrayAttrOf(b.BoolAttr), "[true]", "[true, 1]"),
    (b.DenseI32Array, "array<i32: 1>", "array<i64: 1>"),
    (b.DenseElementsOf(b.ShapedOf(b.i8)), "dense<1> : vector<2xi8>", "dense<1> : vector<2xi16>"),
]


@pytest.mark.parametrize(("constraint", "allowed", "refused"), TYPES)
def test_type_constraint(constraint, allowed, refused):
    assert constraint.matches(context.parse_type(allowed))
    assert not constraint.matches(context.parse_type(refused))
    assert not constraint.matches(b.none)


@pytest.mark.parametrize(("constraint", "allowed", "refused"), ATTRIBUTES)
def test_attribute_constraint(constraint, allowed, refused):
    assert constraint.matches(context.parse_attribute(allowed))
    assert not constraint.matches(context.parse_attribute(refused))
    assert not constraint.matches(b.unit)


@pytest.mark.parametrize(
    ("constraint", "value", "text"),
    [
        (b.IndexAttr, 3, "3 : index"),
        (b.BoolAttr, True, "true"),
        (b.F32Attr, 2, "2.000000e+00 : f32"),
        (b.ArrayAttrOf(b.I8Attr), [1], "[1 : i8]"),
        (b.DenseI64Array, range(2), "array<i64: 0, 1>"),
        (b.FlatSymbolRef, "f", "@f"),
        (b.TypeAttrOf(), b.i1, "i1"),
    ],
)
def test_python_values_convert(constraint, value, text):
    assert str(constraint.convert(value)) == text


def test_a_description_names_every_demand():
    assert b.TensorOf(b.f32, b.f64, rank=(1, 2), static=True).description == (
        "a tensor (rank 1 or 2, static) whose elements are each f32 or f64"
    )


@pytest.mark.parametrize(
    ("types", "compatible"),
    [
        ("i1 f32", True),
        ("i1 tensor<i1>", False),
        ("tensor<2x?xi1> tensor<?x3xi1> tensor<*xi1>", True),
        ("tensor<2xi1> tensor<?xi1> tensor<3xi1>", False),
        ("tensor<2xi1> tensor<2x1xi1>", False),
        ("vector<2xi1> vector<[2]xi1>", False),
    ],
)
def test_compatible_shapes(types, compatible):
    assert shapes_are_compatible(*map(context.parse_type, types.split())) == compatible
