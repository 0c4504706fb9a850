"""What each type becomes in a conversion."""

from __future__ import annotations

import inspect
import typing
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias, TypeVar

from mlir_builtin.functions import FunctionLike
from mlir_core import DeclarationError, Operation, Rewriter, Type, Value
from mlir_core.support import blame, counted

Built: TypeAlias = Operation | Value | Sequence[Value | Operation] | None
TypeRule: TypeAlias = Callable[[Any], Type | Sequence[Type] | None]
_Rule = TypeVar("_Rule", bound=TypeRule)
_Materialization = TypeVar("_Materialization", bound=Callable[[Value, Type, Rewriter], Built])
_Source = TypeVar("_Source", bound=Callable[[Sequence[Value], Type, Rewriter], Built])
_Target = TypeVar("_Target", bound=Callable[[Value, Sequence[Type], Rewriter], Built])


class TypeConverter:
    """Rules that each map a type to one other, to several or to none. A type that no rule takes stays as it is."""

    def __init__(self, rules: Iterable[TypeRule] = ()) -> None:
        self._rules: list[tuple[Any, TypeRule]] = []
        self._plain: list[Callable[..., Built]] = []
        self._sources: list[Callable[..., Built]] = []
        self._targets: list[Callable[..., Built]] = []
        self._expanded: dict[Type, tuple[Type, ...]] = {}
        for rule in rules:
            self.add(rule)

    def add(self, rule: _Rule) -> _Rule:
        """Add a function `(type: SomeType)`, also as a decorator. The newest rule is asked first.

        It is asked about instances of its parameter's annotation, if it has one. It gives a type, a list of types, or
        `None` to pass.
        """
        parameters = list(inspect.signature(rule).parameters)
        if not parameters:
            raise DeclarationError(f"the type rule {name_of(rule)} must take a type")
        hints = typing.get_type_hints(rule) if inspect.isroutine(rule) else {}
        self._rules.insert(0, (hints.get(parameters[0], Type), rule))
        self._expanded = {}
        return rule

    def add_materialization(self, build: _Materialization) -> _Materialization:
        """Add a function `(value, type, rewriter)` that gives `value` as a `type`, or `None` if it cannot.

        It is called, newest first, wherever converted and unconverted code still meet at the end, in either direction.
        """
        self._plain.insert(0, build)
        return build

    def add_source_materialization(self, build: _Source) -> _Source:
        """Add a function `(values, type, rewriter)` that makes one value of the old `type` from its converted parts."""
        self._sources.insert(0, build)
        return build

    def add_target_materialization(self, build: _Target) -> _Target:
        """Add a function `(value, types, rewriter)` that gives the converted parts of an unconverted `value`."""
        self._targets.insert(0, build)
        return build

    def expand(self, type: Type) -> tuple[Type, ...]:
        """The types that `type` becomes."""
        if (types := self._expanded.get(type)) is None:
            types = self._expanded[type] = self._ask_rules(type)
        return types

    def convert(self, type: Type) -> Type:
        """The one type that `type` becomes. It is an error if there are more, or none."""
        if len(types := self.expand(type)) != 1:
            raise DeclarationError(f"{type} becomes {counted(len(types), 'type')}, but one is asked for")
        return types[0]

    def convert_all(self, types: Iterable[Type]) -> list[Type]:
        """All that `types` become, in one flat list."""
        return [part for type in types for part in self.expand(type)]

    def is_legal(self, op: Operation) -> bool:
        """Whether the types of `op` all stay: its operands, results, block arguments and function signature."""
        types = op.operand_types + op.result_types
        if op.regions:
            types += tuple([type for region in op.regions for block in region for type in block.argument_types])
            if (function := FunctionLike.of(op)) is not None:
                types += (*function.argument_types, *function.return_types)
        known = self._expanded
        for type in types:  # noqa: SIM110 (this runs several times for each op, and a generator is slow)
            if (known.get(type) or self.expand(type)) != (type,):
                return False
        return True

    def materializations(self, cast: Operation, *, is_source: bool) -> list[tuple[Callable[..., Built], Any, Any]]:
        """The functions to offer a cast to, each with its first two arguments."""
        values, types = cast.operands, cast.result_types
        if is_source:
            offers: list[Any] = [(build, values, types[0]) for build in self._sources]
        else:
            offers = [(build, values[0], types) for build in self._targets]
        if len(values) == len(types) == 1:
            offers += [(build, values[0], types[0]) for build in self._plain]
        return offers

    def _ask_rules(self, type: Type) -> tuple[Type, ...]:
        for cls, rule in self._rules:
            try:
                answer = rule(type) if isinstance(type, cls) else None
            except Exception as fault:
                blame(fault, rule)
                raise
            if answer is not None:
                types = tuple(answer) if isinstance(answer, list | tuple) else (answer,)
                if not all(isinstance(part, Type) for part in types):
                    raise DeclarationError(f"the type rule {name_of(rule)} gives {answer!r} for {type}, not types")
                return types
        return (type,)


def name_of(function: object) -> str:
    return getattr(function, "__qualname__", repr(function))
