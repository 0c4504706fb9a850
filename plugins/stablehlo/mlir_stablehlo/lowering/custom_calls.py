"""The targets of `custom_call` that JAX emits for ordinary programs. No verifier knows their signatures."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

from mlir_builtin import DYNAMIC, i1, i32
from mlir_core import SymbolTables
from mlir_dialects import cf, func
from mlir_stablehlo import stablehlo
from mlir_stablehlo.call_targets import ANNOTATIONS, ELEMENTWISE_TARGETS, argument_count, find_setting
from mlir_stablehlo.lowering.elementwise import integers_of, scalar_of
from mlir_stablehlo.lowering.indexing import top_k
from mlir_stablehlo.lowering.random_numbers import random_bits
from mlir_stablehlo.lowering.reductions import Reduction, Window
from mlir_stablehlo.lowering.scalars import compute
from mlir_stablehlo.lowering.sizes import product, require
from mlir_stablehlo.lowering.tensors import Array, dims, lowers, mapped
from mlir_stablehlo.stablehlo.arithmetic import kind_of

_Operands = Sequence[Array]


def _expect(op: Any, fits: object) -> None:
    if not fits:
        raise op.error(f"cannot be lowered to linalg: it does not have the form that {op.call_target_name} takes")


def _is_integers(array: Array, *shape: int) -> bool:
    return array.shape == shape and kind_of(array.element) in "iu"


def _gives(op: Any, *results: tuple[int, Any]) -> bool:
    """Whether its results have these ranks and element types."""
    return [(type.rank, type.element_type) for type in op.result_types] == [*results]


def _annotation(op: Any, operands: _Operands) -> _Operands:
    _expect(op, _gives(op, *((array.rank, array.element) for array in operands)))
    return operands


def _shape_assertion(op: Any, operands: _Operands) -> _Operands:
    """The message cannot show the numbers that it has places for."""
    _expect(op, operands and not operands[0].rank and operands[0].element is i1 and _gives(op))
    cf.AssertOp(scalar_of(op.inputs[0]).value, re.sub(r"\{\d+\}", "?", str(find_setting(op, "error_message", ""))))
    return []


def _elementwise(op: Any, operands: _Operands) -> _Operands:
    _expect(op, len(operands) == 1 and _gives(op, (operands[0].rank, operands[0].element)))
    [array], plain = operands, ELEMENTWISE_TARGETS[op.call_target_name.value]
    return [mapped(array.sizes, array.element, [(array, dims(array.rank))], lambda x: compute(op, [x], plain))]


def _top_k(op: Any, operands: _Operands) -> _Operands:
    _expect(op, operands and operands[0].rank and kind_of(operands[0].element) != "c")
    array, *given = operands
    count = integers_of(op.inputs[1])[0] if len(given) == 1 and _is_integers(given[0]) else find_setting(op, "k")
    _expect(op, count is not None and _gives(op, (array.rank, array.element), (array.rank, i32)))
    return top_k(op, array, count, bool(find_setting(op, "largest", True)))


def _dynamic_rng_bit_generator(op: Any, operands: _Operands) -> _Operands:
    algorithm = getattr(find_setting(op, "rng_algorithm"), "name", None)
    _expect(op, algorithm and len(operands) == len(op.outputs) == 2)
    (state, shape), bits = operands, op.outputs[1].type
    _expect(op, _is_integers(shape, bits.rank) and _gives(op, (1, state.element), (bits.rank, bits.element_type)))
    _expect(op, {kind_of(state.element), kind_of(bits.element_type)} <= set("iuf"))
    sizes = integers_of(op.inputs[1])
    require(op, "cannot have a negative size", *(size >= 0 for size in sizes))
    static = [size if known == DYNAMIC else known for size, known in zip(sizes, bits.shape, strict=True)]
    return random_bits(op, str(algorithm), state, static, bits.element_type)


def _dynamic_reduce_window(op: Any, operands: _Operands) -> _Operands:
    count, names = len(op.outputs), list(op.called_computations or ())
    _expect(op, count and len(operands) == 2 * count + 5 and len(names) == 1)
    arrays, inits, (*vectors, padding) = operands[:count], operands[count : 2 * count], operands[2 * count :]
    rank, callee = arrays[0].rank, SymbolTables().lookup(op, names[0])
    _expect(op, all(_is_integers(each, rank) for each in vectors) and _is_integers(padding, rank, 2))
    _expect(op, all(x.rank == rank for x in arrays) and _gives(op, *((rank, x.element) for x in arrays)))
    scalars = [value.type for value in op.inputs[count : 2 * count]]
    _expect(op, [(x.rank, x.element) for x in inits] == [(0, x.element) for x in arrays])
    _expect(op, isinstance(callee, func.FuncOp) and len(callee.body) == 1)
    assert isinstance(callee, func.FuncOp)
    _expect(op, not any(inner.called_computations for inner in callee.walk(stablehlo.CustomCallOp)))
    _expect(op, [*callee.argument_types] == scalars * 2 and [*callee.return_types] == scalars)
    *lists, edges = (integers_of(value) for value in op.inputs[2 * count : 2 * count + 5])
    require(op, "needs a window of positive numbers", *(number > 0 for each in lists for number in each))
    sizes, strides, steps, gaps = lists
    window = Window(sizes, strides, steps, gaps, edges[::2], edges[1::2])
    return Reduction(op, callee.body, op.inputs[count : 2 * count], product(sizes)).over_windows(arrays, window)


_TARGETS: dict[str, Callable[[Any, _Operands], _Operands]] = {
    **dict.fromkeys(ANNOTATIONS, _annotation),
    **dict.fromkeys(ELEMENTWISE_TARGETS, _elementwise),
    "mhlo.topk": _top_k,
    "shape_assertion": _shape_assertion,
    "stablehlo.dynamic_reduce_window": _dynamic_reduce_window,
    "stablehlo.dynamic_rng_bit_generator": _dynamic_rng_bit_generator,
    "stablehlo.dynamic_top_k": _top_k,
}


@lowers(stablehlo.CustomCallOp)
def _custom_call(op: stablehlo.CustomCallOp, *operands: Array) -> _Operands:
    if (lowering := _TARGETS.get(op.call_target_name.value)) is None:
        raise op.error(f"cannot be lowered to linalg: its target {op.call_target_name} is unknown")
    return lowering(op, operands[: argument_count(op)])
