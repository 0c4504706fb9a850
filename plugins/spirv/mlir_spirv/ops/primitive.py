"""Ops with which geometry, task and mesh shaders hand on their output."""

from __future__ import annotations

from mlir_builtin import IntegerOfWidth
from mlir_core import Operand, Operation, OptionalOperand, Terminator
from mlir_spirv.constraints import SignlessOrUnsignedInt
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import StorageClass
from mlir_spirv.types import PointerType

_Count = SignlessOrUnsignedInt & IntegerOfWidth(32)


@spirv.op("EmitVertex")
class EmitVertexOp(Operation):
    """Add a vertex, made of the output variables, to the current primitive."""

    syntax = "attr-dict"


@spirv.op("EndPrimitive")
class EndPrimitiveOp(Operation):
    """Finish the current primitive and start another."""

    syntax = "attr-dict"


@spirv.op("EXT.SetMeshOutputs")
class EXTSetMeshOutputsOp(Operation):
    """Say how many vertices and primitives this mesh workgroup makes."""

    vertex_count = Operand(_Count)
    primitive_count = Operand(_Count)
    syntax = "operands attr-dict `:` type(operands)"


@spirv.op("EXT.EmitMeshTasks")
class EXTEmitMeshTasksOp(Operation):
    """End a task shader, and launch a grid of mesh workgroups."""

    group_count_x = Operand(_Count)
    group_count_y = Operand(_Count)
    group_count_z = Operand(_Count)
    payload = OptionalOperand(PointerType)
    traits = (Terminator,)
    syntax = "operands attr-dict `:` type(operands)"

    def check(self) -> None:
        type = None if self.payload is None else self.payload.type
        if isinstance(type, PointerType) and type.storage_class is not StorageClass.TaskPayloadWorkgroupEXT:
            raise self.error(f"needs a payload in TaskPayloadWorkgroupEXT storage, but has {type}")
