"""Giving an op any number of operands, results or arguments in place of each that it has."""

from __future__ import annotations

from collections.abc import Sequence, Sized
from itertools import islice
from typing import Any, TypeVar, cast

from mlir_builtin import ArrayAttr
from mlir_builtin.functions import FunctionLike
from mlir_core import CallLike, MLIRError, OperandGroups, Operation, Region, Type, Value
from mlir_transforms.analysis.calls import argument_positions

T = TypeVar("T")


def flatten(groups: Sequence[Sequence[T]]) -> list[T]:
    return [item for group in groups for item in group]


def unflatten(items: Sequence[T], sizes: Sequence[int]) -> list[list[T]]:
    rest = iter(items)
    return [list(islice(rest, size)) for size in sizes]


def can_resize(op: Operation, operands: Sequence[Sized], results: Sequence[Sized]) -> bool:
    """Whether the fields of `op` can hold a group in place of each operand and result."""
    try:
        for layout, groups in ((op.definition.operands, operands), (op.definition.results, results)):
            if set(counts := list(map(len, groups))) - {1}:
                _counts_by_field(op, layout, counts)
    except MLIRError:
        return False
    return True


def resize_operands(op: Operation, groups: Sequence[Sequence[Value]]) -> None:
    """Put a group in place of each operand. Raises `MLIRError` if the operand's field cannot hold it."""
    counts, layout = [len(group) for group in groups], op.definition.operands
    if set(counts) - {1}:
        fields = _counts_by_field(op, layout, counts)
        for field, within in zip(layout, fields, strict=False):
            if isinstance(field, OperandGroups):
                sizes = [len(group) for group in getattr(op, field.name)]
                _set_sizes(op, field.sizes, unflatten(within, sizes))
        if layout.sizes_index is not None:
            _set_sizes(op, "operandSegmentSizes", fields)
        if (arguments := argument_positions(op)) is not None:
            _repeat_attributes(op, "arg_attrs", [counts[index] for index in arguments])
    op.set_operands(flatten(groups))


def resize_results(op: Operation, groups: Sequence[Sequence[Type]]) -> Operation:
    """A new op, in no block, with a group of results for each of `op`. It takes the blocks of `op`."""
    counts, layout = [len(group) for group in groups], op.definition.results
    fields = _counts_by_field(op, layout, counts)
    new = type(op).create(
        op.operands,
        flatten(groups),
        properties=op.properties,
        attributes=op.attributes,
        successors=op.successors,
        regions=[Region(region) for region in op.regions],
        location=op.location,
    )
    if layout.sizes_index is not None:
        _set_sizes(new, "resultSegmentSizes", fields)
    if CallLike.of(op) is not None:
        _repeat_attributes(new, "res_attrs", counts)
    return new


def resize_signature(op: Operation, inputs: Sequence[Sequence[Type]], results: Sequence[Sequence[Type]]) -> None:
    """Put a group of types in place of each argument and result of a function. Its body stays as it is."""
    try:
        cast("FunctionLike", FunctionLike.of(op)).set_signature(flatten(inputs), flatten(results))
    except ValueError as refusal:
        raise op.error(f"cannot take its new signature: {refusal}") from None
    _repeat_attributes(op, "arg_attrs", [len(group) for group in inputs])
    _repeat_attributes(op, "res_attrs", [len(group) for group in results])


def _counts_by_field(op: Operation, layout: Any, counts: list[int]) -> list[list[int]]:
    if op.dialect is None:
        raise op.error("is unregistered, so the number of its operands and results cannot be changed")
    fields = unflatten(counts, layout.sizes(op))
    for field, within in zip(layout, fields, strict=False):
        if not field.is_variadic and within and within[0] != 1 and (within[0] or not field.is_optional):
            raise op.error(f"takes one value as '{field.name}', but would get {within[0]}")
    return fields


def _set_sizes(op: Operation, name: str, counts: list[list[int]]) -> None:
    op.properties[name] = cast("Any", tuple(map(sum, counts)))


def _repeat_attributes(op: Operation, name: str, counts: Sequence[int]) -> None:
    """Give each part the attributes of the argument or result that it comes from."""
    listed = op.find_attribute(name)
    if isinstance(listed, ArrayAttr) and set(counts) - {1}:
        holder = op.properties if name in op.properties else op.attributes
        repeated = [each for each, count in zip(listed, counts, strict=False) for _ in range(count)]
        if any(repeated):
            holder[name] = ArrayAttr(repeated)
        else:
            del holder[name]
