"""Reads a whole file, and remembers what each line meant, for the lines that differ only in their value names.

Most ops take one line, and real IR repeats few such lines many times. Each is read once by the general parser. A
repeat then costs one split at its names and one lookup. Whatever is out of the ordinary goes to the general parser,
which alone reports errors. So does each line that reaches the code of a dialect that is not `pure`.
"""

from __future__ import annotations

import re
from collections import defaultdict
from typing import TYPE_CHECKING, Any

from mlir_core.asm.parser.lexer import SPACE, SUFFIX_NAME
from mlir_core.asm.parser.parser import OP_START, Parser
from mlir_core.ir.attributes import Location, Type
from mlir_core.ir.block import Block
from mlir_core.verify.nesting import check_nesting

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.document import Document
    from mlir_core.ir.value import Value

# The token after the line is part of what is remembered: an op that ends in something optional has looked at it.
# A line that opens a region is never remembered.
_LINE = re.compile(rf'(?:%({SUFFIX_NAME}) = |)([A-Za-z_"][^\n]{{0,1000}}+)(?<!{{)\n{SPACE}(?=(%|#?[\w.$]++|->|{{-#|.))')
# Quicker than `SUFFIX_NAME`. What it takes for a name beyond that, as in `%0to`, is never defined and never learnt.
_split_at_names = re.compile(r"%([A-Za-z0-9_$.-]++)").split
_NEAR_THE_TOP = 8  # Up to this depth no line is long enough to reach the nesting limit, so one reading serves all.


_Meaning = tuple[Any, list[tuple[int, int, Type]], int, bool]
"""What a line says:

- the op's signature;
- for each operand, which piece of the split line names it, its number in that group, and its type;
- the length of the space and comment that end the line;
- whether the operands must differ, as a hand-written parser may treat a repeated one specially.
"""


class FileParser(Parser):
    """Good for one call of `parse_file`."""

    def __init__(self, document: Document) -> None:
        assert document.source is not None
        super().__init__(document, document.source, document.parser_listeners())
        self._meanings: defaultdict[tuple[str, int], dict[object, _Meaning | None]] = defaultdict(dict)

    def parse_file(self) -> Operation:
        """The top-level op, not yet verified."""
        block = Block()
        section_starts: dict[str, int] = {}
        self._parse_ops(block)
        while not self.at_end():
            section_starts = self.core.parse_definition(self) | section_starts
            self._parse_ops(block)
        self._scopes.finish()
        for located, name, position in self._awaiting_location:
            if not isinstance(target := self.aliases.get(name), Location):
                problem = "is not defined" if target is None else f"is not a location, but {target}"
                raise self.error(f"the alias '{name}' {problem}", position)
            located._location = target
        op = self.document.top_level_op(block, self.source.origin())
        op.document = self.document
        check_nesting(op)
        self.core.services.sections.read_sections(
            op, self.document.external_resources, lambda name, message: self.error(message, section_starts.get(name))
        )
        return op

    def _parse_ops(self, block: Block) -> None:
        text, scopes, depth = self.text, self._scopes, self._depth if self._depth >= _NEAR_THE_TOP else 0
        meanings = self._meanings[self._default_dialect, depth]
        values, forward, listeners = scopes.values, scopes.forward, scopes.listeners
        match_line, new, source = _LINE.match, object.__new__, self.source
        while True:
            found = match_line(text, self.position)
            if found is None:
                if text[self.position : self.position + 1] not in OP_START:
                    return
                self._parse_op(block)
                continue
            result_name, line, next_token = found.groups()
            start, end = found.start(2), found.end()
            if line[-1] == ")" and (cut := line.rfind(" loc(")) > 0:
                line, next_token, end = line[:cut], "loc", start + cut + 1
            pieces = _split_at_names(line)
            key = (result_name is None, next_token, *pieces[::2])
            operands: list[Value] | None = None
            if meaning := meanings.get(key):
                signature, slots, trailing, must_differ = meaning
                operands = []
                try:
                    for piece, number, type in slots:
                        value = values[pieces[piece]][number]
                        if value._type is not type:
                            raise LookupError
                        operands.append(value)
                    if must_differ and len({*operands}) != len(operands):
                        raise LookupError
                except LookupError:
                    operands = None
            if operands is None:
                impure_reads = self._impure_reads
                op = self._parse_op(block)
                if self._op_end == end and impure_reads == self._impure_reads:
                    meanings[key] = self._meaning_of(op, line, pieces, start) or meaning
                continue

            cls, properties, attributes, _, result_types = signature
            op = new(cls)
            op._initialize(operands, result_types, properties, attributes, source, start, signature)
            self.position = end
            if next_token == "loc":
                self._locate(op, self._parse_trailing_location(), start)
            else:
                self._previous_end = start + len(line) - trailing
            # This is `link(block, op, None)`, less the call and what a fresh op has already.
            op._parent, op._previous = block, (previous := block._last)
            if previous is None:
                block._first = op
            else:
                previous._next = op
            block._last = op
            block._count += 1
            if result_name is None:
                pass
            elif forward or listeners or result_name in values:
                scopes.define(result_name, op.results, found.start())
            else:
                values[result_name] = op.results

    def _meaning_of(self, op: Operation, line: str, pieces: list[str], start: int) -> _Meaning | None:
        """What to remember of a line just read, provided that each name in it became one operand of its own."""
        if op.regions or op._successors or not (op.dialect is None or op.dialect.pure):
            return None
        slot_of, count = {}, len(pieces) // 2
        if len(self._resolved) != count or line.count("%") != count:
            return None
        for operand, value in self._resolved:
            piece = 2 * line.count("%", 0, operand.position - start) + 1
            if pieces[piece] != operand._name:
                return None
            slot_of[value] = piece, operand._number, value._type
        if len(slot_of) != count or slot_of.keys() != {*op._operands}:
            return None
        by_hand = count > 1 and line[0] != '"' and not op.definition.has_declarative_form
        trailing_space = start + len(line) - self._previous_end
        return op._compute_signature(), [*map(slot_of.__getitem__, op._operands)], trailing_space, by_hand
