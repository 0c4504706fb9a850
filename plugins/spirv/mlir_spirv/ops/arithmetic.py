"""Arithmetic on scalars, vectors and cooperative matrices."""

from __future__ import annotations

from typing import Any, ClassVar, Self

from mlir_builtin import (
    DenseElementsAttr,
    IntegerAttr,
    VectorOf,
    element_type_of,
)
from mlir_core import (
    Commutative,
    ConditionallySpeculatable,
    Operand,
    Operation,
    Parser,
    Printer,
    Pure,
    Result,
    Traits,
    constant_of,
)
from mlir_spirv.constraints import (
    Float,
    Integer,
    ScalarOrVectorOrCoopMatrixOf,
    SPIRVAnyFloat,
    SPIRVVectorOf,
)
from mlir_spirv.dialect import spirv
from mlir_spirv.ops.signatures import (
    BinaryOp,
    Floats,
    Integers,
)
from mlir_spirv.traits import UsableInSpecConstant
from mlir_spirv.types import StructType

_FloatsOrMatrix = ScalarOrVectorOrCoopMatrixOf(Float)
_IntegersOrMatrix = ScalarOrVectorOrCoopMatrixOf(Integer)


class _FloatArithmetic(BinaryOp):
    """Combines floats component by component."""

    operand1 = Operand(_FloatsOrMatrix)
    operand2 = Operand(_FloatsOrMatrix)
    result = Result(_FloatsOrMatrix)


class _FloatRemainder(BinaryOp):
    """Cooperative matrices have no remainder."""

    operand1 = Operand(Floats)
    operand2 = Operand(Floats)
    result = Result(Floats)


class _IntegerArithmetic(BinaryOp):
    """Combines integers component by component, and wraps around."""

    operand1 = Operand(_IntegersOrMatrix)
    operand2 = Operand(_IntegersOrMatrix)
    result = Result(_IntegersOrMatrix)
    traits: ClassVar[Traits] = (UsableInSpecConstant,)


class _IntegerDivision(ConditionallySpeculatable):
    """Dividing by zero is undefined behaviour, and so is dividing the least integer by -1."""

    __slots__ = ()
    operand2: Any

    def is_speculatable(self) -> bool:
        value = constant_of(self.operand2)
        divisors = value.element_attributes if isinstance(value, DenseElementsAttr) else [value]
        return all(isinstance(each, IntegerAttr) and 0 < each.value < 1 << each.type.width - 1 for each in divisors)


class _IntegerRemainder(_IntegerDivision, BinaryOp):
    """Cooperative matrices have no remainder."""

    operand1 = Operand(Integers)
    operand2 = Operand(Integers)
    result = Result(Integers)
    traits: ClassVar[Traits] = (UsableInSpecConstant,)


@spirv.op("FAdd")
class FAddOp(_FloatArithmetic):
    """Add floats."""

    traits = (Commutative,)


@spirv.op("FSub")
class FSubOp(_FloatArithmetic):
    """Subtract floats."""


@spirv.op("FMul")
class FMulOp(_FloatArithmetic):
    """Multiply floats."""

    traits = (Commutative,)


@spirv.op("FDiv")
class FDivOp(_FloatArithmetic):
    """Divide floats."""


@spirv.op("FRem")
class FRemOp(_FloatRemainder):
    """Give the remainder that has the dividend's sign."""


@spirv.op("FMod")
class FModOp(_FloatRemainder):
    """Give the remainder that has the divisor's sign."""


@spirv.op("FNegate")
class FNegateOp(Operation):
    """Flip the sign of a float."""

    operand = Operand(_FloatsOrMatrix)
    result = Result(same_as=operand)
    traits = (Pure,)
    syntax = "operands attr-dict `:` type($result)"


@spirv.op("IAdd")
class IAddOp(_IntegerArithmetic):
    """Add integers."""

    traits = (Commutative,)


