"""Reads a whole file: ops, alias definitions and metadata."""

from __future__ import annotations

import re

from mlir_core.asm.line_parser import LineParser
from mlir_core.asm.metadata import parse_metadata
from mlir_core.asm.op_parser import OP_START
from mlir_core.asm.scanner import SUFFIX_NAME
from mlir_core.ir.attributes import Location, Spelled
from mlir_core.ir.block import Block
from mlir_core.ir.nesting import check_nesting
from mlir_core.ir.operation import Operation
from mlir_core.limits import TOO_DEEP

_ALIAS = re.compile(rf"[#!]{SUFFIX_NAME}")


class FileParser(LineParser):
    """Good for one call of `parse_file`."""

    def parse_file(self) -> Operation:
        """The top-level op, not yet verified."""
        block = Block()
        section_starts: dict[str, int] = {}
        while not self.at_end():
            start = self.position
            if self.text[start] in OP_START:
                self._parse_ops(block)
            elif alias := self.match(_ALIAS):
                if self._define_alias(alias[0], start)._nests_too_deep:
                    raise self.error(f"this alias {TOO_DEEP}", start)
            elif self.accept("{-#"):
                parse_metadata(self, section_starts)
            else:
                raise self.expected("an op, an alias definition or metadata")
        self._scopes.finish()
        self._resolve_location_aliases()
        op = self.document.top_level_op(block, self.source.origin())
        op.document = self.document
        check_nesting(op)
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
