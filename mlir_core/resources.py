"""Data that the IR refers to but does not contain: blobs, and the sections of a file's metadata."""

from __future__ import annotations

from typing import Any, TypeAlias


class Blob:
    """Bytes, and the alignment that their consumer needs."""

    __slots__ = ("alignment", "data")

    def __init__(self, data: bytes | bytearray | memoryview, alignment: int = 1) -> None:
        if alignment <= 0 or alignment & (alignment - 1) or alignment >= 1 << 32:
            raise ValueError(f"a blob's alignment must be a power of two below 2**32, but got {alignment}")
        self.data = memoryview(data)
        self.alignment = alignment

    def __reduce__(self) -> tuple[Any, ...]:
        return Blob, (bytes(self.data), self.alignment)


class Resource:
    """A handle by which attributes refer to a blob. It is not uniqued, so the blob can be replaced."""

    __slots__ = ("__weakref__", "blob", "dialect", "key")

    def __init__(self, key: str, blob: Blob | None = None, dialect: str = "builtin") -> None:
        self.key = key
        self.blob = blob
        self.dialect = dialect

    def __repr__(self) -> str:
        return f"<Resource {self.dialect}:{self.key}>"


ResourceValue: TypeAlias = Blob | str | bool
ResourceSections: TypeAlias = dict[str, dict[str, ResourceValue]]
"""Metadata entries by section name, then by key."""
