"""Traits that say where an op may stand."""

from __future__ import annotations

from mlir_builtin.functions import FunctionLike
from mlir_core import HasSymbolTable, Operation, Trait


class InModuleScope(Trait):
    """The op stands directly inside a symbol table."""

    def check(self, op: Operation) -> None:
        if op.parent_op is None or not op.parent_op.has_trait(HasSymbolTable):
            raise op.error("must stand directly inside a module")


class InFunctionScope(Trait):
    """The op stands in a function, at any depth, with no symbol table in between."""

    owner: type = FunctionLike
    noun = "a function"

    def check(self, op: Operation) -> None:
        outer = op.parent_op
        while outer is not None and not outer.has_trait(HasSymbolTable):
            if isinstance(outer, self.owner):
                return
            outer = outer.parent_op
        raise op.error(f"must stand inside {self.noun}")
