# Written by `mlir-core stubs`. Do not edit.
from mlir_core import Attribute, Location, Type
from collections.abc import Mapping
from typing import Any
from mlir_builtin import AnyTypedAttr
from mlir_core import Operation, Property, Result, Trait
from mlir_dialects.common.numbers import GivesConstant
class _Representable(Trait):
    def check_signature(self, op: Any) -> None: ...
class ConstantOp(Operation, GivesConstant):
    value = Property(AnyTypedAttr)
    result = Result()
    __match_args__ = ('value',)
    def __init__(self, value: object, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
