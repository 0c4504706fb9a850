"""The constraints on the types and attributes of ops."""

from collections.abc import Callable
from typing import Any, TypeVar

from mlir_builtin import (
    DYNAMIC,
    AnyType,
    ArrayAttrOf,
    ComplexOf,
    DenseElementsOf,
    FloatType,
    I64Attr,
    IntegerAttr,
    IntegerType,
    MemRefOf,
    RankedTensorOf,
    RankedTensorType,
    ShapedOf,
    ShapedType,
    Signedness,
    TensorOf,
    TupleTypeOf,
    f32,
    f64,
    i1,
    i32,
    i64,
    index,
)
from mlir_core import AnyOf, Attribute, AttributePrinter, Constraint, Is
from mlir_stablehlo.stablehlo.attributes import PrecisionAttr, ReplicaGroupMeshAxesAttr, TypeExtensionsAttr
from mlir_stablehlo.stablehlo.quantization import has_scale_for_each_slice, is_valid_quantized
from mlir_stablehlo.stablehlo.types import FutureType, TokenType

A = TypeVar("A", bound=Attribute)
S = TypeVar("S", bound=ShapedType)

_WIDTHS = (2, 4, 8, 16, 32, 64)
_UNSUPPORTED_FLOATS = (FloatType("tf32"), FloatType("f80"), FloatType("f128"))


class BareKeyword(Is[A]):
    """An attribute that holds an enum case. A format spells just the keyword, where LLVM 22 puts a space first."""

    def print(self, printer: AttributePrinter, value: Any) -> None:
        printer.write(value.value)


def _is_static_or_bounded(type: RankedTensorType) -> bool:
    bounds = type.encoding.bounds if isinstance(type.encoding, TypeExtensionsAttr) else ()
    dynamic = type.shape.count(DYNAMIC)
    return dynamic <= 1 and dynamic == len(bounds) - bounds.count(DYNAMIC)


ui32 = IntegerType(32, Signedness.UNSIGNED)
SInt = AnyOf(*map(IntegerType, _WIDTHS), description="a signless integer of 2, 4, 8, 16, 32 or 64 bits")
UInt = AnyOf(*(IntegerType(width, Signedness.UNSIGNED) for width in _WIDTHS))
Int = AnyOf(SInt, UInt, description="a signless or unsigned integer of 2, 4, 8, 16, 32 or 64 bits")
Float = Is(FloatType).where(lambda it: it not in _UNSUPPORTED_FLOATS, "a float other than tf32, f80 and f128")
Float32Or64 = AnyOf(f32, f64)
Complex = ComplexOf(Float32Or64)
_QUANTIZED = "quantized {} in 2, 4, 8, 16 or 32 bits, with zero points in its storage range"
QuantizedInt = AnyType.where(lambda it: is_valid_quantized(it, per_axis=False), _QUANTIZED.format("per tensor"))
_PerAxisInt = AnyType.where(lambda it: is_valid_quantized(it, per_axis=True), _QUANTIZED.format("per axis"))
Element = AnyOf(Float, i1, Int, Complex, QuantizedInt)


def _or_per_axis(tensor_of: Callable[..., Constraint[S]], *elements: Any, **shape: Any) -> Constraint[S]:
    """A tensor of `elements`, or one that is quantized per axis."""
    tensor = tensor_of(*elements, _PerAxisInt, **shape)
    return tensor.where(has_scale_for_each_slice, f"{tensor.description} and a scale for each slice")


NonNegative = Is(IntegerAttr).where(lambda it: it.value >= 0, "not negative")
StaticShapeIntFpComplexOrQuantizedTensor = RankedTensorOf(Int, Float, Complex, QuantizedInt, static=True)
DimensionValue = AnyOf(index, Int)
StaticDimensionTensor = RankedTensorOf(DimensionValue, static=True, rank=1)
Tensor = RankedTensorOf(Element)
TensorOrPerAxis = _or_per_axis(RankedTensorOf, Element)
FpComplexOrQuantizedIntTensor = RankedTensorOf(Float, Complex, QuantizedInt)
FpOrQuantizedIntTensor = RankedTensorOf(Float, QuantizedInt)
NonQuantizedTensor = RankedTensorOf(Float, i1, Int, Complex)
IntTensor = RankedTensorOf(Int)
FpOrComplexTensor = RankedTensorOf(Float, Complex)
FpTensor = RankedTensorOf(Float)
PredTensor = RankedTensorOf(i1)
PredOrIntTensor = RankedTensorOf(i1, Int)
IntFpOrComplexOrQuantizedIntTensor = RankedTensorOf(Int, Float, Complex, QuantizedInt)
Fp32Or64Tensor = RankedTensorOf(Float32Or64)
ComplexTensor = RankedTensorOf(Complex)
StaticShapeTensor = _or_per_axis(RankedTensorOf, Element, static=True)
StaticShapeTensorOrToken = AnyOf(StaticShapeTensor, TokenType)
PerTensorOrToken = AnyOf(Tensor, TokenType)
TensorOrToken = AnyOf(TensorOrPerAxis, TokenType)
I32RankedTensor = RankedTensorOf(i32)
Buffer = MemRefOf(Element)
TensorTokenOrBuffer = AnyOf(TensorOrToken, Buffer)
ReplicaGroups = AnyOf(DenseElementsOf(ShapedOf(i64)), ReplicaGroupMeshAxesAttr)
Positive = Is(IntegerAttr).where(lambda it: it.value > 0, "positive")
Dimension = I64Attr & NonNegative
Count = I64Attr & Positive
I64Elements = DenseElementsOf(ShapedOf(i64))
Tuple = TupleTypeOf(TensorOrPerAxis, Buffer, TokenType, nested=True)
TensorTokenOrTuple = AnyOf(TensorOrPerAxis, TokenType, Tuple)
TensorTokenTupleOrBuffer = AnyOf(TensorTokenOrTuple, Buffer)
ScalarIntTensor = RankedTensorOf(Int, rank=0)
FpOrQuantizedIntVector = RankedTensorOf(Float, QuantizedInt, rank=1)
StaticOrBoundedTensor = TensorOrPerAxis.where(
    _is_static_or_bounded, "a static tensor, or one with a single bounded dimension"
)
PrecisionConfigAttr = ArrayAttrOf(PrecisionAttr)
AnyTensor = _or_per_axis(TensorOf, Element)
CustomCallTuple = TupleTypeOf(AnyTensor, Buffer, TokenType, nested=True)
CustomCallValue = AnyOf(AnyTensor, Buffer, TokenType, CustomCallTuple, FutureType)
LayoutAttr = DenseElementsOf(ShapedOf(index, rank=1))
ArrayOfLayoutAttr = ArrayAttrOf(LayoutAttr)
ArrayOfTilingAttr = ArrayAttrOf(ArrayOfLayoutAttr)
ScalarTensor = RankedTensorOf(Element, rank=0)
PredIntOrFpTensor = RankedTensorOf(i1, Int, Float)
IntOrFpTensor = RankedTensorOf(Int, Float)
StaticShapeIntOrFpTensor = RankedTensorOf(Int, Float, static=True)
QuantizedIntTensor = _or_per_axis(RankedTensorOf, QuantizedInt)
DimensionTensor = RankedTensorOf(DimensionValue, rank=1)
Static1DIntTensor = RankedTensorOf(Int, static=True, rank=1)
Static2DIntTensor = RankedTensorOf(Int, static=True, rank=2)
