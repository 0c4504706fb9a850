"""The whole-array forms of the complex ops, for the regions that run at once."""

from __future__ import annotations

from typing import Any

import numpy as np

from mlir_builtin import f64
from mlir_dialects.arith.evaluation import with_arguments
from mlir_dialects.common.numbers import Computes
from mlir_dialects.common.numbers.arrays import Form, Numbers
from mlir_runner import Evaluators, Machine

EVALUATORS = Evaluators()


def _create(real: Any, imaginary: Any, format: Any) -> Numbers:
    result = np.empty(np.broadcast_shapes(real.shape, imaginary.shape), f"c{format.width // 4}")
    result.real, result.imag = real, imaginary
    return result


def _multiply(a: Numbers, b: Numbers, format: Any) -> Numbers:
    """NumPy's own product may fuse its steps."""
    return _create(a.real * b.real - a.imag * b.imag, a.imag * b.real + a.real * b.imag, format)


def _on_finite(function: Form, gives_part: bool = False) -> Form:
    """Computed in `f64`. Infinities and NaNs are left to the evaluator, which has its own rules for them."""

    def compute(*values: Any) -> Any:
        *operands, format = values
        result = function(*(z.astype(np.complex128) for z in operands))
        if not all(np.isfinite(z).all() for z in (*operands, result)):
            return NotImplemented
        return result.astype(f"f{format.width // 8}" if gives_part else f"c{format.width // 4}")

    return compute


def _pair(real: Any, imaginary: Any) -> Numbers:
    return _create(np.asarray(real), np.asarray(imaginary), f64.format)


def _rsqrt(z: Any) -> Any:
    root = 1 / np.sqrt(z)
    return _pair(root.real, np.copysign(root.imag, -z.imag))


def _log1p(z: Numbers) -> Numbers:
    x, y = z.real, z.imag
    result = np.log(_pair(1 + x, y))
    return _pair(np.where(abs(z) < 0.5, np.log1p(x * (2 + x) + y * y) / 2, result.real), result.imag)


def _power(a: Numbers, b: Numbers) -> Numbers:
    return np.where((b == 0) | (a == 1), 1, np.exp(_multiply(b, np.log(a), f64.format)))


_FORMS: dict[str, Form] = {
    "complex.create": _create,
    "complex.re": lambda z, format: z.real,
    "complex.im": lambda z, format: z.imag,
    "complex.neg": lambda z, format: -z,
    "complex.conj": lambda z, format: np.conj(z),
    "complex.add": lambda a, b, format: a + b,
    "complex.sub": lambda a, b, format: a - b,
    "complex.mul": _multiply,
    "complex.eq": lambda a, b, format: a == b,
    "complex.neq": lambda a, b, format: a != b,
    "complex.sign": _on_finite(lambda z: np.where(z == 0, z, _pair(z.real / abs(z), z.imag / abs(z)))),
    "complex.rsqrt": _on_finite(_rsqrt),
    "complex.expm1": _on_finite(np.expm1),
    "complex.log1p": _on_finite(_log1p),
    "complex.pow": _on_finite(_power),
    "complex.div": _on_finite(np.divide),
    "complex.abs": _on_finite(np.abs, gives_part=True),
    "complex.angle": _on_finite(np.angle, gives_part=True),
    **{
        f"complex.{name}": _on_finite(getattr(np, name)) for name in ("sqrt", "exp", "log", "sin", "cos", "tan", "tanh")
    },
}


@EVALUATORS.on_arrays(Computes)
def _computes(op: Any, machine: Machine) -> Form | None:
    return with_arguments(_FORMS.get(op.name), op, machine)
