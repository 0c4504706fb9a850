"""Values by number, uses that come before their definition, and the order of uses."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from mlir_builtin import none
from mlir_bytecode.reader.cursor import Cursor
from mlir_bytecode.streams import ByteReader
from mlir_core import Block, Value


class Scope:
    """The values and blocks of one region. Its values are numbered after those of the regions that it can see."""

    __slots__ = ("blocks", "end", "next", "placeholders", "start", "values")

    def __init__(self, outer: Scope | None, value_count: int, blocks: Sequence[Block]) -> None:
        self.values: list[Value | None] = [] if outer is None else outer.values
        self.placeholders: dict[int, Value] = {} if outer is None else outer.placeholders
        self.blocks = blocks
        self.start = self.next = len(self.values)
        self.end = self.start + value_count
        self.values += [None] * value_count

    def placeholder(self, number: int, cursor: Cursor) -> Value:
        """What stands in for a value until it is defined."""
        if number >= len(self.values):
            raise cursor.error(f"there is no value number {number}; {len(self.values)} are in scope")
        if number not in self.placeholders:
            self.placeholders[number] = Block([none]).arguments[0]
        return self.placeholders[number]

    def define(self, values: Sequence[Value], cursor: Cursor) -> None:
        first, self.next = self.next, self.next + len(values)
        if self.next > self.end:
            raise cursor.error(f"the region defines more than the {self.end - self.start} values that it announced")
        self.values[first : self.next] = values
        for number, value in enumerate(values, first) if self.placeholders else ():
            if (placeholder := self.placeholders.pop(number, None)) is not None:
                for use in reversed(placeholder.uses):
                    use.set(value)

    def close(self, cursor: Cursor) -> None:
        if self.next != self.end:
            raise cursor.error(f"the region announced {self.end - self.start} values, but has {self.next - self.start}")
        del self.values[self.start :]


class TopLevel(Scope):
    """The ops of a file, which can have results, but neither operands nor successors."""

    __slots__ = ()

    def __init__(self) -> None:
        super().__init__(None, 0, ())

    def define(self, values: Sequence[Value], cursor: Cursor) -> None:
        pass


class UseOrder(NamedTuple):
    """Where the uses of a value go, if not last use first, which is how reading leaves them."""

    value_index: int
    numbers: list[int]
    is_sparse: bool
    """Whether `numbers` are pairs of a new and an old position, rather than the new position of every use."""
    offset: int

    def apply(self, value: Value, file: ByteReader) -> None:
        # This restores the order that LLVM's writer saw. LLVM 22's own reader applies the pairs the other way round.
        uses = value.uses
        moves = dict(
            zip(self.numbers[1::2], self.numbers[::2], strict=False) if self.is_sparse else enumerate(self.numbers)
        )
        if len(uses) < 2:
            return  # The other uses were outside the op that was written.
        is_complete = len(self.numbers) == (2 * len(moves) if self.is_sparse else len(uses))
        if not is_complete or moves.keys() != set(moves.values()) or max(moves, default=0) >= len(uses):
            raise file.error(f"this is not an order for the {len(uses)} uses of its value", self.offset)
        ordered = list(uses)
        for old, new in moves.items():
            ordered[new] = uses[old]
        value.reorder_uses(ordered)


def read_use_orders(cursor: Cursor, value_count: int) -> list[UseOrder]:
    """The orders for some of an op's results or a block's arguments."""
    orders, varints = [], cursor.varints
    for _ in range(next(varints) if value_count > 1 else 1):
        start = cursor.position
        index = next(varints) if value_count > 1 else 0
        if index >= value_count:
            raise cursor.error(f"an order of uses is for value {index}, but there are {value_count}", start)
        count, is_sparse = divmod(next(varints), 2)
        orders.append(UseOrder(index, [next(varints) for _ in range(count)], bool(is_sparse), start))
    return orders
