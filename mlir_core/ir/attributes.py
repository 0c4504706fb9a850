"""The bases of all types, attributes and locations."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Self, cast

from mlir_core.support import upcalls
from mlir_core.support.diagnostics import shortened
from mlir_core.support.uniquer import Uniqued

if TYPE_CHECKING:
    from mlir_core.asm.parser.attribute_parser import AttributeParser
    from mlir_core.asm.printer.attribute_printer import AttributePrinter
    from mlir_core.dialect.dialect import Dialect


class AttrOrType(Uniqued):
    """What types and attributes share: they belong to a dialect and have a text form.

    A class registered with a dialect reads and writes only what follows its mnemonic, by `syntax` or by the
    `parse` and `print` hooks. An unregistered class is part of the core syntax, and its `print` writes all of it.
    """

    _own_levels = 1
    dialect: ClassVar[Dialect | None] = None
    mnemonic: ClassVar[str] = ""
    sigil: ClassVar[str]
    syntax: ClassVar[str | None] = None
    grammar: ClassVar[str | None] = None
    """A lark grammar to read by, in place of `syntax`. It names the parameters as rules, and needs a `print` hook."""

    opening: ClassVar[str | None] = None
    """The token that the text starts with, if always the same. An optional group in a format looks for it."""

    always_qualified: ClassVar[bool] = False
    """Whether `type(...)` in an op's format keeps this type's prefix and mnemonic, as if it were `qualified`."""

    is_opaque: ClassVar[bool] = False
    """Whether this stands for a type or attribute of an unregistered dialect, about which nothing is known."""

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        """Hook: read what follows the mnemonic."""
        parsed: Self = parser.core.parameter_format(cls).parse(parser)
        return parsed

    def print(self, printer: AttributePrinter) -> None:
        """Hook: write what follows the mnemonic."""
        upcalls.current_context().core_syntax.parameter_format(type(self)).print(printer, self)

    @property
    def alias(self) -> str | None:
        """Hook: a name under which to print this once at the top of the file, such as `map` for `#map`."""
        return None

    @classmethod
    def from_python(cls, value: Any) -> Self:
        """Hook: the instance that a plain Python value means where this class is expected."""
        if len(cls.declared_parameters) != 1:
            raise TypeError(f"expected {cls.__name__}, but got {value!r}")
        return cls(value)

    def __str__(self) -> str:
        return upcalls.spell_alone(self)

    def _summary(self) -> str:
        """The text, cut to a length that fits a `repr`. Bulk data is not spelled out, and it never raises."""
        state = upcalls.AliasState()
        try:
            pieces = state.finish(state.visit(self).reference)
        except Exception as fault:  # A debugger must be able to show what a broken hook cannot print.
            return f"(cannot be printed: {shortened(str(fault))})"
        return shortened("".join([piece if isinstance(piece, str) else "..." for piece in pieces]))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._summary()}>"


class Type(AttrOrType):
    """The type of a value."""

    sigil = "!"

    def is_compatible_with(self, other: Type) -> bool:
        """Hook: whether `other` may turn out to be this type, once all that either leaves open is known."""
        return self is other


class Attribute(AttrOrType):
    """Constant data in the IR."""

    sigil = "#"

    is_unit: ClassVar[bool] = False
    """Whether a dictionary shows only the name of an entry that has this value."""

    @classmethod
    def from_python(cls, value: Any) -> Self:
        if cls is not Attribute:
            return super().from_python(value)
        return cast("Self", upcalls.current_context().core_syntax.attribute_from_python(value))

    @property
    def trailing_type(self) -> Type | None:
        """Hook: the type that follows the value after a colon, unless the context implies it.

        By default it is the parameter declared as `SelfType()`, if there is one.
        """
        return next((getattr(self, p.name) for p in self.declared_parameters if getattr(p, "is_self_type", 0)), None)


class Location(Attribute):
    """Where a piece of IR came from. Its `print` hook writes what goes inside `loc(...)`."""

    @property
    def position(self) -> tuple[str, int, int] | None:
        """Hook: the file, line and column to show in a diagnostic."""
        return None

    @property
    def label(self) -> str | None:
        """Hook: the name that this location gives to its op or value, as a `NameLoc` does."""
        return None

    @property
    def alias(self) -> str | None:
        return "loc"


class SymbolReference(Attribute):
    """An attribute that refers to a symbol by name."""

    @property
    def path(self) -> tuple[str, ...]:
        """Hook: the names from the outermost symbol table inwards; `@a::@b` is `("a", "b")`."""
        raise NotImplementedError

    def with_path(self, path: tuple[str, ...]) -> SymbolReference:
        """Hook: the same kind of reference to another symbol."""
        raise NotImplementedError
