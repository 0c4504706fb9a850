"""Applying arithmetic to constants, be they scalars, splats or dense elements."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, cast

from mlir_builtin import (
    DenseElementsAttr,
    FloatAttr,
    FloatType,
    IndexType,
    IntegerAttr,
    IntegerType,
    RankedTensorType,
    VectorType,
    element_type_of,
    index,
)
from mlir_core import Attribute, Folded, Operation, Trait, Type, Value, constant_of
from mlir_dialects.common.numbers.integers import all_ones, signed

Arithmetic = Callable[..., int | None]

NARROW_INDEX = 32
"""An index constant has 64 bits, but a target may keep only this many. A rewrite must be right for both."""
_MAX_WIDTH = 4096
"""Wider integers are not computed with: one division or power could take minutes."""


def is_poison(constant: Attribute | None) -> bool:
    """Whether this is `#ub.poison`. Going by its name spares all other IR the import of `ub`."""
    if constant is None or constant.dialect is None:
        return False
    return constant.dialect.name == "ub" and constant.mnemonic == "poison"


def measure(type: Type) -> Any:
    """What arithmetic needs to know of a type's elements: the format of a float, or the width of an integer."""
    element: Any = element_type_of(type)
    return element.format if isinstance(element, FloatType) else element.width


def narrow_measure(type: Type) -> Any:
    """The `measure` on a target with narrow indices."""
    return NARROW_INDEX if element_type_of(type) is index else measure(type)


def widths(type: Type) -> tuple[int, ...]:
    """Each width that the elements of an integer or index type may have."""
    return (index.width, NARROW_INDEX) if element_type_of(type) is index else (measure(type),)


def bits_in(constant: Attribute | None) -> int | None:
    """The bit pattern of a scalar, or of all elements of a splat."""
    if isinstance(constant, DenseElementsAttr):
        constant = constant.splat_attribute
    if isinstance(constant, IntegerAttr):
        return constant.unsigned_value
    return constant.bits if isinstance(constant, FloatAttr) else None


def bits_of(value: Value) -> int | None:
    """The bit pattern of a value that is a constant scalar or splat."""
    constant = constant_of(value)
    return None if constant is None else bits_in(constant)


def is_all_ones(value: Value) -> bool:
    bits = bits_of(value)
    return bits is not None and bits + 1 == 1 << measure(value.type)


def is_known(value: Value, test: Callable[[int], bool]) -> bool:
    """Whether `value` is a constant integer or splat which, read as signed, passes `test` on every target."""
    bits = bits_of(value)
    return bits is not None and all(test(signed(bits & all_ones(width), width)) for width in widths(value.type))


def filled(bits: int, type: Type) -> Attribute | None:
    """The scalar or splat with these low bits; `None` if the type has no constants, as with a dynamic shape."""
    if isinstance(type, IntegerType | IndexType):
        return IntegerAttr.from_bits(bits, type)
    if isinstance(type, FloatType):
        return FloatAttr.from_bits(bits, type)
    if isinstance(type, VectorType | RankedTensorType) and type.has_static_shape:
        return DenseElementsAttr.splat(filled(bits, type.element_type), type)
    return None


def on_every_target(function: Arithmetic, type: Type, *measured: Type) -> Arithmetic:
    """`function(*bits, *measures)` as a function of the bits, undefined where the width of an index would matter.

    The result is of `type`. The measures are those of `measured`, of which the first is the operands' type.
    """
    measures, narrow_measures = [*map(measure, measured)], [*map(narrow_measure, measured)]
    if measures == narrow_measures:
        return lambda *operands: function(*operands, *measures)
    operand_mask, result_mask = all_ones(narrow_measures[0]), all_ones(narrow_measure(type))

    def compute(*operands: int) -> int | None:
        wide = function(*operands, *measures)
        narrow = function(*[bits & operand_mask for bits in operands], *narrow_measures)
        return None if wide is None or narrow is None or (wide ^ narrow) & result_mask else wide

    return compute


def evaluate(function: Arithmetic, constants: Sequence[Any], type: Type, *measured: Type) -> Attribute | None:
    """The constant of `type` that `on_every_target` gives for each element, if it is defined for all."""
    for constant in constants:
        if is_poison(constant):
            return cast(Attribute, constant)
    if None in constants or any(isinstance(each, int) and each > _MAX_WIDTH for each in map(measure, measured)):
        return None
    compute = on_every_target(function, type, *measured)
    uniform = [*map(bits_in, constants)]
    if None not in uniform:
        bits = compute(*uniform)
        return None if bits is None else filled(bits, type)
    if not (isinstance(type, VectorType | RankedTensorType) and type.has_static_shape):
        return None
    if not all(isinstance(each, DenseElementsAttr) and each.type.shape == type.shape for each in constants):
        return None
    element: Any = type.element_type
    mask, results = (1 << element.width) - 1, []
    for row in zip(*(constant.element_bits for constant in constants), strict=True):
        if (bits := compute(*row)) is None:
            return None
        results.append(bits & mask)
    return DenseElementsAttr.from_bits(results, type)


def _is_special(bits: int, special: Arithmetic | None, type: Type) -> bool:
    """Whether `bits` is what `special` gives for the measure of `type`, on every target."""
    if special is None or bits != special(measure(type)):
        return False
    return element_type_of(type) is not index or bits & all_ones(NARROW_INDEX) == special(NARROW_INDEX)


class Computes(Trait):
    """Each element of the result is `function(*bits, measure)`, so constant operands fold.

    `neutral` and `absorbing` give, for a measure, the right operand that makes the result the left or the right one.
    """

    def __init__(
        self, function: Arithmetic, *, neutral: Arithmetic | None = None, absorbing: Arithmetic | None = None
    ) -> None:
        self.function, self.neutral, self.absorbing = function, neutral, absorbing

    def fold(self, op: Operation) -> Folded:
        operands = op.operands
        last = constant_of(operands[-1])
        first = constant_of(operands[0]) if len(operands) > 1 else last
        if last is None:
            return first if is_poison(first) else None
        type = operands[0].type
        if self.neutral and (bits := bits_in(last)) is not None:
            if _is_special(bits, self.absorbing, type):
                return operands[1]
            if _is_special(bits, self.neutral, type):
                return operands[0]
        if first is None:
            return last if is_poison(last) else None
        return evaluate(self.function, (first, last)[: len(operands)], op.result.type, type)


class ComputesCast(Trait):
    """Each element of the result is `function(bits, measure, result's measure)`, so a constant operand folds."""

    def __init__(self, function: Arithmetic) -> None:
        self.function = function

    def fold(self, op: Operation) -> Folded:
        source = op.operands[0]
        if (constant := constant_of(source)) is None:
            return None
        return evaluate(self.function, (constant,), op.result.type, source.type, op.result.type)
