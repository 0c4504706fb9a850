"""`convert-vector-to-scf`: transfers become ones of a contiguous row or of single elements, and prints ones of scalars.

The rows of a vector are unrolled, as a target keeps each in registers of its own. The lanes of a row become a loop.
"""

from collections.abc import Callable, Sequence
from itertools import product
from math import prod
from typing import Any

from mlir_builtin import AffineDimExpr, MemRefType, VectorType, i1
from mlir_core import InsertionPoint, Operation, Value
from mlir_dialects import arith, memref, scf, tensor, vector
from mlir_dialects.building import for_range, if_then, insert_at
from mlir_dialects.conversions.sizes import index_value, plus, size_of
from mlir_dialects.vector.dialect import UNIT, dims_of, vector_of

_MOST_ROWS = 1 << 14
_Values = list[Value]


def convert_vector_to_scf(op: Operation) -> None:
    """Leave only the transfers of at most one dimension that run along memory, and the prints of scalars."""
    transfers = [each for each in op.walk() if isinstance(each, vector.TransferReadOp | vector.TransferWriteOp)]
    lowerings = [_Transfer(each) for each in transfers if not _is_simple(each)]
    prints = [each for each in op.walk(vector.PrintOp) if isinstance(getattr(each.source, "type", None), VectorType)]
    for each in prints:
        _check_rows(each, dims_of(each.operands[0].type)[:-1])
    for lowering in lowerings:
        replaced = lowering.op.masking_op or lowering.op
        with insert_at(InsertionPoint.before(replaced), lowering.op.location):
            replaced.replace_uses(lowering.build())
        replaced.erase()
    for each in prints:
        with insert_at(InsertionPoint.before(each), each.location):
            _print(each.operands[0], [])
            vector.PrintOp(punctuation=each.punctuation)
        each.erase()


def _runs_along_memory(op: Any) -> bool:
    base = op.base.type
    layout = base.strides_and_offset() if isinstance(base, MemRefType) else ([1], 0)
    is_last = base.rank > 0 and op.permutation_map.value.results[-1] is AffineDimExpr(base.rank - 1)
    return is_last and layout is not None and layout[0][-1] == 1


def _is_simple(op: Any) -> bool:
    rank = len(op.permutation_map.value.results)
    return rank == 0 or (op.vector_type.rank == 1 and op.masking_op is None and _runs_along_memory(op))


def _check_rows(op: Operation, dims: Sequence[tuple[int, bool]]) -> None:
    if any(scales for _, scales in dims):
        raise op.error("cannot be split into rows, as their number is scalable")
    if (count := prod(size for size, _ in dims)) > _MOST_ROWS:
        raise op.error(f"cannot be split into {count} rows; the limit is {_MOST_ROWS}")


def _lane_count(type: VectorType) -> Value:
    size = index_value(type.shape[-1])
    return arith.MulIOp(size, vector.VectorScaleOp()).result if type.scalable[-1] else size


def _when(conditions: _Values, build: Callable[[], _Values], otherwise: _Values) -> _Values:
    if not conditions:
        return build()
    condition, *others = conditions
    for other in others:
        condition = arith.AndIOp(condition, other).result
    with if_then(condition) as branch:
        scf.YieldOp(build())
    if otherwise:
        with branch.otherwise():
            scf.YieldOp(otherwise)
    return list(branch.results)


