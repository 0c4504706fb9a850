"""Which ops may remain after a conversion."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from mlir_core import Dialect, Interface, Operation
from mlir_core.support import blaming

OpKind: TypeAlias = type | Dialect | str
"""An op class, a base class or an interface; a dialect; or the name of an op or a dialect."""

_Rule: TypeAlias = tuple[Callable[[Any], bool], bool]


class ConversionTarget:
    """Rules that say which ops are legal: `ConversionTarget(legal=[cf, "arith"], illegal=[ForOp])`.

    The narrowest rule decides: one for the op's name, its class, base or interface, its dialect, last `Operation`.
    """

    def __init__(self, legal: Iterable[OpKind] = (), illegal: Iterable[OpKind] = ()) -> None:
        self._rules: dict[type | str, _Rule] = {}
        self._rule_by_name: dict[str, _Rule | None] = {}
        self.allow(*legal)
        self.forbid(*illegal)

    def allow(self, *kinds: OpKind, when: Callable[[Any], bool] | None = None, recursive: bool = False) -> None:
        """Make these ops legal: always, or just `when(op)` holds. With `recursive`, so is all inside a legal one."""
        for kind in kinds:
            self._rules[kind.name if isinstance(kind, Dialect) else kind] = (when or (lambda op: True), recursive)
        self._rule_by_name = {}
        self._has_recursive_rules = any(recursive for _, recursive in self._rules.values())

    def forbid(self, *kinds: OpKind) -> None:
        """Make these ops illegal."""
        self.allow(*kinds, when=lambda op: False)

    def is_legal(self, op: Operation) -> bool | None:
        """Whether `op` is legal; `None` if no rule covers it."""
        rule = self._rule_for(op)
        return None if rule is None else _ask(rule[0], op)

    def is_recursively_legal(self, op: Operation) -> bool:
        """Whether `op` is legal with all that is inside it."""
        rule = self._rule_for(op)
        return rule is not None and rule[1] and _ask(rule[0], op)

    def is_inside_recursively_legal(self, op: Operation) -> bool:
        """Whether an op around `op` is legal with all that is inside it."""
        return self._has_recursive_rules and any(map(self.is_recursively_legal, op.ancestors()))

    def _rule_for(self, op: Operation) -> _Rule | None:
        name = op.name
        if name not in self._rule_by_name:
            bases = [base for base in type(op).__mro__ if base is not Operation]
            interfaces = [kind for kind in self._rules if isinstance(kind, type) and issubclass(kind, Interface)]
            attached = [kind for kind in interfaces if not issubclass(kind, Operation) and kind.of(op) is not None]
            kinds: list[type | str] = [name, *bases, *attached, name.partition(".")[0], Operation]
            self._rule_by_name[name] = next((self._rules[kind] for kind in kinds if kind in self._rules), None)
        return self._rule_by_name[name]


def _ask(test: Callable[[Any], bool], op: Operation) -> bool:
    try:
        return bool(test(op))
    except Exception:
        with blaming(op.context, test, op.error, "cannot be judged legal or illegal: "):
            raise
