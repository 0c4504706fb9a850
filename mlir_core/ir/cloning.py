"""Deep copies of ops."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

from mlir_core.ir import links
from mlir_core.ir.block import Block
from mlir_core.ir.region import Region
from mlir_core.ir.value import Value, check_value
from mlir_core.support.diagnostics import EditError

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation

Op = TypeVar("Op", bound="Operation")


def clone_op(root: Op, mapping: dict[Any, Any]) -> Op:
    """A copy of `root`, in no block. `mapping` replaces what it uses from outside, and gains all that was copied."""
    ops = list(root.walk())
    copies: dict[Any, Any] = {}
    # From the first op that refers forwards or outside, references are linked once all copies exist.
    unlinked: list[Operation] = []
    for op in ops:
        operands = [] if unlinked else [copies[value] for value in op._operands if value in copies]
        if op._successors or len(operands) < len(op._operands):
            unlinked.append(op)
            operands = []
        _copy(op, operands, copies)
        if op is not root:
            links.link(copies[op._parent], copies[op], None)
    outside = _replacements(unlinked, copies, mapping)
    resolve = (outside | copies).__getitem__
    for op in unlinked:
        if op._operands:
            copies[op].set_operands(map(resolve, op._operands))
        if op._successors:
            copies[op]._adopt(map(resolve, op._successors), copies[op].regions)
    clone: Op = copies[root]
    mapping.update(copies)
    document = clone._document = root.document
    for listener in () if document is None else document.listeners:
        listener.cloned(copies)
    return clone


def _copy(op: Operation, operands: list[Value], copies: dict[Any, Any]) -> None:
    """Copy an op with its results and its blocks, but without successors or the ops inside."""
    copy = copies[op] = object.__new__(type(op))
    _, properties, attributes, _, result_types = signature = op._signature or op._compute_signature()
    copy._initialize(operands, result_types, properties, attributes)
    copy._signature = signature  # `set_operands` resets it.
    copy._location, copy._offset = op._location, op._offset
    copies.update(zip(op.results, copy.results, strict=True))
    if op.regions:
        copy._adopt((), [Region([_copy_empty(block, copies) for block in region]) for region in op.regions])


def _copy_empty(block: Block, copies: dict[Any, Any]) -> Block:
    copy = copies[block] = Block(block.argument_types)
    for old, new in zip(block.arguments, copy.arguments, strict=True):
        copies[old], new._location, new._offset = new, old._location, old._offset
    return copy


def _replacements(ops: list[Operation], copies: dict[Any, Any], mapping: dict[Any, Any]) -> dict[Any, Any]:
    """What stands in for each value and block from outside, checked before any of them gains a use."""
    values = {value: mapping.get(value, value) for op in ops for value in op._operands if value not in copies}
    blocks = {block: mapping.get(block, block) for op in ops for block in op._successors if block not in copies}
    for value in values.values():
        check_value(value)
    for block in blocks.values():
        if not isinstance(block, Block) or block.is_erased:
            raise EditError(f"expected a block, but got {block!r}")
    return {**values, **blocks}
