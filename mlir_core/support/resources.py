"""Data that the IR refers to but does not contain: blobs, their handles, and a context's table of those."""

from __future__ import annotations

import gc
import os
from collections.abc import Iterator
from threading import Lock
from typing import Any, TypeAlias
from weakref import WeakValueDictionary, ref

from mlir_core.support import upcalls


class Blob:
    """Bytes from any buffer, and the alignment that their consumer needs.

    `data` is a flat view, writable if the blob is `mutable`. A contiguous buffer is shared if it is just as writable
    as the blob, and copied otherwise.
    """

    __slots__ = ("alignment", "data")

    def __init__(self, data: Any, alignment: int = 1, mutable: bool = False) -> None:
        if alignment <= 0 or alignment & (alignment - 1) or alignment >= 1 << 32:
            raise ValueError(f"a blob's alignment must be a power of two below 2**32, but got {alignment}")
        view = memoryview(data)
        if view.readonly == mutable or not view.c_contiguous or not view.nbytes:
            view = memoryview(bytearray(view) if mutable else bytes(view))
        self.data = view.cast("B")
        self.alignment = alignment

    @classmethod
    def map_file(
        cls,
        path: str | os.PathLike[str],
        alignment: int = 1,
        mutable: bool = False,
        *,
        offset: int = 0,
        size: int | None = None,
    ) -> Blob:
        """A file, or `size` bytes of it from `offset`, read only as they are used. Edits never reach the file."""
        import mmap
        import stat

        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise ValueError(f"cannot map {path}: it is not a regular file")
        end = status.st_size if size is None else offset + size
        if not 0 <= offset <= end <= status.st_size:
            raise ValueError(f"cannot map the bytes from {offset} to {end} of {path}, which has {status.st_size}")
        if offset == end:
            return cls(b"", alignment, mutable)
        with open(path, "rb") as file:
            mapped = mmap.mmap(file.fileno(), end, access=mmap.ACCESS_COPY if mutable else mmap.ACCESS_READ)
        return cls(memoryview(mapped)[offset:], alignment, mutable)

    @property
    def mutable(self) -> bool:
        """Whether `data` may be edited in place."""
        return not self.data.readonly

    def __reduce__(self) -> tuple[Any, ...]:
        return Blob, (bytes(self.data), self.alignment, self.mutable)

    def __repr__(self) -> str:
        return f"<{'mutable ' if self.mutable else ''}Blob of {len(self.data)} bytes, aligned to {self.alignment}>"


class Resource:
    """A handle by which attributes refer to a blob. It is not uniqued, so the blob can be replaced."""

    __slots__ = ("__weakref__", "_content", "_same_key", "dialect", "key")
    _content: Blob | Resource | None
    _same_key: _SameKey

    def __init__(self, key: str, blob: Blob | None = None, dialect: str | None = None) -> None:
        self.key = key
        self.blob = blob
        self.dialect: str = upcalls.current_context().core_syntax.resource_dialect if dialect is None else dialect

    @property
    def blob(self) -> Blob | None:
        """The data, if there is any. Assign to replace it for every attribute with this handle."""
        return self._content.blob if isinstance(self._content, Resource) else self._content

    @blob.setter
    def blob(self, blob: Blob | None) -> None:
        if not isinstance(blob, Blob | None):
            raise TypeError(f"expected a Blob, but got {type(blob).__name__}; wrap the data in Blob(...)")
        self._content = blob

    def __reduce__(self) -> tuple[Any, ...]:
        return Resource, (self.key, self.blob, self.dialect)

    def __repr__(self) -> str:
        return f"<Resource {self.dialect}:{self.key}>"


class _SameKey(dict[ref[Resource], None]):
    """The live resources that files declared under one key, oldest first. A `WeakKeyDictionary` takes a kilobyte."""

    __slots__ = ("__weakref__",)


