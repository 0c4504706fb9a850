"""Finds slips in a class body that would otherwise be ignored, or fail far from their cause."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import Any
from weakref import WeakSet

from mlir_core.dialect.fields import Field, PropertyField, ValueField
from mlir_core.ir.attributes import Attribute, AttrOrType, Type
from mlir_core.support.diagnostics import DeclarationError
from mlir_core.support.uniquer import ParameterSlot

_FIELDS = (Field, ParameterSlot)
_OTHER_NAMES_FOR_SYNTAX = ("assembly_format", "assemblyFormat")
_checked: WeakSet[type] = WeakSet()


def check_registration(prefix: str, mnemonic: str, cls: Any, base: type) -> None:
    """Raise `DeclarationError` unless `cls` can be registered. This runs on import, so ops are only glanced at."""
    if not (isinstance(cls, type) and issubclass(cls, base)):
        raise DeclarationError(f"{getattr(cls, '__name__', cls)} must be a class that inherits from {base.__name__}")
    if mnemonic.startswith(f"{prefix}."):
        _report(cls, iter([f"the name '{mnemonic}' repeats the dialect's prefix; leave out '{prefix}.'"]))
    if issubclass(cls, AttrOrType):
        _report(cls, _attr_or_type_mistakes(cls))
    elif isinstance(vars(cls).get("name"), Field):
        _report(cls, iter(["the field 'name' would hide `Operation.name`; write `label = Property(name='name')`"]))


def check_op_class(cls: type, base: type) -> None:
    """Raise `DeclarationError` for a slip in an op class, or in one of its bases below `base`."""
    for owner in cls.__mro__:
        if owner not in base.__mro__ and owner not in _checked:
            _report(owner, _op_mistakes(owner))
            _checked.add(owner)


def _report(cls: type, mistakes: Iterator[str]) -> None:
    if mistake := next(mistakes, None):
        raise DeclarationError(f"in {cls.__name__}: {mistake}")


def annotations_of(owner: Any) -> dict[str, Any]:
    """A class's or function's own. From Python 3.14 they are evaluated on demand, and may name what comes later."""
    if sys.version_info >= (3, 14):
        try:
            return dict(owner.__annotations__)
        except NameError:
            from annotationlib import Format, get_annotations

            return get_annotations(owner, format=Format.FORWARDREF)
    return dict(vars(owner).get("__annotations__", {}) if isinstance(owner, type) else owner.__annotations__)


def _common_mistakes(cls: type) -> Iterator[str]:
    body = vars(cls).copy()  # Another thread may add to the class meanwhile, as reading its annotations does.
    for name, value in body.items():
        if isinstance(value, type) and issubclass(value, _FIELDS):
            yield f"'{name}' is the class {value.__name__}; call it: {name} = {value.__name__}(...)"
        if type(value) is tuple and len(value) == 1 and isinstance(value[0], _FIELDS) and name != "declared_parameters":
            yield f"'{name}' is a tuple; remove the comma after it"
        if name in _OTHER_NAMES_FOR_SYNTAX and isinstance(value, str):
            yield f"'{name}' has no meaning; the assembly format is called `syntax`"
        if name in ("syntax", "grammar") and not isinstance(value, str | None):
            yield f"`{name}` must be one string, but is {value!r}"
    for name, annotation in annotations_of(cls).items():
        if isinstance(annotation, _FIELDS):
            yield f"'{name}' is only an annotation; write '=' in place of ':'"
    if callable(body.get("parse")) and not isinstance(body["parse"], staticmethod):
        yield "`parse` builds the instance; put @classmethod above it"


def _op_mistakes(cls: type) -> Iterator[str]:
    body = vars(cls).copy()
    yield from _common_mistakes(cls)
    if not isinstance(body.get("traits", ()), tuple | list):
        yield "`traits` must be a tuple; a single trait needs a comma, as in (Pure,)"
    if "verify" in body:
        yield "the verifier never calls `verify`; name the hook `check`"
    if isinstance(body.get("grammar"), str):
        yield "only types and attributes take a `grammar`; give an op a `syntax`, or `parse` and `print` hooks"
    for name, value in body.items():
        if isinstance(value, ParameterSlot):
            yield f"'{name}' is a Parameter, which is for types and attributes; an op takes a Property"
        elif isinstance(value, PropertyField) and issubclass(value.constraint.storage, Type):
            yield f"the property '{name}' holds an attribute, not a type; use IntegerAttrOf(...) or TypeAttrOf(...)"
        elif isinstance(value, PropertyField) and value.constraint.storage in (int, float, bool, str):
            yield f"the property '{name}' holds an attribute; use I64Attr, F64Attr, BoolAttr or StringAttr"
        elif isinstance(value, ValueField):
            if issubclass(value.constraint.storage, Attribute | int | float | str):
                yield f"'{name}' needs a constraint on types, such as i32, but has {value.constraint.description}"
            if value.derived is not None and not (isinstance(value.derived, tuple) and len(value.derived) == 2):
                yield f"`derived` of '{name}' must be a pair: derived=(other_field, function)"


def _attr_or_type_mistakes(cls: type[AttrOrType]) -> Iterator[str]:
    body = vars(cls).copy()
    yield from _common_mistakes(cls)
    for name, value in body.items():
        if isinstance(value, Field):
            yield f"'{name}' is a field for ops; a type or attribute takes a Parameter"
    for name, annotation in annotations_of(cls).items():
        if not hasattr(cls, name) and "ClassVar" not in str(annotation):
            yield f"'{name}' is only an annotation; write {name} = Parameter(...)"
    if callable(body.get("check")) and cls.verify is AttrOrType.verify:
        yield "`check` is a hook of ops; name it `verify`, and raise ValueError"
    if callable(body.get("alias")):
        yield "`alias` must be a property; put @property above it"
    if cls.grammar is not None and cls.syntax is not None:
        yield "`grammar` and `syntax` both say how to read it; keep one"
    if cls.grammar is not None and cls.print is AttrOrType.print:
        yield "a `grammar` only reads; add `def print(self, printer): printer.write(...)`"
