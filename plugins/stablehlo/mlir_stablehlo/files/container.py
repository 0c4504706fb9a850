"""The FlatBuffer that `jax.export` writes around a portable artifact. Only the artifact is ever replaced."""

from __future__ import annotations

import struct
from itertools import pairwise
from typing import Any

from flatbuffers import number_types
from flatbuffers.table import Table

from mlir_core import MLIRError

_WORD = 4
_ALIGNMENT = 16
_MODULE_FIELD, _VJP_FIELD = 13, 17

_SCHEMA = {
    "Exported": """. 1 Tree [Value] Tree [Value] . [Sharding] [Sharding] [1] [Effect] [Effect] [Check] 1 . 2 . Exported
        . [Value] [Mesh] [Named] 4 4 4 4 1""",
    "Tree": ". [Tree] [1] 1 1",
    "Value": ". [1] . .",
    "Sharding": ". 1 Named",
    "Named": "Mesh Spec 1 .",
    "Mesh": "4 [1] 1 Device",
    "Device": "1 . 1",
    "Spec": "[Axis] [1] [1]",
    "Axis": "[1]",
    "Effect": "1",
    "Check": ". 1",
}
"""The fields of each table: `.` is a scalar, a number is a string or a vector of scalars of that size, a name is a
table, and `[...]` is a vector of such things."""


class Container:
    """A file in which every offset has been followed, to parts that lie inside and apart. Raises `MLIRError` if not."""

    def __init__(self, data: bytes, name: str) -> None:
        self._data, self._name = data, name
        self._references: list[int] = []
        """Where the file has an offset forward."""
        self._unknown: list[int] = []
        """The tables that have fields beyond the schema."""
        self._parts = {(0, _WORD, "root")}
        """The start, end and kind of everything that an offset leads to."""
        self._follow_all()
        # Replacing the module moves parts and rewrites offsets, which would change whatever shares their bytes.
        for (_, end, _), (start, _, _) in pairwise(sorted(self._parts)):
            if start < end:
                raise self._error(start, "its parts overlap")
        root = Table(data, self._target(0))
        if not (offset := root.Offset(_slot(_MODULE_FIELD))):
            raise self._error(root.Pos, "it has no module")
        self._module_reference = root.Pos + offset
        self._start = root.Vector(offset)
        self._end = self._start + root.VectorLen(offset)
        self.has_vjp = bool(root.Offset(_slot(_VJP_FIELD)))
        if sum(self._target(reference) == self._start - _WORD for reference in self._references) > 1:
            raise self._error(self._start, "its module is also another field")

    @property
    def module(self) -> memoryview:
        return memoryview(self._data)[self._start : self._end]

    def _error(self, position: int, problem: str) -> MLIRError:
        return MLIRError(f"{self._name}: at byte {position}: this is not a whole file of jax.export: {problem}")

    def _require(self, position: int, size: int, user: int) -> None:
        if not 0 <= position <= len(self._data) - size:
            raise self._error(user, f"it refers to {size} bytes at {position}, but has {len(self._data)} in all")

    def _get(self, flags: Any, position: int, user: int) -> int:
        self._require(position, flags.bytewidth, user)
        return int(Table(self._data, 0).Get(flags, position))

    def _target(self, reference: int) -> int:
        return reference + self._get(number_types.UOffsetTFlags, reference, reference)

    def _index_of(self, table: int) -> int:
        """Where the table's vtable is, which says where its fields are."""
        return table - self._get(number_types.SOffsetTFlags, table, table)

    def _follow_all(self) -> None:
        pending, seen, steps = [(0, "Exported")], set(), 0
        while pending:
            reference, kind = pending.pop()
            self._references.append(reference)
            target = self._target(reference)
            if reference % _WORD or target % _WORD:
                raise self._error(reference, "an offset is not aligned")
            if (target, kind) in seen:
                continue
            seen.add((target, kind))
            self._require(target, _WORD, reference)
            found = self._fields(target, kind) if kind in _SCHEMA else self._elements(target, kind)
            # Parts that overlap could otherwise take quadratic time.
            if (steps := steps + len(found)) > len(self._data):
                raise self._error(target, "its parts overlap")
            pending += found

    def _fields(self, position: int, kind: str) -> list[tuple[int, str]]:
        index, kinds = self._index_of(position), _SCHEMA[kind].split()
        size = self._get(number_types.VOffsetTFlags, index, position)
        self._require(index, size + size % 2, position)
        if size > _slot(len(kinds)):
            self._unknown.append(position)
        table = Table(self._data, position)
        offsets = [(table.Offset(_slot(number)), field) for number, field in enumerate(kinds)]
        end = position + max(_WORD, *(offset + (1 if field == "." else _WORD) for offset, field in offsets))
        self._parts |= {(index, index + size, "vtable"), (position, end, "table")}
        return [(position + offset, field) for offset, field in offsets if offset and field != "."]

    def _elements(self, position: int, kind: str) -> list[tuple[int, str]]:
        start, count = position + _WORD, self._get(number_types.UOffsetTFlags, position, position)
        size = count * (int(kind) if kind.isdigit() else _WORD)
        self._require(start, size, position)
        self._parts.add((position, start + size, "vector"))
        return [] if kind.isdigit() else [(start + _WORD * number, kind[1:-1]) for number in range(count)]

    def with_module(self, module: bytes) -> bytes:
        """The file with another module, and nothing left of the old one."""
        start, end = self._start, self._end
        # A field that we do not know may be an offset across the module, and then nothing behind that may move.
        is_pinned = end < len(self._data) and any(table < start for table in self._unknown)
        if is_pinned and len(module) > end - start:
            out = bytearray(self._data)
            out[start - _WORD : end] = bytes(end - start + _WORD)
            out += bytes(-len(out) % _WORD)
            struct.pack_into("<I", out, self._module_reference, len(out) - self._module_reference)
            return b"".join([out, struct.pack("<I", len(module)), module])
        growth = len(module) - (end - start)
        shift = 0 if is_pinned else growth + -growth % _ALIGNMENT
        before, after = bytearray(self._data[:start]), bytearray(self._data[end:])

        def moved(position: int) -> int:
            return position + shift if position >= end else position

        def patch(format: str, position: int, value: int) -> None:
            part, offset = (after, position - end) if position >= end else (before, position)
            struct.pack_into(format, part, offset, value)

        for reference in self._references:
            if reference != self._module_reference:
                patch("<I", reference, moved(self._target(reference)) - moved(reference))
        for table in {position for position, _, kind in self._parts if kind == "table"}:
            patch("<i", table, moved(table) - moved(self._index_of(table)))
        patch("<I", start - _WORD, len(module))
        return b"".join([before, module, bytes(shift - growth), after])


def _slot(field: int) -> int:
    """Where a field's entry is in a vtable."""
    return 4 + 2 * field
