"""Values with operators, so that an expansion reads as its formula."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeAlias

from mlir_builtin import FloatType, VectorType, element_type_of, i1
from mlir_core import Operation, Type, Value
from mlir_llvm import llvm
from mlir_llvm.lowering.types import width_of, with_element

if TYPE_CHECKING:
    from mlir_llvm.lowering.builder import Builder

Kind: TypeAlias = type[Operation]


class Term:
    """A value of a lowered type. Each operator inserts an op; a Python number becomes a constant of the same type."""

    __slots__ = ("builder", "value")

    def __init__(self, builder: Builder, value: Value) -> None:
        self.builder, self.value = builder, value

    @property
    def type(self) -> Any:
        return self.value.type

    @property
    def is_float(self) -> bool:
        return isinstance(element_type_of(self.type), FloatType)

    @property
    def width(self) -> int:
        return width_of(self.type)

    def like(self, other: Term | float) -> Term:
        return other if isinstance(other, Term) else self.builder.constant(other, self.type)

    def apply(self, kind: Kind, *others: Term | float, **fields: Any) -> Term:
        """An op whose operands and result all have this type."""
        return self.builder.result(kind, self, *map(self.like, others), result=self.type, **fields)

    def __add__(self, other: Term | float) -> Term:
        if self.is_float:
            return self.apply(llvm.FAddOp, other)
        return self if other == 0 else self.apply(llvm.AddOp, other)

    def __mul__(self, other: Term | float) -> Term:
        if self.is_float:
            return self.apply(llvm.FMulOp, other)
        return self if other == 1 else self.apply(llvm.MulOp, other)

    __radd__, __rmul__ = __add__, __mul__

    def __sub__(self, other: Term | float) -> Term:
        return self.apply(llvm.FSubOp if self.is_float else llvm.SubOp, other)

    def __rsub__(self, other: float) -> Term:
        return self.like(other) - self

    def __truediv__(self, other: Term | float) -> Term:
        return self.apply(llvm.FDivOp, other)

    def __rtruediv__(self, other: float) -> Term:
        return self.like(other) / self

    def __neg__(self) -> Term:
        return self.apply(llvm.FNegOp) if self.is_float else 0 - self

    def __abs__(self) -> Term:
        return self.apply(llvm.intr.FabsOp) if self.is_float else self.apply(llvm.intr.AbsOp, is_int_min_poison=False)

    def __and__(self, other: Term | int) -> Term:
        return self if other is True else self.apply(llvm.AndOp, other)

    def __or__(self, other: Term | int) -> Term:
        return self if other is False else self.apply(llvm.OrOp, other)

    __rand__, __ror__ = __and__, __or__

    def __xor__(self, other: Term | int) -> Term:
        return self.apply(llvm.XOrOp, other)

    def __invert__(self) -> Term:
        return self ^ -1

    def __lshift__(self, other: Term | int) -> Term:
        return self.apply(llvm.ShlOp, other)

    def __rshift__(self, other: Term | int) -> Term:
        """A shift that fills with zeros."""
        return self.apply(llvm.LShrOp, other)

    def compare(self, predicate: str, other: Term | float) -> Term:
        kind = llvm.FCmpOp if self.is_float else llvm.ICmpOp
        return self.builder.result(kind, predicate, self, self.like(other), result=with_element(self.type, i1))

    def select(self, if_true: Term | float, if_false: Term | float) -> Term:
        """This condition's choice between two terms, or a term and a number."""
        model = if_true if isinstance(if_true, Term) else if_false
        assert isinstance(model, Term)
        return self.builder.result(llvm.SelectOp, self, model.like(if_true), model.like(if_false))

    def cast(self, kind: Kind, element: Type) -> Term:
        """Each element as an `element`."""
        type = with_element(self.type, element)
        return self if type is self.type else self.builder.result(kind, self, result=type)

    def bitcast(self, element: Type) -> Term:
        return self.cast(llvm.BitcastOp, element)

    def resized(self, element: Type, *, signed: bool = False) -> Term:
        """A float or an integer, extended or truncated."""
        grows = width_of(element) > self.width
        if self.is_float:
            return self.cast(llvm.FPExtOp if grows else llvm.FPTruncOp, element)
        return self.cast((llvm.SExtOp if signed else llvm.ZExtOp) if grows else llvm.TruncOp, element)

    def lane(self, position: Index) -> Term:
        return self.builder.result(llvm.ExtractElementOp, self, self.builder.index(position))

    def with_lane(self, position: Index, value: Term) -> Term:
        return self.builder.result(llvm.InsertElementOp, self, value, self.builder.index(position))

    def splat(self, length: int) -> Term:
        one = self.builder.poison(VectorType([1], self.type)).with_lane(0, self)
        return one if length == 1 else self.builder.result(llvm.ShuffleVectorOp, one, one, [0] * length)

    def all(self) -> Term:
        """Whether a condition holds in each lane."""
        if not isinstance(self.type, VectorType):
            return self
        return self.builder.result(llvm.intr.VectorReduceAndOp, self, result=i1)


Index: TypeAlias = Term | int
"""An `i64`, which stays a Python number while it is known."""

Condition: TypeAlias = Term | bool
