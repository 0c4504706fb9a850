"""Whether a call can give way to its callee's body with no change in meaning."""

from __future__ import annotations

from typing import cast

from mlir_builtin import (
    AutomaticAllocationScope,
    ComplexType,
    FloatType,
    FunctionType,
    IndexType,
    IntegerType,
    TensorType,
    VectorType,
)
from mlir_builtin.symbol_uses import SymbolUses
from mlir_core import (
    Block,
    BuildsJumps,
    CallLike,
    EffectKind,
    GraphRegions,
    HasSymbolTable,
    InlinerInterface,
    IsolatedFromAbove,
    LoopLike,
    Operation,
    Region,
    ReturnLike,
    SymbolTables,
    effects_of,
)
from mlir_core.support import MAX_NESTING
from mlir_transforms.analysis.calls import body_of, exits_of, may_return_from_within

_MAX_DEPTH = MAX_NESTING - 200
"""How deep inlining nests regions. The rest of the limit is for types, attributes and locations."""
_HOLD_NO_ADDRESS = (IntegerType, IndexType, FloatType, ComplexType, VectorType, TensorType, FunctionType)


class Callee:
    """What there is to know about a callee for all its calls. Make a new one after changing it."""

    def __init__(self, op: Operation, tables: SymbolTables) -> None:
        self.op, self.body, self._tables = op, cast("Region", body_of(op)), tables
        self.stack_allocations: list[Operation] = []
        """The ops that may allocate what only the return frees."""
        self.depth = 0
        self._deciders: list[InlinerInterface] = []
        self._symbol_users: list[Operation] = []
        self._exits = exits_of(self.body)
        self._is_movable = (
            op.has_trait(IsolatedFromAbove)
            and not op.has_trait(GraphRegions)
            and op.find_attribute("no_inline") is None
            and all(map(len, self.body))
            and all(exit.has_trait(ReturnLike) for exit in self._exits)
            and not may_return_from_within(self.body)
            and self._survey()
        )

    def _survey(self) -> bool:
        """Says whether all ops are known: an unregistered one may return, or depend on its function in any way."""
        harmless: set[object] = set()
        pending = [(self.body, 0, False)]
        while pending:
            region, depth, is_scoped = pending.pop()
            self.depth = max(self.depth, depth)
            for op in region.ops():
                if op.regions:
                    # Loops count as scopes, but their lowerings free nothing.
                    frees = op.has_trait(AutomaticAllocationScope) and LoopLike.of(op) is None
                    pending += [(inner, depth + 1, is_scoped or frees) for inner in op.regions]
                elif op.fingerprint in harmless:
                    continue
                if op.dialect is None:
                    return False
                decider, references = InlinerInterface.of(op), SymbolUses.of(self._tables).references(op)
                if decider is not None:
                    self._deciders.append(decider)
                if references:
                    self._symbol_users.append(op)
                if _may_allocate_on_stack(op, decider):
                    self.stack_allocations += () if is_scoped else [op]
                elif decider is None and not references and not op.regions:
                    harmless.add(op.fingerprint)
        return True

    def may_replace(self, call: Operation) -> bool:
        """Whether the body may stand in for `call`, leaving aside its stack and what its ops verify."""
        region, owner = region_of(call), call.parent_op
        if not self._is_movable or owner is None or owner.dialect is None:
            return False
        if call.regions or call.successors or call.find_attribute("no_inline") is not None:
            return False
        arguments = cast("CallLike", CallLike.of(call)).call_arguments
        if self.body.entry.argument_types != tuple([value.type for value in arguments]):
            return False
        if any(value.defining_op is call for value in arguments):
            return False
        if any(exit.operand_types != call.result_types for exit in self._exits):
            return False
        if len(self.body) > 1:
            takes_blocks = len(region) > 1 or type(owner) is type(self.op)
            if not takes_blocks or BuildsJumps.of(self.op) is None:
                return False
        if self.depth and self.depth + sum(1 for _ in call.ancestors()) > _MAX_DEPTH:
            return False
        host = InlinerInterface.of(owner)
        deciders = filter(None, [InlinerInterface.of(call), InlinerInterface.of(self.op), *self._deciders])
        return (
            all(decider.is_legal_to_inline(call) for decider in deciders)
            and (host is None or host.is_legal_to_inline_into(region, self.body))
            and self._means_the_same_at(call)
        )

    def _means_the_same_at(self, call: Operation) -> bool:
        """Whether each reference in the body names the same symbol from there."""
        lookup = self._tables.lookup
        for op in self._symbol_users:
            for reference in SymbolUses.of(self._tables).references(op):
                here, there = lookup(op, reference), lookup(call, reference)
                if here is not there and (here is None or not self.op.contains(here)):
                    return False
                if here is None and _table_of(call) is not _table_of(self.op):
                    return False
        return True


def _may_allocate_on_stack(op: Operation, decider: InlinerInterface | None) -> bool:
    if decider is not None and decider.allocates_on_stack is not None:
        return decider.allocates_on_stack
    if (effects := effects_of(op, nested=False)) is not None:
        return any(effect.kind is EffectKind.ALLOCATE for effect in effects)
    return CallLike.of(op) is None and not all(isinstance(type, _HOLD_NO_ADDRESS) for type in op.result_types)


def is_tail_call(call: Operation) -> bool:
    """Whether the caller returns, and so frees its stack, right after `call`."""
    owner, following = call.parent_op, call.next_op
    if owner is None or following is None or not following.has_trait(ReturnLike):
        return False
    return owner.has_trait(AutomaticAllocationScope) and body_of(owner) is region_of(call)


def region_of(op: Operation) -> Region:
    return cast("Region", cast("Block", op.block).region)


def _table_of(op: Operation) -> Operation | None:
    return next((outer for outer in op.ancestors() if outer.has_trait(HasSymbolTable)), None)
