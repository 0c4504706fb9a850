# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Attribute, Location, ValueLike
from typing import Final
from mlir_builtin import IntegerOfWidth
from mlir_core import Operand, Operation, OptionalOperand
from mlir_spirv.constraints import SignlessOrUnsignedInt
from mlir_spirv.types import PointerType
_Count: Final = SignlessOrUnsignedInt & IntegerOfWidth(32)
class EmitVertexOp(Operation):
    __match_args__ = ()
    def __init__(self, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class EndPrimitiveOp(Operation):
    __match_args__ = ()
    def __init__(self, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class EXTSetMeshOutputsOp(Operation):
    vertex_count = Operand(_Count)
    primitive_count = Operand(_Count)
    __match_args__ = ('vertex_count', 'primitive_count')
    def __init__(self, vertex_count: ValueLike, primitive_count: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class EXTEmitMeshTasksOp(Operation):
    group_count_x = Operand(_Count)
    group_count_y = Operand(_Count)
    group_count_z = Operand(_Count)
    payload = OptionalOperand(PointerType)
    __match_args__ = ('group_count_x', 'group_count_y', 'group_count_z', 'payload')
    def __init__(self, group_count_x: ValueLike, group_count_y: ValueLike, group_count_z: ValueLike, payload: ValueLike | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
