"""Reads the IR section: ops, regions and blocks."""

from __future__ import annotations

from mlir_builtin import DictionaryAttr, unknown_location
from mlir_bytecode.encodings import StoredOp
from mlir_bytecode.layout import PRODUCER, Section, Since
from mlir_bytecode.reader.container import Container, OpName, expect_end, pick, read_section
from mlir_bytecode.reader.entries import Entries, Reader
from mlir_bytecode.reader.locations import FilePoints
from mlir_bytecode.reader.properties import PropertyReader
from mlir_bytecode.reader.values import Scope, UseOrder, read_use_orders
from mlir_core import Attribute, Block, Location, Operation, Region, UnregisteredOp, Value, with_stack_room

# The bits of the byte that says which parts an op has.
_ATTRIBUTES, _RESULTS, _OPERANDS, _SUCCESSORS, _REGIONS, _USE_ORDERS, _PROPERTIES = (1 << bit for bit in range(7))
_PLAIN_PARTS = _ATTRIBUTES | _RESULTS | _OPERANDS | _PROPERTIES

_ONE = 0b11
"""The varint 1."""
# Without the nine-byte form, which starts with a zero.
_SHORT_VARINT_SIZES = {first: (first & -first).bit_length() for first in range(1, 256)}


def _end_of_shape(code: bytes, at: int, parts: int) -> int:
    """Where the operands start, for an op whose location ends at `at`. Raises `LookupError` unless it is plain."""
    if parts & ~_PLAIN_PARTS:
        raise LookupError
    if parts & _ATTRIBUTES:
        at += _SHORT_VARINT_SIZES[code[at]]
    if parts & _PROPERTIES:
        at += _SHORT_VARINT_SIZES[code[at]]
    if parts & _RESULTS:
        if code[at] != _ONE:
            raise LookupError
        at += 1 + _SHORT_VARINT_SIZES[code[at + 1]]
    return at + _SHORT_VARINT_SIZES[code[at]] if parts & _OPERANDS else at


