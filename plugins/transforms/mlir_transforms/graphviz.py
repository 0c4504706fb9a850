"""Printers that draw IR for Graphviz: `mlir-core opt FILE --printer graphviz | dot -Tsvg`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

from mlir_core import (
    AsmState,
    Block,
    HasSymbolTable,
    IsolatedFromAbove,
    Operation,
    RegionBranchLike,
    Value,
    with_stack_room,
)

_LONGEST_DETAIL = 60
_CONTROL = 'color="#b03030" fontcolor="#b03030"'
_PREAMBLE = (
    'graph [fontname="monospace" fontsize=11 labeljust=l color="#909090" style=rounded compound=true]',
    'node [fontname="monospace" fontsize=11 shape=box style=filled fillcolor="#eef3fb"]',
    'edge [fontname="monospace" fontsize=10]',
)


def print_data_flow(op: Operation, state: AsmState) -> str:
    """A node for each op and block argument, an edge for each use of a value, and a dashed one for each branch."""
    graph = _Graph(state)
    _draw_op(graph, op)
    for user in op.walk():
        for value in user.operands:
            source = value.defining_op or value
            if source not in graph.nodes:
                graph.node(source, ["outside"], "shape=plain style=solid")
            graph.edge(source, user, state.name_of(value) if value.defining_op else "")
        for successor in user.successors:
            if (first := next(iter(successor), None)) in graph.nodes:
                head = "" if successor is user.block else f"lhead=cluster_{graph.name(successor)} "
                graph.edge(user, first, state.name_of(successor), f"{head}style=dashed {_CONTROL}")
    return graph.text()


def _draw_op(graph: _Graph, op: Operation) -> None:
    lines = [op.name, *_attributes(op), *(f"-> {_shorten(type)}" for type in op.result_types)]
    blocks = [block for region in op.regions for block in region]
    if not blocks:
        graph.node(op, lines)
        return
    with graph.cluster(op, _title(op)):
        if op.operands or op.results or op.successors or (op.previous_op is None and _is_branch_target(op.block)):
            graph.node(op, lines, 'fillcolor="#fdf3d8"')
        for block in blocks:
            with graph.cluster(block, graph.state.name_of(block), wanted=len(blocks) > 1):
                for argument in block.arguments:
                    graph.node(argument, [graph.declare(argument)], 'style="filled,rounded" fillcolor="#e6f4e6"')
                for inner in block:
                    with_stack_room(_draw_op, graph, inner)


def _is_branch_target(block: Block | None) -> bool:
    return block is not None and bool(block.predecessors)


def print_control_flow(op: Operation, state: AsmState) -> str:
    """A node for each run of ops, and an edge for each branch and each way into or out of a region."""
    graph = _Graph(state)
    starts: dict[Operation, object] = {}
    _draw_regions(graph, op, starts)
    for inner in op.walk():
        if inner not in starts:
            continue
        for index, successor in enumerate(inner.successors):
            graph.edge(starts[inner], successor, str(index) if len(inner.successors) > 1 else "", _CONTROL)
        if flow := RegionBranchLike.of(inner):
            for edge in flow.flow_edges():
                target = inner.next_op if edge.target is None else next(iter(edge.target), None)
                if target is not None:
                    graph.edge(starts[edge.source], target, "", _CONTROL)
        elif not inner.has_trait(IsolatedFromAbove):
            # The op does not say when its regions run, so only show where they belong.
            for region in filter(None, inner.regions):
                graph.edge(starts[inner], region[0], "", f"style=dotted {_CONTROL}")
    return graph.text()


def _draw_regions(graph: _Graph, op: Operation, starts: dict[Operation, object]) -> None:
    """Draw the blocks of `op`, and note in `starts` the block or op at which each op's run starts."""
    with graph.cluster(op, _title(op), wanted=bool(op.regions)):
        for block in (block for region in op.regions for block in region):
            arguments = f"({', '.join(map(graph.declare, block.arguments))})" if block.arguments else ""
            start: object = block
            lines = [f"{graph.state.name_of(block)}{arguments}:"]
            for inner in block:
                starts[inner] = start
                lines.append(f"  {_summary(inner, graph.state)}")
                with_stack_room(_draw_regions, graph, inner, starts)
                if inner.next_op is not None and RegionBranchLike.of(inner):
                    graph.node(start, lines)
                    start, lines = inner.next_op, []
            # A list of a module's functions would only repeat the titles of their clusters.
            if not (op.has_trait(HasSymbolTable) and all(inner.has_trait(IsolatedFromAbove) for inner in block)):
                graph.node(start, lines)


def _summary(op: Operation, state: AsmState) -> str:
    results = ", ".join(map(state.name_of, op.results))
    inputs = ", ".join([*map(state.name_of, op.operands), *map(state.name_of, op.successors)])
    attributes = _shorten(", ".join(_attributes(op)))
    return " ".join(filter(None, [results and f"{results} =", op.name, inputs, attributes and f"{{{attributes}}}"]))


def _title(op: Operation) -> str:
    symbol = op.find_attribute("sym_name")
    return op.name if symbol is None else f"{op.name} {symbol}"


def _attributes(op: Operation) -> list[str]:
    """The attributes, without the operands' grouping and empty sets of flags, which would only crowd a picture."""
    return [
        f"{name} = {_shorten(attribute)}"
        for name, attribute in op.all_attributes.items()
        if name != "operandSegmentSizes" and not str(attribute).endswith("<none>")
    ]


def _shorten(item: object) -> str:
    text = str(item)
    return text if len(text) <= _LONGEST_DETAIL else text[: _LONGEST_DETAIL - 3] + "..."


def _escape(text: str) -> str:
    """Graphviz gives a meaning to backslashes and to HTML's entities, even inside quotes."""
    visible = re.sub(r"[\x00-\x1f\x7f\ud800-\udfff]", lambda found: f"\\{ord(found[0]) & 0xFF:02X}", text)
    return visible.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")


class _Graph:
    """The text of a graph whose nodes and clusters stand for pieces of IR."""

    def __init__(self, state: AsmState) -> None:
        self.state = state
        self.nodes: set[object] = set()
        self._names: dict[object, str] = {}
        self._lines = [f"  {line}" for line in _PREAMBLE]
        self._indent = "  "

    def name(self, item: object) -> str:
        return self._names.setdefault(item, f"n{len(self._names)}")

    def declare(self, value: Value) -> str:
        return f"{self.state.name_of(value)}: {_shorten(value.type)}"

    def node(self, item: object, lines: list[str], style: str = "") -> None:
        self.nodes.add(item)
        label = "".join(f"{_escape(line)}\\l" for line in lines)
        self._statement(self.name(item), label, style)

    def edge(self, source: object, target: object, label: str, style: str = "") -> None:
        self._statement(f"{self.name(source)} -> {self.name(target)}", label and f" {_escape(label)}", style)

    def _statement(self, subject: str, label: str, style: str) -> None:
        self._lines.append(f'{self._indent}{subject} [label="{label}"{style and " " + style}]')

    @contextmanager
    def cluster(self, item: object, title: str, *, wanted: bool = True) -> Iterator[None]:
        outer = self._indent
        if wanted:
            self._lines += [f"{outer}subgraph cluster_{self.name(item)} {{", f'{outer}  label="{_escape(title)}"']
            self._indent += "  "
        yield
        if wanted:
            self._indent = outer
            self._lines.append(f"{outer}}}")

    def text(self) -> str:
        return "\n".join(["digraph {", *self._lines, "}", ""])
