"""How the runner evaluates the casts. A quantized value is held as its stored integer."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from mlir_builtin import TensorType, element_type_of, f64, i64
from mlir_core import Type
from mlir_core.interfaces import Trap
from mlir_dialects.common.array_math import conversion, elementwise, nearest_integers
from mlir_dialects.common.numbers import floats, integers
from mlir_dialects.quant.casts import DequantizeCastOp, QuantizeCastOp, StorageCastOp
from mlir_dialects.quant.uniform import BaseUniformQuantizedType, UniformQuantizedSubChannelType
from mlir_runner import Array, Evaluators, Machine, Unsupported, element_of

EVALUATORS = Evaluators()
Run = Callable[..., Any]


def _also_on_scalars(op: Any, cast: Run) -> Run:
    if isinstance(op.input.type, TensorType):
        return cast
    source, target = element_of(op.input.type), element_of(op.result.type)
    return lambda scalar: target.at(cast(source.lifted(scalar)))


def _uniform(container: Type) -> BaseUniformQuantizedType:
    if not isinstance(type := element_type_of(container), BaseUniformQuantizedType):
        raise Unsupported(f"needs scales and zero points, which {type} lacks")
    return type


def _parameters(type: BaseUniformQuantizedType, shape: Sequence[int]) -> list[Array]:
    """The scales and the zero points, as arrays of the expressed type that broadcast to `shape`."""
    dims = type.quantized_dimensions
    in_blocks = type if isinstance(type, UniformQuantizedSubChannelType) else None
    sizes = dict(zip(dims, in_blocks.block_sizes if in_blocks else [1] * len(dims), strict=True))
    counts = [size // sizes[dim] if dim in sizes else 1 for dim, size in enumerate(shape)]
    fits = tuple(counts) == in_blocks.shape if in_blocks else math.prod(counts) == len(type.scales)
    if not fits or any(dim >= len(shape) or shape[dim] % sizes[dim] for dim in dims):
        raise Trap(f"has {len(type.scales)} scales, which do not fit the shape {list(shape)}")
    tables = [np.array(type.scales, np.float64).reshape(counts), np.array(type.zero_points, np.int64).reshape(counts)]
    for dim, block in sizes.items():
        tables = [table.repeat(block, dim) for table in tables]
    return [conversion(source, type.expressed_type)(table) for source, table in zip((f64, i64), tables, strict=True)]


@EVALUATORS.of(QuantizeCastOp, takes_poison=True)
def _quantize(op: QuantizeCastOp, machine: Machine) -> Run:
    type = _uniform(op.result.type)
    divide, add = (elementwise(compute, type.expressed_type) for compute in (floats.divide, floats.add))
    widen = conversion(type.expressed_type, f64)

    def quantize(x: Array) -> Array:
        scales, zero_points = _parameters(type, x.shape)
        exact = widen(add(divide(x, scales), zero_points))
        return nearest_integers(exact, type.integer_type, type.storage_min, type.storage_max)

    return _also_on_scalars(op, quantize)


@EVALUATORS.of(DequantizeCastOp, takes_poison=True)
def _dequantize(op: DequantizeCastOp, machine: Machine) -> Run:
    type = _uniform(op.input.type)
    subtract, multiply = (elementwise(compute, type.expressed_type) for compute in (floats.subtract, floats.multiply))
    convert = conversion(type.integer_type, type.expressed_type)

    def dequantize(stored: Array) -> Any:
        scales, zero_points = _parameters(type, stored.shape)
        return multiply(subtract(convert(stored), zero_points), scales)

    return _also_on_scalars(op, dequantize)


@EVALUATORS.of(StorageCastOp, takes_poison=True)
def _storage_cast(op: StorageCastOp, machine: Machine) -> Run:
    return _also_on_scalars(op, elementwise(integers.zero_extend, op.input.type, op.result.type, converts=True))
