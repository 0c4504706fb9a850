"""The ops of `vector` that combine elements. Each becomes a chain of ops on whole rows of its result."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from mlir_builtin import FloatType, element_type_of
from mlir_core import Type, Value
from mlir_dialects import vector
from mlir_dialects.vector import CombiningKind as Kind
from mlir_llvm import llvm
from mlir_llvm.llvm import intr
from mlir_llvm.lowering import floats
from mlir_llvm.lowering.builder import LOWERINGS, Builder, lowers
from mlir_llvm.lowering.elementwise import computed, flags_for
from mlir_llvm.lowering.rows import Lanes, Numbers, in_rows, joined, rows_of, shape_of
from mlir_llvm.lowering.terms import Term
from mlir_llvm.lowering.transfers import transfer_mask
from mlir_llvm.lowering.types import Unlowerable

_MAX_STEPS = 1 << 16
# fmt: off
_COMBINERS: dict[Kind, Any] = {
    Kind.minui: intr.UminOp, Kind.minsi: intr.SminOp, Kind.maxui: intr.UmaxOp, Kind.maxsi: intr.SmaxOp,
    Kind.minnumf: intr.MinnumOp, Kind.maxnumf: intr.MaxnumOp, Kind.minimumf: intr.MinimumOp,
    Kind.maximumf: intr.MaximumOp, Kind.and_: llvm.AndOp, Kind.or_: llvm.OrOp, Kind.xor: llvm.XOrOp,
}
_REDUCERS: dict[Kind, str] = {
    Kind.add: "Add", Kind.mul: "Mul", Kind.minui: "Umin", Kind.minsi: "Smin", Kind.maxui: "Umax", Kind.maxsi: "Smax",
    Kind.and_: "And", Kind.or_: "Or", Kind.xor: "Xor", Kind.minnumf: "Fmin", Kind.maxnumf: "Fmax",
    Kind.minimumf: "Fminimum", Kind.maximumf: "Fmaximum",
}
# fmt: on


def _combine(kind: Kind, type: Type, total: Term, *factors: Term) -> Term:
    """`total` combined with a value, or with the product of two. A sum of a product may be rounded only once."""

    def formula(total: Term, x: Term, y: Term | None = None) -> Term:
        if y is not None and kind is Kind.add and x.is_float:
            return x.apply(intr.FmuladdOp, y, total)
        x = x if y is None else x * y
        return total + x if kind is Kind.add else total * x if kind is Kind.mul else total.apply(_COMBINERS[kind], x)

    return computed(formula, [total, *factors], [type] * 3, [type])[0]


def _neutral(kind: Kind, like: Term) -> Term:
    """What leaves a widened value as it is."""
    if like.is_float:
        numbers = {Kind.add: -0.0, Kind.mul: 1.0, Kind.minimumf: np.inf, Kind.maximumf: -np.inf}
        return like.like(numbers.get(kind, np.nan))
    least = 1 << like.width - 1
    return like.like(
        {Kind.mul: 1, Kind.minui: -1, Kind.and_: -1, Kind.minsi: least - 1, Kind.maxsi: least}.get(kind, 0)
    )


def _promoted(lanes: Lanes, b: Builder, value: Value, element: Type) -> Numbers:
    """The elements of an operand, in the type of the result."""
    rows, own = rows_of(b.term(value)), element_type_of(value.type)
    if own is not element and isinstance(element, FloatType):
        is_float = isinstance(own, FloatType)
        rows = [
            floats.rounded(floats.widened(row, own), element)
            if is_float
            else floats.from_integer(row, element, signed=True)
            for row in rows
        ]
    elif own is not element:
        rows = [row.resized(b.type(element), signed=not getattr(own, "is_unsigned", False)) for row in rows]
    return lanes.add(rows, shape_of(value.type))


def _accumulate(op: Any, lanes: Lanes, start: Numbers, factors: Sequence[Numbers], mask: Numbers | None) -> Term:
    """The `factors` and the mask have the dimensions to reduce first, and then those of `start`."""
    type, totals = op.result.type, in_rows(start)
    arrays = [array.reshape(-1, *totals.shape) for array in (*factors, *([] if mask is None else [mask]))]
    if len(arrays[0]) * len(totals) > _MAX_STEPS:
        raise Unlowerable(f"would become more than {_MAX_STEPS} ops; tile it first")
    rows = [*map(lanes.row, totals)]
    for step in zip(*arrays, strict=True):
        for n, total in enumerate(rows):
            picked = [lanes.row(array[n]) for array in step]
            combined = _combine(op.kind.value, type, total, *picked[: len(factors)])
            rows[n] = combined if mask is None else picked[-1].select(combined, total)
    return lanes.value(lanes.add(rows, start.shape), type)


@lowers(vector.ContractionOp)
def _contract(op: Any, b: Builder, mask: Value | None = None) -> Term:
    lanes, element = Lanes(b), element_type_of(op.result.type)
    operands = [_promoted(lanes, b, value, element) for value in (op.lhs, op.rhs)]
    *used, kept = ([result.position for result in map.results] for map in op.maps)
    sizes = {
        dim: size
        for dims, array in zip(used, operands, strict=True)
        for dim, size in zip(dims, array.shape, strict=True)
    }
    order = [dim for dim in sorted(sizes) if dim not in kept] + kept
    grid = dict(zip(order, np.indices([sizes[dim] for dim in order], sparse=True), strict=True))
    factors = np.broadcast_arrays(
        *(array[tuple(grid[dim] for dim in dims)] for dims, array in zip(used, operands, strict=True))
    )
    return _accumulate(op, lanes, lanes.of(op.acc), factors, None if mask is None else lanes.of(mask).transpose(order))


@lowers(vector.OuterProductOp)
def _outer_product(op: vector.OuterProductOp, b: Builder, mask: Value | None = None) -> Term:
    lanes, type = Lanes(b), op.result.type
    lhs, rhs = lanes.of(op.lhs), lanes.of(op.rhs)
    factors = np.broadcast_arrays(lhs[:, None] if rhs.ndim else lhs, rhs)
    if op.acc is not None:
        return _accumulate(op, lanes, lanes.of(op.acc), factors, None if mask is None else lanes.of(mask))
    pairs = zip(*map(in_rows, factors), strict=True)
    return joined([_combine(Kind.mul, type, lanes.row(x), lanes.row(y)) for x, y in pairs], b.type(type))


@lowers(vector.MultiDimReductionOp)
def _multi_reduction(op: vector.MultiDimReductionOp, b: Builder, mask: Value | None = None) -> Term:
    lanes = Lanes(b)
    source, reduced = lanes.of(op.source), sorted(op.reduction_dims.elements)
    order = reduced + [dim for dim in range(source.ndim) if dim not in reduced]
    chosen = None if mask is None else lanes.of(mask).transpose(order)
    return _accumulate(op, lanes, lanes.of(op.acc), [source.transpose(order)], chosen)


@lowers(vector.ReductionOp)
def _reduction(op: vector.ReductionOp, b: Builder, mask: Value | None = None) -> Term:
    kind, type, stored = op.kind.value, op.result.type, b.term(op.source)
    row = floats.widened(stored, type)
    if mask is not None:
        row = b.term(mask).select(row, _neutral(kind, row))
    start = None if op.acc is None else b.term(op.acc)
    scalar = row.type.element_type
    if not row.is_float or kind not in (Kind.add, Kind.mul):
        total = floats.rounded(b.op(getattr(intr, f"VectorReduce{_REDUCERS[kind]}Op"), row, result=scalar), type)
        return total if start is None else _combine(kind, type, start, total)
    total = start or floats.rounded(_neutral(kind, b.poison(scalar)), type)
    if row.type is stored.type:
        reduce: Any = intr.VectorReduceFaddOp if kind is Kind.add else intr.VectorReduceFmulOp
        return b.result(reduce, total, row, result=scalar, **flags_for(reduce, b))
    for lane in range(*shape_of(row.type)):  # A short format is rounded after each step.
        total = _combine(kind, type, total, floats.rounded(row.lane(lane), type))
    return total


@lowers(vector.ScanOp)
def _scan(op: vector.ScanOp, b: Builder) -> Sequence[Term]:
    lanes, dim, type = Lanes(b), op.reduction_dim.value, op.dest.type
    source, initial = np.moveaxis(lanes.of(op.source), dim, 0), lanes.of(op.initial_value)
    first, rest = (source[0], source[1:]) if op.inclusive.value else (initial, source[:-1])
    totals = [np.asarray(first).reshape(source.shape[1:])]
    for part in rest:
        pairs = zip(in_rows(totals[-1]), in_rows(np.asarray(part)), strict=True)
        rows = [_combine(op.kind.value, type, lanes.row(total), lanes.row(next)) for total, next in pairs]
        totals.append(lanes.add(rows, source.shape[1:]))
    return [lanes.value(np.stack(totals, dim), type), lanes.value(totals[-1], op.accumulated_value.type)]


@lowers(vector.MaskOp)
def _mask(op: vector.MaskOp, b: Builder) -> Sequence[Term]:
    inner: Any = op.masked_op
    if inner is None:
        results = b.terms(op.body.entry[-1].operands)
    elif type(inner) in LOWERINGS:
        b.source = inner
        result = LOWERINGS[type(inner)](inner, b, op.mask)
        results = [result] if isinstance(result, Term) else []
    else:
        raise Unlowerable(f"masks '{inner.name}', which has no lowering under a mask")
    if op.passthru is None:
        return results
    chosen = rows_of(b.term(op.mask))
    if isinstance(inner, vector.TransferReadOp):
        chosen = transfer_mask(inner, b, op.mask)
    return [joined([*map(Term.select, chosen, rows_of(results[0]), rows_of(b.term(op.passthru)))], results[0].type)]
