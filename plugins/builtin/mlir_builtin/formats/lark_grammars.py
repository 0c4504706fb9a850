"""Reads a type or attribute by its lark `grammar`.

Lark's LALR parser is fed one token at a time from the IR's own scanner. So a grammar can hold any type or
attribute, needs no closing bracket to know its end, and reports errors at their place in the file.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from lark import Lark, Token, Tree
from lark.exceptions import LarkError

from mlir_core import (
    Attribute,
    AttributeParser,
    BitEnum,
    Constraint,
    DeclarationError,
    KeywordEnum,
    Parameter,
    TupleOf,
    Type,
)
from mlir_core.support import MISSING, parse_decimal

_END = "$END"
_DECIMAL = re.compile(r"-?[0-9]+")  # No hex, which would swallow the `0x4` of a shape.
_STRINGS_AND_COMMENTS = re.compile(r'"(?:\\.|[^"\\\n])*"|//.*|/(?:\\.|[^/\\\n])+/|#.*')


class _Terminal(NamedTuple):
    description: str
    read: Callable[[AttributeParser], Any]
    """Gives `None` if the terminal does not come next."""
    is_parameter: bool = False


class Grammar:
    """The compiled `grammar` of a class."""

    def __init__(self, cls: type[Type | Attribute]) -> None:
        declared: Any = cls.declared_parameters
        self._cls = cls
        self._parameters: list[Parameter[Any]] = list(declared)
        self._terminals: dict[str, _Terminal] = {}
        text = cls.grammar or ""
        bare = _STRINGS_AND_COMMENTS.sub("", text)
        defined = set(re.findall(r"^\s*[!?]?(\w+)[.\d]*\s*:", bare, re.MULTILINE))
        if "start" not in defined:
            raise self._mistake("there is no rule 'start'; begin with start: ...")
        implied: dict[str, _Terminal] = {}
        for parameter in self._parameters:
            name = parameter.name
            if parameter.is_self_type:
                continue
            if name == "start" or not re.fullmatch("[a-z][a-z0-9_]*", name) or re.search(rf"(?m)^\s*\?{name}\b", bare):
                raise self._mistake(f"'{name}' must be a rule in lower case, with no '?', and other than 'start'")
            if name not in defined:
                implied[terminal := f"VALUE_OF_{name.upper()}"] = _value_terminal(parameter)
                text += f"\n{name}: {terminal}\n%declare {terminal}"
        try:
            self._lark = Lark(text + "\n", parser="lalr", keep_all_tokens=True, maybe_placeholders=False)
        except (LarkError, OSError, re.error) as problem:
            raise self._mistake(str(problem).strip()) from None
        used = {rule.origin.name for rule in self._lark.rules}
        for parameter in self._parameters:
            if parameter.name not in used and not parameter.is_self_type:
                raise self._mistake(f"the parameter '{parameter.name}' is left out; name it in a rule")
        # Of two matches of one length the earlier wins: literals, then patterns, then parameters.
        for definition in sorted(self._lark.terminals, key=lambda it: (-it.priority, it.pattern.type != "str")):
            self._terminals[definition.name] = _text_terminal(definition.pattern)
        self._terminals |= implied

    def _mistake(self, problem: str) -> DeclarationError:
        return DeclarationError(f"in the grammar of {self._cls.__name__}: {problem}")

    def parse(self, parser: AttributeParser) -> Any:
        self_type, text = parser.self_type, parser.text
        state = self._lark.parse_interactive("")
        while token := self._next_token(parser, accepted := state.accepts()):  # type: ignore[no-untyped-call]
            state.feed_token(token)
        if _END not in accepted:
            choices = [terminal.description for name, terminal in self._terminals.items() if name in accepted]
            raise parser.expected(" or ".join(choices))
        found: dict[str, list[Any]] = {}
        for rule in state.feed_token(Token(_END, "")).iter_subtrees_topdown():
            found.setdefault(rule.data, []).append(rule)
        values = []
        for parameter in self._parameters:
            given = [value for rule in found.get(parameter.name, ()) for value in self._value(parameter, rule, text)]
            values.append(self._combine(parameter, [self_type] if parameter.is_self_type and self_type else given))
        return self._cls.intern(*values)

    def _next_token(self, parser: AttributeParser, accepted: set[str]) -> Token | None:
        """Consume the longest of the accepted terminals that comes next."""
        before, start = parser.previous_end, parser.position
        word_end = start + len(parser.peek_keyword() or "")
        best, best_end = None, start
        for name, terminal in self._terminals.items():
            # Trying a value may raise, so a literal that is a whole token of the IR settles the matter.
            if name not in accepted or (terminal.is_parameter and best and best_end >= word_end):
                continue
            value = terminal.read(parser)
            if value is not None and parser.previous_end > best_end:
                best_end = parser.previous_end
                best = Token(name, name, start, end_pos=best_end)
                best.value = value
            parser.seek(before)
        if best:
            parser.seek(best_end)
        return best

    def _value(self, parameter: Parameter[Any], rule: Tree[Token], text: str) -> Iterator[Any]:
        """What one match of a parameter's rule means; nothing if it is empty."""
        tokens: list[Any] = list(rule.scan_values(lambda _: True))
        if not tokens:
            return
        if self._terminals[tokens[0].type].is_parameter and len(tokens) == 1:
            yield tokens[0].value
            return
        spelling, storage = text[tokens[0].start_pos : tokens[-1].end_pos], _one_value(parameter).storage
        if storage is bool:
            yield spelling != "false"
        elif issubclass(storage, KeywordEnum | BitEnum):
            yield storage.from_keyword(spelling)
        elif storage in (str, int, float):
            yield storage(spelling)
        else:
            raise self._mistake(f"text cannot become {storage.__name__}; remove the rule '{parameter.name}'")

    def _combine(self, parameter: Parameter[Any], given: list[Any]) -> Any:
        if not given and parameter.default is not MISSING:
            return parameter.default
        if parameter.constraint.storage is tuple:
            return parameter.convert(given)
        if len(given) != 1:
            raise ValueError(f"{self._cls.__name__} needs one '{parameter.key}', but got {len(given)}")
        return parameter.convert(given[0])


def _one_value(parameter: Parameter[Any]) -> Constraint[Any]:
    """The constraint on what one mention of the parameter reads: for a tuple, one element."""
    return parameter.constraint.element if isinstance(parameter.constraint, TupleOf) else parameter.constraint


def _value_terminal(parameter: Parameter[Any]) -> _Terminal:
    def read_decimal(parser: AttributeParser) -> int | None:
        found = parser.match(_DECIMAL)
        return parse_decimal(found[0]) if found else None

    constraint = _one_value(parameter)
    read = read_decimal if constraint.storage is int else constraint.parse_optional
    return _Terminal(f"{constraint.description} for '{parameter.key}'", read, is_parameter=True)


def _text_terminal(pattern: Any) -> _Terminal:
    compiled = re.compile(pattern.to_regexp())
    description = f"'{pattern.value}'" if pattern.type == "str" else f"text like /{pattern.value}/"
    return _Terminal(description, lambda parser: parser.match(compiled))
