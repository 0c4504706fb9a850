"""How the runner evaluates ops on numbers: on whole arrays, and the commonest ones inline."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from mlir_builtin import TensorType, f32, f64
from mlir_core.interfaces import Poison
from mlir_dialects.arith.casts import BitcastOp
from mlir_dialects.arith.comparisons import SelectOp
from mlir_dialects.arith.dialect import FastMathFlags, OverflowFlags
from mlir_dialects.arith.flags import HasFastMathFlags, HasOverflowFlags
from mlir_dialects.common.array_math import chosen
from mlir_dialects.common.numbers import Computes, arrays, floats, integers, measure
from mlir_dialects.common.numbers.arrays import Form, Numbers
from mlir_runner import Evaluators, Machine, data_of, element_of, with_poison

EVALUATORS = Evaluators()


def with_arguments(form: Form | None, op: Any, machine: Machine) -> Form | None:
    """`form` as a function of the operands of a `Computes` op, with poison where a flag's promise does not hold."""
    types = (*op.operand_types, *op.result_types)
    if form is None or not all(arrays.has_forms(measure(type, machine)) for type in types):
        return None
    if any(element_of(type).dtype.names or element_of(type).dtype.kind == "u" for type in types):
        return None
    arguments = op.arguments(machine)
    if op.promise(machine) is None:
        return lambda *operands: form(*operands, *arguments)
    broken = _broken_promise(op, machine)

    def evaluate(*operands: Numbers) -> Any:
        results = form(*operands, *arguments)
        if results is NotImplemented:
            return results
        if isinstance(results, tuple):
            return [with_poison(result, broken(*operands, *map(data_of, results))) for result in results]
        return with_poison(results, broken(*operands, np.asarray(data_of(results))))

    return evaluate


def _broken_promise(op: Any, machine: Machine) -> Callable[..., Any]:
    """From the operands and the results to where the op's flags do not hold."""
    if isinstance(op, HasFastMathFlags):
        flags = op.fastmath.value  # type: ignore[attr-defined]
        tests = [
            test for flag, test in ((FastMathFlags.nnan, np.isnan), (FastMathFlags.ninf, np.isinf)) if flag in flags
        ]
        return lambda *values: sum((test(value) for value in values for test in tests), np.False_)
    width, result_width = measure(op.operand_types[0], machine), measure(op.result.type, machine)
    if not isinstance(op, HasOverflowFlags):  # An exact division or shift, which its inverse must undo.
        return lambda a, b, result: data_of(arrays.FORMS[op.inverse](result, b, width)) != a
    exact, overflow = _EXACT[op.compute], op.overflow.value  # type: ignore[attr-defined]

    def overflows(numbers: list[Numbers], result: Numbers) -> Any:
        # A result that wrapped is off by at least 2 ** result_width, which no rounding to a double hides.
        return abs(exact(*(a.astype(np.float64) for a in numbers)) - result) >= 2.0 ** (result_width - 1)

    def broken(*values: Numbers) -> Any:
        *operands, result = values
        mask = np.False_
        if OverflowFlags.nsw in overflow:
            mask = mask | overflows([*map(arrays.signed, operands)], arrays.signed(result))
        if OverflowFlags.nuw in overflow:
            mask = mask | overflows(
                [arrays.unsigned(a, width) for a in operands], arrays.unsigned(result, result_width)
            )
        return mask

    return broken


_EXACT: dict[Any, Form] = {
    integers.add: np.add,
    integers.subtract: np.subtract,
    integers.multiply: np.multiply,
    integers.shift_left: lambda a, b: a * np.exp2(b),
    integers.zero_extend: lambda a: a,
}


@EVALUATORS.on_arrays(Computes)
def _computes(op: Any, machine: Machine) -> Form | None:
    return with_arguments(arrays.FORMS.get(op.compute), op, machine)


@EVALUATORS.on_arrays(BitcastOp)
def _bitcast(op: BitcastOp, machine: Machine) -> Form | None:
    source, target = element_of(op.input.type), element_of(op.result.type)
    is_whole = source.word is not None and target.word is not None
    return (lambda a: a.view(target.dtype)) if is_whole else None


@EVALUATORS.on_arrays(SelectOp, takes_poison=True)
def _select(op: SelectOp, machine: Machine) -> Form:
    return chosen


def _chooses_an_array(op: SelectOp) -> bool:
    return isinstance(op.result.type, TensorType) and not isinstance(op.condition.type, TensorType)


@EVALUATORS.of(SelectOp, takes_poison=True, when=_chooses_an_array)
def _select_array(op: SelectOp, machine: Machine) -> Form:
    """The two need not have one shape, as they may stem from the branches of an `scf.if`."""

    def select(condition: Any, if_true: Any, if_false: Any) -> Any:
        if isinstance(condition, Poison):
            return with_poison(if_true, True)
        return if_true if condition else if_false

    return select


# Each expression starts with arithmetic on every operand, which fails on poison.
_INLINE: dict[Any, str] = {
    integers.add: "({{0}} + {{1}}) & {mask}",
    integers.subtract: "({{0}} - {{1}}) & {mask}",
    integers.multiply: "({{0}} * {{1}}) & {mask}",
    integers.and_: "{{0}} & {{1}}",
    integers.or_: "{{0}} | {{1}}",
    integers.xor: "{{0}} ^ {{1}}",
    integers.divide_unsigned: "{{0}} // {{1}}",
    integers.remainder_unsigned: "{{0}} % {{1}}",
    integers.zero_extend: "{{0}} & {mask}",
    integers.sign_extend: "(({{0}} ^ {sign}) - {sign}) & {mask}",
    integers.comparison("eq"): "0 if {{0}} - {{1}} else 1",
    integers.comparison("ne"): "1 if {{0}} - {{1}} else 0",
    **{
        integers.comparison(kind + name): f"1 if {operand.format('{{0}}')} {relation} {operand.format('{{1}}')} else 0"
        for kind, operand in (("u", "{}"), ("s", "{} ^ {{sign}}"))
        for name, relation in (("lt", "<"), ("le", "<="), ("gt", ">"), ("ge", ">="))
    },
}


_FLOAT_OPERATORS: dict[Any, Form] = {
    floats.add: operator.add,
    floats.subtract: operator.sub,
    floats.multiply: operator.mul,
    floats.divide: operator.truediv,
}


def _on_hardware(function: Form, word_code: Any, float_code: Any) -> Form:
    """Two views of the same bytes turn bit patterns into floats faster than `struct` does."""
    scratch = memoryview(bytearray(16))
    words, numbers = scratch.cast(word_code), scratch.cast(float_code)

    def compute(a: int, b: int) -> Any:
        words[0] = a
        words[1] = b
        numbers[0] = result = function(numbers[0], numbers[1])
        if result != result:
            raise FloatingPointError  # Which NaN it is differs between processors.
        return words[0]

    return compute


@EVALUATORS.inline(SelectOp)
def _inline_select(op: SelectOp, machine: Machine) -> str:
    return "{1} if {0} & 1 else {2}"


@EVALUATORS.inline(Computes)
def _inline(op: Any, machine: Machine) -> str | Form | None:
    if op.promise(machine) is not None:
        return None
    if op.compute in _FLOAT_OPERATORS and op.result.type in (f32, f64):
        return _on_hardware(_FLOAT_OPERATORS[op.compute], *("If" if op.result.type is f32 else "Qd"))
    if (template := _INLINE.get(op.compute)) is None:
        return None
    width, result_width = measure(op.operand_types[0], machine), measure(op.result.type, machine)
    return template.format(sign=hex(integers.least_signed(width)), mask=hex(integers.all_ones(result_width)))
