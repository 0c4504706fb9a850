"""Inlining: which calls give way to their callee's body, and in which order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from mlir_core import HasSymbolTable, IsolatedFromAbove, Operation
from mlir_transforms.inline_call import inline_call
from mlir_transforms.references import References, body_of
from mlir_transforms.symbol_dce import erase_dead_symbols

_Graph = Mapping[Operation, Iterable[Operation]]
_MAX_ADDED_OPS = 1_000_000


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
    for _ in range(max_iterations):
        references, changed = References(), False
        calls = {caller: _calls(caller, references) for caller in (*_functions(op), op)}
        graph = {caller: [f for f in found.values() if f in calls] for caller, found in calls.items()}
        inlinable: set[Operation] = set()
        components = list(_components(graph))
        _check_growth(op, graph, components)
        for component in components:
            for caller in component:
                done = [inline_call(call, f, references) for call, f in calls[caller].items() if f in inlinable]
                if any(done):
                    changed = True
                    simplify(caller)
            if len(component) == 1 and component[0] not in graph[component[0]]:
                inlinable.add(component[0])
        if not changed:
            break
    erase_dead_symbols(op, lambda symbol: bool(body_of(symbol)))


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
    for region in root.regions:
        for op in region.ops():
            yield op
            if op.regions and not body_of(op):
                yield from _outside_functions(op)


def _functions(root: Operation) -> list[Operation]:
    """The outermost callables with a body. Those inside count as part of them."""
    return [op for op in _outside_functions(root) if body_of(op)]


def _calls(caller: Operation, references: References) -> dict[Operation, Operation]:
    ops = caller.walk() if body_of(caller) else _outside_functions(caller)
    return {op: callee for op in ops if (callee := references.callee(op)) is not None}


def _components(graph: _Graph) -> Iterator[list[Operation]]:
    """The groups of functions that call each other, each after those that it calls. By Kosaraju's method."""
    callers: dict[Operation, list[Operation]] = {function: [] for function in graph}
    for caller, callees in graph.items():
        for callee in callees:
            callers[callee].append(caller)
    seen: set[Operation] = set()
    order = [function for start in graph for function in _post_order(callers, start, seen)]
    seen.clear()
    return filter(None, (list(_post_order(graph, start, seen)) for start in reversed(order)))


def _post_order(graph: _Graph, start: Operation, seen: set[Operation]) -> Iterator[Operation]:
    """What `start` leads to and is not yet `seen`, without recursion."""
    stack = [] if start in seen else [(start, iter(graph[start]))]
    seen.add(start)
    while stack:
        following = next((node for node in stack[-1][1] if node not in seen), None)
        if following is None:
            yield stack.pop()[0]
        else:
            seen.add(following)
            stack.append((following, iter(graph[following])))
