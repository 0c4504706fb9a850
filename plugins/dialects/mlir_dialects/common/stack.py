"""Which ops allocate on the stack, and which scope frees that."""

from collections.abc import Iterator

from mlir_builtin import AutomaticAllocationScope
from mlir_core import Block, EffectKind, InlinerInterface, LoopLike, Operation, RegionBranchLike, effects_of

__all__ = ["may_allocate_on_stack", "ops_in_scope", "runs_once_in_scope"]


def may_allocate_on_stack(op: Operation) -> bool:
    """Whether `op` itself, and not an op inside it, might."""
    if (stated := InlinerInterface.of(op)) is not None and stated.allocates_on_stack is not None:
        return stated.allocates_on_stack
    effects = effects_of(op, nested=False)
    return effects is None or any(effect.kind is EffectKind.ALLOCATE for effect in effects)


def _may_be_scope(op: Operation) -> bool:
    return op.dialect is None or op.has_trait(AutomaticAllocationScope)


def ops_in_scope(scope: Operation) -> Iterator[Operation]:
    """The ops inside `scope` in textual order, but for those inside an op that may be an allocation scope too."""
    pending = [scope]
    while pending:
        if (op := pending.pop()) is not scope:
            yield op
        if op is scope or (op.regions and not _may_be_scope(op)):
            pending += reversed([inner for region in op.regions for inner in region.ops()])


def runs_once_in_scope(op: Operation) -> bool:
    """Whether `op` surely runs at most once for each time that control enters the allocation scope around it."""
    block: Block | None = op.block
    while block is not None and block.is_entry and (parent := block.parent_op) is not None:
        if parent.has_trait(AutomaticAllocationScope):
            return True
        if RegionBranchLike.of(parent) is None or LoopLike.of(parent) is not None:
            break
        block = parent.block
    return False
