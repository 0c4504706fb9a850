"""Writes enumerations, types and attributes, each when it is first needed."""

from __future__ import annotations

import re
import sys
from collections.abc import Mapping

from mlir_core import Attribute, BitEnum, Context, KeywordEnum, Type
from mlir_ods.emit.classes import ClassCode, supplied_by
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
from mlir_ods.model import (
    Built,
    Default,
    Definition,
    Dialect,
    Enum,
    EnumCase,
    Fact,
    Instance,
    Named,
    Parameter,
    Predicate,
    Symbol,
    Unknown,
)

PYTHON_NAMES = ("bool", "dict", "float", "int", "property", "self", "str", "tuple")
"""A field of such a name would hide what a class body needs."""
_ENUM_MEMBERS = {"name", "value", "mro", *(n for cls in (KeywordEnum, BitEnum) for b in cls.__mro__ for n in vars(b))}
_INTERFACES = {
    "DeviceMappingAttrInterface": ("DeviceMapping", "mlir_dialects.scf"),
    "DeviceMaskingAttrInterface": ("DeviceMask", "mlir_dialects.scf"),
    "MemRefElementTypeInterface": ("MemRefElementType", None),
    "MemRefLayoutAttrInterface": ("MemRefLayout", None),
    "PoisonAttrInterface": ("PoisonLike", "mlir_dialects.ub"),
    "TypedAttr": ("TypedAttr", None),
    "VectorElementTypeInterface": ("VectorElementType", None),
    "VerifiableTensorEncoding": ("TensorEncoding", None),
}
_ZEROS = {bool: "False", int: "0", float: "0.0", str: '""'}


def renamed(syntax: str, names: Mapping[str, str]) -> str:
    """A format with the Python names of its variables."""
    return re.sub(r"`[^`]*`|\$(\w+)", lambda found: f"${names[found[1]]}" if found[1] in names else found[0], syntax)


def directives_in(syntax: str | None) -> list[str]:
    return re.findall(r"custom\s*<\s*(\w+)", syntax or "")


def _case_name(symbol: str) -> str:
    name = identifier(symbol)
    return f"case{name}" if name.startswith("_") else f"{name}_" if name in _ENUM_MEMBERS else name


def _parameter_name(name: str) -> str:
    name = snake_case(name)
    return f"{name}_" if hasattr(Type, name) or hasattr(Attribute, name) or name in PYTHON_NAMES else name


