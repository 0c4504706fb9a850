"""Reads the IR section: ops, regions and blocks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mlir_builtin import DictionaryAttr, unknown_location
from mlir_bytecode.layout import (
    ATTRIBUTES,
    IS_ALIGNED,
    OPERANDS,
    PROPERTIES,
    REGIONS,
    RESULTS,
    SUCCESSORS,
    USE_ORDERS,
    Section,
    Since,
)
from mlir_bytecode.reader.container import Container, pick
from mlir_bytecode.reader.cursor import Cursor
from mlir_bytecode.reader.entries import SHALLOW, Entries
from mlir_bytecode.reader.locations import FilePoints
from mlir_bytecode.reader.properties import OpKind, UndeclaredProperties
from mlir_bytecode.reader.values import Scope, TopLevel, UseOrder, read_use_orders
from mlir_core import Block, Location, Operation, Region, Value, with_stack_room

_Shape = tuple[int, int | None, int | None, tuple[int, ...]]
"""The numbers of an op's name, attributes, properties and result types."""

_IR_SECTION = int(Section.IR)


class OpReader:
    """Builds ops in textual order, each before its regions, which leaves the uses of a value last use first."""

    def __init__(self, container: Container, entries: Entries, undeclared: UndeclaredProperties) -> None:
        self._container = container
        self._entries = entries
        self._undeclared = undeclared
        self._points = FilePoints(entries)
        self._section = container.require(Section.IR)
        self._cursor = Cursor(self._section)
        self._room = self._section.end - self._section.position
        """How many more regions, blocks and values can be announced: each takes a byte at least."""
        self._has_sections = container.version >= Since.ISOLATED_SECTIONS
        self._has_use_orders = container.version >= Since.USE_ORDERS
        self._has_optional_locations = container.version >= Since.OPTIONAL_ARGUMENT_LOCATIONS
        self._known_parts = ATTRIBUTES | RESULTS | OPERANDS | SUCCESSORS | REGIONS
        self._known_parts |= USE_ORDERS if self._has_use_orders else 0
        self._known_parts |= PROPERTIES if container.version >= Since.PROPERTIES else 0
        self._kinds: dict[int, OpKind] = {}
        self._models: dict[_Shape, Operation] = {}
        """The first op of each shape. Later ones are made like it."""
        self._use_orders: list[tuple[Value, UseOrder]] = []

    def read_top_level(self) -> Block:
        cursor, block = self._cursor, Block()
        count, has_arguments = divmod(next(cursor.varints), 2)
        if has_arguments:
            raise self._section.error("the top-level block cannot have arguments")
        self._read_ops(block, count, TopLevel())
        self._expect_end(self._section.end, "the top-level ops")
        for value, order in self._use_orders:
            order.apply(value, self._section)
        return block

    def _read_ops(self, block: Block, count: int, scope: Scope) -> None:
        """This runs for every op, so it calls out only for what few ops have."""
        cursor, models, points, values = self._cursor, self._models, self._points, scope.values
        data, varints, is_point, unknown_parts = cursor.bytes, cursor.varints, points.encoded, ~self._known_parts
        for _ in range(count):
            name, parts, index = next(varints), next(data), next(varints)
            if parts & unknown_parts:
                raise cursor.error(f"an op has parts that this version lacks: 0x{parts:02X}")
            location = points if index < len(is_point) and is_point[index] else self._location(index)
            attributes = next(varints) if parts & ATTRIBUTES else None
            properties = next(varints) if parts & PROPERTIES else None
            result_count = next(varints) if parts & RESULTS else 0
            if result_count == 1:
                shape: _Shape = name, attributes, properties, (next(varints),)
            else:
                types = tuple([next(varints) for _ in range(result_count)]) if result_count else ()
                shape = name, attributes, properties, types
            operands = []
            for _ in range(next(varints)) if parts & OPERANDS else ():
                if (number := next(varints)) >= len(values) or (value := values[number]) is None:
                    value = scope.placeholder(number, cursor)
                operands.append(value)

            successors = self._read_successors(scope) if parts & SUCCESSORS else ()
            orders = read_use_orders(cursor, result_count) if parts & USE_ORDERS else ()
            regions, is_isolated = self._read_region_count() if parts & REGIONS else ((), False)
            if (model := models.get(shape)) is not None:
                op = model.create_like(operands, location, index, successors, regions)
            else:
                op = models[shape] = self._create(shape, operands, successors, regions)
                points.locate(op, location, index)

            if result_count == 1 and (number := scope.next) < scope.end and not scope.placeholders:
                values[number] = op.results[0]
                scope.next = number + 1
            elif result_count:
                scope.define(op.results, cursor)
            for order in orders:
                self._use_orders.append((op.results[order.value_index], order))
            if regions and self._entries.depth > SHALLOW:
                with_stack_room(self._read_regions, op, None if is_isolated else scope)
            elif regions:
                self._read_regions(op, None if is_isolated else scope)
            block.append(op)

    def _location(self, index: int) -> Location:
        return self._entries.attribute_for(self._cursor, index, Location)

    def _read_successors(self, scope: Scope) -> list[Block]:
        targets = self._cursor.read_list()
        if targets and max(targets) >= len(scope.blocks):
            raise self._cursor.error(f"there is no block number {max(targets)}; the region has {len(scope.blocks)}")
        return [scope.blocks[target] for target in targets]

    def _read_region_count(self) -> tuple[Sequence[Region], int]:
        """An op's regions, still empty, and whether they are isolated from above."""
        count, is_isolated = divmod(next(self._cursor.varints), 2)
        if count == 1:
            return (Region(),), is_isolated
        self._reserve(count)
        return [Region() for _ in range(count)], is_isolated

    def _create(
        self, shape: _Shape, operands: list[Value], successors: Sequence[Block], regions: Sequence[Region]
    ) -> Operation:
        name, attributes_index, properties_index, type_indices = shape
        cursor, entries = self._cursor, self._entries
        if (kind := self._kinds.get(name)) is None:
            op_name = pick(self._container.op_names, name, "op name", cursor)
            kind = self._kinds[name] = OpKind(op_name, entries, self._undeclared, cursor)
        attributes: dict[str, Any] = {}
        if attributes_index is not None:
            attributes.update(entries.attribute_for(cursor, attributes_index, DictionaryAttr).entries)
        types = [entries.type_for(cursor, index) for index in type_indices] if type_indices else ()
        return kind.create(properties_index, attributes, operands, types, successors, regions)

    def _reserve(self, count: int) -> None:
        self._room -= count
        if self._room < 0:
            raise self._cursor.error(f"{count} more regions, blocks or values cannot fit in the IR section")

    def _read_regions(self, op: Operation, outer: Scope | None) -> None:
        cursor, varints = self._cursor, self._cursor.varints
        self._entries.descend(cursor)
        end = self._read_section_header() if outer is None and self._has_sections else None
        for region in op.regions:
            if block_count := next(varints):
                value_count = next(varints)
                self._reserve(block_count + value_count)
                if block_count == 1:
                    blocks = [region.append(Block())]
                else:
                    blocks = [region.append(Block()) for _ in range(block_count)]
                scope = Scope(outer, value_count, blocks)
                for block in blocks:
                    if (flagged_count := next(varints)) & 1:
                        self._read_arguments(block, scope)
                    self._read_ops(block, flagged_count >> 1, scope)
                scope.close(cursor)
        if end is not None and end != cursor.position:
            self._expect_end(end, f"the regions of '{op.name}'")
        self._entries.depth -= 1

    def _read_section_header(self) -> int:
        """Gives the offset at which the section of an isolated op ends."""
        cursor = self._cursor
        if (code := next(cursor.bytes)) & ~IS_ALIGNED != _IR_SECTION:
            raise cursor.error(f"expected {Section.IR}, but got the code {code & ~IS_ALIGNED}", cursor.position - 1)
        size = next(cursor.varints)
        if code & IS_ALIGNED:
            cursor.align(next(cursor.varints))
        return cursor.position + size

    def _expect_end(self, end: int, what: str) -> None:
        if (left := end - self._cursor.position) > 0:
            raise self._cursor.error(f"{left} bytes are left over after {what}")
        if left < 0:
            raise self._cursor.error(f"{what} take {-left} bytes more than their section has", end)

    def _read_arguments(self, block: Block, scope: Scope) -> None:
        cursor, varints, points, is_point = self._cursor, self._cursor.varints, self._points, self._points.encoded
        types, indices = [], []
        for _ in range(next(varints)):
            flagged = next(varints) if self._has_optional_locations else next(varints) << 1 | 1
            types.append(self._entries.type_for(cursor, flagged >> 1))
            indices.append(next(varints) if flagged & 1 else None)
        arguments = block.add_arguments(types)
        for argument in arguments:
            if (index := indices[argument.index]) is not None and index < len(is_point) and is_point[index]:
                points.attach(argument, index)
            else:
                argument.location = unknown_location if index is None else self._location(index)
        scope.define(arguments, cursor)
        if self._has_use_orders and next(cursor.bytes):
            orders = read_use_orders(cursor, len(arguments))
            self._use_orders += [(arguments[order.value_index], order) for order in orders]
