"""Canonicalization: a chain of reshapes, transposes or slices becomes one."""

from mlir_core import Rewriter, Rewritten
from mlir_dialects.common.shaped_rewrites import if_valid
from mlir_dialects.tosa.base import MAX_SIZE, element_of, known_integers, shape_of
from mlir_dialects.tosa.layout import ReshapeOp, SliceOp, TransposeOp
from mlir_dialects.tosa.shapes import ConstShapeOp


def merge_reshapes(op: ReshapeOp, rewriter: Rewriter) -> Rewritten:
    earlier = op.input1.defining_op
    if not isinstance(earlier, ReshapeOp) or element_of(earlier.input1) is not element_of(op.output):
        return None
    return if_valid(ReshapeOp, earlier.input1, op.shape, output=op.output.type, attributes=op.attributes)


def merge_transposes(op: TransposeOp, rewriter: Rewriter) -> Rewritten:
    earlier = op.input1.defining_op
    if not isinstance(earlier, TransposeOp) or earlier.perms.size != op.perms.size:
        return None
    perms = [earlier.perms.elements[axis] for axis in op.perms.elements]
    return if_valid(TransposeOp, earlier.input1, perms, output=op.output.type, attributes=op.attributes)


def merge_slices(op: SliceOp, rewriter: Rewriter) -> Rewritten:
    earlier = op.input1.defining_op
    if not isinstance(earlier, SliceOp) or element_of(earlier.input1) is not element_of(op.output):
        return None
    outer, room, inner, size = (known_integers(value) for value in (earlier.start, earlier.size, op.start, op.size))
    if not (outer and room and inner and size) or shape_of(earlier.input1) is None or shape_of(op.input1) is None:
        return None
    # A size of -1 reaches to an end that merging would move, and a slice out of bounds must stay so.
    for first, limit, second, count in zip(outer, room, inner, size, strict=True):
        if min(first, second, count - 1) < 0 or second + count > limit or first + second > MAX_SIZE:
            return None
    start = ConstShapeOp([first + second for first, second in zip(outer, inner, strict=True)])
    return SliceOp(earlier.input1, start, op.size, output=op.output.type, attributes=op.attributes)


PATTERNS = [merge_reshapes, merge_transposes, merge_slices]
