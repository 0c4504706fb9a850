"""Canonical forms of branches: shorter paths, and no tests whose outcome is known."""

from collections.abc import Sequence
from typing import NamedTuple

from mlir_builtin import DenseElementsAttr, IntegerAttr, VectorType, constant_integer, i1
from mlir_core import Block, InsertionPoint, Operation, PatternSet, Rewriter, Rewritten, Value
from mlir_dialects import arith
from mlir_dialects.cf import AssertOp, BranchOp, CondBranchOp, SwitchOp

PATTERNS = PatternSet()


class _Edge(NamedTuple):
    """Where a branch may go, and what it passes."""

    target: Block
    values: tuple[Value, ...]


def _edges(op: BranchOp | CondBranchOp | SwitchOp) -> list[_Edge]:
    return [_Edge(target, tuple(op.successor_operands(index))) for index, target in enumerate(op.successors)]


def _sole_entry(block: Block | None) -> tuple[Operation, int] | tuple[None, None]:
    """The branch and the index of the only edge that leads to `block`."""
    return (None if block is None else block.sole_incoming) or (None, None)


def _leads_into_cycle(block: Block) -> bool:
    """Whether unconditional branches go round for ever from `block`, so that skipping blocks might not end."""
    seen = set()
    while block not in seen and isinstance(branch := block.last_op, BranchOp):
        seen.add(block)
        block = branch.target
    return block in seen


def _shortcut(edge: _Edge) -> _Edge:
    """The edge that skips a block which only branches on; else `edge`."""
    block = edge.target
    branch = block.first_op
    if not isinstance(branch, BranchOp) or _leads_into_cycle(block):
        return edge
    if any(user is not branch for argument in block.arguments for user in argument.users):
        return edge
    passed: dict[Value, Value] = dict(zip(block.arguments, edge.values, strict=True))
    return _Edge(branch.target, tuple([passed.get(value, value) for value in branch.arguments]))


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
    changed = False
    for index, edge in enumerate(_edges(op)):
        if (shorter := _shortcut(edge)) is not edge:
            with rewriter.modifying(op):
                op.set_successor(index, shorter.target)
                op.set_successor_operands(index, shorter.values)
            changed = True
    return changed


@PATTERNS.add
def select_for_common_target(op: CondBranchOp, rewriter: Rewriter) -> Rewritten:
    """Both edges lead to one block, so only the values depend on the condition."""
    if op.true_target is not op.false_target:
        return None
    pairs = list(zip(op.true_arguments, op.false_arguments, strict=True))
    if any(a is not b for a, b in pairs) and set(op.true_target.predecessors) != {op.block}:
        return None
    values = [a if a is b else rewriter.insert(arith.SelectOp(op.condition, a, b)).result for a, b in pairs]
    return BranchOp(op.true_target, values)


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
        if _sole_entry(target)[0] is op and any(condition in user.operands for user in target):
            uses = {use for use in condition.uses if use.op.block is target}
            rewriter.replace_uses(
                condition, rewriter.insert(arith.ConstantOp(IntegerAttr(truth, i1))).result, uses.__contains__
            )
            changed = True
    return changed


@PATTERNS.add
def avoid_unreachable_target(op: CondBranchOp, rewriter: Rewriter) -> Rewritten:
    for target, other in zip(op.successors, reversed(_edges(op)), strict=True):
        if target[0].name == "ub.unreachable":
            return BranchOp(*other)
    return None


def _case_bits(op: SwitchOp) -> Sequence[int]:
    return () if op.case_values is None else list(op.case_values.element_bits)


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
    targets, arguments = zip(*[edge for _, edge in cases], strict=True)
    return SwitchOp(op.flag, *_edges(op)[0], values, targets, arguments)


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
