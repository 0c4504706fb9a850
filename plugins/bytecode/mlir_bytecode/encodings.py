"""The contract between the bytecode format and a dialect that has encodings of its own."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, overload

from mlir_bytecode.streams import ByteReader, ByteWriter
from mlir_core import Attribute, PluginError, Type

if TYPE_CHECKING:
    from mlir_core import Context, Operation, Resource

T = TypeVar("T")


class EntryReader(ByteReader):
    """Reads one type, one attribute, or the properties of one op. It raises `MLIRError` on data that is wrong.

    The file's reader supplies the `*_at` methods, `read_resource` and `dialect_version`.
    """

    __slots__ = ()

    def string_at(self, index: int) -> str:
        """An entry of the file's table of strings. Bytes that are not UTF-8 are surrogates."""
        raise NotImplementedError

    def attribute_at(self, index: int) -> Attribute:
        """An entry of the file's table of attributes. It leaves this reader's cursor where it was."""
        raise NotImplementedError

    def type_at(self, index: int) -> Type:
        """An entry of the file's table of types. It leaves this reader's cursor where it was."""
        raise NotImplementedError

    def part_at(self, index: int, read: Callable[[EntryReader], T]) -> T:
        """What `read` makes of an entry that is an attribute in C++, but here only a piece of one."""
        raise NotImplementedError

    def read_resource(self) -> Resource:
        raise NotImplementedError

    def dialect_version(self, dialect: str) -> Any:
        """What `DialectEncoding.read_version` gave for a dialect; `None` if the file has no version for it."""
        raise NotImplementedError

    def read_string(self) -> str:
        return self.string_at(self.read_varint())

    @overload
    def read_attribute(self) -> Attribute: ...
    @overload
    def read_attribute(self, kind: type[T]) -> T: ...
    def read_attribute(self, kind: type[Any] = Attribute) -> Any:
        """An attribute, which must be an instance of `kind`."""
        found = self.attribute_at(self.read_varint())
        if not isinstance(found, kind):
            raise self.error(f"expected {kind.__name__}, but got {found!r}")
        return found

    def read_optional_attribute(self) -> Attribute | None:
        flagged = self.read_varint()
        return self.attribute_at(flagged >> 1) if flagged & 1 else None

    @overload
    def read_type(self) -> Type: ...
    @overload
    def read_type(self, kind: type[T]) -> T: ...
    def read_type(self, kind: type[Any] = Type) -> Any:
        """A type, which must be an instance of `kind`."""
        found = self.type_at(self.read_varint())
        if not isinstance(found, kind):
            raise self.error(f"expected {kind.__name__}, but got {found!r}")
        return found

    def read_list(self, read_item: Callable[[], T]) -> list[T]:
        """A count, and that many items of at least a byte each: `reader.read_list(reader.read_type)`."""
        return [read_item() for _ in range(self.read_count())]


class EntryWriter(ByteWriter):
    """Writes what `EntryReader` reads. The file's writer supplies the first five methods."""

    __slots__ = ()

    def write_string(self, string: str) -> None:
        raise NotImplementedError

    def write_attribute(self, attribute: Attribute) -> None:
        raise NotImplementedError

    def write_optional_attribute(self, attribute: Attribute | None) -> None:
        raise NotImplementedError

    def write_type(self, type: Type) -> None:
        raise NotImplementedError

    def write_resource(self, resource: Resource) -> None:
        raise NotImplementedError

    def write_list(self, items: Collection[T], write_item: Callable[[T], object]) -> None:
        self.write_varint(len(items))
        for item in items:
            write_item(item)


class StoredOp(NamedTuple):
    """An op that only files have, and the op that it opens as."""

    name: str
    """That of the op to build."""
    properties: Sequence[str]
    """The attributes in the stored op's entry of the properties section, in order."""
    convert: Callable[[dict[str, Attribute]], dict[str, Attribute]]
    """From all attributes of the stored op, gives all of the new one. A `ValueError` refuses the file."""


class DialectEncoding:
    """A dialect's compact forms of its types and attributes, and its version. Register an instance.

    What it does not encode is stored as text. A `ValueError` from a hook that reads refuses the file, and a hook that
    writes may be called more than once for the same item.
    """

    version: Any = None
    """What new files record for the dialect; `None` records nothing. By default it is an unsigned integer."""

    def read_attribute(self, reader: EntryReader) -> Attribute:
        """Hook: the attribute that `write_attribute` wrote, in this or an earlier version."""
        raise ValueError("this attribute is in an encoding that the dialect's plugin cannot read")

    def read_type(self, reader: EntryReader) -> Type:
        """Hook: the type that `write_type` wrote, in this or an earlier version."""
        raise ValueError("this type is in an encoding that the dialect's plugin cannot read")

    def write_attribute(self, attribute: Attribute, writer: EntryWriter) -> bool:
        """Hook: write `attribute` and return `True`, or write nothing and return `False` to have it stored as text."""
        return False

    def write_type(self, type: Type, writer: EntryWriter) -> bool:
        """Hook: like `write_attribute`."""
        return False

    def read_version(self, reader: EntryReader) -> Any:
        """Hook: the version that a file records. By default one that is newer than `version` is refused."""
        found = reader.read_varint()
        if self.version is None or found > self.version:
            known = "no versions" if self.version is None else f"versions up to {self.version}"
            raise ValueError(f"the file has version {found} of the dialect, but its plugin knows {known}")
        return found

    def write_version(self, writer: EntryWriter) -> None:
        """Hook: write `version`."""
        writer.write_varint(self.version)

    def upgrade(self, op: Operation, version: Any) -> None:
        """Hook: bring the top-level `op`, not yet verified, up to date. It runs if its file records any `version`."""

    def added_properties(self, name: str) -> Sequence[str]:
        """Hook: the attributes that the C++ op with this name gained, newest first. A shorter entry lacks them."""
        return ()

    def stored_op(self, name: str) -> StoredOp | None:
        """Hook: how to open another tool's op with this name, if not as itself. A `ValueError` refuses the file."""
        return None

    def adopt(self, op: Operation) -> None:
        """Hook: edit the top-level `op`, not yet verified, of a file that another tool wrote with this dialect."""


def encoding_of(context: Context, dialect: str) -> DialectEncoding | None:
    """The encoding that a plugin registered for the dialect with this prefix."""
    for entry in context.plugins.named("dialect_encodings", dialect):
        found = entry.load()
        if not isinstance(found, DialectEncoding):
            raise PluginError(f"{entry.plugin} registers {found!r} for '{dialect}'; pass a DialectEncoding instance")
        return found
    return None
