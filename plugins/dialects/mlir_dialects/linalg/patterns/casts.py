"""Patterns that carry static sizes into structured ops, and through them."""

from collections.abc import Sequence

from mlir_builtin import DYNAMIC, AffineDimExpr, MemRefType, RankedTensorType
from mlir_core import MLIRError, PatternSet, Rewriter, Rewritten, Type, Value
from mlir_dialects import tensor
from mlir_dialects.common.interfaces import ShapedCastLike
from mlir_dialects.common.mixed_sizes import knows_as_much
from mlir_dialects.common.shaped_rewrites import source_of_cast, surely_reaches
from mlir_dialects.linalg.packing import RelayoutOp
from mlir_dialects.linalg.structured import StructuredOp

PATTERNS = PatternSet()


def _is_sharper(type: Type, other: Type) -> bool:
    """Whether two tensor types differ only in that the first has more static sizes."""
    if not (isinstance(type, RankedTensorType) and isinstance(other, RankedTensorType)):
        return False
    return type is not other and type.encoding is other.encoding and knows_as_much(type.shape, other.shape)


def _with_operands(op: StructuredOp | RelayoutOp, operands: Sequence[Value], rewriter: Rewriter) -> Rewritten:
    """The replacement of `op` by a copy with other operands, of which some may come from casts that are in no block.

    What becomes static may show a fault that the verifier could not see, in code that never runs. Then `op` stays.
    """
    if list(operands) == list(op.operands):
        return None
    pending = [cast for value in operands if (cast := value.defining_op) is not None and cast.block is None]
    new = op.clone()
    new.set_operands(operands)
    for result, destination in zip(new.results, new.destinations, strict=True):
        result.set_type(destination.type)
    try:
        new.check()
        new.check_regions()
    except MLIRError:
        for each in (new, *pending):
            each.erase()
        return None
    for each in (*pending, new):
        rewriter.insert(each)
    if not op.results:
        rewriter.erase(op)
        return True
    return [
        value if value.type is type else rewriter.value(tensor.CastOp(value, result=type))
        for value, type in zip(new.results, op.result_types, strict=True)
    ]


@PATTERNS.add
def bypass_memref_casts(op: StructuredOp, rewriter: Rewriter) -> Rewritten:
    """The payload sees a buffer's elements, whatever its type says of its sizes and layout."""
    operands = [(isinstance(x.type, MemRefType) and source_of_cast(x)) or x for x in op.operands]
    return _with_operands(op, operands, rewriter)


def _sharpest(value: Value) -> Value:
    source = source_of_cast(value)
    return source if source is not None and _is_sharper(source.type, value.type) else value


@PATTERNS.add
def bypass_tensor_casts(op: StructuredOp | RelayoutOp, rewriter: Rewriter) -> Rewritten:
    return _with_operands(op, list(map(_sharpest, op.operands)), rewriter)


@PATTERNS.add
def spread_static_sizes(op: StructuredOp, rewriter: Rewriter) -> Rewritten:
    """All the dimensions that one loop indexes have the same size."""
    sizes = op.loop_sizes
    if not op.results or not all(map.is_projected_permutation() for map in op.maps):
        return None
    operands = list(op.operands)
    for position, (value, map) in enumerate(zip(op.operands, op.maps, strict=True)):
        if isinstance(type := value.type, RankedTensorType) and type.encoding is None:
            loops = [sizes[at.position] for at in map.results if isinstance(at, AffineDimExpr)]
            shape = [loop if size == DYNAMIC else size for size, loop in zip(type.shape, loops, strict=True)]
            if (sharper := type.clone(shape)) is not type:
                operands[position] = tensor.CastOp(value, result=sharper).result
    return _with_operands(op, operands, rewriter)


@PATTERNS.add
def absorb_result_cast(op: StructuredOp, rewriter: Rewriter) -> Rewritten:
    """Cast an output rather than its result, if that cast is sure to run."""
    for result in op.results:
        for user in result.users:
            if ShapedCastLike.of(user) and _is_sharper(user.result.type, result.type) and surely_reaches(op, user):
                operands, position = list(op.operands), len(op.ins) + result.index
                operands[position] = tensor.CastOp(operands[position], result=user.result.type).result
                return _with_operands(op, operands, rewriter)
    return None
