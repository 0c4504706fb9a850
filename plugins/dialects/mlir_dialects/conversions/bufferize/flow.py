"""The values that an op with regions passes from its operands and terminators to its arguments and results."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from mlir_core import LoopLike, Operation, RegionBranchLike, Type, Value

T = TypeVar("T", bound=Hashable)
Source: TypeAlias = tuple[Operation, int]
"""An operand, by its op and its index."""


@dataclass(eq=False)
class Slot:
    """Operands, and the arguments and results that get them: one carried value of a loop, say."""

    sources: list[Source] = field(default_factory=list)
    inputs: list[Value] = field(default_factory=list)

    @property
    def values(self) -> list[Value]:
        return [op.operands[index] for op, index in self.sources]

    @property
    def arguments(self) -> list[Value]:
        return [input for input in self.inputs if input.defining_op is None]

    @property
    def results(self) -> list[Value]:
        return [input for input in self.inputs if input.defining_op is not None]


def slots_of(op: Operation, tracks: Callable[[Type], bool]) -> list[Slot]:
    """The slots of a `RegionBranchLike` op whose type `tracks` accepts. Any other op has none."""
    flow = RegionBranchLike.of(op) if op.regions else None
    neighbours: dict[Source | Value, list[Source | Value]] = defaultdict(list)
    for edge in flow.flow_edges() if flow else ():
        for index, input in zip(edge.forwarded, edge.inputs, strict=True):
            if tracks(input.type):
                neighbours[edge.source, index].append(input)
                neighbours[input].append((edge.source, index))
    slots = []
    for first in list(neighbours):
        slot, pending = Slot(), [first]
        for node in pending:
            if node in neighbours:
                pending += neighbours.pop(node)
                if isinstance(node, Value):
                    slot.inputs.append(node)
                else:
                    slot.sources.append(node)
        if slot.inputs:
            slots.append(slot)
    return slots


def chooses_one_region(op: Operation) -> bool:
    """Whether `op` runs at most one of its regions, once, and passes it nothing."""
    flow = RegionBranchLike.of(op)
    return (
        flow is not None
        and LoopLike.of(op) is None
        and all(
            len(region) == 1 and not region.arguments and list(flow.flow_targets(region, {})) == [None]
            for region in op.regions
            if region
        )
    )


def invariants(incoming: Mapping[Slot, Iterable[T | Slot | None]]) -> dict[Slot, T]:
    """The slots that only ever hold one thing, with that. A slot may get what another holds; `None` is many things."""
    held: dict[Slot, T | None] = {}
    followers: dict[Slot, list[Slot]] = defaultdict(list)
    pending: list[tuple[Slot, T | None]] = []
    for slot, items in incoming.items():
        for item in items:
            if isinstance(item, Slot):
                followers[item].append(slot)
            else:
                pending.append((slot, item))
    while pending:
        slot, thing = pending.pop()
        if slot not in held or held[slot] not in (None, thing):
            held[slot] = None if slot in held else thing
            pending += [(follower, held[slot]) for follower in followers[slot]]
    return {slot: thing for slot, thing in held.items() if thing is not None}


def entry_arguments(op: Operation) -> Sequence[Value]:
    return [argument for region in op.regions if region for argument in region.arguments]
