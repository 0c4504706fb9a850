"""What dialects ask about each other's ops. Ask with `Interface.of(op)`, which also finds a plugin's model."""

from collections.abc import Sequence
from typing import Any

from mlir_builtin import ShapedType
from mlir_core import Attribute, Interface, Value

__all__ = [
    "ConstantBufferLike",
    "DestinationStyleLike",
    "HasAffineOperands",
    "HasDynamicSizes",
    "InParallelLike",
    "NegationLike",
    "ParallelUpdateLike",
    "ShapedCastLike",
    "ShapedDimLike",
    "UnreachableLike",
]


class ShapedDimLike(Interface):
    """An op that gives the size of one dimension of a tensor or buffer, as `memref.dim` does."""

    __slots__ = ()

    @property
    def queried_dimension(self) -> tuple[Value[ShapedType], Value]:
        """Hook: the shaped value, and the number of the dimension."""
        raise NotImplementedError


class HasDynamicSizes(Interface):
    """An op that takes an operand for each `?` in the shape of its shaped result, as `tensor.empty` does."""

    __slots__ = ()

    passes_on_affine_symbols = False
    """Whether affine ops may take a size of the result as a symbol if its operand is one. LLVM allows few ops that."""

    @property
    def dynamic_result_sizes(self) -> Sequence[Value]:
        """Hook: those operands, in order."""
        raise NotImplementedError


class ShapedCastLike(Interface):
    """An op that gives the same tensor or buffer under a type that says more or less of it, as `memref.cast` does."""

    __slots__ = ()

    @property
    def cast_source(self) -> Value[Any]:
        """Hook: the value that is cast."""
        raise NotImplementedError


class DestinationStyleLike(Interface):
    """An op whose results are updated copies of some operands, and so have their shapes, as with `tensor.insert`."""

    __slots__ = ()

    @property
    def destinations(self) -> Sequence[Value]:
        """Hook: for each result, the operand that it starts as."""
        raise NotImplementedError


class ParallelUpdateLike(Interface):
    """An op by which one iteration of a parallel loop contributes to values that all iterations share."""

    __slots__ = ()

    @property
    def updated_values(self) -> Sequence[Value]:
        """Hook: the shared values that it contributes to."""
        raise NotImplementedError


class InParallelLike(Interface):
    """The terminator of a parallel loop that holds such updates, as `scf.forall.in_parallel` does."""

    __slots__ = ()


class ConstantBufferLike(Interface):
    """An op that may give a buffer whose elements are known and never change, as `memref.get_global` does."""

    __slots__ = ()

    def constant_contents(self) -> Attribute | None:
        """Hook: the elements, if they are known."""
        raise NotImplementedError


class NegationLike(Interface):
    """An op whose `i1` result may be the opposite of another value, as with `arith.xori` and `true`."""

    __slots__ = ()

    def negated_value(self) -> Value | None:
        """Hook: that value, if there is one."""
        raise NotImplementedError


class UnreachableLike(Interface):
    """A terminator that control never reaches, as `ub.unreachable` is."""

    __slots__ = ()


class HasAffineOperands(Interface):
    """An op that takes affine dimensions or symbols, for which another value, though equal, may not be valid."""

    __slots__ = ()
