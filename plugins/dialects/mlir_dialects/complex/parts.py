"""Making a complex number, and taking it apart."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from mlir_builtin import AnyFloat, ArrayAttr, ComplexType, FloatAttr, FloatFormat, FloatType, IntegerAttr, IntegerType
from mlir_core import ConstantLike, Folded, Operand, Operation, Property, Pure, Result, Type, Value
from mlir_core.interfaces import Target
from mlir_dialects.common.numbers import Computes, GivesConstant
from mlir_dialects.complex.dialect import AnyComplexFloat, complex, part_type
from mlir_dialects.complex.unary import ToFloatOp


def _complex_type(part: Type) -> Type | None:
    return ComplexType(part) if isinstance(part, FloatType) else None


@complex.op("constant")
class ConstantOp(Operation, GivesConstant):
    """Give the number with these two parts: `ConstantOp([1.0, 2.0], result=ComplexType(f64))`."""

    value = Property(ArrayAttr)
    result = Result(ComplexType)
    traits = (ConstantLike, Pure)
    syntax = "$value attr-dict `:` type($result)"

    def check(self) -> None:
        type = self.result.type.element_type
        if len(self.value) != 2:
            raise self.error(f"needs a real and an imaginary part, but holds {self.value}")
        for part in self.value:
            if not (isinstance(part, FloatAttr | IntegerAttr) and part.type is type):
                raise self.error(f"needs parts that are numbers of type {type}, but holds {part}")

    def result_names(self) -> Mapping[Value, str]:
        return {self.result: "cst"}


@complex.op("create")
class CreateOp(Operation, Computes):
    """Join a real and an imaginary part."""

    real = Operand(AnyFloat, derived=("result", part_type))
    imaginary = Operand(same_as=real)
    result = Result(AnyComplexFloat, derived=(real, _complex_type))
    traits = (Pure,)
    syntax = "$real `,` $imaginary attr-dict `:` type($result)"
    compute = staticmethod(lambda real, imaginary, format: (real, imaginary))
    folds = False

    def fold(self) -> Folded:
        real, imaginary = self.real.defining_op, self.imaginary.defining_op
        if isinstance(real, ReOp) and isinstance(imaginary, ImOp) and real.operand is imaginary.operand:
            return real.operand
        return None


@complex.op("bitcast")
class BitcastOp(Operation, Computes):
    """Read the bits of a complex number as an integer or a float, or the reverse: `BitcastOp(z, result=i64)`."""

    operand = Operand()
    result = Result()
    traits = (Pure,)
    syntax = "$operand attr-dict `:` type($operand) `to` type($result)"
    folds = False

    def check(self) -> None:
        source, target = self.operand.type, self.result.type
        if source is target:
            return
        whole, scalar = (source, target) if isinstance(source, ComplexType) else (target, source)
        part = part_type(whole)
        if not (isinstance(part, IntegerType | FloatType) and isinstance(scalar, IntegerType | FloatType)):
            raise self.error(f"converts between a complex and a plain number, but has {source} and {target}")
        if 2 * part.width != scalar.width:
            raise self.error(f"keeps the number of bits, so it cannot turn {source} into {target}")

    def arguments(self, target: Target) -> Sequence[Any]:
        """The width of a part, or `None` if the type stays."""
        source, result = self.operand.type, self.result.type
        part: Any = part_type(source) or part_type(result)
        return (None if source is result else part.width,)

    def compute(self, value: Any, width: int | None) -> Any:
        """The real part is the low half."""
        if width is None:
            return value
        return value[0] | value[1] << width if isinstance(value, tuple) else divmod(value, 1 << width)[::-1]

    def fold(self) -> Folded:
        return self.operand if self.operand.type is self.result.type else None


class _PartOp(ToFloatOp):
    """Gives the part at `position` in the pair."""

    position: ClassVar[int]
    folds = True
    folds_poison = False

    def compute(self, parts: tuple[int, int], format: FloatFormat) -> int:
        return parts[self.position]

    def fold(self) -> Folded:
        return op.operands[self.position] if isinstance(op := self.operand.defining_op, CreateOp) else None


@complex.op("re")
class ReOp(_PartOp):
    """Give the real part."""

    position = 0


@complex.op("im")
class ImOp(_PartOp):
    """Give the imaginary part."""

    position = 1
