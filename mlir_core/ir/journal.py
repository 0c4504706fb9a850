"""Notifies caches of edits to the IR, so that an analysis stays valid, or is updated, without a new walk."""

from __future__ import annotations

from typing import Any
from weakref import ref

open_journals: set[ref[Journal]] = set()
"""Usually empty. An edit tests this before it calls `note_edit`."""


class Journal:
    """Hears of each edit to any IR. Every edit costs an extra call until the journal is closed or dropped.

    Any thread that edits calls `note`. So a subclass calls `__init__` last, and later reads only its own IR.
    """

    def __init__(self) -> None:
        open_journals.add(ref(self, open_journals.discard))

    def note(self, item: Any, is_new: bool) -> None:
        """Hook: an op, block or region has changed. It `is_new` if it was inserted, or has new attributes or types."""

    def close(self) -> None:
        open_journals.discard(ref(self))


class Snapshot(Journal):
    """A cache, `facts`, that the next edit to any IR empties."""

    def __init__(self, facts: dict[object, Any]) -> None:
        self.facts = facts
        super().__init__()

    def note(self, item: Any, is_new: bool) -> None:
        self.facts = {}
        self.close()


def note_edit(item: object, *, is_new: bool = False) -> None:
    """Call this after each edit, with the arguments of `Journal.note`."""
    for reference in open_journals.copy():
        if (journal := reference()) is not None:
            journal.note(item, is_new)
