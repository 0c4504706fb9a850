"""What the ops share: their syntax, the inference of their results, and the common checks."""

import re
from collections.abc import Iterable, Sequence
from typing import ClassVar, Self, TypeVar, cast

from mlir_builtin import (
    DYNAMIC,
    DenseElementsAttr,
    FloatType,
    IntegerType,
    RankedTensorType,
    ShapedType,
    TensorType,
    UnrankedTensorType,
    element_type_of,
    unit,
)
from mlir_builtin.shapes import sizes_agree
from mlir_core import (
    Attribute,
    ConditionallySpeculatable,
    KeywordEnum,
    NoMemoryEffect,
    Operation,
    Parser,
    Printer,
    Trait,
    Traits,
    Type,
    Value,
    constant_of,
)
from mlir_dialects.common.quantization import UniformQuantizedLike, stored_type
from mlir_dialects.tosa.attributes import (
    BlockSize,
    BlockSizeAttr,
    NanMode,
    NanModeAttr,
    ResizeMode,
    ResizeModeAttr,
    RoundingMode,
    RoundingModeAttr,
)
from mlir_dialects.tosa.dialect import ShapeType, tosa

Op = TypeVar("Op", bound=Operation)
Shape = Sequence[int] | None
"""The sizes of a tensor, or `None` if it has no rank."""

MAX_SIZE = (1 << 63) - 1
FUNCTIONAL = "operands attr-dict `:` functional-type(operands, results)"
PROPAGATE = NanModeAttr(NanMode.PROPAGATE)


def declare(mnemonic: str, family: type[Op], summary: str) -> type[Op]:
    """Register an op that differs from the rest of its `family` in name alone."""
    name, members = f"{mnemonic.title().replace('_', '')}Op", {"__doc__": summary, "__module__": family.__module__}
    return tosa.op(mnemonic)(cast("type[Op]", type(name, (family,), members)))


def shape_of(value: Value) -> tuple[int, ...] | None:
    type = value.type
    return type.shape if isinstance(type, ShapedType) and type.has_rank else None


def sizes_of(value: Value, rank: int) -> tuple[int, ...]:
    """The shape of a tensor that has this `rank` when it runs, even if its type has none."""
    shape = shape_of(value)
    return (DYNAMIC,) * rank if shape is None else shape


def element_of(value: Value) -> Type:
    return element_type_of(value.type)


def stored_element_of(value: Value) -> Type:
    return stored_type(element_type_of(value.type))


def is_integer(type: Type, width: int) -> bool:
    return isinstance(type, IntegerType) and type.width == width


def known_integers(value: Value) -> tuple[int, ...] | None:
    """The entries of a shape or of a short tensor, if it is a constant."""
    constant = constant_of(value)
    if not isinstance(constant, DenseElementsAttr):
        return None
    # A shape of rank 0 may be written with one entry.
    return () if value.type is ShapeType(0) else constant.elements


def spell_shape(shape: Iterable[int]) -> str:
    return f"[{', '.join('?' if size == DYNAMIC else str(size) for size in shape)}]"


def when_static(size: int, *sources: int) -> int:
    """`size`, which was worked out from `sources`, or `DYNAMIC` if one of those is."""
    return DYNAMIC if DYNAMIC in sources else size


class GivesShape(Trait):
    """The op's result is a shape that can be worked out before the model runs."""


class PureOp(Operation, ConditionallySpeculatable):
    """An op without effects, which is written as its operands, its attributes and its signature."""

    traits: ClassVar[Traits] = (NoMemoryEffect,)
    syntax: ClassVar[str | None] = FUNCTIONAL

    may_trap: ClassVar[bool] = False
    """Whether some values of the operands are an error, such as an index that is out of range."""

    def is_speculatable(self) -> bool:
        # Sizes that are not static may turn out not to fit together.
        tensors = (type for type in self.operand_types + self.result_types if isinstance(type, TensorType))
        return not self.may_trap and all(type.has_static_shape for type in tensors)

    def check_shape_operands(self) -> None:
        for value in self.operands:
            if isinstance(value.type, ShapeType) and not (
                value.defining_op and value.defining_op.has_trait(GivesShape)
            ):
                raise self.error("needs shapes that come from tosa's ops on shapes, such as 'tosa.const_shape'")

    def checked_axis(self, axis: int, value: Value) -> int:
        """`axis`, unless `value` cannot have it."""
        shape = shape_of(value)
        if axis < 0 or (shape is not None and axis >= len(shape)):
            raise self.error(f"has the axis {axis}, which {value.type} lacks")
        return axis


