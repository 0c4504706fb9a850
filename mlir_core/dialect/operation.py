"""The base class of all ops: how one is declared, built, checked and shown."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, MutableMapping, Sequence
from types import FunctionType, MethodType
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, cast

from mlir_core.dialect.builder import Builder
from mlir_core.dialect.construction import as_location, as_region, as_type, initialize, store_attributes
from mlir_core.dialect.constructors import accepting_ops
from mlir_core.dialect.declaration_checks import check_op_class
from mlir_core.dialect.definition import OpDefinition
from mlir_core.dialect.fields import Result, SoleResult
from mlir_core.ir import links
from mlir_core.ir.attribute_views import DiscardableAttributes, Properties, add_properties
from mlir_core.ir.attributes import Attribute, Location, Type
from mlir_core.ir.block import Block, as_block
from mlir_core.ir.cloning import clone_op
from mlir_core.ir.equivalence import structural_key
from mlir_core.ir.journal import note_edit, open_journals
from mlir_core.ir.op_structure import OpStructure
from mlir_core.ir.value import BlockArgument, OpResult, Value, ValueLike, as_value, resolve_location
from mlir_core.support import upcalls
from mlir_core.support.diagnostics import DeclarationError, Diagnostic, MLIRError, Severity
from mlir_core.support.source import Source

if TYPE_CHECKING:
    from inspect import Signature

    from mlir_core.asm.parser.parser import Parser
    from mlir_core.asm.printer.printer import Printer
    from mlir_core.dialect.dialect import Dialect
    from mlir_core.dialect.traits import Trait
    from mlir_core.interfaces.symbols import SymbolTables
    from mlir_core.ir.region import Region
    from mlir_core.rewrite.folding import Folded
    from mlir_core.support.source import LazyLocations

T = TypeVar("T")

_LIVE_VALUES = frozenset({OpResult, BlockArgument})


class _DefinitionOnFirstUse:
    """Importing a dialect stays cheap: a class body is only digested when its op first appears."""

    def __get__(self, instance: object, owner: type[Operation]) -> OpDefinition:
        check_op_class(owner, Operation)
        # Python tunes a function to the one class that it meets, so with its own copy a class builds ops faster.
        shared = OpStructure._initialize
        owner._initialize = FunctionType(shared.__code__.replace(), shared.__globals__, None, shared.__defaults__)  # type: ignore[method-assign]
        owner.definition = OpDefinition(owner, Operation)
        return owner.definition


class _OperationMeta(type):
    def __new__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], **keywords: Any) -> _OperationMeta:
        namespace.setdefault("__slots__", ())
        if "definition" in namespace:
            raise DeclarationError(f"'definition' of {name} would hide `Operation.definition`; give it another name")
        namespace["definition"] = _DefinitionOnFirstUse()
        if isinstance(namespace.get("__init__"), FunctionType) and bases != (OpStructure,):
            namespace["__init__"] = accepting_ops(namespace["__init__"])
        return super().__new__(cls, name, bases, namespace, **keywords)

    @property
    def __signature__(cls: Any) -> Signature | None:
        """What `help` and `inspect.signature` show, unless the class has an `__init__` of its own."""
        import inspect

        if cls is Operation or cls.__init__ is not Operation.__init__:
            return None
        return inspect.signature(MethodType(cls.definition.constructor, cls))

    @property
    def __match_args__(cls: Any) -> tuple[str, ...]:
        names: tuple[str, ...] = cls.definition._match_args
        return names


class Operation(OpStructure, metaclass=_OperationMeta):
    """An op. A subclass declares its fields, `traits` and `syntax`; fields and traits are inherited.

    The constructor takes the operands, properties, regions and successors in declaration order or by name, and
    result types by name where they cannot be inferred: `ExtSIOp(x, result=i64)`. It also takes `attributes` and a
    `location`. A `match` gives the fields in the same order.
    """

    name: ClassVar[str] = ""
    dialect: ClassVar[Dialect | None] = None
    """`None` for an unregistered op."""
    definition: ClassVar[OpDefinition]

    traits: ClassVar[tuple[Trait | type[Trait], ...]] = ()
    syntax: ClassVar[str | None] = None
    """The custom form, in MLIR's assembly-format language, naming fields by their Python names."""
    print_is_local: ClassVar[bool] = False
    """Promises that a hand-written `print` shows only operands, types and attributes, so that its text is reusable."""
    inference_is_local: ClassVar[bool] = False
    """Whether `infer_result_types` looks only at what `check_signature` may, so the verifier can remember it held."""
    default_dialect: ClassVar[str] = ""
    """The dialect whose prefix the ops directly inside this one leave out."""

    result: Result[Any] = SoleResult()

    if TYPE_CHECKING:  # Without an annotation, so that a checker takes the names in a subclass's stub literally.
        __match_args__ = cast("Any", ())  # type: ignore[literal-required]

    def __init__(self, /, *values: Any, **fields: Any) -> None:
        # It asks the op's own class, so that `super().__init__` in a base class takes the fields of a subclass too.
        self.definition.constructor(self, *values, **fields)
        if (observer := Builder.on_construct.get()) is not None:
            observer(self)

    @classmethod
    def create(
        cls,
        operands: Iterable[ValueLike] = (),
        result_types: Iterable[Type] | None = None,
        *,
        properties: Mapping[str, Any] | None = None,
        attributes: Mapping[str, Attribute] | None = None,
        successors: Iterable[Block] = (),
        regions: Iterable[Region] = (),
        location: Location | None = None,
    ) -> Self:
        """Build an op from flat lists, as the generic form gives them. Without `result_types`, they are inferred.

        `properties` go by their names in the IR. An entry of `attributes` that names a property sets it.
        """
        op, definition = object.__new__(cls), cls.definition
        location = None if location is None else as_location(location)
        values: list[Any] = [*operands]
        if values and not _LIVE_VALUES.issuperset(map(type, values)):
            values = [*map(as_value, values)]
        types = None if result_types is None else [*map(as_type, result_types)]
        stored, discardable = store_attributes(definition, properties or {}, attributes or {})
        if properties and not definition.properties:  # Only an unregistered op takes them.
            op._initialize([], (), (), ())
            op.properties.update(properties)
            stored = op._properties
        blocks, bodies = [*map(as_block, successors)] if successors else (), [*map(as_region, regions)]
        initialize(op, values, stored, discardable, blocks, bodies, types, {})
        op._location = location
        return op

    def create_like(
        self, operands: Iterable[Value] = (), location: Location | LazyLocations | None = None, offset: int = 0,
        successors: Sequence[Block] = (), regions: Sequence[Region] = (),
    ) -> Self:  # fmt: skip
        """Build an op with this one's attributes and result types. Nothing is checked.

        It is for a reader that meets one shape of op many times. `offset` says which of `LazyLocations` is meant.
        """
        cls, properties, attributes, expected, result_types = signature = self._signature or self._compute_signature()
        values, operand_types = [], []
        for value in operands:
            values.append(value)
            operand_types.append(value._type)
        op: Self = object.__new__(cls)
        op._initialize(values, result_types, properties, attributes, location, offset)
        if successors or regions:
            op._adopt(successors, regions)
        if tuple(operand_types) == expected:
            op._signature = signature
        return op

    # Attributes, traits and the location

    @property
    def properties(self) -> MutableMapping[str, Attribute]:
        """The declared attributes, by their names in the IR. Assigning converts plain Python values."""
        return Properties(self)

    @property
    def attributes(self) -> MutableMapping[str, Attribute]:
        """The discardable attributes."""
        return DiscardableAttributes(self)

    @property
    def all_attributes(self) -> dict[str, Attribute]:
        """A snapshot of the properties and discardable attributes together, as a custom form lists them."""
        return add_properties(self, dict(self._attributes))

    def find_attribute(self, name: str) -> Attribute | None:
        """The property or discardable attribute with this name, if set."""
        index = self.definition.property_index.get(name)
        if index is None:
            return dict(self._attributes).get(name) if self._attributes else None
        value = self._properties[index]
        return self.properties[name] if type(value) is tuple else value

    @classmethod
    def has_trait(cls, trait: type[Trait]) -> bool:
        return trait in cls.definition._trait_index

    @classmethod
    def find_trait(cls, trait: type[T]) -> T | None:
        """The op's instance of a trait class, if it has one."""
        found: Any = cls.definition._trait_index.get(trait)
        return found  # type: ignore[no-any-return]

    @property
    def location(self) -> Location:
        return resolve_location(self, self)

    @location.setter
    def location(self, location: Location) -> None:
        self._location = as_location(location)
        if open_journals:
            note_edit(self)

    # Hooks

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        """Hook: read what follows the op's name, and build the op. By default `syntax` says how."""
        op: Self = cls.definition._format.parse(parser)
        return op

    def print(self, printer: Printer) -> None:
        """Hook: write what follows the op's name. By default `syntax` says how."""
        self.definition._format.print(printer, self)

    def fits_custom_form(self) -> bool | None:
        """Hook: whether the custom form shows the whole op. With `None`, the printer reads it back if in doubt."""
        return None

    def check_signature(self) -> None:
        """Hook: a `check` that looks only at types, properties and attributes. The verifier remembers that it held."""

    def check(self) -> None:
        """Hook: `raise self.error(...)` if the op is invalid. Its declaration and traits already hold."""

    def check_regions(self) -> None:
        """Hook: like `check`, but called once the ops in its regions have been verified."""

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        """Hook: like `check`, for what the op demands of the symbols that it refers to."""

    def infer_result_types(self) -> Sequence[Type]:
        """Hook: the result types that follow from the rest, or `raise self.error(...)`.

        While an op is being built it has no results yet, and is not verified.
        """
        raise NotImplementedError

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        """Hook: whether the op's result types are valid, although they differ from the `inferred` ones."""
        return tuple(inferred) == self.result_types

    def fold(self) -> Folded:
        """Hook: the existing value or the constant that each result equals. It builds nothing.

        It may instead simplify the op in place and return `self`. `constant_of(value)` gives an operand's constant.
        A `ConstantLike` op folds to its constant: by default the property that the `CoreSyntax` names, `value`.
        """
        return self.find_attribute(self.context.core_syntax.constant_property) if self.definition.is_constant else None

    def result_names(self) -> Mapping[Value, str]:
        """Hook: names to print results under, such as `c0`. Each named result starts a group of its own."""
        return {}

    def argument_names(self, region: Region) -> Mapping[Value, str]:
        """Hook: names to print the block arguments in one of this op's regions under."""
        return {}

    # Whole-op services

    def verify(self) -> None:
        """Check this op and all in it. Raises `MLIRError`."""
        upcalls.verify(self)

    def error(self, message: str) -> MLIRError:
        """An error to raise at this op. The message follows the op's name: `'toy.add' op <message>`."""
        error = MLIRError(self.diagnostic(f"'{self.name}' op {message}"))
        error.op = self
        return error

    def diagnostic(self, message: str, severity: Severity = Severity.ERROR) -> Diagnostic:
        """A diagnostic at this op, for `context.diagnostics.emit`."""
        document = self.document
        source = self._location if isinstance(self._location, Source) else document and document.source
        return Diagnostic(message, self.location, severity, source or None)

    def clone(self, mapping: dict[Any, Any] | None = None) -> Self:
        """A deep copy, in no block. Values and blocks found in `mapping` are replaced; the copies are added to it."""
        return clone_op(self, {} if mapping is None else mapping)

    def is_equivalent(self, other: Operation, *, compare_locations: bool = False) -> bool:
        """Whether both have the same structure, and use the same values from outside."""
        return structural_key(self, locations=compare_locations) == structural_key(other, locations=compare_locations)

    def to_text(self, **options: Any) -> str:
        """The op as text, with any of the `PrintOptions`. Invalid IR comes out in generic form."""
        return upcalls.AsmState(self, **options).to_text()

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return self.context.services.display.summarize(self)

    def _repr_html_(self) -> str:
        return self.context.services.display.highlight(self)

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        copy: Self = self.context.services.pickling.deep_copy_op(self, memo)
        return copy

    def __reduce__(self) -> tuple[Any, ...]:
        return self.context.services.pickling.reduce_op(self)


class _ErasedOperation(links.Erased, Operation):
    pass
