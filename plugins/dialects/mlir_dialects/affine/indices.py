"""Ops that compute indices."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import prod
from typing import Any, ClassVar

from mlir_builtin import AffineMap, AffineMapAttr, DenseI64Array, IntegerAttr, NativeFlag, false, index, unit
from mlir_builtin.mixed_indices import (
    check_mixed_indices,
    constant_integer,
    join_mixed_indices,
    parse_mixed_indices,
    print_mixed_indices,
    split_mixed_indices,
)
from mlir_core import (
    Attribute,
    ConditionallySpeculatable,
    Folded,
    NoMemoryEffect,
    Operand,
    Operation,
    Parser,
    Printer,
    Property,
    Pure,
    Result,
    Traits,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.interfaces import Evaluable, Poison, Target, Trap
from mlir_core.support import counted
from mlir_dialects.affine.dialect import (
    AppliedMap,
    ComposesIndices,
    affine,
    as_map_attribute,
    check_input_count,
    is_positive,
    with_constants_inlined,
)
from mlir_dialects.affine.index_math import delinearizer, linearizer, map_evaluator, signed
from mlir_dialects.affine.validity import varying_dimensions
from mlir_dialects.common.interfaces import HasAffineOperands
from mlir_dialects.common.shaped_rewrites import as_folded

_FOLDING_TARGET = Target(index_width=64)
"""The width at which maps are simplified, too."""


class _MapOp(Operation, ConditionallySpeculatable, Evaluable, HasAffineOperands):
    """An op that makes one index of the results of a map."""

    map = Property(AffineMapAttr)
    inputs = VariadicOperand(index)
    result = Result(index)
    traits: ClassVar[Traits] = (NoMemoryEffect,)
    syntax = "$map `` custom<AnyInputs>(ref($map), $inputs) attr-dict"

    def __init__(self, map: AffineMap | AffineMapAttr, inputs: Sequence[Value] = (), **options: Any) -> None:
        super().__init__(as_map_attribute(map), inputs, **options)

    def check(self) -> None:
        check_input_count(self, self.map.value, self.operands)
        if not self.map.value.results:
            raise self.error("needs a map with a result")

    def is_speculatable(self) -> bool:
        return not AppliedMap(self.map.value, self.operands).may_trap

    def _pick(self, results: Sequence[int]) -> int:
        return max(results)

    def evaluator(self, target: Target) -> Callable[..., Any]:
        return map_evaluator(self.map.value, self._pick, target)

    def fold(self) -> Folded:
        """This goes by the map and not by the evaluator, as some constant operands may be enough to decide it."""
        applied = AppliedMap(self.map.value, self.operands)
        if (single := applied.single) is not None:
            return as_folded(single)
        results = with_constants_inlined(applied).map.constant_results
        return as_folded(self._pick(results)) if results else None


@affine.op("apply")
class ApplyOp(_MapOp):
    """The single result of a map."""

    traits = (ComposesIndices,)
    syntax = "$map `` custom<Inputs>(ref($map), $inputs) attr-dict"

    def check(self) -> None:
        super().check()
        map = self.map.value
        if len(map.results) > 1:
            raise self.error(f"needs a map with one result, but this one has {len(map.results)}")
        # Any index will do, except that a dimension cannot be passed off as a symbol.
        if varying := varying_dimensions(symbols := self.operands[map.dim_count :], self):
            raise self.error(
                f"cannot take its operand for s{symbols.index(varying[0])} as a symbol, as it is a dimension"
            )


@affine.op("min")
class MinOp(_MapOp):
    """The least of the results of a map."""

    def _pick(self, results: Sequence[int]) -> int:
        return min(results)


@affine.op("max")
class MaxOp(_MapOp):
    """The greatest of the results of a map."""


affine.directive("Basis", partial(parse_mixed_indices, bracket="("), partial(print_mixed_indices, bracket="("))


class _BasisOp(Operation, Evaluable, HasAffineOperands):
    """An op that relates an index to its digits in a mixed radix. The size of the first digit may be left out."""

    dynamic_basis: VariadicOperand
    static_basis = Property(DenseI64Array)

    @property
    def basis(self) -> list[Value | int]:
        return join_mixed_indices(self.dynamic_basis, self.static_basis)

    def _check_basis(self, digits: int, noun: str) -> None:
        size = self.static_basis.size
        if digits not in (size, size + 1):
            raise self.error(f"has {counted(digits, noun)}, but its basis calls for {size} or {size + 1}")
        check_mixed_indices(self, "size", self.dynamic_basis, self.static_basis, size)

    def fold_constants(self) -> Folded:
        operands = [constant_integer(value) for value in self.operands]
        if None in operands or not self.results:
            return None
        try:
            outcome = self.evaluator(_FOLDING_TARGET)(*operands)
        except Trap:
            return None
        # As in LLVM, `disjoint` and the outer bound are ignored where they do not hold.
        outcomes = outcome if isinstance(outcome, tuple) else (outcome,)
        results = [each.without_flags if isinstance(each, Poison) else each for each in outcomes]
        return None if None in results else [IntegerAttr(signed(bits, _FOLDING_TARGET), index) for bits in results]


@affine.op("delinearize_index")
class DelinearizeIndexOp(_BasisOp, ConditionallySpeculatable):
    """Split an index into one for each size of a basis, outermost first."""

    linear_index = Operand(index)
    dynamic_basis = VariadicOperand(index)
    multi_index = VariadicResult(index)
    traits = (ComposesIndices, NoMemoryEffect)
    syntax = "$linear_index `into` custom<Basis>($dynamic_basis, $static_basis) attr-dict `:` type($multi_index)"

    def __init__(
        self, linear_index: Value, basis: Iterable[Value | int], *, has_outer_bound: bool = True, **options: Any
    ) -> None:
        """Without an outer bound, there is one more result than `basis` has sizes."""
        dynamic, static = split_mixed_indices(basis)
        types = [index] * (static.size + (not has_outer_bound))
        super().__init__(
            linear_index=linear_index, dynamic_basis=dynamic, static_basis=static, multi_index=types, **options
        )

    def check(self) -> None:
        self._check_basis(len(self.results), "result")
        for size in self.basis:
            if isinstance(size, int) and size <= 0:
                raise self.error(f"needs positive sizes in its basis, but one is {size}")

    def is_speculatable(self) -> bool:
        # It divides by products of the sizes, which may wrap around to 0.
        basis = self.basis
        return all(map(is_positive, basis)) and prod(constant_integer(size) or 0 for size in basis) < 1 << 63

    def evaluator(self, target: Target) -> Callable[..., Any]:
        return delinearizer(self.static_basis.elements, len(self.results), target)

    def fold(self) -> Folded:
        return self.linear_index if len(self.results) == 1 else None


def _parse_disjoint(parser: Parser) -> Attribute:
    return unit if parser.accept("disjoint") else false


def _print_disjoint(printer: Printer, flag: Attribute) -> None:
    printer.write("disjoint " if flag is unit else "")


affine.directive("Disjoint", _parse_disjoint, _print_disjoint)


@affine.op("linearize_index")
class LinearizeIndexOp(_BasisOp):
    """Join indices into one, outermost first. `disjoint` promises that each is within its size in the basis."""

    multi_index = VariadicOperand(index)
    dynamic_basis = VariadicOperand(index)
    disjoint_flag = NativeFlag(name="disjoint")
    linear_index = Result(index)
    traits = (ComposesIndices, Pure)
    syntax = """
        custom<Disjoint>($disjoint_flag) `` `[` $multi_index `]` `by` custom<Basis>($dynamic_basis, $static_basis)
        attr-dict `:` type($linear_index)
    """

    def __init__(
        self, multi_index: Sequence[Value], basis: Iterable[Value | int], *, disjoint: bool = False, **options: Any
    ) -> None:
        dynamic, static = split_mixed_indices(basis)
        super().__init__(
            multi_index=multi_index, dynamic_basis=dynamic, static_basis=static, disjoint_flag=disjoint, **options
        )

    @property
    def disjoint(self) -> bool:
        return self.disjoint_flag is unit

    def check(self) -> None:
        self._check_basis(len(self.multi_index), "index operand")

    def evaluator(self, target: Target) -> Callable[..., Any]:
        return linearizer(self.static_basis.elements, len(self.multi_index), self.disjoint, target)

    def fold(self) -> Folded:
        digits = self.multi_index
        return as_folded(digits[0] if digits else 0) if len(digits) < 2 else None
