"""The doubly linked lists that hold the ops of a block and the blocks of a region, and the base of erased IR."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, ClassVar, Generic, NoReturn, TypeVar

from mlir_core.ir.journal import note_edit, open_journals
from mlir_core.support.diagnostics import EditError

Item = TypeVar("Item")

epoch = object()
"""The version of the ancestors that blocks cache. It changes when a block, or an op with regions, leaves its parent."""


def forget_ancestors() -> None:
    """Invalidate all cached ancestors, in constant time."""
    global epoch
    epoch = object()


class LinkedList(Generic[Item]):
    """The base of `Block` and `Region`. Each item has `_parent`, `_previous` and `_next`."""

    __slots__ = ("__weakref__", "_count", "_first", "_last")
    is_erased: ClassVar[bool] = False
    _first: Item | None
    _last: Item | None
    _count: int

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Item]:
        """The items in order. Meanwhile any item may be erased, and the current one moved."""
        item: Any = self._first
        while item is not None:
            following = item._next
            yield item
            while following is not None and following.is_erased:
                following = object.__getattribute__(following, "_next")
            if following is not None and following._parent is not self:
                if item.is_erased or item._parent is not self:
                    return
                following = item._next
            item = following

    def __reversed__(self) -> Iterator[Item]:
        """The items that there are now, last first. Meanwhile any item may be erased or moved."""
        items: list[Any] = list(self)
        return (item for item in reversed(items) if not item.is_erased)

    def __getitem__(self, index: int) -> Item:
        """The item at `index`. Linear in the distance from the end that it counts from."""
        if not -self._count <= index < self._count:
            raise IndexError(f"index {index} is out of range for {self._count} items")
        item: Any = self._first if index >= 0 else self._last
        for _ in range(index if index >= 0 else -index - 1):
            item = item._next if index >= 0 else item._previous
        return item  # type: ignore[no-any-return]

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"pickle or copy the op around {self!r} instead")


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
    """Insert `item`, which has no parent, before another item or at the end."""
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
        note_edit(item, is_new=True)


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
        note_edit(parent)


class Erased:
    """Raises `EditError` on any use. Erasing changes an object's class to a subclass, so live IR pays for no check."""

    __slots__ = ()
    is_erased = True

    def __init_subclass__(cls) -> None:
        cls.__bases__[1]._erased_class = cls  # type: ignore[attr-defined]

    def __getattribute__(self, name: str) -> Any:
        if name == "is_erased" or name.startswith("__"):
            return object.__getattribute__(self, name)
        raise EditError(f"{self!r} can no longer be used")

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise EditError(f"{self!r} can no longer be used")

    def __repr__(self) -> str:
        return f"<erased {type(self).__name__.removeprefix('_Erased').lower()}>"

    __str__ = __repr__