@spirv.op("ISub")
class ISubOp(_IntegerArithmetic):
    """Subtract integers."""


@spirv.op("IMul")
class IMulOp(_IntegerArithmetic):
    """Multiply integers."""

    traits = (Commutative,)


@spirv.op("SDiv")
class SDivOp(_IntegerDivision, _IntegerArithmetic):
    """Divide as signed, rounding towards zero."""


@spirv.op("UDiv")
class UDivOp(_IntegerDivision, _IntegerArithmetic):
    """Divide as unsigned."""


@spirv.op("SRem")
class SRemOp(_IntegerRemainder):
    """Give the signed remainder that has the dividend's sign."""


@spirv.op("SMod")
class SModOp(_IntegerRemainder):
    """Give the signed remainder that has the divisor's sign."""


@spirv.op("UMod")
class UModOp(_IntegerRemainder):
    """Give the unsigned remainder."""


@spirv.op("SNegate")
class SNegateOp(Operation):
    """Subtract an integer from zero."""

    operand = Operand(_IntegersOrMatrix)
    result = Result(same_as=operand)
    traits = (Pure, UsableInSpecConstant)
    syntax = "operands attr-dict `:` type($result)"


class _ExtendedArithmetic(Operation):
    """Gives a struct of the low bits and what did not fit in them."""

    operand1 = Operand(Integers)
    operand2 = Operand(Integers)
    result = Result(StructType)
    traits: ClassVar[Traits] = (Pure,)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        attributes = parser.parse_optional_attr_dict()
        operands = parser.parse_operands()
        parser.expect(":")
        start = parser.position
        pair = parser.parse_type()
        if not isinstance(pair, StructType) or len(pair.members) != 2:
            raise parser.error(f"expected a struct of two members, but found '{pair}'", start)
        return cls.create(parser.resolve_all(operands, [pair.members[0]] * 2), [pair], attributes=attributes)

    def print(self, printer: Printer) -> None:
        printer.write(" ")
        printer.print_optional_attr_dict(self.attributes)
        printer.write(list(self.operands), " : ", self.result.type)

    def check_signature(self) -> None:
        members = self.result.type.members
        if len(members) != 2:
            raise self.error(f"must give a struct of two members, but gives '{self.result.type}'")
        if len({*members, *self.operand_types}) != 1:
            raise self.error("needs one type for both operands and both members of the result")


@spirv.op("IAddCarry")
class IAddCarryOp(_ExtendedArithmetic):
    """Give the unsigned sum and its carry."""

    traits = (Commutative,)


@spirv.op("ISubBorrow")
class ISubBorrowOp(_ExtendedArithmetic):
    """Give the unsigned difference and its borrow."""


@spirv.op("SMulExtended")
class SMulExtendedOp(_ExtendedArithmetic):
    """Give the low and high halves of the signed product."""

    traits = (Commutative,)


@spirv.op("UMulExtended")
class UMulExtendedOp(_ExtendedArithmetic):
    """Give the low and high halves of the unsigned product."""

    traits = (Commutative,)


@spirv.op("Dot")
class DotOp(Operation):
    """Sum the products of two vectors' components."""

    vector1 = Operand(SPIRVVectorOf(SPIRVAnyFloat))
    vector2 = Operand(same_as=vector1)
    result = Result(SPIRVAnyFloat, derived=(vector1, element_type_of))
    traits = (Pure,)
    syntax = "operands attr-dict `:` type($vector1) `->` type($result)"


@spirv.op("VectorTimesScalar")
class VectorTimesScalarOp(Operation):
    """Scale a vector of floats."""

    vector = Operand(VectorOf(Float, length=(2, 3, 4)))
    scalar = Operand(Float, derived=(vector, element_type_of))
    result = Result(same_as=vector)
    traits = (Pure,)
    syntax = "operands attr-dict `:` `(` type(operands) `)` `->` type($result)"
