# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_core import Attribute, Location, ValueLike
from mlir_builtin import BaseMemRefOf, i1
from mlir_core import InlinerInterface, Operand, Operation, Result, Type, VariadicOperand, VariadicResult
class CloneOp(Operation, InlinerInterface):
    input = Operand(BaseMemRefOf())
    output = Result(BaseMemRefOf())
    allocates_on_stack = False
    __match_args__ = ('input',)
    def __init__(self, input: ValueLike, *, output: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DeallocOp(Operation, InlinerInterface):
    memrefs = VariadicOperand(BaseMemRefOf())
    conditions = VariadicOperand(i1)
    retained = VariadicOperand(BaseMemRefOf())
    updated_conditions = VariadicResult(i1)
    allocates_on_stack = False
    __match_args__ = ('memrefs', 'conditions', 'retained')
    def __init__(self, memrefs: Iterable[ValueLike]=..., conditions: Iterable[ValueLike]=..., retained: Iterable[ValueLike]=..., *, updated_conditions: Iterable[Type]=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
