"""What the float ops of `arith` and `math` are in SPIR-V, with the special cases that GLSL leaves undefined."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import inf, nan
from operator import add, ge, gt, le, lt, mul, neg, sub, truediv

from mlir_builtin import element_type_of
from mlir_spirv.lowering.fused import fused_multiply_add
from mlir_spirv.lowering.integers import Formula, power_by_squaring
from mlir_spirv.lowering.rounding import ROUNDINGS
from mlir_spirv.lowering.terms import Term, lane_by_lane, repeat

SMALLEST_NORMAL = {16: 2.0**-14, 32: 2.0**-126, 64: 2.0**-1022}


def copy_sign(x: Term, y: Term) -> Term:
    """Flips the sign where it differs. Mesa's driver for AVX-512 miscompiles some blends of two words by a mask."""
    bits = x.bits()
    return ((bits ^ y.bits()) < 0).choose(bits ^ 1 << x.width - 1, bits).reinterpreted(element_type_of(x.type))


def _unordered(x: Term, y: Term) -> Term:
    return x.is_nan() | y.is_nan()


def _extreme(x: Term, y: Term, *, largest: bool, keeps_nan: bool) -> Term:
    """The maximum or minimum, with -0 below +0."""
    tied = (x.bits() & y.bits() if largest else x.bits() | y.bits()).reinterpreted(element_type_of(x.type))
    takes_x = (x > y if largest else x < y) | (x if keeps_nan else y).is_nan()
    return x.equals(y).choose(tied, takes_x.choose(x, y))


def _clamp(x: Term, low: Term, high: Term) -> Term:
    return _extreme(_extreme(x, high, largest=False, keeps_nan=True), low, largest=True, keeps_nan=True)


def _remainder(x: Term, y: Term) -> Term:
    """Long division in base 2, whose every step is exact. `OpFRem` may be as rough as `x - y * trunc(x / y)`."""
    is_defined = x.is_finite() & (abs(y) > 0)
    size, divisor = is_defined.choose(abs(x), 0), (is_defined & y.is_finite()).choose(abs(y), 1)
    [multiple] = repeat([divisor], lambda multiple: multiple * 2 <= size, lambda multiple: [multiple * 2])
    rest, _ = repeat(
        [size, multiple],
        lambda _rest, multiple: (multiple >= divisor) & (multiple > 0),
        lambda rest, multiple: [
            (rest >= multiple).choose(rest - multiple, rest),
            (multiple > divisor).choose(multiple * 0.5, 0),
        ],
    )
    return is_defined.choose(y.is_infinite().choose(x, copy_sign(rest, x)), nan)


def _integer_power(x: Term, n: Term) -> Term:
    result = power_by_squaring(x, abs(n))
    return (n < 0).choose(1 / result, result)


FLOAT_COMPARISONS: dict[str, Callable[[Term, Term], Term]] = {
    "false": lambda x, _y: x.is_nan().like(0),
    "true": lambda x, _y: x.is_nan().like(1),
    "oeq": Term.equals,
    "ogt": gt,
    "oge": ge,
    "olt": lt,
    "ole": le,
    "one": lambda x, y: (x < y) | (x > y),
    "ord": lambda x, y: ~_unordered(x, y),
    # Translators such as wgpu's read the unordered instructions as the ordered ones; a negation survives them.
    "ueq": lambda x, y: ~((x < y) | (x > y)),
    "ugt": lambda x, y: ~(x <= y),
    "uge": lambda x, y: ~(x < y),
    "ult": lambda x, y: ~(x >= y),
    "ule": lambda x, y: ~(x > y),
    "une": lambda x, y: ~x.equals(y),
    "uno": _unordered,
}

FLOAT_FORMULAS: dict[str, Formula] = {
    "arith.addf": add,
    "arith.subf": sub,
    "arith.mulf": mul,
    "arith.divf": truediv,
    "arith.negf": neg,
    "arith.remf": partial(lane_by_lane, _remainder),
    "arith.maximumf": partial(_extreme, largest=True, keeps_nan=True),
    "arith.minimumf": partial(_extreme, largest=False, keeps_nan=True),
    "arith.maxnumf": partial(_extreme, largest=True, keeps_nan=False),
    "arith.minnumf": partial(_extreme, largest=False, keeps_nan=False),
    "math.absf": abs,
    "math.copysign": copy_sign,
    "math.clampf": _clamp,
    **ROUNDINGS,
    "math.rsqrt": lambda x: x.equals(0).choose(copy_sign(x.like(inf), x), x.emit("GL.InverseSqrt")),
    "math.sqrt": Term.sqrt,
    "math.fma": fused_multiply_add,
    "math.fpowi": partial(lane_by_lane, _integer_power),
    "math.isnan": Term.is_nan,
    "math.isinf": Term.is_infinite,
    "math.isfinite": Term.is_finite,
    "math.isnormal": lambda x: x.is_finite() & (abs(x) >= SMALLEST_NORMAL[x.width]),
}
