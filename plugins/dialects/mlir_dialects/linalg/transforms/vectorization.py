"""`linalg-vectorize`, and `linalg-tile-for-registers`, which makes tiles for it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from math import prod
from typing import Any

from mlir_builtin import (
    DenseElementsAttr,
    Elementwise,
    FloatType,
    IndexType,
    IntegerType,
    MemRefType,
    TensorType,
    VectorType,
    element_type_of,
    index,
)
from mlir_core import Block, MLIRError, Operation, Type, Value
from mlir_dialects import arith, memref, tensor, vector
from mlir_dialects.common.iteration import IteratorType
from mlir_dialects.linalg.structured import IndexOp
from mlir_dialects.linalg.transforms.emitter import Emitter, Index, is_pure, linear, structure_of, structured_ops
from mlir_dialects.linalg.transforms.tiling import LARGEST_TILE, tile

_MOST_ROWS, _MOST_LANES = 16, 256


def vectorize_structured_ops(op: Operation, *, reductions_only: bool = False) -> None:
    """Compute each small static tile on vectors, a row of its output in each. Other ops stay."""
    for each in structured_ops(op):
        if (lanes := _vector_loop(each)) is None or (reductions_only and not _loops(each, IteratorType.reduction)):
            continue
        sizes = structure_of(each).loop_sizes
        rows = [sizes[at] for at in _loops(each, IteratorType.parallel) if at != lanes]
        if 1 < sizes[lanes] <= _MOST_LANES and all(size > 0 for size in rows) and prod(rows) <= _MOST_ROWS:
            _Vectorizer(each, lanes).run()


def tile_for_registers(op: Operation, *, rows: int = 8, row_bytes: int = 64) -> None:
    """Tile each reduction that can be vectorized, so that a tile of its output fits in registers."""
    if min(rows, row_bytes) < 1:
        raise op.error("cannot be tiled for registers without a positive number of rows and of bytes")
    if max(rows, row_bytes * 8) > LARGEST_TILE:
        raise op.error(f"cannot be tiled for registers by more than {LARGEST_TILE} rows, or bits in a row")
    for each in structured_ops(op):
        if not _loops(each, IteratorType.reduction) or (lanes := _vector_loop(each)) is None:
            continue
        structure = structure_of(each)
        if structure.loop_sizes[lanes] == 1:
            continue
        width = max(out.type.element_type.width for out in structure.outs)
        *outer, _ = [expr.position for expr in _output_indices(each)[0]]
        loops = range(len(structure.iterators))
        # Columns go outside rows: the panel that the vectors come from then stays in the cache.
        columns = {**dict.fromkeys(outer[:-1], 1), lanes: max(row_bytes * 8 // width, 1)}
        for panel in tile(each, [columns.get(at, 0) for at in loops]):
            tile(panel, [rows if at in outer[-1:] else 0 for at in loops])


def _loops(op: Operation, kind: IteratorType) -> list[int]:
    return [at for at, each in enumerate(structure_of(op).iterators) if each is kind]


def _output_indices(op: Operation) -> list[Any]:
    structure = structure_of(op)
    return [map.results for map in structure.maps[len(structure.ins) :]]


def _is_lane(type: Type) -> bool:
    return isinstance(type, FloatType | IndexType) or (isinstance(type, IntegerType) and type.is_signless)


def _is_stored_as_lanes(type: Any) -> bool:
    """A vector packs other widths more tightly than a buffer does."""
    if isinstance(type, MemRefType) and ((layout := type.strides_and_offset()) is None or layout[0][-1] != 1):
        return False
    return _is_lane(type.element_type) and getattr(type.element_type, "width", None) in (8, 16, 32, 64)


def _vector_loop(op: Operation) -> int | None:
    """The loop over the rows of the outputs, if the op can run it on vectors."""
    structure, parallel = structure_of(op), _loops(op, IteratorType.parallel)
    outputs = [[getattr(expr, "position", -1) for expr in indices] for indices in _output_indices(op)]
    if not parallel or not outputs or any(sorted(loops) != parallel for loops in outputs):
        return None
    lanes = outputs[0][-1]
    varying: set[Value] = set()
    for operand, map, element in zip(op.operands, structure.maps, structure.payload.arguments, strict=False):
        forms = [form for expr in map.results if (form := linear(expr)) is not None]
        if len(forms) < len(map.results) or any(min(form.constant, *form.factors.values(), 0) < 0 for form in forms):
            return None
        if any(factors := [form.factors.get(lanes, 0) for form in forms]):
            if any(factors[:-1]) or factors[-1] != 1 or not _is_stored_as_lanes(operand.type):
                return None
            varying.add(element)
    *steps, _ = structure.payload
    for step in steps:
        is_varying = not varying.isdisjoint(step.operands)
        if step.regions or not is_pure(step) or (is_varying and not _takes_vectors(step)):
            return None
        if is_varying or (isinstance(step, IndexOp) and step.dim.value == lanes):
            varying.update(step.results)
    return lanes if len(structure.payload.arguments) == len(op.operands) else None


def _on_vectors(op: Operation, operands: Sequence[Value], lanes: int) -> Operation:
    copy = op.clone()
    copy.set_operands(operands)
    for result in copy.results:
        result.set_type(VectorType([lanes], result.type))
    return copy


def _takes_vectors(op: Operation) -> bool:
    if not op.has_trait(Elementwise) or not all(map(_is_lane, (*op.operand_types, *op.result_types))):
        return False
    trial = _on_vectors(op, Block([VectorType([2], type) for type in op.operand_types]).arguments, 2)
    try:
        trial.verify()
    except MLIRError:
        return False
    return True


class _Vectorizer:
    """Unrolls the rows, and runs the reduction loops around them in their order, with the outputs in vectors."""

    def __init__(self, op: Operation, lanes: int) -> None:
        self.op, self.structure, self.lanes, self.emit = op, structure_of(op), lanes, Emitter(op)
        self.sizes: list[Any] = self.emit.loop_sizes(self.structure)
        parallel = _loops(op, IteratorType.parallel)
        sizes = self.structure.loop_sizes
        ranges = [range(size if at in parallel and at != lanes else 1) for at, size in enumerate(sizes)]
        self.rows: list[list[Index]] = [list(row) for row in product(*ranges)]
        self.inputs = len(self.structure.ins)
        self.outputs = range(self.inputs, len(op.operands))

    def run(self) -> None:
        starts = [self._read(at, row) for row in self.rows for at in self.outputs]
        totals = iter(self._reduce(_loops(self.op, IteratorType.reduction), starts))
        outs = list(self.structure.outs)
        for row in self.rows:
            for n, at in enumerate(self.outputs):
                indices = self._indices(at, row)
                if isinstance(outs[n].type, TensorType):
                    outs[n] = self.emit.value(vector.TransferWriteOp(next(totals), outs[n], indices, in_bounds=[True]))
                else:
                    self.emit.insert(vector.StoreOp(next(totals), outs[n], indices))
        self.emit.replace(self.op, [out for out in outs if isinstance(out.type, TensorType)])

    def _reduce(self, loops: Sequence[int], totals: Sequence[Value]) -> Sequence[Value]:
        if not loops:
            count = len(self.outputs)
            read: dict[Any, Value] = {}
            rows = [(row, totals[n * count : (n + 1) * count]) for n, row in enumerate(self.rows)]
            return [total for row, old in rows for total in self._row(row, old, read)]

        def body(counter: Index, totals: Sequence[Value]) -> Sequence[Value]:
            for row in self.rows:
                row[loops[0]] = counter
            return self._reduce(loops[1:], totals)

        return self.emit.loop((0, self.sizes[loops[0]], 1), totals, body)

    def _forms(self, at: int) -> list[Any]:
        return [linear(expr) for expr in self.structure.maps[at].results]

    def _indices(self, at: int, row: Sequence[Index]) -> list[Value]:
        return [self.emit.index(self.emit.sum(form.factors, row, form.constant)) for form in self._forms(at)]

    def _read(self, at: int, row: Sequence[Index]) -> Value:
        """A vector, or one element if the operand is the same in all lanes."""
        operand, emit = self.op.operands[at], self.emit
        if operand.type is self.structure.payload.arguments[at].type:
            return operand
        indices, is_tensor = self._indices(at, row), isinstance(operand.type, TensorType)
        if not any(form.factors.get(self.lanes) for form in self._forms(at)):
            return emit.value((tensor.ExtractOp if is_tensor else memref.LoadOp)(operand, indices))
        type = VectorType([self.sizes[self.lanes]], element_type_of(operand.type))
        if not is_tensor:
            return emit.value(vector.LoadOp(operand, indices, result=type))
        padding = emit.value(arith.ConstantOp(0, result=type.element_type))
        return emit.value(vector.TransferReadOp(operand, indices, padding, result=type, in_bounds=[True]))

    def _row(self, row: Sequence[Index], totals: Sequence[Value], read: dict[Any, Value]) -> list[Value]:
        """One run of the payload. `read` has the elements that other rows have read."""
        emit, count, arguments = self.emit, self.sizes[self.lanes], self.structure.payload.arguments
        values: dict[Any, Any] = dict(zip(arguments[self.inputs :], totals, strict=True))
        for at, argument in enumerate(arguments[: self.inputs]):
            if argument.is_used:
                key = (at, *(row[loop] for form in self._forms(at) for loop in form.factors))
                values[argument] = read[key] = read[key] if key in read else self._read(at, row)

        def is_varying(value: Value) -> bool:
            return values.get(value, value).type is not value.type

        def spread(value: Value) -> Any:
            if is_varying(value):
                return values[value]
            return emit.value(vector.BroadcastOp(values.get(value, value), result=VectorType([count], value.type)))

        *steps, terminator = self.structure.payload
        for step in steps:
            if isinstance(step, IndexOp) and step.dim.value == self.lanes:
                counters = DenseElementsAttr(range(count), VectorType([count], index))
                values[step.result] = emit.value(arith.ConstantOp(counters))
            elif isinstance(step, IndexOp):
                values[step.result] = emit.index(row[step.dim.value])
            elif any(map(is_varying, step.operands)):
                copy = emit.insert(_on_vectors(step, [*map(spread, step.operands)], count))
                values.update(zip(step.results, copy.results, strict=True))
            else:
                emit.insert(step.clone(values))
        return [*map(spread, terminator.operands)]
