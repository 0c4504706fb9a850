# Written by `mlir-core stubs`. Do not edit.
from mlir_core import Location
from collections.abc import Mapping
from mlir_core import Attribute, Operation, Property, Result, Type
from mlir_spirv.constraints import Composite, SPIRVType
class ConstantOp(Operation):
    value = Property()
    constant = Result(SPIRVType)
    __match_args__ = ('value',)
    def __init__(self, value: object, *, constant: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class EXTConstantCompositeReplicateOp(Operation):
    value = Property()
    replicated_constant = Result(Composite)
    __match_args__ = ('value',)
    def __init__(self, value: object, *, replicated_constant: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
