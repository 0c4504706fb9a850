"""Interning: equal keys give one immutable object per process, so equality is identity."""

from __future__ import annotations

import struct
import threading
import weakref
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from typing import Any, ClassVar, NoReturn, Self

from mlir_core.support.limits import MAX_NESTING
from mlir_core.support.resources import Resource

MISSING: Any = object()

deep_objects: weakref.WeakSet[Uniqued] = weakref.WeakSet()
"""The live objects that are past the nesting limit. While there are none, nobody has to search IR for one."""


class _Entry(weakref.ref):  # type: ignore[type-arg]
    __slots__ = ("key",)
    key: object


# A `WeakValueDictionary` would do, but takes twice as long over a miss, and most constants in a file are misses.
_interned: dict[object, _Entry] = {}
_set_slot = object.__setattr__
_miss_lock = threading.RLock()
_FEW_PARTS = 32
_LOOSELY_COMPARED = frozenset({float, bool, complex, tuple})


def _forget(entry: _Entry, table: dict[object, _Entry] = _interned, lock: Any = _miss_lock) -> None:
    """Runs when an object dies. The defaults keep it working while the interpreter shuts down."""
    with lock:
        if table.get(entry.key) is entry:
            del table[entry.key]


class _WeakPart(weakref.ref):  # type: ignore[type-arg]
    """Stands in a key for an interned object, without keeping it alive."""

    __slots__ = ()
    __hash__ = weakref.ref.__hash__

    def __eq__(self, other: object) -> bool:
        return self is other or (other is not None and self() is other)


def _weakened(key: object) -> object:
    if isinstance(key, tuple):
        return tuple(map(_weakened, key))
    return _WeakPart(key) if isinstance(key, Uniqued) else key


def _exact(value: Any) -> object:
    """A key that keeps apart what a dict would merge (0.0 and -0.0, 1 and True) and that finds NaN."""
    kind = type(value)
    if kind is tuple:
        return value if _LOOSELY_COMPARED.isdisjoint(map(type, value)) else tuple(map(_exact, value))
    if kind is bool:
        return (bool, value)
    if kind is float or kind is complex:
        return (kind, struct.pack("dd", value.real, value.imag))
    return value


def _levels_in(values: tuple[Any, ...]) -> int:
    deepest = 0
    for value in values:
        levels = _levels_in(value) if isinstance(value, tuple) else getattr(value, "_levels", 0)
        if levels > deepest:
            deepest = levels
    return deepest


class ParameterSlot:
    """What the uniquer needs to know of a declared parameter."""

    __slots__ = ("allowed_class", "default", "may_compare_loosely", "may_nest", "name")
    name: str
    default: Any
    allowed_class: type | tuple[()]
    """A class whose every instance the parameter may hold."""
    may_compare_loosely: bool
    """Whether it may hold values that are equal but must stay apart, as 0.0 and -0.0 are."""
    may_nest: bool
    """Whether it may hold interned objects."""

    def convert(self, value: Any) -> Any:
        """The immutable value to store for what the caller passed."""
        raise NotImplementedError

    def check(self, owner: type, value: Any) -> None:
        """Raise `ValueError` unless the parameter may hold `value`."""
        raise NotImplementedError


class _UniquedMeta(type):
    """Turns the parameters of a class body into slots, so that reading one costs no call."""

    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], **keywords: Any) -> _UniquedMeta:
        inherited = {p.name: p for base in bases for p in getattr(base, "declared_parameters", ())}
        own = {key: namespace.pop(key) for key, value in list(namespace.items()) if isinstance(value, ParameterSlot)}
        for key, parameter in own.items():
            parameter.name = key
        namespace["__slots__"] = (*namespace.get("__slots__", ()), *(key for key in own if key not in inherited))
        declared = namespace["declared_parameters"] = tuple((inherited | own).values())
        namespace["_may_compare_loosely"] = any(parameter.may_compare_loosely for parameter in declared)
        return super().__new__(cls, name, bases, namespace, **keywords)


