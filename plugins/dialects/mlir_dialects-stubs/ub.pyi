# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Location
from collections.abc import Callable
from typing import NoReturn
from mlir_core import Attribute, Dialect, Interface, Is, Operation, Property, Result, Type
from mlir_core.interfaces import Evaluable, Target
from mlir_dialects.common.interfaces import UnreachableLike
from mlir_dialects.common.numbers import GivesConstant, WhollyPoisoned
class _UBDialect(Dialect):
    def materialize_constant(self, constant: Attribute, type: Type) -> Operation | None: ...
ub = _UBDialect('ub', pure=True)
class PoisonLike(Interface):
    __slots__ = ()
@ub.attribute('poison')
class PoisonAttr(Attribute, PoisonLike, WhollyPoisoned): ...
_AnyPoison = Is(Attribute).where(lambda value: PoisonLike.of(value) is not None, 'a poison attribute')
class PoisonOp(Operation, GivesConstant):
    value = Property(_AnyPoison)
    result = Result()
    __match_args__ = ('value',)
    def __init__(self, value: object=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UnreachableOp(Operation, Evaluable, UnreachableLike):
    def evaluator(self, target: Target) -> Callable[..., NoReturn]: ...
    __match_args__ = ()
    def __init__(self, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
__all__ = ['PoisonAttr', 'PoisonLike', 'PoisonOp', 'UnreachableOp', 'ub']
