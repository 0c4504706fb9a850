"""Comparisons, and ops on booleans."""

from __future__ import annotations

from typing import ClassVar

from mlir_builtin import (
    bool_like,
)
from mlir_core import (
    Commutative,
    Operand,
    Operation,
    Pure,
    Result,
    Traits,
)
from mlir_spirv.constraints import (
    SelectType,
)
from mlir_spirv.dialect import spirv
from mlir_spirv.ops.signatures import (
    Booleans,
    Floats,
    Integers,
    UnaryOp,
    component_count,
)
from mlir_spirv.traits import UsableInSpecConstant


class _FloatComparison(Operation):
    """Compares floats component by component."""

    operand1 = Operand(Floats)
    operand2 = Operand(same_as=operand1)
    result = Result(Booleans, derived=(operand1, bool_like))
    traits: ClassVar[Traits] = (Pure,)
    syntax = "$operand1 `,` $operand2 `:` type($operand1) attr-dict"


@spirv.op("FOrdEqual")
class FOrdEqualOp(_FloatComparison):
    """Test `==`; a NaN gives false."""

    traits = (Commutative,)


@spirv.op("FOrdNotEqual")
class FOrdNotEqualOp(_FloatComparison):
    """Test `!=`; a NaN gives false."""

    traits = (Commutative,)


@spirv.op("FOrdLessThan")
class FOrdLessThanOp(_FloatComparison):
    """Test `<`; a NaN gives false."""


@spirv.op("FOrdLessThanEqual")
class FOrdLessThanEqualOp(_FloatComparison):
    """Test `<=`; a NaN gives false."""


@spirv.op("FOrdGreaterThan")
class FOrdGreaterThanOp(_FloatComparison):
    """Test `>`; a NaN gives false."""


@spirv.op("FOrdGreaterThanEqual")
class FOrdGreaterThanEqualOp(_FloatComparison):
    """Test `>=`; a NaN gives false."""


@spirv.op("FUnordEqual")
class FUnordEqualOp(_FloatComparison):
    """Test `==`; a NaN gives true."""

    traits = (Commutative,)


@spirv.op("FUnordNotEqual")
class FUnordNotEqualOp(_FloatComparison):
    """Test `!=`; a NaN gives true."""

    traits = (Commutative,)


@spirv.op("FUnordLessThan")
class FUnordLessThanOp(_FloatComparison):
    """Test `<`; a NaN gives true."""


@spirv.op("FUnordLessThanEqual")
class FUnordLessThanEqualOp(_FloatComparison):
    """Test `<=`; a NaN gives true."""


@spirv.op("FUnordGreaterThan")
class FUnordGreaterThanOp(_FloatComparison):
    """Test `>`; a NaN gives true."""


@spirv.op("FUnordGreaterThanEqual")
class FUnordGreaterThanEqualOp(_FloatComparison):
    """Test `>=`; a NaN gives true."""


@spirv.op("Ordered")
class OrderedOp(_FloatComparison):
    """Tell whether neither is NaN."""

    traits = (Commutative,)


@spirv.op("Unordered")
class UnorderedOp(_FloatComparison):
    """Tell whether either is NaN."""

    traits = (Commutative,)


class _FloatClassification(Operation):
    """Tells what kind of float each component is."""

    operand = Operand(Floats)
    result = Result(Booleans, derived=(operand, bool_like))
    traits = (Pure,)
    syntax = "$operand `:` type($operand) attr-dict"


@spirv.op("IsFinite")
class IsFiniteOp(_FloatClassification):
    """Tell whether it is neither infinite nor NaN."""


@spirv.op("IsInf")
class IsInfOp(_FloatClassification):
    """Tell whether it is infinite."""


@spirv.op("IsNan")
class IsNanOp(_FloatClassification):
    """Tell whether it is NaN."""


class _IntegerComparison(Operation):
    """Compares integers component by component."""

    operand1 = Operand(Integers)
    operand2 = Operand(same_as=operand1)
    result = Result(Booleans, derived=(operand1, bool_like))
    traits: ClassVar[Traits] = (Pure, UsableInSpecConstant)
    syntax = "$operand1 `,` $operand2 `:` type($operand1) attr-dict"


@spirv.op("IEqual")
class IEqualOp(_IntegerComparison):
    """Test `==`."""

    traits = (Commutative,)


@spirv.op("INotEqual")
class INotEqualOp(_IntegerComparison):
    """Test `!=`."""

    traits = (Commutative,)


@spirv.op("SLessThan")
class SLessThanOp(_IntegerComparison):
    """Test `<` as signed."""


@spirv.op("SLessThanEqual")
class SLessThanEqualOp(_IntegerComparison):
    """Test `<=` as signed."""


@spirv.op("SGreaterThan")
class SGreaterThanOp(_IntegerComparison):
    """Test `>` as signed."""


@spirv.op("SGreaterThanEqual")
class SGreaterThanEqualOp(_IntegerComparison):
    """Test `>=` as signed."""


@spirv.op("ULessThan")
class ULessThanOp(_IntegerComparison):
    """Test `<` as unsigned."""


@spirv.op("ULessThanEqual")
class ULessThanEqualOp(_IntegerComparison):
    """Test `<=` as unsigned."""


@spirv.op("UGreaterThan")
class UGreaterThanOp(_IntegerComparison):
    """Test `>` as unsigned."""


@spirv.op("UGreaterThanEqual")
class UGreaterThanEqualOp(_IntegerComparison):
    """Test `>=` as unsigned."""


class _Connective(Operation):
    """Combines booleans component by component."""

    operand1 = Operand(Booleans)
    operand2 = Operand(same_as=operand1)
    result = Result(same_as=operand1)
    traits: ClassVar[Traits] = (Pure, Commutative, UsableInSpecConstant)
    syntax = "$operand1 `,` $operand2 `:` type($operand1) attr-dict"


@spirv.op("LogicalAnd")
class LogicalAndOp(_Connective):
    """Tell whether both are true."""


@spirv.op("LogicalOr")
class LogicalOrOp(_Connective):
    """Tell whether either is true."""


@spirv.op("LogicalEqual")
class LogicalEqualOp(_Connective):
    """Tell whether they agree."""


@spirv.op("LogicalNotEqual")
class LogicalNotEqualOp(_Connective):
    """Tell whether they differ."""


@spirv.op("LogicalNot")
class LogicalNotOp(UnaryOp):
    """Swap true and false."""

    operand = Operand(Booleans)
    result = Result(Booleans)
    traits = (UsableInSpecConstant,)


@spirv.op("Select")
class SelectOp(Operation):
    """Choose one of two values, or with a vector of conditions, each component from one of them."""

    condition = Operand(Booleans)
    true_value = Operand(SelectType)
    false_value = Operand(same_as=true_value)
    result = Result(same_as=true_value)
    traits = (Pure, UsableInSpecConstant)
    syntax = "operands attr-dict `:` type($condition) `,` type($result)"

    def check_signature(self) -> None:
        count = component_count(self.condition.type)
        if count > 1 and count != component_count(self.result.type):
            raise self.error(
                f"has {count} conditions, so must give a vector of {count}, but gives '{self.result.type}'"
            )
