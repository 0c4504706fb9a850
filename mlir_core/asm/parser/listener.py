"""Lets a plugin see the names in the text, which the IR does not keep."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mlir_core.ir.attributes import Attribute, Type
    from mlir_core.ir.block import Block
    from mlir_core.ir.value import Value


class ParserListener:
    """Told of each definition while one file is parsed. Names come without their sigil."""

    def values_defined(self, name: str, values: Sequence[Value]) -> None:
        """Hook: `%name` is a block argument, a result, or with `%name:2` a group of results."""

    def block_defined(self, name: str, block: Block) -> None:
        """Hook: `^name` labels `block`."""

    def alias_defined(self, name: str, target: Type | Attribute) -> None:
        """Hook: `!name` or `#name` stands for `target`."""
