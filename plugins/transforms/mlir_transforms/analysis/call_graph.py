"""Which function calls which."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from mlir_core import CallableLike, CallLike, Operation, SymbolReference, SymbolTables


class Call(NamedTuple):
    """A call, and the symbol that it names; `None` for an indirect call."""

    op: Operation
    callee: Operation | None


class CallGraph(Mapping[Operation, list[Operation]]):
    """Maps each function in `root`, declared or defined, to those that it calls, once for each call.

    The last key is `root` itself, for the calls outside any function. A function inside another counts as part of it.
    Building it is linear in all that `root` holds, and it does not follow later edits.
    """

    def __init__(self, root: Operation, tables: SymbolTables | None = None) -> None:
        self._tables = tables or SymbolTables()
        functions, others = split_functions(root)
        self._calls = {function: self.calls_among(function.walk()) for function in functions}
        self._calls[root] = self.calls_among(others)
        self._callees = {
            caller: [callee for _, callee in calls if callee is not None and callee in self._calls]
            for caller, calls in self._calls.items()
        }

    def __getitem__(self, caller: Operation) -> list[Operation]:
        return self._callees[caller]

    def __iter__(self) -> Iterator[Operation]:
        return iter(self._callees)

    def __len__(self) -> int:
        return len(self._callees)

    def calls_in(self, caller: Operation) -> list[Call]:
        """All calls that a function makes, in textual order."""
        return list(self._calls[caller])

    def callers(self, callee: Operation) -> list[Operation]:
        """The functions that call `callee` by name, once for each call."""
        return list(self._callers[callee])

    @cached_property
    def _callers(self) -> dict[Operation, list[Operation]]:
        callers: dict[Operation, list[Operation]] = {function: [] for function in self}
        for caller, callees in self.items():
            for callee in callees:
                callers[callee].append(caller)
        return callers

    def calls_among(self, ops: Iterable[Operation]) -> list[Call]:
        """The calls among some ops, which may be newer than the graph."""
        ops = list(ops)
        examples = dict(zip(map(type, ops), ops, strict=True))
        classes = {cls for cls, op in examples.items() if CallLike.of(op) is not None}
        return [Call(op, self._named_by(op)) for op in ops if type(op) in classes]

    def _named_by(self, op: Operation) -> Operation | None:
        target = None if (call := CallLike.of(op)) is None else call.call_target
        return self._tables.lookup(op, target) if isinstance(target, SymbolReference) else None


def split_functions(root: Operation) -> tuple[list[Operation], list[Operation]]:
    """The outermost callables inside `root`, and the ops inside it that are in none of them."""
    functions: list[Operation] = []
    others: list[Operation] = []
    pending = [root]
    while pending:
        op = pending.pop()
        if op is not root and CallableLike.of(op) is not None:
            functions.append(op)
        else:
            others.append(op)
            pending += reversed([inner for region in op.regions for inner in region.ops()])
    return functions, others[1:]
