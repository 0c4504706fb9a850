"""The dialect object, and its attributes."""

from collections.abc import Iterable
from typing import Any

from mlir_builtin import AffineMapAttr, ArrayAttrOf
from mlir_builtin.mixed_indices import parse_mixed_indices, print_mixed_indices
from mlir_core import Attribute, Dialect, KeywordEnum, Operation, Parameter, Type
from mlir_dialects.arith import arith
from mlir_dialects.common.iteration import IteratorType

MEMOIZED_MAPS = "linalg.memoized_indexing_maps"
"""The discardable attribute in which LLVM keeps the maps of a named op. It trusts them when it reads the op again."""

AffineMaps = ArrayAttrOf(AffineMapAttr)


def values_of(array: Iterable[Any]) -> list[Any]:
    """The maps or iterator types that the attributes of an array hold."""
    return [attribute.value for attribute in array]


class LinalgDialect(Dialect):
    def materialize_constant(self, constant: Attribute, type: Type) -> Operation | None:
        return arith.materialize_constant(constant, type)

    def verify_op_attribute(self, op: Operation, name: str, value: Attribute) -> None:
        if name != MEMOIZED_MAPS:
            raise op.error(f"has the attribute '{name}', which the linalg dialect does not know")


linalg = LinalgDialect("linalg", pure=True)
linalg.directive("Mixed", parse_mixed_indices, print_mixed_indices)


class UnaryFn(KeywordEnum):
    """A function of one element."""

    exp = 0
    log = 1
    abs = 2
    ceil = 3
    floor = 4
    negf = 5
    reciprocal = 6
    round = 7
    sqrt = 8
    rsqrt = 9
    square = 10
    tanh = 11
    erf = 12


class BinaryFn(KeywordEnum):
    """A function of two elements."""

    add = 0
    sub = 1
    mul = 2
    div = 3
    div_unsigned = 4
    max_signed = 5
    min_signed = 6
    max_unsigned = 7
    min_unsigned = 8
    powf = 9


class TernaryFn(KeywordEnum):
    """A function of three elements."""

    select = 0


class ElementwiseKind(KeywordEnum):
    """Any of those functions."""

    exp = 0
    log = 1
    abs = 2
    ceil = 3
    floor = 4
    negf = 5
    reciprocal = 6
    round = 7
    sqrt = 8
    rsqrt = 9
    square = 10
    tanh = 11
    erf = 12
    add = 13
    sub = 14
    mul = 15
    div = 16
    div_unsigned = 17
    max_signed = 18
    min_signed = 19
    max_unsigned = 20
    min_unsigned = 21
    powf = 22
    select = 23


class TypeFn(KeywordEnum):
    """Whether a conversion takes integers to have a sign."""

    cast_signed = 0
    cast_unsigned = 1


@linalg.attribute("unary_fn")
class UnaryFnAttr(Attribute):
    """`#linalg.unary_fn<exp>`."""

    value = Parameter(UnaryFn)


@linalg.attribute("binary_fn")
class BinaryFnAttr(Attribute):
    """`#linalg.binary_fn<add>`."""

    value = Parameter(BinaryFn)


@linalg.attribute("ternary_fn")
class TernaryFnAttr(Attribute):
    """`#linalg.ternary_fn<select>`."""

    value = Parameter(TernaryFn)


@linalg.attribute("elementwise_kind")
class ElementwiseKindAttr(Attribute):
    """`#linalg.elementwise_kind<exp>`."""

    value = Parameter(ElementwiseKind)


@linalg.attribute("type_fn")
class TypeFnAttr(Attribute):
    """`#linalg.type_fn<cast_signed>`."""

    value = Parameter(TypeFn)


@linalg.attribute("iterator_type")
class IteratorTypeAttr(Attribute):
    """`#linalg.iterator_type<parallel>`."""

    value = Parameter(IteratorType)
