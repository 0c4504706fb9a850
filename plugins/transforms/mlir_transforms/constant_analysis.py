"""Finding the values that are constant, assuming that code is unreachable until it is shown to run."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from typing import cast

from mlir_core import (
    Attribute,
    Block,
    BranchLike,
    CallLike,
    FlowEdge,
    Operation,
    Region,
    RegionBranchLike,
    RegionExitLike,
    ReturnLike,
    Symbol,
    Type,
    Value,
    constant_of,
    fold,
    materialize,
)
from mlir_transforms.references import References, body_of
from mlir_transforms.scopes import is_graph


class ConstantAnalysis:
    """Each value in `root` starts with no state, may become a constant, and may then come to vary."""

    def __init__(self, root: Operation) -> None:
        self.constants: dict[Value, Attribute] = {}
        self._varying: set[Value] = set()
        self._templates: dict[tuple[Attribute, Type], Operation] = {}
        self._live: set[Block] = set()
        self._pending: deque[Operation] = deque()
        self._document = root.document
        self._callees: dict[Operation, Operation] = {}
        self._calls: dict[Operation, list[Operation]] = {}
        self._escaping: set[Operation] = set()
        self._hidden = ("private", "nested") if root.parent_op is None else ("private",)
        """The visibilities of the symbols that only `root` can name."""
        self._survey(root)
        self._enter_blindly(root.regions)
        while self._pending:
            op = self._pending.popleft()
            if op.block in self._live and all(v in self.constants or v in self._varying for v in op.operands):
                self._visit(op)

    def template(self, value: Value) -> Operation:
        """A constant op, in no block, that equals one of `constants`."""
        return self._templates[self.constants[value], value.type]

    def _survey(self, root: Operation) -> None:
        """Find the direct calls, the functions that are named in any other way, and the values from outside."""
        references, ops = References(), list(root.walk())
        inside = set(ops[1:])
        for op in ops:
            named, callee = list(references.symbols_named_by(op)), references.callee(op)
            if callee is not None and callee in inside and len(list(references.held_by(op))) == 1:
                self._callees[op] = callee
                self._calls.setdefault(callee, []).append(op)
            else:
                self._escaping.update(named)
            if op is not root:
                for value in op.operands:
                    if (owner := value.block and value.block.parent_op) is not root and owner not in inside:
                        self._varying.add(value)

    # States

    def _vary(self, values: Iterable[Value]) -> None:
        for value in values:
            if value not in self._varying:
                self._varying.add(value)
                self.constants.pop(value, None)
                self._pending += value.users

    def _assume(self, value: Value, constant: Attribute | None) -> None:
        """Note that `value` can be `constant`, or anything for `None`."""
        if (constant, value.type) not in self._templates or self.constants.get(value, constant) is not constant:
            self._vary([value])
        elif constant is not None and value not in self.constants and value not in self._varying:
            self.constants[value] = constant
            self._pending += value.users

    def _forward(self, values: Sequence[Value], inputs: Sequence[Value]) -> None:
        if len(values) != len(inputs):
            self._vary(inputs)
            return
        for value, input in zip(values, inputs, strict=True):
            if value in self.constants or value in self._varying:
                self._assume(input, self.constants.get(value))

    def _reach(self, block: Block) -> None:
        if block in self._live:
            return
        self._live.add(block)
        self._pending += block
        if block.region is not None and is_graph(block.region):
            # Ops on a cycle would wait for each other.
            seen: set[Value] = set()
            for op in block:
                used = {value for inner in op.walk() for value in inner.operands}
                self._vary([v for v in used - seen if v.defining_op is not None and v.block is block])
                seen.update(op.results)

    def _enter_blindly(self, regions: Iterable[Region]) -> None:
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
        taken = None if branch is None else branch.taken_successor(self.constants)
        for index, block in enumerate(op.successors):
            if taken in (None, index):
                self._forward(() if branch is None else branch.successor_operands(index), block.arguments)
                self._reach(block)

    def _visit_call(self, op: Operation, callee: Operation) -> None:
        body = cast("Region", body_of(callee))
        self._forward(cast("CallLike", CallLike.of(op)).call_arguments, body.arguments)
        self._reach(body.entry)
        for block in body:
            if block in self._live and not block.successors:
                self._return(block.last_op, op)

    def _return(self, exit: Operation | None, call: Operation) -> None:
        self._forward(exit.operands if exit is not None and exit.has_trait(ReturnLike) else (), call.results)

    def _visit_regions(self, op: Operation) -> None:
        flow = _described_flow(op)
        if flow is not None:
            self._follow(op, flow.edges_from(None, self.constants))
            # Where control goes from a region may depend on the operands too.
            self._pending += [block[-1] for region in op.regions for block in region if block in self._live]
            return
        self._vary(op.results)
        symbol = Symbol.of(op)
        has_known_callers = symbol is not None and symbol.symbol_visibility in self._hidden and op not in self._escaping
        body = body_of(op) if has_known_callers else None
        self._enter_blindly([region for region in op.regions if region is not body])

    def _visit_exit(self, op: Operation, owner: Operation) -> None:
        region = cast("Block", op.block).region
        if owner in self._calls and region is body_of(owner):
            for call in self._calls[owner]:
                if call.block in self._live:
                    self._return(op, call)
        elif (flow := _described_flow(owner)) is not None:
            self._follow(owner, [edge for edge in flow.edges_from(region, self.constants) if edge.source is op])

    def _follow(self, owner: Operation, edges: Iterable[FlowEdge]) -> None:
        for edge in list(edges):
            self._forward(edge.values, edge.inputs)
            receivers = owner.results if edge.target is None else edge.target.arguments
            self._vary([value for value in receivers if value not in edge.inputs])
            if edge.target:
                self._reach(edge.target.entry)

    # Folding

    def _evaluate(self, op: Operation) -> None:
        if all(result in self._varying for result in op.results):
            return
        if op.successors or not op.definition.fold_hooks:
            self._vary(op.results)
            return
        for result, constant in zip(op.results, self._fold_copy(op), strict=True):
            if constant is not None and (constant, result.type) not in self._templates:
                template = materialize(constant, result.type, op)
                if template is None and op.definition.is_constant and not op.attributes:
                    template = op.create_like()
                if template is not None:
                    self._templates[constant, result.type] = template
            self._assume(result, constant)

    def _fold_copy(self, op: Operation) -> list[Attribute | None]:
        """What the results would be if the assumed constants were real. The IR stays as it is."""
        copy = op.create_like([self.template(v).result if v in self.constants else v for v in op.operands])
        copy.document, copy.location = self._document, op.location
        try:
            while (folded := fold(copy)) == ():
                pass
            if folded is None:
                return [None] * len(op.results)
            return [item if isinstance(item, Attribute) else constant_of(item) for item in folded]
        finally:
            copy.erase()


def _described_flow(op: Operation) -> RegionBranchLike | None:
    """The flow through the regions of `op`, if both it and all the terminators that leave them describe it."""
    flow = RegionBranchLike.of(op)
    if flow is None:
        return None
    exits = [block.last_op for region in op.regions for block in region if not block.successors]
    is_known = all(exit is not None and (exit.has_trait(ReturnLike) or RegionExitLike.of(exit)) for exit in exits)
    return flow if is_known else None