class Uniqued(metaclass=_UniquedMeta):
    """An immutable, interned value, made of the `Parameter`s in its class body.

    The constructor takes the parameters in order or by name. To give it another signature, or to normalise the
    arguments, define `__new__` and end it with `cls.intern(...)`.
    """

    __slots__ = ("__weakref__", "_levels")
    _levels: int
    """The nesting depth: how many levels of types and attributes this has, itself included."""
    _own_levels: ClassVar[int] = 0
    _may_compare_loosely: ClassVar[bool]
    declared_parameters: ClassVar[tuple[ParameterSlot, ...]]

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        declared = cls.declared_parameters
        if len(args) > len(declared):
            raise TypeError(f"{cls.__name__} takes {len(declared)} parameters, but got {len(args)}")
        values = [*args, *(kwargs.pop(p.name, p.default) for p in declared[len(args) :])]
        if kwargs:
            raise TypeError(f"{cls.__name__} got an unknown or repeated parameter '{next(iter(kwargs))}'")
        for parameter, value in zip(declared, values, strict=True):
            if value is MISSING:
                raise TypeError(f"{cls.__name__} needs the parameter '{parameter.name}'")
        return cls.intern(*[p.convert(value) for p, value in zip(declared, values, strict=True)])

    @classmethod
    def intern(cls, *values: Any) -> Self:
        """The one instance with exactly these parameter values. Raises `ValueError` if they are invalid."""
        key = (cls, _exact(values) if cls._may_compare_loosely else values)
        entry = _interned.get(key)
        found: Self | None = None if entry is None else entry()
        if found is not None:
            return found
        created = object.__new__(cls)
        declared = cls.declared_parameters
        if len(declared) != len(values):
            raise ValueError(f"{cls.__name__} has {len(declared)} parameters, but got {len(values)}")
        levels = 0
        for parameter, value in zip(declared, values):  # noqa: B905 (a keyword doubles the cost of the call)
            if not isinstance(value, parameter.allowed_class):
                parameter.check(cls, value)
            _set_slot(created, parameter.name, value)
            if parameter.may_nest:
                inner = _levels_in(value) if isinstance(value, tuple) else getattr(value, "_levels", 0)
                levels = inner if inner > levels else levels
        _set_slot(created, "_levels", levels := levels + cls._own_levels)
        if levels > MAX_NESTING and created._nests_too_deep:
            deep_objects.add(created)
        created.verify()
        key = key if cls._may_compare_loosely else (cls, _exact(values))  # A stray `True` must never answer for 1.
        with _miss_lock:
            entry = _interned.get(key)
            found = None if entry is None else entry()
            if found is not None:
                return found  # type: ignore[no-any-return]
            entry = _interned[key] = _Entry(created, _forget)
            entry.key = key
        return created

    def verify(self) -> None:
        """Hook: raise `ValueError` if the parameters make no sense together. Runs once, before interning."""

    @property
    def _nests_too_deep(self) -> bool:
        return self._levels - 1 > MAX_NESTING

    @property
    def parameters(self) -> tuple[Any, ...]:
        """The parameter values, in declaration order."""
        return tuple([getattr(self, parameter.name) for parameter in self.declared_parameters])

    def walk(self) -> Iterator[Uniqued]:
        """This object and every interned object nested in its parameters, once each, outermost first."""
        seen: set[Uniqued] = set()
        pending: list[object] = [self]
        while pending:
            item = pending.pop()
            if isinstance(item, tuple):
                pending.extend(reversed(item))
            elif isinstance(item, Uniqued) and item not in seen:
                seen.add(item)
                yield item
                pending.append(item.parameters)

    def substitute(self, replace: Callable[[Uniqued], Uniqued | None]) -> Any:
        """A copy in which each nested object for which `replace` gives an answer is swapped for that answer."""
        return _substitute(self, replace)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is immutable")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is immutable")

    def __reduce__(self) -> tuple[Any, ...]:
        intern, parameters = type(self).intern, self.parameters
        if self in _listings.of or len((listing := InnermostFirst(parameters)).parts) <= _FEW_PARTS:
            return intern, parameters
        return _intern_after, (listing, intern, parameters)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        return with_copied_resources(self, memo)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.parameters))})"


