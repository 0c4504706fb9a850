"""Notifies caches of edits to the IR, so that an analysis stays valid, or is updated, without a new walk."""

from __future__ import annotations

from typing import Any
from weakref import WeakKeyDictionary, ref

open_journals: set[ref[Journal | Snapshot]] = set()
"""Usually empty. An edit tests this before it calls `note_edit`."""


class Journal:
    """Records each op or block, in any IR, that is inserted or gets new attributes or types, and keeps none alive.

    Every edit costs an extra call for as long as the journal lives.
    """

    def __init__(self) -> None:
        self._edited: WeakKeyDictionary[Any, None] = WeakKeyDictionary()
        open_journals.add(ref(self, open_journals.discard))

    def note(self, item: object) -> None:
        if item is not None:
            self._edited[item] = None

    def take(self) -> list[Any]:
        """What was edited since the last call."""
        edited, self._edited = self._edited, WeakKeyDictionary()
        return [item for item in edited if not item.is_erased]


class Snapshot:
    """A cache, `facts`, that the next edit to any IR empties."""

    def __init__(self, facts: dict[object, Any]) -> None:
        self.facts = facts
        open_journals.add(ref(self, open_journals.discard))

    def note(self, item: object) -> None:
        self.facts = {}
        open_journals.discard(ref(self))


def note_edit(item: object = None) -> None:
    """Call this after each edit, with the op or block if it was inserted or has new attributes or types."""
    for reference in open_journals.copy():
        if (journal := reference()) is not None:
            journal.note(item)
