"""Long sums that do not drift. Added one after the other in `f32`, ten million tenths come out 9% too large."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from math import inf
from typing import Any

from mlir_builtin import ComplexType, f64
from mlir_core import Type
from mlir_dialects import math
from mlir_stablehlo.lowering.numbers import Number, constant, join, working_type
from mlir_stablehlo.lowering.sizes import Size
from mlir_stablehlo.lowering.tensors import Array, Indices, full, structured
from mlir_stablehlo.stablehlo.arithmetic import kind_of

COMPENSATED = ContextVar("compensated_sums", default=False)
"""The option of the running pass."""


class Sum:
    """How to add up `terms` elements: in which `type`, and whether by Kahan's compensated summation.

    The state of a sum is its total and, if it is compensated, by how much rounding has made that too large.
    """

    def __init__(self, element: Type, terms: Size, most_in_singles: int = 1024) -> None:
        real: Any = getattr(element, "element_type", element)
        is_long = not isinstance(terms, int) or terms > most_in_singles
        may_drift = is_long and kind_of(element) in "fc" and real.width < 64
        self.is_compensated = may_drift and COMPENSATED.get()
        self.type = working_type(element)
        if may_drift and not self.is_compensated:
            self.type = ComplexType(f64) if kind_of(element) == "c" else f64

    def start(self, total: Number) -> list[Number]:
        return [total.to(self.type), constant(0, self.type)] if self.is_compensated else [total.to(self.type)]

    def add(self, state: Sequence[Number], term: Number) -> list[Number]:
        if not self.is_compensated:
            return [state[0] + term.to(self.type)]
        total, excess = state
        term = term.to(self.type) - excess
        rounded = total + term
        return [rounded, _finite_or_zero(rounded - total - term)]

    def over_loops(
        self,
        loops: int,
        inputs: Sequence[tuple[Array, Indices]],
        sizes: Sequence[Size],
        kept: Indices,
        term: Callable[..., Number],
    ) -> Array:
        """The sums of `term` of an element of each input, over the loops that are not `kept`."""

        def payload(*numbers: Number) -> list[Number]:
            return self.add(numbers[len(inputs) :], term(*numbers[: len(inputs)]))

        zeros = [(full(sizes, zero), kept) for zero in self.start(constant(0, self.type))]
        return structured(loops, inputs, zeros, payload)[0]


def _finite_or_zero(excess: Number) -> Number:
    """An infinite total has no excess, and must not become NaN."""
    if excess.kind == "c":
        return join(*map(_finite_or_zero, excess.parts()))
    return (excess.apply(math.AbsFOp) < inf).select(excess, 0)
