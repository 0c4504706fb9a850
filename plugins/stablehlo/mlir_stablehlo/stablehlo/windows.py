"""The sliding windows of convolutions and windowed reductions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from mlir_builtin import DYNAMIC, DenseArrayAttr, DenseElementsAttr
from mlir_core import Operation
from mlir_core.support import counted
from mlir_stablehlo.stablehlo.dimensions import entries, spell_sizes
from mlir_stablehlo.stablehlo.shapes import check_one_per_dimension, computed_size


def window_positions(
    op: Operation,
    shape: Sequence[int],
    window: Sequence[int],
    padding: DenseElementsAttr | None,
    strides: DenseArrayAttr | None,
    base_dilations: DenseArrayAttr | None = None,
    window_dilations: DenseArrayAttr | None = None,
) -> list[int]:
    """At how many positions of each dimension the window fits. Raises if the lists do not match the shape."""
    rank = len(shape)
    steps, spreads, gaps = (entries(each, rank) for each in (strides, base_dilations, window_dilations))
    check_one_per_dimension(op, rank, window=window, strides=steps, base_dilations=spreads, window_dilations=gaps)
    if any(DYNAMIC != size <= 0 for size in window):
        raise op.error(f"needs a window of positive sizes, but has [{spell_sizes(window)}]")
    if min((*steps, *spreads, *gaps), default=1) <= 0:
        raise op.error("needs strides and dilations that are positive")
    if padding is not None and padding.type.shape not in ((rank, 2), (0, 2)):
        raise op.error(f"needs a low and a high padding for each of {counted(rank, 'dimension')}")
    edges = entries(padding, 2 * rank, 0)

    def positions(at: int, size: int) -> int:
        padded: int = _dilated(size, spreads[at]) + edges[2 * at] + edges[2 * at + 1]
        count: int = (padded - _dilated(window[at], gaps[at])) // steps[at] + 1
        return max(count, 0)

    return [
        DYNAMIC if window[at] == DYNAMIC else computed_size(partial(positions, at), shape[at]) for at in range(rank)
    ]


def cumulative_axis(window: Any, shape: Sequence[int]) -> int | None:
    """The dimension along which the windows are all prefixes or all suffixes, as those of `cumsum` are.

    `window` is that of the evaluators or of the lowering.
    """
    sliding = [axis for axis, size in enumerate(window.sizes) if size != 1]
    if len(sliding) != 1 or any(each != 1 for each in (*window.strides, *window.base_dilations, *window.dilations)):
        return None
    [axis] = sliding
    reach, none = [shape[axis] - 1 if each == axis else 0 for each in range(len(shape))], [0] * len(shape)
    is_one_sided = [[*window.low], [*window.high]] in ([reach, none], [none, reach])
    return axis if is_one_sided and window.sizes[axis] == shape[axis] else None


def _dilated(size: int, dilation: int) -> int:
    return (size - 1) * dilation + 1 if size else 0
