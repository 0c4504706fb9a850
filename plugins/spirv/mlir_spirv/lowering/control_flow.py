"""The patterns that turn `scf` into SPIR-V's selections and loops."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from mlir_builtin import DenseElementsAttr, VectorType
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import Block, InsertionPoint, Operation, Pattern, PatternSet, Region, Value
from mlir_dialects import memref, scf
from mlir_spirv.enums import SelectionControl
from mlir_spirv.lowering.scalars import fitting_index
from mlir_spirv.lowering.terms import Term, build_loop, operand, width_of
from mlir_spirv.ops.control_flow import BranchConditionalOp, BranchOp, MergeOp, SelectionOp, SwitchOp
from mlir_transforms import ConversionRewriter


def splice(region: Region, arguments: Sequence[Value], rewriter: ConversionRewriter) -> list[Value]:
    """Move the one block of `region` to the insertion point, and give what its terminator passed on."""
    terminator = region.entry[-1]
    rewriter.inline_block(region.entry, rewriter.point, arguments)
    values = rewriter.converted_all(terminator.operands)
    rewriter.erase(terminator)
    return values


def _selection(
    op: Operation, regions: Sequence[Region], branch: Callable[..., Operation], rewriter: ConversionRewriter
) -> Operation:
    """`branch` gets a block for each of `regions`, and chooses among them."""
    header, merge = Block(), Block(rewriter.converter.convert_all(op.result_types))
    cases = [Block() if region else merge for region in regions]
    body = Region([header, *(case for case in cases if case is not merge), merge])
    selection = rewriter.insert(SelectionOp(body, SelectionControl(0), outputs=merge.argument_types))
    with rewriter.at(header):
        rewriter.insert(branch(*cases))
    for region, case in zip(regions, cases, strict=True):
        if region:
            with rewriter.at(InsertionPoint(case)):
                rewriter.insert(BranchOp(merge, splice(region, (), rewriter)))
    with rewriter.at(merge):
        rewriter.insert(MergeOp(merge.arguments))
    return selection


def _if(op: scf.IfOp, rewriter: ConversionRewriter) -> Operation:
    def branch(then: Block, otherwise: Block) -> Operation:
        return BranchConditionalOp(rewriter.converted(op.condition), then, (), otherwise, ())

    return _selection(op, [op.then_region, op.else_region], branch, rewriter)


def _switch(op: scf.IndexSwitchOp, rewriter: ConversionRewriter) -> Operation:
    selector = rewriter.converted(op.selector)
    bits = [fitting_index(case, selector.type, op) % (1 << width_of(selector.type)) for case in op.cases]
    literals = DenseElementsAttr.from_bits(bits, VectorType([len(bits)], selector.type)) if bits else None

    def branch(default: Block, *cases: Block) -> Operation:
        return SwitchOp(selector, default, (), literals, cases, [()] * len(cases))

    return _selection(op, [op.default_region, *op.case_regions], branch, rewriter)


def _for(op: scf.ForOp, rewriter: ConversionRewriter) -> Sequence[Value]:
    upper, step = operand(rewriter, op.upper), operand(rewriter, op.step)

    def test(values: Sequence[Value]) -> tuple[Value, Sequence[Value]]:
        counter = Term(rewriter, values[0])
        return (counter < upper if op.unsigned is None else counter.is_below(upper)).value, values

    def advance(values: Sequence[Value]) -> Sequence[Value]:
        carried = splice(op.body, values, rewriter)
        counter = Term(rewriter, values[0])
        following = counter + step
        if constant_integer(step.value) != 1:  # The last step might wrap around, to below the bound.
            following = step.is_below(upper - counter).choose(following, upper)
        return [following.value, *carried]

    return build_loop(rewriter, rewriter.converted_all([op.lower, *op.inits]), test, advance)[1:]


def _while(op: scf.WhileOp, rewriter: ConversionRewriter) -> Sequence[Value]:
    def test(values: Sequence[Value]) -> tuple[Value, Sequence[Value]]:
        condition, *passed = splice(op.before, values, rewriter)
        return condition, passed

    return build_loop(
        rewriter, rewriter.converted_all(op.inits), test, lambda values: splice(op.after, values, rewriter)
    )


def _scope(op: memref.AllocaScopeOp, rewriter: ConversionRewriter) -> Sequence[Value]:
    return splice(op.body, (), rewriter)


CONTROL_FLOW_PATTERNS = PatternSet(Pattern(function) for function in (_if, _switch, _for, _while, _scope))
