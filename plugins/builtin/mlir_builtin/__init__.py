"""The builtin types, attributes and locations. Helpers for dialects are in modules by topic."""

from typing import TYPE_CHECKING

from mlir_builtin.attribute_constraints import (
    AnyAttr,
    AnyElements,
    AnyTypedAttr,
    ArrayAttrOf,
    BoolAttr,
    DenseArrayOf,
    DenseBoolArray,
    DenseElementsOf,
    DenseI32Array,
    DenseI64Array,
    DictionaryArray,
    F32Attr,
    F64Attr,
    Flag,
    FlatSymbolRef,
    FloatAttrOf,
    I8Attr,
    I16Attr,
    I32Attr,
    I64Attr,
    IndexAttr,
    IntegerAttrOf,
    IntegerEnumAttr,
    StrAttr,
    SymbolName,
    TypeAttrOf,
)
from mlir_builtin.attributes import (
    ArrayAttr,
    DictionaryAttr,
    DistinctAttr,
    FloatAttr,
    IntegerAttr,
    OpaqueAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    TypedAttr,
    UnitAttr,
    false,
    true,
    unit,
)
from mlir_builtin.deferred import load
from mlir_builtin.dimensions import DYNAMIC
from mlir_builtin.elements.arrays import DenseArrayAttr
from mlir_builtin.elements.dense import DenseElementsAttr, DenseStringElementsAttr
from mlir_builtin.elements.interface import ElementsAttr, StoredAs, dtype_of
from mlir_builtin.flags import NativeEnum, NativeFlag
from mlir_builtin.floats import FloatFormat
from mlir_builtin.layouts import MemRefLayout, StridedLayoutAttr
from mlir_builtin.locations import (
    CallSiteLoc,
    FileLineColLoc,
    FusedLoc,
    NameLoc,
    UnknownLoc,
    unknown_location,
)
from mlir_builtin.ops import ModuleOp, UnrealizedConversionCastOp, builtin
from mlir_builtin.shaped_types import (
    BaseMemRefType,
    MemRefElementType,
    MemRefType,
    RankedTensorType,
    ShapedType,
    TensorEncoding,
    TensorType,
    UnrankedMemRefType,
    UnrankedTensorType,
    VectorElementType,
    VectorType,
)
from mlir_builtin.shapes import bool_like, element_type_of
from mlir_builtin.traits import (
    AffineScope,
    AllElementTypesMatch,
    AllRanksMatch,
    AllShapesMatch,
    AutomaticAllocationScope,
    DependsOnParent,
    Elementwise,
    LabelsBlock,
    SameOperandsAndResultElementType,
    SameOperandsAndResultRank,
    SameOperandsAndResultShape,
    SameOperandsElementType,
    SameOperandsShape,
)
from mlir_builtin.type_constraints import (
    AnyFloat,
    AnyInteger,
    AnyType,
    BaseMemRefOf,
    BoolLike,
    ComplexOf,
    FloatLike,
    IntegerOfWidth,
    MemRefOf,
    RankedTensorOf,
    ScalarOrContainerOf,
    ShapedOf,
    SignedInteger,
    SignlessInteger,
    SignlessIntegerLike,
    SignlessIntegerOrIndex,
    SignlessIntegerOrIndexLike,
    TensorOf,
    TupleTypeOf,
    UnrankedMemRefOf,
    UnrankedTensorOf,
    UnsignedInteger,
    VectorOf,
)
from mlir_builtin.types import (
    ComplexType,
    FloatType,
    FunctionType,
    IndexType,
    IntegerType,
    NoneType,
    OpaqueType,
    Signedness,
    TupleType,
    bf16,
    f16,
    f32,
    f64,
    i1,
    i2,
    i4,
    i8,
    i16,
    i32,
    i64,
    i128,
    index,
    none,
)

if TYPE_CHECKING:
    from mlir_builtin.affine.attributes import AffineMapAttr, IntegerSetAttr
    from mlir_builtin.affine.expressions import (
        AffineAddExpr,
        AffineBinaryExpr,
        AffineCeilDivExpr,
        AffineConstantExpr,
        AffineDimExpr,
        AffineExpr,
        AffineFloorDivExpr,
        AffineModExpr,
        AffineMulExpr,
        AffineSymbolExpr,
        AffineVariableExpr,
    )
    from mlir_builtin.affine.maps import AffineMap, IntegerSet
    from mlir_builtin.elements.resources import DenseResourceAttr
    from mlir_builtin.elements.sparse import SparseElementsAttr
