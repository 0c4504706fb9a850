"""Factorizations, Fourier transforms and batch normalization."""

from __future__ import annotations

from typing import Any

import numpy as np

from mlir_runner import Machine
from mlir_stablehlo import stablehlo
from mlir_stablehlo.evaluation.numbers import on_numbers
from mlir_stablehlo.evaluation.table import EVALUATORS, Function, Tensor, evaluates, require_equal
from mlir_stablehlo.stablehlo.dimensions import entries, other_axes


def adjoint(matrices: Tensor) -> Tensor:
    return matrices.swapaxes(-1, -2).conj()


def cholesky(a: Tensor, is_lower: bool) -> Tensor:
    """The factors, with NaN in the triangle of a matrix that is not positive definite."""
    if not is_lower:
        return adjoint(cholesky(adjoint(a), True))
    try:
        return np.linalg.cholesky(a)
    except np.linalg.LinAlgError:
        require_equal(a.shape[-1:], a.shape[-2:-1])
        return np.tril(np.full_like(a, np.nan)) if a.ndim == 2 else np.stack([cholesky(each, True) for each in a])


@evaluates(stablehlo.CholeskyOp, fresh=True)
def _cholesky(op: stablehlo.CholeskyOp, machine: Machine) -> Function:
    is_lower = op.lower is not None and bool(op.lower.value)
    return on_numbers(op, lambda a: cholesky(a, is_lower))


def _substitute(a: Tensor, x: Tensor, is_lower: bool, is_unit: bool) -> None:
    """Solve in place, by halves, so that nearly all the work is in matrix products."""
    if (size := a.shape[-1]) <= 1:
        if size and not is_unit:
            x /= a
        return
    first, second = (slice(size // 2), slice(size // 2, None))[:: 1 if is_lower else -1]
    _substitute(a[..., first, first], x[..., first, :], is_lower, is_unit)
    x[..., second, :] -= a[..., second, first] @ x[..., first, :]
    _substitute(a[..., second, second], x[..., second, :], is_lower, is_unit)


def triangular_solve(a: Tensor, b: Tensor, *, is_left: bool, is_lower: bool, is_unit: bool, transpose: str) -> Tensor:
    """The `x` with `op(a) @ x == b` or `x @ op(a) == b`. `transpose` names a case of `Transpose`."""
    a = a.conj() if transpose == "ADJOINT" else a
    if (transpose != "NO_TRANSPOSE") == is_left:
        a, is_lower = a.swapaxes(-1, -2), not is_lower
    x = (b if is_left else b.swapaxes(-1, -2)).copy()
    require_equal(a.shape, (*x.shape[:-1], x.shape[-2]))
    _substitute(a, x, is_lower, is_unit)
    return x if is_left else x.swapaxes(-1, -2)


@evaluates(stablehlo.TriangularSolveOp, fresh=True)
def _triangular_solve(op: stablehlo.TriangularSolveOp, machine: Machine) -> Function:
    flags: dict[str, Any] = {
        "is_left": op.left_side.value,
        "is_lower": op.lower.value,
        "is_unit": op.unit_diagonal.value,
    }
    return on_numbers(op, lambda a, b: triangular_solve(a, b, **flags, transpose=op.transpose_a.value.name))


@evaluates(stablehlo.FftOp)
def _fft(op: stablehlo.FftOp, machine: Machine) -> Function:
    name, lengths = op.fft_type.value.name, entries(op.fft_length)
    transform, axes = getattr(np.fft, f"{name.lower()}n"), range(-len(lengths), 0)

    def fft(array: Tensor) -> Any:
        if not array.size:
            last = {"RFFT": lengths[-1] and lengths[-1] // 2 + 1, "IRFFT": lengths[-1]}.get(name, array.shape[-1])
            return np.zeros((*array.shape[:-1], last))
        if name.endswith("RFFT"):
            given = [*lengths[:-1], lengths[-1] // 2 + 1] if name == "IRFFT" else lengths
            require_equal(array.shape[-len(lengths) :], given)
        return transform(array, lengths if name == "IRFFT" else None, axes)

    return on_numbers(op, fft)


class _Normalization:
    """The three batch normalizations for one dimension of features."""

    def __init__(self, op: Any) -> None:
        self._feature, self._epsilon = op.feature_index.value, op.epsilon.value
        self._axes = tuple(other_axes(op.operand.type.rank, [self._feature]))

    def _spread(self, x: Tensor, *vectors: Tensor) -> list[Tensor]:
        require_equal([x.shape[self._feature]], *(vector.shape for vector in vectors))
        return [np.expand_dims(vector, self._axes) for vector in vectors]

    def infer(self, x: Tensor, *vectors: Tensor) -> Any:
        scale, offset, mean, variance = self._spread(x, *vectors)
        return (x - mean) / np.sqrt(variance + self._epsilon) * scale + offset

    def _mean(self, x: Tensor) -> Any:
        return x.sum(self._axes) / (x.size // max(x.shape[self._feature], 1))

    def train(self, x: Tensor, scale: Tensor, offset: Tensor) -> Any:
        mean = self._mean(x)
        variance = self._mean(np.square(x - self._spread(x, mean)[0]))
        return self.infer(x, scale, offset, mean, variance), mean, variance

    def gradients(self, x: Tensor, scale: Tensor, mean: Tensor, variance: Tensor, gradient: Tensor) -> Any:
        require_equal(x.shape, gradient.shape)
        scale, mean, deviation = self._spread(x, scale, mean, np.sqrt(variance + self._epsilon))
        normalized = (x - mean) / deviation
        shift, slope = self._spread(x, self._mean(gradient), self._mean(gradient * normalized))
        of_operand = (gradient - shift - normalized * slope) * scale / deviation
        return of_operand, (gradient * normalized).sum(self._axes), gradient.sum(self._axes)


@evaluates(stablehlo.BatchNormInferenceOp, fresh=True)
def _batch_norm_inference(op: stablehlo.BatchNormInferenceOp, machine: Machine) -> Function:
    return on_numbers(op, _Normalization(op).infer)


@evaluates(stablehlo.BatchNormTrainingOp, fresh=True)
def _batch_norm_training(op: stablehlo.BatchNormTrainingOp, machine: Machine) -> Function:
    return on_numbers(op, _Normalization(op).train)


@evaluates(stablehlo.BatchNormGradOp, fresh=True)
def _batch_norm_grad(op: stablehlo.BatchNormGradOp, machine: Machine) -> Function:
    return on_numbers(op, _Normalization(op).gradients)


EVALUATORS.reassociates(
    stablehlo.CholeskyOp,
    stablehlo.TriangularSolveOp,
    stablehlo.FftOp,
    stablehlo.BatchNormTrainingOp,
    stablehlo.BatchNormGradOp,
)
