"""Where control and values go: through branches, regions and calls."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, cast

from mlir_builtin.symbol_uses import SymbolUses
from mlir_core import (
    Attribute,
    Block,
    BranchLike,
    CallableLike,
    Operation,
    Region,
    RegionBranchLike,
    RegionExitLike,
    ReturnLike,
    SymbolTables,
    Value,
)
from mlir_core.interfaces import FlowEdge
from mlir_transforms.analysis.calls import (
    argument_positions,
    body_of,
    callee_of,
    may_return_from_within,
    named_from_outside,
    visibility_of,
)

CALL_RESULTS = "results"
"""The key of the edge by which a call gets what its callee returns."""


class Edge(NamedTuple):
    """A step of control that an op may take, and the values that go along."""

    key: object
    """Tells this edge from the op's others."""
    block: Block | None
    """The block that it enters, if any."""
    values: Sequence[Value] = ()
    inputs: Sequence[Value] = ()
    """What receives each of `values`."""
    unknown: Sequence[Value] = ()
    """The arguments or results that it sets in some other way."""
    forwarded: range | None = range(0)
    """Where `values` stand among the op's operands. A branch does not say."""


class ControlFlow:
    """The edges of all ops in `root`, from their interfaces. A call leads into its callee, and a return back out."""

    def __init__(self, root: Operation) -> None:
        self.root = root
        self.ops = list(root.walk(post_order=True))[:-1]
        """All ops inside `root`, each after those in it."""
        self.callees: dict[Operation, Operation] = {}
        """For each direct call, the function in `root` that it runs."""
        self.returned: dict[Operation, Sequence[Value]] = {}
        """For each function that returns only from its own blocks, values in no region that stand for its results."""
        self.hidden: set[Operation] = set()
        """The functions that only the calls in `callees` can run."""
        self._flows: dict[Operation, RegionBranchLike] = {}
        functions = set()
        for op in (root, *self.ops):
            if not op.regions:
                continue
            if body := body_of(op):
                functions.add(op)
                if not may_return_from_within(body):
                    self.returned[op] = Block(cast("CallableLike", CallableLike.of(op)).return_types).arguments
            elif op is not root and (flow := _described_flow(op)) is not None:
                self._flows[op] = flow
        self._find_calls(functions - {root})

    def _find_calls(self, functions: set[Operation]) -> None:
        root, tables = self.root, SymbolTables()
        uses = SymbolUses.of(tables)
        escaping = {*named_from_outside(root, tables), *uses.symbols_named_by(root)}
        for op in self.ops:
            if references := uses.references(op):
                named = uses.symbols_named_by(op)
                # A constant that names a symbol would mean another one across tables.
                is_plain = len(references) == len(named) == 1 and not op.regions and not op.successors
                if is_plain and (callee := callee_of(op, tables)) in functions:
                    self.callees[op] = callee
                else:
                    escaping.update(named)
        visibilities = ("private", "nested") if root.parent_op is None else ("private",)
        self.hidden = {op for op in functions - escaping if visibility_of(op) in visibilities}

    def gives_results(self, op: Operation) -> bool:
        """Whether edges set the results of `op`, as opposed to `op` computing them."""
        return op in self.callees or op in self._flows

    def edges(self, op: Operation, known: Mapping[Value, Attribute]) -> list[Edge]:
        """The edges from `root` or an op in it, without those that the `known` constants rule out."""
        edges: list[Edge] = []
        if op.regions:
            edges += self._entries(op, known)
        elif op in self.callees:
            edges += self._call(op, self.callees[op])
        if op is self.root:
            return edges
        if op.successors:
            edges += _branches(op, known)
        elif op.next_op is None:
            edges += self._exits(op, cast("Operation", op.parent_op), known)
        return edges

    def _entries(self, op: Operation, known: Mapping[Value, Attribute]) -> list[Edge]:
        if op in self._flows:
            return _region_edges(op, self._flows[op].edges_from(None, known))
        called = body_of(op) if op in self.hidden else None
        return [Edge(each, each.entry, unknown=each.arguments) for each in op.regions if each and each is not called]

    def _call(self, op: Operation, callee: Operation) -> list[Edge]:
        entry = cast("Region", body_of(callee)).entry
        operands, forwarded = op.operands, argument_positions(op) or range(0)
        return [
            _edge("call", entry, [operands[index] for index in forwarded], entry.arguments, forwarded),
            _edge(CALL_RESULTS, None, self.returned.get(callee, ()), op.results, range(0)),
        ]

    def _exits(self, op: Operation, owner: Operation, known: Mapping[Value, Attribute]) -> list[Edge]:
        if owner in self._flows:
            return _region_edges(owner, self._flows[owner].edges_leaving(op, known))
        if owner in self.returned and cast("Block", op.block).region is body_of(owner):
            values = op.operands if op.has_trait(ReturnLike) else ()
            return [_edge("return", None, values, self.returned[owner], range(len(values)))]
        return []


def _edge(
    key: object, block: Block | None, values: Sequence[Value], inputs: Sequence[Value], forwarded: range | None
) -> Edge:
    if len(values) != len(inputs):
        return Edge(key, block, unknown=inputs)
    return Edge(key, block, values, inputs, (), forwarded)


def _branches(op: Operation, known: Mapping[Value, Attribute]) -> list[Edge]:
    branch = BranchLike.of(op)
    taken = None if branch is None else branch.taken_successor(known)
    return [
        _edge(index, block, () if branch is None else branch.successor_operands(index), block.arguments, None)
        for index, block in enumerate(op.successors)
        if taken in (None, index)
    ]


def _region_edges(owner: Operation, steps: Iterable[FlowEdge]) -> list[Edge]:
    edges = []
    for step in steps:
        target = step.target
        key, block = (step.source is owner, target), target.entry if target else None
        edge = _edge(key, block, step.values, step.inputs, step.forwarded)
        inputs, receivers = set(edge.inputs), owner.results if target is None else target.arguments
        edges.append(edge._replace(unknown=[value for value in receivers if value not in inputs]))
    return edges


def _described_flow(op: Operation) -> RegionBranchLike | None:
    """The flow through the regions of `op`, if both it and all the terminators that leave them describe it."""
    flow = RegionBranchLike.of(op)
    if flow is None:
        return None
    exits = [block.last_op for region in op.regions for block in region if not block.successors]
    is_known = all(exit is not None and (exit.has_trait(ReturnLike) or RegionExitLike.of(exit)) for exit in exits)
    return flow if is_known else None
