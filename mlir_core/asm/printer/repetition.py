"""Bounds the text that one print repeats. The same constant in many ops is ordinary; aliases that double are not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mlir_core.support.limits import MAX_EXPANSION, LimitError, check_expansion
from mlir_core.support.uniquer import Uniqued, parts_innermost_first

if TYPE_CHECKING:
    from mlir_core.ir.attributes import AttrOrType

_FREE_COPIES = 8
"""How often a text that is long in its own right, and not by what is nested in it, is copied before that counts."""
_MAX_TEXT = 4 * MAX_EXPANSION
_MAX_BULK = 64 * MAX_EXPANSION


def _multiplies(root: AttrOrType) -> bool:
    """Whether `root` has far more parts when it is spelled out than it has references between its distinct parts."""
    sizes: dict[Uniqued, int] = {}
    references = 1
    for item, parts in parts_innermost_first([root]).items():
        sizes[item] = 1 + sum([sizes[part] for part in parts])
        references += len(parts)
    return sizes[root] > _FREE_COPIES * references


class Repetition:
    """Counts the copies of long texts, and raises `LimitError` before there are too many."""

    def __init__(self) -> None:
        self._free = self._multiplied = self._text = self._bulk = 0
        self._roots: dict[AttrOrType, bool] = {}

    def allow(self, length: int) -> None:
        """Make room for text that the input holds in full."""
        self._free += _FREE_COPIES * length

    def count_text(self, root: AttrOrType, length: int, bulk: int) -> None:
        """Count a copy of a part of `root`, with the `bulk` that its placeholders stand for."""
        if root not in self._roots:
            self._roots[root] = _multiplies(root)
        if self._roots[root]:
            self._multiplied += length + bulk
            check_expansion(self._multiplied - self._free, "spelling out each use of the shared types and attributes")
        self._text += length
        self._check(self._text, _MAX_TEXT, "types and attributes")

    def count_bulk(self, length: int) -> None:
        """Count a copy of a constant or a string, which takes no memory until it is written."""
        self._bulk += length
        self._check(self._bulk, _MAX_BULK, "constants and strings")

    def _check(self, size: int, limit: int, what: str) -> None:
        if size - self._free > limit:
            raise LimitError(f"repeating the same {what} would take more than the limit of {limit >> 20} MiB")
