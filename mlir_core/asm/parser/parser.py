"""Reads ops, in generic or custom form, and is what their `parse` hooks read with. MLIR calls it `OpAsmParser`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, final

from mlir_core.asm.parser.attribute_parser import RETURNED_NOTHING, SHORT_TYPE, AttributeParser
from mlir_core.asm.parser.lexer import BARE_NAME, KEYWORD_START, SPACE, SUFFIX_NAME
from mlir_core.asm.parser.scopes import Scopes
from mlir_core.dialect.traits import ImplicitTerminator, IsolatedFromAbove, Terminator
from mlir_core.dialect.unregistered import UnregisteredOp
from mlir_core.ir.attributes import Attribute, Location, Type
from mlir_core.ir.block import Block
from mlir_core.ir.links import link
from mlir_core.ir.region import Region
from mlir_core.support.diagnostics import DeclarationError, MLIRError, counted
from mlir_core.support.limits import TOO_DEEP, limit_message, parse_decimal
from mlir_core.support.plugin_errors import raise_blamed
from mlir_core.support.regexes import lazy_regex

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.document import Document
    from mlir_core.ir.names import ParserListener
    from mlir_core.ir.value import BlockArgument, Value
    from mlir_core.support.source import Source

OP_START = KEYWORD_START | frozenset('%"')

_RESULT_GROUP = lazy_regex(rf"%({SUFFIX_NAME})(?:{SPACE}:{SPACE}([0-9]++))?")
_SOLE_RESULT = re.compile(rf"%({SUFFIX_NAME}) = (?=[A-Za-z\"])")
_OP_NAME = re.compile(rf"({BARE_NAME}){SPACE}")
_LISTED_ARGUMENT = re.compile(rf"%({SUFFIX_NAME}): ({SHORT_TYPE})(?=[,)])")
_OPERAND = re.compile(rf"%({SUFFIX_NAME})(?:{SPACE}#([0-9]++))?")
_PLAIN_STRING = lazy_regex(rf'"({BARE_NAME})"')
_LABEL = lazy_regex(rf"\^({SUFFIX_NAME})")
_LOCATION_ALIAS = lazy_regex(rf"loc\({SPACE}(#[\w$-]++){SPACE}\)", re.ASCII)

ResultGroup = tuple[str, int, int]
"""A name, how many results it stands for, and its position."""

TrailingLocation = Location | tuple[str, int] | None
"""A location; or the name and offset of an alias for one that is defined further down; or none."""


@final
class OperandName:
    """A `%name` that has been read but not yet resolved to a value, for which its type is needed."""

    __slots__ = ("_name", "_number", "position")

    def __init__(self, name: str, number: int, position: int) -> None:
        self._name, self._number, self.position = name, number, position


@final
class Argument:
    """An argument of a region's entry block that is written ahead of the region. Set `type` if the text has none."""

    __slots__ = ("_location", "_name", "attributes", "position", "type")

    def __init__(self, name: str, position: int, type: Type | None = None) -> None:
        self._name, self.position, self.type = name, position, type
        self.attributes: dict[str, Attribute] = {}
        self._location: TrailingLocation = None

    @property
    def name(self) -> str:
        """Without its `%`."""
        return self._name


