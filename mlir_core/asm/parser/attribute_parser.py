"""Reads types, attributes and locations."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar, cast

from mlir_core.asm.parser.lexer import BARE_NAME, SPACE, STRING, SUFFIX_NAME, Lexer
from mlir_core.ir.attributes import Attribute, AttrOrType, Location, Type
from mlir_core.ir.interface import is_instance
from mlir_core.support.diagnostics import suggestion
from mlir_core.support.limits import MAX_NESTING, SHALLOW, TOO_DEEP, limit_message, with_stack_room
from mlir_core.support.plugin_errors import raise_blamed
from mlir_core.support.regexes import lazy_regex
from mlir_core.support.resources import Resource
from mlir_core.support.source import Source

if TYPE_CHECKING:
    from mlir_core.context import Context

T = TypeVar("T")
S = TypeVar("S", bound=AttrOrType)

RETURNED_NOTHING = "`parse` returned nothing; end it with `return cls(...)`"
_DEEPEST_READ = MAX_NESTING + 8
"""How deep one function may recur. It stops runaway input; `check_nesting` has the exact rule."""
_DEEPEST_CACHED = 50  # Further in, text that was fine before may be past the nesting limit.
_PREFIXED_NAME = lazy_regex(rf"[#!]{SUFFIX_NAME}")
_ASSIGNED_NAME = lazy_regex(rf"({BARE_NAME}) =")
_DIALECT_NAME = lazy_regex(r"[A-Za-z_][A-Za-z0-9_$]*")
_STRUCTURE = lazy_regex(rf'->|{STRING}|[<>()\[\]{{}}"\0]')
_OPENERS = {">": "<", ")": "(", "]": "[", "}": "{"}
_PLAIN = r'[^<>"\n]{0,200}+'
_ARROWED = rf"{_PLAIN}(?:(?<=-)>{_PLAIN})?+"
SHORT_TYPE = rf"(?:!{SUFFIX_NAME}|{BARE_NAME})(?:<{_PLAIN}(?:<{_ARROWED}>{_PLAIN}){{0,4}}+>)?+"
_SHORT_TYPE = re.compile(rf"{SHORT_TYPE}(?!{SPACE}<)")
_SHORT_ATTRIBUTE = re.compile(
    rf'(?:#?{BARE_NAME}<(?:[^<>"\n]|(?<=-)>|>=){{0,200}}+>|-?[0-9][\w.+-]{{0,30}}+ : {BARE_NAME})(?!{SPACE}[<:])'
)
_SHORT_LIST = r'\([^()"\n]{0,500}+\)'
_SHORT_SIGNATURE = lazy_regex(rf"{_SHORT_LIST} -> (?:{_SHORT_LIST}|{_SHORT_TYPE.pattern})")


class AttributeParser(Lexer):
    """What the `parse` hook of a type or attribute reads with.

    A `ValueError` from a constructor becomes an error at the start of the type or attribute being read.
    """

    def __init__(self, context: Context, source: Source | str) -> None:
        if isinstance(source, str):
            source = Source(source, "<string>", 1, context.core_syntax.file_location)
        super().__init__(source)
        self.context = context
        self.core = context.core_syntax
        self.self_type: Type | None = None
        """The type behind the attribute being read, if its class has a `SelfType`."""
        self.resources: dict[tuple[str, str], Resource] = {}
        """The resources of this file so far, by dialect and key."""
        self.aliases: dict[str, Type | Attribute] = {}
        """The aliases defined so far, by their names with the sigil."""
        self._file_state: dict[object, Any] = {}
        self._types_by_spelling: dict[str, Type] = {}
        self._attributes_by_spelling: dict[str, Attribute] = {}
        self._signatures_by_spelling: dict[str, tuple[list[Type], list[Type]]] = {}
        self._impure_reads = 0
        """Counts what may read differently next time. No text during which it rises is cached."""
        self._depth = self._hook_depth = 0
        self._recursions: defaultdict[object, int] = defaultdict(int)

    @property
    def file_state(self) -> dict[object, Any]:
        """Storage for a plugin's state, under a key of its own. It lasts until the end of this file."""
        self._impure_reads += 1
        return self._file_state

    @file_state.setter
    def file_state(self, state: dict[object, Any]) -> None:
        self._file_state = state

    def nested(self, parse: Callable[..., T], *arguments: Any) -> T:
        """Call `parse` one level deeper. Hooks that recurse on their own go through this, to stay within the limit."""
        if self._hook_depth >= MAX_NESTING:
            raise self.error(f"the input {TOO_DEEP}")
        self._hook_depth += 1
        try:
            return self._descend(parse, *arguments)
        finally:
            self._hook_depth -= 1

    def _descend(self, parse: Callable[..., T], *arguments: Any) -> T:
        start = self.position
        self._depth += 1
        try:
            return parse(*arguments) if self._depth < SHALLOW else self._call_deep(parse, arguments)
        except ValueError as problem:
            raise self.error(limit_message(problem) or str(problem), start) from None
        except Exception as fault:
            raise_blamed(fault, self.context, parse, partial(self.error, at=start))
        finally:
            self._depth -= 1

    def _call_deep(self, parse: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        if self._recursions[parse] >= _DEEPEST_READ:
            raise self.error(f"the input {TOO_DEEP}")
        self._recursions[parse] += 1
        try:
            return with_stack_room(parse, *arguments)
        finally:
            self._recursions[parse] -= 1

    def _learn(self, short: re.Match[str] | None, known: dict[str, T], parse: Callable[..., Any], *arguments: Any) -> T:
        """Call `parse`. If it reads just the `short` text, and nothing impure, that spelling is `known` from now on."""
        impure_reads = self._impure_reads
        parsed: T = parse(*arguments)
        if short and self._previous_end == short.end() and impure_reads == self._impure_reads:
            known[short[0]] = parsed
        return parsed

    # Types

    def parse_optional_type(self) -> Type | None:
        short = _SHORT_TYPE.match(self.text, self.position) if self._depth < _DEEPEST_CACHED else None
        if short and (known := self._types_by_spelling.get(short[0])) is not None:
            self.seek(short.end())
            return known
        if self.text.startswith("!", self.position):
            return self._learn(short, self._types_by_spelling, self._descend, self._parse_prefixed, None)
        return self._learn(short, self._types_by_spelling, self._descend, self.core.parse_optional_type, self)

    def parse_type(self) -> Type:
        if (parsed := self.parse_optional_type()) is None:
            raise self.expected("a type")
        return parsed

    def parse_type_of(self, cls: type[S]) -> S:
        """A type, which must be an instance of `cls`."""
        return self._checked(self.position, self.parse_type(), cls)

    def parse_types(self, bracket: str | None = None) -> list[Type]:
        """A list of types, as `parse_list` reads it."""
        return self.parse_list(self.parse_type, bracket)

    def parse_colon_type(self) -> Type:
        self.expect(":")
        return self.parse_type()

    def parse_result_types(self) -> list[Type]:
        """What follows an arrow: one type, or any number in parentheses."""
        return self.parse_types("(") if self.peek("(") else [self.parse_type()]

    def parse_optional_arrow_types(self) -> list[Type]:
        """`-> types`, or nothing for an empty list."""
        return self.parse_result_types() if self.accept("->") else []

    def parse_signature(self) -> tuple[list[Type], list[Type]]:
        """The inputs and results of a function type."""
        short = _SHORT_SIGNATURE.match(self.text, self.position) if self._depth < _DEEPEST_CACHED else None
        if short and (known := self._signatures_by_spelling.get(short[0])):
            self.seek(short.end())
        else:
            known = self._learn(short, self._signatures_by_spelling, self._parse_new_signature)
        return known[0].copy(), known[1].copy()

    def _parse_new_signature(self) -> tuple[list[Type], list[Type]]:
        start = self.position
        if self.peek("("):
            inputs = self.parse_types("(")
            self.expect("->")
            return inputs, self.parse_result_types()
        signature = self.core.signature_of(self.parse_type())
        if signature is None:
            raise self.error("expected a function type such as (i32) -> i32", start)
        return list(signature[0]), list(signature[1])

    # Attributes

    def parse_optional_attribute(self, type: Type | None = None) -> Attribute | None:
        """An attribute. If its `type` is given, the text does not spell it."""
        may_be_known = type is None and self._depth < _DEEPEST_CACHED
        short = _SHORT_ATTRIBUTE.match(self.text, self.position) if may_be_known else None
        if short and (known := self._attributes_by_spelling.get(short[0])) is not None:
            self.seek(short.end())
            return known
        is_prefixed = self.text.startswith("#", self.position)
        parse = (self._parse_prefixed, type) if is_prefixed else (self.core.parse_optional_attribute, self, type)
        return self._learn(short, self._attributes_by_spelling, self._descend, *parse)

    def parse_attribute(self, type: Type | None = None) -> Attribute:
        if (parsed := self.parse_optional_attribute(type)) is None:
            raise self.expected("an attribute")
        return parsed

    def parse_attribute_of(self, cls: type[S], type: Type | None = None) -> S:
        """An attribute, which must be an instance of `cls`."""
        return self._checked(self.position, self.parse_attribute(type), cls)

    def parse_stripped(self, cls: type[S], type: Type | None = None) -> S:
        """An instance of `cls`, whose dialect prefix and mnemonic may be left out."""
        if cls.dialect is not None and not self.peek(cls.sigil):
            self.self_type = type
            self._impure_reads += not cls.dialect.pure
            return self._descend(cls.parse, self)
        return self._checked(self.position, self.parse_type() if cls.sigil == "!" else self.parse_attribute(type), cls)

    def parse_dictionary(self) -> dict[str, Attribute]:
        """`{name = value, flag}`."""
        entries: dict[str, Attribute] = {}

        def parse_entry() -> None:
            start, assigned = self.position, self.match(_ASSIGNED_NAME)
            if (name := assigned[1] if assigned else self.parse_optional_keyword_or_string()) is None:
                raise self.expected("an attribute name")
            if not name:
                raise self.error("an attribute name cannot be empty", start)
            if name in entries:
                raise self.error(f"the name '{name}' appears twice in this dictionary", start)
            entries[name] = self.parse_attribute() if assigned or self.accept("=") else self.core.unit

        self.parse_list(parse_entry, "{")
        return entries

    def parse_optional_attr_dict(self, keyword: bool = False) -> dict[str, Attribute]:
        """A dictionary, after the word `attributes` if `keyword` is set. An empty one if it is absent."""
        if not self.text.startswith("attributes" if keyword else "{", self.position):  # Most ops have none.
            return {}
        return self.parse_dictionary() if (self.accept("attributes") if keyword else self.peek("{")) else {}

    def parse_location(self) -> Location:
        """What stands inside `loc(...)`."""
        if self.peek("#"):
            return self.parse_attribute_of(Location)
        return self._descend(self.core.parse_location, self)

    def parse_resource(self, dialect: str) -> Resource:
        """The key of one of a dialect's resources. The blob arrives with the metadata at the end of the file."""
        return self.resource(dialect, self.parse_keyword_or_string())

    def resource(self, dialect: str, key: str) -> Resource:
        """The resource that a key means in this file."""
        if (dialect, key) not in self.resources:
            self.resources[dialect, key] = self.context.resources.declare(key, dialect)
        return self.resources[dialect, key]

    def _checked(self, start: int, parsed: AttrOrType, cls: type[S]) -> S:
        if isinstance(parsed, cls) or is_instance(parsed, cls):
            return parsed  # type: ignore[return-value]
        raise self.error(f"expected {cls.__name__}, but found {parsed}", start)

    # `!dialect.name<...>`, `#dialect<name ...>` and aliases

    def _parse_prefixed(self, type: Type | None) -> Any:
        start = self.position
        head = _PREFIXED_NAME.match(self.text, start)
        if head is None:
            return None
        sigil, end = head[0][0], head.end()
        prefix, dot, _ = head[0][1:].partition(".")
        has_body = self.text.startswith("<", end)
        if not dot and not has_body:
            self.seek(end)
            target = self.aliases[head[0]] if head[0] in self.aliases else self.core.find_late_alias(self, head[0])
            if target is None:
                raise self.error(f"the alias '{head[0]}' is not defined{suggestion(head[0], self.aliases)}", start)
            return target
        if has_body:
            end = self._end_of_body(end)
        body_start, body_end = start + len(prefix) + 2, end if dot else end - 1
        self.seek(end)
        spells_type = sigil == "#" and self.accept(":")
        if spells_type:
            type = self.parse_type()
        resume = self._previous_end
        parsed = self._parse_body(start, prefix, body_start, body_end, type)
        is_left = spells_type and self._previous_end != resume  # A format may go on to spell the type itself.
        if is_left and parsed.dialect is not None and cast("Attribute", parsed).trailing_type is None:
            raise self.error(f"this attribute has no type, so ': {type}' cannot follow it", start)
        self.seek(resume)
        return parsed

    def _end_of_body(self, start: int) -> int:
        """The offset behind the `>` that closes the `<` at `start`."""
        open_brackets: list[str] = []
        for token in _STRUCTURE.finditer(self.text, start):
            mark = token[0]
            if mark in ("<", "(", "[", "{"):
                open_brackets.append(mark)
            elif mark in _OPENERS:
                if (opened := open_brackets.pop()) != _OPENERS[mark]:
                    raise self.error(f"'{opened}' is closed by '{mark}' in this type or attribute", start)
                if not open_brackets:
                    return token.end()
            elif mark == '"':
                raise self.error("this string is not closed on its line", token.start())
            elif "\0" in mark:
                raise self.error("a NUL character cannot stand in a type or attribute", token.start())
        raise self.error(f"'{open_brackets[-1]}' is never closed in this type or attribute", start)

    def _parse_body(self, start: int, prefix: str, body_start: int, body_end: int, type: Type | None) -> AttrOrType:
        sigil, end = self.text[start], self._previous_end
        noun = "type" if sigil == "!" else "attribute"
        dialect = self.context.dialect(prefix)
        classes = {} if dialect is None else dialect.types if sigil == "!" else dialect.attributes
        self.seek(body_start)
        if dialect is None or (
            self.peek_keyword() not in classes and (dialect.allows_unknown_types or self.context.keeps_unknown(prefix))
        ):
            if not _DIALECT_NAME.fullmatch(prefix):
                raise self.error(f"'{prefix}' cannot be the name of a dialect", start)
            if dialect is None and not self.context.allow_unregistered:
                raise self.error(self.context.unknown_dialect_message(prefix, f"this {noun}"), start)
            return self.core.parse_opaque(self, sigil, prefix, body_end, type)
        mnemonic = self.parse_optional_keyword() or ""
        if mnemonic not in classes:
            raise self.error(f"the dialect '{prefix}' has no {noun} '{mnemonic}'{suggestion(mnemonic, classes)}", start)
        self.self_type = type
        self._impure_reads += not dialect.pure
        # The hook must not mistake what follows a bare `!dialect.name` for its own optional body.
        whole_text = self.text
        if self._previous_end == body_end:
            self.text, self.position = "", body_end
        try:
            parsed: AttrOrType = self._descend(classes[mnemonic].parse, self)
        finally:
            self.text = whole_text
        if parsed is None:
            raise self.error(f"in {classes[mnemonic].__name__}: {RETURNED_NOTHING}", start)
        if self._previous_end not in (body_end, end) and self.position != body_end:
            raise self.error(f"unexpected text in the {noun} '{sigil}{prefix}.{mnemonic}'")
        return parsed
