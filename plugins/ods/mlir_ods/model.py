"""The facts about a dialect that TableGen's records state. `read` builds them, and `emit` spells them in Python."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Sort: TypeAlias = Literal["type", "attribute"]


@dataclass(frozen=True)
class Enum:
    name: str
    namespace: str
    cases: tuple[tuple[str, int, str], ...]
    """The symbol, number and keyword of each."""
    width: int
    separator: str | None
    """What joins the cases, if this is a bit enum."""


# Predicates


@dataclass(frozen=True)
class Every:
    """All of the terms hold. Without terms, anything goes."""

    terms: tuple[Predicate, ...] = ()


@dataclass(frozen=True)
class Some:
    terms: tuple[Predicate, ...]


@dataclass(frozen=True)
class Not:
    term: Predicate


@dataclass(frozen=True)
class Part:
    """A predicate on something that the value holds: its `ElementType`, or each `Item` of an array."""

    getter: str
    holder: str
    """The C++ class that has the getter."""
    term: Predicate


@dataclass(frozen=True)
class Named:
    """A constraint that the dialect's authors gave a name."""

    name: str
    term: Predicate


@dataclass(frozen=True)
class Instance:
    cpp_class: str


@dataclass(frozen=True)
class Fact:
    """A leaf of a known family, such as `rank` with the argument 2."""

    family: str
    argument: str = ""


@dataclass(frozen=True)
class Compare:
    """A bound on a number that a dialect's type or attribute holds."""

    getter: str
    holder: str
    operator: str
    number: str


@dataclass(frozen=True)
class EnumCase:
    """An integer attribute that holds a case."""

    enum: Enum


@dataclass(frozen=True)
class Built:
    """The one type that C++ builds where a format spells none."""

    cpp_class: str
    numbers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Unknown:
    """C++ that we do not understand, of which only a name is kept."""

    name: str


Predicate: TypeAlias = Every | Some | Not | Part | Named | Instance | Fact | Compare | EnumCase | Built | Unknown


def classes_in(predicate: Predicate) -> set[str]:
    """The C++ classes that a predicate asks for, at any depth."""
    match predicate:
        case Instance(cpp_class):
            return {cpp_class}
        case Every(terms) | Some(terms):
            return {cpp_class for term in terms for cpp_class in classes_in(term)}
        case Named(term=term) | Part(term=term):
            return classes_in(term)
    return set()


Default: TypeAlias = "bool | int | float | str | Symbol | tuple[Default, ...] | Unknown"


@dataclass(frozen=True)
class Symbol:
    """A default that names a case of an enumeration."""

    name: str


# Definitions


@dataclass(frozen=True)
class Trait:
    """A trait or an interface. Its arguments name fields, ops or effects."""

    name: str
    arguments: tuple[str, ...] = ()
    kind: Literal["trait", "interface", "constraint"] = "trait"
    namespace: str = ""
    """Empty for what MLIR defines for all dialects."""
    steps: tuple[tuple[str, str], ...] | None = None
    """For `TypesMatchWith`, the C++ class and the function of each step from one type to the other, if understood."""


@dataclass(frozen=True)
class Parameter:
    name: str
    holds: Enum | Predicate | type
    sort: Sort
    """What a predicate in `holds` is about."""
    is_list: bool = False
    is_optional: bool = False
    is_self_type: bool = False
    default: Default | None = None


@dataclass(frozen=True)
class Definition:
    """A type or an attribute."""

    sort: Sort
    dialect: str
    mnemonic: str
    class_name: str
    families: tuple[str, ...]
    """The TableGen classes that it derives from, nearest first."""
    parameters: tuple[Parameter, ...]
    traits: tuple[Trait, ...]
    syntax: str | None
    has_written_syntax: bool
    hooks: tuple[str, ...]
    """What else is written in C++."""

    @property
    def name(self) -> str:
        """As in the IR: `!toy.box`."""
        return f"{'!' if self.sort == 'type' else '#'}{self.dialect}.{self.mnemonic or self.class_name}"


@dataclass(frozen=True)
class Field:
    """An operand, a result, a property, a region or a successor."""

    kind: Literal["Operand", "Result", "Property", "Body", "Successor"]
    name: str
    allowed: Predicate = Every()
    arity: Literal["", "Optional", "Variadic"] = ""
    default: Default | None = None
    group_sizes: str | None = None
    effects: tuple[str, ...] = ()
    cpp_class: str = ""
    built: Predicate | None = None
    """The type of an operand or result whose type a format leaves out."""
    has_written_syntax: bool = False


@dataclass(frozen=True)
class Op:
    mnemonic: str
    class_name: str
    families: tuple[str, ...]
    """The TableGen classes that it derives from, nearest first."""
    fields: tuple[Field, ...]
    traits: tuple[Trait, ...]
    syntax: str | None
    has_written_syntax: bool
    hooks: tuple[str, ...]
    default_dialect: str | None
    methods: frozenset[str]
    """The names that its C++ declarations call or define."""
    destinations: str | None
    """The operand that a destination-style op updates."""


@dataclass
class Dialect:
    name: str
    namespace: str
    has_unknown_types: bool = False
    """Whether C++ may define types or attributes that have no record."""
    unread: dict[str, str] = field(default_factory=dict)
    """What is odd about each op, type or attribute whose record could not be read, by its name in the IR."""
    enums: list[Enum] = field(default_factory=list)
    ops: list[Op] = field(default_factory=list)
    definitions: dict[str, Definition] = field(default_factory=dict)
    """By C++ class. Those of other dialects that the input includes are here too."""
