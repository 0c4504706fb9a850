"""`linalg-tile`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mlir_builtin import AffineDimExpr, AffineExpr, AffineMap, ShapedType, TensorType
from mlir_core import InsertionPoint, Operation, Value
from mlir_dialects import arith, memref, tensor
from mlir_dialects.common.iteration import IteratorType
from mlir_dialects.linalg.structured import IndexOp
from mlir_dialects.linalg.transforms.emitter import Emitter, Index, linear, own_index_ops, structure_of, structured_ops

LARGEST_TILE = 2**31 - 1
"""A size becomes an `index`, which may have only 32 bits."""


def tile_structured_ops(op: Operation, *, tile_sizes: Sequence[int]) -> None:
    """Split the loops of each structured op into tiles. A loop with the size 0, or with none, stays whole."""
    if not all(0 <= size <= LARGEST_TILE for size in tile_sizes):
        raise op.error(f"cannot be tiled by {list(tile_sizes)}: a size is negative or above {LARGEST_TILE}")
    ops = structured_ops(op)
    for each in ops:
        _check(each, _steps(each, tile_sizes))
    for each in ops:
        tile(each, tile_sizes)


def tile(op: Operation, sizes: Sequence[int]) -> list[Operation]:
    """Replace a structured op by loops over tiles, and give the ops on those.

    Whole tiles have static sizes. What is left at a loop's end is a tile of its own.
    """
    if not (steps := _steps(op, sizes)):
        return [op]
    _check(op, steps)
    return _Tiler(op, steps).run()


def _steps(op: Operation, sizes: Sequence[int]) -> dict[int, int]:
    """The step of each loop that is split. To keep the order, reductions outside a split one go one by one."""
    structure = structure_of(op)
    ranges = structure.loop_sizes
    steps = {at: size for at, size in enumerate(sizes[: len(ranges)]) if size and not 0 <= ranges[at] <= size}
    reductions = [at for at, kind in enumerate(structure.iterators) if kind is IteratorType.reduction]
    innermost = max((at for at in reductions if at in steps), default=0)
    steps |= {at: 1 for at in reductions if at < innermost}
    return {} if 0 in ranges else dict(sorted(steps.items()))


def _is_split(expr: AffineExpr, steps: dict[int, int]) -> bool:
    return any(isinstance(part, AffineDimExpr) and part.position in steps for part in expr.walk())


def _check(op: Operation, steps: dict[int, int]) -> None:
    for map in structure_of(op).maps:
        for expr in map.results:
            form = linear(expr)
            if _is_split(expr, steps) and (form is None or min(form.constant, *form.factors.values()) < 0):
                raise op.error(f"cannot be tiled along the index {expr}, which is no sum of positive multiples")


class _Tiler:
    def __init__(self, op: Operation, steps: dict[int, int]) -> None:
        self.op, self.structure, self.steps, self.emit = op, structure_of(op), steps, Emitter(op)
        self.ranges = self.emit.loop_sizes(self.structure)
        self.offsets: list[Index] = [0] * len(self.ranges)
        self.sizes = list(self.ranges)
        self.tiles: list[Operation] = []

    def run(self) -> list[Operation]:
        self.emit.replace(self.op, self._nest(list(self.steps), self.structure.destinations))
        return self.tiles

    def _nest(self, loops: Sequence[int], carried: Sequence[Value]) -> Sequence[Value]:
        if not loops:
            return self._tile(carried)
        at, emit = loops[0], self.emit
        whole, step = self.ranges[at], self.steps[at]

        def over(lower: Index, upper: Index, size: Index, carried: Sequence[Value]) -> Sequence[Value]:
            def body(offset: Index, carried: Sequence[Value]) -> Sequence[Value]:
                self.offsets[at], self.sizes[at] = offset, size
                return self._nest(loops[1:], carried)

            return emit.loop((lower, upper, step), carried, body)

        if step == 1:
            return over(0, whole, 1, carried)
        rest = whole % step if isinstance(whole, int) else emit.value(arith.RemUIOp(whole, emit.index(step)))
        end = emit.sum({0: 1, 1: -1}, [whole, rest])
        return over(end, whole, rest, over(0, end, step, carried))

    def _window(self, operand: Value, map: AffineMap) -> tuple[list[Index], list[Index], list[Index]] | None:
        """The offsets, sizes and strides of what the tile uses of `operand`, or `None` for all of it."""
        if not isinstance(operand.type, ShapedType) or not any(_is_split(expr, self.steps) for expr in map.results):
            return None
        offsets: list[Index] = []
        sizes: list[Index] = []
        for axis, expr in enumerate(map.results):
            if _is_split(expr, self.steps) and (form := linear(expr)) is not None:
                offsets.append(self.emit.sum(form.factors, self.offsets))
                sizes.append(self.emit.sum(form.factors, self.sizes, form.constant + 1 - sum(form.factors.values())))
            else:
                offsets.append(0)
                sizes.append(self.emit.size(operand, axis))
        return offsets, sizes, [1] * len(sizes)

    def _tile(self, carried: Sequence[Value]) -> Sequence[Value]:
        emit, count, current = self.emit, len(self.structure.ins), iter(carried)
        outs = [next(current) if isinstance(out.type, TensorType) else out for out in self.structure.outs]
        operands: list[Any] = [*self.structure.ins, *outs]
        windows = [self._window(*pair) for pair in zip(operands, self.structure.maps, strict=True)]
        copy = self.op.clone()
        for at, (operand, window) in enumerate(zip(operands, windows, strict=True)):
            view = tensor.ExtractSliceOp if isinstance(operand.type, TensorType) else memref.SubViewOp
            copy.set_operand(at, operand if window is None else emit.value(view(operand, *window)))
        updated = [at for at in range(count, len(operands)) if isinstance(operands[at].type, TensorType)]
        for result, at in zip(copy.results, updated, strict=True):
            result.set_type(copy.operands[at].type)
        self.tiles.append(emit.insert(copy))
        for counter in own_index_ops(copy):
            self._shift(counter)
        return [
            result
            if (window := windows[at]) is None
            else emit.value(tensor.InsertSliceOp(result, operands[at], *window))
            for result, at in zip(copy.results, updated, strict=True)
        ]

    def _shift(self, counter: IndexOp) -> None:
        if counter.dim.value in self.steps:
            with self.emit.at(InsertionPoint.after(counter), counter.location):
                shifted = self.emit.insert(arith.AddIOp(counter, self.emit.index(self.offsets[counter.dim.value])))
            counter.result.replace_uses(shifted, lambda use: use.op is not shifted)
