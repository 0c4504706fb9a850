"""The edits and questions that the patterns share."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from mlir_builtin import IntegerAttr, IntegerType, constant_integer, i1
from mlir_core import Block, InsertionPoint, Operation, Region, Rewriter, Type, Use, Value
from mlir_dialects import arith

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
    return rewriter.insert(arith.ConstantOp(IntegerAttr(int(truth), i1))).result


def uses_within(value: Value, region: Region) -> set[Use]:
    return {use for use in value.uses if region.contains(use.op.block)}


def trip_count(lower: Value | int, upper: Value | int, step: Value | int, *, unsigned: bool = False) -> int | None:
    """How often a loop over this range runs, if that is known."""

    def number(entry: Value | int) -> int | None:
        constant = constant_integer(entry)
        if constant is None or not isinstance(entry, Value):
            return constant
        modulus: int = 1 << (entry.type.width if isinstance(entry.type, IntegerType) else 64)
        return constant % modulus if unsigned else (constant + modulus // 2) % modulus - modulus // 2

    if lower is upper:
        return 0
    start, stop, stride = number(lower), number(upper), number(step)
    distance = None
    if start is not None and stop is not None:
        distance = stop - start
    elif isinstance(upper, Value) and isinstance(addition := upper.defining_op, arith.AddIOp):
        no_wrap = arith.OverflowFlags.nuw if unsigned else arith.OverflowFlags.nsw
        if addition.lhs is lower and no_wrap in addition.overflow.value:
            distance = number(addition.rhs)
    if distance is not None and distance <= 0:
        return 0
    if distance is None or stride is None or stride == 0:
        return None
    return max(0, -(-distance // stride))
