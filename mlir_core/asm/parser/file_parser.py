"""Reads a whole file: ops, alias definitions and metadata."""

from __future__ import annotations

import re
from functools import cached_property

from mlir_core.asm.parser.lexer import SUFFIX_NAME
from mlir_core.asm.parser.line_parser import LineParser
from mlir_core.asm.parser.parser import OP_START
from mlir_core.dialect.operation import Operation
from mlir_core.ir.attributes import Attribute, AttrOrType, Location, Type
from mlir_core.ir.block import Block
from mlir_core.ir.document import Document
from mlir_core.support.limits import TOO_DEEP
from mlir_core.verify.nesting import check_nesting

_ALIAS = re.compile(rf"[#!]{SUFFIX_NAME}")
_ALIAS_DEFINITION = re.compile(rf"^[ \t]*({_ALIAS.pattern})[ \t]*=", re.MULTILINE)


class FileParser(LineParser):
    """Good for one call of `parse_file`."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._targets: dict[int, tuple[Type | Attribute, int]] = {}
        """What stands behind each `=` of an alias, and where it ends, by offset."""
        self._open_aliases: set[str] = set()
        self._looks_ahead = False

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
                section_starts = self.core.parse_metadata(self) | section_starts
            else:
                raise self.expected("an op, an alias definition or metadata")
        self._scopes.finish()
        self._resolve_location_aliases()
        op = self.document.top_level_op(block, self.source.origin())
        op.document = self.document
        check_nesting(op)
        self.document._read_sections(op, lambda name, message: self.error(message, section_starts.get(name)))
        return op

    def _define_alias(self, name: str, start: int) -> AttrOrType:
        if name in self._aliases:
            raise self.error(f"the alias '{name}' is defined twice", start)
        if "." in name:
            raise self.error("the name of an alias cannot have a '.', which marks a dialect's prefix", start)
        self.expect("=")
        target = self._aliases[name] = self._parse_alias_target(name)
        for listener in self._scopes.listeners:
            listener.alias_defined(name[1:], target)
        return target

    def _parse_alias_target(self, name: str) -> Type | Attribute:
        if (start := self.position) not in self._targets:
            self._open_aliases.add(name)
            target = self.parse_type() if name[0] == "!" else self.parse_attribute()
            self._open_aliases.remove(name)
            self._targets[start] = target, self._previous_end
        target, end = self._targets[start]
        self.seek(end)
        return target

    @cached_property
    def _alias_offsets(self) -> dict[str, int]:
        return {found[1]: found.end() for found in _ALIAS_DEFINITION.finditer(self.source.text)}

    def find_alias(self, name: str, look_ahead: bool = False) -> AttrOrType | None:
        # The text of an unregistered dialect keeps an alias that is defined late, along with all that this needs.
        if name in self._aliases or "." in name or not (look_ahead or self._looks_ahead):
            return self._aliases.get(name)
        self._impure_reads += 1
        if name in self._open_aliases or name not in self._alias_offsets:
            return None
        resume, looked_ahead, self._looks_ahead = self._previous_end, self._looks_ahead, True
        self.seek(self._alias_offsets[name])
        target = self._parse_alias_target(name)
        self._looks_ahead = looked_ahead
        self.seek(resume)
        return target

    def _resolve_location_aliases(self) -> None:
        for located, name, position in self._awaiting_location:
            target = self._aliases.get(name)
            if not isinstance(target, Location):
                problem = "is not defined" if target is None else f"is not a location, but {target}"
                raise self.error(f"the alias '{name}' {problem}", position)
            located._location = target
