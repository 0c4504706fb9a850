"""Checks an op against its fields: how many of each thing it has, their constraints, and the rules between types."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import repeat
from typing import TYPE_CHECKING, Any

from mlir_core.dialect.fields import OperandGroups
from mlir_core.dialect.inference import KnownTypes, TypeRule
from mlir_core.ir.attributes import Type
from mlir_core.support.diagnostics import counted

if TYPE_CHECKING:
    from mlir_core.dialect.definition import Layout
    from mlir_core.dialect.operation import Operation

_ONES = repeat(1)


def check_declared_signature(op: Operation) -> None:
    """Check the operands, results and properties. The outcome depends only on the op's signature."""
    definition = op.definition
    operands, results = definition.operands, definition.results
    if results.flexible or len(op.results) != len(results.fields):
        _check_count(op, results, "result")
    if operands.flexible or len(op._operands) != len(operands.fields):
        _check_count(op, operands, "operand")
    if definition.properties:
        _check_properties(op)
    types: KnownTypes = {}
    _, _, _, operand_types, result_types = op._signature or op._compute_signature()
    if operands.fields:
        _check_types(op, operands, "operand", operand_types, types)
    if results.fields:
        _check_types(op, results, "result", result_types, types)
    for rule in definition._checked_rules:
        _check_rule(op, rule, types)


def check_declared_structure(op: Operation) -> None:
    """Check the regions and successors."""
    definition = op.definition
    regions, successors = definition.regions, definition.successors
    if regions.flexible or len(op.regions) != len(regions.fields):
        _check_count(op, regions, "region")
    if op._successors or successors.fields:
        _check_count(op, successors, "successor")
    for index, field in enumerate(regions.fields):
        least, most = field.min_blocks, field.max_blocks
        for region in field._regions(op) if regions.flexible else (op.regions[index],):
            if region._count < least or (most is not None and region._count > most):
                raise op.error(f"needs {_between(least, most, 'block')} in '{field.name}', but has {len(region)}")


def check_inferred_types(op: Operation) -> None:
    inferred = op.infer_result_types()
    if not op.accepts_result_types(inferred):
        raise op.error(f"must have the result types {_listed(inferred)}, but has {_listed(op.result_types)}")


def _between(least: int, most: int | None, noun: str) -> str:
    if most is None:
        return f"at least {counted(least, noun)}"
    return counted(least, noun) if least == most else f"{least} to {most} {noun}s"


def _listed(types: Sequence[Type]) -> str:
    return f"({', '.join(map(str, types))})"


def _check_count(op: Operation, layout: Layout[Any], noun: str) -> None:
    count, flexible = len(getattr(op, layout.storage)), layout.flexible
    least = len(layout.fields) - len(flexible)
    if count == least and not flexible:
        return
    if count >= least and len(flexible) == 1 and flexible[0].is_variadic:
        return
    most = None if any(field.is_variadic for field in flexible) else len(layout.fields)
    if count < least or (most is not None and count > most):
        raise op.error(f"needs {_between(least, most, noun)}, but has {count}")
    if layout.sizes_index is None:
        if (count - least) % len(flexible):
            raise op.error(f"has {counted(count, noun)}, which its {len(flexible)} groups cannot share equally")
        return
    key = layout.sizes_key
    sizes = _checked_sizes(op, key, count, noun)
    if len(sizes) != len(layout.fields):
        raise op.error(f"needs {len(layout.fields)} numbers in '{key}', but has {len(sizes)}")
    for field, size in zip(layout.fields, sizes, strict=True):
        least = 0 if field.is_optional else 1
        if not field.is_variadic and not least <= size <= 1:
            raise op.error(f"needs {_between(least, 1, noun)} for '{field.name}', but '{key}' gives it {size}")


def _checked_sizes(op: Operation, key: str, count: int, noun: str) -> tuple[int, ...]:
    sizes: tuple[int, ...] | None = op._properties[op.definition.property_index[key]]
    if sizes is None:
        raise op.error(f"needs the property '{key}'")
    if any(size < 0 for size in sizes):
        raise op.error(f"cannot have a negative number in '{key}'")
    if sum(sizes) != count:
        raise op.error(f"has {counted(count, noun)} for '{key}' to divide, but its numbers add up to {sum(sizes)}")
    return sizes


def _check_properties(op: Operation) -> None:
    values = op._properties
    for index, field in enumerate(op.definition.properties):
        value = values[index]
        if value is None:
            if not field.is_optional and field.default is None:
                raise op.error(f"needs the property '{field.key}'")
        elif not (isinstance(value, field.constraint._allowed_class) or field.constraint.matches(value)):
            raise op.error(f"property '{field.key}' must be {field.constraint.description}, but is {value}")


def _check_types(op: Operation, layout: Layout[Any], noun: str, given: Sequence[Type], types: KnownTypes) -> None:
    """Check the operands or the results, and add their types to `types`."""
    index = 0
    sizes = iter(layout.sizes(op)) if layout.flexible else _ONES
    for field in layout.fields:
        size, constraint = next(sizes), field.constraint
        if field.is_variadic and isinstance(field, OperandGroups):
            _checked_sizes(op, field.sizes, size, noun)
        group = types[field.name] = given[index : index + size]
        for type in group:
            if not (isinstance(type, constraint._allowed_class) or constraint.matches(type)):
                raise op.error(f"{noun} #{index} ('{field.name}') must be {constraint.description}, but is {type}")
            index += 1


def _check_rule(op: Operation, rule: TypeRule, types: KnownTypes) -> None:
    source, actual = types.get(rule.source.name, ()), types[rule.target.name]
    if rule.transform is not None and not rule.source.is_variadic and source and source[0].is_opaque:
        return
    expected = rule.apply(op.definition, types, op._properties)
    if expected is None:
        return
    if isinstance(expected, Type):
        if actual.count(expected) == len(actual):
            return
        mismatch = f"{expected}, but it is {next(type for type in actual if type is not expected)}"
    elif tuple(expected) != actual:
        mismatch = f"{_listed(expected)}, but it is {_listed(actual)}"
    else:
        return
    relation = "match" if rule.transform is None else "go with"
    raise op.error(f"needs the type of '{rule.target.name}' to {relation} '{rule.source.name}': it must be {mismatch}")
