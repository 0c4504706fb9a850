"""What an op's class body declares, digested once for the constructor, the formats and the verifier."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from mlir_core.dialect.constructors import generate_constructor
from mlir_core.dialect.fields import Field, OperandGroups, PropertyField, RegionField, SegmentSizes, ValueField
from mlir_core.dialect.inference import TypeRule, declared_rules, inferable_fields
from mlir_core.dialect.traits import ConstantLike, SameVariadicOperandSize, SameVariadicResultSize, Trait
from mlir_core.support import upcalls
from mlir_core.support.diagnostics import DeclarationError

if TYPE_CHECKING:
    from mlir_core.asm.formats import OpFormat
    from mlir_core.dialect.operation import Operation

F = TypeVar("F", bound=Field)

_CONSTRUCTOR_KEYWORDS = ("attributes", "location")


class Layout(Generic[F]):
    """How one of an op's flat lists (operands, results, regions or successors) divides among its fields."""

    def __init__(self, storage: str, fields: list[F]) -> None:
        self.storage = storage
        self.fields = fields
        self.index = {field.name: index for index, field in enumerate(fields)}
        self.flexible = [field for field in fields if field.is_optional or field.is_variadic]
        self.fixed_position: dict[str, int] = {}
        """Where each single field is, if that is the same in every op. Behind a flexible field it counts backwards."""
        self.fixed_span: dict[str, slice] = {}
        """Likewise for a flexible field, if it is the only one."""
        shift = 0
        for index, field in enumerate(fields):
            if field not in self.flexible:
                self.fixed_position[field.name] = index - shift
            elif len(self.flexible) > 1:
                break
            else:
                self.fixed_span[field.name], shift = slice(index, index + 1 - len(fields) or None), len(fields)
        self.sizes_index: int | None = None
        """The property that holds the sizes, where the total does not tell them."""
        self.sizes_key = ""
        self._sizes_by_count: dict[int, tuple[int, ...]] = {}

    def __iter__(self) -> Iterator[F]:
        return iter(self.fields)

    def sizes(self, op: Operation) -> tuple[int, ...]:
        """How many items each field has. They add up only if the op is valid."""
        if self.sizes_index is not None:
            return op._properties[self.sizes_index] or ()
        count = len(getattr(op, self.storage))
        if count not in self._sizes_by_count:
            share = max(count - len(self.fields) + len(self.flexible), 0) // (len(self.flexible) or 1)
            self._sizes_by_count[count] = tuple([share if field in self.flexible else 1 for field in self.fields])
        return self._sizes_by_count[count]

    def span(self, op: Operation, name: str) -> slice:
        """The part of the list that belongs to a field."""
        index = self.index[name]
        sizes = self.sizes(op) if self.sizes_index is None else op._properties[self.sizes_index] or ()
        start = sum(sizes[:index])
        return slice(start, start + sizes[index])

    def split(self, op: Operation) -> dict[str, Any]:
        """The items of each field, by its name."""
        items, groups, start = getattr(op, self.storage), {}, 0
        for field, size in zip(self.fields, self.sizes(op), strict=False):
            groups[field.name] = items[start : start + size]
            start += size
        return groups


