"""The evaluators of the exact elementwise ops on single elements, and the policy for folding with them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from mlir_builtin import ComplexType, DenseElementsAttr, FloatFormat, FloatType, IntegerType, element_type_of, i1, index
from mlir_core import Folded, Operation, Type, constant_of
from mlir_core.interfaces import Target
from mlir_dialects.common.numbers import Computes, floats, integers, measure

Compute = Callable[..., Any]

_MAX_FOLDED_ELEMENTS = 1024
"""Folding goes element by element, so weights are left alone. A splat counts as one."""


def kind_of(type: Type) -> str:
    """NumPy's letter for the elements: `b`, `i`, `u`, `f` or `c`. An `index` is signed, and any other type is `?`."""
    element = element_type_of(type)
    if isinstance(element, IntegerType):
        return "b" if element is i1 else "u" if element.is_unsigned else "i"
    if isinstance(element, FloatType):
        return "f"
    return "c" if isinstance(element, ComplexType) else "i" if element is index else "?"


def _is_portable(bits: int, type: Type) -> bool:
    """Whether all hardware agrees on a number. Some flush subnormals, and the bits of a NaN differ."""
    if kind_of(type) != "f":
        return True
    format = measure(type)
    return bool(format.is_normal(bits) or format.is_zero(bits) or format.is_infinite(bits))


class Arithmetic(Operation, Computes):
    """An op whose result the specification fixes to the bit. Complex and quantized elements run only as arrays.

    It folds only where every implementation has that result, and where the constants do not grow.
    """

    by_kind: ClassVar[Mapping[str, Compute]]
    """Hook: `compute` for each group of the letters of `kind_of`, which is asked about the first operand."""

    @property
    def compute(self) -> Compute:
        type = self.operands[0].type
        for kinds, compute in self.by_kind.items():
            if kind_of(type) in kinds:
                return compute
        raise NotImplementedError(f"'{self.name}' has no evaluator for one element of {type}")

    def may_fold(self, *operands: Any) -> bool:
        if not all(map(_is_portable, operands, self.operand_types)):
            return False
        result = self.compute(*operands, *self.arguments(Target(64)))
        return isinstance(result, int) and _is_portable(result, self.results[0].type)

    def fold_constants(self) -> Folded:
        # An attribute such as a sharding would be lost.
        if self.attributes or not all(map(_folds_in, self.operand_types + self.result_types)) or self._would_grow():
            return None
        return super().fold_constants()

    def _would_grow(self) -> bool:
        """Whether the result takes more room than the constants that it makes unused. A splat takes none."""
        constants = {operand: constant_of(operand) for operand in self.operands}
        dense = {value: it for value, it in constants.items() if isinstance(it, DenseElementsAttr) and not it.is_splat}
        if not dense:
            return False
        if any(len(constant) > _MAX_FOLDED_ELEMENTS for constant in dense.values()):
            return True
        freed = (value for value in dense if all(user is self for user in value.users))
        return _width(self.results[0].type) > sum(_width(value.type) for value in freed)


def _folds_in(type: Type) -> bool:
    """Floats of 8 bits or fewer overflow in different ways."""
    return kind_of(type) in "biu" or (kind_of(type) == "f" and _width(type) >= 16)


def _width(type: Any) -> int:
    return int(type.element_type.width)


def unless_zero(divide: integers.Binary, by_zero: Callable[[int], int]) -> integers.Binary:
    """A division with XLA's result for the divisor 0, which the specification leaves open."""
    return lambda a, b, width: divide(a, b, width) if b else by_zero(a)


def shift_left(a: int, b: int, width: int) -> int:
    return a << min(b, width)


def shift_right_arithmetic(a: int, b: int, width: int) -> int:
    return integers.signed(a, width) >> min(b, width)


def sign_of_integer(a: int, width: int) -> int:
    return max(-1, min(integers.signed(a, width), 1))


def sign_of_float(a: int, format: FloatFormat) -> Any:
    return a if format.is_zero(a) or format.is_nan(a) else floats.copy_sign(format.from_float(1.0), a, format)


def value_of(bits: int, type: Type) -> Any:
    kind, size = kind_of(type), measure(type)
    return size.to_float(bits) if kind == "f" else integers.signed(bits, size) if kind == "i" else bits


def place_in_total_order(bits: int, type: Type) -> Any:
    if kind_of(type) != "f":
        return value_of(bits, type)
    sign = 1 << _width(type) - 1
    return sign - 1 - bits if bits & sign and measure(type).is_negative(sign) else bits


def compare(a: int, b: int, holds: Callable[[Any, Any], bool], key: Callable[[int, Type], Any], type: Type) -> bool:
    return holds(key(a, type), key(b, type))


def convert(bits: int, source: Type, target: Type) -> Any:
    """As in XLA, a float saturates as an integer, and NaN becomes 0."""
    number, kind, size = value_of(bits, source), kind_of(target), measure(target)
    if kind == "b":
        return int(number != 0)
    if kind == "f":
        return floats.convert(bits, measure(source), size) if isinstance(number, float) else size.from_fraction(number)
    if isinstance(number, float):
        least = -integers.least_signed(size) if kind == "i" else 0
        number = int(max(least, min(number, least + integers.all_ones(size)))) if number == number else 0
    return number & integers.all_ones(size)
