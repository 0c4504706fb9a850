"""Finds the payloads whose iterations need not run one after another: reductions, and sums of products."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from mlir_core import Block, Operation, Value, is_speculatable
from mlir_dialects.common.array_math import can_contract
from mlir_dialects.common.numbers import Computes, complexes, floats, integers
from mlir_dialects.common.running import neutral_of
from mlir_runner import Array, Machine, array_form, element_of

_PRODUCTS: dict[Any, Any] = {
    floats.add: floats.multiply,
    integers.add: integers.multiply,
    complexes.add: complexes.multiply,
}


def _compute_of(op: Operation | None) -> Any:
    return op.compute if isinstance(op, Computes) else None


def _has_flags(op: Any, machine: Machine) -> bool:
    """Whether some partial results would be poison, which makes their order matter."""
    return isinstance(op, Computes) and op.promise(machine) is not None


def _updates(payload: Block) -> list[Operation] | None:
    """For each output, the one op that uses its old element, if that gives the new one and nothing else."""
    yielded, found = payload[-1].operands, []
    for old, new in zip(payload.arguments[len(payload.arguments) - len(yielded) :], yielded, strict=True):
        op = new.defining_op
        if op is None or old not in op.operands or not (old.has_one_use and new.has_one_use):
            return None
        found.append(op)
    return found


class Combiner(NamedTuple):
    """How an output takes in a term from each iteration. Given `neutral` for the output, the payload gives the term."""

    compute: Callable[..., Any]
    neutral: Array


def find_combiners(payload: Block, machine: Machine) -> list[Combiner] | None:
    """One for each output, if all have one."""
    found = []
    for op in _updates(payload) or ():
        compute, type = _compute_of(op), op.results[0].type
        if _has_flags(op, machine) or (neutral := neutral_of(compute, type)) is None:
            return None
        found.append(Combiner(compute, element_of(type).lifted(neutral)))
    return found or None


class Factor(NamedTuple):
    """A function of the elements of one input, and of scalars: a conversion, or the subtraction of a zero point."""

    operand: int
    value: Value
    steps: Sequence[tuple[Operation, Callable[..., Any]]]

    def evaluate(self, payload: Block, inputs: Sequence[Array]) -> Array:
        """For all elements of that input."""
        known: dict[Value, Array] = dict(zip(payload.arguments, inputs, strict=False))
        for op, form in self.steps:
            known[op.result] = form(*(known[operand] for operand in op.operands))
        return known[self.value]


def _factor(value: Value, payload: Block, ranks: Sequence[int], machine: Machine) -> Factor | None:
    needed, ops = {value}, []
    for op in reversed(list(payload)):
        if not needed.isdisjoint(op.results):
            if not isinstance(op, Computes) or len(op.results) != 1:
                return None
            needed = needed - {op.result} | set(op.operands)
            ops.append(op)
    shaped = [at for at, argument in enumerate(payload.arguments) if argument in needed and ranks[at]]
    if len(shaped) != 1 or not needed <= set(payload.arguments):
        return None
    return Factor(shaped[0], value, [(op, array_form(op, machine)) for op in reversed(ops)])


class SumOfProducts(NamedTuple):
    """A payload that adds the product of two factors to its one output."""

    factors: Sequence[Factor]
    add: Callable[..., Any]
    must_be_finite: bool
    """Whether `nnan` or `ninf` is promised. A finite sum shows that the promise held."""


def find_sum_of_products(payload: Block, ranks: Sequence[int], machine: Machine) -> SumOfProducts | None:
    updates = _updates(payload)
    if not updates or len(updates) > 1 or not all(map(is_speculatable, list(payload)[:-1])):
        return None
    addition = updates[0]
    if (multiply := _PRODUCTS.get(_compute_of(addition))) is None or not can_contract(addition.result.type):
        return None
    product = next(value for value in addition.operands if value is not payload.arguments[-1]).defining_op
    if product is None or _compute_of(product) is not multiply:
        return None
    has_flags = _has_flags(addition, machine) or _has_flags(product, machine)
    if has_flags and multiply is integers.multiply:
        return None
    lhs, rhs = (_factor(value, payload, ranks, machine) for value in product.operands)
    return SumOfProducts([lhs, rhs], array_form(addition, machine), has_flags) if lhs and rhs else None
