"""Constants other than addresses."""

from __future__ import annotations

from typing import Any, ClassVar

from mlir_builtin import (
    AnyElements,
    ArrayAttr,
    ElementsAttr,
    FloatAttr,
    FloatType,
    IndexType,
    IntegerAttr,
    IntegerType,
    StringAttr,
    VectorType,
    i8,
)
from mlir_core import Attribute, ConstantLike, Folded, Operation, Property, Pure, Result, Type
from mlir_core.support import encode_text
from mlir_llvm.llvm.attributes import PoisonAttr, UndefAttr, ZeroAttr
from mlir_llvm.llvm.constraints import AnyLLVM
from mlir_llvm.llvm.dialect import LosslessOp, llvm
from mlir_llvm.llvm.types import ArrayType, StructType, TargetExtType, token

FILLERS = (PoisonAttr(), UndefAttr(), ZeroAttr())
"""The constants that every type has, and that each part of such a value equals too."""


def string_type(string: StringAttr) -> ArrayType:
    """The array that holds the bytes of a string."""
    return ArrayType(len(encode_text(string.value)), i8)


def _flattened(type: Type) -> tuple[int, Type, bool]:
    """How many scalars nested arrays and vectors hold, their type, and whether any of the vectors is scalable."""
    count, is_scalable = 1, False
    while isinstance(type, ArrayType | VectorType):
        count *= type.count if isinstance(type, ArrayType) else type.element_count
        is_scalable |= isinstance(type, VectorType) and type.is_scalable
        type = type.element_type
    return count, type, is_scalable


@llvm.op("mlir.constant")
class ConstantOp(LosslessOp):
    """A number, a string, or the elements of a vector, array or struct. An integer is resized to the result's type."""

    value = Property(Attribute)
    result = Result(AnyLLVM)
    traits = (ConstantLike, Pure)
    syntax = "`(` $value `)` attr-dict `:` type($result)"

    def fold(self) -> Folded:
        """The value as an attribute of the result's type, which is what other folds take it for."""
        value, type = self.value, self.result.type
        if type.dialect is llvm or getattr(value, "type", None) is type:
            return value
        if not isinstance(type, IntegerType):
            return None
        if isinstance(value, IntegerAttr):
            is_bool = isinstance(value.type, IntegerType) and value.type.width == 1
            return IntegerAttr.from_bits((value.unsigned_value if is_bool else value.value) % (1 << type.width), type)
        return IntegerAttr.from_bits(value.bits, type) if isinstance(value, FloatAttr) else None

    def check_signature(self) -> None:
        value, type = self.value, self.result.type
        if isinstance(value, StringAttr):
            fits = type is string_type(value)
        elif isinstance(type, StructType):
            fits = _fits_struct(value, type)
        elif isinstance(value, IntegerAttr):
            fits = isinstance(type, IntegerType)
        elif isinstance(value, FloatAttr):
            fits = _holds_float(type, value.type)
        elif isinstance(value, ArrayAttr):
            fits = isinstance(type, ArrayType) and _fits_array(value, type)
        else:
            fits = AnyElements.matches(value) and _fits_elements(value, type)
        if not fits:
            raise self.error(f"cannot give {value} the type {type}")


def _holds_float(type: Type, float: FloatType) -> bool:
    """An integer stands in for a format that LLVM IR lacks."""
    return type is float or (isinstance(type, IntegerType) and type.width == float.width)


def _fits_struct(value: Attribute, type: StructType) -> bool:
    numbers: list[Any] = list(value) if isinstance(value, ArrayAttr) else [None]
    return all(isinstance(it, IntegerAttr | FloatAttr) for it in numbers) and type.fields == tuple(
        [number.type for number in numbers]
    )


def _fits_array(value: Attribute, type: ArrayType) -> bool:
    """Whether nested lists have the lengths of nested arrays of structs."""
    pending: list[tuple[Attribute, Type]] = [(value, type)]
    while pending:
        part, holder = pending.pop()
        if part in FILLERS:
            continue
        if not isinstance(part, ArrayAttr) or not isinstance(holder, ArrayType | StructType):
            return False
        if len(part) != (holder.count if isinstance(holder, ArrayType) else len(holder.fields)):
            return False
        if isinstance(holder, ArrayType):
            pending += [(element, holder.element_type) for element in set(part)]
    return True


def _fits_elements(value: Attribute, type: Type) -> bool:
    if (elements := ElementsAttr.of(value)) is None:
        return value.is_opaque
    count, scalar, is_scalable = _flattened(type)
    if scalar is type or not (elements.is_splat if is_scalable else count == elements.element_count):
        return False
    given = elements.shaped_type.element_type
    if isinstance(given, FloatType):
        return _holds_float(scalar, given)
    return isinstance(scalar, IntegerType) or not isinstance(given, IntegerType | IndexType)


class _FillerOp(LosslessOp):
    result = Result(AnyLLVM)
    traits = (ConstantLike, Pure)
    syntax = "attr-dict `:` type($result)"
    constant: ClassVar[Attribute]

    def __init_subclass__(cls) -> None:
        llvm.constant_builders[type(cls.constant)] = cls._materialize

    @classmethod
    def _materialize(cls, constant: Attribute, type: Type) -> Operation:
        return cls(result=type)

    def fold(self) -> Folded:
        return self.constant


@llvm.op("mlir.undef")
class UndefOp(_FillerOp):
    constant = UndefAttr()


@llvm.op("mlir.poison")
class PoisonOp(_FillerOp):
    constant = PoisonAttr()


@llvm.op("mlir.zero")
class ZeroOp(_FillerOp):
    """All bits zero, which for a pointer is null."""

    constant = ZeroAttr()

    def check_signature(self) -> None:
        if isinstance(type := self.result.type, TargetExtType) and not type.may_be_global:
            raise self.error(f"cannot give {type}, which has no zero")


@llvm.op("mlir.none")
class NoneTokenOp(LosslessOp):
    """The empty token."""

    result = Result(token)
    traits = (Pure,)
    syntax = "attr-dict `:` type($result)"
