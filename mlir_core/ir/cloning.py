"""Copies of ops. A clone, a deep copy and a pickle all describe an op in flat records, and build a new one from those.

Records refer to ops, values and blocks by number, so nothing recurses along the links of the IR.
"""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar, cast

from mlir_core.ir import links
from mlir_core.ir.block import Block, as_block
from mlir_core.ir.equivalence import definitions
from mlir_core.ir.region import Region
from mlir_core.ir.value import as_value

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation

Op = TypeVar("Op", bound="Operation")
Record = tuple[Any, ...]
_stored_location = attrgetter("_location", "_offset")


def describe_op(root: Operation, *, resolve_locations: bool = False) -> tuple[list[Any], list[Any], tuple[Record, ...]]:
    """The values and blocks that `root` uses from outside; its own ops, values and blocks; and a record for each op.

    The records number the items of both lists in order. With `resolve_locations`, they do not refer to the source.
    """
    locate = _resolved_location if resolve_locations else _stored_location
    ops = list(root.walk())
    own = dict.fromkeys([item for op in ops for item in (op, *definitions(op))])
    outside = dict.fromkeys([item for op in ops for item in (*op._operands, *op._successors) if item not in own])
    number = {item: index for index, item in enumerate((*outside, *own))}.__getitem__

    def outline(region: Region) -> Record:
        return tuple([(block.argument_types, tuple(map(locate, block.arguments))) for block in region])

    records = [
        (
            op.fingerprint,
            locate(op),
            tuple(map(outline, op.regions)) if op.regions else (),
            None if op is root else number(op._parent),
            list(map(number, op._operands)),
            list(map(number, op._successors)) if op._successors else (),
        )
        for op in ops
    ]
    return list(outside), list(own), tuple(records)


def _resolved_location(located: Any) -> tuple[Any, int]:
    return None if located._location is None else located.location, 0


def build_op(records: Sequence[Record], outside: Sequence[Any] = ()) -> list[Any]:
    """New ops, values and blocks, in the order of `describe_op`: the first is the outermost op."""
    items = list(outside)
    # From the first op that refers forwards, operands are set at the end, so that uses keep the order of the text.
    waiting: list[tuple[Operation, list[int]]] = []
    branches: list[tuple[Operation, list[int]]] = []
    for signature, location, regions, parent, operands, successors in records:
        cls, properties, attributes, operand_types, result_types = signature
        op = object.__new__(cls)
        if operands and (waiting or max(operands) >= len(items)):
            waiting.append((op, operands))
            operands = ()
        values = [items[number] for number in operands]
        op._initialize(values, result_types, properties, attributes)
        op._location, op._offset = location
        if tuple([value._type for value in values]) == operand_types:
            op._signature = signature
        if regions:
            op._adopt((), [Region([_empty_block(*block) for block in region]) for region in regions])
        if successors:
            branches.append((op, successors))
        if parent is not None:
            links.link(items[parent], op, None)
        items += op, *definitions(op)
    for op, operands in waiting:
        op.set_operands([items[number] for number in operands])
    for op, successors in branches:
        op._adopt([items[number] for number in successors], op.regions)
    return items[len(outside) :]


def _empty_block(types: Sequence[Any], locations: Sequence[tuple[Any, int]]) -> Block:
    block = Block(types)
    for argument, location in zip(block.arguments, locations, strict=True):
        argument._location, argument._offset = location
    return block


def clone_op(root: Op, mapping: dict[Any, Any]) -> Op:
    """A copy of `root`, in no block. `mapping` replaces what it uses from outside, and gains all that was copied."""
    outside, own, records = describe_op(root)
    mapped = [(as_block if isinstance(item, Block) else as_value)(mapping.get(item, item)) for item in outside]
    copies = dict(zip(own, build_op(records, mapped), strict=True))
    mapping.update(copies)
    document = copies[root]._document = root.document
    for listener in () if document is None else document.listeners:
        listener.cloned(copies)
    return cast("Op", copies[root])
