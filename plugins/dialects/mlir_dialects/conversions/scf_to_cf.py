"""`convert-scf-to-cf`: structured control flow as blocks and branches."""

from collections.abc import Sequence

from mlir_builtin import DenseElementsAttr, VectorType, i32, i64
from mlir_core import Attribute, Block, InsertionPoint, Operation, PatternSet, Region, Rewriter, Rewritten, Value
from mlir_dialects import arith, cf
from mlir_dialects.arith.materialization import as_value
from mlir_dialects.building import insert_at
from mlir_dialects.conversions.scopes import dissolve_alloca_scopes, relocate_allocas
from mlir_dialects.scf.branches import ExecuteRegionOp, IfOp, IndexSwitchOp
from mlir_dialects.scf.counting import may_wrap, possible_numbers
from mlir_dialects.scf.dialect import YieldOp, add_results, may_add_blocks
from mlir_dialects.scf.forall import ForallOp
from mlir_dialects.scf.loops import ForOp, WhileOp
from mlir_dialects.scf.parallel import ParallelOp
from mlir_transforms import ConversionTarget, convert

__all__ = ["convert_scf_to_cf", "forall_to_parallel", "parallel_to_for"]

PATTERNS = PatternSet()
_STRUCTURED = (ExecuteRegionOp, ForallOp, ForOp, IfOp, IndexSwitchOp, ParallelOp, WhileOp)


def convert_scf_to_cf(op: Operation) -> None:
    """Replace the loops and branches of `scf` by those of `cf`."""
    convert(op, ConversionTarget(legal=[Operation], illegal=_STRUCTURED), PATTERNS, fold=True)


def _split_after(op: Operation, rewriter: Rewriter) -> Block:
    """A block of all that follows `op`. The rewriter goes on at the end of the block that `op` now ends."""
    dissolve_alloca_scopes(op, _STRUCTURED, rewriter)
    block = op.block
    if block is not None and (parent := block.parent_op) is not None and not may_add_blocks(block):
        raise op.error(f"cannot become branches inside '{parent.name}', which holds only one block")
    if block is not None and block.region is not None and op.next_op is not None:
        # Splitting for the later ops too, from the back, moves each op once. Their blocks stay open until their turn.
        for later in reversed(block):
            if (later is op or _becomes_branches(later)) and later.next_op is not None:
                block.split_before(later.next_op)
            if later is op:
                break
    if block is None or block.next_block is None:
        raise op.error("cannot become branches, because no terminator follows it")
    rewriter.point = InsertionPoint(block)
    return block.next_block


def _becomes_branches(op: Operation) -> bool:
    return op.rank > 0 if isinstance(op, ForallOp) else isinstance(op, _STRUCTURED)


def _inline(region: Region, before: Block) -> Block:
    """Move the blocks of `region` in front of another block, and give the first."""
    assert before.region is not None
    entry = region.entry
    before.region.take_blocks(region, before)
    return entry


def _end_with(block: Block, branch: Operation, rewriter: Rewriter) -> None:
    rewriter.replace(block[-1], branch)


def _inline_branch(region: Region, join: Block, rewriter: Rewriter) -> Block:
    """Inline a region whose yields become branches to `join`."""
    for block in region:
        if isinstance(last := block.last_op, YieldOp):
            _end_with(block, cf.BranchOp(join, last.values), rewriter)
    return _inline(region, join)


def _loop_hints(loop: Operation) -> dict[str, Attribute]:
    """The attributes meant for LLVM's optimiser, which looks for them on the branch back to a loop's start."""
    return {name: value for name, value in loop.attributes.items() if str(value).startswith("#llvm.")}


@PATTERNS.add
def _lower_if(op: IfOp, rewriter: Rewriter) -> Rewritten:
    join = rest = _split_after(op, rewriter)
    if op.results:
        join = _inline(Region([Block()]), rest)
        with rewriter.at(join):
            rewriter.insert(cf.BranchOp(rest))
    then, otherwise = (_inline_branch(region, join, rewriter) if region else join for region in op.regions)
    rewriter.insert(cf.CondBranchOp(op.condition, then, (), otherwise, ()))
    return add_results(join, op)


@PATTERNS.add
def _lower_execute_region(op: ExecuteRegionOp, rewriter: Rewriter) -> Rewritten:
    rest = _split_after(op, rewriter)
    rewriter.insert(cf.BranchOp(_inline_branch(op.body, rest, rewriter)))
    return add_results(rest, op)


