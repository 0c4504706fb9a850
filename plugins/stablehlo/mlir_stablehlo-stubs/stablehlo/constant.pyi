# Written by `mlir-core stubs`. Do not edit.
from mlir_core import Attribute, Location
from collections.abc import Mapping
from mlir_builtin import AnyElements
from mlir_core import Operation, Property, Result, Type
from mlir_stablehlo.stablehlo.constraints import StaticShapeTensor
class ConstantOp(Operation):
    value = Property(AnyElements)
    output = Result(StaticShapeTensor)
    __match_args__ = ('value',)
    def __init__(self, value: object, *, output: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
