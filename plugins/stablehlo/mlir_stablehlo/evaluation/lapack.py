"""The LAPACK routines that JAX calls on a CPU, for stacks of matrices.

Each is made from a function that gives the letter of a setting, such as `L` for `uplo`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from mlir_runner import Unsupported
from mlir_stablehlo.evaluation.linear_algebra import cholesky, triangular_solve
from mlir_stablehlo.evaluation.table import Function, Tensor

Settings: TypeAlias = Callable[[str], str]


def _finite(a: Tensor) -> tuple[Tensor, Tensor]:
    """The matrices, with zeros for one that NumPy would refuse, and the status that says so."""
    is_bad = np.asarray(~np.isfinite(a).all((-1, -2)))
    return np.where(is_bad[..., None, None], 0, a), np.asarray(is_bad, np.int32)


def _potrf(letter: Settings) -> Function:
    is_lower = letter("uplo") == "L"
    return lambda a: (factor := cholesky(a, is_lower), _finite(factor)[1])


def _trsm(letter: Settings) -> Function:
    transpose = {"N": "NO_TRANSPOSE", "T": "TRANSPOSE"}.get(letter("trans_x"), "ADJOINT")
    flags = {"is_left": letter("side") == "L", "is_lower": letter("uplo") == "L", "is_unit": letter("diag") == "U"}
    return lambda a, b, alpha=1: [triangular_solve(a, b * alpha, **flags, transpose=transpose)]


def _getrf(a: Tensor) -> Any:
    """Gaussian elimination with row exchanges, a column at a time."""
    *batch, height, width = a.shape
    lu = a.reshape(int(np.prod(batch)), height, width).copy()
    each, pivots = np.arange(len(lu)), np.zeros((len(lu), min(height, width)), np.int32)
    status = np.zeros(len(lu), np.int32)
    for k in range(min(height, width)):
        lu[:, k:, k] -= (lu[:, k:, :k] @ lu[:, :k, k, None])[..., 0]
        row = k + np.argmax(abs(lu[:, k:, k].real) + abs(lu[:, k:, k].imag), -1)
        lu[each, row], lu[each, k], pivots[:, k] = lu[each, k], lu[each, row], row + 1
        is_singular = lu[:, k, k] == 0
        status[is_singular & (status == 0)] = k + 1
        lu[:, k + 1 :, k] /= np.where(is_singular, 1, lu[:, k, k])[:, None]
        lu[:, k, k + 1 :] -= (lu[:, k, None, :k] @ lu[:, :k, k + 1 :])[:, 0]
    return lu.reshape(a.shape), pivots.reshape(*batch, min(height, width)), status.reshape(batch)


def _geqrf(a: Tensor) -> Any:
    reflectors, factors = np.linalg.qr(a, "raw")
    return reflectors.swapaxes(-1, -2), factors


def _orgqr(a: Tensor, factors: Tensor) -> Any:
    """The product of the Householder reflections whose vectors lie below the diagonal."""
    q = np.broadcast_to(np.eye(*a.shape[-2:], dtype=a.dtype), a.shape).copy()
    vectors = np.tril(a, -1) + q
    for k in reversed(range(factors.shape[-1])):
        v = vectors[..., k:, k, None]
        q[..., k:, k:] -= factors[..., k, None, None] * v * (v.swapaxes(-1, -2).conj() @ q[..., k:, k:])
    return [q]


def _syevd(letter: Settings) -> Function:
    triangle: Any = letter("uplo")

    def decompose(a: Tensor) -> Any:
        a, status = _finite(np.tril(a) if triangle == "L" else np.triu(a))
        values, vectors = np.linalg.eigh(a, triangle)
        return vectors, values, status

    return decompose


def _gesdd(letter: Settings) -> Function:
    is_full = letter("mode") == "A"

    def decompose(a: Tensor) -> Any:
        a, status = _finite(a)
        left, values, right = np.linalg.svd(a, is_full)
        return a, values, left, right, status

    return decompose


def _geev(a: Tensor) -> Any:
    """A real routine gives the real and the imaginary parts of the eigenvalues apart."""
    a, status = _finite(a)
    dtype = np.result_type(a, np.complex64)
    values, right = (each.astype(dtype) for each in np.linalg.eig(a))
    parts = [values] if a.dtype == dtype else [values.real, values.imag]
    return *parts, np.zeros_like(right), right, status


def _right_eigenvectors(letter: Settings) -> Function:
    if letter("compute_left") == "V":
        raise Unsupported("asks for left eigenvectors, which NumPy lacks")
    return _geev


ROUTINES: dict[str, Callable[[Settings], Function]] = {
    "potrf": _potrf,
    "trsm": _trsm,
    "getrf": lambda letter: _getrf,
    "geqrf": lambda letter: _geqrf,
    "orgqr": lambda letter: _orgqr,
    "ungqr": lambda letter: _orgqr,
    "syevd": _syevd,
    "heevd": _syevd,
    "geev": _right_eigenvectors,
    "gesdd": _gesdd,
}
