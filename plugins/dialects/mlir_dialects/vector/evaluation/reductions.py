"""Runs the ops that multiply and combine lanes. A lane that a mask turns off leaves the accumulator as it is."""

from __future__ import annotations

from typing import Any

import numpy as np

from mlir_builtin import FloatType
from mlir_core import Type
from mlir_dialects.common.array_math import (
    Compute,
    aligned,
    broadcast,
    can_contract,
    chosen,
    contracted,
    conversion,
    elementwise,
    reduced,
    scanned,
    unaligned,
)
from mlir_dialects.common.numbers import floats, integers
from mlir_dialects.common.running import neutral_of
from mlir_dialects.vector import reductions
from mlir_dialects.vector.dialect import CombiningKind
from mlir_dialects.vector.evaluation.table import EVALUATORS, Run, as_array, as_value, outer_mask
from mlir_runner import Array, Machine, Unsupported, element_of, rearranged

_ON_FLOATS: dict[CombiningKind, Compute] = {
    CombiningKind.add: floats.add,
    CombiningKind.mul: floats.multiply,
    CombiningKind.minnumf: floats.min_number,
    CombiningKind.maxnumf: floats.max_number,
    CombiningKind.minimumf: floats.minimum,
    CombiningKind.maximumf: floats.maximum,
}
_ON_INTEGERS: dict[CombiningKind, Compute] = {
    CombiningKind.add: integers.add,
    CombiningKind.mul: integers.multiply,
    CombiningKind.minui: integers.min_unsigned,
    CombiningKind.minsi: integers.min_signed,
    CombiningKind.maxui: integers.max_unsigned,
    CombiningKind.maxsi: integers.max_signed,
    CombiningKind.and_: integers.and_,
    CombiningKind.or_: integers.or_,
    CombiningKind.xor: integers.xor,
}


def _compute(kind: CombiningKind, type: Type) -> Compute:
    if not kind.applies_to(type):
        raise Unsupported(f"cannot combine elements of type {type} by '{kind.keyword}'")
    return (_ON_FLOATS if isinstance(type, FloatType) else _ON_INTEGERS)[kind]


def _reducer(op: Any, axes: list[int], machine: Machine) -> Run:
    """From the terms, which have the shape of the op's mask, and any accumulator to their combination."""
    element, mask = element_of(op.result.type), outer_mask(op, machine)
    compute = _compute(op.kind.value, element.type)
    if (neutral := neutral_of(compute, element.type)) is None and op.masking_op is not None:
        raise Unsupported(f"cannot leave out lanes of {element.type}")

    def reduce(terms: Array, start: Array | None) -> Array:
        if (lanes := mask()) is not None:
            terms = chosen(lanes, terms, element.lifted(neutral))
        return reduced(compute, element.type, terms, axes, start)

    return reduce


@EVALUATORS.of(reductions.ReductionOp, reductions.MultiDimReductionOp, takes_poison=True)
def _reduction(op: Any, machine: Machine) -> Run:
    listed = op.reduction_dims.elements if isinstance(op, reductions.MultiDimReductionOp) else [0]
    reduce = _reducer(op, [axis for axis in range(op.source.type.rank) if axis in listed], machine)
    lift, value = as_array(op.result.type), as_value(op.result.type)
    return lambda source, acc: value(reduce(source, None if acc is None else lift(acc)))


@EVALUATORS.of(reductions.ContractionOp, takes_poison=True)
def _contract(op: reductions.ContractionOp, machine: Machine) -> Run:
    type, count = element_of(op.result.type).type, len(op.iterators)
    *factor_loops, kept = (map.dim_positions or () for map in op.maps)
    axes = [loop for loop in range(count) if loop not in kept]
    convert, lift, value = conversion(op.lhs.type, type), as_array(op.result.type), as_value(op.result.type)
    add, multiply = (elementwise(_compute(kind, type), type) for kind in (CombiningKind.add, CombiningKind.mul))
    is_matrix_product = op.kind.value is CombiningKind.add and op.masking_op is None and can_contract(type)
    reduce = _reducer(op, axes, machine)

    def contract(lhs: Array, rhs: Array, acc: Any) -> Any:
        a, b = (aligned(convert(x), loops, count) for x, loops in zip((lhs, rhs), factor_loops, strict=True))
        start = aligned(lift(acc), kept, count)
        if is_matrix_product:
            total = add(start, contracted(a, b, axes, type))
        else:
            total = aligned(reduce(multiply(a, b), start), sorted(kept), count)
        return value(unaligned(total, kept))

    return contract


@EVALUATORS.of(reductions.OuterProductOp, takes_poison=True)
def _outer_product(op: reductions.OuterProductOp, machine: Machine) -> Run:
    type, kind, mask = op.result.type.element_type, op.kind.value, outer_mask(op, machine)
    multiply, combine = (elementwise(_compute(each, type), type) for each in (CombiningKind.mul, kind))
    is_fused = kind is CombiningKind.add and isinstance(type, FloatType)
    fused, lift = elementwise(floats.fused_multiply_add, type), as_array(op.rhs.type)

    def outer_product(lhs: Array, rhs: Any, acc: Array | None) -> Array:
        column, row = aligned(lhs, [0], op.result.type.rank), lift(rhs)
        if acc is None:
            return multiply(column, row)  # type: ignore[no-any-return]
        total: Array = fused(column, row, acc) if is_fused else combine(multiply(column, row), acc)
        return total if (lanes := mask()) is None else chosen(lanes, total, acc)

    return outer_product


@EVALUATORS.on_arrays(reductions.FMAOp)
def _fma(op: reductions.FMAOp, machine: Machine) -> Run:
    return elementwise(floats.fused_multiply_add, op.result.type)


@EVALUATORS.of(reductions.ScanOp, takes_poison=True)
def _scan(op: reductions.ScanOp, machine: Machine) -> Run:
    type, axis = op.source.type.element_type, op.reduction_dim.value
    compute = _compute(op.kind.value, type)

    def scan(source: Array, initial: Array) -> tuple[Array, Array]:
        rows = rearranged(lambda data: np.moveaxis(data, axis, 0), source)
        if not op.inclusive.value:
            first = broadcast(initial, (1, *rows.shape[1:]))
            rows = rearranged(lambda head, rest: np.concatenate([head, rest[:-1]]), first, rows)
        totals = scanned(compute, type, rows)
        last = rearranged(lambda data: data[-1, ...], totals)
        return rearranged(lambda data: np.moveaxis(data, 0, axis), totals), last

    return scan


EVALUATORS.reassociates(
    reductions.ReductionOp,
    reductions.MultiDimReductionOp,
    reductions.ContractionOp,
    reductions.OuterProductOp,
    reductions.ScanOp,
)
