"""Fills in a fresh op from flat lists, and infers the types of its results."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from mlir_core.dialect.inference import KnownTypes, infer_types
from mlir_core.ir import links
from mlir_core.ir.attribute_views import sorted_entries
from mlir_core.ir.attributes import Attribute, Location, Type
from mlir_core.ir.block import Block
from mlir_core.ir.region import Region
from mlir_core.support.diagnostics import DeclarationError, EditError, suggestion

if TYPE_CHECKING:
    from mlir_core.dialect.definition import OpDefinition
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.value import Value

_FORMER_KEYS = {"operand_segment_sizes": "operandSegmentSizes", "result_segment_sizes": "resultSegmentSizes"}
"""LLVM still reads these."""


def as_type(given: object) -> Type:
    """Refuse anything but a type."""
    if not isinstance(given, Type):
        raise EditError(f"expected a type, but got {given!r}")
    return given


def as_location(given: object) -> Location:
    """Refuse anything but a location."""
    if not isinstance(given, Location):
        raise EditError(f"expected a location, but got {given!r}")
    return given


def as_region(given: object) -> Region:
    """A region that a new op can own. A block stands for a region of that block."""
    region = Region([given]) if isinstance(given, Block) else given
    if not isinstance(region, Region) or region._parent is not None:
        raise EditError(f"expected a region that belongs to no op, but got {given!r}")
    return region


def initialize(
    op: Operation,
    operands: list[Value],
    properties: tuple[Any, ...],
    attributes: tuple[tuple[str, Attribute], ...],
    successors: Sequence[Block],
    regions: Sequence[Region],
    result_types: Sequence[Type] | None,
    known: Mapping[str, Any],
) -> None:
    """Fill in a fresh op from checked parts, in the form that it stores. If inference fails, all is undone.

    Without `result_types`, they are inferred where `known` has no type, or list of types, for a result field.
    """
    op._initialize(operands, result_types or (), properties, attributes)
    if successors or regions:
        op._adopt(successors, regions)
    try:
        if result_types is None:
            op._create_results(_infer_results(op, known))
    except BaseException:
        op._drop_references()
        links.forget_ancestors()
        for region in regions:
            region._parent = None
        raise


def store_attributes(
    definition: OpDefinition,
    properties: Mapping[str, Any],
    attributes: Mapping[str, Attribute],
    given: tuple[Any, ...] | None = None,
) -> tuple[tuple[Any, ...], tuple[tuple[str, Attribute], ...]]:
    """The properties, with their defaults, and the discardable attributes, as an op stores them.

    An attribute that names a property sets it, unless `properties` or those already `given` do.
    """
    known, defaults = definition.property_index, definition._default_properties
    if not known or not (properties or attributes):
        return defaults, sorted_entries(attributes) if attributes else ()
    stored, discardable = list(given or defaults), {}
    for entries in attributes, properties:
        for key, value in entries.items():
            index = known.get(key)
            if index is None and key in _FORMER_KEYS and _FORMER_KEYS[key] not in entries:
                index = known.get(_FORMER_KEYS[key])
            if index is None:
                if entries is properties:
                    raise EditError(f"'{definition.cls.name}' has no property '{key}'{suggestion(key, known)}")
                discardable[key] = value
                continue
            field = definition.properties[index]
            if not (field._keeps_attributes and isinstance(value, Attribute)):
                value = field.convert(value)
            if value is not None and (given is None or given[index] is defaults[index]):
                stored[index] = value
    return tuple(stored), sorted_entries(discardable) if discardable else ()


def _infer_results(op: Operation, known: Mapping[str, Any]) -> list[Type]:
    definition = op.definition
    fields = definition.results.fields
    if not fields:
        return []
    types: KnownTypes = {name: [it] if isinstance(it, Type) else it for name, it in known.items() if it is not None}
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
                return list(map(as_type, inferred))
            if field.is_single:
                raise EditError(f"the type of '{field.name}' of '{op.name}' cannot be inferred and must be given")
    groups = [types.get(field.name, ()) for field in fields]
    if definition.results.sizes_index is not None:
        op._set_property(definition.results.sizes_index, tuple(map(len, groups)))
    return [as_type(type) for group in groups for type in group]
