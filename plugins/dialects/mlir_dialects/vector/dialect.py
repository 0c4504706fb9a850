"""The dialect object, its attributes, and what its ops share."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from mlir_builtin import (
    AllElementTypesMatch,
    ArrayAttr,
    ComplexType,
    FloatType,
    IndexType,
    IntegerType,
    VectorOf,
    VectorType,
    element_type_of,
    i1,
)
from mlir_builtin.mixed_indices import parse_mixed_indices, print_mixed_indices
from mlir_core import Attribute, KeywordEnum, Parameter, Pure, Traits, Type
from mlir_dialects.arith_constants import FoldsToArith
from mlir_dialects.common.iteration import IteratorType
from mlir_dialects.common.numbers import measure

vector = FoldsToArith("vector", pure=True)
vector.directive("Mixed", parse_mixed_indices, print_mixed_indices)

AnyVector = VectorOf()
FixedVector = VectorOf(scalable=False)
VectorWithDims = VectorOf(min_rank=1)
Mask = VectorOf(i1, min_rank=1)

POISON_INDEX = -1
"""In a position or a shuffle mask, it stands for no element, and gives poison."""

Dim: TypeAlias = tuple[int, bool]
"""The size of a dimension, and whether it is scalable."""

UNIT: Dim = (1, False)


class CombiningKind(KeywordEnum):
    """How a reduction or a contraction combines two elements."""

    add = 0
    mul = 1
    minui = 2
    minsi = 3
    minnumf = 4
    maxui = 5
    maxsi = 6
    maxnumf = 7
    and_ = 8, "and"
    or_ = 9, "or"
    xor = 10
    minimumf = 11
    maximumf = 12

    def applies_to(self, type: Type) -> bool:
        """Whether elements of this type can be combined so."""
        if self in (CombiningKind.add, CombiningKind.mul):
            return isinstance(type, IntegerType | IndexType | FloatType)
        return isinstance(type, FloatType if self.keyword.endswith("f") else IntegerType | IndexType)


class PrintPunctuation(KeywordEnum):
    """What `vector.print` writes after its value."""

    no_punctuation = 0
    newline = 1
    comma = 2
    open = 3
    close = 4


@vector.attribute("kind")
class CombiningKindAttr(Attribute):
    """`#vector.kind<add>`."""

    value = Parameter(CombiningKind)
    syntax = "`<` $value `>`"


@vector.attribute("iterator_type")
class IteratorTypeAttr(Attribute):
    """`#vector.iterator_type<parallel>`."""

    value = Parameter(IteratorType)
    syntax = "`<` $value `>`"


@vector.attribute("punctuation")
class PrintPunctuationAttr(Attribute):
    """`#vector.punctuation<comma>`."""

    value = Parameter(PrintPunctuation)
    syntax = "`<` $value `>`"


def pure_with_one_element_type(*fields: object) -> Traits:
    return (Pure, AllElementTypesMatch(*fields))


def dims_of(type: Type) -> list[Dim]:
    """The dimensions of a vector. A scalar has none."""
    return list(zip(type.shape, type.scalable, strict=True)) if isinstance(type, VectorType) else []


def vector_of(dims: Iterable[Dim], element_type: Type) -> VectorType:
    listed = list(dims)
    return VectorType([size for size, _ in listed], element_type, [scales for _, scales in listed])


def vector_or_scalar(dims: Sequence[Dim], element_type: Type) -> Type:
    return vector_of(dims, element_type) if dims else element_type


def integers_in(array: ArrayAttr) -> list[int]:
    return [item.value for item in array]  # type: ignore[attr-defined]


def element_width(type: Type) -> int | None:
    """The bits in an element, with 64 for an `index`; `None` where only a data layout could tell."""
    element = element_type_of(type)
    if not isinstance(element, IntegerType | IndexType | FloatType | ComplexType):
        return None
    size = measure(element)
    return int(size if isinstance(size, int) else size.width) * (2 if isinstance(element, ComplexType) else 1)


def row_width(type: Type) -> int | None:
    """The bits along the last dimension, or in a scalar."""
    width, dims = element_width(type), dims_of(type)
    return width * dims[-1][0] if width is not None and dims else width