class Recursive(Uniqued):
    """An interned object that gets a body once it exists, so that the body may hold it, as in a recursive type.

    Only the `parameters` identify it, and `walk` and `substitute` do not enter the body. An unused cycle is freed.
    """

    __slots__ = ("_defined_body",)

    @property
    def defined_body(self) -> Uniqued | None:
        """What `define` was given, if it was called."""
        return getattr(self, "_defined_body", None)

    def define(self, body: Uniqued) -> None:
        """Set the body for good. Raises `ValueError` if it has another. Linear in the parts of the body."""
        with _miss_lock:
            if self.defined_body not in (None, body):
                raise ValueError("it is already defined with another body")
            _set_slot(self, "_defined_body", body)
            # The table's keys hold each part's parameters, which here may lead back to the part and keep it alive.
            for entry in [entry for part in body.walk() for entry in weakref.getweakrefs(part)]:
                if isinstance(entry, _Entry) and _interned.get(entry.key) is entry:
                    del _interned[entry.key]
                    entry.key = _weakened(entry.key)
                    _interned[entry.key] = entry

    def __reduce__(self) -> tuple[Any, ...]:
        # As state, the body is loaded after the object exists, and so may refer to it.
        return *super().__reduce__(), self.defined_body

    def __setstate__(self, body: Uniqued) -> None:
        self.define(body)


def _substitute(
    root: object, replace: Callable[[Uniqued], Uniqued | None], replace_leaf: Callable[[Any], Any] = lambda leaf: leaf
) -> Any:
    done: dict[Uniqued, Uniqued] = {}

    def rebuild(item: object) -> object:
        if isinstance(item, tuple):
            return tuple.__new__(type(item), [rebuild(element) for element in item])  # A named tuple stays one.
        return done[item] if isinstance(item, Uniqued) else replace_leaf(item)

    # No recursion from one object into the next: a long affine sum is thousands of levels deep.
    pending: list[tuple[Any, bool]] = [(root, False)]
    while pending:
        item, parts_are_done = pending.pop()
        if parts_are_done:
            done[item] = item.intern(*map(rebuild, item.parameters))
        elif isinstance(item, tuple):
            pending += [(element, False) for element in reversed(item)]
        elif isinstance(item, Uniqued) and item not in done:
            if (answer := replace(item)) is None:
                pending += (item, True), (item.parameters, False)
            else:
                done[item] = answer
    return rebuild(root)


def with_copied_resources(root: object, memo: dict[int, Any]) -> Any:
    """An interned object or nested tuples of them, with a deep copy in place of each resource at any depth."""
    return _substitute(root, lambda _: None, lambda leaf: deepcopy(leaf, memo) if isinstance(leaf, Resource) else leaf)


def _interned_in(values: Iterable[object]) -> Iterator[Uniqued]:
    for value in values:
        if isinstance(value, tuple | list):
            yield from _interned_in(value)
        elif isinstance(value, Uniqued):
            yield value


def parts_innermost_first(holders: Iterable[object]) -> dict[Uniqued, list[Uniqued]]:
    """Each interned object in `holders`, at any depth, with its direct parts and after them."""
    done: dict[Uniqued, list[Uniqued]] = {}
    pending: list[tuple[Uniqued, list[Uniqued] | None]] = [(item, None) for item in _interned_in(holders)]
    while pending:
        item, parts = pending.pop()
        if parts is not None:
            done[item] = parts
        elif item not in done:
            parts = list(_interned_in(item.parameters))
            pending += (item, parts), *[(part, None) for part in parts]
    return done


class InnermostFirst:
    """Pickles as a list of all interned objects in `holders`, each after its parts.

    `pickle` recurses, but enters no object twice. Given this list first, it never goes deep.
    """

    def __init__(self, holders: Iterable[object]) -> None:
        self.parts = list(parts_innermost_first(holders))

    def __reduce__(self) -> tuple[Any, ...]:
        _listings.of.update(dict.fromkeys(self.parts, self))
        return list, (self.parts,)


class _Listings(threading.local):
    def __init__(self) -> None:
        self.of: weakref.WeakValueDictionary[Uniqued, InnermostFirst] = weakref.WeakValueDictionary()
        """The objects that a running pickler has already listed. The entries vanish with that pickler's memo."""


_listings = _Listings()


def _intern_after(parts: list[Uniqued], intern: Callable[..., Uniqued], parameters: tuple[Any, ...]) -> Uniqued:
    return intern(*parameters)
