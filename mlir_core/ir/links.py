"""The doubly linked lists that hold the ops of a block and the blocks of a region, and what erasing leaves behind.

A parent has `_first`, `_last` and `_count`; an item has `_parent`, `_previous` and `_next`.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NoReturn

from mlir_core.ir.journal import note_edit, open_journals
from mlir_core.support.diagnostics import EditError

epoch = object()
"""Changes whenever a block, or an op with regions, leaves its parent. Until then, what is around an op stays so."""


def forget_ancestors() -> None:
    """Start a new `epoch`."""
    global epoch
    epoch = object()


def contains(outer: Any, inner: Any) -> bool:
    """Whether the op, block or region `inner` is `outer` or nested in it.

    It climbs from both until the paths meet, so the cost follows how far apart they are, not how deep.
    """
    seen, around = set(), outer._parent
    while inner is not outer:
        if inner is None or inner in seen:
            return False
        seen.add(inner)
        inner = inner._parent
        if around is not None:
            if around in seen:
                return False
            seen.add(around)
            around = around._parent
    return True


def link(parent: Any, item: Any, before: Any) -> None:
    """Put a free `item` before another, or at the end."""
    previous = parent._last if before is None else before._previous
    item._parent, item._previous, item._next = parent, previous, before
    if previous is None:
        parent._first = item
    else:
        previous._next = item
    if before is None:
        parent._last = item
    else:
        before._previous = item
    parent._count += 1
    if open_journals:
        note_edit(item)


def unlink(item: Any) -> None:
    """Take `item` out of its parent, if it has one. It keeps `_next`, for an iteration that is about to reach it."""
    parent, previous, following = item._parent, item._previous, item._next
    if parent is None:
        return
    if previous is None:
        parent._first = following
    else:
        previous._next = following
    if following is None:
        parent._last = previous
    else:
        following._previous = previous
    item._parent = item._previous = None
    parent._count -= 1
    if open_journals:
        note_edit()


def iterate(parent: Any) -> Iterator[Any]:
    """The items in order. Meanwhile any item may be erased, and the current one moved."""
    item = parent._first
    while item is not None:
        following = item._next
        yield item
        while following is not None and following.is_erased:
            following = object.__getattribute__(following, "_next")
        if following is not None and following._parent is not parent:
            if item.is_erased or item._parent is not parent:
                return
            following = item._next
        item = following


def item_at(parent: Any, index: int) -> Any:
    """The item at `index`, counted from the end if negative. Linear in the index."""
    if not -parent._count <= index < parent._count:
        raise IndexError(f"index {index} is out of range for {parent._count} items")
    item = parent._first if index >= 0 else parent._last
    for _ in range(index if index >= 0 else -index - 1):
        item = item._next if index >= 0 else item._previous
    return item


class Erased:
    """Erased IR changes its class to one with this base. Live IR thus pays for no check."""

    __slots__ = ()
    is_erased = True

    def __getattribute__(self, name: str) -> Any:
        if name == "is_erased" or name.startswith("__"):
            return object.__getattribute__(self, name)
        raise EditError(f"{self!r} can no longer be used")

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise EditError(f"{self!r} can no longer be used")

    def __repr__(self) -> str:
        return f"<erased {type(self).__name__.removeprefix('_Erased').lower()}>"

    __str__ = __repr__
