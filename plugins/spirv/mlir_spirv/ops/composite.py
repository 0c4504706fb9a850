"""Ops that build composites and take them apart."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from mlir_builtin import (
    AllElementTypesMatch,
    ArrayAttr,
    ArrayAttrOf,
    I32Attr,
    IntegerAttr,
    VectorType,
    element_type_of,
)
from mlir_core import (
    Attribute,
    NoMemoryEffect,
    Operand,
    Operation,
    Parser,
    Printer,
    Property,
    Pure,
    Result,
    Type,
    VariadicOperand,
)
from mlir_spirv.constraints import Composite, Integer, Scalar, SPIRVType, Vector
from mlir_spirv.dialect import spirv
from mlir_spirv.traits import UsableInSpecConstant
from mlir_spirv.types import ArrayType, CooperativeMatrixType, MatrixType, RuntimeArrayType, StructType, TensorArmType

_UNDEFINED_COMPONENT = -1


def part_count(composite: Type) -> int | None:
    """How many parts a composite has, or `None` if that is known only at run time."""
    match composite:
        case StructType():
            return len(composite.members)
        case ArrayType():
            return int(composite.count)
        case MatrixType():
            return composite.column_count
        case VectorType() | TensorArmType() if composite.has_static_shape:
            return composite.element_count
    return None


def part_type(composite: Type, index: int) -> Type:
    """The type of a composite's part. Raises `ValueError` if there is no such part."""
    count = part_count(composite)
    if count is not None and not 0 <= index < count:
        raise ValueError(f"has the index {index}, which is out of range for '{composite}'")
    match composite:
        case StructType():
            return composite.members[index]
        case MatrixType():
            return composite.column_type
        case VectorType() | ArrayType() | RuntimeArrayType() | CooperativeMatrixType() | TensorArmType():
            return composite.element_type
    raise ValueError(f"indexes into '{composite}', which is not a composite")


def _nested_part_type(composite: Type, indices: Attribute) -> Type:
    if not isinstance(indices, ArrayAttr) or not len(indices):
        raise ValueError("needs an array of at least one index")
    for index in indices:
        if not isinstance(index, IntegerAttr):
            raise ValueError(f"needs integer indices, but got {index}")
        composite = part_type(composite, index.value)
    return composite


def _selected_type(op: CompositeExtractOp | CompositeInsertOp) -> Type:
    try:
        return _nested_part_type(op.composite.type, op.indices)
    except ValueError as error:
        raise op.error(str(error)) from None


@spirv.op("CompositeConstruct")
class CompositeConstructOp(Operation):
    """Build a composite from its parts, a vector from shorter ones, or a cooperative matrix from one value."""

    constituents = VariadicOperand(SPIRVType)
    result = Result(Composite)
    traits = (Pure,)
    syntax = "$constituents attr-dict `:` `(` type(operands) `)` `->` type($result)"

    def fits_custom_form(self) -> bool | None:
        return None if self.constituents else False

    def check_signature(self) -> None:
        composite, parts = self.result.type, list(self.operand_types)
        count = 1 if isinstance(composite, CooperativeMatrixType) else part_count(composite)
        if count is None:
            raise self.error(f"cannot build '{composite}', whose size is not known")
        if isinstance(composite, VectorType) and len(parts) != count:
            parts = [scalar for part in parts for scalar in _components(part)]
        if len(parts) != count:
            raise self.error(f"needs {count} parts for '{composite}', but has {len(parts)}")
        for index, part in enumerate(parts):
            if part is not (expected := part_type(composite, index)):
                raise self.error(f"needs '{expected}' as part #{index}, but got '{part}'")


def _components(part: Type) -> list[Type]:
    return [part.element_type] * part.element_count if isinstance(part, VectorType) else [part]


@spirv.op("CompositeExtract")
class CompositeExtractOp(Operation):
    """The part of a composite at a path of constant indices."""

    composite = Operand(Composite)
    indices = Property(ArrayAttrOf(I32Attr))
    component = Result(SPIRVType)
    traits = (Pure, UsableInSpecConstant)

    def infer_result_types(self) -> Sequence[Type]:
        return [_selected_type(self)]

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        composite = parser.parse_operand()
        indices_at = parser.position
        indices = parser.parse_attribute()
        operand = parser.resolve(composite, parser.parse_colon_type())
        try:
            part = _nested_part_type(operand.type, indices)
        except ValueError as error:
            raise parser.error(f"'spirv.CompositeExtract' {error}", indices_at) from None
        attributes = parser.parse_optional_attr_dict()
        return cls.create([operand], [part], properties={"indices": indices}, attributes=attributes)

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.composite, self.indices, " : ", self.composite.type)
        printer.print_optional_attr_dict(self.attributes)


@spirv.op("CompositeInsert")
class CompositeInsertOp(Operation):
    """A copy of a composite with one part replaced."""

    object = Operand(SPIRVType)
    composite = Operand(Composite)
    indices = Property(ArrayAttrOf(I32Attr))
    result = Result(Composite, same_as=composite)
    traits = (Pure, UsableInSpecConstant)
    syntax = "$object `,` $composite `` $indices `:` type($object) `into` type($composite) attr-dict"

    def check_signature(self) -> None:
        if self.object.type is not (expected := _selected_type(self)):
            raise self.error(f"replaces a part of type '{expected}' with '{self.object.type}'")


@spirv.op("VectorExtractDynamic")
class VectorExtractDynamicOp(Operation):
    """The component of a vector at a computed index."""

    vector = Operand(Vector)
    index = Operand(Integer)
    result = Result(Scalar, derived=(vector, element_type_of))
    traits = (NoMemoryEffect,)  # An index out of bounds is undefined behaviour.
    syntax = "$vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)"


@spirv.op("VectorInsertDynamic")
class VectorInsertDynamicOp(Operation):
    """A copy of a vector with the component at a computed index replaced."""

    vector = Operand(Vector)
    component = Operand(Scalar, derived=(vector, element_type_of))
    index = Operand(Integer)
    result = Result(Vector, same_as=vector)
    traits = (NoMemoryEffect,)  # An index out of bounds is undefined behaviour.
    syntax = "$component `,` $vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)"


@spirv.op("VectorShuffle")
class VectorShuffleOp(Operation):
    """Pick components from two vectors laid end to end. The selector -1 leaves a component undefined."""

    vector1 = Operand(Vector)
    vector2 = Operand(Vector)
    components = Property(ArrayAttrOf(I32Attr))
    result = Result(Vector)
    traits = (Pure, AllElementTypesMatch("vector1", "vector2", "result"))
    syntax = "attr-dict $components $vector1 `,` $vector2 `:` type($vector1) `,` type($vector2) `->` type($result)"

    def check_signature(self) -> None:
        if len(self.components) != self.result.type.element_count:
            raise self.error(f"selects {len(self.components)} components for '{self.result.type}'")
        available = self.vector1.type.element_count + self.vector2.type.element_count
        for selector in self.components:
            assert isinstance(selector, IntegerAttr)
            if selector.value != _UNDEFINED_COMPONENT and not 0 <= selector.value < available:
                raise self.error(f"selects component {selector.value}, but its operands have {available}")
