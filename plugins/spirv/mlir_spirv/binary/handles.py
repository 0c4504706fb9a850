"""Keeps logical pointers, images and the like from being yielded by a construct, as no `OpPhi` may choose one."""

from __future__ import annotations

from mlir_core import Operation, Pure, Region, Value, with_stack_room
from mlir_spirv.enums import StorageClass
from mlir_spirv.types import ImageType, InstructionType, PointerType, SampledImageType, SamplerType

_DERIVING = frozenset(
    ("spirv.AccessChain", "spirv.Image", "OpAccessChain", "OpInBoundsAccessChain", "OpCopyObject", "OpSampledImage")
) | {"OpImageTexelPointer"}


def rebuild_handles_outside(body: Region) -> None:
    """Derive each handle of `body` anew where it is used outside."""
    for op in list(body.ops()):
        if _derives_handle(op):
            for use in [use for use in op.result.uses if not body.contains(use.op.block)]:
                use.set(_rebuilt(op, use.op, body))


def _derives_handle(op: Operation) -> bool:
    """Whether `op` gives a handle, and would give the same one later."""
    if op.name == "spirv.Load":
        if getattr(op.operands[0].type, "storage_class", None) is not StorageClass.UniformConstant:
            return False
    elif getattr(op.find_attribute("instruction"), "value", op.name) not in _DERIVING:
        return False
    if isinstance(type := op.result.type, PointerType):
        return type.storage_class is not StorageClass.PhysicalStorageBuffer
    return isinstance(type, ImageType | SampledImageType | SamplerType | InstructionType)


def _rebuilt(op: Operation, user: Operation, body: Region) -> Value:
    copy = op.clone()
    copy.move_before(user)
    for index, operand in enumerate(op.operands):
        source = operand.defining_op
        is_inside = source is not None and body.contains(source.block)
        if source and is_inside and (_derives_handle(source) or (source.has_trait(Pure) and not source.operands)):
            copy.set_operand(index, with_stack_room(_rebuilt, source, copy, body))
    return copy.result
