"""Writes the IR section: ops, regions and blocks, as indices into the file's tables."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from itertools import chain
from operator import attrgetter

from mlir_builtin import DictionaryAttr, unknown_location
from mlir_bytecode.layout import Since
from mlir_bytecode.properties import is_by_name, layout_to_write
from mlir_bytecode.streams import encode_varint
from mlir_bytecode.table_writer import TableWriter
from mlir_bytecode.use_order import unusual_use_orders
from mlir_core import Block, IsolatedFromAbove, Operation, Region, Value, with_stack_room

_IR_SECTION = 4
_ATTRIBUTES, _RESULTS, _OPERANDS, _SUCCESSORS, _REGIONS, _USE_ORDERS, _PROPERTIES = (1 << bit for bit in range(7))
_results_of = attrgetter("results")


class IRWriter:
    """Good for one call of `write`."""

    def __init__(self, root: Operation, tables: TableWriter) -> None:
        self._root = root
        self._tables = tables
        self._use_orders = unusual_use_orders(root) if tables.version >= Since.USE_ORDERS else {}
        self._varint = tables.varints.__getitem__
        self._reordered_ops = {value.defining_op for value in self._use_orders}
        self._shapes: dict[Hashable, tuple[bytes, bytes]] = {}
        self._numbers: dict[Value | Block, bytes] = {}
        """The encoded numbers of the values and blocks since the nearest isolated op."""

    def write(self) -> bytearray:
        if self._root.results:
            raise self._root.error("has results, which the top-level op of a bytecode file cannot; put it in a module")
        out = bytearray(encode_varint(1 << 1))  # The root is alone in a block without arguments.
        self._write_ops(out, [self._root], 0)
        return out

    def _write_ops(self, out: bytearray, ops: Sequence[Operation], next_number: int) -> None:
        shapes, numbers, reordered_ops = self._shapes, self._numbers, self._reordered_ops
        locations = self._tables.locations([op.location_or_position() for op in ops])
        for op, location in zip(ops, locations, strict=True):
            key = op.fingerprint
            head, tail = shapes.get(key) or shapes.setdefault(key, self._encode_shape(op))
            out += head
            mask_at = len(out) - 1
            out += location
            out += tail
            try:
                for operand in op.operands:
                    out += numbers[operand]
                if successors := op.successors:
                    out[mask_at] |= _SUCCESSORS
                    out += self._varint(len(successors)) + b"".join([numbers[block] for block in successors])
            except KeyError:
                raise op.error("uses a value or block from outside the op that is being written") from None
            if op in reordered_ops:
                out[mask_at] |= _USE_ORDERS
                out += self._encode_use_orders(op.results)
            if op.regions:
                out[mask_at] |= _REGIONS
                with_stack_room(self._write_regions, out, op, next_number)

    def _encode_shape(self, op: Operation) -> tuple[bytes, bytes]:
        """What all ops with one fingerprint share: the bytes before the location, and those up to the operands."""
        tables, varint, mask, tail = self._tables, self._varint, 0, b""
        layout = layout_to_write(op)
        by_name = (layout is not None and is_by_name(layout)) or tables.version < Since.PROPERTIES
        if attributes := op.all_attributes if by_name else op.attributes:
            mask |= _ATTRIBUTES
            tail += varint(tables.attribute(DictionaryAttr(dict(attributes))))
        if not by_name and (properties := tables.properties(op, layout)) is not None:
            mask |= _PROPERTIES
            tail += varint(properties)
        if op.results:
            mask |= _RESULTS
            tail += varint(len(op.results)) + b"".join([varint(tables.type(type)) for type in op.result_types])
        if op.operands:
            mask |= _OPERANDS
            tail += varint(len(op.operands))
        return varint(tables.op_name(op, layout)) + bytes([mask]), tail

    def _write_regions(self, out: bytearray, op: Operation, next_number: int) -> None:
        isolated = op is self._root or op.has_trait(IsolatedFromAbove)
        out += self._varint(len(op.regions) << 1 | isolated)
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
            out += bytes([_IR_SECTION]) + encode_varint(len(section))
        out += section

    def _write_region(self, out: bytearray, region: Region, first_number: int) -> None:
        varint, contents = self._varint, {block: list(block) for block in region}
        out += varint(len(contents))
        if not contents:
            return
        values: list[Value] = []
        for index, (block, ops) in enumerate(contents.items()):
            self._numbers[block] = varint(index)
            values += block.arguments
            values += chain.from_iterable(map(_results_of, ops))
        next_number = first_number + len(values)
        self._numbers.update(zip(values, map(varint, range(first_number, next_number)), strict=True))
        out += varint(len(values))
        for block, ops in contents.items():
            out += varint(len(ops) << 1 | bool(block.arguments))
            if block.arguments:
                self._write_arguments(out, block)
            self._write_ops(out, ops, next_number)

    def _write_arguments(self, out: bytearray, block: Block) -> None:
        arguments = block.arguments
        locations = [argument.location_or_position() for argument in arguments]
        are_optional = self._tables.version >= Since.OPTIONAL_ARGUMENT_LOCATIONS
        left_out = unknown_location if are_optional else None
        known = iter(self._tables.locations([each for each in locations if each is not left_out]))
        out += self._varint(len(arguments))
        for argument, location in zip(arguments, locations, strict=True):
            type = self._tables.type(argument.type)
            out += self._varint(type << 1 | (location is not left_out) if are_optional else type)
            if location is not left_out:
                out += next(known)
        if self._tables.version < Since.USE_ORDERS:
            return
        orders = self._encode_use_orders(arguments) if self._use_orders else b""
        out.append(_USE_ORDERS if orders else 0)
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
        return b"".join(map(self._varint, numbers))
