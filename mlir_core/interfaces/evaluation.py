"""What an op computes, stated once for folding and for whatever runs IR."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mlir_core.ir.interface import Interface

if TYPE_CHECKING:
    from mlir_core.rewrite.folding import Folded


class Poison:
    """A result that may be any value, such as that of a shift by the whole width. Computing it is harmless.

    If only a flag such as `nsw` makes the result poison, `without_flags` is what it would be otherwise.
    """

    __slots__ = ("without_flags",)

    def __init__(self, without_flags: Any = None) -> None:
        self.without_flags = without_flags


POISON = Poison()


class Trap(Exception):
    """Raised by an evaluator where running the op is undefined behaviour. The message says why."""


class Target:
    """The machine that an op is evaluated for. An engine may pass a subclass that also runs regions or has memory."""

    def __init__(self, index_width: int) -> None:
        self.index_width = index_width


class Evaluable(Interface):
    """An op that says what it computes."""

    __slots__ = ()

    def evaluator(self, target: Target) -> Callable[..., Any]:
        """Hook: a function from the operands' values to the result's, or to a tuple if there are several results.

        An integer or a float is its unsigned bit pattern, a complex number a pair of them, and any value may be a
        `Poison`. The function is total: it returns, or raises `Trap`. That of an elementwise op takes one element of
        each operand. It is called many times, so read the op's types and properties here and not in it.
        """
        raise NotImplementedError

    def fold_constants(self) -> Folded:
        """Hook: the policy for folding with the evaluator. By default the op stays.

        It is tried after `Operation.fold` and the traits, and only if an operand is a constant.
        """
        return None