else:
    _RARELY_USED = {
        "affine.attributes": ("AffineMapAttr", "IntegerSetAttr"),
        "affine.maps": ("AffineMap", "IntegerSet"),
        "elements.resources": ("DenseResourceAttr",),
        "elements.sparse": ("SparseElementsAttr",),
    }

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = next((module for module, names in _RARELY_USED.items() if name in names), "affine.expressions")
        return globals().setdefault(name, load(f"{module}:{name}"))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "DYNAMIC", "AffineAddExpr", "AffineBinaryExpr", "AffineCeilDivExpr", "AffineConstantExpr", "AffineDimExpr",
    "AffineExpr", "AffineFloorDivExpr", "AffineMap", "AffineMapAttr", "AffineModExpr", "AffineMulExpr", "AffineScope",
    "AffineSymbolExpr", "AffineVariableExpr", "AllElementTypesMatch", "AllRanksMatch", "AllShapesMatch", "AnyAttr",
    "AnyElements", "AnyFloat", "AnyInteger", "AnyType", "AnyTypedAttr", "ArrayAttr", "ArrayAttrOf",
    "AutomaticAllocationScope", "BaseMemRefOf", "BaseMemRefType", "BoolAttr", "BoolLike", "CallSiteLoc", "ComplexOf",
    "ComplexType", "DenseArrayAttr", "DenseArrayOf", "DenseBoolArray", "DenseElementsAttr", "DenseElementsOf",
    "DenseI32Array", "DenseI64Array", "DenseResourceAttr", "DenseStringElementsAttr", "DependsOnParent",
    "DictionaryArray", "DictionaryAttr", "DistinctAttr", "ElementsAttr", "Elementwise", "F32Attr", "F64Attr",
    "FileLineColLoc", "Flag", "FlatSymbolRef", "FloatAttr", "FloatAttrOf", "FloatFormat", "FloatLike", "FloatType",
    "FunctionType", "FusedLoc", "I8Attr", "I16Attr", "I32Attr", "I64Attr", "IndexAttr", "IndexType", "IntegerAttr",
    "IntegerAttrOf", "IntegerEnumAttr", "IntegerOfWidth", "IntegerSet", "IntegerSetAttr", "IntegerType", "LabelsBlock",
    "MemRefElementType", "MemRefLayout", "MemRefOf", "MemRefType", "ModuleOp", "NameLoc", "NativeEnum", "NativeFlag",
    "NoneType", "OpaqueAttr", "OpaqueType", "RankedTensorOf", "RankedTensorType", "SameOperandsAndResultElementType",
    "SameOperandsAndResultRank", "SameOperandsAndResultShape", "SameOperandsElementType", "SameOperandsShape",
    "ScalarOrContainerOf", "ShapedOf", "ShapedType", "SignedInteger", "Signedness", "SignlessInteger",
    "SignlessIntegerLike", "SignlessIntegerOrIndex", "SignlessIntegerOrIndexLike", "SparseElementsAttr", "StoredAs",
    "StrAttr", "StridedLayoutAttr", "StringAttr", "SymbolName", "SymbolRefAttr", "TensorEncoding", "TensorOf",
    "TensorType", "TupleType", "TupleTypeOf", "TypeAttr", "TypeAttrOf", "TypedAttr", "UnitAttr", "UnknownLoc",
    "UnrankedMemRefOf", "UnrankedMemRefType", "UnrankedTensorOf", "UnrankedTensorType", "UnrealizedConversionCastOp",
    "UnsignedInteger", "VectorElementType", "VectorOf", "VectorType", "bf16", "bool_like", "builtin", "dtype_of",
    "element_type_of", "f16", "f32", "f64", "false", "i1", "i2", "i4", "i8", "i16", "i32", "i64", "i128", "index",
    "none", "true", "unit", "unknown_location",
]  # fmt: skip
