"""The options of a pass or named pipeline, which are its function's keyword-only parameters."""

from __future__ import annotations

import enum
import inspect
import types
import typing
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from mlir_builtin.pipelines.syntax import Settings
from mlir_core import MLIRError, PluginError
from mlir_core.support import suggestion

_TRUTH = {"true": True, "1": True, "false": False, "0": False}
_SCALARS = {bool: "true or false", int: "an integer", float: "a number", str: "text"}
_REQUIRED = inspect.Parameter.empty


class Option(NamedTuple):
    """One option. `type` is that of each item if there is a `container`."""

    keyword: str
    type: Any
    container: Callable[[list[Any]], Any] | None
    default: Any

    @property
    def choices(self) -> dict[str, Any]:
        """The values of a `Literal` or an enum by their spellings."""
        return {_spell(value): value for value in typing.get_args(self.type) or self.type}

    @property
    def expected(self) -> str:
        one = _SCALARS.get(self.type) or f"one of {', '.join(self.choices)}"
        return f"a list, each item {one}" if self.container else one

    def describe(self) -> str:
        if self.default is _REQUIRED:
            return f"{self.expected}; required"
        return self.expected + (f"; by default {default}" if (default := _spell(self.default)) else "")

    def read(self, items: list[str] | None) -> Any:
        """The value that `items` spell. Raises `ValueError` or `KeyError`."""
        if items is None:
            if self.type is bool and not self.container:
                return True
            raise ValueError
        if self.container:
            return self.container([self._read_one(part.strip()) for part in _list_items(items)])
        return self._read_one(",".join(items))

    def _read_one(self, text: str) -> Any:
        if self.type is bool:
            return _TRUTH[text.lower()]
        if self.type is int and text.lower().startswith("0x"):
            return int(text, 16)
        return self.type(text) if self.type in _SCALARS else self.choices[text]


def _list_items(items: list[str]) -> list[str]:
    """A list may be wrapped as a whole: `sizes={1,2}` is `sizes=1,2`."""
    return [part for part in items[0].split(",") if part] if len(items) == 1 else items


def _spell(value: Any) -> str:
    if isinstance(value, enum.Enum):
        return value.value if isinstance(value.value, str) else value.name.lower().replace("_", "-")
    if isinstance(value, tuple | list):
        return ",".join(map(_spell, value))
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def options_of(function: Callable[..., Any], owner: str) -> dict[str, Option]:
    """The options of `function` by their names in a pipeline, which have dashes for underscores."""
    return {
        keyword.replace("_", "-"): _option(parameter, function, owner)
        for keyword, parameter in inspect.signature(function).parameters.items()
        if parameter.kind is parameter.KEYWORD_ONLY
    }


def _option(parameter: inspect.Parameter, function: Callable[..., Any], owner: str) -> Option:
    problem = f"the option '{parameter.name}' of '{owner}' needs a type that text can spell"
    hint: Any = type(parameter.default) if parameter.annotation is parameter.empty else parameter.annotation
    if isinstance(hint, str):
        # One annotation at a time, as that of the op often names a class imported only for type checkers.
        holder = types.SimpleNamespace(__annotations__={"hint": hint})
        try:
            hint = typing.get_type_hints(holder, getattr(inspect.unwrap(function), "__globals__", {}))["hint"]
        except Exception as fault:
            raise PluginError(f"{problem}: {fault}") from fault
    if typing.get_origin(hint) in (typing.Union, types.UnionType):
        present = [member for member in typing.get_args(hint) if member is not type(None)]
        hint = present[0] if len(present) == 1 else object
    container = None
    if (origin := typing.get_origin(hint)) in (list, tuple, Sequence) and typing.get_args(hint):
        container, hint = list if origin is list else tuple, typing.get_args(hint)[0]
    if not (hint in _SCALARS or isinstance(hint, enum.EnumType) or typing.get_origin(hint) is Literal):
        raise PluginError(f"{problem}: bool, int, float, str, a Literal, an enum, or a sequence of these")
    return Option(parameter.name, hint, container, parameter.default)


def read_options(function: Callable[..., Any], owner: str, settings: Settings) -> dict[str, Any]:
    """The keywords to call `function` with."""
    options = options_of(function, owner)
    keywords: dict[str, Any] = {}
    for name, items in settings:
        if (option := options.get(name)) is None:
            hint = suggestion(name, options) or f"; it has {', '.join(options) or 'none'}"
            raise MLIRError(f"'{owner}' has no option '{name}'{hint}")
        try:
            value = option.read(items)
        except (KeyError, ValueError):
            given = "no value" if items is None else f"'{','.join(items)}'"
            raise MLIRError(f"the option '{name}' of '{owner}' takes {option.expected}, but got {given}") from None
        if option.keyword not in keywords:
            keywords[option.keyword] = value
        elif option.container:
            keywords[option.keyword] += value
        else:
            raise MLIRError(f"the option '{name}' of '{owner}' is given twice")
    for name, option in options.items():
        if option.default is _REQUIRED and option.keyword not in keywords:
            raise MLIRError(f"'{owner}' needs the option '{name}', which takes {option.expected}")
    return keywords
