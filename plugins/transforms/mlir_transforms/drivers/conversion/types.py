"""What each type becomes in a conversion."""

from __future__ import annotations

import inspect
import typing
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypeVar

from mlir_builtin.functions import FunctionLike
from mlir_core import DeclarationError, Operation, Rewriter, Type, Value

TypeRule: TypeAlias = Callable[[Any], Type | None]
Materialization: TypeAlias = Callable[[Value, Type, Rewriter], Operation | Value | None]
_Rule = TypeVar("_Rule", bound=TypeRule)
_Materialization = TypeVar("_Materialization", bound=Materialization)


class TypeConverter:
    """Rules that each map a type to one other. A type that no rule takes stays as it is."""

    def __init__(self, rules: Iterable[TypeRule] = ()) -> None:
        self._rules: list[tuple[Any, TypeRule]] = []
        self._materializations: list[Materialization] = []
        self._converted: dict[Type, Type] = {}
        for rule in rules:
            self.add(rule)

    def add(self, rule: _Rule) -> _Rule:
        """Add a function `(type: SomeType) -> Type | None`, also as a decorator. The newest rule is asked first.

        It is asked about instances of its parameter's annotation, if it has one, and gives `None` to pass.
        """
        parameters = list(inspect.signature(rule).parameters)
        if not parameters:
            raise DeclarationError(f"the type rule {rule!r} must take a type")
        hints = typing.get_type_hints(rule) if inspect.isroutine(rule) else {}
        self._rules.insert(0, (hints.get(parameters[0], Type), rule))
        self._converted = {}
        return rule

    def add_materialization(self, build: _Materialization) -> _Materialization:
        """Add a function `(value, type, rewriter)` that gives `value` as a `type`, or `None` if it cannot.

        It is called, newest first, wherever converted and unconverted code still meet at the end, in either direction.
        """
        self._materializations.insert(0, build)
        return build

    def convert(self, type: Type) -> Type:
        """What `type` becomes."""
        if type not in self._converted:
            answers = (rule(type) for cls, rule in self._rules if isinstance(type, cls))
            self._converted[type] = next((answer for answer in answers if answer is not None), type)
        return self._converted[type]

    def convert_all(self, types: Iterable[Type]) -> list[Type]:
        """What each of `types` becomes."""
        return [self.convert(type) for type in types]

    def is_legal(self, op: Operation) -> bool:
        """Whether the types of `op` all stay: its operands, results, block arguments and function signature."""
        types = [*op.operand_types, *op.result_types]
        types += [type for region in op.regions for block in region for type in block.argument_types]
        if (function := FunctionLike.of(op)) is not None:
            types += [*function.argument_types, *function.return_types]
        return self.convert_all(types) == types

    def materialize(self, value: Value, type: Type, rewriter: Rewriter) -> Operation | Value | None:
        """`value` as a `type`, from the first materialization that can build it."""
        answers = (build(value, type, rewriter) for build in self._materializations)
        return next((answer for answer in answers if answer is not None), None)
