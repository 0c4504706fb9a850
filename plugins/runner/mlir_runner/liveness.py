"""Where values die, so that the engine can free them and hand their arrays on."""

from __future__ import annotations

from collections.abc import Collection

from mlir_core import Block, Operation, Region, Value, with_stack_room


class Liveness:
    """Answers for the regions of one function, in time about linear in its size."""

    def __init__(self) -> None:
        self._captures: dict[Region, list[Value]] = {}

    def captures(self, region: Region) -> list[Value]:
        """The values from outside that `region` uses."""
        if region not in self._captures:
            used = dict.fromkeys(value for op in region.ops() for value in with_stack_room(self.uses, op))
            self._captures[region] = [value for value in used if not _is_defined_in(value, region)]
        return self._captures[region]

    def uses(self, op: Operation) -> list[Value]:
        """The operands of `op`, and what its regions capture."""
        return [*op.operands, *(value for region in op.regions for value in self.captures(region))]

    def live_in(self, region: Region) -> dict[Block, set[Value]]:
        """For each block, the values from other blocks that are needed at or after its start."""
        live: dict[Block, set[Value]] = {block: set() for block in region}
        pending = [(block, value) for block in live for op in block for value in self.uses(op)]
        predecessors = {block: block.predecessors for block in live}
        while pending:
            block, value = pending.pop()
            if value.block is not block and value not in live[block]:
                live[block].add(value)
                pending += [(earlier, value) for earlier in predecessors[block]]
        return live

    def last_uses(self, block: Block, live_out: Collection[Value]) -> dict[Operation, list[Value]]:
        """For each op, the values that are not needed after it, its own unused results among them."""
        needed, dying = set(live_out), {}
        for op in reversed(list(block)):
            dying[op] = [value for value in dict.fromkeys([*self.uses(op), *op.results]) if value not in needed]
            needed.update(dying[op])
        return dying


def _is_defined_in(value: Value, region: Region) -> bool:
    return value.block is not None and value.block.region is region
