"""The whole-array forms of the math ops."""

from __future__ import annotations

from typing import Any

import numpy as np

from mlir_dialects.arith.evaluation import with_arguments
from mlir_dialects.common.numbers import Computes, arrays, floats, functions
from mlir_dialects.common.numbers.arrays import FORMS, Form, Numbers
from mlir_runner import Evaluators, Machine

EVALUATORS = Evaluators()


def _leading_zeros(a: Numbers, width: int) -> Numbers:
    smeared = arrays.unsigned(a, width).astype(np.uint64)
    for shift in (1, 2, 4, 8, 16, 32):
        smeared = smeared | smeared >> np.uint64(shift)
    return arrays.wrapped(width - arrays.count_ones(smeared).astype(np.int64), width)


def _trailing_zeros(a: Numbers, width: int) -> Numbers:
    words = arrays.unsigned(a, width).astype(np.uint64)
    return arrays.wrapped(np.minimum(arrays.count_ones(~words & words - np.uint64(1)), np.uint64(width)), width)


def _is_normal(a: Numbers, format: Any) -> Any:
    magnitude = abs(arrays.widened(a))
    return np.isfinite(magnitude) & (magnitude >= format.to_float(1 << format.precision - 1))


def _clamp(value: Numbers, least: Numbers, greatest: Numbers, format: Any) -> Any:
    return FORMS[floats.maximum](FORMS[floats.minimum](value, greatest, format), least, format)


_OWN_FORMS: dict[str, Form] = {
    "math.absi": lambda a, width: arrays.wrapped(abs(arrays.signed(a)), width),
    "math.ctlz": _leading_zeros,
    "math.cttz": _trailing_zeros,
    "math.ctpop": lambda a, width: arrays.wrapped(arrays.count_ones(arrays.unsigned(a, width)), width),
    "math.isinf": lambda a, format: np.isinf(arrays.widened(a)),
    "math.isnan": lambda a, format: np.isnan(arrays.widened(a)),
    "math.isnormal": _is_normal,
    "math.clampf": _clamp,
    "math.sincos": lambda a, format: (FORMS[functions.sin](a, format), FORMS[functions.cos](a, format)),
}


@EVALUATORS.on_arrays(Computes)
def _computes(op: Any, machine: Machine) -> Form | None:
    return with_arguments(_OWN_FORMS.get(op.name) or FORMS.get(op.compute), op, machine)
