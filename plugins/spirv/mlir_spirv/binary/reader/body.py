"""The function or graph being read, as a flat graph of blocks."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from mlir_builtin import FunctionType
from mlir_core import Block, Location, Operation, Value
from mlir_spirv.binary.structurize import Merge


class Phi(NamedTuple):
    offset: int
    sources: dict[int, int]
    """The id of the value that comes from each predecessor, by its label."""


class Branch(NamedTuple):
    """A terminator with successors. It is built last, since the phis of later blocks say what it passes."""

    offset: int
    location: Location
    label: int
    targets: list[int]
    build: Callable[[list[Block], list[list[Value]]], object]
    """Takes the successors and the values for each."""


class Body:
    def __init__(self, op: Operation, type: FunctionType) -> None:
        self.op = op
        self.type = type
        self.region = op.regions[0]
        self.parameters: list[int] = []
        self.named: dict[str, int] = {}
        """The first id with each debug name."""
        self.blocks: dict[int, Block] = {}
        self.labelled: set[int] = set()
        self.label = 0
        """That of the current block."""
        self.before_next_block: list[Callable[[], object]] = []
        """Each reads a debug instruction that stood outside blocks, and that the next block will begin with."""
        self.phis: dict[int, list[Phi]] = {}
        self.branches: list[Branch] = []
        self.merges: list[Merge] = []
        self.outputs: dict[int, Value] = {}
        """The results of a graph, by position."""

    def block(self, label: int) -> Block:
        """Blocks are laid out in the order in which they are first mentioned, as LLVM lays them out."""
        if label not in self.blocks:
            self.blocks[label] = self.region.append(Block())
        return self.blocks[label]
