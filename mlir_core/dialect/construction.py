"""Builds an op from what its constructor, or a format, was given."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from mlir_core.dialect.fields import Field, OperandGroups
from mlir_core.dialect.inference import KnownTypes, infer_types
from mlir_core.ir import links
from mlir_core.ir.attribute_views import sorted_entries
from mlir_core.ir.attributes import Attribute, Type
from mlir_core.ir.block import Block
from mlir_core.ir.region import Region
from mlir_core.ir.value import Value, check_value
from mlir_core.support.diagnostics import DeclarationError, EditError, suggestion

if TYPE_CHECKING:
    from mlir_core.dialect.definition import OpDefinition
    from mlir_core.dialect.operation import Operation


def construct(
    op: Operation, values: Sequence[Any], fields: dict[str, Any], attributes: Mapping[str, Attribute]
) -> None:
    """Fill in a fresh op from its fields, given in order or by name."""
    definition = op.definition
    if len(values) > len(definition._positional):
        raise TypeError(f"{type(op).__name__} takes {len(definition._positional)} fields in order; got {len(values)}")
    for name in fields:
        if name not in definition.fields:
            raise TypeError(f"{type(op).__name__} has no field '{name}'{suggestion(name, definition.fields)}")
    for field, value in zip(definition._positional, values, strict=False):
        if fields.setdefault(field.name, value) is not value:
            raise TypeError(f"{type(op).__name__} got '{field.name}' twice")

    properties = {field.key: fields[field.name] for field in definition.properties if field.name in fields}
    groups: list[list[Any]] = []
    for operand in definition.operands:
        group = _items(op, operand, fields.get(operand.name))
        if isinstance(operand, OperandGroups):
            properties[operand.sizes] = tuple(map(len, group))
            group = [value for inner in group for value in inner]
        groups.append(group)
    if definition.operands.sizes_index is not None:
        properties["operandSegmentSizes"] = tuple(map(len, groups))
    successors = [block for field in definition.successors for block in _items(op, field, fields.get(field.name))]
    regions = [
        Region([region]) if isinstance(region, Block) else region
        for field in definition.regions
        for region in _items(op, field, fields.get(field.name, () if field.is_variadic else Region()))
    ]
    given_types: KnownTypes = {f.name: _items(op, f, fields[f.name]) for f in definition.results if f.name in fields}
    operands = [value for group in groups for value in group]
    initialize(op, operands, None, properties, attributes, successors, regions, given_types)


def _items(op: Operation, field: Field, given: Any) -> list[Any]:
    if given is None:
        if not (field.is_optional or field.is_variadic):
            raise TypeError(f"{type(op).__name__} needs '{field.name}'")
        return []
    return list(given) if field.is_variadic else [given]


def initialize(
    op: Operation,
    operands: list[Value],
    result_types: Iterable[Type] | None,
    properties: Mapping[str, Any],
    attributes: Mapping[str, Attribute],
    successors: Iterable[Block],
    regions: Iterable[Region],
    given_types: KnownTypes | None = None,
) -> None:
    """Fill in a fresh op from flat lists. Without `result_types`, those not in `given_types` are inferred."""
    definition = op.definition
    successors, regions = tuple(successors), tuple(regions)
    for value in operands:
        check_value(value)
    for block in successors:
        if not isinstance(block, Block) or block.is_erased:
            raise EditError(f"expected a block, but got {block!r}")
    for region in regions:
        if not isinstance(region, Region) or region.parent_op is not None:
            raise EditError(f"expected a region that belongs to no op, but got {region!r}")
    stored, discardable = store_attributes(definition, properties, attributes)
    op._initialize(operands, (), stored, discardable)
    if successors or regions:
        op._adopt(successors, regions)
    try:
        types = _infer_results(op, given_types or {}) if result_types is None else list(result_types)
        for type in types:
            if not isinstance(type, Type):
                raise EditError(f"expected a type, but got {type!r}")
        if not definition.properties and properties:
            op.properties.update(properties)
    except BaseException:
        op._drop_references()
        links.forget_ancestors()
        for region in regions:
            region._parent = None
        raise
    op._create_results(types)


def store_attributes(
    definition: OpDefinition, properties: Mapping[str, Any], attributes: Mapping[str, Attribute]
) -> tuple[tuple[Any, ...], tuple[tuple[str, Attribute], ...]]:
    """The properties, with their defaults, and the discardable attributes, as an op stores them."""
    known = definition.property_index
    if not known or not (properties or attributes):
        return definition._default_properties, sorted_entries(attributes) if attributes else ()
    stored = list(definition._default_properties)
    inherent = [(key, value) for key, value in attributes.items() if key in known] if attributes else ()
    for key, value in (*inherent, *properties.items()) if inherent else properties.items():
        if key not in known:
            raise EditError(f"'{definition.cls.name}' has no property '{key}'{suggestion(key, known)}")
        if (converted := definition.properties[known[key]].convert(value)) is not None:
            stored[known[key]] = converted
    if len(inherent) == len(attributes):
        return tuple(stored), ()
    return tuple(stored), sorted_entries({key: value for key, value in attributes.items() if key not in known})


def _infer_results(op: Operation, types: KnownTypes) -> Sequence[Type]:
    definition = op.definition
    fields = definition.results.fields
    if any(field.name not in types for field in fields):
        for name, values in definition.operands.split(op).items():
            types[name] = [value._type for value in values]
        infer_types(definition, types, {}, op._properties)
    for field in fields:
        if field.name not in types:
            if definition._infers_result_types:
                inferred = op.infer_result_types()
                if inferred is None or isinstance(inferred, Type):
                    raise DeclarationError(f"in {type(op).__name__}: `infer_result_types` must return a list of types")
                return inferred
            if not (field.is_optional or field.is_variadic):
                raise EditError(f"the type of '{field.name}' of '{op.name}' cannot be inferred and must be given")
    groups = [types.get(field.name, ()) for field in fields]
    if definition.results.sizes_index is not None:
        op._set_property(definition.results.sizes_index, tuple(map(len, groups)))
    return [type for group in groups for type in group]
