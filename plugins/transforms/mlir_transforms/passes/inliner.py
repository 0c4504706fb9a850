"""Inlining: which calls give way to their callee's body, and in which order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping

from mlir_core import CallLike, HasSymbolTable, IsolatedFromAbove, Operation, SymbolTables
from mlir_transforms.analysis.calls import body_of, callee_of, visibility_of
from mlir_transforms.analysis.graphs import strongly_connected_components
from mlir_transforms.debug.statistics import Statistic
from mlir_transforms.drivers.inlining.call_sites import CallSites
from mlir_transforms.drivers.inlining.inline_call import try_inline_call
from mlir_transforms.drivers.inlining.legality import Callee
from mlir_transforms.passes.symbol_dce import erase_dead_symbols

_Graph = Mapping[Operation, Iterable[Operation]]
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

    def simplify(function: Operation) -> None:
        if default_pipeline and function is not op and function.has_trait(IsolatedFromAbove):
            op.context.run(default_pipeline, function, verify=False)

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
        self._calls = {caller: self._calls_among(_own_ops(caller)) for caller in (*_functions(root), root)}
        self._inlinable: set[Operation] = set()
        self._passed_over: set[Operation] = set()
        self._callees: dict[Operation, Callee] = {}
        self._changed = False

    def run(self) -> bool:
        """Says whether any call was inlined."""
        calls = self._calls
        graph = {caller: [callee for _, callee in found if callee in calls] for caller, found in calls.items()}
        if not any(graph.values()):
            return False
        components = strongly_connected_components(graph)
        _check_growth(self._root, graph, components)
        callers = Counter([callee for callees in graph.values() for callee in callees])
        heights: dict[Operation, int] = {}
        for component in components:
            function = component[0]
            is_recursive = len(component) > 1 or function in graph[function]
            heights[function] = 1 + max([heights.get(callee, 0) for callee in graph[function]], default=0)
            is_link = callers[function] == 1 and visibility_of(function) == "private" and not is_recursive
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
            pending = self._calls[caller]
            while pending:
                call, callee = pending.pop()
                if callee not in self._inlinable:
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
                        pending += self._calls_among(new_ops)
            if is_changed:
                self._changed = True
                self._callees.pop(caller, None)
                self._simplify(caller)

    def _calls_among(self, ops: Iterable[Operation]) -> list[tuple[Operation, Operation]]:
        ops = list(ops)
        classes = {cls for cls, op in {type(op): op for op in ops}.items() if CallLike.of(op) is not None}
        calls = [op for op in ops if type(op) in classes]
        return [(op, callee) for op in calls if (callee := callee_of(op, self._tables)) is not None]


def _check_growth(root: Operation, graph: _Graph, components: list[list[Operation]]) -> None:
    """Refuse beforehand what would not fit: functions that each call the next twice double at every step."""
    sizes: dict[Operation, int] = {}
    for function, *others in components:
        added = sum([sizes.get(callee, 0) for callee in graph[function]])
        if added > _MAX_ADDED_OPS:
            raise function.error(f"would grow by more than the limit of {_MAX_ADDED_OPS} ops if its calls were inlined")
        is_kept = others or function is root or function in graph[function]
        if not is_kept and function.find_attribute("no_inline") is None:
            sizes[function] = added + sum(1 for _ in function.walk())


def _outside_functions(root: Operation) -> Iterator[Operation]:
    """The ops in `root`, but not those inside a function in it."""
    pending = [root]
    while pending:
        op = pending.pop()
        if op is not root:
            yield op
        if op.regions and (op is root or not body_of(op)):
            pending += reversed([inner for region in op.regions for inner in region.ops()])


def _functions(root: Operation) -> list[Operation]:
    """The outermost callables with a body. Those inside count as part of them."""
    return [op for op in _outside_functions(root) if body_of(op)]


def _own_ops(caller: Operation) -> Iterator[Operation]:
    return caller.walk() if body_of(caller) else _outside_functions(caller)
