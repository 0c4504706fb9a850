"""Which NumPy dtypes stand for which element types. This module imports NumPy, so import it on first use only."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, TypeAlias

import ml_dtypes
import numpy as np

from mlir_builtin.types import ComplexType, FloatType, IndexType, IntegerType, Signedness, f32, f64, i1
from mlir_core import Type

DType: TypeAlias = np.dtype[Any]

_FLOATS: dict[str, DType] = {
    name: np.dtype(scalar)
    for name, scalar in {
        "f4E2M1FN": ml_dtypes.float4_e2m1fn,
        "f6E2M3FN": ml_dtypes.float6_e2m3fn,
        "f6E3M2FN": ml_dtypes.float6_e3m2fn,
        "f8E3M4": ml_dtypes.float8_e3m4,
        "f8E4M3": ml_dtypes.float8_e4m3,
        "f8E4M3B11FNUZ": ml_dtypes.float8_e4m3b11fnuz,
        "f8E4M3FN": ml_dtypes.float8_e4m3fn,
        "f8E4M3FNUZ": ml_dtypes.float8_e4m3fnuz,
        "f8E5M2": ml_dtypes.float8_e5m2,
        "f8E5M2FNUZ": ml_dtypes.float8_e5m2fnuz,
        "f8E8M0FNU": ml_dtypes.float8_e8m0fnu,
        "bf16": ml_dtypes.bfloat16,
        "f16": np.float16,
        "f32": np.float32,
        "f64": np.float64,
        "tf32": np.float32,
    }.items()
}
_INTEGERS: dict[DType, IntegerType] = {
    np.dtype(f"{prefix}int{width}"): IntegerType(width, signedness)
    for prefix, signedness in (("", Signedness.SIGNLESS), ("u", Signedness.UNSIGNED))
    for width in (2, 4, 8, 16, 32, 64)
}
_COMPLEX: dict[Type, DType] = {f32: np.dtype(np.complex64), f64: np.dtype(np.complex128)}
_LONG_DOUBLES = {63: "f80", 112: "f128"}
"""What C's `long double` is, by the number of its fraction bits."""
PARTS = ("real", "imag")


def native(dtype: DType) -> DType:
    """The same dtype in this machine's byte order."""
    return dtype if dtype.isnative else dtype.newbyteorder("=")


@lru_cache(maxsize=256)
def natural_dtype(type: Type) -> DType:
    """The narrowest dtype that has every value of `type`, or else `object`."""
    if type is i1:
        return np.dtype(bool)
    if isinstance(type, IntegerType | IndexType) and type.width <= 64:
        size = next(size for size in (1, 2, 4, 8) if type.width <= 8 * size)
        return np.dtype(f"{'u' if isinstance(type, IntegerType) and type.is_unsigned else 'i'}{size}")
    if isinstance(type, FloatType) and type.name in _FLOATS:
        return _FLOATS[type.name]
    if isinstance(type, ComplexType):
        return _COMPLEX.get(type.element_type, np.dtype([(part, natural_dtype(type.element_type)) for part in PARTS]))
    return np.dtype(object)


def holds(type: Type, dtype: DType) -> bool:
    """Whether `dtype` is a true name for elements of `type`. A signless integer is both signed and unsigned."""
    dtype = native(dtype)
    if dtype == natural_dtype(type):
        return True
    if not isinstance(type, IntegerType) or type is i1 or dtype not in _INTEGERS:
        return False
    named = _INTEGERS[dtype]
    is_as_wide = named.width == type.width or natural_dtype(IntegerType(type.width)) == np.dtype(f"int{named.width}")
    return is_as_wide and (type.is_signless or type.is_unsigned == named.is_unsigned)


def element_type_for(dtype: DType) -> Type | None:
    """The element type that an array of `dtype` gets unless another is asked for."""
    dtype = native(dtype)
    if dtype.kind == "b":
        return i1
    if dtype in _INTEGERS:
        return _INTEGERS[dtype]
    if dtype.kind == "c" or (dtype.names == PARTS and dtype[0] == dtype[1]):
        part = element_type_for(dtype[0] if dtype.names else np.empty(0, dtype).real.dtype)
        return ComplexType(part) if isinstance(part, IntegerType | FloatType) else None
    name = next((name for name, known in _FLOATS.items() if known == dtype), None)
    if name is None and dtype == np.longdouble:
        name = _LONG_DOUBLES.get(np.finfo(np.longdouble).nmant)
    return None if name is None else FloatType(name)
