"""Inlining: which calls give way to their callee's body, and in which order."""

from __future__ import annotations

from collections.abc import Callable

from mlir_core import HasSymbolTable, IsolatedFromAbove, Operation, SymbolTables
from mlir_transforms.analysis.call_graph import CallGraph, split_functions
from mlir_transforms.analysis.calls import body_of, visibility_of
from mlir_transforms.analysis.graphs import strongly_connected_components
from mlir_transforms.debug.statistics import Statistic
from mlir_transforms.drivers.inlining.call_sites import CallSites
from mlir_transforms.drivers.inlining.inline_call import try_inline_call
from mlir_transforms.drivers.inlining.legality import Callee
from mlir_transforms.passes.symbol_dce import erase_dead_symbols

_MAX_ADDED_OPS = 1_000_000
_LONG_CHAIN = 32
_INLINED = Statistic("num-inlined", "calls inlined")


def inline(op: Operation, *, default_pipeline: str = "canonicalize", max_iterations: int = 4) -> None:
    """Inline calls, callees first, and erase the hidden functions that are then unused. Recursive ones stay calls.

    `default_pipeline` simplifies each function. That can turn indirect calls into direct ones, so the whole is
    repeated up to `max_iterations` times.
    """
    if not op.has_trait(HasSymbolTable):
        raise op.error("is not a symbol table, so inline cannot run on it")

    context = op.context
    steps = context.services.pipelines.parse_pipeline(context, default_pipeline) if default_pipeline else []

    def simplify(function: Operation) -> None:
        if steps and function is not op and function.has_trait(IsolatedFromAbove):
            context.run(steps, function, verify=False)

    for function in _functions(op):
        simplify(function)
    _erase_dead_functions(op)
    _INLINED.add(0)
    sites = CallSites()
    for _ in range(max_iterations):
        if not _Round(op, simplify, sites).run():
            break
        _erase_dead_functions(op)


def _erase_dead_functions(root: Operation) -> None:
    if any(visibility_of(function) != "public" for function in _functions(root)):
        erase_dead_symbols(root, lambda symbol: bool(body_of(symbol)))


class _Round:
    """One pass over the call graph.

    Going up a chain of calls copies its foot once for each link. So the links of a long chain that have no other use
    are passed over, and the function at its head inlines them from the top down.
    """

    def __init__(self, root: Operation, simplify: Callable[[Operation], None], sites: CallSites) -> None:
        self._root, self._simplify, self._sites = root, simplify, sites
        self._tables = SymbolTables()
        self._graph = CallGraph(root, self._tables)
        self._inlinable: set[Operation] = set()
        self._passed_over: set[Operation] = set()
        self._callees: dict[Operation, Callee] = {}
        self._changed = False

    def run(self) -> bool:
        """Says whether any call was inlined."""
        graph = self._graph
        if not any(graph.values()):
            return False
        components = strongly_connected_components(graph)
        _check_growth(self._root, graph, components)
        heights: dict[Operation, int] = {}
        for component in components:
            function = component[0]
            if function is not self._root and not body_of(function):
                continue
            is_recursive = len(component) > 1 or function in graph[function]
            heights[function] = 1 + max([heights.get(callee, 0) for callee in graph[function]], default=0)
            is_link = len(graph.callers(function)) == 1 and visibility_of(function) == "private" and not is_recursive
            if is_link and heights[function] > _LONG_CHAIN:
                self._passed_over.add(function)
            else:
                self._inline_into(component)
            if not is_recursive:
                self._inlinable.add(function)
        return self._changed

    def _inline_into(self, callers: list[Operation]) -> None:
        waiting = callers[::-1]
        while waiting:
            caller, is_changed = waiting.pop(), False
            # The last call goes first, so that splitting a block at each moves every op once.
            pending = self._graph.calls_in(caller)
            while pending:
                call, callee = pending.pop()
                if callee is None or callee not in self._inlinable:
                    continue
                if callee not in self._callees:
                    self._callees[callee] = Callee(callee, self._tables)
                new_ops = try_inline_call(call, self._callees[callee], self._sites)
                is_changed |= new_ops is not None
                _INLINED.add(new_ops is not None)
                if callee in self._passed_over:
                    self._passed_over.remove(callee)
                    if new_ops is None:
                        waiting.append(callee)
                    else:
                        pending += self._graph.calls_among(new_ops)
            if is_changed:
                self._changed = True
                self._callees.pop(caller, None)
                self._simplify(caller)


def _check_growth(root: Operation, graph: CallGraph, components: list[list[Operation]]) -> None:
    """Refuse beforehand what would not fit: functions that each call the next twice double at every step."""
    sizes: dict[Operation, int] = {}
    for function, *others in components:
        added = sum([sizes.get(callee, 0) for callee in graph[function]])
        if added > _MAX_ADDED_OPS:
            raise function.error(f"would grow by more than the limit of {_MAX_ADDED_OPS} ops if its calls were inlined")
        is_kept = others or function is root or function in graph[function] or not body_of(function)
        if not is_kept and function.find_attribute("no_inline") is None:
            sizes[function] = added + sum(1 for _ in function.walk())


def _functions(root: Operation) -> list[Operation]:
    return [function for function in split_functions(root)[0] if body_of(function)]
