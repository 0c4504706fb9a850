"""Constants whose values are known when the module is written."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Self

from mlir_builtin import (
    ArrayAttr,
    DenseElementsAttr,
    FloatAttr,
    FloatType,
    IntegerAttr,
    IntegerType,
    ShapedType,
    SparseElementsAttr,
    TensorType,
    TypedAttr,
    VectorType,
    none,
)
from mlir_core import (
    Attribute,
    ConstantLike,
    Operation,
    Parser,
    Printer,
    Property,
    Pure,
    Result,
    Type,
    Value,
    with_stack_room,
)
from mlir_spirv.constraints import Composite, SPIRVType
from mlir_spirv.dialect import spirv
from mlir_spirv.ops.composite import part_type
from mlir_spirv.types import ArrayType, CooperativeMatrixType, TensorArmType


@spirv.op("Constant")
class ConstantOp(Operation):
    """A scalar, or a composite given as dense elements or as a list."""

    value = Property()
    constant = Result(SPIRVType)
    traits = (Pure, ConstantLike)
    print_is_local = True

    def check_signature(self) -> None:
        self._check_value(self.value, self.constant.type)

    def _check_value(self, value: Attribute, type: Type) -> None:
        if isinstance(type, CooperativeMatrixType) and not (isinstance(value, DenseElementsAttr) and value.is_splat):
            raise self.error(f"must fill a cooperative matrix with one dense value, but has {value}")
        if isinstance(value, ArrayAttr):
            if not isinstance(type, ArrayType):
                raise self.error(f"can make only a !spirv.array from a list, not {type}")
            for element in dict.fromkeys(value):
                with_stack_room(self._check_value, element, type.element_type)
        elif not isinstance(value, IntegerAttr | FloatAttr | DenseElementsAttr | SparseElementsAttr):
            raise self.error(f"must hold a number, elements or a list, but has {value}")
        elif value.type is not type and not _fills_array(value.type, type):
            raise self.error(f"cannot make {type} from a value of type {value.type}")

    def result_names(self) -> Mapping[Value, str]:
        return {self.constant: _name_of(self.value, self.constant.type)}

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        value = parser.parse_attribute()
        type = none if (typed := TypedAttr.of(value)) is None else typed.type
        if type is none or isinstance(type, TensorType) or (isinstance(type, TensorArmType) and parser.peek(":")):
            type = parser.parse_colon_type()
        return cls.create((), (type,), properties={"value": value})

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.value)
        if isinstance(self.constant.type, ArrayType):
            printer.write(" : ", self.constant.type)


_spell = lru_cache(maxsize=64)(str)


def _name_of(value: Attribute, type: Type) -> str:
    if isinstance(value, IntegerAttr) and isinstance(type, IntegerType):
        return ("true" if value.value else "false") if type.width == 1 else f"cst{value.value}_{_spell(type)}"
    if isinstance(type, VectorType):
        return f"cst_vec_{type.shape[0]}x{type.element_type}"
    return f"cst_{_spell(type)}" if isinstance(type, FloatType) else "cst"


def _fills_array(elements: Type, array: Type) -> bool:
    """Whether elements of this type are just the scalars in an array, which may be nested."""
    if not isinstance(elements, ShapedType) or not isinstance(array, ArrayType):
        return False
    count, scalar = array.count, array.element_type
    while isinstance(scalar, ArrayType):
        count, scalar = count * scalar.count, scalar.element_type
    return elements.element_type is scalar and elements.element_count == count


@spirv.op("EXT.ConstantCompositeReplicate")
class EXTConstantCompositeReplicateOp(Operation):
    """A composite that is filled with one value, at any depth."""

    value = Property()
    replicated_constant = Result(Composite)
    traits = (Pure,)
    syntax = "` ` `[` $value `]` `:` type($replicated_constant) attr-dict"

    def check_signature(self) -> None:
        part, parts = self.replicated_constant.type, set()
        with suppress(ValueError):  # Raised at the first type that has no parts.
            while (part := part_type(part, 0)) not in parts:  # A struct may hold itself.
                parts.add(part)
        if _type_of(self.value) not in parts:
            raise self.error(f"cannot fill {self.replicated_constant.type} with {self.value}")


def _type_of(value: Attribute) -> Type | None:
    if isinstance(value, ArrayAttr) and len(value):
        element = with_stack_room(_type_of, value[0])
        return None if element is None else ArrayType(element, len(value))
    return None if (typed := TypedAttr.of(value)) is None else typed.type
