"""`vector.print`, as calls of the helpers in LLVM's `mlir_c_runner_utils`."""

from __future__ import annotations

from typing import Any

import numpy as np

from mlir_builtin import FloatType, IndexType, IntegerType, VectorType, bf16, element_type_of, f16, f32, f64, i16, i64
from mlir_core import Type
from mlir_dialects import vector
from mlir_llvm.lowering.builder import Builder, lowers
from mlir_llvm.lowering.rows import Lanes
from mlir_llvm.lowering.terms import Term
from mlir_llvm.lowering.types import Unlowerable

_FLOAT_PRINTERS: dict[Type, str] = {f16: "printF16", bf16: "printBF16", f32: "printF32", f64: "printF64"}


@lowers(vector.PrintOp)
def _print(op: vector.PrintOp, b: Builder) -> None:
    if b.print(op):
        return
    if op.source is not None:
        lanes, type = Lanes(b), op.source.type
        numbers = lanes.of(op.source)
        _print_nested(
            b, lanes, np.atleast_1d(numbers) if isinstance(type, VectorType) else numbers, element_type_of(type)
        )
    if op.string_literal is not None:
        b.call("printString", [b.text(op.string_literal.value)])
    elif op.punctuation.value is not vector.PrintPunctuation.no_punctuation:
        b.call(f"print{op.punctuation.value.name.capitalize()}", [])


def _print_nested(b: Builder, lanes: Lanes, numbers: Any, element: Type) -> None:
    if not numbers.ndim:
        _print_number(lanes.scalar(numbers), element)
        return
    for n, part in enumerate(numbers):
        b.call("printComma" if n else "printOpen", [])
        _print_nested(b, lanes, part, element)
    b.call("printClose", [])


def _print_number(x: Term, type: Type) -> None:
    if isinstance(type, FloatType) and type in _FLOAT_PRINTERS:
        x.builder.call(_FLOAT_PRINTERS[type], [x.bitcast(i16) if type.width == 16 else x])
    elif isinstance(type, IntegerType | IndexType) and x.width <= 64:
        signed = isinstance(type, IntegerType) and not type.is_unsigned and type.width > 1
        x.builder.call("printI64" if signed else "printU64", [x.resized(i64, signed=signed)])
    else:
        raise Unlowerable(f"prints {type}, for which the runner has no helper")