class ResourceTable:
    """The resources of a context. One that was added stays until removed; one that was read lives as its IR does.

    Files may use the same key for different data. A key then means the added resource, or else the only one read.
    Where no dialect is given, it is the one that the `CoreSyntax` names.
    """

    def __init__(self, default_dialect: str) -> None:
        self._default_dialect = default_dialect
        self._added: dict[tuple[str, str], Resource] = {}
        self._declared: WeakValueDictionary[tuple[str, str], _SameKey] = WeakValueDictionary()
        self._lock = Lock()

    def add(self, key: str, blob: Blob, dialect: str | None = None) -> Resource:
        """A new resource. Text read from now on gets its blob, unless that text brings its own for the key."""
        resource = Resource(key, blob, dialect := self._dialect(dialect))
        with self._lock:
            if self._added.setdefault((dialect, key), resource) is not resource:
                raise ValueError(f"the resource '{key}' was added before; replace its blob, or remove it first")
        return resource

    def declare(self, key: str, dialect: str | None = None) -> Resource:
        """For readers: a new handle for a key in one file. Until it gets a blob, it shows the added resource's."""
        resource = Resource(key, None, dialect := self._dialect(dialect))
        with self._lock:
            resource._content = self._added.get((dialect, key))
            resource._same_key = self._declared.setdefault((dialect, key), _SameKey())
            resource._same_key[ref(resource, resource._same_key.pop)] = None
        return resource

    def remove(self, key: str, dialect: str | None = None) -> None:
        """Undo `add`. IR that uses the resource keeps it."""
        dialect = self._dialect(dialect)
        with self._lock:
            if self._added.pop((dialect, key), None) is None:
                raise KeyError(f"no resource '{key}' was added for the dialect '{dialect}'")

    def replace(self, key: str, blob: Blob, dialect: str | None = None) -> None:
        """Give the resource that `key` means another blob."""
        self._require(key, dialect).blob = blob

    def find_all(self, key: str, dialect: str | None = None) -> list[Resource]:
        """Every resource with this key: the added one, then those that were read, newest first."""
        dialect = self._dialect(dialect)
        with self._lock:
            added = self._added.get((dialect, key))
            declared = [found for each in list(self._declared.get((dialect, key), ())) if (found := each())]
        return ([added] if added else []) + declared[::-1]

    def get(self, key: str, dialect: str | None = None) -> Resource | None:
        """The resource that `key` means, if any. Raises `ValueError` if it could mean several."""
        dialect = self._dialect(dialect)
        if added := self._added.get((dialect, key)):
            return added
        if len(self._declared.get((dialect, key), ())) > 1:
            gc.collect()  # IR is full of cycles, and a module that was dropped must not count.
        found = self.find_all(key, dialect)
        if len(found) > 1:
            raise ValueError(
                f"the resource key '{key}' is ambiguous, as {len(found)} files in use have it;"
                " take the `resource` of an attribute, or choose from `find_all`"
            )
        return found[0] if found else None

    def _dialect(self, given: str | None) -> str:
        return self._default_dialect if given is None else given

    def _require(self, key: str, dialect: str | None = None) -> Resource:
        if (resource := self.get(key, dialect)) is None:
            raise KeyError(f"the dialect '{self._dialect(dialect)}' has no resource '{key}'")
        return resource

    def __getitem__(self, key: str) -> Resource:
        return self._require(key)

    def __contains__(self, key: str) -> bool:
        entry = self._default_dialect, key
        return entry in self._added or bool(self._declared.get(entry))

    def __iter__(self) -> Iterator[Resource]:
        """The resources of all dialects, sorted by dialect and key."""
        with self._lock:
            names = sorted({*self._added, *self._declared})
        return iter([resource for dialect, key in names for resource in self.find_all(key, dialect)])

    def __len__(self) -> int:
        return sum(1 for _ in self)


ResourceValue: TypeAlias = Blob | str | bool
ResourceSections: TypeAlias = dict[str, dict[str, ResourceValue]]
"""Metadata entries by section name, then by key."""