class Parser(AttributeParser):
    """What the `parse` hook of an op reads with: operands, arguments, regions and successors."""

    def __init__(self, document: Document, source: Source | str, listeners: Sequence[ParserListener] = ()) -> None:
        super().__init__(document.context, source)
        self.document = document
        self.op_position = 0
        """Where the name of the op being read starts: the place for an error about the op as a whole."""
        self.names_results = False
        """Whether the op being read follows `%name =`. Ask before reading any of its regions."""
        self._op_class: type[Operation] | None = None
        self._scopes = Scopes(self, listeners)
        self._resolved: list[tuple[OperandName, Value]] = []
        """The operands of the op being read."""
        self._awaiting_location: list[tuple[Operation | BlockArgument, str, int]] = []
        self._default_dialect = self.core.top_level_op.partition(".")[0]
        self._op_classes: dict[str, type[Operation]] = {}
        self._custom_forms: dict[tuple[str, str], tuple[type[Operation], Callable[[Parser], Operation]]] = {}
        """The class and the parser for each default dialect and spelling of an op's name."""
        self._op_end = 0
        """Where the latest op ended, not counting its location."""

    def define_alias(self, name: str, target: Type | Attribute, at: int) -> None:
        """Let `name`, which has its sigil, stand for `target` from here on."""
        if target._nests_too_deep:
            raise self.error(f"this alias {TOO_DEEP}", at)
        self.aliases[name] = target
        for listener in self._scopes.listeners:
            listener.alias_defined(name[1:], target)

    # Operands

    def parse_optional_operand(self) -> OperandName | None:
        return self.parse_operand() if _OPERAND.match(self.text, self.position) else None

    def parse_operand(self) -> OperandName:
        start = self.position
        if (found := _OPERAND.match(self.text, start)) is None:
            raise self.expected("a value such as %name")
        self.seek(found.end())
        name, number = found.groups()
        return OperandName(name, parse_decimal(number) if number else 0, start)

    def parse_operands(self, bracket: str | None = None) -> list[OperandName]:
        """Any number of operands with commas between them, inside an opening `bracket` if one is given."""
        return self.parse_list(self.parse_operand, bracket) if bracket or self.peek("%") else []

    def resolve(self, operand: OperandName, type: Type) -> Value:
        """The value that `operand` names, which must have this type. It may be defined further down."""
        values = self._scopes.values.get(operand._name)
        if not values or operand._number or (value := values[0])._type is not type:
            value = self._scopes.use(operand._name, operand._number, type, operand.position)
        self._resolved.append((operand, value))
        return value

    def resolve_all(self, operands: Sequence[OperandName], types: Type | Sequence[Type]) -> list[Value]:
        """Resolve operands that share one type, or have one each."""
        if isinstance(types, Type):
            types = [types] * len(operands)
        if len(types) != len(operands):
            message = f"found {counted(len(operands), 'operand')}, but {counted(len(types), 'type')}"
            raise self.error(message, operands[0].position if operands else self.op_position)
        return [*map(self.resolve, operands, types)]

    def parse_typed_operands(self) -> list[Value]:
        """`%a, %b : i32, f32`, or nothing."""
        operands = self.parse_operands()
        if not operands:
            return []
        self.expect(":")
        return self.resolve_all(operands, self.parse_types())

    def _refuse_conflicts(self, op_name: str, properties: Mapping[str, Any], attributes: Mapping[str, Any]) -> None:
        """An op has room for only one value under a property's name."""
        for name, value in attributes.items():
            if isinstance(properties.get(name), Attribute) and properties[name] is not value:
                message = f"'{op_name}' op is given two values for '{name}': {properties[name]} and {value}"
                raise self.error(message, self.op_position)

    # Arguments and locations

    def parse_optional_argument(self, *, typed: bool = False, attributes: bool = False) -> Argument | None:
        """`%name`, then `: type` if `typed`, a dictionary if `attributes` are allowed, and any location."""
        start = self.position
        listed = _LISTED_ARGUMENT.match(self.text, start) if typed else None
        if listed and (known := self._types_by_spelling.get(listed[2])) is not None:
            self.position = self._previous_end = listed.end()
            return Argument(listed[1], start, known)
        found = self.match(_OPERAND)
        if found is None:
            return None
        if found[2]:
            raise self.error("the name of an argument cannot have a result number", start)
        argument = Argument(found[1], start)
        if typed:
            argument.type = self.parse_colon_type()
        if attributes:
            argument.attributes = self.parse_optional_attr_dict()
        argument._location = self._parse_trailing_location()
        return argument

    def parse_argument(self, *, typed: bool = False, attributes: bool = False) -> Argument:
        argument = self.parse_optional_argument(typed=typed, attributes=attributes)
        return self._required(argument, "an argument such as %name")

    def parse_assignments(self) -> tuple[list[Argument], list[OperandName]]:
        """`(%argument = %operand, ...)`."""

        def parse_assignment() -> tuple[Argument, OperandName]:
            argument = self.parse_argument()
            self.expect("=")
            return argument, self.parse_operand()

        pairs = self.parse_list(parse_assignment, "(")
        return [argument for argument, _ in pairs], [operand for _, operand in pairs]

    def skip_optional_location(self) -> None:
        """Read a `loc(...)` where the IR has nothing that it could locate, as on a declaration's argument."""
        self._parse_trailing_location()

    def _parse_trailing_location(self) -> TrailingLocation:
        if not self.text.startswith("loc", self.position):
            return None
        if alias := self.match(_LOCATION_ALIAS):
            known = self.aliases.get(alias[1])
            return known if isinstance(known, Location) else (alias[1], alias.start(1))
        if not self.accept("loc"):
            return None
        self.expect("(")
        location = self.parse_location()
        self.expect(")")
        return location

    def _locate(self, located: Operation | BlockArgument, location: TrailingLocation, position: int) -> None:
        located._location, located._offset = self.source, position
        if type(location) is tuple:
            self._awaiting_location.append((located, *location))
        elif location is not None:
            located._location = location

    # Regions and successors

    def parse_successor(self) -> Block:
        """`^label`."""
        start = self.position
        label = self.match(_LABEL)
        if label is None:
            raise self.expected("a block such as ^label")
        return self._scopes.use_block(label[1], start)

    def parse_successor_and_operands(self) -> tuple[Block, list[Value]]:
        """`^label`, or `^label(%a, %b : i32, f32)`."""
        block = self.parse_successor()
        if not self.accept("("):
            return block, []
        operands = self.parse_typed_operands()
        self.expect(")")
        return block, operands

    def parse_optional_region(self, arguments: Iterable[Argument] = ()) -> Region | None:
        return self._descend(self._parse_region, [*arguments], False) if self.peek("{") else None

    def parse_region(self, arguments: Iterable[Argument] = (), *, shadow: bool = False) -> Region:
        """`{ ... }`, whose entry block gets `arguments`. An isolated op may `shadow` the names around it."""
        shadow = shadow and self._op_class is not None and self._op_class.has_trait(IsolatedFromAbove)
        return self._descend(self._parse_region, [*arguments], shadow)

    def parse_generic_op(self) -> Operation:
        """An op in generic form, without result names or a location, for the op being read to wrap."""
        owner_state = (self.op_position, self._op_class, self._resolved)
        at = self.op_position = self.position
        op = self._descend(self._parse_generic)
        self._locate(op, None, at)
        self.op_position, self._op_class, self._resolved = owner_state
        return op

    def parse_op_like(self, model: Operation) -> Operation:
        """An op of the class of `model`, without result names or a location. Its operands may stay undefined."""
        self._op_classes[model.name], self.names_results = type(model), bool(model.results)
        return self._parse_unnamed_op()

    def ensure_terminator(self, region: Region) -> Region:
        """Add the `ImplicitTerminator` of the op being read to `region`, if it lacks a terminator."""
        assert self._op_class is not None
        implicit = self._op_class.find_trait(ImplicitTerminator)
        last = None if region._last is None else region._last._last
        if implicit is not None and not (last is not None and last.has_trait(Terminator)):
            implicit._ensure(region, self._op_class)
            self._locate(region[-1][-1], None, self.op_position)
        return region

    def _parse_region(self, arguments: list[Argument], shadow: bool) -> Region:
        self.expect("{")
        region, first = Region(), self.text[self.position : self.position + 1]
        if first == "}" and not arguments:
            self.seek(self.position + 1)
            return region
        owner_state = (self.op_position, self._op_class, self._resolved)
        outer_scope = self._scopes.enter_region(shadow)
        if first != "^":
            for argument in arguments if self._scopes.forward else ():
                if argument._name in self._scopes.forward:
                    raise self.error(f"'%{argument._name}' is already in use before this region", argument.position)
            link(region, entry := Block(), None)
            if arguments:
                self._define_arguments(entry, arguments)
            self._parse_ops(entry)
        elif arguments:
            raise self.error("the entry block cannot have a label, as its arguments are named before the region")
        while not self.accept("}"):
            link(region, block := self._parse_block_header(), None)
            self._parse_ops(block)
        self._scopes.leave_region(outer_scope)
        self.op_position, self._op_class, self._resolved = owner_state
        return region

    def _parse_block_header(self) -> Block:
        start = self.position
        label = self.match(_LABEL)
        if label is None:
            raise self.expected("'}' or a block such as ^label")
        block = self._scopes.define_block(label[1], start)
        self._define_arguments(block, self.parse_optional_list(lambda: self.parse_argument(typed=True), "(") or ())
        self.expect(":")
        return block

    def _define_arguments(self, block: Block, arguments: Sequence[Argument]) -> None:
        values: list[BlockArgument] = []
        for argument in arguments:
            value = block._new_argument(len(values), argument.type, self.source, argument.position)  # type: ignore[arg-type]
            values.append(value)
            if argument._location is not None:
                self._locate(value, argument._location, argument.position)
            self._scopes.define(argument._name, (value,), argument.position)
        block.arguments = tuple(values)

    # Ops

    def _parse_ops(self, block: Block) -> None:
        """Read ops into `block`, up to the next label or the end of the region."""
        while self.text[self.position : self.position + 1] in OP_START:
            self._parse_op(block)

    def _parse_op(self, block: Block) -> Operation:
        start = self.position
        groups: Sequence[ResultGroup] = ()
        if sole := _SOLE_RESULT.match(self.text, start):
            self.position = sole.end()
        elif self.text[start] == "%":
            groups = self.parse_list(self._parse_result_group)
            self.expect("=")
        at = self.position
        self.names_results = at != start
        op = self._parse_unnamed_op()
        op._location, op._offset = self.source, at
        if self.text.startswith("loc", self.position):
            self._locate(op, self._parse_trailing_location(), at)
        link(block, op, None)
        if sole and len(op.results) == 1:
            self._scopes.define(sole[1], op.results, start)
        elif at != start:
            self._bind(op, [(sole[1], 1, start)] if sole else groups, start)
        return op

    def _parse_unnamed_op(self) -> Operation:
        """What stands between the names of an op's results and its location."""
        at = self.op_position = self.position
        self._resolved = []
        outer_dialect = self._default_dialect
        try:
            if word := _OP_NAME.match(self.text, at):
                self._previous_end, self.position = word.end(1), word.end()
                cls, parse = self._custom_forms.get((outer_dialect, word[1])) or self._custom_form(word[1])
                self._op_class, self._default_dialect = cls, cls.default_dialect
                if (op := parse(self)) is None:
                    raise DeclarationError(f"in {cls.__name__}: {RETURNED_NOTHING}")
            elif self.text.startswith('"', at):
                op = self._parse_generic()
            else:
                raise self.expected("the name of an op")
        except ValueError as problem:
            raise self._naming_the_op(self.error(limit_message(problem) or str(problem), at), at) from None
        except MLIRError as error:
            for diagnostic in error.diagnostics:
                if diagnostic.position is None:  # The op said this of itself while it had no location yet.
                    diagnostic.location, diagnostic.source = self.source.location(at), self.source
            self._naming_the_op(error, at)
            raise
        except Exception as fault:
            raise_blamed(fault, self.context, self._op_class or type(self), partial(self.error, at=at))
        self._default_dialect, self._op_end = outer_dialect, self.position
        return op

    def _naming_the_op(self, error: MLIRError, at: int) -> MLIRError:
        """Let `error` name the op at `at`, if it arose in the custom form of that op and not in an op inside it."""
        first, word = error.diagnostics[0], _OP_NAME.match(self.text, at)
        if word and self.op_position == at and f"{word[1]}'" not in first.message:
            first.message += f" (in '{word[1]}')"
        return error

    def _parse_result_group(self) -> ResultGroup:
        start = self.position
        group = self.match(_RESULT_GROUP)
        if group is None:
            raise self.expected("a result such as %name")
        count = parse_decimal(group[2] or "1")
        if not 0 < count < 1 << 32:
            raise self.error("a group of results must have at least one, and fewer than 2**32", start)
        return group[1], count, start

    def _bind(self, op: Operation, groups: Sequence[ResultGroup], start: int) -> None:
        named = sum([count for _, count, _ in groups])
        if named != len(op.results):
            raise self.error(f"'{op.name}' has {counted(len(op.results), 'result')}, but the text names {named}", start)
        first = 0
        for name, count, position in groups:
            self._scopes.define(name, op.results[first : first + count], position)
            first += count

    def _custom_form(self, word: str) -> tuple[type[Operation], Callable[[Parser], Operation]]:
        name = word if "." in word else f"{self._default_dialect}.{word}"
        cls = self._op_class = self._op_classes.get(name) or self.context.op_class(name)
        if cls is None or cls.dialect is None:
            raise ValueError(self.context.services.advice.unknown_op_message(self.context, word, self._default_dialect))
        if not cls.definition.has_custom_form:
            message = f"'{name}' has no custom form; write it as \"{name}\"(...) : (...) -> ..."
            raise self.error(message, self.op_position)
        parse = cls.parse if cls.definition.overrides("parse") else cls.definition._format.parse
        return self._custom_forms.setdefault((self._default_dialect, word), (cls, parse))

    def _parse_generic(self) -> Operation:
        at = self.position
        name = plain[1] if (plain := self.match(_PLAIN_STRING)) else self.parse_string()
        cls = self._op_class = self._op_classes[name] = self._op_classes.get(name) or self._generic_class(name, at)
        operands = self.parse_operands("(")
        successors = self.parse_list(self.parse_successor, "[") if self.peek("[") else None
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
        if properties is not None and isinstance(op, UnregisteredOp):
            op.raw_properties = properties
        return op

    def _generic_class(self, name: str, at: int) -> type[Operation]:
        try:
            return self.context.generic_op_class(name)
        except ValueError as problem:
            raise self.error(str(problem), at) from None
