"""Runs the ops on each element, and the reductions. Integers wrap around, and a shift that is too far is poison."""

from __future__ import annotations

from typing import Any

import numpy as np

from mlir_builtin import FloatType, bf16, f32, f64, i1
from mlir_core import Operation, Type
from mlir_core.interfaces import Trap
from mlir_dialects.common.array_math import (
    Compute,
    chosen,
    conversion,
    defined,
    elementwise,
    poisoned_by,
    reduced,
    stored_integers,
)
from mlir_dialects.common.numbers import floats, functions, integers
from mlir_dialects.common.numbers.constants import uniform_element
from mlir_dialects.tosa import elementwise as ops
from mlir_dialects.tosa import reductions
from mlir_dialects.tosa.evaluation.table import (
    EVALUATORS,
    Run,
    extremum,
    float_type,
    integer_type,
    number_type,
    require_rank,
    saturated,
    scaled,
    wide,
)
from mlir_runner import Array, Machine, Unsupported, data_of, element_of, mask_of, rearranged, with_poison

# fmt: off
_COMPUTES: dict[type, tuple[Compute | None, Compute | None]] = {
    #                           floats           integers
    ops.CeilOp:                 (floats.ceil,     None),
    ops.FloorOp:                (floats.floor,    None),
    ops.CosOp:                  (functions.cos,   None),
    ops.SinOp:                  (functions.sin,   None),
    ops.ErfOp:                  (functions.erf,   None),
    ops.ExpOp:                  (functions.exp,   None),
    ops.LogOp:                  (functions.log,   None),
    ops.RsqrtOp:                (functions.rsqrt, None),
    ops.TanhOp:                 (functions.tanh,  None),
    ops.PowOp:                  (functions.power, None),
    ops.AddOp:                  (floats.add,      integers.add),
    ops.SubOp:                  (floats.subtract, integers.subtract),
    ops.BitwiseAndOp:           (None,            integers.and_),
    ops.BitwiseOrOp:            (None,            integers.or_),
    ops.BitwiseXorOp:           (None,            integers.xor),
    ops.LogicalAndOp:           (None,            integers.and_),
    ops.LogicalOrOp:            (None,            integers.or_),
    ops.LogicalXorOp:           (None,            integers.xor),
    ops.LogicalLeftShiftOp:     (None,            integers.shift_left),
    ops.LogicalRightShiftOp:    (None,            integers.shift_right_unsigned),
    ops.ArithmeticRightShiftOp: (None,            integers.shift_right_signed),
    reductions.ReduceAllOp:     (None,            integers.and_),
    reductions.ReduceAnyOp:     (None,            integers.or_),
    reductions.ReduceSumOp:     (floats.add,      integers.add),
    reductions.ReduceProductOp: (floats.multiply, integers.multiply),
}
# fmt: on
_RELATIONS: dict[type, str] = {ops.EqualOp: "eq", ops.GreaterOp: "gt", ops.GreaterEqualOp: "ge"}
_IS_GREATEST: dict[type, bool] = {
    ops.MaximumOp: True,
    ops.MinimumOp: False,
    reductions.ReduceMaxOp: True,
    reductions.ReduceMinOp: False,
}


def _compute(op: Operation, number: Type) -> Compute:
    if type(op) in _IS_GREATEST:
        return extremum(op, number, _IS_GREATEST[type(op)])
    if (compute := _COMPUTES[type(op)][not isinstance(number, FloatType)]) is None:
        raise Unsupported(f"is not defined for {number}")
    return compute


def _require_broadcast(*arrays: Array) -> None:
    shapes = [array.shape for array in arrays]
    if len(set(map(len, shapes))) > 1 or any(len(set(sizes) - {1}) > 1 for sizes in zip(*shapes, strict=True)):
        raise Trap(f"cannot broadcast the shapes {', '.join(str(list(shape)) for shape in shapes)}")


def _broadcasting(function: Run) -> Run:
    def apply(*arrays: Array) -> Any:
        _require_broadcast(*arrays)
        return function(*arrays)

    return apply


