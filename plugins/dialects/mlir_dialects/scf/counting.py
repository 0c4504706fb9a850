"""What is known of the numbers that a loop counts through."""

from mlir_builtin import IntegerType
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import Value
from mlir_dialects import arith
from mlir_dialects.scf.loops import ForOp


def _width(value: Value) -> int:
    return value.type.width if isinstance(value.type, IntegerType) else 64


def _extremes(width: int, unsigned: bool) -> tuple[int, int]:
    least = 0 if unsigned else -(1 << width) // 2
    return least, least + (1 << width) - 1


def _number(entry: Value | int, unsigned: bool) -> int | None:
    constant = constant_integer(entry)
    if constant is None or not isinstance(entry, Value):
        return constant
    least, greatest = _extremes(_width(entry), unsigned)
    return least + (constant - least) % (greatest - least + 1)


def possible_numbers(value: Value, *, unsigned: bool = False) -> tuple[int, int]:
    """The least and the greatest number that `value` may be, if it is a constant or widened; else those of its type."""
    if (number := _number(value, unsigned)) is not None:
        return number, number
    op = value.defining_op
    adds_zeros = isinstance(op, arith.ExtUIOp | arith.IndexCastUIOp)
    copies_sign = isinstance(op, arith.ExtSIOp | arith.IndexCastOp) and not unsigned
    if op is not None and (adds_zeros or copies_sign) and _width(op.operands[0]) < _width(value):
        return _extremes(_width(op.operands[0]), adds_zeros)
    return _extremes(_width(value), unsigned)


def trip_count(lower: Value | int, upper: Value | int, step: Value | int, *, unsigned: bool = False) -> int | None:
    """How often a loop over this range runs, if that is known."""
    if lower is upper:
        return 0
    start, stop, stride = (_number(entry, unsigned) for entry in (lower, upper, step))
    distance = None
    if start is not None and stop is not None:
        distance = stop - start
    elif isinstance(upper, Value) and isinstance(addition := upper.defining_op, arith.AddIOp):
        no_wrap = arith.OverflowFlags.nuw if unsigned else arith.OverflowFlags.nsw
        if addition.lhs is lower and no_wrap in addition.overflow.value:
            distance = _number(addition.rhs, unsigned)
    if distance is not None and distance <= 0:
        return 0
    if distance is None or stride is None or stride == 0:
        return None
    return max(0, -(-distance // stride))


def may_wrap(loop: ForOp) -> bool:
    """Whether the step after the last iteration might take the counter past the greatest number of its type."""
    unsigned = bool(loop.unsigned)
    start, stride = _number(loop.lower, unsigned), possible_numbers(loop.step, unsigned=unsigned)[1]
    last = possible_numbers(loop.upper, unsigned=unsigned)[1] - 1
    if start is not None and stride > 0 and _number(loop.step, unsigned) is not None:
        last -= (last - start) % stride
    return last + stride > _extremes(_width(loop.step), unsigned)[1]
