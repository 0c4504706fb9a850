"""Algorithms on directed graphs, such as those of calls and of branches."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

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
    order = [node for start in graph for node in _post_order(predecessors, start, seen)]
    seen.clear()
    return [list(_post_order(graph, start, seen)) for start in reversed(order) if start not in seen]


def _post_order(graph: Mapping[Node, Iterable[Node]], start: Node, seen: set[Node]) -> Iterator[Node]:
    """What `start` leads to and is not yet `seen`."""
    stack = [] if start in seen else [(start, iter(graph[start]))]
    seen.add(start)
    while stack:
        for following in stack[-1][1]:
            if following not in seen:
                seen.add(following)
                stack.append((following, iter(graph[following])))
                break
        else:
            yield stack.pop()[0]
