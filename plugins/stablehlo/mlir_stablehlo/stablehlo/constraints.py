"""The constraints on the types and attributes of ops."""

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
from mlir_core import AnyOf, Attribute, AttributePrinter, Is
from mlir_stablehlo.stablehlo.attributes import PrecisionAttr, ReplicaGroupMeshAxesAttr, TypeExtensionsAttr
from mlir_stablehlo.stablehlo.quantization import is_quantized
from mlir_stablehlo.stablehlo.types import FutureType, TokenType

A = TypeVar("A", bound=Attribute)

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
QuantizedInt = AnyType.where(is_quantized, "a quantized type")
Element = AnyOf(Float, i1, Int, Complex, QuantizedInt)

NonNegative = Is(IntegerAttr).where(lambda it: it.value >= 0, "not negative")
StaticShapeIntFpComplexOrQuantizedTensor = RankedTensorOf(Int, Float, Complex, QuantizedInt, static=True)
DimensionValue = AnyOf(index, Int)
StaticDimensionTensor = RankedTensorOf(DimensionValue, static=True, rank=1)
Tensor = RankedTensorOf(Element)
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
StaticShapeTensor = RankedTensorOf(Element, static=True)
StaticShapeTensorOrToken = AnyOf(StaticShapeTensor, TokenType)
TensorOrToken = AnyOf(Tensor, TokenType)
I32RankedTensor = RankedTensorOf(i32)
Buffer = MemRefOf(Element)
TensorTokenOrBuffer = AnyOf(TensorOrToken, Buffer)
ReplicaGroups = AnyOf(DenseElementsOf(ShapedOf(i64)), ReplicaGroupMeshAxesAttr)
Positive = Is(IntegerAttr).where(lambda it: it.value > 0, "positive")
Dimension = I64Attr & NonNegative
Count = I64Attr & Positive
I64Elements = DenseElementsOf(ShapedOf(i64))
Tuple = TupleTypeOf(Tensor, Buffer, TokenType, nested=True)
TensorTokenOrTuple = AnyOf(Tensor, TokenType, Tuple)
TensorTokenTupleOrBuffer = AnyOf(TensorTokenOrTuple, Buffer)
ScalarIntTensor = RankedTensorOf(Int, rank=0)
FpOrQuantizedIntVector = RankedTensorOf(Float, QuantizedInt, rank=1)
StaticOrBoundedTensor = Tensor.where(_is_static_or_bounded, "a static tensor, or one with a single bounded dimension")
PrecisionConfigAttr = ArrayAttrOf(PrecisionAttr)
AnyTensor = TensorOf(Element)
CustomCallTuple = TupleTypeOf(AnyTensor, Buffer, TokenType, nested=True)
CustomCallValue = AnyOf(AnyTensor, Buffer, TokenType, CustomCallTuple, FutureType)
LayoutAttr = DenseElementsOf(ShapedOf(index, rank=1))
ArrayOfLayoutAttr = ArrayAttrOf(LayoutAttr)
ArrayOfTilingAttr = ArrayAttrOf(ArrayOfLayoutAttr)
ScalarTensor = RankedTensorOf(Element, rank=0)
PredIntOrFpTensor = RankedTensorOf(i1, Int, Float)
IntOrFpTensor = RankedTensorOf(Int, Float)
StaticShapeIntOrFpTensor = RankedTensorOf(Int, Float, static=True)
QuantizedIntTensor = RankedTensorOf(QuantizedInt)
DimensionTensor = RankedTensorOf(DimensionValue, rank=1)
Static1DIntTensor = RankedTensorOf(Int, static=True, rank=1)
Static2DIntTensor = RankedTensorOf(Int, static=True, rank=2)
