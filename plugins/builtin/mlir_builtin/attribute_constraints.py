"""Constraints on builtin attributes: what a property may hold, and how a format spells it."""

from __future__ import annotations

from typing import Any, TypeVar

from mlir_builtin.attributes import (
    ArrayAttr,
    DictionaryAttr,
    FloatAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    TypedAttr,
    UnitAttr,
)
from mlir_builtin.elements.arrays import DenseArrayAttr, array_codec
from mlir_builtin.elements.dense import DenseElementsAttr
from mlir_builtin.elements.interface import ElementsAttr
from mlir_builtin.type_constraints import AnyType, one_of
from mlir_builtin.types import FloatType, IntegerType, f32, f64, i1, i8, i16, i32, i64, index, none
from mlir_core import (
    Attribute,
    AttributeParser,
    AttributePrinter,
    BitEnum,
    Constraint,
    ConstraintLike,
    Is,
    KeywordEnum,
    Type,
    as_constraint,
)

A = TypeVar("A", bound=Attribute)

AnyAttr = Is(Attribute, "any attribute")
AnyTypedAttr = AnyAttr.where(lambda attribute: TypedAttr.of(attribute) is not None, "an attribute that has a type")


# Numbers


class _Number(Constraint[A]):
    """A number of one of the given types. If just one type is allowed, a format leaves it out."""

    noun: str

    def __init__(self, *types: ConstraintLike[Any]) -> None:
        self.type = one_of(types, AnyType)
        self.implied_type = self.type.fixed

    @property
    def description(self) -> str:
        return f"{self.noun} whose type is {self.type.description}"

    def matches(self, value: Any) -> bool:
        return isinstance(value, self.storage) and self.type.matches(value.type)  # type: ignore[attr-defined]

    def convert(self, value: Any) -> A:
        if self.implied_type is not None and not isinstance(value, Attribute):
            value = self.storage(value, self.implied_type)
        return super().convert(value)


class IntegerAttrOf(_Number[IntegerAttr]):
    """An integer attribute: `IntegerAttrOf(i8)`, `IntegerAttrOf(SignlessInteger).within(min=1)`."""

    storage, noun = IntegerAttr, "an integer attribute"

    def within(self, min: int | None = None, max: int | None = None) -> Constraint[IntegerAttr]:
        """The values from `min` up to and including `max`."""
        bounds = [f"{word} {bound}" for word, bound in (("at least", min), ("at most", max)) if bound is not None]
        return self.where(
            lambda number: (min is None or number.value >= min) and (max is None or number.value <= max),
            ", ".join([self.description, *bounds]),
        )


class FloatAttrOf(_Number[FloatAttr]):
    """A float attribute: `FloatAttrOf(f16)`."""

    storage, noun = FloatAttr, "a float attribute"


BoolAttr = IntegerAttrOf(i1)
I8Attr = IntegerAttrOf(i8)
I16Attr = IntegerAttrOf(i16)
I32Attr = IntegerAttrOf(i32)
I64Attr = IntegerAttrOf(i64)
IndexAttr = IntegerAttrOf(index)
F32Attr = FloatAttrOf(f32)
F64Attr = FloatAttrOf(f64)


class IntegerEnumAttr(Constraint[IntegerAttr]):
    """A case of an enumeration, stored as an integer and spelled by its keyword. Its `value` equals the case."""

    storage = IntegerAttr

    def __init__(self, enumeration: type[KeywordEnum | BitEnum], type: IntegerType = i64) -> None:
        self.enumeration, self.type = enumeration, type
        self._keywords = [case.keyword for case in enumeration.__members__.values()]

    @property
    def description(self) -> str:
        return f"a case of {self.enumeration.__name__}, as an {self.type}"

    def matches(self, value: Any) -> bool:
        if not isinstance(value, IntegerAttr) or value.type is not self.type:
            return False
        try:
            self.case(value)
        except ValueError:
            return False
        return True

    def case(self, attribute: IntegerAttr) -> KeywordEnum | BitEnum:
        """The case that `attribute` stores. Raises `ValueError` if there is none."""
        return self.enumeration(attribute.unsigned_value)

    def convert(self, value: Any) -> IntegerAttr:
        if isinstance(value, IntegerAttr):
            return value
        case = self.enumeration.from_keyword(value) if isinstance(value, str) else self.enumeration(value)
        return IntegerAttr(case, self.type)

    def parse(self, parser: AttributeParser) -> IntegerAttr:
        start, keyword = parser.position, parser.parse_optional_keyword_or_string()
        if keyword is None:
            raise parser.error(f"expected one of {', '.join(self._keywords)}")
        try:
            return self.convert(keyword)
        except ValueError as problem:
            raise parser.error(str(problem), start) from None

    def parse_optional(self, parser: AttributeParser) -> IntegerAttr | None:
        return self.parse(parser) if parser.peek('"') or parser.peek_keyword() in self._keywords else None

    def print(self, printer: AttributePrinter, value: Any) -> None:
        case = self.case(value)
        if isinstance(case, BitEnum) and case.bit_count() > 1:
            printer.print_string(case.keyword)
        else:
            printer.print_keyword_or_string(case.keyword)


