"""The dialect object, and the enumerations and attributes that its ops share."""

from __future__ import annotations

from mlir_builtin import FloatAttr, IntegerAttr, IntegerType
from mlir_core import Attribute, BitEnum, Dialect, KeywordEnum, Operation, Parameter, Type


class _ArithDialect(Dialect):
    def materialize_constant(self, constant: Attribute, type: Type) -> Operation | None:
        is_signless = not isinstance(type, IntegerType) or type.is_signless
        if isinstance(constant, (IntegerAttr, FloatAttr)) and constant.type is type and is_signless:
            # Nearly every fold ends here, so it is spared inference and the verifier.
            return self.ops["constant"].create((), (type,), properties={"value": constant})
        return super().materialize_constant(constant, type)


arith = _ArithDialect("arith", pure=True)


class FastMathFlags(BitEnum, separator=","):
    """The liberties that a float op may take."""

    none = 0
    reassoc = 1
    nnan = 2
    ninf = 4
    nsz = 8
    arcp = 16
    contract = 32
    afn = 64
    fast = 127


class OverflowFlags(BitEnum, separator=", "):
    """The kinds of wrapping, signed and unsigned, that make an integer op's result poison."""

    none = 0
    nsw = 1
    nuw = 2


class RoundingMode(KeywordEnum):
    """Which neighbour stands for a number that the narrower float type lacks."""

    to_nearest_even = 0
    downward = 1
    upward = 2
    toward_zero = 3
    to_nearest_away = 4


@arith.attribute("fastmath")
class FastMathAttr(Attribute):
    """`#arith.fastmath<nnan,ninf>`."""

    value = Parameter(FastMathFlags)
    syntax = "`<` $value `>`"


@arith.attribute("overflow")
class OverflowAttr(Attribute):
    """`#arith.overflow<nsw, nuw>`."""

    value = Parameter(OverflowFlags)
    syntax = "`<` $value `>`"
