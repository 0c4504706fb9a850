# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, Type, ValueLike
from mlir_builtin import i1
from mlir_core import Operand, Operation, Result
from mlir_spirv.constraints import SPIRVType
class KHRAssumeTrueOp(Operation):
    condition = Operand(i1)
    __match_args__ = ('condition',)
    def __init__(self, condition: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class UndefOp(Operation):
    result = Result(SPIRVType)
    __match_args__ = ()
    def __init__(self, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
