"""Batch normalization. Narrow floats are computed in `f32`, and rounded once."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mlir_dialects import math
from mlir_stablehlo import stablehlo
from mlir_stablehlo.lowering.numbers import Number, working_type
from mlir_stablehlo.lowering.sizes import as_number, product
from mlir_stablehlo.lowering.sums import Sum
from mlir_stablehlo.lowering.tensors import Array, Indices, dims, lowers, mapped

_Formula = Callable[..., Number]


class _Features:
    """Computes on tensors like the op's operand, and on vectors that have a number for each of its features."""

    def __init__(self, op: Any, operand: Array) -> None:
        self._axis, self._sizes, self._epsilon = op.feature_index.value, operand.sizes, op.epsilon.value
        self._loops, self._element, self._working = dims(operand.rank), operand.element, working_type(operand.element)
        self._count = product(size for axis, size in enumerate(self._sizes) if axis != self._axis)

    def _reads(self, arrays: tuple[Array, ...]) -> list[tuple[Array, Indices]]:
        return [(x, self._loops if x.rank == len(self._loops) else [self._loops[self._axis]]) for x in arrays]

    def _widened(self, formula: _Formula, numbers: tuple[Number, ...]) -> Number:
        return formula(*(number.to(self._working) for number in numbers))

    def each(self, formula: _Formula, *arrays: Array) -> Array:
        return mapped(
            self._sizes,
            self._element,
            self._reads(arrays),
            lambda *numbers: self._widened(formula, numbers).to(self._element),
        )

    def sums(self, formula: _Formula, *arrays: Array) -> Array:
        sizes, kept = [self._sizes[self._axis]], [self._loops[self._axis]]
        return Sum(self._element, self._count).over_loops(
            len(self._loops), self._reads(arrays), sizes, kept, lambda *numbers: self._widened(formula, numbers)
        )

    def means(self, sums: Array) -> Array:
        count = as_number(self._count).to(sums.element)
        return mapped(sums.sizes, sums.element, [(sums, dims(1))], lambda total: total / count)

    def deviations(self, variance: Array) -> Array:
        def deviation(number: Number) -> Number:
            return (number.to(self._working) + float(self._epsilon)).apply(math.SqrtOp)

        return mapped(variance.sizes, self._working, [(variance, dims(1))], deviation)

    def normalized(self, operand: Array, scale: Array, offset: Array, mean: Array, variance: Array) -> Array:
        return self.each(
            lambda x, s, o, m, d: (x - m) / d * s + o, operand, scale, offset, mean, self.deviations(variance)
        )


@lowers(stablehlo.BatchNormInferenceOp)
def _inference(op: stablehlo.BatchNormInferenceOp, operand: Array, *vectors: Array) -> Array:
    return _Features(op, operand).normalized(operand, *vectors)


@lowers(stablehlo.BatchNormTrainingOp)
def _training(op: stablehlo.BatchNormTrainingOp, operand: Array, scale: Array, offset: Array) -> list[Array]:
    features = _Features(op, operand)
    mean = features.means(features.sums(lambda x: x, operand))
    variance = features.means(features.sums(lambda x, m: (x - m) * (x - m), operand, mean))
    output = features.normalized(operand, scale, offset, mean, variance)
    return [output, mean.to(operand.element), variance.to(operand.element)]


@lowers(stablehlo.BatchNormGradOp)
def _gradients(
    op: stablehlo.BatchNormGradOp, operand: Array, scale: Array, mean: Array, variance: Array, gradient: Array
) -> list[Array]:
    features = _Features(op, operand)
    deviation = features.deviations(variance)
    of_offset = features.sums(lambda g: g, gradient)
    of_scale = features.sums(lambda g, x, m, d: g * ((x - m) / d), gradient, operand, mean, deviation)
    of_operand = features.each(
        lambda g, x, m, d, s, shift, slope: (g - shift - (x - m) / d * slope) * s / d,
        *(gradient, operand, mean, deviation, scale, features.means(of_offset), features.means(of_scale)),
    )
    return [of_operand, of_scale.to(operand.element), of_offset.to(operand.element)]
