"""The table that the modules of this package fill, and what they share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mlir_builtin import VectorType
from mlir_core import Type
from mlir_dialects.common.array_math import chosen, defined
from mlir_dialects.vector.masks import MaskableLike, MaskOp
from mlir_runner import Array, Evaluators, Machine, Unsupported, element_of

EVALUATORS = Evaluators()
Run = Callable[..., Any]


def as_array(type: Type) -> Callable[[Any], Array]:
    """From a vector or a scalar of this type to an array."""
    return (lambda value: value) if isinstance(type, VectorType) else element_of(type).lifted


def as_value(type: Type) -> Callable[[Array], Any]:
    """The inverse of `as_array`."""
    return (lambda array: array) if isinstance(type, VectorType) else element_of(type).at


def outer_mask(op: MaskableLike, machine: Machine) -> Callable[[], Any]:
    """A function that gives the lanes which the `vector.mask` around `op` sets; `None` if there is no such op."""
    masking = op.masking_op
    return (lambda: None) if masking is None else lambda: machine.globals[masking]


@EVALUATORS.of(MaskOp, takes_poison=True)
def _mask(op: MaskOp, machine: Machine) -> Run:
    masked: Any = op.masked_op
    if masked is not None and masked.dialect is not op.dialect:
        raise Unsupported(f"cannot pass its mask to '{masked.name}'")

    def run(mask: Array, passthru: Array | None, body: Run) -> Any:
        machine.globals[op] = lanes = defined(mask, "a mask")
        results = body()
        if passthru is None:
            return results
        return [chosen(lanes if masked is None else in_vector_order(masked, lanes), results[0], passthru)]

    return run


def in_vector_order(transfer: Any, mask: Any) -> Any:
    """The mask of a transfer, whose dimensions are in the order of the base, as one that broadcasts to the vector."""
    along = [getattr(result, "position", None) for result in transfer.permutation_map.value.results]
    used = sorted(position for position in along if position is not None)
    order = [used.index(position) for position in along if position is not None]
    ordered = mask.transpose(order) if order else mask.reshape(())
    return ordered[(*(None if position is None else slice(None) for position in along), ...)]
