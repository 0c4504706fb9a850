"""What an op says apart from its place in the IR, in a form that can be compared between two files."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from hashlib import sha256
from typing import NamedTuple

from mlir_builtin import DistinctAttr
from mlir_core import Blob, Operation, Resource, with_stack_room
from mlir_core.support import Recursive, Uniqued
from mlir_tools.parts import attributes_of, parts_of


class Label(NamedTuple):
    """Numbers stand for attributes and types."""

    name: str
    attributes: frozenset[tuple[str, int]]
    operand_types: tuple[int, ...]
    result_types: tuple[int, ...]


class Labels:
    """Numbers attributes and types by content. Resources, recursive types and `distinct` differ as objects."""

    def __init__(self) -> None:
        self._by_fingerprint: dict[Hashable, Label] = {}
        self._by_object: dict[Uniqued, int] = {}
        self._by_content: dict[Hashable, int] = {}
        self._representatives: dict[Hashable, Uniqued] = {}
        self._digests: dict[Blob, bytes] = {}
        self._distinct: dict[Uniqued, list[DistinctAttr]] = {}

    def of(self, op: Operation) -> Label:
        if (label := self._by_fingerprint.get(op.fingerprint)) is None:
            attributes = frozenset([(name, self.number(value)) for name, value in attributes_of(op).items()])
            label = Label(op.name, attributes, self.numbers(op.operand_types), self.numbers(op.result_types))
            self._by_fingerprint[op.fingerprint] = label
        return label

    def numbers(self, items: Iterable[Uniqued]) -> tuple[int, ...]:
        return tuple(map(self.number, items))

    def number(self, item: Uniqued) -> int:
        if item not in self._by_object:
            content = with_stack_room(item.substitute, self._representative)
            self._by_object[item] = self._by_content.setdefault(content, len(self._by_content))
        return self._by_object[item]

    def distinct_in(self, item: Uniqued) -> list[DistinctAttr]:
        """The attributes in `item` whose identity its number leaves out."""
        if item not in self._distinct:
            self._distinct[item] = [part for part in parts_of([item]) if isinstance(part, DistinctAttr)]
        return self._distinct[item]

    def content(self, value: object) -> Hashable:
        """A key for a parameter or a resource's value. Only a resource without data counts by its name."""
        if isinstance(value, tuple):
            return tuple(map(self.content, value))
        if isinstance(value, Resource):
            return value.dialect, value.key if value.blob is None else self.content(value.blob)
        if isinstance(value, Blob):
            if value not in self._digests:
                self._digests[value] = sha256(value.data).digest()
            return value.alignment, self._digests[value]
        return self.number(value) if isinstance(value, Uniqued) else value

    def _representative(self, item: Uniqued) -> Uniqued | None:
        """The first object with the content of `item`, if that is one of those that equal content does not unify."""
        key: Hashable
        if isinstance(item, DistinctAttr):
            key = self.number(item.referenced)
        elif getattr(item, "is_opaque", False) or (isinstance(item, Recursive) and item.defined_body is not None):
            key = str(item), tuple([self.content(part) for part in parts_of([item]) if isinstance(part, Resource)])
        elif any(isinstance(parameter, Resource) for parameter in item.parameters):
            key = self.content(item.parameters)
        else:
            return None
        return self._representatives.setdefault((type(item), key), item)
