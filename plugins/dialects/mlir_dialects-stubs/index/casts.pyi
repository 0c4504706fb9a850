# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Type, ValueLike
from mlir_builtin import AnyInteger
from mlir_builtin import index as index_type
from mlir_core import Operand, Operation, Result
from mlir_dialects.common.numbers import Converts, integers
class CastOp(Operation, Converts):
    input = Operand(AnyInteger | index_type)
    result = Result(AnyInteger | index_type)
    folds_poison = False
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CastSOp(CastOp):
    compute = staticmethod(integers.sign_extend)
class CastUOp(CastOp):
    compute = staticmethod(integers.zero_extend)
