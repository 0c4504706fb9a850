"""Affine maps and integer sets."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from mlir_builtin.affine.expressions import (
    AffineConstantExpr,
    AffineDimExpr,
    AffineExpr,
    AffineSymbolExpr,
    as_expr,
    spell_affine_expr,
)
from mlir_builtin.affine.strides import StridesAndOffset, linear_strides
from mlir_builtin.dimensions import DYNAMIC
from mlir_builtin.layouts import identity_strides
from mlir_core import Parameter, TupleOf
from mlir_core.support import Uniqued


class _AffineSpace(Uniqued):
    """Expressions over a declared number of dimensions and symbols."""

    dim_count = Parameter(int)
    symbol_count = Parameter(int)

    @property
    def input_count(self) -> int:
        """The number of dimensions and symbols together."""
        return self.dim_count + self.symbol_count

    def _verify_inputs(self, exprs: Iterable[AffineExpr]) -> None:
        if self.dim_count < 0 or self.symbol_count < 0:
            raise ValueError("the numbers of dimensions and symbols cannot be negative")
        for expr in exprs:
            if expr.dim_count > self.dim_count or expr.symbol_count > self.symbol_count:
                raise ValueError(f"'{expr}' uses a dimension or symbol that is not among {self._spell_inputs()}")

    def _evaluate(self, exprs: Iterable[AffineExpr], dims: Sequence[int], symbols: Sequence[int]) -> tuple[int, ...]:
        if (len(dims), len(symbols)) != (self.dim_count, self.symbol_count):
            raise ValueError(f"expected values for {self._spell_inputs()}, but got {len(dims)} and {len(symbols)}")
        return tuple([expr.evaluate(dims, symbols) for expr in exprs])

    def _spell_inputs(self) -> str:
        dims = ", ".join([f"d{position}" for position in range(self.dim_count)])
        symbols = ", ".join([f"s{position}" for position in range(self.symbol_count)])
        return f"({dims})[{symbols}]" if symbols else f"({dims})"

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"


class AffineMap(_AffineSpace):
    """A function from dimensions and symbols to a list of results: `(d0, d1)[s0] -> (d0 + s0, d1)`."""

    results = Parameter(TupleOf(AffineExpr))

    def __new__(cls, dim_count: int, symbol_count: int, results: Iterable[AffineExpr | int]) -> Self:
        return cls.intern(dim_count, symbol_count, tuple(map(as_expr, results)))

    def verify(self) -> None:
        self._verify_inputs(self.results)

    @classmethod
    def identity(cls, dim_count: int) -> Self:
        """The map that gives back its dimensions."""
        return cls.minor_identity(dim_count, dim_count)

    @classmethod
    def minor_identity(cls, dim_count: int, result_count: int) -> Self:
        """The map that gives back its last `result_count` dimensions."""
        if not 0 <= result_count <= dim_count:
            raise ValueError(f"cannot take {result_count} of {dim_count} dimensions")
        return cls(dim_count, 0, map(AffineDimExpr, range(dim_count - result_count, dim_count)))

    @classmethod
    def permutation(cls, positions: Sequence[int]) -> Self:
        """The map whose result `i` is the dimension `positions[i]`."""
        if sorted(positions) != list(range(len(positions))):
            raise ValueError(f"{list(positions)} is not a permutation")
        return cls(len(positions), 0, map(AffineDimExpr, positions))

    @property
    def dim_positions(self) -> tuple[int, ...] | None:
        """The position of each result, if all of them are plain dimensions."""
        positions = tuple([result.position for result in self.results if isinstance(result, AffineDimExpr)])
        return positions if len(positions) == len(self.results) else None

    @property
    def constant_results(self) -> tuple[int, ...] | None:
        """The value of each result, if all of them are constants."""
        values = tuple([result.value for result in self.results if isinstance(result, AffineConstantExpr)])
        return values if len(values) == len(self.results) else None

    @property
    def is_identity(self) -> bool:
        """Whether the results are the dimensions, in order. Unused symbols do not matter."""
        return len(self.results) == self.dim_count and self.dim_positions == tuple(range(self.dim_count))

    @property
    def is_minor_identity(self) -> bool:
        """Whether there are no symbols and the results are the last dimensions, in order."""
        return len(self.results) <= self.dim_count and self is self.minor_identity(self.dim_count, len(self.results))

    @property
    def is_permutation(self) -> bool:
        """Whether there are no symbols and the results are the dimensions in some order."""
        return len(self.results) == self.dim_count and self.is_projected_permutation()

    def is_projected_permutation(self, allow_zeros: bool = False) -> bool:
        """Whether it is a permutation that may leave dimensions out or, if allowed, put 0 in their place."""
        if self.symbol_count or len(self.results) > self.dim_count:
            return False
        kept = [result for result in self.results if not (allow_zeros and result is as_expr(0))]
        return len(set(kept)) == len(kept) and all(isinstance(result, AffineDimExpr) for result in kept)

    def inverse_permutation(self) -> AffineMap | None:
        """The map from the results back to the dimensions, or `None` unless each dimension is one of the results."""
        dims = [AffineDimExpr(position) for position in range(self.dim_count)]
        if not set(self.results).issuperset(dims):
            return None
        return AffineMap(len(self.results), 0, [AffineDimExpr(self.results.index(dim)) for dim in dims])

    def replace(
        self,
        replacements: Mapping[Any, AffineExpr | int],
        dim_count: int | None = None,
        symbol_count: int | None = None,
    ) -> AffineMap:
        """Apply `AffineExpr.replace` to each result. The numbers of inputs stay, unless new ones are given."""
        return AffineMap(
            self.dim_count if dim_count is None else dim_count,
            self.symbol_count if symbol_count is None else symbol_count,
            [result.replace(replacements) for result in self.results],
        )

    def compose(self, inner: AffineMap) -> AffineMap:
        """The map that applies `inner` first and then this one. The symbols of `inner` follow those of this map."""
        if len(inner.results) != self.dim_count:
            raise ValueError(f"cannot pass {len(inner.results)} results to a map of {self.dim_count} dimensions")
        shift = {AffineSymbolExpr(i): AffineSymbolExpr(self.symbol_count + i) for i in range(inner.symbol_count)}
        dims = {AffineDimExpr(position): result.replace(shift) for position, result in enumerate(inner.results)}
        return self.replace(dims, inner.dim_count, self.symbol_count + inner.symbol_count)

    def simplified(self) -> AffineMap:
        """The map with each result simplified. Unused dimensions and symbols stay."""
        return AffineMap(self.dim_count, self.symbol_count, [result.simplified() for result in self.results])

    def evaluate(self, dims: Sequence[int] = (), symbols: Sequence[int] = ()) -> tuple[int, ...]:
        """The results at a point, as `AffineExpr.evaluate` computes them."""
        return self._evaluate(self.results, dims, symbols)

    def strides_and_offset(self, shape: Sequence[int]) -> StridesAndOffset | None:
        """The strides and offset of this map as the layout of a memref, or `None` if it is not strided.

        An entry that is known only at run time is `None`.
        """
        if len(shape) != self.dim_count:
            raise ValueError(f"a map of {self.dim_count} dimensions cannot lay out a shape of rank {len(shape)}")
        if self.is_identity:
            return tuple([None if stride == DYNAMIC else stride for stride in identity_strides(shape)]), 0
        return linear_strides(self.results[0], self.dim_count) if len(self.results) == 1 else None

    def __str__(self) -> str:
        return f"{self._spell_inputs()} -> ({', '.join(map(spell_affine_expr, self.results))})"


class IntegerSet(_AffineSpace):
    """The points at which all constraints hold: `(d0)[s0] : (d0 >= 0, d0 - s0 == 0)`.

    A constraint must be 0 where its entry in `is_equality` is set, and at least 0 otherwise. With no constraints,
    the set gets the single one `0 == 0`.
    """

    constraints = Parameter(TupleOf(AffineExpr))
    is_equality = Parameter(TupleOf(bool))

    def __new__(
        cls, dim_count: int, symbol_count: int, constraints: Iterable[AffineExpr | int], is_equality: Iterable[bool]
    ) -> Self:
        exprs, flags = tuple(map(as_expr, constraints)), tuple(map(bool, is_equality))
        if not exprs and not flags:
            exprs, flags = (as_expr(0),), (True,)
        return cls.intern(dim_count, symbol_count, exprs, flags)

    def verify(self) -> None:
        if len(self.constraints) != len(self.is_equality):
            raise ValueError(f"got {len(self.is_equality)} equality flags for {len(self.constraints)} constraints")
        self._verify_inputs(self.constraints)

    def replace(
        self,
        replacements: Mapping[Any, AffineExpr | int],
        dim_count: int | None = None,
        symbol_count: int | None = None,
    ) -> IntegerSet:
        """Apply `AffineExpr.replace` to each constraint. The numbers of inputs stay, unless new ones are given."""
        original = AffineMap(self.dim_count, self.symbol_count, self.constraints)
        replaced = original.replace(replacements, dim_count, symbol_count)
        return IntegerSet(replaced.dim_count, replaced.symbol_count, replaced.results, self.is_equality)

    def simplified(self) -> IntegerSet:
        """The same points, by simplified constraints without plainly redundant ones; `1 == 0` if shown to be empty."""
        from mlir_builtin.affine.systems import simplify_conditions

        conditions = simplify_conditions(list(zip(self.constraints, self.is_equality, strict=True)))
        exprs, flags = [expr for expr, _ in conditions], [is_equality for _, is_equality in conditions]
        return IntegerSet(self.dim_count, self.symbol_count, exprs, flags)

    def contains(self, dims: Sequence[int] = (), symbols: Sequence[int] = ()) -> bool:
        """Whether every constraint holds at a point."""
        values = self._evaluate(self.constraints, dims, symbols)
        return all(value == 0 if equal else value >= 0 for value, equal in zip(values, self.is_equality, strict=True))

    def __str__(self) -> str:
        pairs = zip(self.constraints, self.is_equality, strict=True)
        constraints = ", ".join([f"{expr} {'==' if equal else '>='} 0" for expr, equal in pairs])
        return f"{self._spell_inputs()} : ({constraints})"