class OpReader:
    """Builds ops in textual order, each before its regions, which leaves the uses of a value last use first."""

    def __init__(self, container: Container, entries: Entries, properties: PropertyReader) -> None:
        self._container = container
        self._entries = entries
        self._properties = properties
        self._points = FilePoints(entries)
        section = container.require(Section.IR)
        self._reader = Reader(entries, section.position, section.end)
        self._base, self._code = section.position, bytes(section.data[section.position : section.end])
        self._room = len(self._code)
        """How many more regions, blocks and values can be announced: each takes a byte at least."""
        self._known_parts = _PLAIN_PARTS & ~_PROPERTIES | _SUCCESSORS | _REGIONS
        self._known_parts |= _USE_ORDERS if container.version >= Since.USE_ORDERS else 0
        self._known_parts |= _PROPERTIES if container.version >= Since.PROPERTIES else 0
        self._classes: dict[OpName, type[Operation]] = {}
        self._stored: dict[OpName, StoredOp] = {}
        self._models: dict[bytes, tuple[Operation, range]] = {}
        """An op and its operand positions, by its bytes without those of the location and the operands."""
        self._shape_lengths: dict[bytes, int] = {}
        """For a name and a set of parts, how many bytes last lay between the location and the operands."""
        self._use_orders: list[tuple[Value, UseOrder]] = []

    def read_top_level(self) -> Block:
        reader, block = self._reader, Block()
        count, has_arguments = reader.read_flagged_varint()
        if has_arguments:
            raise reader.error("the top-level block cannot have arguments", self._base)
        for _ in range(count):
            self._read_op(block, None)
        expect_end(reader, "the top-level ops")
        for value, order in self._use_orders:
            order.apply(value, reader)
        return block

    def _read_ops(self, block: Block, count: int, scope: Scope) -> None:
        """Copy an earlier op where only location and operands differ; all else, and every fault, is `_read_op`'s."""
        reader, base, code, models, values = self._reader, self._base, self._code, self._models, scope.values
        sizes, from_bytes, points, is_point = _SHORT_VARINT_SIZES, int.from_bytes, self._points, self._points.encoded
        location: Attribute | FilePoints
        at, end, lengths = reader.position - base, reader.end - base, self._shape_lengths
        for _ in range(count):
            start, key = at, None
            try:
                location_start = at + sizes[code[at]] + 1
                size = sizes[code[location_start]]
                head, location_end = code[start:location_start], location_start + size
                # Varints delimit themselves, so a guess at the length that finds a model is right.
                at = location_end + lengths.get(head, 0)
                if (found := models.get(head + code[location_end:at])) is None:
                    at = _end_of_shape(code, location_end, head[-1])
                    lengths[head], key = at - location_end, head + code[location_end:at]
                    found = models[key]
                model, operand_slots = found
                index = from_bytes(code[location_start:location_end], "little") >> size
                if is_point[index]:
                    location = points
                elif not isinstance(location := reader.attribute_at(index), Location):
                    raise LookupError
                operands = []
                for _ in operand_slots:
                    first = code[at]
                    if first & 1:
                        value = values[first >> 1]
                        at += 1
                    elif first & 2:
                        value = values[first >> 2 | code[at + 1] << 6]
                        at += 2
                    else:
                        size = sizes[first]
                        value = values[from_bytes(code[at : at + size], "little") >> size]
                        at += size
                    if value is None:
                        raise LookupError
                    operands.append(value)
                if at > end:
                    raise LookupError
            except LookupError:
                pass
            else:
                op = block.append(model.create_like(operands, location, index))
                if not op.results:
                    continue
                if (number := scope.next) < scope.end and number not in scope.placeholders:
                    values[number] = op.results[0]
                    scope.next = number + 1
                else:
                    reader.position = base + at
                    scope.define(op.results, reader)
                continue
            reader.position = base + start
            op = self._read_op(block, scope)
            at = reader.position - base
            if key is not None:
                models[key] = op, range(len(op.operands))
        reader.position = base + at

    def _read_op(self, block: Block, scope: Scope | None) -> Operation:
        """Read any op into `block`. A top-level op has no `scope`."""
        reader, start = self._reader, self._reader.position
        name = pick(self._container.op_names, reader.read_varint(), "op name", reader)
        cls = self._classes.get(name) or self._find_class(name, start)
        parts = reader.read_byte()
        if parts & ~self._known_parts:
            raise reader.error(f"'{name.name}' has parts that this version lacks: 0x{parts:02X}", reader.position - 1)
        location = self._points.read_location(reader)
        attributes = dict(reader.read_attribute(DictionaryAttr).entries) if parts & _ATTRIBUTES else {}
        if self._stored and name in self._stored:
            properties, attributes = None, self._convert(name, attributes, bool(parts & _PROPERTIES), start)
        else:
            properties = self._properties.read(name, cls, reader, bool(parts & _PROPERTIES), attributes)
        types = reader.read_list(reader.read_type) if parts & _RESULTS else []
        if scope is None:
            if parts & (_OPERANDS | _SUCCESSORS):
                raise reader.error("a top-level op cannot have operands or successors", start)
            scope = Scope(None, len(types), ())
        operands = [scope.read_use(reader) for _ in range(reader.read_count())] if parts & _OPERANDS else []
        targets = reader.read_list(reader.read_varint) if parts & _SUCCESSORS else []
        if targets and max(targets) >= len(scope.blocks):
            raise reader.error(f"there is no block number {max(targets)}; the region has {len(scope.blocks)}")
        orders = read_use_orders(reader, len(types)) if parts & _USE_ORDERS else []
        region_count, is_isolated = reader.read_flagged_varint() if parts & _REGIONS else (0, False)
        self._reserve(region_count)
        try:
            op = cls.create(
                operands,
                types,
                properties=properties if isinstance(properties, dict) else None,
                attributes=attributes,
                successors=[scope.blocks[target] for target in targets] if targets else (),
                regions=[Region() for _ in range(region_count)] if region_count else (),
            )
        except (ValueError, TypeError) as problem:
            raise reader.error(f"cannot build '{name.name}': {problem}", start) from None
        self._points.locate(op, location)
        if isinstance(op, UnregisteredOp) and isinstance(properties, Attribute):
            op.raw_properties = properties
        scope.define(op.results, reader)
        for order in orders:
            self._use_orders.append((op.results[order.value_index], order))
        if region_count:
            with_stack_room(self._read_regions, op, None if is_isolated else scope)
        return block.append(op)

    def _convert(
        self, name: OpName, attributes: dict[str, Attribute], has_entry: bool, start: int
    ) -> dict[str, Attribute]:
        stored = self._stored[name]
        properties = self._properties.read_stored(name, stored, self._reader) if has_entry else {}
        try:
            if both := properties.keys() & attributes:
                raise ValueError(f"'{min(both)}' is both a property and an attribute")
            return stored.convert(attributes | properties)
        except (ValueError, TypeError) as problem:
            raise self._reader.error(f"cannot read '{name.name}': {problem}", start) from None

    def _reserve(self, count: int) -> None:
        self._room -= count
        if self._room < 0:
            raise self._reader.error(f"{count} more regions, blocks or values cannot fit in the IR section")

    def _find_class(self, op_name: OpName, start: int) -> type[Operation]:
        name = op_name.name
        try:
            # Our own files hold each op as itself, even one that had no dialect.
            if self._container.producer != PRODUCER and (stored := self._entries.encoding_for_op(name).stored_op(name)):
                self._stored[op_name], name = stored, stored.name
            cls = self._classes[op_name] = self._entries.context.generic_op_class(name)
        except ValueError as problem:
            raise self._reader.error(str(problem), start) from None
        return cls

    def _read_regions(self, op: Operation, outer: Scope | None) -> None:
        reader, outer_end = self._reader, self._reader.end
        self._entries.descend(reader)
        has_section = outer is None and self._container.version >= Since.ISOLATED_SECTIONS
        if has_section:
            body = read_section(reader, Section.IR)[1]
            reader.position, reader.end = body.position, body.end
        for region in op.regions:
            if block_count := reader.read_count():
                value_count = reader.read_count()
                self._reserve(block_count + value_count)
                scope = Scope(outer, value_count, [region.append(Block()) for _ in range(block_count)])
                for block in scope.blocks:
                    self._read_block(block, scope)
                scope.close(reader)
        if has_section:
            expect_end(reader, f"the regions of '{op.name}'")
        reader.end = outer_end
        self._entries.depth -= 1

    def _read_block(self, block: Block, scope: Scope) -> None:
        reader, version = self._reader, self._container.version
        count, has_arguments = reader.read_flagged_varint()
        if has_arguments:
            types, locations = [], []
            for _ in range(reader.read_count()):
                is_optional = version >= Since.OPTIONAL_ARGUMENT_LOCATIONS
                index, has_location = reader.read_flagged_varint() if is_optional else (reader.read_varint(), True)
                types.append(reader.type_at(index))
                locations.append(self._points.read_location(reader) if has_location else unknown_location)
            arguments = block.add_arguments(types)
            for argument, location in zip(arguments, locations, strict=True):
                self._points.locate(argument, location)
            scope.define(arguments, reader)
            if version >= Since.USE_ORDERS and reader.read_bool():
                orders = read_use_orders(reader, len(arguments))
                self._use_orders += [(arguments[order.value_index], order) for order in orders]
        self._read_ops(block, count, scope)
