"""The canonicalization patterns of the `gpu` dialect."""

from mlir_builtin import index
from mlir_builtin.mixed_indices import constant_integer
from mlir_builtin.shapes import shapes_are_compatible
from mlir_core import EffectKind, InsertionPoint, Operation, PatternSet, Rewriter, Rewritten, Value, effects_of
from mlir_dialects import arith, gpu
from mlir_dialects.common.shaped_rewrites import source_of_cast, update

PATTERNS = PatternSet()


@PATTERNS.add
def id_along_unit_axis(op: gpu.LaunchOp, rewriter: Rewriter) -> Rewritten:
    pairs = [pair for level in ("blocks", "threads") for pair in zip(op.ids(level), op.sizes[level], strict=True)]
    ids = [id for id, size in pairs if id.is_used and constant_integer(size) == 1]
    if not ids:
        return None
    with rewriter.at(InsertionPoint.at_start(op.body.entry), op.location):
        zero = rewriter.insert(arith.ConstantOp(0, result=index))
    for id in ids:
        rewriter.replace_uses(id, zero)
    return True


@PATTERNS.add
def repeated_barrier(op: gpu.BarrierOp, rewriter: Rewriter) -> Rewritten:
    return [] if isinstance(op.next_op, gpu.BarrierOp) else None


@PATTERNS.add
def wait_for_ready_tokens(op: gpu.WaitOp, rewriter: Rewriter) -> Rewritten:
    pending = [token for token in op.async_dependencies if not _is_ready(token)]
    return len(pending) < len(op.async_dependencies) and update(op, rewriter, async_dependencies=pending)


def _is_ready(token: Value) -> bool:
    return isinstance(wait := token.defining_op, gpu.WaitOp) and not wait.async_dependencies


@PATTERNS.add
def needless_wait(op: gpu.WaitOp, rewriter: Rewriter) -> Rewritten:
    if op.async_token is not None and len(op.async_dependencies) == 1:
        return op.async_dependencies
    if op.async_token.is_used if op.async_token else op.async_dependencies:
        return None
    rewriter.erase(op)
    return True


@PATTERNS.add
def access_through_cast(op: gpu.MemcpyOp | gpu.MemsetOp, rewriter: Rewriter) -> Rewritten:
    for position, operand in enumerate(op.operands):
        if source := source_of_cast(operand):
            if isinstance(op, gpu.MemcpyOp) and not _can_copy(op, operand, source):
                continue
            with rewriter.modifying(op):
                op.set_operand(position, source)
            return True
    return None


def _can_copy(op: gpu.MemcpyOp, old: Value, new: Value) -> bool:
    """Casts may hide that the static sizes differ, in a copy that never runs."""
    return shapes_are_compatible(new.type, op.src.type if old is op.dst else op.dst.type)


@PATTERNS.add
def copy_that_nobody_reads(op: gpu.MemcpyOp, rewriter: Rewriter) -> Rewritten:
    allocation = op.dst.defining_op
    if allocation is None or len(op.async_dependencies) != len(op.results):
        return None
    if not _only_does(allocation, EffectKind.ALLOCATE, op.dst):
        return None
    if all(user is op or _only_does(user, EffectKind.FREE, op.dst) for user in op.dst.users):
        return op.async_dependencies
    return None


def _only_does(op: Operation, kind: EffectKind, buffer: Value) -> bool:
    # The regions of an op may know the buffer under another name.
    return not op.regions and {effect.kind for effect in effects_of(op) or () if effect.value is buffer} == {kind}
