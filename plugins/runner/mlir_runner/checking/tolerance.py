"""Which results of a function may round differently after a pass."""

from __future__ import annotations

import enum
from collections.abc import Sequence
from typing import NamedTuple

from mlir_builtin import ComplexType, FloatType
from mlir_core import CallableLike, Operation, Type, Value, effects_of
from mlir_runner.elements import element_of
from mlir_runner.evaluators import find_form


class Tolerance(NamedTuple):
    """The relative error that is allowed in each result, and in all else that a call does. Zero means none."""

    results: tuple[float, ...]
    effects: float


def tolerance_of(function: Operation, reached: Sequence[Operation]) -> Tolerance:
    """`reached` holds the function and its callees."""
    signature = CallableLike.of(function)
    assert signature is not None and signature.callable_region is not None
    loose = {op: allowed for root in reached for op in root.walk() if (allowed := _own_tolerance(op))}
    anywhere, blocks = max(loose.values(), default=0.0), list(signature.callable_region)
    returned = blocks[0].last_op.operands if blocks[0].last_op else ()
    if not loose or len(blocks) > 1 or len(returned) != len(signature.return_types):
        return Tolerance((anywhere,) * len(signature.return_types), anywhere)
    inherited: dict[Value, float] = {}
    for top in blocks[0]:
        # What comes through memory or from a call may stem from anywhere.
        allowed = anywhere if top.results and effects_of(top) != [] else 0.0
        for op in top.walk():
            allowed = max(allowed, loose.get(op, 0.0), *(inherited.get(value, 0.0) for value in op.operands))
        inherited.update(dict.fromkeys(top.results, allowed))
    return Tolerance(tuple(inherited.get(value, 0.0) for value in returned), anywhere)


def _own_tolerance(op: Operation) -> float:
    """Half the bits of the op's coarsest float type, if it is free in how it rounds."""
    precisions = [precision for type in (*op.operand_types, *op.result_types) if (precision := precision_of(type))]
    if not precisions:
        return 0.0
    is_free = _has_fast_math(op) or find_form(op, "reassociates") is not None
    return 2.0 ** -(min(precisions) // 2) if is_free else 0.0


def precision_of(type: Type) -> int:
    """The bits of precision of the floats that `type` holds; 0 if it holds none."""
    number = element_of(type).type
    part = number.element_type if isinstance(number, ComplexType) else number
    return part.format.precision if isinstance(part, FloatType) else 0


def _has_fast_math(op: Operation) -> bool:
    """Dialects have flags of their own for this, all with LLVM's names."""
    flags = (getattr(attribute, "value", None) for attribute in op.properties.values())
    return any(isinstance(value, enum.Flag) and value and "reassoc" in type(value).__members__ for value in flags)
