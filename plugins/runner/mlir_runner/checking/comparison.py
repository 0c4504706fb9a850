"""Finds the first way in which a call after a pass fails to do what it did before."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any

import numpy as np

from mlir_builtin import ComplexType, IndexType, IntegerType, TupleType
from mlir_core import Type
from mlir_core.support import shortened
from mlir_runner.checking.observation import Datum, ExternalCall
from mlir_runner.checking.tolerance import precision_of
from mlir_runner.elements import element_of, is_number_type
from mlir_runner.errors import Unsupported
from mlir_runner.exchange import poison_in
from mlir_runner.library import format_number

_PRINTED_NUMBER = re.compile(r"(poison|-?nan|-?inf|-?\d+(?:\.\d+)?(?:e[-+]\d+)?)")
_PRINTED_DIGITS = 2e-5


def spelled(value: Any) -> str:
    """An argument or a result on one line. A large array is cut short."""
    if isinstance(value, tuple):
        return f"({', '.join(map(spelled, value))})"
    if poison_in(value).any():
        return " ".join(str(value).replace("--", "poison").split())
    array = np.asarray(value)
    text = np.array2string(array, threshold=64, separator=", ", formatter={"all": str})
    return " ".join(text.split()) + (f" of shape {list(array.shape)}" if not 0 < array.size <= 64 else "")


def difference(what: str, before: Datum, after: Datum, tolerance: float) -> str | None:
    """A sentence on the first element that differs. Poison may become anything, and a NaN any other NaN."""
    if isinstance(before.type, TupleType) and isinstance(after.type, TupleType):
        parts = zip(map(Datum, before.value, before.type.types), map(Datum, after.value, after.type.types), strict=True)
        found = (difference(f"part #{place} of {what}", *pair, tolerance) for place, pair in enumerate(parts))
        return next(filter(None, found), None)
    type = element_of(before.type).type
    if not is_number_type(type) or not holds_same_numbers(before.type, after.type):
        raise Unsupported(f"{what} has the type {after.type}, which cannot be compared with {before.type}")
    old, new = np.asarray(before.value), np.asarray(after.value)
    if old.shape != new.shape:
        return f"{what} had the shape {list(old.shape)}, and now has {list(new.shape)}"
    new = new.astype(old.dtype, copy=False)
    was_poison, is_poison = poison_in(before.value), poison_in(after.value)
    wrong = ~was_poison & (is_poison | ~_matches(old, new, type, tolerance, was_poison))
    if not wrong.any():
        return None
    at = tuple(map(int, np.unravel_index(np.argmax(wrong), old.shape)))
    was, now = (format_number(element_of(type).at(array, at), type, exact=True) for array in (old, new))
    count = f"; {np.count_nonzero(wrong)} of {old.size} elements differ" if old.size > 1 else ""
    return f"{what}{f' at {list(at)}' if at else ''} was {was}, and is now {'poison' if is_poison[at] else now}{count}"


def matches_anything(datum: Datum, tolerance: float) -> bool:
    """Whether it has elements, and `difference` would take any number for each."""
    type = element_of(datum.type).type
    if not is_number_type(type) or not np.size(datum.value):
        return False
    is_open = poison_in(datum.value)
    if tolerance and precision_of(type):
        with np.errstate(all="ignore"):
            is_open = is_open | ~np.isfinite(_as_doubles(np.asarray(datum.value), type)).any(axis=0)
    return bool(is_open.all())


def holds_same_numbers(before: Type, after: Type) -> bool:
    """Whether the elements are of one type, but for a sign or for `index` becoming `i64`."""
    if isinstance(before, TupleType) or isinstance(after, TupleType):
        return before is after
    old, new = element_of(before).type, element_of(after).type
    integers = IntegerType | IndexType
    return old is new or (isinstance(old, integers) and isinstance(new, integers) and old.width == new.width)


def _matches(old: Any, new: Any, type: Type, tolerance: float, ignored: Any) -> Any:
    if not precision_of(type):
        return np.asarray(old == new)
    if old.dtype.hasobject and not tolerance:
        pairs = zip(*map(element_of(type).scalars, (old, new)), strict=True)
        return np.array([_is_same_float(a, b, type) for a, b in pairs], bool).reshape(old.shape)
    with np.errstate(all="ignore"):
        a, b = _as_doubles(old, type), _as_doubles(new, type)
        if tolerance:
            scale = np.abs(a[np.isfinite(a) & ~ignored]).max(initial=1.0)
            return (~np.isfinite(a) | (np.abs(a - b) <= tolerance * scale)).all(axis=0)
        return (((a == b) & (np.signbit(a) == np.signbit(b))) | (np.isnan(a) & np.isnan(b))).all(axis=0)


def _is_same_float(a: Any, b: Any, type: Any) -> bool:
    if isinstance(type, ComplexType):
        return all(_is_same_float(x, y, type.element_type) for x, y in zip(a, b, strict=True))
    return bool(a == b or (type.format.is_nan(a) and type.format.is_nan(b)))


def _as_doubles(array: Any, type: Type) -> Any:
    """With a first dimension for the parts of a complex number."""
    if isinstance(type, ComplexType):
        parts = (array["real"], array["imag"]) if array.dtype.names else (array.real, array.imag)
        return np.concatenate([_as_doubles(part, type.element_type) for part in parts])
    if array.dtype.hasobject:
        array = np.asarray(np.frompyfunc(lambda number: number.value, 1, 1)(array))
    return array.astype(np.float64)[None]


def event_difference(
    before: Sequence[str | ExternalCall], after: Sequence[str | ExternalCall], tolerance: float
) -> str | None:
    """Like `difference`, for what is printed and called."""
    for old, new in zip_longest(_joined(before), _joined(after)):
        if isinstance(old, str) and isinstance(new, str):
            for was, now in zip_longest(old.split("\n"), new.split("\n"), fillvalue=""):
                if not _prints_alike(was, now, tolerance):
                    return f"it printed {shortened(was)!r}, and now prints {shortened(now)!r}"
        elif isinstance(old, ExternalCall) and isinstance(new, ExternalCall) and old.name == new.name:
            if len(old.arguments) != len(new.arguments):
                raise Unsupported(f"the signature of @{old.name} has changed")
            for place, pair in enumerate(zip(old.arguments, new.arguments, strict=True)):
                what = f"argument #{place} in a call of @{old.name}"
                if found := difference(what, *pair, tolerance):
                    return found
        else:
            return f"where there was {_event(old)}, there is now {_event(new)}"
    return None


def _joined(events: Sequence[str | ExternalCall]) -> Iterator[str | ExternalCall]:
    pieces: list[str] = []
    for event in [*events, None]:
        if isinstance(event, str):
            pieces.append(event)
            continue
        if text := "".join(pieces):
            yield text
        pieces.clear()
        if event is not None:
            yield event


def _event(event: str | ExternalCall | None) -> str:
    if isinstance(event, ExternalCall):
        return f"a call of @{event.name}"
    return "no more output or external call" if event is None else f"the output {shortened(event)!r}"


def _prints_alike(before: str, after: str, tolerance: float) -> bool:
    if before == after:
        return True
    old, new = _PRINTED_NUMBER.split(before), _PRINTED_NUMBER.split(after)
    if old[::2] != new[::2]:
        return False
    return all(_same_number(*pair, tolerance) for pair in zip(old[1::2], new[1::2], strict=True))


def _same_number(before: str, after: str, tolerance: float) -> bool:
    if before in (after, "poison") or (before.endswith("nan") and after.endswith("nan")):
        return True
    if not tolerance or after == "poison":
        return False
    old, new = float(before), float(after)
    return not np.isfinite(old) or abs(old - new) <= max(tolerance, _PRINTED_DIGITS) * max(abs(old), 1)
