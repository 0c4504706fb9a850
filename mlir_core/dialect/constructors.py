"""Generates the constructor of an op class from its fields, as straight-line code, when it is first needed.

The source names a field only by its number, so no text of a dialect's is ever compiled, and ops of one shape share it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache, wraps
from numbers import Number
from types import CodeType, FunctionType
from typing import TYPE_CHECKING, Any

from mlir_core.dialect.construction import as_location, as_region, as_type, initialize, store_attributes
from mlir_core.dialect.declaration_checks import annotations_of
from mlir_core.dialect.fields import Field, OperandGroups, PropertyField, SegmentSizes
from mlir_core.ir.attributes import Attribute, Type
from mlir_core.ir.block import as_block
from mlir_core.ir.op_structure import OpStructure
from mlir_core.ir.region import Region
from mlir_core.ir.value import BlockArgument, OpResult, as_value
from mlir_core.support import upcalls
from mlir_core.support.diagnostics import EditError

if TYPE_CHECKING:
    from mlir_core.dialect.definition import OpDefinition

_CONVERTERS: dict[str, Callable[[Any], Any]] = {
    "operands": as_value,
    "results": as_type,
    "regions": as_region,
    "successors": as_block,
}
_ITEM_TYPES = {"operands": "Value", "results": "Type", "regions": "Region", "successors": "Block"}


class _Required:
    """The default of a field that is needed, but follows one that is not."""

    def __repr__(self) -> str:
        return "<required>"


REQUIRED = _Required()


def generate_constructor(definition: OpDefinition) -> Callable[..., None]:
    """The function that fills in a fresh op from its fields. It takes the op first, as `__init__` does."""
    ordered, results = definition.ordered_fields, definition.results.fields
    fields = [*ordered, *results]
    names = {field.name: f"v{number}" for number, field in enumerate(fields)}
    header = ", ".join(["op", "/", *(names[f.name] for f in ordered), "*", *(names[f.name] for f in results), ""])
    constants = dict(_GLOBALS, definition=definition)
    constants |= {f"field_{names[field.name]}": field for field in fields}
    body = [*_conversions(definition, names, constants), *_initialization(definition, names, constants)]
    code = _compile("\n    ".join([f"def construct({header}attributes, location):", *body]))

    variables = ("__op", *names, *code.co_varnames[1 + len(names) :])
    name = definition.cls.__name__
    function = FunctionType(code.replace(co_varnames=variables, co_name=name, co_qualname=name), constants)
    defaults = definition.defaults
    first = next((index for index, field in enumerate(ordered) if field.name in defaults), len(ordered))
    function.__defaults__ = tuple([defaults.get(field.name, REQUIRED) for field in ordered[first:]])
    function.__kwdefaults__ = dict.fromkeys(
        [*(f.name for f in results if f.name in defaults), "attributes", "location"]
    )
    function.__annotations__ = {field.name: _annotation(field) for field in fields}
    return function


@cache
def _compile(source: str) -> CodeType:
    module = compile(source, "<generated constructor>", "exec")
    return next(constant for constant in module.co_consts if isinstance(constant, CodeType))


def _annotation(field: Field) -> str:
    item = field.constraint.storage.__name__ if isinstance(field, PropertyField) else _ITEM_TYPES[field.kind]
    if field.is_variadic:
        return f"Iterable[Iterable[{item}]]" if isinstance(field, OperandGroups) else f"Iterable[{item}]"
    return f"{item} | None" if field.is_optional else item


def _conversions(definition: OpDefinition, names: dict[str, str], constants: dict[str, Any]) -> list[str]:
    """Statements that leave what the op stores in each variable: an item, or a list if the field is not single."""
    lines = []
    for field in (*definition.operands, *definition.results, *definition.successors):
        name = names[field.name]
        convert = f"{name} = convert(op, field_{name}, {name})"
        if field.kind == "operands" and field.is_single:
            convert = f"if type({name}) not in live_values: {convert}"
        elif field.kind == "results":
            convert = f"if {name} is not None{f' and not isinstance({name}, Type)' * field.is_single}: {convert}"
        lines.append(convert)
    for property in definition.properties:
        if isinstance(property, SegmentSizes):
            continue
        name, storage = names[property.name], property.constraint.storage
        constants[f"storage_{name}"] = storage if issubclass(storage, Attribute) and property._keeps_attributes else ()
        typed = _field_with_type_of(definition, property)
        type = "None" if typed is None else names[typed.name] + "._type" * (typed.kind == "operands")
        convert = f"{name} = convert(op, field_{name}, {name}, {type})"
        if property.is_optional:
            lines.append(f"if {name} is not None and not isinstance({name}, storage_{name}): {convert}")
        else:
            lines.append(f"if not isinstance({name}, storage_{name}): {convert}")
    # These come last, because a block that is given for a region moves into one.
    return lines + ["{0} = convert(op, field_{0}, {0})".format(names[field.name]) for field in definition.regions]


def _field_with_type_of(definition: OpDefinition, property: PropertyField[Any]) -> Field | None:
    """The operand or result whose type a Python number takes when it is given for `property`."""
    linked = [rule.target for rule in definition._type_rules if rule.source is property and rule.transform is None]
    if definition.is_constant and len(definition.properties) == 1:
        linked += definition.results
    if property.constraint.implied_type is not None:
        return None
    return min((field for field in linked if field.is_single), key=lambda field: field.kind, default=None)


def _initialization(definition: OpDefinition, names: dict[str, str], constants: dict[str, Any]) -> list[str]:
    """Statements that build the op: directly if all is known, or else through `initialize`, which infers the rest."""

    def flat(fields: Any) -> str:
        return "".join(f"{'' if field.is_single else '*'}{names[field.name]}, " for field in fields)

    lines, stored = [], dict(names)
    for field in definition.operands:
        if isinstance(field, OperandGroups):
            name = names[field.name]
            stored[field.sizes] = f"sizes_{name}"
            lines.append(f"sizes_{name}, {name} = tuple(map(len, {name})), [it for group in {name} for it in group]")
    if definition.operands.sizes_key:
        sizes = ["1, " if field.is_single else f"len({names[field.name]}), " for field in definition.operands]
        stored[definition.operands.sizes_key] = f"({''.join(sizes)})"
    lines.append("if location is not None: as_location(location)")
    lines.append(f"operands = [{flat(definition.operands)}]")
    lines.append(f"properties = ({''.join(stored.get(field.name, 'None') + ', ' for field in definition.properties)})")
    lines.append("stored = ()")
    lines.append("if attributes: properties, stored = store_attributes(definition, {}, attributes, properties)")

    results = definition.results
    if not (definition.regions.fields or definition.successors.fields or results.sizes_index is not None):
        tests = []
        for field in results:
            name = names[field.name]
            if len(results.fields) == 1 and (inferred := _direct_inference(definition, names, constants)):
                lines.append(f"if {name} is None and not attributes: {name} = {inferred}")
            tests.append(f"isinstance({name}, Type)" if field.is_single else f"{name} is not None")
        lines.append(f"if {' and '.join(tests) or True}:")
        lines.append(f"    op._initialize(operands, ({flat(results)}), properties, stored)")
        lines += ["    op._location = location", "    return"]
    known = ", ".join(f"field_{names[field.name]}.name: {names[field.name]}" for field in results)
    links = f"({flat(definition.successors)}), ({flat(definition.regions)})"
    return [
        *lines,
        f"initialize(op, operands, properties, stored, {links}, None, {{{known}}})",
        "op._location = location",
    ]


def _direct_inference(definition: OpDefinition, names: dict[str, str], constants: dict[str, Any]) -> str | None:
    """An expression for the type of an op's only result, if the first thing that inference would try is that simple."""
    (result,) = definition.results
    if not result.is_single:
        return None
    if result.constraint.fixed is not None:
        constants["fixed"] = result.constraint.fixed
        return "fixed"
    rule = next((rule for rule in definition._inferring_rules if rule.target is result), None)
    if rule is None or not rule.source.is_single or rule.source is result:
        return None
    constants["transform"], source = rule.transform, names[rule.source.name]
    source += "._type" * (rule.source.kind == "operands")
    if rule.transform is not None:
        return f"transform({source})"
    return f"getattr({source}, 'type', None)" if rule.source.kind == "properties" else source


