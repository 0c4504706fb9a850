"""The part of the grammar that the kernel leaves to a plugin, because it needs concrete types and attributes."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mlir_core.asm.formats import OpFormat, ParameterFormat
    from mlir_core.asm.parser.attribute_parser import AttributeParser
    from mlir_core.asm.parser.parser import Parser
    from mlir_core.asm.printer.alias_state import AliasState
    from mlir_core.asm.printer.attribute_printer import Piece, PrintOptions
    from mlir_core.asm.printer.printer import Printer
    from mlir_core.asm.printer.ssa_name_state import SSANameState
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.attributes import Attribute, Location, Type
    from mlir_core.ir.names import NameProvider
    from mlir_core.plugin.services import CoreServices


class CoreSyntax(ABC):
    """Unprefixed types and attributes, locations, aliases, metadata and the top-level op, from one plugin."""

    services: CoreServices
    """What that plugin does for the kernel besides syntax."""

    top_level_op: str
    """The op that wraps a file's contents. It has one region of one block. Its dialect's prefix may be left out."""

    unit: Attribute
    """The value of a dictionary entry that has only a name."""

    unknown_location: Location

    symbol_name_key: str
    symbol_visibility_key: str
    """The names of the properties in which a symbol has its name and its visibility."""

    resource_dialect: str
    """The dialect of a resource for which none is given."""

    constant_mnemonic: str
    """What a dialect calls the op that holds a folded constant, unless it overrides `materialize_constant`."""

    constant_property: str
    """The property that a `ConstantLike` op folds to, unless it overrides `fold`."""

    @abstractmethod
    def parse_optional_type(self, parser: AttributeParser) -> Type | None:
        """Read a type that does not start with `!`, if one starts here."""

    @abstractmethod
    def parse_optional_attribute(self, parser: AttributeParser, type: Type | None) -> Attribute | None:
        """Read an attribute that does not start with `#`, if one starts here. With a `type`, no `: type` follows."""

    @abstractmethod
    def parse_location(self, parser: AttributeParser) -> Location:
        """Read what stands inside `loc(...)`, other than an alias."""

    @abstractmethod
    def parse_opaque(
        self, parser: AttributeParser, sigil: str, dialect: str, end: int, type: Type | None
    ) -> Type | Attribute:
        """A stand-in for an unknown type (`!`) or attribute (`#`), whose text is from `previous_end` to `end`."""

    @abstractmethod
    def op_format(self, cls: type[Operation]) -> OpFormat:
        """Compile the `syntax` of an op class. Raises `DeclarationError` if it has a mistake."""

    @abstractmethod
    def parameter_format(self, cls: type[Any]) -> ParameterFormat:
        """The compiled `syntax` or `grammar` of a type or attribute class. It is asked for on each use."""

    @abstractmethod
    def parse_definition(self, parser: Parser) -> dict[str, int]:
        """Read what stands between a file's ops: an alias, or metadata. Gives where each external section starts."""

    @abstractmethod
    def find_late_alias(self, parser: AttributeParser, name: str) -> Type | Attribute | None:
        """What an alias stands for that has no definition yet, if it may be used here all the same."""

    @abstractmethod
    def choose_names(self, root: Operation, options: PrintOptions, provider: NameProvider) -> SSANameState:
        """The names that `provider` wants for the values and blocks in `root`, with their clashes settled."""

    @abstractmethod
    def reads_back(self, op: Operation, printer: Printer) -> bool:
        """Whether the custom form of `op` reads back as `op` from where `printer` is about to write it."""

    @abstractmethod
    def print_aliases(self, state: AliasState) -> tuple[str, str]:
        """Name the aliases of a print. Gives the definitions that go before the IR, and those that go after it."""

    @abstractmethod
    def print_metadata(self, op: Operation, state: AliasState) -> list[Piece]:
        """The `{-# ... #-}` block that follows the finished text of `op`, if it needs one."""

    @abstractmethod
    def spell_double(self, number: float) -> str:
        """The text of a Python float, which reads back with the same bits."""

    @abstractmethod
    def file_location(self, file: str, line: int, column: int) -> Location:
        """The location of a place in a file."""

    @abstractmethod
    def attribute_from_python(self, value: object, type: Type | None = None) -> Attribute:
        """The attribute that a plain Python value means where any will do. A number takes `type`, if it can."""

    @abstractmethod
    def dictionary(self, entries: Mapping[str, Attribute]) -> Attribute:
        """The dictionary attribute with these entries."""

    @abstractmethod
    def dictionary_entries(self, attribute: Attribute) -> Mapping[str, Attribute] | None:
        """The entries of `attribute`, if it is a dictionary."""

    @abstractmethod
    def segment_sizes(self, sizes: Iterable[int]) -> Attribute:
        """The attribute that says how an op's operands or results divide into groups."""

    @abstractmethod
    def segment_sizes_of(self, attribute: Attribute) -> tuple[int, ...] | None:
        """The inverse of `segment_sizes`, or `None` for another kind of attribute."""

    @abstractmethod
    def signature_of(self, type: Type) -> tuple[tuple[Type, ...], tuple[Type, ...]] | None:
        """The inputs and results of `type`, if it is a function type."""