# Flags, names and types


class _Flag(Constraint[UnitAttr]):
    storage, description, is_presence_flag = UnitAttr, "a unit attribute", True


class _String(Constraint[StringAttr]):
    storage, description, implied_type = StringAttr, "a string", none


class _SymbolName(Constraint[StringAttr]):
    storage, description = StringAttr, "a string"

    def parse(self, parser: AttributeParser) -> StringAttr:
        return StringAttr(parser.parse_symbol_name())

    def parse_optional(self, parser: AttributeParser) -> StringAttr | None:
        return self.parse(parser) if parser.peek("@") else None

    def print(self, printer: AttributePrinter, value: Any) -> None:
        printer.print_symbol_name(value.value)


Flag: Constraint[UnitAttr] = _Flag()
"""A unit attribute, for an `OptionalProperty` that is there or not. Constructors take `True` and `False`."""

StrAttr: Constraint[StringAttr] = _String()
"""A string that a format spells without a type, so that a `:` may follow it."""

SymbolName: Constraint[StringAttr] = _SymbolName()
"""A string that a format spells `@name`."""

FlatSymbolRef = Is(SymbolRefAttr).where(lambda reference: reference.is_flat, "a symbol reference with a single name")


def TypeAttrOf(*types: ConstraintLike[Any]) -> Constraint[TypeAttr]:
    """A type attribute that holds one of these types."""
    type = one_of(types, AnyType)
    return Is(TypeAttr).where(lambda held: type.matches(held.value), f"a type attribute holding {type.description}")


# Arrays and element data


class ArrayAttrOf(Constraint[ArrayAttr]):
    """An array whose elements all satisfy a constraint, which also converts them: `ArrayAttrOf(I32Attr)`."""

    storage = ArrayAttr

    def __init__(self, element: ConstraintLike[Any]) -> None:
        self.element = as_constraint(element)

    @property
    def description(self) -> str:
        return f"an array whose elements are each {self.element.description}"

    def matches(self, value: Any) -> bool:
        return isinstance(value, ArrayAttr) and all(map(self.element.matches, value))

    def convert(self, value: Any) -> ArrayAttr:
        return value if isinstance(value, ArrayAttr) else ArrayAttr(map(self.element.convert, value))


DictionaryArray = ArrayAttrOf(Is(DictionaryAttr, "a dictionary"))
"""What holds the attributes of a function's or a call's arguments, or of its results."""


class DenseArrayOf(Constraint[DenseArrayAttr]):
    """A dense array of one element type, which a format spells `[1, 2]`."""

    storage = DenseArrayAttr

    def __init__(self, element_type: IntegerType | FloatType) -> None:
        self.element_type = element_type

    @property
    def description(self) -> str:
        return f"a dense array of {self.element_type}"

    def matches(self, value: Any) -> bool:
        return isinstance(value, DenseArrayAttr) and value.element_type is self.element_type

    def convert(self, value: Any) -> DenseArrayAttr:
        return value if isinstance(value, DenseArrayAttr) else DenseArrayAttr(value, self.element_type)

    def parse(self, parser: AttributeParser) -> DenseArrayAttr:
        if parser.peek("#"):
            return parser.parse_attribute_of(DenseArrayAttr)
        bits = parser.parse_list(lambda: _parse_bits(parser, self.element_type), "[")
        return DenseArrayAttr.from_bits(bits, self.element_type)

    def parse_optional(self, parser: AttributeParser) -> DenseArrayAttr | None:
        return self.parse(parser) if parser.peek("[") else None

    def print(self, printer: AttributePrinter, value: Any) -> None:
        printer.write("[", map(array_codec(self.element_type).spell, value.element_bits), "]")


def _parse_bits(parser: AttributeParser, type: Type) -> int:
    start, number = parser.position, parser.parse_attribute(type)
    if not isinstance(number, IntegerAttr | FloatAttr) or number.type is not type:
        raise parser.error(f"expected a number of type {type}, but found {number}", start)
    return number.bits if isinstance(number, FloatAttr) else number.unsigned_value


DenseBoolArray = DenseArrayOf(i1)
DenseI32Array = DenseArrayOf(i32)
DenseI64Array = DenseArrayOf(i64)

AnyElements = AnyAttr.where(
    lambda attribute: ElementsAttr.of(attribute) is not None and not isinstance(attribute, DenseArrayAttr),
    "the elements of a shaped type",
)
"""An attribute that implements `ElementsAttr`, from any dialect. As in LLVM, a dense array does not count."""


def DenseElementsOf(*types: ConstraintLike[Any]) -> Constraint[DenseElementsAttr]:
    """Dense numbers of one of these shaped types: `DenseElementsOf(ShapedOf(i64, rank=1))`."""
    type = one_of(types, AnyType)
    return Is(DenseElementsAttr).where(lambda dense: type.matches(dense.type), f"dense elements in {type.description}")
