"""The external functions that every program may call: the math library, and the helpers of LLVM's runner."""

from __future__ import annotations

import math
import re
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from mlir_builtin import BaseMemRefType, ComplexType, FloatType, IndexType, IntegerType, TensorType, f32, f64
from mlir_builtin.shapes import row_major_strides
from mlir_core import Type
from mlir_core.interfaces import POISON, Poison
from mlir_core.support import spell_decimal
from mlir_runner.elements import element_of, is_number_type
from mlir_runner.machine import Machine
from mlir_runner.memory import MemRef
from mlir_runner.values import Array, data_of

_PUNCTUATION = {"printOpen": "( ", "printClose": " )", "printComma": ", ", "printNewline": "\n"}
_PRINT_NUMBER = re.compile(r"print(I64|U64|F16|BF16|F32|F64)")
_PRINT_BUFFER = re.compile(r"printMemref(Shape)?(\dd)?(I8|I16|I32|I64|Ind|F16|BF16|F32|F64|C32|C64|Vector4x4xf32)")
_VERIFY_BUFFER = re.compile(r"verifyMemRef(I8|I16|I32|I64|Ind|F16|BF16|F32|F64|C32|C64)")
_VERIFY_TOLERANCE = 1e-6

_SAME_IN_NUMPY = (
    "cbrt", "ceil", "copysign", "cos", "cosh", "exp", "exp2", "expm1", "fabs", "floor", "fmax", "fmin", "fmod", "hypot",
    "log", "log10", "log1p", "log2", "rint", "sin", "sinh", "sqrt", "tan", "tanh", "trunc",
)  # fmt: skip
_MATH: dict[str, Any] = {
    **{name: getattr(np, name) for name in _SAME_IN_NUMPY},
    **{f"a{name}": getattr(np, f"arc{name}") for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh", "tan2")},
    "pow": np.power,
    "nearbyint": np.rint,
    "roundeven": np.rint,
    "round": lambda x: np.trunc(x) + np.copysign(abs(x - np.trunc(x)) >= 0.5, x),
    "erf": math.erf,
    "erfc": math.erfc,
}


def format_number(scalar: Any, type: Type, *, exact: bool = False) -> str:
    """A scalar as LLVM's runner prints it: a float with six digits, unless `exact`. An `index` is signed."""
    if isinstance(scalar, Poison):
        return "poison"
    if isinstance(type, ComplexType):
        return "({},{})".format(*(format_number(part, type.element_type, exact=exact) for part in scalar))
    if isinstance(type, FloatType):
        number = type.format.to_float(scalar)
        if number != number:
            return "-nan" if type.format.is_negative(scalar) else "nan"
        return str(data_of(element_of(type).lifted(scalar))[()]) if exact else f"{number:g}"
    return spell_decimal(int(data_of(element_of(type).lifted(scalar))[()]))


def library_function(
    name: str, inputs: Sequence[Type], outputs: Sequence[Type], machine: Machine
) -> Callable[..., tuple[Any, ...]] | None:
    """The C math function or runner helper with this name and signature, if there is one."""
    name = name.removeprefix("_mlir_ciface_")
    buffers = sum(isinstance(type, BaseMemRefType | TensorType) for type in inputs)
    if not outputs and (text := _printer(name, inputs, buffers)) is not None:
        return _without_results(lambda *values: machine.write(text(*values)))
    if name == "rtclock" and not inputs and tuple(outputs) == (f64,):
        return lambda: (f64.format.from_float(time.time()),)
    if name == "printFlops" and tuple(inputs) == (f64,) and not outputs:
        return _without_results(lambda rate: print(f"{f64.format.to_float(rate) / 1e9:f} GFLOPS", file=sys.stderr))
    gives_integer = len(outputs) == 1 and isinstance(outputs[0], IntegerType | IndexType)
    if _VERIFY_BUFFER.fullmatch(name) and len(inputs) == buffers == 2 and gives_integer:
        mask = (1 << outputs[0].width) - 1  # type: ignore[attr-defined]
        return lambda actual, expected: (_count_differences(_contents(actual), _contents(expected)) & mask,)
    for function, type in ((_MATH.get(name), f64), (name.endswith("f") and _MATH.get(name[:-1]), f32)):
        if function and tuple(inputs) == (type,) * getattr(function, "nin", 1) and tuple(outputs) == (type,):
            return _math_function(function, type)
    return None


def _without_results(action: Callable[..., None]) -> Callable[..., tuple[Any, ...]]:
    def call(*values: Any) -> tuple[Any, ...]:
        action(*values)
        return ()

    return call


def _math_function(function: Callable[..., Any], float_type: FloatType) -> Callable[..., tuple[Any, ...]]:
    def call(*operands: Any) -> tuple[Any, ...]:
        if Poison in map(type, operands):
            return (POISON,)
        return (float_type.format.from_float(float(function(*map(float_type.format.to_float, operands)))),)

    return call


def _printer(name: str, inputs: Sequence[Type], buffers: int) -> Callable[..., str] | None:
    if name in _PUNCTUATION and not inputs:
        return lambda: _PUNCTUATION[name]
    if len(inputs) != 1:
        return None
    type: Any = inputs[0]
    if _PRINT_NUMBER.fullmatch(name) and is_number_type(type):
        if name == "printU64" and isinstance(type, IntegerType | IndexType):
            type = IntegerType(type.width + 1)
        return lambda scalar: format_number(scalar, type)
    if (match := _PRINT_BUFFER.fullmatch(name)) and buffers:
        return lambda value: _buffer_text(value, type, with_data=not match[1])
    return None


def _contents(value: MemRef | Array) -> Array:
    return value.read() if isinstance(value, MemRef) else value


def _buffer_text(value: MemRef | Array, type: Any, with_data: bool) -> str:
    """The address is left out, so that two runs print the same."""
    offset, strides = (
        (value.offset, value.strides) if isinstance(value, MemRef) else (0, row_major_strides(value.shape))
    )
    header = (
        f"{'' if type.has_rank else 'Unranked '}Memref base@ = 0x0 rank = {len(value.shape)} offset = {offset}"
        f" sizes = {list(value.shape)} strides = {list(strides)}"
    )
    if not with_data:
        return f"{header}\n"
    element, contents = element_of(type), _contents(value)
    numbers = iter([format_number(scalar, element.type) for scalar in element.scalars(contents)])
    rank = len(value.shape)

    def nested(dim: int) -> str:
        if dim == len(contents.shape):
            return next(numbers)
        items = [nested(dim + 1) for _ in range(contents.shape[dim])]
        if dim >= rank:
            return f"({', '.join(items)})"
        return "[" + (", \n" + " " * (dim + 1) if dim < rank - 1 else ", " + " " * rank).join(items) + "]"

    return f"{header} data = \n{nested(0) if rank else f'[{nested(0)}]'}\n"


def _count_differences(actual: Array, expected: Array) -> int:
    """How many elements differ, or -1 if the shapes do."""
    if actual.shape != expected.shape:
        return -1
    have, want = data_of(actual), data_of(expected)
    same = have == want
    if have.dtype in (np.float32, np.float64):
        same = np.isfinite(have) & np.isfinite(want) & (abs(have - want) <= _VERIFY_TOLERANCE * abs(want))
    return int(np.count_nonzero(~same))
