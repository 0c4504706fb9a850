"""Types that follow from other types. The same rules serve the constructor, the formats and the verifier."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from mlir_core.dialect.fields import Field, PropertyField, ValueField
from mlir_core.dialect.traits import Trait
from mlir_core.ir.attributes import Type

if TYPE_CHECKING:
    from mlir_core.dialect.definition import OpDefinition
    from mlir_core.dialect.operation import Operation

KnownTypes = dict[str, Sequence[Type]]
"""The types of operand and result fields, by field name."""


class TypeRule(NamedTuple):
    """The type of `target` is that of `source`, or `transform` of it."""

    target: Field
    source: Field
    transform: Callable[[Any], Any] | None = None
    is_checked: bool = True
    """`False` for a rule that only serves to infer, because its trait has a looser check of its own."""

    @property
    def fixes_count(self) -> bool:
        """Whether the rule also says how many values the target has, or that is known anyway."""
        target = self.target
        return target.kind == "operands" or target.is_single or self.source.is_variadic or self.transform is not None

    def apply(self, definition: OpDefinition, types: KnownTypes, properties: Sequence[Any]) -> Any:
        """One type for each of the target's values, or a sequence of types, or `None` if the source cannot tell."""
        source: Any
        if self.source.kind == "properties":
            source = properties[definition._property_by_field[self.source.name]]
            if self.transform is None:
                return getattr(source, "type", None)
        else:
            source = types.get(self.source.name)
            whole_list = self.source.is_variadic and (self.transform is not None or self.target.is_variadic)
            if source is not None:
                source = tuple(source) if whole_list else next(iter(source), None)
        return source if source is None or self.transform is None else self.transform(source)


def declared_rules(definition: OpDefinition) -> list[TypeRule]:
    """The rules that an op's fields and traits state."""
    rules: list[TypeRule] = []
    for field in (*definition.operands, *definition.results):
        if field.same_as is not None:
            rules += equal_types([definition.field(field.same_as), field])
        if field.derived is not None:
            rules.append(TypeRule(field, definition.field(field.derived[0]), field.derived[1]))
    for trait in definition.traits:
        rules += trait._type_rules(definition)
    return rules


def equal_types(fields: Sequence[Field]) -> list[TypeRule]:
    """Rules by which each of the fields has the type of each other."""
    return [TypeRule(a, b) for a in reversed(fields) for b in fields if a is not b and isinstance(a, ValueField)]


def inferable_fields(definition: OpDefinition, known: Collection[str]) -> set[str]:
    """The names of the operand and result fields whose types can be had once those in `known` are."""
    found = {*known, *(field.name for field in definition.properties)}
    fields = (*definition.operands, *definition.results)
    found |= {f.name for f in fields if f.constraint.fixed is not None and (f.kind == "operands" or f.is_single)}
    while fresh := {
        rule.target.name
        for rule in definition._inferring_rules
        if rule.source.name in found and rule.target.name not in found
    }:
        found |= fresh
    return found & {field.name for field in fields}


def infer_types(
    definition: OpDefinition, types: KnownTypes, operand_counts: Mapping[str, int], properties: Sequence[Any]
) -> None:
    """Add to `types` every field whose types follow from those in it, from the properties or from its constraint."""
    missing = 0
    for field in definition._value_fields:
        if field.name in types:
            continue
        fixed = field.constraint.fixed
        if fixed is not None and (field.kind == "operands" or field.is_single):
            types[field.name] = [fixed] * operand_counts.get(field.name, 1)
        elif fixed is None and operand_counts.get(field.name) == 0:
            types[field.name] = []
        else:
            missing += 1
    while missing:
        before = missing
        for rule in definition._inferring_rules:
            name = rule.target.name
            if name not in types and (answer := rule.apply(definition, types, properties)) is not None:
                types[name] = [answer] * operand_counts.get(name, 1) if isinstance(answer, Type) else answer
                missing -= 1
        if missing == before:
            break


def _one_type_for_all(fields: Sequence[Field]) -> list[TypeRule]:
    """Rules to infer by. None links two variadic fields, as that would also tie their lengths."""
    rules = [rule for rule in equal_types(fields) if not (rule.source.is_variadic and rule.target.is_variadic)]
    return [rule._replace(is_checked=False) for rule in rules]


class SameTypeOperands(Trait):
    """All operands have one type."""

    def _type_rules(self, definition: OpDefinition) -> Iterable[TypeRule]:
        return _one_type_for_all(definition.operands.fields)

    def check_signature(self, op: Operation) -> None:
        types = list(dict.fromkeys(op.operand_types))
        if len(types) > 1:
            raise op.error(f"needs one type for all its operands, but has both {types[0]} and {types[1]}")


class SameOperandsAndResultType(Trait):
    """All operands and results have one type, up to `Type.is_compatible_with`: `tensor<?xf32>` fits `tensor<4xf32>`.

    A result still has exactly the type that would be inferred for it. To demand identical types throughout,
    use `AllTypesMatch` or `same_as`.
    """

    def _type_rules(self, definition: OpDefinition) -> Iterable[TypeRule]:
        rules = _one_type_for_all([*definition.operands, *definition.results])
        first = next((field for field in definition.operands if field.is_single), None)
        if first is None or definition.results.flexible or definition.overrides("infer_result_types"):
            return rules
        return [*(TypeRule(result, first) for result in definition.results), *rules]

    def check_signature(self, op: Operation) -> None:
        if not op.operands or not op.results:
            raise op.error("needs at least one operand and one result")
        expected = op.results[0].type
        for type in (*op.result_types, *op.operand_types):
            if not expected.is_compatible_with(type):
                raise op.error(f"needs one type for all its operands and results, but has both {expected} and {type}")


class AllTypesMatch(Trait):
    """The fields given, or named, have identical types. A property counts with the type of its attribute."""

    def __init__(self, *fields: object) -> None:
        self._references = fields

    def _fields(self, definition: OpDefinition) -> list[Field]:
        return [definition.field(reference) for reference in self._references]

    def _type_rules(self, definition: OpDefinition) -> Iterable[TypeRule]:
        return equal_types(self._fields(definition))

    def check_signature(self, op: Operation) -> None:
        # A rule's target is an operand or a result, so no rule compares one property with another.
        names = [field.name for field in self._fields(op.definition) if isinstance(field, PropertyField)]
        if len({getattr(getattr(op, name), "type", None) for name in names} - {None}) > 1:
            raise op.error(f"needs one type for {' and '.join(map(repr, names))}")
