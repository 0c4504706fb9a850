"""Sliding windows, as views."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mlir_dialects.common.array_math import windows
from mlir_runner import data_of
from mlir_stablehlo.evaluation.layout import padded
from mlir_stablehlo.evaluation.table import Tensor


def sliding(array: Tensor, sizes: Sequence[int], strides: Sequence[int], dilations: Sequence[int]) -> Tensor:
    """A read-only view whose dimensions are the positions of the window, and then the places in it."""
    return data_of(windows(array, range(array.ndim), sizes, strides, dilations))


class Window(NamedTuple):
    """How a window moves over a tensor. Each list has an entry for each dimension."""

    sizes: Sequence[int]
    strides: Sequence[int]
    low: Sequence[int]
    high: Sequence[int]
    base_dilations: Sequence[int]
    dilations: Sequence[int]

    def padded(self, array: Tensor, padding: Tensor) -> Tensor:
        return padded(array, padding, self.low, self.high, [each - 1 for each in self.base_dilations])

    def over(self, array: Tensor, padding: Tensor) -> Tensor:
        """All windows of `array`, as `sliding` gives them."""
        return sliding(self.padded(array, np.asarray(padding)), self.sizes, self.strides, self.dilations)