class TensorOp(PureOp):
    """An op that computes tensors. A constructor infers their types unless they are given."""

    def result_shape(self) -> Shape:
        """Hook: the shape that the operands imply. By default, that of the first."""
        return shape_of(self.operands[0])

    def result_element(self) -> Type:
        """Hook: the element type that the operands imply. By default, that of the first."""
        return element_of(self.operands[0])

    def infer_result_types(self) -> Sequence[Type]:
        # Types that were given stand. They may be more or less precise than the operands imply, as `check` allows.
        if self.results:
            return self.result_types
        for field, type in zip(self.definition.operands, self.operand_types, strict=False):
            if not field.constraint.matches(type):
                raise self.error(f"needs {field.constraint.description} as '{field.name}', but has {type}")
        shape, element = self.result_shape(), self.result_element()
        if shape is not None and not all(size == DYNAMIC or 0 < size <= MAX_SIZE for size in shape):
            raise self.error(f"would have a result of the shape {list(shape)}")
        type = UnrankedTensorType(element) if shape is None else RankedTensorType(shape, element)
        return [type] * len(self.definition.results.fields)

    def check_result_shape(self) -> None:
        implied = self.result_shape()
        for result in self.results:
            if implied is not None and not sizes_agree(implied, shape_of(result)):
                raise self.error(f"must have a result of the shape {spell_shape(implied)}, but has {result.type}")

    def check_same_elements(self, *values: Value) -> None:
        """Raise an error if the element types differ. Only numbers and types with one scale are compared."""
        first, *others = map(element_of, values)
        for other in others:
            if other is not first and _is_plain(first) and _is_plain(other):
                raise self.error(f"needs one element type, but has both {first} and {other}")

    def check_same_rank(self, *values: Value) -> None:
        if len({len(shape) for shape in map(shape_of, values) if shape is not None}) > 1:
            raise self.error(f"needs one rank, but has {', '.join(str(value.type) for value in values)}")

    def check_zero_point(self, name: str, tensor: Value, zero_point: Value) -> None:
        """Raise an error unless `zero_point` has the stored type of `tensor`, and is 0 where that is not a byte."""
        stored, given = stored_element_of(tensor), element_of(zero_point)
        if stored is not given:
            raise self.error(f"needs a zero point of {stored} for its {name}, but has {given}")
        if not is_integer(given, 8) and any(known_integers(zero_point) or ()):
            raise self.error(f"needs a zero point of 0 for its {name}, which is not an 8-bit integer")

    def common_size(self, name: str, *sizes: int) -> int:
        """The size that all of `sizes` must have when the op runs."""
        known = sorted(set(sizes) - {DYNAMIC})
        if len(known) > 1:
            raise self.error(f"needs one {name}, but has both {known[0]} and {known[1]}")
        return known[0] if known else DYNAMIC

    def unchanged(self, value: Value) -> Value | None:
        """For a fold: `value`, if it can stand for the result."""
        return value if value.type is self.results[0].type else None


def _is_plain(element: Type) -> bool:
    uniform = UniformQuantizedLike.of(element)
    return isinstance(element, IntegerType | FloatType) or (uniform is not None and uniform.is_per_tensor)


_MODES: dict[str, tuple[type[Attribute], type[KeywordEnum]]] = {
    "nan_mode": (NanModeAttr, NanMode),
    "mode": (ResizeModeAttr, ResizeMode),
    "rounding_mode": (RoundingModeAttr, RoundingMode),
    "block_size": (BlockSizeAttr, BlockSize),
}
_MODE_WITH_TYPE = re.compile(r"#tosa\.(\w+)<(\w+)>\s*:\s*i32\b")
"""A mode with the integer type behind it, which says nothing, but which files have."""


def _parse_mode(parser: Parser, attribute: type[Attribute], enumeration: type[KeywordEnum]) -> Attribute:
    at = parser.position
    if parser.peek_keyword():
        return attribute(parser.parse_enum(enumeration))
    if typed := parser.match(_MODE_WITH_TYPE):
        if typed[1] == attribute.mnemonic and typed[2] in enumeration.__members__:
            return attribute(enumeration[typed[2]])
        parser.seek(at)
    return parser.parse_attribute()


class HasModes(PureOp):
    """An op whose attribute dictionary gives modes as bare words: `{nan_mode = IGNORE}`."""

    syntax = None

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        names = parser.parse_operands()
        attributes: dict[str, Attribute] = {}

        def parse_entry() -> None:
            at, key = parser.position, parser.parse_keyword_or_string()
            if key in attributes:
                raise parser.error(f"the attribute '{key}' is given twice", at)
            parser.expect("=")
            attributes[key] = _parse_mode(parser, *_MODES[key]) if key in _MODES else parser.parse_attribute()

        parser.parse_optional_list(parse_entry, "{")
        parser.expect(":")
        inputs, results = parser.parse_signature()
        return cls.create(parser.resolve_all(names, inputs), results, attributes=attributes)

    def print(self, printer: Printer) -> None:
        def print_entry(key: str) -> None:
            value = shown[key]
            printer.print_keyword_or_string(key)
            is_bare = key in _MODES and isinstance(value, _MODES[key][0])
            printer.write(" = ", value.parameters[0] if is_bare else "unit" if value is unit else value)

        shown = {key: value for key, value in self.all_attributes.items() if (key, value) != ("nan_mode", PROPAGATE)}
        printer.write(" ", self.operands)
        if shown:
            printer.write(" {")
            printer.print_list(sorted(shown), print_entry)
            printer.write("}")
        printer.write(" : ")
        printer.print_signature(self.operand_types, self.result_types)
