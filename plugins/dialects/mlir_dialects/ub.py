"""The `ub` dialect: values and places whose use is undefined behaviour."""

from __future__ import annotations

from collections.abc import Callable
from typing import NoReturn

from mlir_core import (
    Attribute,
    ConstantLike,
    Dialect,
    Interface,
    Is,
    Operation,
    Property,
    Pure,
    Result,
    Terminator,
    Type,
)
from mlir_core.interfaces import Evaluable, Target, Trap
from mlir_dialects.common.interfaces import UnreachableLike
from mlir_dialects.common.numbers import GivesConstant, WhollyPoisoned

__all__ = ["PoisonAttr", "PoisonLike", "PoisonOp", "UnreachableOp", "ub"]


class _UBDialect(Dialect):
    def materialize_constant(self, constant: Attribute, type: Type) -> Operation | None:
        return PoisonOp(value=constant, result=type) if _AnyPoison.matches(constant) else None


ub = _UBDialect("ub", pure=True)


class PoisonLike(Interface):
    """An attribute that stands for a wholly or partly poisoned value."""

    __slots__ = ()


@ub.attribute("poison")
class PoisonAttr(Attribute, PoisonLike, WhollyPoisoned):
    """`#ub.poison`: all of the value is poisoned."""


_AnyPoison = Is(Attribute).where(lambda value: PoisonLike.of(value) is not None, "a poison attribute")


@ub.op("poison")
class PoisonOp(Operation, GivesConstant):
    """Give a value that nothing may depend on: `PoisonOp(result=i32)`."""

    value = Property(_AnyPoison, default=PoisonAttr())
    result = Result()
    traits = (ConstantLike, Pure)
    syntax = "attr-dict (`<` $value^ `>`)? `:` type($result)"


@ub.op("unreachable")
class UnreachableOp(Operation, Evaluable, UnreachableLike):
    """End a block that control never reaches."""

    traits = (Terminator,)
    syntax = "attr-dict"

    def evaluator(self, target: Target) -> Callable[..., NoReturn]:
        def trap() -> NoReturn:
            raise Trap("is reached")

        return trap
