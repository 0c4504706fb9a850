"""Whether and how to fold with an op's evaluator, on scalars, splats and dense elements."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, ClassVar

from mlir_builtin import DenseElementsAttr, IntegerType, RankedTensorType, VectorType, element_type_of, index
from mlir_core import Attribute, Folded, Operation, Trait, Type, constant_of
from mlir_core.interfaces import Evaluable, Poison, Target, Trap
from mlir_core.ir import subject_of
from mlir_core.rewrite import needs_constant
from mlir_dialects.common.numbers.constants import NARROW, WIDE, bits_in, filled, is_poison, measure, uniform_element
from mlir_dialects.common.numbers.integers import all_ones

_MAX_WIDTH = 4096
"""Wider integers are not computed with: one division or power could take minutes."""
_NARROW_BITS = all_ones(NARROW.index_width)

_OnElements = Callable[[Sequence[Any]], list[Any] | None]
"""From one element of each operand to one of each result; `None` keeps the op from folding."""


class FoldsElementwise(Evaluable):
    """An op whose evaluator takes single elements, and which folds with it when all operands are constants.

    It stays if any element traps, is poison or depends on the width of `index`, or if its integers are too wide.
    """

    __slots__ = ()

    folds: ClassVar[bool] = True
    """Whether the op folds with its evaluator at all."""

    folds_poison: ClassVar[bool] = True
    """Whether an operand that is wholly poisoned folds the op to poison."""

    def may_fold(self, *operands: Any) -> bool:
        """Hook: whether to fold for these elements of the operands. The op folds only if that holds for all."""
        return True

    def fold_constants(self) -> Folded:
        if not self.folds:
            return None
        op = subject_of(self)
        operands, constants = op.operands, []
        for value in operands:
            if (constant := constant_of(value)) is not None:
                if self.folds_poison and is_poison(constant):
                    return (constant,) * len(op.results)
                constants.append(constant)
        return evaluate_constants(self, constants) if len(constants) == len(operands) else None


def evaluate_constants(evaluable: FoldsElementwise, constants: Sequence[Attribute]) -> tuple[Attribute, ...] | None:
    """The constant of each result that an op would have with these operands; `None` if it would not fold."""
    op = subject_of(evaluable)
    operand_types, result_types = op.operand_types, op.result_types
    is_too_wide, has_index = _survey(operand_types + result_types)
    if is_too_wide:
        return None
    uniform = [*map(uniform_element, constants, operand_types)]
    if None in uniform and not _are_dense_alike(constants, result_types):
        return None
    evaluate = _on_target(evaluable, WIDE)
    if has_index:
        evaluate = _if_agreeing(evaluate, _on_target(evaluable, NARROW), op)
    rows = []
    dense: Sequence[Any] = constants
    for operands in zip(*(each.element_bits for each in dense), strict=True) if None in uniform else (uniform,):
        if not evaluable.may_fold(*operands) or (row := evaluate(operands)) is None:
            return None
        rows.append(row)
    if None in uniform:
        return tuple(DenseElementsAttr.from_bits([row[n] for row in rows], type) for n, type in enumerate(result_types))
    results: tuple[Any, ...] = tuple(map(filled, rows[0], result_types))
    return None if None in results else results


@lru_cache(maxsize=256)
def _survey(types: tuple[Type, ...]) -> tuple[bool, bool]:
    """Whether any of the element types is too wide, and whether any is `index`."""
    elements = [*map(element_type_of, types)]
    return any(isinstance(each, IntegerType) and each.width > _MAX_WIDTH for each in elements), index in elements


def _are_dense_alike(constants: Sequence[Attribute], result_types: Sequence[Type]) -> bool:
    """Whether all operands are dense elements of the static shape that all results have."""
    return all(
        isinstance(type, VectorType | RankedTensorType)
        and type.has_static_shape
        and all(isinstance(each, DenseElementsAttr) and each.type.shape == type.shape for each in constants)
        for type in result_types
    )


def _on_target(evaluable: Evaluable, target: Target) -> _OnElements:
    """The evaluator, giving up on a trap and on poison. As in LLVM, a flag that does not hold is ignored."""
    evaluator, is_single = evaluable.evaluator(target), len(subject_of(evaluable).results) == 1

    def evaluate(operands: Sequence[Any]) -> list[Any] | None:
        try:
            outcome = evaluator(*operands)
        except Trap:
            return None
        results = [r.without_flags if type(r) is Poison else r for r in ((outcome,) if is_single else outcome)]
        return None if None in results else results

    return evaluate


def _if_agreeing(on_wide: _OnElements, on_narrow: _OnElements, op: Operation) -> _OnElements:
    """The results on a wide target, if a narrow one has the same in all the bits that it keeps."""
    operand_is_index, result_is_index = (
        [element_type_of(type) is index for type in types] for types in (op.operand_types, op.result_types)
    )

    def narrowed(values: Sequence[Any], are_indices: list[bool]) -> list[Any]:
        return [each & _NARROW_BITS if is_index else each for each, is_index in zip(values, are_indices, strict=True)]

    def evaluate(operands: Sequence[Any]) -> list[Any] | None:
        if (results := on_wide(operands)) is None:
            return None
        agrees = on_narrow(narrowed(operands, operand_is_index)) == narrowed(results, result_is_index)
        return results if agrees else None

    return evaluate


_Special = Callable[[Any], int | None]


def _special_bits(special: _Special | None, type: Type) -> int | None:
    """The bits of the special number in this type, unless it is another number where `index` is narrow."""
    if special is None or (bits := special(measure(type))) is None:
        return None
    return bits if element_type_of(type) is not index or bits & _NARROW_BITS == special(NARROW.index_width) else None


class Identities(Trait):
    """A binary op folds to its left operand if the right one is `neutral`, and to the right one if that is `absorbing`.

    Each is a function from the operands' measure to a bit pattern, such as `integers.zero` or `floats.exactly(1.0)`.
    """

    def __init__(self, neutral: _Special, absorbing: _Special | None = None) -> None:
        self.neutral, self.absorbing = neutral, absorbing

    @needs_constant
    def fold(self, op: Operation) -> Folded:
        lhs, rhs = op.operands
        if (constant := constant_of(rhs)) is None or (bits := bits_in(constant)) is None:
            return None
        neutral, absorbing = _identity_bits(self, rhs.type)
        return rhs if bits == absorbing else lhs if bits == neutral else None


@lru_cache(maxsize=256)
def _identity_bits(identities: Identities, type: Type) -> tuple[int | None, int | None]:
    return _special_bits(identities.neutral, type), _special_bits(identities.absorbing, type)
