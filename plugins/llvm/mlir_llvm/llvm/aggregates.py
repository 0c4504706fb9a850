"""Reading and replacing the parts of vectors, arrays and structs."""

from __future__ import annotations

from collections.abc import Sequence

from mlir_builtin import (
    DenseArrayAttr,
    DenseElementsAttr,
    DenseI32Array,
    DenseI64Array,
    SignlessInteger,
    VectorType,
    element_type_of,
)
from mlir_core import Folded, Operand, Operation, Parser, Property, Pure, Result, Type, Value, constant_of
from mlir_llvm.llvm.constants import FILLERS
from mlir_llvm.llvm.constraints import Aggregate, AnyLLVM, FirstClass, Vector, lanes
from mlir_llvm.llvm.dialect import LosslessOp, llvm
from mlir_llvm.llvm.types import ArrayType, StructType


def type_at(type: Type, position: Sequence[int]) -> Type:
    """The type of a part of nested arrays and structs. Raises `ValueError` if there is no such part."""
    for index in position:
        if not isinstance(type, ArrayType | StructType):
            raise ValueError(f"cannot take a part of {type}, which is no LLVM struct or array")
        if not 0 <= index < (type.count if isinstance(type, ArrayType) else len(type.fields)):
            raise ValueError(f"has the position {index}, which is outside {type}")
        type = type.element_type if isinstance(type, ArrayType) else type.fields[index]
    return type


def _checked_type_at(op: Operation, container: Type, position: DenseArrayAttr) -> Type:
    try:
        return type_at(container, position.elements)
    except ValueError as problem:
        raise op.error(str(problem)) from None


def _parse_part_type(parser: Parser, container: Type, position: DenseArrayAttr) -> Type:
    try:
        return type_at(container, position.elements)
    except ValueError as problem:
        raise parser.error(f"the op before this {problem}") from None


llvm.directive("PartType", parse=_parse_part_type, print=lambda *_: None)


@llvm.op("insertvalue")
class InsertValueOp(LosslessOp):
    """A struct or array with one part replaced."""

    container = Operand(Aggregate)
    value = Operand(FirstClass)
    position = Property(DenseI64Array)
    result = Result(same_as=container)
    traits = (Pure,)
    syntax = """
        $value `,` $container `` $position attr-dict `:` type($container)
        custom<PartType>(type($value), ref(type($container)), ref($position))
    """

    def check_signature(self) -> None:
        if (part := _checked_type_at(self, self.container.type, self.position)) is not self.value.type:
            raise self.error(f"inserts {self.value.type} in the place of {part}")


@llvm.op("extractvalue")
class ExtractValueOp(LosslessOp):
    """One part of a struct or array."""

    container = Operand(Aggregate)
    position = Property(DenseI64Array)
    result = Result(AnyLLVM)
    traits = (Pure,)
    syntax = """
        $container `` $position attr-dict `:` type($container)
        custom<PartType>(type($result), ref(type($container)), ref($position))
    """

    def infer_result_types(self) -> Sequence[Type]:
        return [_checked_type_at(self, self.container.type, self.position)]

    def fold(self) -> Folded:
        container, position = self.container, self.position.elements
        seen: set[Value] = {self.result}  # A graph region may have a cycle.
        while container not in seen:
            seen.add(container)
            source = container.defining_op
            if isinstance(source, ExtractValueOp):
                container, position = source.container, source.position.elements + position
            elif not isinstance(source, InsertValueOp):
                break
            elif (inserted := source.position.elements) == position:
                return source.value
            elif position[: len(inserted)] == inserted:
                container, position = source.value, position[len(inserted) :]
            elif inserted[: len(position)] != position:
                container = source.container
            else:
                break
        else:
            return None
        constant = constant_of(container)
        if constant in FILLERS:
            return constant
        if isinstance(constant, DenseElementsAttr) and constant.type.element_type is self.result.type:
            if constant.is_splat:
                return constant.splat_attribute
            if len(position) == 1 == constant.type.rank:
                return constant.attribute_at(position[0])
        if container is self.container:
            return None
        self.container, self.position = container, position
        return self


@llvm.op("extractelement")
class ExtractElementOp(LosslessOp):
    """One element of a vector. It is poison if the position is outside."""

    vector = Operand(Vector)
    position = Operand(SignlessInteger)
    result = Result(AnyLLVM, derived=(vector, element_type_of))
    traits = (Pure,)
    syntax = "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)"


@llvm.op("insertelement")
class InsertElementOp(LosslessOp):
    """A vector with one element replaced. It is poison if the position is outside."""

    vector = Operand(Vector)
    value = Operand(FirstClass, derived=(vector, element_type_of))
    position = Operand(SignlessInteger)
    result = Result(same_as=vector)
    traits = (Pure,)
    syntax = "$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)"


@llvm.op("shufflevector")
class ShuffleVectorOp(LosslessOp):
    """The elements that `mask` picks from two vectors laid end to end. An index of -1 gives poison."""

    first = Operand(Vector)
    second = Operand(same_as=first)
    mask = Property(DenseI32Array)
    result = Result(Vector)
    traits = (Pure,)
    syntax = "$first `,` $second $mask attr-dict `:` type($first) ` `"

    def infer_result_types(self) -> Sequence[Type]:
        type, count = self.first.type, len(self.mask.elements)
        if not Vector.matches(type) or not count:
            raise self.error("needs two vectors of LLVM IR, and a mask that is not empty")
        return [VectorType([count], type.element_type, type.scalable)]

    def check_signature(self) -> None:
        if self.first.type.is_scalable and any(self.mask.elements):
            raise self.error("can only repeat the first element of a scalable vector")

    def fold(self) -> Folded:
        return self.first if self.mask.elements == (0,) and lanes(self.first.type) == (1, False) else None