@EVALUATORS.of(ops.UnaryOp, ops.BinaryOp, takes_poison=True)
def _from_table(op: Operation, machine: Machine) -> Run:
    type = number_type(op.result)
    return _broadcasting(elementwise(_compute(op, type), type))


def _comparison(relation: str, type: Any) -> Run:
    if isinstance(type, FloatType):
        return elementwise(floats.comparison(f"o{relation}"), type, i1)
    sign = "" if relation == "eq" else "u" if type.is_unsigned or type is i1 else "s"
    return elementwise(integers.comparison(sign + relation), type, i1)


@EVALUATORS.of(ops.ComparisonOp, takes_poison=True)
def _compare(op: ops.ComparisonOp, machine: Machine) -> Run:
    return _broadcasting(_comparison(_RELATIONS[type(op)], number_type(op.input1)))


@EVALUATORS.of(ops.SelectOp, takes_poison=True)
def _select(op: ops.SelectOp, machine: Machine) -> Run:
    return _broadcasting(chosen)


@EVALUATORS.of(ops.AbsOp, takes_poison=True)
def _abs(op: ops.UnaryOp, machine: Machine) -> Run:
    if isinstance(type := number_type(op.result), FloatType):
        return elementwise(floats.absolute, type)
    subtract, zero = elementwise(integers.subtract, type), element_of(type).zeros(())
    return lambda x: chosen(np.asarray(data_of(x) < 0), subtract(zero, x), x)


@EVALUATORS.of(ops.BitwiseNotOp, ops.LogicalNotOp, takes_poison=True)
def _not(op: ops.UnaryOp, machine: Machine) -> Run:
    type = integer_type(op.result)
    return lambda x: poisoned_by(stored_integers(~wide(x), type), x)


@EVALUATORS.of(ops.ClzOp, takes_poison=True)
def _count_leading_zeros(op: ops.UnaryOp, machine: Machine) -> Run:
    type = integer_type(op.result)
    powers = np.uint64(1) << np.arange(type.width, dtype=np.uint64)
    return lambda x: poisoned_by(
        stored_integers(type.width - np.searchsorted(powers, wide(x).view(np.uint64), "right"), type), x
    )


@EVALUATORS.of(ops.ReciprocalOp, ops.SigmoidOp, takes_poison=True)
def _reciprocal(op: ops.UnaryOp, machine: Machine) -> Run:
    type = float_type(op.result)
    narrow = conversion(f64, type)
    divisor: Run = (lambda x: 1 + np.exp(-x)) if isinstance(op, ops.SigmoidOp) else lambda x: x
    return lambda x: poisoned_by(narrow(np.asarray(1 / divisor(data_of(x).astype(np.float64)))), x)


@EVALUATORS.of(ops.ArithmeticRightShiftOp, takes_poison=True)
def _arithmetic_right_shift(op: ops.ArithmeticRightShiftOp, machine: Machine) -> Run:
    if not op.round.value:
        return _from_table(op, machine)
    type = integer_type(op.result)
    shift, add = elementwise(integers.shift_right_signed, type), elementwise(integers.add, type)

    def rounding_shift(x: Array, amount: Array) -> Any:
        last_bit = np.where(wide(amount) > 0, wide(x) >> wide(amount) - 1 & 1, 0)
        return add(shift(x, amount), stored_integers(last_bit, type))

    return _broadcasting(rounding_shift)


@EVALUATORS.of(ops.IntDivOp, takes_poison=True)
def _divide(op: ops.IntDivOp, machine: Machine) -> Run:
    type = integer_type(op.result)
    divide = elementwise(integers.divide_signed, type)

    def checked(a: Array, b: Array) -> Any:
        if not (divisors := defined(b, "a divisor")).all():
            raise Trap("divides by zero")
        if ((divisors == -1) & ((data_of(a) == -integers.least_signed(type.width)) | mask_of(a))).any():
            raise Trap("overflows, as it divides the least integer by -1")
        return divide(a, b)

    return _broadcasting(checked)


