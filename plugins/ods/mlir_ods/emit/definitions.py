"""Writes enumerations, types and attributes, each when it is first needed."""

from __future__ import annotations

import re
import sys
from collections.abc import Mapping

from mlir_core import Attribute, Context, Type
from mlir_ods.emit.constraints import Constraints
from mlir_ods.emit.layout import (
    INDENT,
    Code,
    assignment,
    call,
    comment,
    identifier,
    pascal_case,
    quoted,
    snake_case,
    string_assignment,
)
from mlir_ods.emit.scope import Scope
from mlir_ods.model import Default, Definition, Dialect, Enum, EnumCase, Instance, Parameter, Predicate, Symbol, Unknown

_ENUM_MEMBERS = ("name", "value", "keyword", "from_keyword", "mro")


def renamed(syntax: str, names: Mapping[str, str]) -> str:
    """A format with the Python names of its variables."""
    return re.sub(r"`[^`]*`|\$(\w+)", lambda found: f"${names[found[1]]}" if found[1] in names else found[0], syntax)


def directive_gaps(syntax: str | None) -> list[str]:
    return [f"directive custom<{name}>" for name in re.findall(r"custom\s*<\s*(\w+)", syntax or "")]


def _case_name(symbol: str) -> str:
    return f"{symbol}_" if symbol in _ENUM_MEMBERS else identifier(symbol)


def _parameter_name(name: str) -> str:
    name = snake_case(name)
    return f"{name}_" if hasattr(Type, name) or hasattr(Attribute, name) else name


