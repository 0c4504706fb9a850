"""Reads ops, in generic or custom form."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from mlir_core.asm.parser.parser import Parser
from mlir_core.asm.parser.scanner import SPACE, SUFFIX_NAME
from mlir_core.dialect.unregistered import UnregisteredOp
from mlir_core.ir.links import link
from mlir_core.support.blame import raise_blamed
from mlir_core.support.diagnostics import DeclarationError, MLIRError, counted, suggestion
from mlir_core.support.limits import limit_message, parse_decimal

if TYPE_CHECKING:
    from mlir_core.asm.parser.listener import ParserListener
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.attributes import Attribute
    from mlir_core.ir.block import Block
    from mlir_core.ir.document import Document

OP_START = frozenset('%"_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ')

_RESULT_GROUP = re.compile(rf"%({SUFFIX_NAME})(?:{SPACE}:{SPACE}([0-9]++))?")
_SOLE_RESULT = re.compile(rf"%({SUFFIX_NAME}) =")

ResultGroup = tuple[str, int, int]
"""A name, how many results it stands for, and its position."""


class OpParser(Parser):
    """The general way to read an op, which the remembered lines of `LineParser` are learnt from."""

    def __init__(self, document: Document, listeners: list[ParserListener]) -> None:
        super().__init__(document, listeners)
        self._default_dialect = self.core.top_level_op.partition(".")[0]
        self._op_classes: dict[str, type[Operation]] = {}
        self._op_end = 0
        """Where the latest op ended, not counting its location."""

    def _parse_ops(self, block: Block) -> None:
        while self.text[self.position : self.position + 1] in OP_START:
            self._parse_op(block)

    def _parse_op(self, block: Block) -> Operation:
        start = self.position
        groups: list[ResultGroup] = []
        if sole := self.match(_SOLE_RESULT):
            groups.append((sole[1], 1, start))
        elif self.peek("%"):
            groups = self.parse_list(self._parse_result_group)
            self.expect("=")
        at, self.names_results = self.position, bool(groups)
        op = self._parse_unnamed_op()
        self._locate(op, self._parse_trailing_location(), at)
        link(block, op, None)
        if sole and len(op.results) == 1:
            self._scopes.define(sole[1], op.results, start)
        elif groups:
            self._bind(op, groups, start)
        return op

    def _parse_unnamed_op(self) -> Operation:
        """What stands between the names of an op's results and its location."""
        at = self.op_position = self.position
        self._resolved = []
        outer_dialect = self._default_dialect
        try:
            op = self._parse_generic() if self.peek('"') else self._parse_custom()
        except ValueError as problem:
            raise self.error(limit_message(problem) or str(problem), at) from None
        except MLIRError as error:
            self._place(error, at)
            raise
        except Exception as fault:
            raise_blamed(fault, self.context, self._op_class or type(self), partial(self.error, at=at))
        self._default_dialect, self._op_end = outer_dialect, self.position
        return op

    def _place(self, error: MLIRError, position: int) -> None:
        """Locate what an op reported about itself while it was being built, and had no location yet."""
        for diagnostic in error.diagnostics:
            if diagnostic.position is None:
                diagnostic.location, diagnostic.source = self.source.location(position), self.source

    def _parse_result_group(self) -> ResultGroup:
        start = self.position
        group = self.match(_RESULT_GROUP)
        if group is None:
            raise self.expected("a result such as %name")
        count = parse_decimal(group[2] or "1")
        if not 0 < count < 1 << 32:
            raise self.error("a group of results must have at least one, and fewer than 2**32", start)
        return group[1], count, start

    def _bind(self, op: Operation, groups: list[ResultGroup], start: int) -> None:
        named = sum([count for _, count, _ in groups])
        if named != len(op.results):
            raise self.error(f"'{op.name}' has {counted(len(op.results), 'result')}, but the text names {named}", start)
        first = 0
        for name, count, position in groups:
            self._scopes.define(name, op.results[first : first + count], position)
            first += count

    def _parse_custom(self) -> Operation:
        word = self.parse_optional_keyword()
        if word is None:
            raise self.expected("the name of an op")
        name = word if "." in word else f"{self._default_dialect}.{word}"
        cls = self._op_class = self._op_classes.get(name) or self.context.op_class(name)
        if cls is None or cls.dialect is None:
            raise self._unknown_op(word, name)
        if not cls.definition.has_custom_form:
            raise self.error(
                f"'{name}' has no custom form; write it as \"{name}\"(...) : (...) -> ...", self.op_position
            )
        self._default_dialect = cls.default_dialect
        op = cls.parse(self)
        if op is None:
            raise DeclarationError(f"in {cls.__name__}: `parse` returned nothing; end it with `return cls(...)`")
        return op

    def _unknown_op(self, word: str, name: str) -> MLIRError:
        prefix = name.partition(".")[0]
        dialect = self.context.dialect(prefix)
        if "." not in word:
            dialects = filter(None, map(self.context.dialect, self.context.dialect_names))
            homes = [f"{other.name}.{word}" for other in dialects if word in other.ops]
            hint = f"; did you mean '{homes[0]}'?" if homes else suggestion(word, dialect.ops if dialect else ())
            message = f"there is no op '{word}' here{hint}"
        elif dialect is None:
            message = self.context.unknown_dialect_message(prefix, f"the op '{name}'")
        else:
            message = f"the dialect '{prefix}' has no op '{name}'"
            message += suggestion(name, [cls.name for cls in dialect.ops.values()])
        return self.error(message, self.op_position)

    def _parse_generic(self) -> Operation:
        at = self.position
        name = self.parse_string()
        if not name or "\0" in name:
            raise self.error("the name of an op cannot be empty or hold a NUL character", at)
        cls = self._op_class = self._op_classes.get(name) or self._generic_class(name)
        operands = self.parse_operands("(")
        successors = self.parse_optional_list(self.parse_successor, "[")
        if successors == []:
            raise self.error("a list of successors cannot be empty", self._previous_end - 1)
        properties = None
        entries: Mapping[str, Attribute] | None = None
        if self.accept("<"):
            if cls.dialect is not None and self.peek("{"):
                entries = self._descend(self.parse_dictionary)
            else:
                properties = self.parse_attribute()
            self.expect(">")
        regions = []
        if self.accept("("):
            regions = self.parse_list(self.parse_region)
            self.expect(")")
        attributes = self.parse_optional_attr_dict()
        self.expect(":")
        types_at = self.position
        operand_types, result_types = self.parse_signature()
        if len(operand_types) != len(operands):
            message = f"the op has {counted(len(operands), 'operand')}, but its type lists {len(operand_types)}"
            raise self.error(message, types_at)
        if properties is not None and cls.dialect is not None:
            entries = self.core.dictionary_entries(properties)
            if entries is None:
                raise self.error(f"the properties of '{name}' must be a dictionary, but are {properties}", at)
        if entries and attributes:
            self._refuse_conflicts(name, entries, attributes)
        op = cls.create(
            self.resolve_all(operands, operand_types),
            result_types,
            properties=entries,
            attributes=attributes,
            successors=successors or (),
            regions=regions,
        )
        if isinstance(op, UnregisteredOp):
            op.raw_properties = properties
        return op

    def _generic_class(self, name: str) -> type[Operation]:
        cls = self.context.op_class(name)
        if cls is None:
            prefix = name.partition(".")[0]
            dialect = self.context.dialect(prefix) if "." in name else None
            if dialect is None and not self.context.allow_unregistered:
                raise self.error(self.context.unknown_dialect_message(prefix, f"the op '{name}'"), self.op_position)
            if dialect is not None and not dialect.allows_unknown_ops:
                raise self._unknown_op(".", name)
            cls = UnregisteredOp.named(name)
        self._op_classes[name] = cls
        return cls
