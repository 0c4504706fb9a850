"""The edits and questions that the patterns share."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from mlir_builtin import i1
from mlir_core import Block, InlinerInterface, InsertionPoint, Operation, Region, Rewriter, Type, Value
from mlir_dialects import arith
from mlir_dialects.common.interfaces import HasAffineOperands
from mlir_dialects.common.stack import ops_in_scope, runs_once_in_scope

Op = TypeVar("Op", bound=Operation)


def yielded(region: Region) -> tuple[Value, ...]:
    """The operands of the terminator of a region of one block; none for an empty region."""
    return region.entry[-1].operands if region else ()


def only_yields(region: Region) -> bool:
    """Whether a region of at most one block does nothing."""
    return not region or len(region.entry) == 1


def set_yielded(region: Region, values: Iterable[Value], rewriter: Rewriter) -> None:
    with rewriter.modifying(region.entry[-1]) as terminator:
        terminator.set_operands(values)


def splice(
    region: Region, point: InsertionPoint | Block, rewriter: Rewriter, arguments: Sequence[Value] = ()
) -> tuple[Value, ...]:
    """Move the ops of a region of one block to `point`, and give what it yielded."""
    terminator = region.entry[-1]
    rewriter.inline_block(region.entry, point, arguments)
    values = terminator.operands
    rewriter.erase(terminator)
    return values


def must_stay_a_scope(loop: Operation) -> bool:
    """Whether what `loop` allocates on the stack would pile up without it, as in an `scf.while` around it."""
    if runs_once_in_scope(loop):
        return False
    return any((stated := InlinerInterface.of(op)) and stated.allocates_on_stack for op in ops_in_scope(loop))


def rebuild(op: Op, result_types: Sequence[Type], rewriter: Rewriter) -> Op:
    """Insert an op like `op` with other results. It takes over the blocks, so `op` must be erased next."""
    return rewriter.insert(
        op.create(
            op.operands,
            result_types,
            properties=op.properties,
            attributes=op.attributes,
            regions=[Region(region) for region in op.regions],
        )
    )


def boolean(truth: bool, rewriter: Rewriter) -> Value:
    return rewriter.insert(arith.ConstantOp(truth, result=i1)).result


def uses_within(region: Region) -> Iterator[tuple[Operation, int, Value]]:
    """Each operand in `region`, at any depth, with its op and index."""
    for outer in region.ops():
        for op in outer.walk():
            yield from ((op, index, value) for index, value in enumerate(op.operands))


def may_use_as_symbol(region: Region, values: Container[Value]) -> bool:
    """Whether an affine op in `region` may depend on one of `values`. An equal value need not be a valid symbol."""
    uses = list(uses_within(region))
    return any(value in values for _, _, value in uses) and any(HasAffineOperands.of(op) for op, _, _ in uses)


def replace_within(region: Region, replacements: Mapping[Value, Value], rewriter: Rewriter) -> None:
    for op, index, value in uses_within(region) if replacements else ():
        if value in replacements:
            with rewriter.modifying(op):
                op.set_operand(index, replacements[value])
