"""Runs a structured op in as few calls of its payload as its maps and its operands allow."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any

import numpy as np

from mlir_builtin import (
    AffineDimExpr,
    ComplexType,
    FloatType,
    IndexType,
    IntegerType,
    MemRefType,
    ShapedType,
    TensorType,
)
from mlir_core import Effect, EffectKind, Type, effects_of
from mlir_core.interfaces import Trap
from mlir_dialects.common import array_math
from mlir_dialects.common.array_math import aligned, broadcast, contracted, reduced, unaligned
from mlir_dialects.common.iteration import IteratorType
from mlir_dialects.linalg.evaluation.accesses import Access, Box, boxes, counters
from mlir_dialects.linalg.evaluation.payloads import find_combiners, find_sum_of_products
from mlir_dialects.linalg.evaluation.table import EVALUATORS
from mlir_dialects.linalg.structured import IndexOp, StructuredOp, element_types, shape_of
from mlir_runner import Array, Machine, MemRef, assigned, captured_buffers, data_of, element_of, rearranged

Run = Callable[..., Any]
_MOST_WORK_TO_FIND_OVERLAP = 10_000


def _index_ops(op: StructuredOp) -> list[IndexOp]:
    return [inner for inner in op.payload if isinstance(inner, IndexOp)]


def _has_numbers(op: StructuredOp) -> bool:
    return all(
        isinstance(type, IntegerType | IndexType | FloatType | ComplexType) for type in element_types(op.operands)
    )


@EVALUATORS.of(
    StructuredOp, takes_poison=True, at_once=_has_numbers, supplies=lambda op: [i.result for i in _index_ops(op)]
)
def _structured(op: StructuredOp, machine: Machine) -> Run:
    return _LoopNest(op, machine).run


class _LoopNest:
    """The iterations that write one element run in the order of the loops, apart from a sum of products."""

    def __init__(self, op: StructuredOp, machine: Machine) -> None:
        self._op, self._machine, self._input_count = op, machine, len(op.ins)
        self._accesses = [*map(Access, op.maps)]
        self._indices = [index.dim.value for index in _index_ops(op)]
        self._types, self._has_numbers = op.operand_types, _has_numbers(op)
        outputs, loops = self._accesses[self._input_count :], range(len(op.iterators))
        self._independent = [loop for loop in loops if all(access.separates(loop) for access in outputs)]
        self._reductions = [loop for loop in loops if loop not in self._independent]
        self._is_regular = all(a.loops is not None and sorted(a.loops) == self._independent for a in outputs)
        self._on_buffers = any(isinstance(type, MemRefType) for type in self._types)
        inside = {block for inner in op.walk() for region in inner.regions for block in region}
        self._captures = {value for inner in op.walk() for value in inner.operands if value.block not in inside}
        self._has_order = any(
            effects is None or not all(map(self._is_known_read, effects)) for effects in map(effects_of, op.payload)
        )
        self._combiners = self._products = None
        if self._reductions and not self._has_order:
            self._combiners = find_combiners(op.payload, machine)
            if all(access.is_linear for access in self._accesses):
                self._products = find_sum_of_products(op.payload, [len(shape_of(x)) for x in op.operands], machine)

    def _is_known_read(self, effect: Effect) -> bool:
        """Whether the effect only reads, and `run` can tell if that is from an output."""
        is_captured = effect.value is not None and effect.value in self._captures
        return effect.kind is EffectKind.READ and (is_captured or not self._on_buffers)

    def run(self, *fields: Any) -> list[Array]:
        *groups, body = fields
        is_variadic = [field.is_variadic for field in self._op.definition.operands]
        given = [x for group, many in zip(groups, is_variadic, strict=True) for x in (group if many else [group])]
        if any(
            isinstance(t, MemRefType) and not isinstance(x, MemRef) for x, t in zip(given, self._types, strict=True)
        ):
            raise Trap("depends on a buffer that is poison")
        if not self._has_numbers:
            return self._on_other_elements(given, body)
        operands: list[Any] = [
            value if isinstance(type, ShapedType) else element_of(type).lifted(value)
            for value, type in zip(given, self._types, strict=True)
        ]
        sizes, outputs = self._loop_sizes(operands), operands[self._input_count :]
        if 0 in sizes:
            results = outputs
        elif self._has_order or (self._on_buffers and self._has_overlap(operands, captured_buffers(body))):
            results = self._in_place(operands, sizes, [], body)
        elif not self._is_regular:
            results = self._in_place(operands, sizes, self._independent, body)
        else:
            results = self._by_value([x.read() if isinstance(x, MemRef) else x for x in operands], sizes, body)
            for buffer, result in zip(outputs, results, strict=True) if self._on_buffers else ():
                buffer.write(result)
        return [] if self._on_buffers else results

    def _loop_sizes(self, operands: Sequence[Any]) -> list[int]:
        sizes: dict[int, int] = {}
        for operand, access in zip(operands, self._accesses, strict=True):
            for index, size in zip(access.map.results, operand.shape if access.map.results else (), strict=True):
                if isinstance(index, AffineDimExpr) and sizes.setdefault(index.position, size) != size:
                    raise Trap(f"has the sizes {sizes[index.position]} and {size} for the loop {index}")
        return [sizes[loop] for loop in range(len(sizes))]

    def _has_overlap(self, operands: Sequence[Any], captured: Sequence[MemRef]) -> bool:
        """Whether an iteration may write what another one reaches through a different memref or index."""
        outputs = operands[self._input_count :]
        if any(_may_overlap_itself(a) or any(_share_storage(a, b) for b in captured) for a in outputs):
            return True
        for (i, a), (j, b) in combinations(enumerate(operands), 2):
            if j >= self._input_count and isinstance(a, MemRef) and _share_storage(a, b):
                is_same = _layout(a) == _layout(b) and self._accesses[i].map is self._accesses[j].map
                if (self._reductions or not is_same) and _share_memory(a, b):
                    return True
        return False

    def _call(self, body: Run, elements: Sequence[Array], box: Box) -> Sequence[Array]:
        """The payload's results, with the shape of `box`."""
        self._machine.spend(1)
        at, shape = counters(box) if self._indices else (), [part.stop - part.start for part in box]
        results = body(*elements, *(at[loop] for loop in self._indices))
        return [result if list(result.shape) == shape else broadcast(result, shape) for result in results]

    def _in_place(self, operands: list[Any], sizes: list[int], at_once: Sequence[int], body: Run) -> list[Any]:
        """Read and write the operands in each step. Only the loops `at_once` take less than a step an iteration."""
        for box in boxes(sizes, [size if loop in at_once else 1 for loop, size in enumerate(sizes)]):
            keys = [access.key(x.shape, box) for access, x in zip(self._accesses, operands, strict=True)]
            results = self._call(body, [*map(_read, operands, keys)], box)
            for at, result in enumerate(results, self._input_count):
                value = result if keys[at] else unaligned(result, ())
                if self._on_buffers:
                    operands[at].write(value, (*keys[at], ...))
                else:
                    operands[at] = assigned(operands[at], (*keys[at], ...), value)
        return operands[self._input_count :]

    def _on_other_elements(self, operands: list[Any], body: Run) -> list[Any]:
        """Elements such as vectors or quantized numbers go through the payload one at a time."""
        sizes = self._loop_sizes(operands)
        for box in boxes(sizes, [1] * len(sizes)):
            places = [
                [index.item() for index in access.key(x.shape, box)] if access.map.results else []
                for access, x in zip(self._accesses, operands, strict=True)
            ]
            results = body(*map(_element, operands, self._types, places), *(box[loop].start for loop in self._indices))
            for at, result in enumerate(results, self._input_count):
                if self._on_buffers:
                    operands[at].store(result, places[at])
                else:
                    operands[at] = assigned(
                        operands[at], (*places[at], ...), element_of(self._types[at]).lifted(result)
                    )
        return [] if self._on_buffers else operands[self._input_count :]

    def _by_value(self, arrays: list[Array], sizes: list[int], body: Run) -> list[Array]:
        """Each output has a dimension for each independent loop, and is replaced as a whole."""
        inputs, layouts = arrays[: self._input_count], [a.loops or () for a in self._accesses[self._input_count :]]
        totals: Sequence[Array] = [
            aligned(array, loops, len(sizes)) for array, loops in zip(arrays[len(inputs) :], layouts, strict=True)
        ]
        if (total := self._sum_of_products(inputs, totals, sizes)) is not None:
            return [unaligned(total, layouts[0])]
        for box in boxes(sizes, self._steps(sizes)):
            elements = [access.read(x, sizes, box) for access, x in zip(self._accesses, inputs, strict=False)]
            totals = self._advance(body, elements, totals, box)
        return [unaligned(total, loops) for total, loops in zip(totals, layouts, strict=True)]

    def _sum_of_products(self, inputs: list[Array], outputs: Sequence[Array], sizes: list[int]) -> Array | None:
        """The new output, if matrix products can give it."""
        if (products := self._products) is None:
            return None
        lhs, rhs = (
            self._accesses[factor.operand].view(factor.evaluate(self._op.payload, inputs), sizes)
            for factor in products.factors
        )
        # A loop that only other operands have repeats the products.
        shape = [n if loop in self._reductions else lhs.shape[loop] for loop, n in enumerate(sizes)]
        sums = contracted(broadcast(lhs, shape), rhs, self._reductions, element_of(self._types[-1]).type)
        total: Array = products.add(outputs[0], sums)
        return None if products.must_be_finite and not np.isfinite(data_of(total)).all() else total

    def _steps(self, sizes: list[int]) -> list[int]:
        """How many iterations of each loop run together: of the reductions, the last ones that fit in a block."""
        steps = sizes.copy()
        room = array_math.BLOCK // math.prod(sizes[loop] for loop in self._independent) if self._combiners else 1
        for loop in reversed(self._reductions):
            steps[loop] = min(sizes[loop], max(room, 1))
            room //= sizes[loop]
        return steps

    def _advance(self, body: Run, inputs: list[Array], totals: Sequence[Array], box: Box) -> Sequence[Array]:
        if self._combiners is None or all(box[loop].stop - box[loop].start == 1 for loop in self._reductions):
            return self._call(body, [*inputs, *totals], box)
        terms = self._call(body, [*inputs, *(combiner.neutral for combiner in self._combiners)], box)
        return [
            aligned(reduced(compute, element_of(type).type, term, self._reductions, total), self._independent, len(box))
            for (compute, _), type, term, total in zip(
                self._combiners, self._types[len(inputs) :], terms, totals, strict=True
            )
        ]