class Definitions:
    def __init__(self, dialect: Dialect, context: Context, scope: Scope, refused: Mapping[str, str]) -> None:
        self.dialect, self.context, self.scope, self._refused = dialect, context, scope, refused
        self.constraints = Constraints(self)
        self.names: dict[str, str] = {}
        """The name in the IR, or in C++ for an enumeration, of each class that was written."""
        self.parameters: dict[Definition, Mapping[str, str]] = {}
        """For each class that is not kept as text, the Python names of the parameters that it has from the records."""
        self._enums: dict[Enum, str] = {}
        self._classes: dict[Definition, str | None] = {}

    # Enumerations

    def enum(self, enum: Enum) -> str:
        """Raises `ValueError` if there can be no class for it."""
        if enum.name in self._refused:
            raise ValueError(f"{enum.name} is no valid enumeration")
        if enum not in self._enums:
            installed = None if enum in self.dialect.enums else self._installed_enum(enum)
            self._enums[enum] = self.scope.use_class(installed) if installed else self._write_enum(enum)
        return self._enums[enum]

    def _installed_enum(self, enum: Enum) -> type | None:
        """Another dialect's class, if it has the cases that ours would have."""
        owner = self.context.dialect(enum.namespace.lower())
        for cls in [*owner.attributes.values(), *owner.ops.values()] if owner else ():
            found = getattr(sys.modules[cls.__module__], enum.name, None)
            if isinstance(found, type) and all(hasattr(found, _case_name(symbol)) for symbol, _, _ in enum.cases):
                return found
        return None

    def _write_enum(self, enum: Enum) -> str:
        name = self.scope.claim(enum.name, f"{enum.name}Kind")
        self.names[name] = enum.name
        base = self.scope.use("KeywordEnum" if enum.separator is None else "BitEnum")
        separator = "" if enum.separator in (None, "|") else f", separator={quoted(enum.separator or '')}"
        lines = [f"class {name}({base}{separator}):"]
        for symbol, number, keyword in dict.fromkeys(enum.cases):
            case = _case_name(symbol)
            number %= 1 << enum.width
            lines.append(f"{INDENT}{case} = {number}" + ("" if case == keyword else f", {quoted(keyword)}"))
        self.scope.statements.append(lines if enum.cases else [*lines, f"{INDENT}pass"])
        return name

    def default(self, value: Default, holds: Enum | Predicate | type, is_list: bool = False) -> Code | None:
        """A default as Python, or `None` if it is not understood. C++'s `{}` is whatever is empty or zero."""
        while isinstance(holds, Named):
            holds = holds.term
        if isinstance(holds, Instance) and (found := self.find(holds.cpp_class)) and not is_list:
            is_wrapper = len(found.parameters) == 1 and (found in self.parameters or found.dialect != self.dialect.name)
            only = found.parameters[0] if is_wrapper else None
            return None if only is None else self.default(value, only.holds, only.is_list)
        enum = holds.enum if isinstance(holds, EnumCase) else holds
        if isinstance(enum, Enum) and not is_list:
            number = 0 if value == () else value
            cases = (symbol for symbol, case, _ in enum.cases if value == Symbol(symbol) or number == case)
            if (symbol := next(cases, None)) is not None:
                return f"{self.enum(enum)}.{_case_name(symbol)}"
            return f"{self.enum(enum)}(0)" if number == 0 and enum.separator is not None else None
        if value == () and not is_list:
            return self._zero(holds)
        if isinstance(value, tuple):
            items = [self.default(item, holds) for item in value]
            return None if None in items else call("", *filter(None, items))
        if isinstance(value, Symbol | Unknown):
            return None
        return quoted(value) if isinstance(value, str) else repr(value)

    def _zero(self, holds: Enum | Predicate | type) -> str | None:
        if isinstance(holds, type):
            return _ZEROS[holds]
        spelled = "" if isinstance(holds, Enum) else str(self.constraints.spell(holds, "attribute"))
        if spelled in ("StrAttr", "StringAttr", "BoolAttr"):
            return _ZEROS[bool if spelled == "BoolAttr" else str]
        if re.fullmatch(r"(I\d+|Index)Attr", spelled):
            return _ZEROS[int]
        return "{}" if spelled == "DictionaryAttr" else "()" if "Array" in spelled else None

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
        names = self.parameters.get(definition, {}) if definition else {}
        return next((python for name, python in names.items() if f"get{pascal_case(name)}" == getter), None)

    def takes(self, cpp_class: str, count: int) -> bool:
        """Whether the class's constructor takes that many arguments, as the one in C++ does."""
        definition = self.find(cpp_class) if self.class_of(cpp_class) else None
        if definition is None or not definition.parameters:
            return definition is not None and not count
        is_whole = len(self.parameters.get(definition, ())) == len(definition.parameters)
        left_out = definition.parameters[count:]
        has_defaults = all(each.is_optional or each.default is not None for each in left_out)
        return is_whole and count <= len(definition.parameters) and has_defaults

    def has_short_form(self, cpp_class: str) -> bool:
        """Whether the class reads its text without prefix and mnemonic. One that keeps it as text needs `<...>`."""
        definition = self.find(cpp_class)
        if definition is None or self.class_of(cpp_class) is None:
            return False
        is_parsed = definition in self.parameters or definition.dialect != self.dialect.name
        return is_parsed or (definition.syntax or "`<`").startswith("`<`")

    def is_shaped(self, cpp_class: str) -> bool:
        """Whether this is a dialect's type with a shape and elements, which the builtin constraints cannot see."""
        definition = self.find(cpp_class)
        return definition is not None and any(trait.name == "ShapedType" for trait in definition.traits)

    def can_build(self, type: Predicate) -> bool:
        return isinstance(type, Fact) or (isinstance(type, Built) and self.takes(type.cpp_class, len(type.numbers)))

    def _installed(self, definition: Definition) -> str | None:
        owner = self.context.dialect(definition.dialect)
        cls = owner and (owner.types if definition.sort == "type" else owner.attributes).get(definition.mnemonic)
        return self.scope.use_class(cls) if cls else None

    def _write(self, definition: Definition) -> str | None:
        scope, title = self.scope, definition.name
        refusal = self._refused.get(title, "")
        if not definition.mnemonic or refusal.startswith("class"):
            scope.statements.append([f"# {quoted(title)} has no class.", *scope.mark([title], [refusal or "mnemonic"])])
            return None
        fields = {each.name: None if refusal else self._parameter(each) for each in definition.parameters}
        unknown = [refusal] if refusal else [f"parameter {name}" for name, code in fields.items() if code is None]
        syntax_gaps = ["hand-written syntax"] if definition.has_written_syntax else []
        syntax_gaps += [f"directive custom<{name}>" for name in directives_in(definition.syntax)]
        extensions = scope.extensions(title, definition, [*definition.hooks, *unknown, *syntax_gaps])
        supplied, has_parameters = supplied_by(extensions), any(each.has_parameters for each in extensions)
        has_syntax = not supplied.isdisjoint(("syntax", "grammar", "parse"))
        known = {f"directive custom<{name}>" for name in scope.overlay.directives}
        obstacles = unknown * (not has_parameters) + [gap for gap in syntax_gaps if not has_syntax and gap not in known]
        if obstacles and (has_syntax or has_parameters):
            missing = "its parameters" if has_syntax else "its syntax"
            raise scope.overlay.error(extensions[-1].line, f"{title} also needs {missing}: {'; '.join(obstacles)}")

        wish = pascal_case(definition.class_name)
        name = scope.merged_name(title) or scope.claim(wish, pascal_case(self.dialect.name) + wish)
        self.names[name] = title
        cls = ClassCode(name, [], [title], f"@{scope.variable}.{definition.sort}({quoted(definition.mnemonic)})")
        cls.gaps = [*obstacles, *definition.hooks]
        names = {name: _parameter_name(name) for name in fields}
        syntax = None if definition.syntax is None else renamed(definition.syntax, names)
        if obstacles:
            cls.bases = [
                scope.use("UnparsedType" if definition.sort == "type" else "UnparsedAttr", "mlir_builtin.unparsed")
            ]
            notes = [f"Its parameters are {', '.join(names.values())}."] if names else []
            notes += [f"syntax = {quoted(syntax)}"] if syntax else []
            cls.settings["notes"] = [line for note in notes for line in comment(note, INDENT)]
        else:
            cls.bases = [scope.use(definition.sort.title())]
            self.parameters[definition] = {k: v for k, v in names.items() if not has_parameters or v in supplied}
            for key, code in () if has_parameters else fields.items():
                cls.fields[names[key]] = assignment(names[key], code or "", INDENT)
            if syntax and not has_syntax:
                cls.settings["syntax"] = string_assignment("syntax", syntax)
        self._add_interfaces(definition, cls, has_type=bool(obstacles) or "type" in names.values())
        cls.extend(extensions, scope)
        scope.statements.append(cls.lines(scope))
        return name

    def _add_interfaces(self, definition: Definition, cls: ClassCode, has_type: bool) -> None:
        for trait in definition.traits:
            if trait.name in _INTERFACES and (has_type or trait.name != "TypedAttr"):
                cls.bases.append(self.scope.use(*_INTERFACES[trait.name]))
            elif trait.namespace or (trait.kind == "trait" and not trait.arguments):
                cls.bases.append(self.scope.marker(trait, "Interface"))
            else:
                cls.gaps.append(f"{trait.kind} {trait.name}")
        cls.bases = list(dict.fromkeys(cls.bases))

    def _is_readable(self, holds: Predicate) -> bool:
        """Whether a parameter's short form can be read, for which a dialect's class must know its syntax."""
        if not isinstance(holds, Instance):
            return True
        if (definition := self.find(holds.cpp_class)) is None:
            return "::" not in holds.cpp_class
        is_foreign = definition.dialect != self.dialect.name
        return bool(self.class_of(holds.cpp_class)) and (is_foreign or definition in self.parameters)

    def _parameter(self, parameter: Parameter) -> Code | None:
        holds, use = parameter.holds, self.scope.use
        allowed: Code
        if isinstance(holds, Unknown) or (isinstance(holds, Enum) and holds.name in self._refused):
            return None
        if isinstance(holds, Enum):
            allowed = self.enum(holds)
        elif isinstance(holds, type):
            allowed = holds.__name__
        elif holds in (Instance("Type"), Instance("Attribute")):
            allowed = use("Type" if holds == Instance("Type") else "Attribute")
        elif self._is_readable(holds):
            allowed = self.constraints.spell(holds, parameter.sort)
        else:
            return None
        default = None if parameter.default is None else self.default(parameter.default, holds, parameter.is_list)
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
