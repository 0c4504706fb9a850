"""Finds which ops, blocks and values of two files stand for each other, and how they differ."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from mlir_core import Block, Document, Operation, Value
from mlir_core.interfaces import symbol_name_of
from mlir_tools.diff.alignment import Key, align
from mlir_tools.diff.labels import Labels
from mlir_tools.parts import attributes_of, blocks_of

Item: TypeAlias = Operation | Block


class Change(NamedTuple):
    """An op or block that only one file has, or that both have and that differs in what `reasons` name."""

    old: Item | None
    new: Item | None
    reasons: Sequence[str] = ()


class Comparison:
    """Pairs the parts of `new` with those of `old`. A poor pairing can only make the list of changes longer."""

    def __init__(self, old: Operation, new: Operation) -> None:
        self._old, self._new = old, new
        self._labels = Labels()
        self._partners: dict[object, Any] = {}
        """Both ways, for ops, blocks, values and distinct attributes."""
        self._rows: dict[Item, list[tuple[Item | None, Item | None]]] = {}
        """For each paired item of `old`, the items directly in it and in its partner, side by side."""
        self._moved: set[Item] = set()
        self._origins: dict[object, int] = {}
        """For each op and value, a hash of all that it is computed from."""
        self._hash_origins(old)
        self._hash_origins(new)
        self._pair(old, new)
        self._pair_moved()

    # Pairing

    def _hash_origins(self, root: Operation) -> None:
        origins = self._origins
        for op in root.walk():
            origin = origins[op] = hash((self._labels.of(op), *map(origins.get, op.operands)))
            for value in op.results:
                origins[value] = hash((origin, value.index))
            for block in blocks_of(op):
                for argument in block.arguments:
                    origins[argument] = hash((op.name, block.is_entry, argument.index))

    def _op_hints(self) -> list[Key]:
        """Likenesses that look at an op's operands too, so that a change to another op may spoil them."""
        label, origin = self._labels.of, self._origins.__getitem__

        def source(value: Value) -> Hashable:
            return value.index, value.defining_op and label(value.defining_op)

        return [
            lambda op: (origin(op), *[value.is_used for value in op.results], *map(len, blocks_of(op))),
            origin,
            lambda op: (label(op), *map(source, op.operands)),
        ]

    def _op_keys(self) -> list[Key]:
        """From the strictest likeness to the loosest."""
        label = self._labels.of
        return [
            label,
            lambda op: (op.name, symbol_name_of(op), label(op).result_types),
            lambda op: (op.name, symbol_name_of(op)),
            lambda op: (op.name, symbol_name_of(op)) if op.regions or not op.results else label(op).result_types,
        ]

    def _block_keys(self) -> list[Key]:
        return [
            lambda block: (block.is_entry, len(block.incoming), *map(self._origins.get, block)),
            lambda block: (block.is_entry, *map(self._labels.of, block)),
            lambda block: (block.is_entry, self._labels.numbers(block.argument_types)),
            lambda block: block.is_entry,
        ]

    def _pair(self, old: Operation, new: Operation) -> None:
        """Pair two ops, and all that can be paired in them."""
        op_keys, op_hints, block_keys = self._op_keys(), self._op_hints(), self._block_keys()
        pending: list[tuple[Any, Any]] = [(old, new)]
        while pending:
            a, b = pending.pop()
            self._partners[a], self._partners[b] = b, a
            if isinstance(a, Block):
                self._pair_values(a.arguments, b.arguments)
                rows = _side_by_side(list(a), list(b), op_keys, op_hints)
            else:
                self._pair_values(a.results, b.results)
                sides = [[list(region) for region in op.regions] for op in (a, b)]
                for side in sides:
                    side += [[]] * (max(map(len, sides)) - len(side))
                rows = [row for x, y in zip(*sides, strict=True) for row in _side_by_side(x, y, block_keys)]
            if rows:
                self._rows[a] = rows
                pending += [(x, y) for x, y in rows if x is not None and y is not None]

    def _pair_values(self, old: Sequence[Value], new: Sequence[Value]) -> None:
        pairs = [(i, i) for i in range(len(old))]
        if len(old) != len(new):
            number = self._labels.number
            pairs = align(old, new, [lambda it: (number(it.type), it.is_used), lambda it: number(it.type)])
        for i, j in pairs:
            self._partners[old[i]], self._partners[new[j]] = new[j], old[i]

    def _pair_moved(self) -> None:
        """Pair the left-over ops that are alike, wherever they are, so that their users do not count as changed."""
        rows = [row for rows in self._rows.values() for row in rows]
        gone: dict[Hashable, deque[Operation]] = defaultdict(deque)
        for old, new in rows:
            if isinstance(old, Operation) and new is None:
                gone[self._identity(old)].append(old)
        for old, new in rows:
            if isinstance(new, Operation) and old is None and (alike := gone[self._identity(new)]):
                self._moved.add(alike[0])
                self._pair(alike.popleft(), new)

    def _identity(self, op: Operation) -> Hashable:
        return op.name, symbol_name_of(op) or self._origins[op]

    # Differences

    def changes(self) -> Iterator[Change]:
        """In the order of the text. What is inside an item that only one file has is not listed."""
        pending: list[tuple[Any, Any]] = [(self._old, self._new)]
        while pending:
            old, new = pending.pop()
            if new is None and old in self._moved:
                continue
            old = self._partners.get(new) if old is None else old
            if old is None or new is None:
                yield Change(old, new)
                continue
            compare = self._op_reasons if isinstance(old, Operation) else self._block_reasons
            if reasons := list(compare(old, new)):
                yield Change(old, new, reasons)
            pending += reversed(self._rows.get(old, ()))

    def _block_reasons(self, old: Block, new: Block) -> Iterator[str]:
        if self._labels.numbers(old.argument_types) != self._labels.numbers(new.argument_types):
            yield "arguments"
        elif not self._share_alike(old.argument_types, new.argument_types):
            yield "distinct attributes"

    def _op_reasons(self, old: Operation, new: Operation) -> Iterator[str]:
        a, b = self._labels.of(old), self._labels.of(new)
        if old in self._moved:
            yield "place"
        if a.name != b.name:
            yield "op"
        else:
            yield from sorted({name for name, _ in a.attributes ^ b.attributes})
        if a.result_types != b.result_types:
            yield "result types"
        # An operand's type is reported where the value is defined.
        if tuple(map(self._partners.get, old.operands)) != new.operands:
            yield "operands"
        if tuple(map(self._partners.get, old.successors)) != new.successors:
            yield "successors"
        if len(old.regions) != len(new.regions):
            yield "regions"
        if a == b:
            ours, theirs = attributes_of(old), attributes_of(new)
            held = [*ours.values(), *old.result_types], [*map(theirs.get, ours), *new.result_types]
            if not self._share_alike(*held):
                yield "distinct attributes"

    def _share_alike(self, old: Sequence[Any], new: Sequence[Any]) -> bool:
        """Whether each distinct attribute meets the same one of the other file as before."""
        ours, theirs = ([each for item in side for each in self._labels.distinct_in(item)] for side in (old, new))
        return len(ours) == len(theirs) and all(
            self._partners.setdefault(a, b) is b and self._partners.setdefault(b, a) is a
            for a, b in zip(ours, theirs, strict=True)
        )

    def changed_resources(self) -> Iterator[tuple[str, bool, bool]]:
        """Each differing resource that no attribute stands for, and whether the old and the new file have it."""
        old, new = self._resources(self._old), self._resources(self._new)
        return ((name, name in old, name in new) for name in sorted(old | new) if old.get(name) != new.get(name))

    def _resources(self, root: Operation) -> dict[str, Hashable]:
        unclaimed = root.document.unclaimed_dialect_resources if root.document else {}
        parts = {"dialect_resources": unclaimed, "external_resources": Document.sections_to_write(root)}
        return {
            f"{part} {section!r} {key!r}": self._labels.content(value)
            for part, sections in parts.items()
            for section, entries in sections.items()
            for key, value in entries.items()
        }


def _side_by_side(
    old: Sequence[Item], new: Sequence[Item], keys: Sequence[Key], hints: Sequence[Key] = ()
) -> list[tuple[Item | None, Item | None]]:
    rows: list[tuple[Item | None, Item | None]] = []
    i = j = 0
    for next_i, next_j in [*align(old, new, keys, hints), (len(old), len(new))]:
        rows += [(item, None) for item in old[i:next_i]]
        rows += [(None, item) for item in new[j:next_j]]
        rows += zip(old[next_i : next_i + 1], new[next_j : next_j + 1], strict=True)
        i, j = next_i + 1, next_j + 1
    return rows
