"""Tells an index which ops may hold attributes or types that it has not seen, so that it need not search again."""

from __future__ import annotations

from typing import Any
from weakref import WeakKeyDictionary, ref

open_journals: set[ref[Journal]] = set()
"""Usually empty. An edit tests this before it calls `note_edit`."""


class Journal:
    """The ops and blocks, of any IR, that were inserted or given new attributes or types. It keeps none alive."""

    def __init__(self) -> None:
        self._edited: WeakKeyDictionary[Any, None] = WeakKeyDictionary()
        open_journals.add(ref(self, open_journals.discard))

    def take(self) -> list[Any]:
        """What was edited since the last call."""
        edited, self._edited = self._edited, WeakKeyDictionary()
        return [item for item in edited if not item.is_erased]


def note_edit(item: object) -> None:
    for reference in open_journals.copy():
        if (journal := reference()) is not None:
            journal._edited[item] = None
