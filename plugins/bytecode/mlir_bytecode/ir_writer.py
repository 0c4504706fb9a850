"""Writes the IR section: ops, regions and blocks, as indices into the file's tables."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from itertools import chain, compress, count, islice, pairwise
from operator import attrgetter

from mlir_builtin import DictionaryAttr, unknown_location
from mlir_bytecode.layout import (
    ATTRIBUTES,
    OPERANDS,
    PROPERTIES,
    REGIONS,
    RESULTS,
    SUCCESSORS,
    USE_ORDERS,
    Section,
    Since,
)
from mlir_bytecode.properties import is_by_name, layout_to_write
from mlir_bytecode.streams import VARINT_SIZES, count_varints, encode_varint
from mlir_bytecode.table_writer import TableWriter
from mlir_bytecode.use_order import unusual_use_orders
from mlir_core import Block, BlockArgument, IsolatedFromAbove, MLIRError, Operation, Region, Value, with_stack_room

_results_of, _regions_of = attrgetter("results"), attrgetter("regions")

_Shape = tuple[bytes, bytes]
"""What all ops with one fingerprint share: the bytes before the location, and those from there up to the operands."""


class IRWriter:
    """Good for one call of `write`. What does not depend on an op's place is prepared for all ops at once."""

    def __init__(self, root: Operation, tables: TableWriter) -> None:
        if root.results:
            raise root.error("has results, which the top-level op of a bytecode file cannot; put it in a module")
        self._root = root
        self._tables = tables
        self._varints = tables.varints
        self._numbers: dict[Value | Block, bytes] = {}
        """The encoded numbers of the values and blocks since the nearest isolated op."""
        self._counted: list[bytes] = []
        """The encoded numbers from zero up, as many as a region has needed so far."""
        self._contents: dict[Block, list[Operation]] = {}
        ops = self._in_textual_order(root)
        arguments = [argument for block in self._contents for argument in block.arguments]
        self._use_orders = unusual_use_orders(ops) if tables.version >= Since.USE_ORDERS else {}
        self._with_more = {root, *compress(ops, map(_regions_of, ops))}
        """The ops that may have more after their operands."""
        self._with_more.update([op for block in self._contents for op, _ in block.incoming])
        self._with_more.update(filter(None, [value.defining_op for value in self._use_orders]))
        locations = tables.locations([*ops, *arguments], root.document)
        self._arguments = self._encode_arguments(arguments, locations[len(ops) :])
        shapes = self._shapes_of(ops)
        self._starts = zip(ops, map(bytes.join, locations, shapes), strict=True)
        """Each op in textual order, with its bytes up to the operands."""

    def write(self) -> bytearray:
        out = bytearray(encode_varint(1 << 1))  # The root is alone in a block without arguments.
        self._write_ops(out, 1, 0)
        return out

    def _in_textual_order(self, root: Operation) -> list[Operation]:
        """What `walk` gives, without a step for each op. It also fills in `_contents`."""
        ops: list[Operation] = []
        pending = [[root]]  # Runs of ops in which only the last may have regions.
        while pending:
            ops += pending.pop()
            for region in reversed(ops[-1].regions):
                for block in list(region)[::-1]:
                    contents = self._contents[block] = list(block)
                    cuts = [0, *compress(count(1), map(_regions_of, contents)), len(contents)]
                    pending += [contents[start:end] for start, end in pairwise(cuts) if start < end][::-1]
        return ops

    def _shapes_of(self, ops: Sequence[Operation]) -> list[_Shape]:
        known: dict[Hashable, _Shape] = {}
        return [known.get(op.fingerprint) or known.setdefault(op.fingerprint, self._encode_shape(op)) for op in ops]

    def _encode_shape(self, op: Operation) -> _Shape:
        tables, varints, parts, tail = self._tables, self._varints, 0, b""
        layout = layout_to_write(op)
        by_name = (layout is not None and is_by_name(layout)) or tables.version < Since.PROPERTIES
        if attributes := op.all_attributes if by_name else op.attributes.items():
            parts |= ATTRIBUTES
            tail += varints[tables.attribute(DictionaryAttr(dict(attributes)))]
        if not by_name and (properties := tables.properties(op, layout)) is not None:
            parts |= PROPERTIES
            tail += varints[properties]
        if results := op.results:
            parts |= RESULTS
            tail += b"".join([varints[len(results)], *[varints[tables.type(result.type)] for result in results]])
        if operands := op.operands:
            parts |= OPERANDS
            tail += varints[len(operands)]
        return varints[tables.op_name(op, layout)] + bytes([parts]), tail

    def _encode_arguments(self, arguments: list[BlockArgument], locations: list[bytes]) -> dict[BlockArgument, bytes]:
        tables, varints, encoded = self._tables, self._varints, {}
        unknown = varints[number] if (number := tables.known_attribute(unknown_location)) is not None else None
        for argument, location in zip(arguments, locations, strict=True):
            type = tables.type(argument.type)
            if tables.version < Since.OPTIONAL_ARGUMENT_LOCATIONS:
                encoded[argument] = varints[type] + location
            else:
                encoded[argument] = varints[type << 1] if location == unknown else varints[type << 1 | 1] + location
        return encoded

    def _write_ops(self, out: bytearray, op_count: int, next_number: int) -> None:
        """Write the next ops in textual order, not counting those nested in them."""
        numbers, with_more = self._numbers, self._with_more
        for op, start in islice(self._starts, op_count):
            parts_at = len(out) + VARINT_SIZES[start[0]] if op in with_more else 0
            out += start
            try:
                for operand in op.operands:
                    out += numbers[operand]
            except KeyError:
                raise _not_enclosed(op) from None
            if parts_at:
                out[parts_at] |= self._write_more(out, op, next_number)

    def _write_more(self, out: bytearray, op: Operation, next_number: int) -> int:
        """Write what follows the operands, and give its bits among the op's parts."""
        parts = 0
        if successors := op.successors:
            if not self._numbers.keys() >= set(successors):
                raise _not_enclosed(op)
            parts |= SUCCESSORS
            out += b"".join([self._varints[len(successors)], *map(self._numbers.__getitem__, successors)])
        if self._use_orders and (orders := self._encode_use_orders(op.results)):
            parts |= USE_ORDERS
            out += orders
        if op.regions:
            parts |= REGIONS
            with_stack_room(self._write_regions, out, op, next_number)
        return parts

    def _write_regions(self, out: bytearray, op: Operation, next_number: int) -> None:
        isolated = op is self._root or op.has_trait(IsolatedFromAbove)
        out += self._varints[len(op.regions) << 1 | isolated]
        if not isolated:
            for region in op.regions:
                self._write_region(out, region, next_number)
            return
        # A section of their own lets a reader skip the regions, and load them later.
        section, outer, self._numbers = bytearray(), self._numbers, {}
        for region in op.regions:
            self._write_region(section, region, 0)
        self._numbers = outer
        if self._tables.version >= Since.ISOLATED_SECTIONS:
            out += bytes([Section.IR]) + encode_varint(len(section))
        out += section

    def _write_region(self, out: bytearray, region: Region, first_number: int) -> None:
        varints, blocks = self._varints, list(region)
        out += varints[len(blocks)]
        if not blocks:
            return
        values: list[Value] = []
        for index, block in enumerate(blocks):
            self._numbers[block] = varints[index]
            values += block.arguments
            values += chain.from_iterable(map(_results_of, self._contents[block]))
        next_number = first_number + len(values)
        if next_number > len(self._counted):
            self._counted = count_varints(2 * next_number)
        self._numbers.update(zip(values, self._counted[first_number:next_number], strict=True))
        out += varints[len(values)]
        for block in blocks:
            out += varints[len(block) << 1 | bool(block.arguments)]
            if block.arguments:
                self._write_arguments(out, block.arguments)
            self._write_ops(out, len(block), next_number)

    def _write_arguments(self, out: bytearray, arguments: Sequence[BlockArgument]) -> None:
        out += b"".join([self._varints[len(arguments)], *map(self._arguments.__getitem__, arguments)])
        if self._tables.version >= Since.USE_ORDERS:
            orders = self._encode_use_orders(arguments) if self._use_orders else b""
            out.append(USE_ORDERS if orders else 0)
            out += orders

    def _encode_use_orders(self, values: Sequence[Value]) -> bytes:
        unusual = [value for value in values if value in self._use_orders]
        if not unusual:
            return b""
        numbers = [len(unusual)] if len(values) > 1 else []
        for value in unusual:
            order = self._use_orders[value]
            if len(values) > 1:
                numbers.append(value.index)
            numbers += len(order) << 1, *order  # The clear low bit says that a whole permutation follows.
        return b"".join(map(self._varints.__getitem__, numbers))


def _not_enclosed(op: Operation) -> MLIRError:
    return op.error("uses a value or block from outside the op that is being written")
