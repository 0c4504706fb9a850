"""The dialect object, and the enumerations and attributes that its ops share."""

from __future__ import annotations

from mlir_core import Attribute, BitEnum, Dialect, KeywordEnum, Parameter

arith = Dialect("arith")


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


class AtomicRMWKind(KeywordEnum):
    """How other dialects' atomic updates and reductions combine two values."""

    addf = 0
    addi = 1
    andi = 2
    assign = 3
    maximumf = 4
    maxnumf = 5
    maxs = 6
    maxu = 7
    minimumf = 8
    minnumf = 9
    mins = 10
    minu = 11
    mulf = 12
    muli = 13
    ori = 14
    xori = 15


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