@PATTERNS.add
def _lower_index_switch(op: IndexSwitchOp, rewriter: Rewriter) -> Rewritten:
    rest, cases = _split_after(op, rewriter), list(op.cases.elements)
    *targets, default = (_inline_branch(region, rest, rewriter) for region in (*op.case_regions, op.default_region))
    type = i32 if all(-(1 << 31) <= number < 1 << 31 for number in (*possible_numbers(op.selector), *cases)) else i64
    flag = rewriter.insert(arith.IndexCastOp(op.selector, result=type))
    values = DenseElementsAttr(cases, VectorType([len(cases)], type)) if cases else None
    rewriter.insert(cf.SwitchOp(flag, default, (), values, targets, [()] * len(targets)))
    return add_results(rest, op)


@PATTERNS.add
def _lower_for(op: ForOp, rewriter: Rewriter) -> Rewritten:
    rest = _split_after(op, rewriter)
    relocate_allocas(op, rewriter)
    header = _inline(op.body, rest)
    body, (counter, *carried) = header.split_before(header[0]), header.arguments
    rewriter.insert(cf.BranchOp(header, [op.lower, *op.inits]))
    with rewriter.at(body), insert_at(rewriter):
        stepped: Operation = arith.AddIOp(counter, op.step)
        if may_wrap(op):
            # The counter is below the bound, so their distance is exact as an unsigned number.
            stepped = arith.SelectOp(arith.CmpIOp("ult", op.step, arith.SubIOp(op.upper, counter)), stepped, op.upper)
    _end_with(body, cf.BranchOp(header, [stepped, *body[-1].operands], attributes=_loop_hints(op)), rewriter)
    with rewriter.at(header), insert_at(rewriter):
        cf.CondBranchOp(arith.CmpIOp("ult" if op.unsigned else "slt", counter, op.upper), body, (), rest, ())
    return carried


@PATTERNS.add
def _lower_while(op: WhileOp, rewriter: Rewriter) -> Rewritten:
    rest = _split_after(op, rewriter)
    before, after, hints = _inline(op.before, rest), op.after.entry, _loop_hints(op)
    rewriter.insert(cf.BranchOp(before, op.inits))
    goes_on, *values = before[-1].operands
    if len(after) == 1 and after[-1].operands == after.arguments:
        _end_with(before, cf.CondBranchOp(goes_on, before, values, rest, (), attributes=hints), rewriter)
    else:
        _end_with(before, cf.CondBranchOp(goes_on, _inline(op.after, rest), values, rest, ()), rewriter)
        _end_with(after, cf.BranchOp(before, after[-1].operands, attributes=hints), rewriter)
    return values


@PATTERNS.add
def parallel_to_for(op: ParallelOp, rewriter: Rewriter) -> ForOp:
    """Move the body into a nest of `scf.for` loops, and give the outermost, which is to replace `op`."""
    loops: list[ForOp] = []
    carried: Sequence[Value] = op.inits
    for bounds in zip(op.lower, op.upper, op.steps, strict=True):
        loop = rewriter.insert(ForOp(*bounds, carried))
        if loops and carried:
            rewriter.insert(YieldOp(loop.results))
        loops.append(loop)
        carried = loop.iter_args
        rewriter.point = InsertionPoint.at_start(loop.body.entry)
    loops[-1].attributes.update(op.attributes)
    reduce = op.body.entry[-1]
    combined: list[Value] = []
    rewriter.inline_block(op.body.entry, rewriter.point, [loop.induction_variable for loop in loops])
    for region, total, value in zip(reduce.regions, carried, reduce.operands, strict=True):
        returned = region.entry[-1]
        rewriter.inline_block(region.entry, rewriter.point, [total, value])
        combined += returned.operands
        rewriter.erase(returned)
    rewriter.erase(reduce)
    if combined:
        rewriter.insert(YieldOp(combined))
    return loops[0]


@PATTERNS.add
def forall_to_parallel(op: ForallOp, rewriter: Rewriter) -> ParallelOp | Sequence[Value]:
    """Move the body into an `scf.parallel`, or before `op` if it has no dimension, and give what replaces `op`."""
    if op.results:
        raise op.error("cannot become branches while it has shared tensors; it must work on memrefs")
    if (update := op.body.entry[-1].regions[0].entry.first_op) is not None:
        raise update.error("cannot become branches, because nothing says what it updates")
    if not op.rank:
        relocate_allocas(op, rewriter)
    rewriter.erase(op.body.entry[-1])
    if not op.rank:
        rewriter.inline_block(op.body.entry, rewriter.point)
        return ()
    lower, upper, steps = ([as_value(bound, rewriter) for bound in each] for each in (op.lower, op.upper, op.steps))
    loop = rewriter.insert(ParallelOp(lower, upper, steps, attributes=op.attributes))
    rewriter.inline_block(op.body.entry, loop.body.entry, loop.body.arguments)
    return loop