def _read(operand: Any, key: tuple[Any, ...]) -> Array:
    whole = (*key, ...)
    return operand.read(whole) if isinstance(operand, MemRef) else rearranged(lambda data: data[whole].copy(), operand)


def _element(operand: Any, type: Type, place: Sequence[int]) -> Any:
    if isinstance(type, TensorType):
        return element_of(type).at(operand, place)
    return operand.load(place) if isinstance(type, MemRefType) else operand


def _layout(buffer: MemRef) -> tuple[object, ...]:
    return buffer.allocation, buffer.element_type, buffer.start, buffer.offset, buffer.strides


def _may_overlap_itself(buffer: MemRef) -> bool:
    reach = 0
    for stride, size in sorted(zip(map(abs, buffer.strides), buffer.shape, strict=True)):
        if size > 1 and stride <= reach:
            return True
        reach += stride * (size - 1)
    return False


def _share_storage(a: MemRef, b: MemRef) -> bool:
    """Whether the allocations overlap. Those of two arguments may, without being one."""
    return bool(np.may_share_memory(a.allocation.data, b.allocation.data))


def _share_memory(a: MemRef, b: MemRef) -> bool:
    try:
        return bool(np.shares_memory(a.array(), b.array(), _MOST_WORK_TO_FIND_OVERLAP))  # type: ignore[arg-type]
    except np.exceptions.TooHardError:
        return True


EVALUATORS.reassociates(StructuredOp, when=lambda op: IteratorType.reduction in op.iterators)
