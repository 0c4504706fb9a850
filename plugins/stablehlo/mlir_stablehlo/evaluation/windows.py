"""Sliding windows, as views."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import as_strided

from mlir_stablehlo.evaluation.layout import padded
from mlir_stablehlo.evaluation.table import Tensor


def sliding(array: Tensor, sizes: Sequence[int], strides: Sequence[int], dilations: Sequence[int]) -> Tensor:
    """A read-only view whose dimensions are the positions of the window, and then the places in it."""
    counts, across, within = [], [], []
    for whole, step, size, stride, dilation in zip(array.shape, array.strides, sizes, strides, dilations, strict=True):
        count = max((whole - ((size - 1) * dilation + 1 if size else 0)) // stride + 1, 0)
        counts.append(count)
        across.append(step * stride if count > 1 else 0)
        within.append(step * dilation if count and size > 1 else 0)
    # NumPy cannot describe each dtype of `ml_dtypes` to itself, so the view is made of plain words.
    words = array.view(f"u{array.itemsize}") if array.itemsize <= 2 else array
    return as_strided(words, (*counts, *sizes), (*across, *within), writeable=False).view(array.dtype)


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
