"""`sort` and `top_k`. Sorting is always stable."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from mlir_core import Type
from mlir_core.interfaces import Trap
from mlir_runner import Machine
from mlir_stablehlo import chlo, stablehlo
from mlir_stablehlo.evaluation.numbers import numbers_of, total_order
from mlir_stablehlo.evaluation.table import Function, Tensor, evaluates, require_equal


def _taken(rows: Sequence[Tensor], order: Tensor) -> list[Tensor]:
    return [np.take_along_axis(row, order, -1) for row in rows]


def _reversed(keys: Tensor) -> Tensor:
    return -keys if keys.dtype.kind in "fc" else ~keys


def _usual_orders(keys: Sequence[Tensor]) -> Iterator[Tensor]:
    yield np.argsort(keys[0], kind="stable")
    yield np.argsort(_reversed(keys[0]), kind="stable")
    for count in range(2, len(keys) + 1):
        yield np.lexsort(keys[count - 1 :: -1])


def _precedes(less: Function, rows: Sequence[Tensor], first: Tensor, second: Tensor) -> Tensor:
    """Whether a stable sort puts the elements at `first` before those at `second`."""
    pairs = list(zip(_taken(rows, first), _taken(rows, second), strict=True))
    (is_less,), (is_greater,) = (less(*(a for pair in pairs for a in pair[::step])) for step in (1, -1))
    return np.where(is_less == is_greater, first < second, is_less)


def _bitonic_order(less: Function, rows: Sequence[Tensor]) -> Tensor:
    """A sorting network: each of its `log(n) ** 2 / 2` stages compares all its pairs at once."""
    places = np.arange(count := rows[0].shape[-1])
    order = np.broadcast_to(places, rows[0].shape).copy()
    for level in range((count - 1).bit_length()):
        for mask in ((2 << level) - 1, *(1 << step for step in reversed(range(level)))):
            low = places[(places < places ^ mask) & (places ^ mask < count)]
            first, second = order[..., low], order[..., low ^ mask]
            stays = _precedes(less, rows, first, second)
            order[..., low], order[..., low ^ mask] = np.where(stays, first, second), np.where(stays, second, first)
    return order


def sort(less: Function, arrays: Sequence[Tensor], types: Sequence[Type], axis: int) -> list[Tensor]:
    """The arrays in the order of a comparator on whole arrays. NumPy sorts, if the comparator agrees."""
    require_equal(*(array.shape for array in arrays))
    rows = [np.moveaxis(array, axis, -1) for array in arrays]
    for order in _usual_orders([numbers_of(type).load(row) for type, row in zip(types, rows, strict=True)]):
        if _precedes(less, rows, order[..., :-1], order[..., 1:]).all():
            break
    else:
        order = _bitonic_order(less, rows)
    return [np.moveaxis(row, -1, axis) for row in _taken(rows, order)]


@evaluates(stablehlo.SortOp, fresh=True, at_once=True)
def _sort(op: stablehlo.SortOp, machine: Machine) -> Function:
    axis, types = -1 if op.dimension is None else op.dimension.value, op.operand_types
    return lambda arrays, less: sort(less, arrays, types, axis)


def _least_places(keys: Tensor, k: int) -> Tensor:
    """Where the first `k` of each row are after a stable sort. Only those up to the `k`th key are sorted."""
    if not (k and keys.size and keys.dtype.kind in "iu"):
        return np.argsort(keys, kind="stable")[..., :k]
    flat = keys.reshape(-1, keys.shape[-1])
    rows, places = np.divmod(np.flatnonzero(flat <= np.partition(flat, k - 1)[:, k - 1, None]), flat.shape[1])
    ranked: Tensor = places[np.lexsort((flat[rows, places], rows))]
    firsts = np.searchsorted(rows, np.arange(len(flat)))
    return ranked.take(firsts[:, None] + np.arange(k)).reshape(*keys.shape[:-1], k)


def top_k(array: Tensor, type: Type, k: int, is_largest: bool = True) -> tuple[Tensor, Tensor]:
    if not array.ndim or not 0 <= k <= array.shape[-1]:
        raise Trap(f"cannot take {k} elements along the last dimension of {list(array.shape)}")
    keys = total_order(array, type)
    order = _least_places(_reversed(keys) if is_largest else keys, k)
    return np.take_along_axis(array, order, -1), order.astype(np.int32)


@evaluates(chlo.TopKOp, fresh=True)
def _top_k(op: chlo.TopKOp, machine: Machine) -> Function:
    return lambda array: top_k(array, op.operand.type, op.k.value)
