"""Traits about an op's place in the IR and the shape of its regions."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from mlir_core.dialect.traits import Trait
from mlir_core.ir.block import Block
from mlir_core.support.diagnostics import DeclarationError

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.attributes import Location
    from mlir_core.ir.region import Region


class Terminator(Trait):
    """The op ends a block."""

    def check(self, op: Operation) -> None:
        if op.block is None or op.block.last_op is not op:
            raise op.error("is a terminator, so it must come last in its block")


class SingleBlock(Trait):
    """Each region has at most one block."""

    def check(self, op: Operation) -> None:
        for index, region in enumerate(op.regions):
            if len(region) > 1:
                raise op.error(f"may have at most one block in region #{index}, but has {len(region)}")
            if region and not len(region.entry) and not op.has_trait(NoTerminator):
                raise op.error(f"needs a terminator in region #{index}, whose block is empty")


class NoTerminator(Trait):
    """A region's only block needs no terminator."""


class ImplicitTerminator(Trait):
    """Each region's one block ends in the op named, which the custom form leaves out when it says nothing."""

    implies = (SingleBlock,)

    def __init__(self, name: str, build: Callable[[], Operation] | None = None) -> None:
        self.name = name
        self._build = build

    def _ensure(self, region: Region, owner: type[Operation], location: Location | None = None) -> None:
        """Give a region meant for an `owner` op a block and the terminator, if it lacks them."""
        block = region[-1] if region else region.append(Block())
        last = block.last_op
        if last is not None and last.has_trait(Terminator):
            return
        assert owner.dialect is not None
        terminator = (self._build or owner.dialect.ops[self.name.partition(".")[2]])()
        if location is not None:
            terminator.location = location
        block.append(terminator)

    def check_regions(self, op: Operation) -> None:
        for region in op.regions:
            if region and (last := region.entry[-1]).name != self.name:
                raise op.error(f"must end its regions with '{self.name}', but one ends with '{last.name}'")


class StructuralBlocks(Trait):
    """The blocks of the op's regions have roles of their own, so none is merged, or erased for being unreachable."""


class NoRegionArguments(Trait):
    """The entry blocks take no arguments."""

    def check(self, op: Operation) -> None:
        for index, region in enumerate(op.regions):
            if region.arguments:
                raise op.error(f"takes no arguments in region #{index}")


class IsolatedFromAbove(Trait):
    """Nothing inside the op uses a value from outside it."""


class AvoidsCaptures(Trait):
    """The regions may use values from outside, but no pass makes them: constants stay inside, and so do equal ops."""


class GraphRegions(Trait):
    """The regions have one block each, in which a value may be used before its definition."""


class HasParent(Trait):
    """The op stands directly inside one of the ops named."""

    def __init__(self, *names: str) -> None:
        if not names:
            raise DeclarationError('HasParent needs the names of ops, as in HasParent("func.func")')
        self.names = names

    def check(self, op: Operation) -> None:
        parent = op.parent_op
        if parent is None or parent.name not in self.names:
            raise op.error(f"must stand directly inside {' or '.join(map(repr, self.names))}")