class OpDefinition:
    """The fields and traits of an op class, inherited ones first."""

    def __init__(self, cls: type[Operation], base: type[Operation]) -> None:
        self.cls = cls
        self._overridden = set().union(*map(vars, cls.__mro__[: cls.__mro__.index(base)]))
        self.fields = _collect_fields(cls, base)
        self.traits = _collect_traits(vars(base).get("traits", ()) for base in reversed(cls.__mro__))
        self._trait_index = {base: trait for trait in self.traits for base in type(trait).__mro__}

        self.operands: Layout[ValueField[Any]] = Layout("_operands", self._of_kind("operands"))
        self.results: Layout[ValueField[Any]] = Layout("results", self._of_kind("results"))
        self.regions: Layout[RegionField] = Layout("regions", self._of_kind("regions"))
        self.successors: Layout[Field] = Layout("_successors", self._of_kind("successors"))
        if len(self.regions.flexible) > 1 or len(self.successors.flexible) > 1:
            raise DeclarationError(f"{cls.__name__} may have only one variadic region and one variadic successor")

        segmented = {
            key: layout
            for key, layout, equal_sizes in (
                ("operandSegmentSizes", self.operands, SameVariadicOperandSize),
                ("resultSegmentSizes", self.results, SameVariadicResultSize),
            )
            if len(layout.flexible) > 1 and equal_sizes not in self._trait_index
        }
        size_keys = [*segmented, *(field.sizes for field in self.operands if isinstance(field, OperandGroups))]
        self.properties: list[PropertyField[Any]] = sorted(
            [*self._of_kind("properties"), *map(SegmentSizes, size_keys)], key=lambda field: field.key
        )
        self.property_index = {field.key: index for index, field in enumerate(self.properties)}
        self._property_by_field = {field.name: index for index, field in enumerate(self.properties)}
        self._default_properties = tuple([None if field.is_optional else field.default for field in self.properties])
        for key, layout in segmented.items():
            layout.sizes_key, layout.sizes_index = key, self.property_index[key]

        self.ordered_fields = [field for field in self.fields.values() if field.kind != "results"]
        """What the constructor takes, and `match` gives, by position."""
        self._match_args = tuple([field.name for field in self.ordered_fields])
        self._infers_result_types = self.overrides("infer_result_types")
        self._type_rules: list[TypeRule] = declared_rules(self)
        self._checked_rules = [rule for rule in self._type_rules if rule.is_checked]
        self._value_fields = [*self.operands, *self.results]
        self._inferring_rules = [rule for rule in self._type_rules if rule.fixes_count]
        self.has_custom_form = cls.syntax is not None or self.overrides("parse")
        self._prints_by_hand = self.overrides("print")
        self._prints_custom_form = cls.syntax is not None or self._prints_by_hand
        self.is_constant = ConstantLike in self._trait_index
        self._names_results, self._names_arguments = map(self.overrides, ("result_names", "argument_names"))
        self._compiled: dict[str, Any] = {}
        """What other parts of the kernel derive from this definition, each under its own key."""

    @cached_property
    def constructor(self) -> Callable[..., None]:
        """Fills in a fresh op from its fields."""
        return generate_constructor(self)

    @cached_property
    def defaults(self) -> dict[str, Any]:
        """The fields that a call of the constructor may leave out, and what they are then."""
        inferable = inferable_fields(self, self.operands.index)
        defaults: dict[str, Any] = {}
        for name, field in self.fields.items():
            if field.kind == "results":
                if not field.is_single or name in inferable or self._infers_result_types:
                    defaults[name] = None
            elif field.is_variadic:
                defaults[name] = ()
            elif field.is_optional or field.kind == "regions":
                defaults[name] = None
            elif isinstance(field, PropertyField) and field.default is not None:
                defaults[name] = field.default
        return defaults

    @cached_property
    def _format(self) -> OpFormat:
        """The compiled `syntax`."""
        return upcalls.current_context().core_syntax.op_format(self.cls)

    @cached_property
    def has_declarative_form(self) -> bool:
        """Whether `syntax` says how the op is read and written, and no hand-written code sees its operands."""
        return not (self.overrides("parse") or self._prints_by_hand) and self._format.is_declarative

    @cached_property
    def fold_hooks(self) -> list[Callable[[Any], Any]]:
        """The ways in which the op may fold: its own hook, then those of its traits."""
        own = [self.cls.fold] if self.is_constant or self.overrides("fold") else []
        return [*own, *(trait.fold for trait in self.traits if type(trait).fold is not Trait.fold)]

    @cached_property
    def _general_fold_hooks(self) -> list[Callable[[Any], Any]]:
        """Those that may succeed though no operand is a constant."""
        return [hook for hook in self.fold_hooks if not hasattr(hook, "needs_constant")]

    @cached_property
    def _constant_index(self) -> int | None:
        """The property that holds the constant of a `ConstantLike` op; `None` if only its `fold` can tell."""
        key = upcalls.current_context().core_syntax.constant_property
        return None if self.overrides("fold") else self.property_index.get(key)

    def _of_kind(self, kind: str) -> list[Any]:
        return [field for field in self.fields.values() if field.kind == kind]

    def overrides(self, hook: str) -> bool:
        """Whether the class or one of its bases has its own version of a hook of `Operation`."""
        return hook in self._overridden

    def field(self, reference: object) -> Field:
        """The field that a trait or another field refers to, by its name or as itself."""
        name = reference.name if isinstance(reference, Field) else str(reference)
        if name not in self.fields:
            raise DeclarationError(f"{self.cls.__name__} refers to '{name}', but has no such field")
        return self.fields[name]


def _collect_fields(cls: type[Operation], base: type[Operation]) -> dict[str, Field]:
    fields: dict[str, Field] = {}
    for owner in reversed(cls.__mro__):
        for name, value in () if owner in base.__mro__ else vars(owner).copy().items():
            if isinstance(value, Field):
                if (name != "result" and any(name in vars(it) for it in base.__mro__)) or name in _CONSTRUCTOR_KEYWORDS:
                    raise DeclarationError(
                        f"the field '{name}' of {cls.__name__} would hide `Operation.{name}`; give it another name"
                        " (a property keeps its name in the IR through `name=`)"
                    )
                fields[name] = value
    return fields


def _collect_traits(groups: Iterable[Iterable[Trait | type[Trait]]]) -> list[Trait]:
    """Instances of all traits, each after those that it implies. A class that is named twice counts once."""
    found: dict[object, Trait] = {}

    def add(declared: Trait | type[Trait]) -> None:
        if declared not in found:
            trait = declared() if isinstance(declared, type) else declared
            if not isinstance(trait, Trait):
                raise DeclarationError(f"{declared!r} is not a trait; an interface goes among the base classes")
            for implied in trait.implies:
                add(implied)
            found[declared] = trait

    for group in groups:
        for declared in group:
            add(declared)
    return list(found.values())