def _convert(op: OpStructure, field: Field, given: Any, number_type: Type | None = None) -> Any:
    """What an op stores for an argument. An error names the field."""
    try:
        if isinstance(field, PropertyField):
            return _convert_property(field, None if given is REQUIRED else given, number_type)
        convert = _CONVERTERS[field.kind]
        if given is None or given is REQUIRED:
            if field.is_single and field.kind != "regions":
                raise TypeError("it must be given")
            return Region() if field.is_single else []
        if isinstance(field, OperandGroups):
            return [list(map(convert, group)) for group in given]
        if field.is_variadic:
            return list(map(convert, given))
        return [convert(given)] if field.is_optional else convert(given)
    except (TypeError, ValueError) as problem:
        kind = next(kind for kind in (EditError, TypeError, ValueError) if isinstance(problem, kind))
        raise kind(f"'{field.name}' of {type(op).__name__}: {problem}") from problem


def _convert_property(field: PropertyField[Any], given: Any, number_type: Type | None) -> Any:
    constraint = field.constraint
    if number_type is not None and isinstance(given, Number):
        number = upcalls.current_context().core_syntax.attribute_from_python(given, number_type)
        given = number if constraint.matches(number) else given
    value = field.convert(given)
    if value is None and not field.is_optional:
        if field.default is None:
            raise TypeError("it must be given")
        return field.default
    if not (value is None or isinstance(value, constraint.storage) or value.is_opaque or constraint.matches(value)):
        raise TypeError(f"expected {constraint.description}, but got {value!r}")
    return value


_GLOBALS: dict[str, Any] = {
    "Type": Type,
    "as_location": as_location,
    "convert": _convert,
    "initialize": initialize,
    "store_attributes": store_attributes,
    "live_values": (OpResult, BlockArgument),
}


def accepting_ops(init: Callable[..., None]) -> Callable[..., None]:
    """A hand-written `__init__`, made to take an op for its one result wherever its annotations say `Value`."""

    @cache
    def value_parameters() -> set[int | str]:
        """The names of those parameters, and their positions."""
        found: set[int | str] = set()
        for name, annotation in annotations_of(init).items():
            text = str(init.__globals__.get(str(annotation), annotation))  # It may name an alias.
            if re.search(r"\bValue\b", text) and not re.search(r"Op(eration)?\b", text):
                found.add(name)
        positional = init.__code__.co_varnames[: init.__code__.co_argcount]
        return found | {index for index, name in enumerate(positional) if name in found}

    @wraps(init)
    def construct(*values: Any, **fields: Any) -> None:
        wanted = value_parameters()
        init(
            *[_results_for_ops(value) if index in wanted else value for index, value in enumerate(values)],
            **{name: _results_for_ops(value) if name in wanted else value for name, value in fields.items()},
        )

    construct.value_parameters = value_parameters  # type: ignore[attr-defined]
    return construct


def _results_for_ops(given: Any) -> Any:
    if type(given) is tuple:
        return tuple(map(_results_for_ops, given))
    if type(given) is list or isinstance(given, Iterator):
        return list(map(_results_for_ops, given))
    return as_value(given) if isinstance(given, OpStructure) else given
