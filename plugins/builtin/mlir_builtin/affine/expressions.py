"""Affine expressions, simplified as they are built.

The rules and their order decide the printed text, so they give LLVM's results, except where those change the value:
constants and coefficients stay apart if merging them would overflow. What the parser would refuse cannot be built.
A long sum is a deep tree, so nothing here recurses along one.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Self, TypeAlias, TypeGuard, TypeVar

from mlir_core import LimitError, Parameter
from mlir_core.support import MAX_NESTING, Uniqued

T = TypeVar("T")
_Pieces: TypeAlias = "tuple[str | AffineExpr, ...]"

INT64_RANGE = range(-(2**63), 2**63)
_LEAST = INT64_RANGE.start
_MAX_TERMS = 100_000
_MAX_SEARCH_DEPTH = 16
_set_slot = object.__setattr__


class AffineExpr(Uniqued):
    """An integer expression of dimensions and symbols. Combine it with others or with ints by `+ - * // %`."""

    __slots__ = ("_terms", "dim_count", "known_divisor", "nesting", "symbol_count")

    _terms: int
    """How many variables and constants its text has. Shared parts can double that at each level."""
    dim_count: int
    """One more than the highest position of a dimension in it, or 0."""
    symbol_count: int
    """One more than the highest position of a symbol in it, or 0."""
    known_divisor: int
    """The largest number that its structure shows to divide every value of it."""
    nesting: int
    """How deep its parts are grouped. Its text has no more levels of parentheses."""
    simplifier: ClassVar[Callable[[AffineExpr], AffineExpr]]
    """What `simplified` calls. It is built on the classes here, so the package sets it."""

    def _summarize(
        self, dim_count: int, symbol_count: int, known_divisor: int, terms: int = 1, nesting: int = 0
    ) -> None:
        if terms > _MAX_TERMS:
            raise LimitError(f"an affine expression grows past the limit of {_MAX_TERMS} terms")
        if nesting > MAX_NESTING:
            raise LimitError(f"an affine expression nests deeper than the limit of {MAX_NESTING} levels")
        _set_slot(self, "nesting", nesting)
        _set_slot(self, "_terms", terms)
        _set_slot(self, "dim_count", dim_count)
        _set_slot(self, "symbol_count", symbol_count)
        _set_slot(self, "known_divisor", known_divisor)

    def __add__(self, other: AffineExpr | int) -> AffineExpr:
        return AffineAddExpr.build(self, as_expr(other))

    def __radd__(self, other: int) -> AffineExpr:
        return as_expr(other) + self

    def __neg__(self) -> AffineExpr:
        return self * -1

    def __sub__(self, other: AffineExpr | int) -> AffineExpr:
        return self + -as_expr(other)

    def __rsub__(self, other: int) -> AffineExpr:
        return as_expr(other) - self

    def __mul__(self, other: AffineExpr | int) -> AffineExpr:
        return AffineMulExpr.build(self, as_expr(other))

    def __rmul__(self, other: int) -> AffineExpr:
        return as_expr(other) * self

    def __floordiv__(self, other: AffineExpr | int) -> AffineExpr:
        return AffineFloorDivExpr.build(self, as_expr(other))

    def __rfloordiv__(self, other: int) -> AffineExpr:
        return as_expr(other) // self

    def __mod__(self, other: AffineExpr | int) -> AffineExpr:
        return AffineModExpr.build(self, as_expr(other))

    def __rmod__(self, other: int) -> AffineExpr:
        return as_expr(other) % self

    def ceildiv(self, other: AffineExpr | int) -> AffineExpr:
        """The quotient, rounded up."""
        return AffineCeilDivExpr.build(self, as_expr(other))

    @property
    def is_symbolic(self) -> bool:
        """Whether it is made of symbols and constants alone."""
        return not self.dim_count

    @property
    def is_pure_affine(self) -> bool:
        """Whether it multiplies and divides by constants only."""
        return all(
            isinstance(part, AffineAddExpr) or isinstance(part.rhs, AffineConstantExpr)
            for part in self.walk()
            if isinstance(part, AffineBinaryExpr)
        )

    def fold(self, leaf: Callable[[AffineExpr], T | None], combine: Callable[[AffineBinaryExpr, T, T], T]) -> T:
        """Compute a result bottom-up, once for each distinct part and without recursion.

        `leaf` sees each part first and must answer for those without operands. Where it gives `None`,
        `combine` gets the part and the results for its two operands.
        """
        results: dict[AffineExpr, T] = {}
        pending: list[tuple[Any, bool]] = [(self, False)]
        while pending:
            part, has_operand_results = pending.pop()
            if has_operand_results:
                results[part] = combine(part, results[part.lhs], results[part.rhs])
            elif part not in results:
                if (answer := leaf(part)) is None:
                    pending += (part, True), (part.rhs, False), (part.lhs, False)
                else:
                    results[part] = answer
        return results[self]

    def replace(self, replacements: Mapping[Any, AffineExpr | int]) -> AffineExpr:
        """Swap the parts that are keys of `replacements`, all at once, and simplify what changed."""

        def leaf(part: AffineExpr) -> AffineExpr | None:
            if part in replacements:
                return as_expr(replacements[part])
            return None if isinstance(part, AffineBinaryExpr) else part

        def combine(part: AffineBinaryExpr, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
            return part if lhs is part.lhs and rhs is part.rhs else part.build(lhs, rhs)

        return self.fold(leaf, combine)

    def simplified(self) -> AffineExpr:
        """An equal expression, multiplied out and with its like terms collected: `(d0 + 1) * 2 - d0` is `d0 + 2`."""
        return AffineExpr.simplifier(self)

    def evaluate(self, dims: Sequence[int] = (), symbols: Sequence[int] = ()) -> int:
        """The exact value at a point. Raises `ArithmeticError` for a zero divisor or a modulus below 1."""
        if len(dims) < self.dim_count or len(symbols) < self.symbol_count:
            raise ValueError(f"expected values for {self.dim_count} dimensions and {self.symbol_count} symbols")

        def leaf(part: AffineExpr) -> int | None:
            if isinstance(part, AffineVariableExpr):
                return operator.index((dims if isinstance(part, AffineDimExpr) else symbols)[part.position])
            return _constant(part)

        return self.fold(leaf, lambda part, lhs, rhs: part.compute(lhs, rhs))

    def __str__(self) -> str:
        return spell_affine_expr(self)

    def _pieces(self) -> _Pieces:
        """Its text, one level deep: strings, and the parts that go between them."""
        raise NotImplementedError

    def _grouped(self) -> _Pieces:
        return (self,)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"


class AffineConstantExpr(AffineExpr):
    """A signed 64-bit integer."""

    value = Parameter(int)

    def __new__(cls, value: int) -> Self:
        return cls.intern(operator.index(value))

    def verify(self) -> None:
        if self.value not in INT64_RANGE:
            raise ValueError("an affine constant must fit in a signed 64-bit integer")
        self._summarize(0, 0, abs(self.value), nesting=int(self.value == _LEAST))

    def _pieces(self) -> _Pieces:
        # LLVM reads a sign and then a number, so it cannot read the least integer in digits.
        return (f"({_LEAST + 1} - 1)" if self.value == _LEAST else str(self.value),)


class AffineVariableExpr(AffineExpr):
    """A dimension or a symbol."""

    position = Parameter(int)

    def __new__(cls, position: int) -> Self:
        return cls.intern(operator.index(position))

    def verify(self) -> None:
        if self.position < 0:
            raise ValueError(f"the position of a dimension or symbol cannot be negative, but got {self.position}")
        count = self.position + 1
        self._summarize(*((count, 0) if isinstance(self, AffineDimExpr) else (0, count)), known_divisor=1)


class AffineDimExpr(AffineVariableExpr):
    """The dimension `d<position>`."""


class AffineSymbolExpr(AffineVariableExpr):
    """The symbol `s<position>`."""


def _numbered_name(variable: AffineVariableExpr) -> str:
    return f"{'s' if variable.is_symbolic else 'd'}{variable.position}"


def spell_affine_expr(expr: AffineExpr, name: Callable[[AffineVariableExpr], str] = _numbered_name) -> str:
    """The text of `expr`. `name` spells its dimensions and symbols, from left to right; `d0` and `s0` by default."""
    text: list[str] = []
    pending: list[str | AffineExpr] = [expr]
    while pending:
        piece = pending.pop()
        if isinstance(piece, str):
            text.append(piece)
        elif isinstance(piece, AffineVariableExpr):
            text.append(name(piece))
        else:
            pending += reversed(piece._pieces())
    return "".join(text)


def as_expr(value: AffineExpr | int) -> AffineExpr:
    """`value`, with an int made a constant."""
    return value if isinstance(value, AffineExpr) else AffineConstantExpr(value)


def _constant(expr: AffineExpr) -> int | None:
    return expr.value if isinstance(expr, AffineConstantExpr) else None


class AffineBinaryExpr(AffineExpr):
    """An operator and its operands. The constructor simplifies, so it may give an expression of another class."""

    lhs = Parameter(AffineExpr)
    rhs = Parameter(AffineExpr)
    spelling: ClassVar[str]

    def __new__(cls, lhs: AffineExpr | int, rhs: AffineExpr | int) -> Any:
        return cls.build(as_expr(lhs), as_expr(rhs))

    @classmethod
    def build(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr:
        """The simplified result of this operator on two expressions."""
        return cls._simplify(lhs, rhs) or cls.intern(*cls._order(lhs, rhs))

    @staticmethod
    def compute(lhs: int, rhs: int) -> int:
        """The exact result of this operator on two numbers."""
        raise NotImplementedError

    @classmethod
    def _simplify(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
        if not (isinstance(lhs, AffineConstantExpr) and isinstance(rhs, AffineConstantExpr)):
            return cls._rewrite(lhs, rhs)
        try:
            value = cls.compute(lhs.value, rhs.value)
        except ArithmeticError:
            return None
        return AffineConstantExpr(value) if value in INT64_RANGE else None

    @classmethod
    def _rewrite(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
        """A simpler form, if any, for operands that are not both constant."""
        raise NotImplementedError

    @staticmethod
    def _order(lhs: AffineExpr, rhs: AffineExpr) -> tuple[AffineExpr, AffineExpr]:
        return lhs, rhs

    def _pieces(self) -> _Pieces:
        if split_constant(self, AffineMulExpr) == (self.lhs, -1):
            return "-", *self.lhs._grouped()
        return *self.lhs._grouped(), f" {self.spelling} ", *self.rhs._grouped()

    def _grouped(self) -> _Pieces:
        return "(", self, ")"

    def _derive_divisor(self) -> int:
        return math.gcd(self.lhs.known_divisor, self.rhs.known_divisor)

    def _derive_nesting(self) -> int:
        return max(side.nesting + isinstance(side, AffineBinaryExpr) for side in (self.lhs, self.rhs))

    def _verify_dimensions(self) -> None:
        if not self.rhs.is_symbolic:
            raise ValueError(f"the right side of '{self.spelling}' cannot depend on a dimension")

    def verify(self) -> None:
        lhs, rhs = self.lhs, self.rhs
        self._verify_dimensions()
        dim_count, symbol_count = max(lhs.dim_count, rhs.dim_count), max(lhs.symbol_count, rhs.symbol_count)
        terms = lhs._terms + rhs._terms
        self._summarize(dim_count, symbol_count, self._derive_divisor(), terms, self._derive_nesting())


def split_constant(expr: AffineExpr, kind: type[AffineBinaryExpr]) -> tuple[AffineExpr, int] | None:
    """`x` and `c` if `expr` applies the operator `kind` to `x` and the constant `c`."""
    if isinstance(expr, kind) and isinstance(expr.rhs, AffineConstantExpr):
        return expr.lhs, expr.rhs.value
    return None


class _CommutativeExpr(AffineBinaryExpr):
    """Keeps dimensions to the left, then symbols, and a constant last."""

    @staticmethod
    def _order(lhs: AffineExpr, rhs: AffineExpr) -> tuple[AffineExpr, AffineExpr]:
        if isinstance(lhs, AffineVariableExpr) and isinstance(rhs, type(lhs)) and rhs.position < lhs.position:
            return rhs, lhs
        return lhs, rhs

    @staticmethod
    def _belongs_right(lhs: AffineExpr, rhs: AffineExpr) -> bool:
        return isinstance(lhs, AffineConstantExpr) or (lhs.is_symbolic and not rhs.is_symbolic)

    @classmethod
    def _move_constant_out(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
        """`(x . c) . y` as `(x . y) . c`, or as `x . (c . y)` if `y` is a constant too."""
        if (split := split_constant(lhs, cls)) is None:
            return None
        rest, constant = split
        if isinstance(rhs, AffineConstantExpr):
            merged = cls.compute(constant, rhs.value)
            return cls.build(rest, as_expr(merged)) if merged in INT64_RANGE else None
        if split_constant(rest, cls) or isinstance(rest, AffineConstantExpr):
            return None  # Constants that could not be merged stay where they are.
        return cls.build(cls.build(rest, rhs), as_expr(constant))


class AffineAddExpr(_CommutativeExpr):
    """`lhs + rhs`. A difference is a sum with a product by -1."""

    spelling = "+"

    @staticmethod
    def compute(lhs: int, rhs: int) -> int:
        return lhs + rhs

    @classmethod
    def _rewrite(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
        if cls._belongs_right(lhs, rhs):
            return rhs + lhs
        if _constant(rhs) == 0:
            return lhs
        left_term, left_factor = split_constant(lhs, AffineMulExpr) or (lhs, 1)
        right_term, right_factor = split_constant(rhs, AffineMulExpr) or (rhs, 1)
        if left_term is right_term and left_factor + right_factor in INT64_RANGE:
            return left_term * (left_factor + right_factor)
        return cls._move_constant_out(lhs, rhs) or cls._as_remainder(lhs, rhs)

    def _pieces(self) -> _Pieces:
        """A negative constant or coefficient on the right reads as a subtraction."""
        lhs, rhs = self.lhs, self.rhs
        if isinstance(rhs, AffineConstantExpr) and _LEAST < rhs.value < 0:
            return lhs, f" - {-rhs.value}"
        term, factor = split_constant(rhs, AffineMulExpr) or (rhs, 1)
        if factor == -1:
            return lhs, " - ", *(term._grouped() if isinstance(term, AffineAddExpr) else (term,))
        if _LEAST < factor < 0:
            return lhs, " - ", *term._grouped(), f" * {-factor}"
        return lhs, " + ", rhs

    def _derive_nesting(self) -> int:
        return max(self.lhs.nesting, self.rhs.nesting + isinstance(self.rhs, AffineAddExpr))

    def _verify_dimensions(self) -> None:
        """Both sides may have some."""

    @classmethod
    def _as_remainder(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
        """`x - (x floordiv q) * q` as `x mod q`."""
        if not isinstance(rhs, AffineMulExpr):
            return None
        inner = rhs.lhs
        if _constant(rhs.rhs) == -1 and isinstance(inner, AffineMulExpr):
            return lhs % inner.rhs if _is_quotient(inner.lhs, lhs) and inner.lhs.rhs is inner.rhs else None
        if not isinstance(inner, AffineFloorDivExpr):
            return None
        if inner.lhs is lhs and (_constant(inner.rhs) or 0) > 0 and inner.rhs is -rhs.rhs:
            return lhs % inner.rhs
        if not isinstance(lhs, AffineAddExpr) or lhs.rhs.nesting > _MAX_SEARCH_DEPTH:
            return None
        last_term = cls._simplify(lhs.rhs, rhs)
        return last_term and lhs.lhs + last_term


class AffineMulExpr(_CommutativeExpr):
    """`lhs * rhs`."""

    spelling = "*"

    @staticmethod
    def compute(lhs: int, rhs: int) -> int:
        return lhs * rhs

    @classmethod
    def _rewrite(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
        if not (lhs.is_symbolic or rhs.is_symbolic):
            return None
        if cls._belongs_right(lhs, rhs):
            return rhs * lhs
        if (factor := _constant(rhs)) in (0, 1):
            return lhs if factor else rhs
        return cls._move_constant_out(lhs, rhs)

    def _derive_divisor(self) -> int:
        left, right = self.lhs.known_divisor, self.rhs.known_divisor
        return left * right if left * right in INT64_RANGE else max(left, right)

    def _verify_dimensions(self) -> None:
        if not (self.lhs.is_symbolic or self.rhs.is_symbolic):
            raise ValueError("only one side of '*' may depend on a dimension")


class _DivisionExpr(AffineBinaryExpr):
    """What holds whichever way the quotient is rounded."""

    @classmethod
    def _rewrite(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
        if not (divisor := _constant(rhs)):
            return None
        if divisor == 1:
            return lhs
        term, factor = split_constant(lhs, AffineMulExpr) or (None, 0)
        return (
            term * (factor // divisor) if term and factor % divisor == 0 and factor // divisor in INT64_RANGE else None
        )

    def _derive_divisor(self) -> int:
        divisor, known = _constant(self.rhs), self.lhs.known_divisor
        return abs(known // divisor) if divisor and known % divisor == 0 else 1


class AffineFloorDivExpr(_DivisionExpr):
    """`lhs floordiv rhs`."""

    spelling = "floordiv"

    @staticmethod
    def compute(lhs: int, rhs: int) -> int:
        return lhs // rhs

    @classmethod
    def _rewrite(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
        divisor = _constant(rhs) or 1
        if divisor == 1 or not _adds_multiple(lhs, divisor):
            return super()._rewrite(lhs, rhs)
        return lhs.fold(lambda part: None if _adds_multiple(part, divisor) else part // rhs, lambda _, x, y: x + y)


class AffineCeilDivExpr(_DivisionExpr):
    """`lhs ceildiv rhs`."""

    spelling = "ceildiv"

    @staticmethod
    def compute(lhs: int, rhs: int) -> int:
        return -(-lhs // rhs)


class AffineModExpr(AffineBinaryExpr):
    """`lhs mod rhs`, which is defined for a positive `rhs` and never negative."""

    spelling = "mod"

    @staticmethod
    def compute(lhs: int, rhs: int) -> int:
        if rhs < 1:
            raise ArithmeticError(f"a modulus must be positive, but got {rhs}")
        return lhs % rhs

    @classmethod
    def _rewrite(cls, lhs: AffineExpr, rhs: AffineExpr) -> AffineExpr | None:
        if (modulus := _constant(rhs) or 0) < 1:
            return None
        rest = lhs
        while rest.known_divisor % modulus:
            if _adds_multiple(rest, modulus):
                rest = rest.lhs if rest.lhs.known_divisor % modulus else rest.rhs
            elif (inner := split_constant(rest, cls)) and inner[1] > 0 and inner[1] % modulus == 0:
                rest = inner[0]
            else:
                return None if rest is lhs else rest % rhs
        return as_expr(0)


def _is_quotient(expr: AffineExpr, dividend: AffineExpr) -> TypeGuard[AffineFloorDivExpr]:
    return isinstance(expr, AffineFloorDivExpr) and expr.lhs is dividend


def _adds_multiple(expr: AffineExpr, divisor: int) -> TypeGuard[AffineAddExpr]:
    """Whether `expr` is a sum of which one side is known to be a multiple of `divisor`."""
    return isinstance(expr, AffineAddExpr) and 0 in (expr.lhs.known_divisor % divisor, expr.rhs.known_divisor % divisor)
