"""The dialect and its attributes, which are mostly tables from a type or a string to an attribute."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

from mlir_core import (
    AnyOf,
    Attribute,
    AttributeParser,
    AttributePrinter,
    Dialect,
    Operation,
    Parameter,
    TupleOf,
    Type,
)
from mlir_llvm.dlti.layout import Key, LayoutSpec, check_spec


class _DLTIDialect(Dialect):
    def verify_op_attribute(self, op: Operation, name: str, value: Attribute) -> None:
        if name not in _OP_ATTRIBUTES:
            raise op.error(f"has the attribute '{name}', but dlti has only {', '.join(_OP_ATTRIBUTES)}")
        if not isinstance(value, _OP_ATTRIBUTES[name]):
            raise op.error(f"needs a #{name} as '{name}', but has {value}")
        if isinstance(value, DataLayoutSpecAttr):
            check_spec(op, value)


dlti = _DLTIDialect("dlti", pure=True)


def _parse_key(parser: AttributeParser) -> Key:
    key = parser.parse_optional_string() if parser.peek('"') else parser.parse_optional_type()
    if key is None:
        raise parser.error("expected a type or a string as a key")
    return key


def _print_key(printer: AttributePrinter, key: Key) -> None:
    if isinstance(key, str):
        printer.print_string(key)
    else:
        printer.write(key)


dlti.directive("Key", parse=_parse_key, print=_print_key)


@dlti.attribute("dl_entry")
class DataLayoutEntryAttr(Attribute):
    """One row of a table."""

    key = Parameter(AnyOf(Type, str))
    value = Parameter(Attribute)
    syntax = "`<` custom<Key>($key) `,` $value `>`"


def _parse_entry(parser: AttributeParser) -> DataLayoutEntryAttr:
    if parser.peek("#"):
        return parser.parse_attribute_of(DataLayoutEntryAttr)
    key = _parse_key(parser)
    parser.expect("=")
    return DataLayoutEntryAttr(key, parser.parse_attribute())


class _Table(Attribute):
    """Entries with distinct keys. Build one from a dict, and read it with `get` or `as_dict`."""

    entries = Parameter(TupleOf(DataLayoutEntryAttr))
    takes_types: ClassVar[bool] = True

    def __new__(cls, entries: Mapping[Any, Any] | Iterable[DataLayoutEntryAttr] = ()) -> Self:
        if isinstance(entries, Mapping):
            entries = [DataLayoutEntryAttr(key, value) for key, value in entries.items()]
        return cls.intern(tuple(entries))

    def as_dict(self) -> dict[Key, Attribute]:
        return {entry.key: entry.value for entry in self.entries}

    def get(self, key: Key) -> Attribute | None:
        return self.as_dict().get(key)

    def verify(self) -> None:
        seen: set[Key] = set()
        for entry in self.entries:
            if entry.key == "" or (isinstance(entry.key, Type) and not self.takes_types):
                raise ValueError(f"'{entry.key}' cannot be a key of #dlti.{self.mnemonic}")
            if entry.key in seen:
                raise ValueError(f"the key '{entry.key}' appears twice")
            seen.add(entry.key)

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        return cls(parser.parse_list(lambda: _parse_entry(parser), "<"))

    def print(self, printer: AttributePrinter) -> None:
        def print_entry(entry: DataLayoutEntryAttr) -> None:
            _print_key(printer, entry.key)
            printer.write(" = ", entry.value)

        printer.write("<")
        printer.print_list(self.entries, print_entry)
        printer.write(">")


@dlti.attribute("map")
class MapAttr(_Table):
    """Any facts about a target."""


@dlti.attribute("dl_spec")
class DataLayoutSpecAttr(_Table, LayoutSpec):
    """Sizes and alignments of types, and settings such as `dlti.endianness`, for all inside an op."""


@dlti.attribute("target_device_spec")
class TargetDeviceSpecAttr(_Table):
    """The properties of one device, by name."""

    takes_types = False


@dlti.attribute("target_system_spec")
class TargetSystemSpecAttr(_Table):
    """The devices of a system, by name."""

    takes_types = False

    def verify(self) -> None:
        super().verify()
        for entry in self.entries:
            if not isinstance(entry.value, TargetDeviceSpecAttr):
                raise ValueError(f"the device '{entry.key}' needs a #dlti.target_device_spec, but has {entry.value}")


@dlti.attribute("function_pointer_alignment")
class FunctionPointerAlignmentAttr(Attribute):
    """The alignment of function pointers in bits, and whether a function's own alignment adds to it."""

    alignment = Parameter(int)
    function_dependent = Parameter(bool)
    syntax = "`<` $alignment `,` `function_dependent` `=` $function_dependent `>`"


_OP_ATTRIBUTES: dict[str, type[Attribute]] = {
    f"dlti.{cls.mnemonic}": cls for cls in (DataLayoutSpecAttr, MapAttr, TargetSystemSpecAttr)
}
