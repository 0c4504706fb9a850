"""Constraints on builtin types: what an operand or a result may be."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, ClassVar, TypeAlias, TypeVar

from mlir_builtin.dimensions import DYNAMIC
from mlir_builtin.shaped_types import (
    BaseMemRefType,
    MemRefType,
    RankedTensorType,
    ShapedType,
    TensorType,
    UnrankedMemRefType,
    UnrankedTensorType,
    VectorType,
)
from mlir_builtin.types import ComplexType, FloatType, IntegerType, Signedness, TupleType, i1, index
from mlir_core import AnyOf, Constraint, ConstraintLike, Is, Type, as_constraint

S = TypeVar("S", bound=ShapedType)

Choices: TypeAlias = int | Collection[int]
"""One number, or all that are allowed: `2`, `(2, 4)`, `range(1, 5)`."""


def one_of(alternatives: Collection[ConstraintLike[Any]], otherwise: Constraint[Any]) -> Constraint[Any]:
    """The constraint that a list of alternatives stands for; `otherwise` if there are none."""
    if len(alternatives) > 1:
        return AnyOf(*alternatives)
    return next(map(as_constraint, alternatives), otherwise)


def _allowed(choices: Choices) -> Collection[int]:
    return (choices,) if isinstance(choices, int) else choices


def _spell(choices: Choices) -> str:
    if isinstance(choices, range) and choices.step == 1:
        return f"{choices.start} to {choices.stop - 1}"
    return " or ".join(map(str, _allowed(choices)))


# Scalars

AnyType = Is(Type, "any type")
AnyFloat = Is(FloatType, "a float")
AnyInteger = Is(IntegerType, "an integer")
SignlessInteger = AnyInteger.where(lambda type: type.is_signless, "a signless integer")
SignedInteger = AnyInteger.where(lambda type: type.is_signed, "a signed integer")
UnsignedInteger = AnyInteger.where(lambda type: type.is_unsigned, "an unsigned integer")
SignlessIntegerOrIndex = SignlessInteger | index


def IntegerOfWidth(*widths: int, signedness: Signedness | None = None) -> Constraint[IntegerType]:
    """An integer of one of these widths, and of any signedness unless one is given."""
    noun = "an integer" if signedness is None else f"an integer ({signedness.name.lower()})"
    return AnyInteger.where(
        lambda type: type.width in widths and signedness in (None, type.signedness), f"{noun} of {_spell(widths)} bits"
    )


# Containers. Each takes the alternatives for its elements; without any, all will do.


def ComplexOf(*parts: ConstraintLike[Any]) -> Constraint[ComplexType]:
    """A complex number whose parts have one of these types."""
    part = one_of(parts, AnyType)
    return Is(ComplexType).where(
        lambda type: part.matches(type.element_type), f"a complex number with parts of {part.description}"
    )


def TupleTypeOf(*members: ConstraintLike[Any], nested: bool = False) -> Constraint[TupleType]:
    """A tuple whose members have these types or, if `nested`, are such tuples themselves."""
    member = one_of(members, AnyType)

    def holds(type: TupleType) -> bool:
        return all(
            holds(each) if nested and isinstance(each, TupleType) else member.matches(each) for each in type.types
        )

    return Is(TupleType).where(holds, f"a {'nested ' * nested}tuple of {member.description}")


class _Shaped(Constraint[S]):
    """A shaped type with the given elements. Each option narrows it, and all that speak of the shape need a rank.

    `shape` lists the dimensions, with `None` for any size. `length` counts the elements. `static` is whether every
    size is known, `scalable` whether it is a scalable vector, and `strided` whether it is a memref that has strides.
    """

    noun: ClassVar[str]

    def __init__(
        self,
        *elements: ConstraintLike[Any],
        rank: Choices | None = None,
        min_rank: int | None = None,
        shape: Iterable[int | None] | None = None,
        length: Choices | None = None,
        static: bool | None = None,
        scalable: bool | None = None,
        strided: bool | None = None,
    ) -> None:
        self.element = one_of(elements, AnyType)
        self._rules = [*_size_rules(rank, min_rank, shape, length), *_kind_rules(static, scalable, strided)]

    @property
    def description(self) -> str:
        rules = ", ".join(phrase for phrase, _ in self._rules)
        elements = "" if self.element is AnyType else f" whose elements are each {self.element.description}"
        return self.noun + (f" ({rules})" if rules else "") + elements

    def matches(self, value: Any) -> bool:
        if not isinstance(value, self.storage):
            return False
        shaped: Any = value
        if self.element is not AnyType and not self.element.matches(shaped.element_type):
            return False
        return not self._rules or all(holds(shaped) for _, holds in self._rules)


_Rule: TypeAlias = tuple[str, Callable[[ShapedType], bool]]


def _size_rules(
    rank: Choices | None, min_rank: int | None, shape: Iterable[int | None] | None, length: Choices | None
) -> Iterator[_Rule]:
    if rank is not None:
        yield f"rank {_spell(rank)}", lambda type: type.has_rank and type.rank in _allowed(rank)
    if min_rank is not None:
        yield f"rank {min_rank} or more", lambda type: type.has_rank and type.rank >= min_rank
    if length is not None:
        yield (
            f"{_spell(length)} elements",
            lambda type: type.has_static_shape and type.element_count in _allowed(length),
        )
    if shape is not None:
        sizes = tuple(shape)
        spelled = ", ".join("any" if size is None else "?" if size == DYNAMIC else str(size) for size in sizes)
        yield f"shape [{spelled}]", lambda type: type.has_rank and _fits(type.shape, sizes)


def _fits(shape: tuple[int, ...], sizes: tuple[int | None, ...]) -> bool:
    return len(shape) == len(sizes) and all(size in (None, actual) for actual, size in zip(shape, sizes, strict=True))


def _kind_rules(static: bool | None, scalable: bool | None, strided: bool | None) -> Iterator[_Rule]:
    def rule(word: str, test: Callable[[ShapedType], bool], wanted: bool) -> _Rule:
        return word if wanted else f"not {word}", lambda type: test(type) == wanted

    if static is not None:
        yield rule("static", lambda type: type.has_static_shape, static)
    if scalable is not None:
        yield rule("scalable", lambda type: isinstance(type, VectorType) and type.is_scalable, scalable)
    if strided is not None:
        yield rule("strided", lambda type: isinstance(type, MemRefType) and bool(type.strides_and_offset()), strided)


class ShapedOf(_Shaped[ShapedType]):
    """Any shaped type: `ShapedOf(f32, f64, rank=(1, 2), static=True)`. The other containers have the same options."""

    storage, noun = ShapedType, "a shaped type"


class VectorOf(_Shaped[VectorType]):
    """A vector. Rank 0 is allowed, unless `min_rank=1`."""

    storage, noun = VectorType, "a vector"


class TensorOf(_Shaped[TensorType]):
    """A tensor, with or without a rank."""

    storage, noun = TensorType, "a tensor"


class RankedTensorOf(_Shaped[RankedTensorType]):
    """A tensor with a rank."""

    storage, noun = RankedTensorType, "a ranked tensor"


class UnrankedTensorOf(_Shaped[UnrankedTensorType]):
    """A tensor without a rank."""

    storage, noun = UnrankedTensorType, "an unranked tensor"


class BaseMemRefOf(_Shaped[BaseMemRefType]):
    """A memref, with or without a rank."""

    storage, noun = BaseMemRefType, "a memref"


class MemRefOf(_Shaped[MemRefType]):
    """A memref with a rank."""

    storage, noun = MemRefType, "a ranked memref"


class UnrankedMemRefOf(_Shaped[UnrankedMemRefType]):
    """A memref without a rank."""

    storage, noun = UnrankedMemRefType, "an unranked memref"


def ScalarOrContainerOf(*scalars: ConstraintLike[Any]) -> Constraint[Type]:
    """One of these types, or a vector or tensor of it: what an elementwise op works on."""
    scalar = one_of(scalars, AnyType)
    description = f"{scalar.description}, or a vector or tensor of such"
    return AnyOf(scalar, VectorOf(scalar), TensorOf(scalar), description=description)


BoolLike = ScalarOrContainerOf(i1)
FloatLike = ScalarOrContainerOf(AnyFloat)
SignlessIntegerLike = ScalarOrContainerOf(SignlessInteger)
SignlessIntegerOrIndexLike = ScalarOrContainerOf(SignlessIntegerOrIndex)
