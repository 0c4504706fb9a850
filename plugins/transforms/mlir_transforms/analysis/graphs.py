"""Algorithms on directed graphs, such as those of calls and of branches."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

__all__ = ["post_order"]

Node = TypeVar("Node", bound=Hashable)


def strongly_connected_components(graph: Mapping[Node, Iterable[Node]]) -> list[list[Node]]:
    """The groups of nodes that all lead to each other, each after the groups that it leads to.

    `graph` gives the successors of every node. It takes linear time and no recursion, by Kosaraju's method.
    """
    predecessors: dict[Node, list[Node]] = {node: [] for node in graph}
    for node, successors in graph.items():
        for successor in successors:
            predecessors[successor].append(node)
    seen: set[Node] = set()
    order = [node for start in graph for node in post_order(predecessors.__getitem__, start, seen)]
    seen.clear()
    return [list(post_order(graph.__getitem__, start, seen)) for start in reversed(order) if start not in seen]


def post_order(successors: Callable[[Node], Iterable[Node]], start: Node, seen: set[Node]) -> Iterator[Node]:
    """The nodes that `start` leads to, each after its successors. Those in `seen` are left out, and the rest added."""
    stack = [] if start in seen else [(start, iter(successors(start)))]
    seen.add(start)
    while stack:
        for following in stack[-1][1]:
            if following not in seen:
                seen.add(following)
                stack.append((following, iter(successors(following))))
                break
        else:
            yield stack.pop()[0]
