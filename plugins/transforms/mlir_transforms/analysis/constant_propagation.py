"""Finding the values that are constant, assuming that code is unreachable until it is shown to run."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import cast

from mlir_builtin.symbol_uses import SymbolUses
from mlir_core import (
    Attribute,
    Block,
    BranchLike,
    CallableLike,
    CallLike,
    Operation,
    Region,
    RegionBranchLike,
    RegionExitLike,
    ReturnLike,
    SymbolTables,
    Type,
    Value,
    constant_of,
)
from mlir_core.interfaces import FlowEdge
from mlir_core.rewrite import try_fold
from mlir_transforms.analysis.calls import body_of, callee_of, may_return_from_within, named_from_outside, visibility_of
from mlir_transforms.analysis.scopes import is_graph


class _RecordingConstants(Mapping[Value, Attribute]):
    """The constants, as one op's hook sees them. It notes which ones the hook's answer rests on."""

    def __init__(self, constants: dict[Value, Attribute], readers: dict[Value, dict[Operation, None]], op: Operation):
        self._constants, self._readers, self._op = constants, readers, op

    def __getitem__(self, value: Value) -> Attribute:
        constant = self._constants[value]
        self._readers.setdefault(value, {})[self._op] = None
        return constant

    def __iter__(self) -> Iterator[Value]:
        return (value for value in self._constants if value in self)

    def __len__(self) -> int:
        return len(self._constants)


class ConstantAnalysis:
    """Each value in `root` starts with no state, may become a constant, and may then come to vary.

    An op is visited once all its operands have a state, and again when a constant that it relied on comes to vary.
    What branches, calls and regions pass on follows links between values, so that no op is visited for each operand.
    """

    def __init__(self, root: Operation) -> None:
        self.constants: dict[Value, Attribute] = {}
        self._varying: set[Value] = set()
        self._templates: dict[tuple[Attribute, Type], Operation] = {}
        self._live: set[Block] = set()
        self._pending: deque[Operation] = deque()
        self._changed: deque[Value] = deque()
        self._links: dict[Value, list[Value]] = {}
        self._readers: dict[Value, dict[Operation, None]] = {}
        self._announced: set[Value] = set()
        self._awaited: dict[Operation, int] = {}
        """How many operands of each op have no state yet."""
        self._followed: set[tuple[Operation, object]] = set()
        self._flows: dict[Operation, RegionBranchLike | None] = {}
        self._document = root.document
        self._tables = SymbolTables()
        self._callees: dict[Operation, Operation] = {}
        self._returned: dict[Operation, Sequence[Value]] = {}
        """For each callee, values that stand for what it returns."""
        self._escaping = set(named_from_outside(root, self._tables))
        self._hidden = ("private", "nested") if root.parent_op is None else ("private",)
        """The visibilities of the symbols that only `root` can name."""
        self._survey(root)
        self._enter_with_unknown_arguments(root.regions)
        while self._changed or self._pending:
            if self._changed:
                self._announce(self._changed.popleft())
            elif not self._awaited[op := self._pending.popleft()] and op.block in self._live:
                self._visit(op)

    def template(self, value: Value) -> Operation:
        """A constant op, in no block, that equals one of `constants`."""
        return self._templates[self.constants[value], value.type]

    def _survey(self, root: Operation) -> None:
        """Find the direct calls, the functions that are named in any other way, and the values from outside."""
        tables, ops = self._tables, list(root.walk(post_order=True))[:-1]
        inside = set(ops)
        self._escaping.update(SymbolUses.of(tables).symbols_named_by(root))
        for op in ops:
            if references := SymbolUses.of(tables).references(op):
                named = SymbolUses.of(tables).symbols_named_by(op)
                # A constant that names a symbol would mean another one across tables.
                is_plain = len(references) == len(named) == 1 and not op.regions and not op.successors
                if is_plain and (callee := callee_of(op, tables)) in inside:
                    self._note_call(op, callee)
                else:
                    self._escaping.update(named)
            for value in op.operands:
                source, block = value.defining_op, value.block
                if source in self._awaited:
                    continue
                is_outside = block is None or (block.parent_op is not root and block.parent_op not in inside)
                # Ops on a cycle would wait for each other.
                if is_outside or (source is not None and is_graph(cast("Region", cast("Block", block).region))):
                    self._vary([value])
            self._awaited[op] = len(op.operands)

    def _note_call(self, call: Operation, callee: Operation) -> None:
        self._callees[call] = callee
        if callee not in self._returned:
            self._returned[callee] = Block(cast("CallableLike", CallableLike.of(callee)).return_types).arguments
            if may_return_from_within(cast("Region", body_of(callee))):
                self._vary(self._returned[callee])

    # States

    def _vary(self, values: Iterable[Value]) -> None:
        for value in values:
            if value not in self._varying:
                self._varying.add(value)
                self.constants.pop(value, None)
                self._changed.append(value)

    def _assume(self, value: Value, constant: Attribute | None) -> None:
        """Note that `value` can be `constant`, or anything for `None`."""
        if (constant, value.type) not in self._templates or self.constants.get(value, constant) is not constant:
            self._vary([value])
        elif constant is not None and value not in self.constants and value not in self._varying:
            self.constants[value] = constant
            self._changed.append(value)

    def _announce(self, value: Value) -> None:
        """Pass on the new state of `value`."""
        for input in self._links.get(value, ()):
            self._assume(input, self.constants.get(value))
        if value in self._varying:
            self._pending += self._readers.pop(value, ())
        if value not in self._announced:
            self._announced.add(value)
            for use in value.uses:
                if use.op in self._awaited:
                    self._awaited[use.op] -= 1
                    if not self._awaited[use.op]:
                        self._pending.append(use.op)

    def _link(self, values: Sequence[Value], inputs: Sequence[Value]) -> None:
        """From now on, each of `inputs` can be whatever the matching value is."""
        if len(values) != len(inputs):
            self._vary(inputs)
            return
        for value, input in zip(values, inputs, strict=True):
            self._links.setdefault(value, []).append(input)
            if value in self.constants or value in self._varying:
                self._assume(input, self.constants.get(value))

    def _is_new(self, source: Operation, target: object) -> bool:
        """Whether this step of control is taken for the first time."""
        is_new = (source, target) not in self._followed
        self._followed.add((source, target))
        return is_new

    def _known_to(self, op: Operation) -> Mapping[Value, Attribute]:
        return _RecordingConstants(self.constants, self._readers, op)

    def _reach(self, block: Block) -> None:
        if block not in self._live:
            self._live.add(block)
            self._pending += [op for op in block if not self._awaited[op]]

    def _enter_with_unknown_arguments(self, regions: Iterable[Region]) -> None:
        for region in filter(None, regions):
            self._vary(region.arguments)
            self._reach(region.entry)

    # Control flow

    def _visit(self, op: Operation) -> None:
        if op.regions:
            self._visit_regions(op)
        elif op in self._callees:
            self._visit_call(op, self._callees[op])
        elif op.results:
            self._evaluate(op)
        if op.successors:
            self._visit_branch(op)
        elif op.next_op is None and (owner := op.parent_op) is not None:
            self._visit_exit(op, owner)

    def _visit_branch(self, op: Operation) -> None:
        branch = BranchLike.of(op)
        taken = None if branch is None else branch.taken_successor(self._known_to(op))
        for index, block in enumerate(op.successors):
            if taken in (None, index) and self._is_new(op, index):
                self._link(() if branch is None else branch.successor_operands(index), block.arguments)
                self._reach(block)

    def _visit_call(self, op: Operation, callee: Operation) -> None:
        body = cast("Region", body_of(callee))
        self._link(cast("CallLike", CallLike.of(op)).call_arguments, body.arguments)
        self._link(self._returned[callee], op.results)
        self._reach(body.entry)

    def _visit_regions(self, op: Operation) -> None:
        if (flow := self._flow_of(op)) is not None:
            self._follow(op, flow.edges_from(None, self._known_to(op)))
            return
        self._vary(op.results)
        body = body_of(op) if visibility_of(op) in self._hidden and op not in self._escaping else None
        self._enter_with_unknown_arguments([region for region in op.regions if region is not body])

    def _visit_exit(self, op: Operation, owner: Operation) -> None:
        if owner in self._returned and cast("Block", op.block).region is body_of(owner):
            self._link(op.operands if op.has_trait(ReturnLike) else (), self._returned[owner])
        elif (flow := self._flow_of(owner)) is not None:
            self._follow(owner, flow.edges_leaving(op, self._known_to(op)))

    def _follow(self, owner: Operation, edges: Iterable[FlowEdge]) -> None:
        for edge in list(edges):
            if self._is_new(edge.source, edge.target):
                self._link(edge.values, edge.inputs)
                inputs, receivers = set(edge.inputs), owner.results if edge.target is None else edge.target.arguments
                self._vary([value for value in receivers if value not in inputs])
                if edge.target:
                    self._reach(edge.target.entry)

    def _flow_of(self, op: Operation) -> RegionBranchLike | None:
        if op not in self._flows:
            self._flows[op] = _described_flow(op) if op in self._awaited else None
        return self._flows[op]

    # Folding

    def _evaluate(self, op: Operation) -> None:
        if all(result in self._varying for result in op.results):
            return
        if op.successors or not op.definition.fold_hooks:
            self._vary(op.results)
            return
        for result, constant in zip(op.results, self._fold_copy(op), strict=True):
            self._assume(result, constant)

    def _fold_copy(self, op: Operation) -> list[Attribute | None]:
        """What the results would be if the assumed constants were real. The IR stays as it is."""
        if op.definition.is_constant and (constant := constant_of(op.result), op.result.type) in self._templates:
            return [constant]
        known = self._known_to(op)
        copy = op.create_like([self.template(value).result if value in known else value for value in op.operands])
        copy.document, copy.location = self._document, op.location
        try:
            values, made = try_fold(copy) or ([], [])
        finally:
            copy.erase()
        if not values:
            return [self._constant_in(op.result, made)] if op.definition.is_constant else [None] * len(op.results)
        return [self._constant_in(value, made) for value in values]

    def _constant_in(self, value: Value, made: list[Operation]) -> Attribute | None:
        """`constant_of`, which also keeps a template: the op that a dialect `made`, or else a copy of a plain one."""
        constant, source = constant_of(value), value.defining_op
        if constant is not None and source is not None and (source in made or not source.attributes):
            self._templates.setdefault((constant, value.type), source if source in made else source.create_like())
        return constant


def _described_flow(op: Operation) -> RegionBranchLike | None:
    """The flow through the regions of `op`, if both it and all the terminators that leave them describe it."""
    flow = RegionBranchLike.of(op)
    if flow is None:
        return None
    exits = [block.last_op for region in op.regions for block in region if not block.successors]
    is_known = all(exit is not None and (exit.has_trait(ReturnLike) or RegionExitLike.of(exit)) for exit in exits)
    return flow if is_known else None
