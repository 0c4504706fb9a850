"""Runs the elementwise ops: in place where an operand dies, and once for each distinct element of a broadcast."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from mlir_core import Operation
from mlir_runner import Machine
from mlir_stablehlo import chlo, stablehlo
from mlir_stablehlo.chlo.counterparts import WITHOUT_BROADCAST
from mlir_stablehlo.evaluation import kernels
from mlir_stablehlo.evaluation.layout import broadcast_in_dim
from mlir_stablehlo.evaluation.numbers import bitcast, converter, numbers_of, on_numbers, total_order
from mlir_stablehlo.evaluation.table import EVALUATORS, Function, Tensor, evaluates, is_static, require_equal
from mlir_stablehlo.stablehlo.dimensions import entries
from mlir_stablehlo.stablehlo.quantization import expressed_type

_SMALL = 1024
"""Below this many elements, saving memory costs more time than it gains."""


def _arithmetic(op: Operation) -> Function:
    numbers, result = numbers_of(op.operands[0].type), numbers_of(op.result.type)
    kernel = kernels.kernel(WITHOUT_BROADCAST.get(type(op), type(op)), numbers)
    is_direct = isinstance(kernel, np.ufunc) and numbers.is_native and result.dtype == numbers.dtype
    return kernel if is_direct else on_numbers(op, kernel)


def _compare(op: Any) -> Function:
    holds = kernels.comparison(op.comparison_direction.value.name)
    if op.compare_type is None or op.compare_type.value.name != "TOTALORDER":
        return on_numbers(op, holds)
    lhs, rhs = op.operand_types
    return lambda a, b: holds(total_order(a, lhs), total_order(b, rhs))


def _select(op: Any) -> Function:
    first, second = (converter(value.type, op.result.type) for value in (op.on_true, op.on_false))
    return lambda pred, a, b: np.where(pred, first(a), second(b))


def _convert(op: Any) -> Function:
    return converter(op.operand.type, op.result.type)


def _reduce_precision(op: Any) -> Function:
    numbers, bits = numbers_of(expressed_type(op.operand)), (op.exponent_bits.value, op.mantissa_bits.value)
    return on_numbers(op, lambda a: kernels.reduce_precision(numbers.store(a), numbers, *bits))


_MAKERS: dict[type, Any] = {
    **dict.fromkeys((*kernels.CLASSES, *WITHOUT_BROADCAST), _arithmetic),
    **dict.fromkeys((stablehlo.CompareOp, chlo.BroadcastCompareOp), _compare),
    **dict.fromkeys((stablehlo.SelectOp, chlo.BroadcastSelectOp), _select),
    **dict.fromkeys((stablehlo.ConvertOp, stablehlo.UniformQuantizeOp, stablehlo.UniformDequantizeOp), _convert),
    stablehlo.ReducePrecisionOp: _reduce_precision,
}


def _distinct(array: Tensor) -> Tensor:
    """`array` with one element in each dimension along which it is broadcast."""
    if 0 not in array.strides:
        return array
    return array[tuple(slice(None) if stride else slice(1) for stride in array.strides)]


def _sparing(function: Function) -> Function:
    """`function` for operands that it may overwrite if they are writeable."""
    has_out = isinstance(function, np.ufunc)

    def evaluate(*operands: Tensor) -> Any:
        if operands[-1].size < _SMALL:
            return function(*operands)
        shape = np.broadcast_shapes(*(array.shape for array in operands))
        operands = tuple(map(_distinct, operands))
        for array in operands if has_out else ():
            if array.flags.writeable and array.shape == shape:
                return function(*operands, out=array)
        result = function(*operands)
        return result if result.shape == shape else np.broadcast_to(result, shape)

    return evaluate


def _on_tensors(make: Any, op: Any, machine: Machine) -> Function:
    function = _sparing(_on_arrays(make, op, machine))
    if isinstance(op, chlo.BroadcastBinaryOp) and op.broadcast_dimensions is not None:
        return partial(_placed, function, entries(op.broadcast_dimensions))
    if isinstance(op, chlo.BroadcastBinaryOp | chlo.BroadcastSelectOp) or is_static(op):
        return function

    def checked(*operands: Tensor) -> Any:
        require_equal(*(array.shape for array in operands if array.ndim))
        return function(*operands)

    return checked


def _placed(function: Function, dimensions: list[int], *operands: Tensor) -> Any:
    """Apply `function` once the operand of lower rank has its dimensions at `dimensions`."""
    rank = max(array.ndim for array in operands)

    def placed(array: Tensor) -> Tensor:
        sizes = dict(zip(dimensions, array.shape, strict=True))
        return broadcast_in_dim(array, dimensions, [sizes.get(axis, 1) for axis in range(rank)])

    return function(*(array if array.ndim == rank else placed(array) for array in operands))


def _on_arrays(make: Any, op: Any, machine: Machine) -> Any:
    if machine.options.precise and make is _arithmetic:
        kernel = kernels.precise_kernel(WITHOUT_BROADCAST.get(type(op), type(op)), numbers_of(op.operands[0].type))
        if kernel is not None:
            return on_numbers(op, kernel)
    return make(op)


for _class, _make in _MAKERS.items():
    _fields = [field.name for field in _class.definition.operands]  # type: ignore[attr-defined]
    evaluates(_class, consumes=_fields)(partial(_on_tensors, _make))
    EVALUATORS.on_arrays(_class)(partial(_on_arrays, _make))


@EVALUATORS.on_arrays(stablehlo.BitcastConvertOp)
@evaluates(stablehlo.BitcastConvertOp, consumes=["operand"])
def _bitcast_convert(op: stablehlo.BitcastConvertOp, machine: Machine) -> Function:
    return partial(bitcast, source=numbers_of(op.operand.type), target=numbers_of(op.result.type))
