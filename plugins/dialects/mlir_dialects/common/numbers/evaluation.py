"""Evaluators made from plain functions on bit patterns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, ClassVar

from mlir_builtin import ComplexType, IndexType, IntegerType, element_type_of
from mlir_core import ConditionallySpeculatable, Type, Value, constant_of
from mlir_core.interfaces import POISON, Evaluable, Poison, Target, Trap
from mlir_core.ir import subject_of
from mlir_dialects.common.numbers.constants import NARROW, WIDE, bits_of, is_poison, measure, uniform_element
from mlir_dialects.common.numbers.folding import FoldsElementwise
from mlir_dialects.common.numbers.integers import all_ones


class Computes(FoldsElementwise):
    """An op whose evaluator is `compute` on each element. If an operand is poison, so are the results."""

    __slots__ = ()

    compute: ClassVar[Any]
    """Hook: from the operands' bits and then the `arguments` to the result's bits, or `POISON`; a tuple for several
    results. An integer result is wrapped to its width afterwards."""

    trap: ClassVar[Callable[..., str | None] | None] = None
    """Hook: from the arguments of `compute` to why running the op is undefined behaviour, or `None`. It is asked
    first, and an operand may be a `Poison`, which stands for any value."""

    def promise(self, target: Target) -> Callable[..., bool] | None:
        """Hook: what flags such as `nsw` promise, as a test of the operands and the results; `None` without flags.

        Where the test fails, the result is poison.
        """
        return None

    def arguments(self, target: Target) -> Sequence[Any]:
        """Hook: what `compute` takes after the operands. By default that is the measure of the first operand."""
        return (measure(subject_of(self).operands[0].type, target),)

    def evaluator(self, target: Target) -> Callable[..., Any]:
        op, compute, trap, promise = subject_of(self), self.compute, self.trap, self.promise(target)
        arguments, masks = self.arguments(target), [_mask(type, target) for type in op.result_types]

        def evaluate(*operands: Any) -> Any:
            if trap is not None and (reason := trap(*operands, *arguments)) is not None:
                raise Trap(reason)
            if Poison in map(type, operands):
                return POISON if len(masks) == 1 else (POISON,) * len(masks)
            result = compute(*operands, *arguments)
            if len(masks) == 1:
                result = _wrapped(result, masks[0])
                holds = promise is None or type(result) is Poison or promise(*operands, result)
                return result if holds else Poison(result)
            results = tuple(map(_wrapped, result, masks))
            holds = promise is None or Poison in map(type, results) or promise(*operands, *results)
            return results if holds else tuple(map(Poison, results))

        if len(masks) != 1 or trap is not None or promise is not None:
            return evaluate
        if len(op.operands) == 2 and len(arguments) == 1:
            return _binary(compute, arguments[0], masks[0])
        return _unary(compute, arguments, masks[0]) if len(op.operands) == 1 else evaluate


# The commonest shapes of op have evaluators of their own, which are a few times as fast as the general one.


def _unary(compute: Callable[..., Any], arguments: Sequence[Any], mask: int | None) -> Callable[..., Any]:
    def evaluate(a: Any) -> Any:
        result: Any = POISON if type(a) is Poison else compute(a, *arguments)
        return result if mask is None or type(result) is Poison else result & mask

    return evaluate


def _binary(compute: Callable[..., Any], argument: Any, mask: int | None) -> Callable[..., Any]:
    def evaluate(a: Any, b: Any) -> Any:
        result: Any = POISON if type(a) is Poison or type(b) is Poison else compute(a, b, argument)
        return result if mask is None or type(result) is Poison else result & mask

    return evaluate


class Converts(Computes):
    """An op whose `compute` takes the measures of its first operand and of its result, as a cast does."""

    __slots__ = ()

    def arguments(self, target: Target) -> Sequence[Any]:
        op = subject_of(self)
        return measure(op.operands[0].type, target), measure(op.result.type, target)


class GivesConstant(Evaluable):
    """A `ConstantLike` op, whose evaluator gives its constant. One that is no single number stays an attribute."""

    __slots__ = ()

    def evaluator(self, target: Target) -> Callable[..., Any]:
        result = subject_of(self).result
        value: Any = constant_of(result)
        if is_poison(value):
            value = POISON
        elif element_type_of(result.type) is result.type or isinstance(result.type, ComplexType):
            number = uniform_element(value, result.type)
            value = value if number is None else _wrapped(number, _mask(result.type, target))
        return lambda: value


@lru_cache(maxsize=256)
def _mask(type: Type, target: Target) -> int | None:
    """The bits that an integer of this type has; `None` for other types."""
    return all_ones(measure(type, target)) if isinstance(element_type_of(type), (IntegerType, IndexType)) else None


def _wrapped(value: Any, mask: int | None) -> Any:
    return value if mask is None or type(value) is Poison else value & mask


class MayTrap(Computes, ConditionallySpeculatable):
    """An op that is speculatable where its constant operands rule out its `trap`, at both widths of `index`."""

    __slots__ = ()

    def is_speculatable(self) -> bool:
        return self.trap is None or self.rules_out(self.trap)

    def rules_out(self, trap: Callable[..., str | None]) -> bool:
        """Whether `trap` cannot happen, whatever the operands are that are not constants."""
        for target in (WIDE, NARROW):
            known = [_known(value, target) for value in subject_of(self).operands]
            if trap(*known, *self.arguments(target)) is not None:
                return False
        return True


def _known(value: Value, target: Target) -> Any:
    """The bits of a constant scalar or splat. For all that is known, any other value is poison."""
    bits = bits_of(value)
    return POISON if bits is None else _wrapped(bits, _mask(value.type, target))
