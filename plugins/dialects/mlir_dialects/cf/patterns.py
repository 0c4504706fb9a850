"""Canonical forms of branches: shorter paths, and no tests whose outcome is known."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from mlir_builtin import DenseElementsAttr, VectorType, i1
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import Block, InsertionPoint, Operation, PatternSet, Rewriter, Rewritten, Value
from mlir_dialects import arith
from mlir_dialects.cf import AssertOp, BranchOp, CondBranchOp, SwitchOp
from mlir_dialects.common.interfaces import UnreachableLike

PATTERNS = PatternSet()

_SHORT_LOOP = 16


class _Edge(NamedTuple):
    """Where a branch may go, and what it passes."""

    target: Block
    values: tuple[Value, ...]


def _edges(op: BranchOp | CondBranchOp | SwitchOp) -> list[_Edge]:
    return [_Edge(target, tuple(op.successor_operands(index))) for index, target in enumerate(op.successors)]


def _sole_entry(block: Block | None) -> tuple[Operation, int] | tuple[None, None]:
    """The branch and the index of the only edge that leads to `block`."""
    return (None if block is None else block.sole_incoming) or (None, None)


def _forwarder(block: Block) -> BranchOp | None:
    """The branch of a block that does nothing but pass control and its arguments on."""
    branch = block.first_op
    if isinstance(branch, BranchOp) and all(use.op is branch for value in block.arguments for use in value.iter_uses()):
        return branch
    return None


def _through(edge: _Edge, branch: BranchOp) -> _Edge:
    """`edge`, continued by the branch that its target holds."""
    passed: dict[Value, Value] = dict(zip(edge.target.arguments, edge.values, strict=True))
    return _Edge(branch.target, tuple([passed.get(value, value) for value in branch.arguments]))


def _enters_short_loop(block: Block) -> bool:
    """Whether a few unconditional branches go round for ever from `block`. LLVM leaves such blocks as they are."""
    seen: set[Block] = set()
    while block not in seen and len(seen) < _SHORT_LOOP and isinstance(branch := block.last_op, BranchOp):
        seen.add(block)
        block = branch.target
    return block in seen


def _shortcut(edge: _Edge, endless: set[Block], rewriter: Rewriter) -> _Edge:
    """The edge that skips all blocks which only branch on; else `edge`. `endless` collects those that go round."""
    chain: dict[Block, BranchOp] = {}
    block = edge.target
    while (branch := _forwarder(block)) is not None:
        if block in chain or block in endless or _enters_short_loop(block):
            endless.update(chain)
            return edge
        chain[block], block = branch, branch.target
    # The skipped blocks take the shortcut too, so that no other edge has to follow the chain again.
    for later, earlier in pairwise(reversed(chain.values())):
        with rewriter.modifying(earlier):
            target, earlier.arguments = _through(_edges(earlier)[0], later)
            earlier.set_successor(0, target)
    return _through(edge, chain[edge.target]) if chain else edge


@PATTERNS.add
def drop_true_assertion(op: AssertOp, rewriter: Rewriter) -> Rewritten:
    return () if constant_integer(op.condition) else None


@PATTERNS.add
def absorb_sole_successor(op: BranchOp, rewriter: Rewriter) -> Rewritten:
    block, (target, values) = InsertionPoint.before(op).block, _edges(op)[0]
    if target is block or _sole_entry(target)[0] is None or not set(values).isdisjoint(target.arguments):
        return None
    rewriter.erase(op)
    rewriter.inline_block(target, InsertionPoint.at_end(block), values)
    return True


@PATTERNS.add
def decide_constant_condition(op: CondBranchOp, rewriter: Rewriter) -> Rewritten:
    condition = constant_integer(op.condition)
    return None if condition is None else BranchOp(*_edges(op)[0 if condition else 1])


@PATTERNS.add
def skip_forwarding_blocks(op: BranchOp | CondBranchOp | SwitchOp, rewriter: Rewriter) -> Rewritten:
    endless: set[Block] = set()
    old = _edges(op)
    new = [_shortcut(edge, endless, rewriter) for edge in old]
    if new == old:
        return None
    if isinstance(op, SwitchOp):
        return _switch_like(op, op.case_values, new)  # Changing one edge in place takes as long as all this.
    with rewriter.modifying(op):
        for index, edge in enumerate(new):
            if edge is not old[index]:
                op.set_successor(index, edge.target)
                op.set_successor_operands(index, edge.values)
    return True


@PATTERNS.add
def select_for_common_target(op: CondBranchOp, rewriter: Rewriter) -> Rewritten:
    """Both edges lead to one block, so only the values depend on the condition."""
    if op.true_target is not op.false_target:
        return None
    pairs = list(zip(op.true_arguments, op.false_arguments, strict=True))
    if any(a is not b for a, b in pairs) and op.true_target.unique_predecessor is None:
        return None
    return BranchOp(op.true_target, [a if a is b else arith.SelectOp(op.condition, a, b) for a, b in pairs])


@PATTERNS.add
def decide_repeated_condition(op: CondBranchOp, rewriter: Rewriter) -> Rewritten:
    earlier, side = _sole_entry(op.block)
    if side is not None and isinstance(earlier, CondBranchOp) and earlier.condition is op.condition:
        return BranchOp(*_edges(op)[side])
    return None


@PATTERNS.add
def propagate_condition(op: CondBranchOp, rewriter: Rewriter) -> Rewritten:
    """A block that only one edge leads to knows the condition."""
    changed, condition = False, op.condition
    for truth, target in ((1, op.true_target), (0, op.false_target)):
        users = target if _sole_entry(target)[0] is op else ()
        if uses := [(user, i) for user in users for i, value in enumerate(user.operands) if value is condition]:
            known = rewriter.insert(arith.ConstantOp(truth, result=i1))
            for user, index in uses:
                with rewriter.modifying(user):
                    user.set_operand(index, known)
            changed = True
    return changed


@PATTERNS.add
def avoid_unreachable_target(op: CondBranchOp, rewriter: Rewriter) -> Rewritten:
    for target, other in zip(op.successors, reversed(_edges(op)), strict=True):
        if UnreachableLike.of(target[0]):
            return BranchOp(*other)
    return None


def _switch_like(op: SwitchOp, values: DenseElementsAttr | None, edges: Sequence[_Edge]) -> SwitchOp:
    """A switch on the same flag. The first edge is the default."""
    targets, arguments = zip(*edges, strict=True)
    return SwitchOp(op.flag, *edges[0], values, targets[1:], arguments[1:], attributes=op.attributes)


@lru_cache(maxsize=4)  # Each successor of a wide switch may ask for one of its cases.
def _unpacked(values: DenseElementsAttr) -> Sequence[int]:
    return values.element_bits


def _case_bits(op: SwitchOp) -> Sequence[int]:
    return () if op.case_values is None else _unpacked(op.case_values)


def _cases(op: SwitchOp) -> list[tuple[int, _Edge]]:
    return list(zip(_case_bits(op), _edges(op)[1:], strict=True))


def _branch_for(op: SwitchOp, bits: int) -> BranchOp:
    return BranchOp(*next((edge for case, edge in _cases(op) if case == bits), _edges(op)[0]))


def _with_cases(op: SwitchOp, cases: Sequence[tuple[int, _Edge]]) -> Operation | None:
    """A switch that has only these of the cases of `op`; `None` if they are all."""
    if not cases:
        return BranchOp(*_edges(op)[0])
    if len(cases) == len(op.case_targets):
        return None
    values = DenseElementsAttr.from_bits([bits for bits, _ in cases], VectorType([len(cases)], op.flag.type))
    return _switch_like(op, values, [_edges(op)[0], *(edge for _, edge in cases)])


@PATTERNS.add
def drop_cases_like_default(op: SwitchOp, rewriter: Rewriter) -> Rewritten:
    default, cases = _edges(op)[0], _cases(op)
    # Of two cases with one value the first counts, so dropping it must not bring out the second.
    first = dict(reversed(cases))
    return _with_cases(op, [(bits, edge) for bits, edge in cases if first[bits] != default])


@PATTERNS.add
def decide_constant_flag(op: SwitchOp, rewriter: Rewriter) -> Rewritten:
    flag = constant_integer(op.flag)
    return None if flag is None else _branch_for(op, flag % (1 << op.flag.type.width))


@PATTERNS.add
def narrow_repeated_switch(op: SwitchOp, rewriter: Rewriter) -> Rewritten:
    """The edge from an earlier switch on the same flag says which value it has, or which it has not."""
    earlier, side = _sole_entry(op.block)
    if not isinstance(earlier, SwitchOp) or earlier.flag is not op.flag:
        return None
    if side:
        return _branch_for(op, _case_bits(earlier)[side - 1])
    excluded = set(_case_bits(earlier))
    return _with_cases(op, [(bits, edge) for bits, edge in _cases(op) if bits not in excluded])
