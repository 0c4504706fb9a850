"""Reads a whole file: ops, alias definitions and metadata."""

from __future__ import annotations

import re
from typing import Any

from mlir_core.asm.line_parser import LineParser
from mlir_core.asm.metadata import parse_metadata
from mlir_core.asm.op_parser import OP_START
from mlir_core.asm.scanner import SUFFIX_NAME
from mlir_core.asm.verbatim import AliasUse, Verbatim
from mlir_core.ir.attributes import Location, Spelled
from mlir_core.ir.block import Block
from mlir_core.ir.operation import Operation
from mlir_core.limits import MAX_NESTING, with_stack_room

_ALIAS = re.compile(rf"[#!]{SUFFIX_NAME}")
_CONTAINERS = (Spelled, tuple, Verbatim, AliasUse)


def _height(item: Any, known: dict[object, int]) -> int:
    """How many levels of types and attributes `item` has. All earlier aliases are `known`, so this recurses little."""
    if type(item) is tuple:
        return max([_height(part, known) for part in item if isinstance(part, _CONTAINERS)], default=0)
    if item not in known:
        known[item] = with_stack_room(_height, item.parameters, known) + isinstance(item, Spelled)
    return known[item]


class FileParser(LineParser):
    """Good for one call of `parse_file`."""

    def parse_file(self) -> Operation:
        """The top-level op, not yet verified."""
        block = Block()
        section_starts: dict[str, int] = {}
        heights: dict[object, int] = {}
        while not self.at_end():
            start = self.position
            if self.text[start] in OP_START:
                self._parse_ops(block)
            elif alias := self.match(_ALIAS):
                if _height(self._define_alias(alias[0], start), heights) > MAX_NESTING:
                    raise self.error(f"this alias nests deeper than the limit of {MAX_NESTING} levels", start)
            elif self.accept("{-#"):
                parse_metadata(self, section_starts)
            else:
                raise self.expected("an op, an alias definition or metadata")
        self._scopes.finish()
        self._resolve_location_aliases()
        op = self.document.top_level_op(block, self.source.origin())
        op.document = self.document
        self.document._read_sections(op, lambda name, message: self.error(message, section_starts.get(name)))
        return op

    def _define_alias(self, name: str, start: int) -> Spelled:
        if name in self._aliases:
            raise self.error(f"the alias '{name}' is defined twice", start)
        if "." in name:
            raise self.error("the name of an alias cannot have a '.', which marks a dialect's prefix", start)
        self.expect("=")
        target = self._aliases[name] = self.parse_type() if name[0] == "!" else self.parse_attribute()
        for listener in self._scopes.listeners:
            listener.alias_defined(name[1:], target)
        return target

    def _resolve_location_aliases(self) -> None:
        for located, name, position in self._awaiting_location:
            target = self._aliases.get(name)
            if not isinstance(target, Location):
                problem = "is not defined" if target is None else f"is not a location, but {target}"
                raise self.error(f"the alias '{name}' {problem}", position)
            located._location = target