class Definitions:
    def __init__(self, dialect: Dialect, context: Context) -> None:
        self.dialect, self.context, self.scope = dialect, context, Scope(dialect)
        self.constraints = Constraints(self)
        self.written: list[Definition] = []
        self._enums: dict[Enum, str] = {}
        self._classes: dict[Definition, str | None] = {}

    # Enumerations

    def enum(self, enum: Enum) -> str:
        if enum not in self._enums:
            installed = None if enum in self.dialect.enums else self._installed_enum(enum)
            self._enums[enum] = self.scope.use_class(installed) if installed else self._write_enum(enum)
        return self._enums[enum]

    def _installed_enum(self, enum: Enum) -> type | None:
        owner = self.context.dialect(enum.namespace)
        for cls in [*owner.attributes.values(), *owner.ops.values()] if owner else ():
            if isinstance(found := getattr(sys.modules[cls.__module__], enum.name, None), type):
                return found
        return None

    def _write_enum(self, enum: Enum) -> str:
        name = self.scope.claim(enum.name, f"{enum.name}Kind")
        base = self.scope.use("KeywordEnum" if enum.separator is None else "BitEnum")
        separator = "" if enum.separator in (None, "|") else f", separator={quoted(enum.separator or '')}"
        lines = [f"class {name}({base}{separator}):"]
        for symbol, number, keyword in enum.cases:
            case = _case_name(symbol)
            lines.append(f"{INDENT}{case} = {number}" + ("" if case == keyword else f", {quoted(keyword)}"))
        self.scope.blocks.append(lines if enum.cases else [*lines, f"{INDENT}pass"])
        return name

    def default(self, value: Default, holds: Enum | Predicate | type) -> Code | None:
        """A default as Python, or `None` if it is not understood."""
        if isinstance(value, Symbol):
            if isinstance(holds, Instance) and (found := self.find(holds.cpp_class)) and len(found.parameters) == 1:
                holds = found.parameters[0].holds
            enum = holds.enum if isinstance(holds, EnumCase) else holds
            if isinstance(enum, Enum) and value.name in [symbol for symbol, _, _ in enum.cases]:
                return f"{self.enum(enum)}.{_case_name(value.name)}"
            return None
        if isinstance(value, tuple):
            items = [self.default(item, holds) for item in value]
            return None if None in items else call("", *filter(None, items))
        return None if isinstance(value, Unknown) else quoted(value) if isinstance(value, str) else repr(value)

    # Types and attributes

    def find(self, cpp_class: str) -> Definition | None:
        known = self.dialect.definitions
        return known.get(cpp_class) or known.get(f"{self.dialect.namespace}::{cpp_class}")

    def class_of(self, cpp_class: str) -> str | None:
        """The Python class for a dialect's type or attribute, if there can be one."""
        definition = self.find(cpp_class)
        if definition is None:
            return None
        if definition not in self._classes:
            self._classes[definition] = None  # What contains itself sees a gap there.
            is_own = definition.dialect == self.dialect.name
            self._classes[definition] = self._write(definition) if is_own else self._installed(definition)
        return self._classes[definition]

    def accessor(self, cpp_class: str, getter: str) -> str | None:
        """The Python name of the parameter that a C++ getter gives."""
        definition = self.find(cpp_class) if self.class_of(cpp_class) else None
        if definition is None or definition.dialect != self.dialect.name:
            return None
        names = (parameter.name for parameter in definition.parameters)
        return next((_parameter_name(name) for name in names if f"get{pascal_case(name)}" == getter), None)

    def _installed(self, definition: Definition) -> str | None:
        owner = self.context.dialect(definition.dialect)
        cls = owner and (owner.types if definition.sort == "type" else owner.attributes).get(definition.mnemonic)
        return self.scope.use_class(cls) if cls else None

    def _write(self, definition: Definition) -> str | None:
        sigil = "!" if definition.sort == "type" else "#"
        title = f"{sigil}{definition.dialect}.{definition.mnemonic or definition.class_name}"
        fields = {parameter.name: self._parameter(parameter) for parameter in definition.parameters}
        obstacles = [f"parameter {name}" for name, code in fields.items() if code is None]
        obstacles += directive_gaps(definition.syntax)
        if definition.has_written_syntax or not definition.mnemonic:
            obstacles.append("hand-written syntax")
        if obstacles:
            about = f"{title} is kept as text. Its parameters are {', '.join(fields) or 'none'}."
            syntax = comment(f"syntax: {definition.syntax}") if definition.syntax else []
            self.scope.blocks.append([*comment(about), *self.scope.mark([title], obstacles), *syntax])
            return None

        wish = pascal_case(definition.class_name)
        name = self.scope.claim(wish, pascal_case(self.dialect.name) + wish)
        body = self.scope.mark([title], definition.hooks, INDENT)
        for key, code in fields.items():
            body += assignment(_parameter_name(key), code or "", INDENT)
        if definition.syntax:
            body += string_assignment("syntax", renamed(definition.syntax, {n: _parameter_name(n) for n in fields}))
        self.scope.blocks.append(
            [
                f"@{self.scope.variable}.{definition.sort}({quoted(definition.mnemonic)})",
                f"class {name}({self.scope.use(definition.sort.title())}):",
                *body,
                *([] if fields or definition.syntax else [f"{INDENT}pass"]),
            ]
        )
        self.written.append(definition)
        return name

    def _parameter(self, parameter: Parameter) -> Code | None:
        holds, use = parameter.holds, self.scope.use
        allowed: Code
        if isinstance(holds, Unknown):
            return None
        if isinstance(holds, Enum):
            allowed = self.enum(holds)
        elif isinstance(holds, type):
            allowed = holds.__name__
        elif holds in (Instance("Type"), Instance("Attribute")):
            allowed = use("Type" if holds == Instance("Type") else "Attribute")
        else:
            allowed = self.constraints.spell(holds, parameter.sort)
            if isinstance(holds, Instance) and not self.constraints.is_exact(allowed):
                return None
        default = None if parameter.default is None else self.default(parameter.default, holds)
        if default is None and parameter.default is not None:
            return None
        if parameter.is_self_type:
            return call(use("SelfType"), allowed, default=use("none") if allowed == "Type" else None)
        return call(
            use("OptionalParameter" if parameter.is_optional else "Parameter"),
            call(use("TupleOf"), allowed) if parameter.is_list else allowed,
            default=default,
            name=None if _parameter_name(parameter.name) == parameter.name else quoted(parameter.name),
        )
