# Written by `mlir-core stubs`. Do not edit.
from mlir_core import Location
from collections.abc import Callable, Mapping
from mlir_builtin import BoolAttr, IndexAttr, IntegerAttr, i1
from mlir_builtin import index as index_type
from mlir_core import Attribute, Dialect, Operation, Property, Result, Type
from mlir_core.interfaces import Evaluable, Target
from mlir_dialects.common.numbers import GivesConstant
class _IndexDialect(Dialect):
    def materialize_constant(self, constant: Attribute, type: Type) -> Operation | None: ...
index = _IndexDialect('index', pure=True)
class ConstantOp(Operation, GivesConstant):
    value = Property(IndexAttr)
    result = Result(index_type)
    __match_args__ = ('value',)
    def __init__(self, value: IntegerAttr | int, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BoolConstantOp(Operation, GivesConstant):
    value = Property(BoolAttr)
    result = Result(i1)
    __match_args__ = ('value',)
    def __init__(self, value: IntegerAttr | int, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class SizeOfOp(Operation, Evaluable):
    result = Result(index_type)
    def evaluator(self, target: Target) -> Callable[..., int]: ...
    __match_args__ = ()
    def __init__(self, *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
