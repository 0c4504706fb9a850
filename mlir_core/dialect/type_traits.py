"""Traits that tie an op's types together, and those that state its algebra."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from mlir_core.dialect.fields import Field, PropertyField
from mlir_core.dialect.inference import TypeRule, equal_types
from mlir_core.dialect.traits import Trait

if TYPE_CHECKING:
    from mlir_core.dialect.definition import OpDefinition
    from mlir_core.dialect.operation import Operation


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
        first = next((field for field in definition.operands if not (field.is_optional or field.is_variadic)), None)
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