class _Transfer:
    """Lowers one transfer. Its steps hand on a state: the vector that is read, or the tensor that is written."""

    def __init__(self, op: Any) -> None:
        self.op, self._type, cell = op, op.vector_type, op.base.type.element_type
        self._along: list[int | None] = [getattr(each, "position", None) for each in op.permutation_map.value.results]
        self._has_lanes = not isinstance(cell, VectorType)
        self._is_read = isinstance(op, vector.TransferReadOp)
        self._mask: Value | None = None
        dims = dims_of(self._type)
        if cell is not (self._type.element_type if self._has_lanes else self._part(len(self._along))):
            raise op.error(f"cannot be split, as it takes the bits of {cell} for {self._type}")
        self._row_dims = dims[: len(self._along) - self._has_lanes]
        _check_rows(op, self._row_dims)

    def _part(self, depth: int) -> VectorType:
        return vector_of(dims_of(self._type)[depth:], self._type.element_type)

    def build(self) -> _Values:
        op, masking = self.op, self.op.masking_op
        masks = [self._spread(mask) for mask in (op.mask, masking and masking.mask) if mask is not None]
        self._mask = arith.AndIOp(masks[0], masks[1]).result if len(masks) > 1 else next(iter(masks), None)
        state = [vector.BroadcastOp(op.padding, result=self._type).result] if self._is_read else list(op.destinations)
        for position in product(*(range(size) for size, _ in self._row_dims)):
            state = self._row(list(position), state)
        if masking is not None and masking.passthru is not None:
            return [arith.SelectOp(masks[-1], state[0], masking.passthru).result]
        return state

    def _spread(self, mask: Value) -> Value:
        """A mask, whose dimensions are in the order of the base, in the shape of the vector."""
        dims, used = dims_of(self._type), [dim for dim in self._along if dim is not None]
        if used != sorted(used):
            mask = vector.TransposeOp(mask, [sorted(used).index(dim) for dim in used]).result
        if len(used) < len(self._along):
            thin = [UNIT if dim is None else size for dim, size in zip(self._along, dims, strict=False)]
            mask = vector.ShapeCastOp(mask, result=vector_of(thin, i1)).result
            mask = vector.BroadcastOp(mask, result=vector_of(dims, i1)).result
        return mask

    def _moved(self, indices: _Values, steps: Sequence[Value | int], first: int) -> tuple[_Values, _Values]:
        """The indices after `steps` along the vector's dimensions from `first` on, and whether they are in bounds."""
        indices = list(indices)
        conditions: _Values = []
        for axis, step in enumerate(steps, first):
            if (dim := self._along[axis]) is not None:
                indices[dim] = index_value(plus(indices[dim], step))
                if not self.op.dims_in_bounds[axis]:
                    size = index_value(size_of(self.op.base, dim))
                    conditions.append(arith.CmpIOp("ult", indices[dim], size).result)
        return indices, conditions

    def _row(self, position: list[int], state: _Values) -> _Values:
        indices, conditions = self._moved(self.op.indices, position, 0)

        def taken(whole: Value) -> Value:
            return vector.ExtractOp(whole, position).result if position else whole

        def transfer(state: _Values) -> _Values:
            value = None if self._is_read else taken(self.op.value)
            if not self._has_lanes:
                return self._element(indices, value, state)
            return self._lanes(indices, value, self._mask and taken(self._mask), state)

        if not self._is_read:
            return _when(conditions, lambda: transfer(state), state)
        padding = [taken(state[0])]
        [row] = _when(conditions, lambda: transfer(padding), padding)
        return [vector.InsertOp(row, state[0], position).result if position else row]

    def _lanes(self, indices: _Values, value: Value | None, mask: Value | None, state: _Values) -> _Values:
        op, axis = self.op, len(self._along) - 1
        type, in_bounds = self._part(axis), op.dims_in_bounds[-1:]
        if _runs_along_memory(op):
            if value is None:
                return [
                    vector.TransferReadOp(op.base, indices, op.padding, mask, result=type, in_bounds=in_bounds).result
                ]
            base = state[0] if state else op.base
            return list(vector.TransferWriteOp(value, base, indices, mask, in_bounds=in_bounds).results)
        if self._along[axis] is None:
            is_set: _Values = [vector.ExtractOp(mask, [0]).result] if mask else []
            [element] = _when(is_set, lambda: self._element(indices, None, []), [op.padding])
            return [vector.BroadcastOp(element, result=type).result]
        with (loop := for_range(0, _lane_count(type), inits=state)) as arguments:
            lane, *carried = arguments
            scf.YieldOp(self._lane(indices, lane, value, mask, carried))
        return list(loop.results)

    def _lane(self, start: _Values, lane: Value, value: Value | None, mask: Value | None, state: _Values) -> _Values:
        indices, conditions = self._moved(start, [lane], len(self._along) - 1)
        if mask is not None:
            conditions.append(vector.ExtractOp(mask, [lane]).result)

        def transfer() -> _Values:
            if value is not None:
                return self._element(indices, vector.ExtractOp(value, [lane]).result, state)
            return [vector.InsertOp(self._element(indices, None, [])[0], state[0], [lane]).result]

        return _when(conditions, transfer, state)

    def _element(self, indices: _Values, value: Value | None, state: _Values) -> _Values:
        base = self.op.base
        if isinstance(base.type, MemRefType):
            return list((memref.StoreOp(value, base, indices) if value else memref.LoadOp(base, indices)).results)
        return [(tensor.InsertOp(value, state[0], indices) if value else tensor.ExtractOp(base, indices)).result]


def _print(source: Value[Any], position: list[int]) -> None:
    type, punctuation = source.type, vector.PrintPunctuation
    vector.PrintOp(punctuation=punctuation.open)
    if type.rank == 0:
        vector.PrintOp(vector.ExtractOp(source, []), punctuation.no_punctuation)
    elif len(position) < type.rank - 1:
        for at in range(type.shape[len(position)]):
            if at:
                vector.PrintOp(punctuation=punctuation.comma)
            _print(source, [*position, at])
    else:
        row = vector.ExtractOp(source, position).result if position else source
        with for_range(0, _lane_count(type)) as lane:
            with if_then(arith.CmpIOp("ne", lane, index_value(0))):
                vector.PrintOp(punctuation=punctuation.comma)
            vector.PrintOp(vector.ExtractOp(row, [lane]), punctuation.no_punctuation)
    vector.PrintOp(punctuation=punctuation.close)
