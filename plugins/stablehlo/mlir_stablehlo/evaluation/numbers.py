"""Moves elements between the dtype that holds them and the one that NumPy computes on."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import numpy as np

from mlir_builtin import ComplexType, FloatType, IntegerType, element_type_of
from mlir_core import Operation, Type
from mlir_dialects.common.numbers.arrays import narrowed
from mlir_dialects.common.quantization import UniformQuantizedLike
from mlir_runner import Unsupported, element_of
from mlir_stablehlo.evaluation.table import Function, Tensor
from mlir_stablehlo.stablehlo.quantization import quantization_of


class Numbers:
    """The elements of one type. Narrow floats are computed in `float32`, and narrow integers wrap afterwards."""

    def __init__(self, type: Any) -> None:
        self.type, self.dtype = type, element_of(type).dtype
        if self.dtype.hasobject:
            raise Unsupported(f"cannot compute on {type}")
        self.kind: str = "f" if isinstance(type, FloatType) else self.dtype.kind
        """NumPy's letter: `b`, `i`, `u`, `f` or `c`."""
        self.width: int = 8 * self.dtype.itemsize if isinstance(type, ComplexType) else type.width
        self.working = np.dtype(np.float32) if self.kind == "f" and self.width < 32 else self.dtype
        self._spare = self.dtype.type(8 * self.dtype.itemsize - self.width) if self.kind in "iu" else 0
        self.is_native = self.working == self.dtype and not self._spare
        """Whether `load` and `store` have nothing to do."""

    def load(self, array: Tensor) -> Tensor:
        """The numbers that the elements stand for, in the `working` dtype."""
        return array.astype(self.working, copy=False)

    def store(self, numbers: Any) -> Tensor:
        """The elements for numbers of the same kind, rounded or wrapped."""
        array = np.asarray(numbers)
        if self.kind == "f" and array.dtype != self.dtype:
            return narrowed(array, self.type.format)
        array = array.astype(self.dtype, copy=False)
        return np.asarray(array << self._spare >> self._spare) if self._spare else array

    def convert(self, numbers: Tensor) -> Tensor:
        """The elements for numbers of any kind. As in XLA, a float saturates as an integer, and NaN becomes 0."""
        if numbers.dtype.kind == "c" and self.kind != "c":
            numbers = numbers.real
        if numbers.dtype.kind == "f" and self.kind in "iu":
            least = -(1 << self.width - 1) if self.kind == "i" else 0
            limit = least + (1 << self.width)
            inside = np.where((numbers > float(least)) & (numbers < float(limit)), numbers, 0).astype(self.dtype)
            inside[numbers <= float(least)] = least
            inside[numbers >= float(limit)] = limit - 1
            return inside
        if numbers.dtype.kind != "f" and self.kind == "f" and self.width < 32:
            numbers = numbers.astype(np.float64)
        return self.store(numbers)

    def bits(self, array: Tensor) -> Tensor:
        """The bit patterns of elements that are not complex, as unsigned integers."""
        words = array.view(f"u{array.itemsize}")
        return np.asarray(words & words.dtype.type((1 << self.width) - 1)) if self._spare else words


class _Quantized(Numbers):
    """Elements that are dequantized to compute on them, and quantized again."""

    def __init__(self, type: Type, quantized: UniformQuantizedLike, rank: int) -> None:
        self._quantized = quantized
        super().__init__(self._quantized.integer_type)
        self._expressed = expressed = Numbers(self._quantized.expressed_type)
        self.type, self.kind, self.working, self.is_native = type, "f", expressed.working, False
        shape = [-1 if axis in self._quantized.quantized_dimensions else 1 for axis in range(rank)]
        self._scales = self._rounded(np.array(self._quantized.scales)).reshape(shape)
        self._zero_points = np.array(self._quantized.zero_points, np.int64).reshape(shape)

    def _rounded(self, numbers: Tensor) -> Tensor:
        return self._expressed.load(self._expressed.convert(np.asarray(numbers)))

    def load(self, array: Tensor) -> Tensor:
        return self._rounded(self._rounded(array.astype(np.int64) - self._zero_points) * self._scales)

    def store(self, numbers: Any) -> Tensor:
        steps = self._rounded(self._rounded(self._rounded(numbers) / self._scales) + self._rounded(self._zero_points))
        whole = np.rint(np.nan_to_num(steps.astype(np.float64)))
        return np.asarray(np.clip(whole, self._quantized.storage_min, self._quantized.storage_max)).astype(self.dtype)

    convert = store


@lru_cache(maxsize=256)
def numbers_of(type: Any) -> Numbers:
    """The `Numbers` for the elements of a tensor type."""
    element = element_type_of(type)
    if (quantized := quantization_of(element)) is not None:
        return _Quantized(element, quantized, type.rank if quantized.is_per_axis else 0)
    return Numbers(element)


def converter(source: Type, target: Type) -> Function:
    """A function from tensors of one element type to those of another. It gives the operand if they are the same."""
    if element_type_of(source) is element_type_of(target):
        return lambda array: array
    load, convert = numbers_of(source).load, numbers_of(target).convert
    return lambda array: convert(load(array))


def on_numbers(op: Operation, function: Function) -> Function:
    """The evaluator for a function from the numbers of the op's operands to those of its results."""
    inputs, outputs = ([*map(numbers_of, types)] for types in (op.operand_types, op.result_types))

    def evaluate(*operands: Tensor) -> Any:
        results = function(*(numbers.load(array) for numbers, array in zip(inputs, operands, strict=True)))
        if len(outputs) == 1:
            return outputs[0].store(results)
        return [numbers.store(result) for numbers, result in zip(outputs, results, strict=True)]

    return evaluate


def total_order(array: Tensor, type: Type) -> Tensor:
    """Numbers that compare as the elements do in the total order: -NaN, -inf, ..., -0, +0, ..., +inf, +NaN."""
    numbers = numbers_of(type)
    if not isinstance(numbers.type, FloatType):
        return numbers.load(array)
    words = array.view(f"i{array.itemsize}")
    if not numbers.type.format.is_negative(sign := 1 << numbers.width - 1):
        return numbers.bits(array)
    return np.where(numbers.bits(array) >= sign, ~(words & sign - 1), words)


def bitcast(array: Tensor, source: Numbers, target: Numbers) -> Tensor:
    """The same bits as other elements. Narrower ones lie along a last dimension, the lowest bits first."""
    if min(source.width, target.width) >= 8:
        if source.width == target.width:
            return array.view(target.dtype)
        if source.width > target.width:
            return np.ascontiguousarray(array[..., None]).view(target.dtype)
        return np.ascontiguousarray(array).view(target.dtype)[..., 0]
    words = source.bits(array).astype(np.uint64)
    narrow, wide = sorted((source.width, target.width))
    shifts = np.arange(0, wide, narrow, dtype=np.uint64)
    if source.width > target.width:
        words = words[..., None] >> shifts & np.uint64((1 << narrow) - 1)
    elif source.width < target.width:
        words = np.asarray((words << shifts).sum(axis=-1))
    if isinstance(target.type, IntegerType):
        return target.store(words)
    return words.astype(f"u{target.dtype.itemsize}").view(target.dtype)