@EVALUATORS.of(ops.MulOp, takes_poison=["input1", "input2"])
def _multiply(op: ops.MulOp, machine: Machine) -> Run:
    type = number_type(op.result)
    widen = conversion(number_type(op.input1), type)
    exact = elementwise(floats.multiply if isinstance(type, FloatType) else integers.multiply, type)

    def multiply(a: Array, b: Array, shift: Any) -> Any:
        _require_broadcast(a, b)
        if not shift.item():
            return exact(widen(a), widen(b))
        product = scaled(wide(a), wide(b), wide(shift)[0])
        return poisoned_by(stored_integers(data_of(product), integer_type(op.result)), product, a, b)

    return multiply


@EVALUATORS.of(ops.NegateOp, takes_poison=["input1"])
def _negate(op: ops.NegateOp, machine: Machine) -> Run:
    if isinstance(number_type(op.result), FloatType):
        negate = elementwise(floats.negate, op.result.type)
        return lambda x, before, after: negate(x)
    type = integer_type(op.result)
    return lambda x, before, after: poisoned_by(saturated(wide(after)[0] + wide(before)[0] - wide(x), type), x)


@EVALUATORS.of(ops.ClampOp, takes_poison=True)
def _clamp(op: ops.ClampOp, machine: Machine) -> Run:
    type = number_type(op.result)
    at_least, at_most = (elementwise(extremum(op, type, is_greatest), type) for is_greatest in (True, False))
    least, greatest = (element_of(type).lifted(uniform_element(bound, type)) for bound in (op.min_val, op.max_val))
    return lambda x: at_most(at_least(x, least), greatest)


@EVALUATORS.of(ops.TableOp, takes_poison=["input1"])
def _table(op: ops.TableOp, machine: Machine) -> Run:
    source, target = integer_type(op.input1), integer_type(op.result)
    if source.width not in (8, 16):
        raise Unsupported(f"is not defined for {source}")

    def look_up(x: Array, table: Any) -> Array:
        places = wide(defined(x, "an index")) + (0 if source.is_unsigned else 1 << source.width - 1)
        if (last := int(places.max()) if source.width == 8 else (int(places.max()) >> 7) + 1) >= len(table):
            raise Trap(f"is out of bounds: it needs entry {last} of a table of {len(table)}")
        if source.width == 8:
            return stored_integers(wide(table)[places], target)
        below, above = wide(table)[places >> 7], wide(table)[(places >> 7) + 1]
        return stored_integers((below << 7) + (above - below) * (places & 127), target)

    return look_up


def _along(compute: Compute, type: Type, terms: Array, axis: int) -> Array:
    require_rank(terms, max(len(terms.shape), axis + 1))
    return rearranged(lambda data: np.expand_dims(data, axis), reduced(compute, type, terms, [axis]))


@EVALUATORS.of(reductions.ReduceOp, takes_poison=True)
def _reduce(op: reductions.ReduceOp, machine: Machine) -> Run:
    type = number_type(op.result)
    # TOSA sums `bf16` in `f32`: with 8 bits of precision, a sum of ones would stop at 256.
    accumulator = f32 if type is bf16 and isinstance(op, reductions.ReduceSumOp) else type
    compute, widen, narrow = _compute(op, type), conversion(type, accumulator), conversion(accumulator, type)
    return lambda terms: narrow(_along(compute, accumulator, widen(terms), op.axis.value))


@EVALUATORS.of(reductions.ArgMaxOp, takes_poison=True)
def _argmax(op: reductions.ArgMaxOp, machine: Machine) -> Run:
    type, axis, positions = number_type(op.input), op.axis.value, integer_type(op.result)
    greater, equal = extremum(op, type, True), _comparison("eq", type)

    def argmax(terms: Array) -> Array:
        x = data_of(terms)
        best = _along(greater, type, x, axis)
        is_best = equal(x, best) | ~(equal(x, x) | equal(best, best))  # Or both are NaN.
        return with_poison(stored_integers(is_best.argmax(axis), positions), mask_of(terms).any(axis))

    return argmax


EVALUATORS.reassociates(reductions.ReduceSumOp, reductions.ReduceProductOp)
