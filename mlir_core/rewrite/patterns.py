"""Patterns: short functions that rewrite one op."""

from __future__ import annotations

import typing
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeAlias

from mlir_core.dialect.operation import Operation
from mlir_core.ir.interface import Interface, attachable
from mlir_core.ir.value import Value
from mlir_core.rewrite.rewriter import Rewriter
from mlir_core.support import upcalls
from mlir_core.support.diagnostics import DeclarationError, MLIRError
from mlir_core.support.plugin_errors import error_at, raise_blamed

Rewritten: TypeAlias = Operation | Value | Sequence[Value | Operation] | bool | None
"""What a pattern returns: the op's replacement; `True` if it made its own edits; `None` or `False` for no match."""

PatternFunction: TypeAlias = Callable[[Any, Any], Rewritten]
"""Takes an op, and a `Rewriter` or the subclass that its driver uses."""
Added = typing.TypeVar("Added", bound="Pattern | PatternFunction")


class Pattern:
    """A function `(op: SomeOp, rewriter: Rewriter) -> Rewritten`. It must edit nothing unless it matches.

    It is tried on instances of `root`: by default the first parameter's annotation, which may be a union or an
    interface. Patterns of higher `benefit` are tried first.
    """

    def __init__(self, function: PatternFunction, root: Any = None, benefit: int = 1) -> None:
        self.function = function
        self.name: str = getattr(function, "__qualname__", repr(function))
        self.benefit = benefit
        self._root = root

    @cached_property
    def root(self) -> Any:
        if self._root is not None:
            return self._root
        code = getattr(self.function, "__code__", None)
        root = code and code.co_argcount and typing.get_type_hints(self.function).get(code.co_varnames[0])
        if not root:
            raise DeclarationError(f"annotate the first parameter of the pattern {self.name} with the op it rewrites")
        return root

    @cached_property
    def _interfaces(self) -> list[type[Interface]]:
        return attachable(self.root)

    def apply(self, op: Operation, rewriter: Rewriter) -> bool:
        """Try the pattern on `op`, on which `rewriter` has its focus, and say whether it matched."""
        try:
            outcome = self.function(op, rewriter)
            if outcome is None or isinstance(outcome, bool):
                return bool(outcome)
            # In a graph region an op can turn out to equal its own result, which says nothing.
            if not isinstance(outcome, Operation):
                values = (outcome,) if isinstance(outcome, Value) else outcome
                if any(isinstance(value, Value) and value._owner is op for value in values):
                    return False
            rewriter.replace(op, outcome)
        except MLIRError:
            raise
        except Exception as fault:
            block, next_op = rewriter.point
            near = next(o for o in (op, next_op, block.parent_op) if o is not None and not o.is_erased)
            raise_blamed(fault, near.context, self.function, error_at(near), f"in the pattern {self.name}, ")
        return True


class PatternSet:
    """Patterns by the class of op that they apply to. Its `add` also serves as a decorator."""

    def __init__(self, patterns: Iterable[Pattern | PatternFunction] = ()) -> None:
        self._patterns: list[Pattern] = []
        for pattern in patterns:
            self.add(pattern)

    def add(self, pattern: Added) -> Added:
        self._patterns.append(pattern if isinstance(pattern, Pattern) else Pattern(pattern))
        return pattern

    def __iter__(self) -> Iterator[Pattern]:
        return iter(self._patterns)

    def for_class(self, cls: type[Operation]) -> tuple[Pattern, ...]:
        """The patterns to try on such an op in the current context, best first. A driver asks once for each class."""
        models = upcalls.current_context()._models
        fitting = [
            pattern
            for pattern in self._patterns
            if issubclass(cls, pattern.root) or any(models.find(cls, option) for option in pattern._interfaces)
        ]
        return tuple(sorted(fitting, key=lambda pattern: -pattern.benefit))
