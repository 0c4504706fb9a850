"""The part of an op's format that touches how the op is stored."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Any

from mlir_core.dialect.construction import as_type, initialize, store_attributes
from mlir_core.dialect.fields import Field, OperandGroups, SegmentSizes
from mlir_core.dialect.inference import KnownTypes, infer_types, inferable_fields
from mlir_core.ir.attributes import Attribute, Type
from mlir_core.ir.region import Region
from mlir_core.support.diagnostics import MLIRError, counted

if TYPE_CHECKING:
    from mlir_core.asm.parser.parser import Parser
    from mlir_core.dialect.definition import Layout, OpDefinition
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.block import Block
    from mlir_core.ir.value import Value

_NO_ENTRIES: dict[str, Any] = {}
_NO_ATTRIBUTES: tuple[tuple[str, Attribute], ...] = ()
_ONE, _MANY, _GROUPS = "one", "many", "groups"


class Assembler:
    """Builds an op from what its format read: infers the missing types, resolves the operands and counts the segments.

    `bound` has the keys of what the format spells: names of fields, kinds of fields such as `operands`, the `type_key`
    of either, `ATTRIBUTES` and `PROPERTIES`. What was read for a key has the shape of its field.
    """

    ATTRIBUTES, PROPERTIES = "attr-dict", "prop-dict"

    def __init__(self, definition: OpDefinition, bound: Collection[str]) -> None:
        def spelled(layout: Layout[Any], kind: str) -> list[Field]:
            return [self.whole_list(kind)] if kind in bound else layout.fields

        self._definition = definition
        operands = spelled(definition.operands, "operands")
        self._regions = spelled(definition.regions, "regions")
        self._successors = spelled(definition.successors, "successors")
        self._properties = [(field.name, field.key) for field in definition.properties if field.name in bound]
        self._groups = [field for field in operands if isinstance(field, OperandGroups)]
        has_sizes = self._groups or definition.operands.sizes_key
        self._has_properties = bool(self._properties or has_sizes) or self.PROPERTIES in bound

        values = [*definition.operands, *definition.results]
        candidates = [*values, self.whole_list("operands"), self.whole_list("results")]
        self._lists = [(False, field.name, field.name, _shape(field)) for field in operands]
        """For each list of operands or types that is spelled: whether it is of types, its name, key and shape."""
        self._lists += [(True, f.name, key, _shape(f)) for f in candidates if (key := self.type_key(f.name)) in bound]
        known = {
            field.name for field in values if self.type_key(field.name) in bound or self.type_key(field.kind) in bound
        }
        inferable = inferable_fields(definition, known)
        self._inferred = [field for field in values if field.name in inferable - known]
        left = [field for field in values if field.name not in inferable]
        self.untyped = [field for field in left if field.kind == "operands" or not definition._infers_result_types]
        """The fields whose types the format neither spells nor implies."""
        self._calls_hook = bool(left)
        self._is_flat = not (self._regions or self._successors) and definition.results.sizes_index is None
        """Whether operands, result types and the stored attributes are all there is to such an op."""
        self._checked = self._fields_that_code_reads()

        implied = {*bound, *(field.sizes for field in self._groups)}
        for layout, key in (definition.operands, "operands"), (definition.results, self.type_key("results")):
            if key not in bound:
                implied.add(layout.sizes_key)
        self.unspelled = [field for field in definition.properties if field.name not in implied]
        """The properties that are left for a dictionary."""
        self._unspelled = [(definition.property_index[field.key], field) for field in self.unspelled]
        self._has_properties_in_attr_dict = bool(self.unspelled) and self.PROPERTIES not in bound

    @staticmethod
    def type_key(name: str) -> str:
        """The key for the types of a field."""
        return f"type({name})"

    @staticmethod
    def whole_list(kind: str) -> Field:
        """`operands`, `results`, `regions` or `successors`: all fields of a kind, as if they were one."""
        field = Field()
        field.kind, field.name, field.is_variadic = kind, kind, True
        return field

    def unspelled_attributes(self, op: Operation) -> dict[str, Attribute]:
        """What `attr-dict` shows."""
        entries = self.unspelled_properties(op) if self._has_properties_in_attr_dict else {}
        if op._attributes:
            entries.update(op._attributes)
        if entries and op.dialect and (respell := op.dialect.respell):
            return {name: respell(value) for name, value in entries.items()}
        return entries

    def unspelled_properties(self, op: Operation) -> dict[str, Attribute]:
        """What `prop-dict` shows."""
        entries = {}
        for index, field in self._unspelled:
            if (value := op._properties[index]) is not None and value is not field.default:
                entries[field.key] = op.properties[field.key] if type(value) is tuple else value
        return entries

    def _fields_that_code_reads(self) -> list[Any]:
        """What inference hands to a dialect's own functions, which may count on the declared constraints."""
        definition = self._definition
        if self._calls_hook:
            return [*definition.operands, *(f for f in definition.properties if not isinstance(f, SegmentSizes))]
        if any(rule.transform and rule.target in self._inferred for rule in definition._type_rules):
            return list(dict.fromkeys(rule.source for rule in definition._type_rules))
        return []

    def build(self, parser: Parser, found: dict[str, Any]) -> Operation:
        definition = self._definition
        names: dict[str, Sequence[Any]] = {}
        types: KnownTypes = {}
        for is_of_types, name, key, shape in self._lists:
            # What was read has the shape of its field, though a custom directive may give a list for a single one.
            if (read := found.get(key)) is None:
                read = ()
            elif shape is _GROUPS:
                read = [item for group in read for item in group]
            elif shape is _ONE and type(read) is not list:
                read = [read]
            (types if is_of_types else names)[name] = read
        stored, discardable = definition._default_properties, _NO_ATTRIBUTES
        if (attributes := found.get(self.ATTRIBUTES, _NO_ENTRIES)) or self._has_properties:
            stored, discardable = self._store(parser, found, names, attributes)
        if self._inferred or self._calls_hook:
            self._infer(parser, names, types, stored)
        operands = self._resolve(parser, names, types) if names else []

        result_types = types.get("results")
        if result_types is None and not self._calls_hook:
            result_types = []
            for result in definition.results.fields:
                result_types += types[result.name]
            if definition.results.sizes_index is not None and definition.results.sizes_key not in attributes:
                result_types = None
        for result_type in result_types or ():
            if not isinstance(result_type, Type):
                as_type(result_type)
        op = object.__new__(definition.cls)
        if self._is_flat and result_types is not None:
            op._initialize(operands, result_types, stored, discardable)
            return op
        successors: list[Block] = []
        regions: list[Region] = []
        for field in self._successors:
            successors += _listed(field, found.get(field.name))
        for field in self._regions:
            regions += _listed(field, found.get(field.name)) if field.is_variadic or field.name in found else [Region()]
        try:
            initialize(op, operands, stored, discardable, successors, regions, result_types, types)
        except MLIRError as error:  # From `infer_result_types`, whose op has no location yet.
            raise parser.error(error.diagnostics[0].message, parser.op_position) from None
        return op

    def _store(
        self, parser: Parser, found: dict[str, Any], names: dict[str, Sequence[Any]], attributes: dict[str, Any]
    ) -> tuple[tuple[Any, ...], tuple[tuple[str, Attribute], ...]]:
        """The properties and discardable attributes, as the op stores them."""
        properties, layout = {}, self._definition.operands
        for name, key in self._properties:
            if name in found:
                properties[key] = found[name]
        for field in self._groups:
            properties[field.sizes] = tuple(map(len, found.get(field.name, ())))
        if layout.sizes_index is not None and "operands" not in names:
            properties[layout.sizes_key] = tuple(map(len, names.values()))
        if self.PROPERTIES in found:
            properties.update(found[self.PROPERTIES])
        if attributes and properties:
            parser._refuse_conflicts(self._definition.cls.name, properties, attributes)
            properties = {key: value for key, value in properties.items() if key not in attributes}
        return store_attributes(self._definition, properties, attributes)

    def _resolve(self, parser: Parser, names: dict[str, Sequence[Any]], types: KnownTypes) -> list[Value]:
        if "operands" in names or "operands" in types:
            all_types = types.get("operands")
            if all_types is None:
                all_types = [type for field in self._definition.operands for type in types[field.name]]
            return parser.resolve_all([name for group in names.values() for name in group], all_types)
        values = []
        for field, group in names.items():
            if len(group) == 1 and type(given := types[field]) is list and len(given) == 1:
                values.append(parser.resolve(group[0], given[0]))
            elif group or types[field]:
                values += parser.resolve_all(group, types[field])
        return values

    # Inference

    def _infer(self, parser: Parser, names: dict[str, Sequence[Any]], types: KnownTypes, stored: Sequence[Any]) -> None:
        definition = self._definition
        if "operands" in names:
            names = self._split(parser, definition.operands, names["operands"], stored, "operand")
        counts = {}
        for name, group in names.items():
            counts[name] = len(group)
        if "operands" in types:
            needed, given = sum(counts.values()), len(types["operands"])
            if needed != given:
                raise self._error(parser, f"has {counted(needed, 'operand')}, but {counted(given, 'type')}")
            types.update(zip(counts, _cut(types["operands"], list(counts.values())), strict=True))
        if "results" in types:
            types.update(self._split(parser, definition.results, types["results"], stored, "result"))

        if self._checked:
            self._check(parser, types, stored)
        infer_types(definition, types, counts, stored)
        for field in self._inferred:
            if field.name not in types:
                raise self._error(parser, f"does not say enough to infer the type of '{field.name}'")
        if self._calls_hook:
            self._check(parser, types, stored)

    def _split(
        self, parser: Parser, layout: Layout[Any], items: Sequence[Any], stored: Sequence[Any], noun: str
    ) -> dict[str, Sequence[Any]]:
        if layout.sizes_index is not None:
            sizes = stored[layout.sizes_index] or ()
        else:
            share = (len(items) - len(layout.fields) + len(layout.flexible)) // (len(layout.flexible) or 1)
            sizes = [share if field in layout.flexible else 1 for field in layout.fields]
        if len(sizes) != len(layout.fields) or sum(sizes) != len(items) or min(sizes, default=0) < 0:
            wanted = ", ".join(layout.index) or "none"
            raise self._error(parser, f"has {counted(len(items), noun)}, which does not fit its {noun}s ({wanted})")
        return dict(zip(layout.index, _cut(items, sizes), strict=True))

    def _check(self, parser: Parser, types: KnownTypes, stored: Sequence[Any]) -> None:
        for field in self._checked:
            if field.kind != "properties":
                what, values = f"'{field.name}'", types.get(field.name, ())
            elif (value := stored[self._definition._property_by_field[field.name]]) is not None:
                what, values = f"property '{field.key}'", [value]
            elif field.is_optional:
                continue
            else:
                raise self._error(parser, f"needs the property '{field.key}'")
            for value in values:
                if not field.constraint.matches(value):
                    raise self._error(parser, f"{what} must be {field.constraint.description}, but got {value}")

    def _error(self, parser: Parser, message: str) -> MLIRError:
        return parser.error(f"'{self._definition.cls.name}' op {message}", parser.op_position)


def _cut(items: Sequence[Any], sizes: Sequence[int]) -> list[Sequence[Any]]:
    return [items[start:stop] for start, stop in pairwise(accumulate(sizes, initial=0))]


def _listed(field: Field, value: Any) -> Sequence[Any]:
    """The regions or successors that were read for `field`."""
    return () if value is None else value if field.is_variadic or type(value) is list else [value]


def _shape(field: Field) -> str:
    return _GROUPS if isinstance(field, OperandGroups) else _MANY if field.is_variadic else _ONE
