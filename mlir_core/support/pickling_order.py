"""Lets `pickle`, which recurses, save types, attributes and locations of any depth.

It does not enter an object twice. So if it is given the innermost parts first, it never goes deep.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable
from typing import Any
from weakref import WeakValueDictionary

from mlir_core.support.uniquer import Uniqued, parts_innermost_first

_FEW_PARTS = 32


class _Listings(threading.local):
    def __init__(self) -> None:
        self.of: WeakValueDictionary[Uniqued, InnermostFirst] = WeakValueDictionary()
        """The objects that need no list of their own. A pickler keeps a list alive for as long as it lives itself."""


_listings = _Listings()


class InnermostFirst:
    """Pickles as a list of all interned objects in `holders`, each after its parts."""

    def __init__(self, holders: Iterable[object]) -> None:
        self.parts = list(parts_innermost_first(holders))

    def __reduce__(self) -> tuple[Any, ...]:
        _listings.of.update(dict.fromkeys(self.parts, self))
        return list, (self.parts,)


def reduce_uniqued(item: Uniqued) -> tuple[Any, ...]:
    """What `Uniqued.__reduce__` returns."""
    intern, parameters = type(item).intern, item.parameters
    if item in _listings.of or len((listing := InnermostFirst(parameters)).parts) <= _FEW_PARTS:
        return intern, parameters
    return _intern_after, (listing, intern, parameters)


def _intern_after(parts: list[Uniqued], intern: Callable[..., Uniqued], parameters: tuple[Any, ...]) -> Uniqued:
    return intern(*parameters)
