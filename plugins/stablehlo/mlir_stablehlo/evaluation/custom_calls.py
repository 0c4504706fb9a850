"""The targets of `custom_call` that JAX emits for ordinary programs."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

from mlir_builtin import TupleType
from mlir_core import CallableLike
from mlir_core.interfaces import Trap
from mlir_core.support import counted
from mlir_runner import Machine, Unsupported
from mlir_stablehlo import stablehlo
from mlir_stablehlo.call_targets import ANNOTATIONS, ELEMENTWISE_TARGETS, argument_count, find_setting
from mlir_stablehlo.evaluation import kernels, lapack
from mlir_stablehlo.evaluation.combining import Combiner
from mlir_stablehlo.evaluation.devices import require_one_device
from mlir_stablehlo.evaluation.numbers import numbers_of, on_numbers
from mlir_stablehlo.evaluation.random_numbers import random_bits
from mlir_stablehlo.evaluation.reductions import reduce_window
from mlir_stablehlo.evaluation.sorting import sort, top_k
from mlir_stablehlo.evaluation.table import Factory, Function, Tensor, evaluates
from mlir_stablehlo.evaluation.windows import Window


def _setting(op: Any, name: str, default: Any = None) -> Any:
    if (value := find_setting(op, name, default)) is None:
        raise Unsupported(f"needs the setting '{name}'")
    return value


def _annotation(op: Any) -> Function:
    return lambda *values: values


def _change_of_view(op: Any) -> Function:
    require_one_device(op)
    return _annotation(op)


def _shape_assertion(op: Any) -> Function:
    def check(holds: Tensor, *details: Tensor) -> tuple[()]:
        if not holds:
            numbers = {f"{{{place}}}": str(detail) for place, detail in enumerate(details)}
            message = re.sub(r"\{\d+\}", lambda m: numbers.get(m[0], m[0]), _setting(op, "error_message", ""))
            raise Trap(f"fails: {message}")
        return ()

    return check


def _elementwise(op: Any) -> Function:
    plain = ELEMENTWISE_TARGETS[op.call_target_name.value]
    evaluate = on_numbers(op, lambda array: kernels.kernel(plain, numbers_of(op.inputs[0].type))(array))
    return lambda array: [evaluate(array)]


def _top_k(op: Any) -> Function:
    type, is_largest = op.inputs[0].type, _setting(op, "largest", True)
    return lambda array, k=None: top_k(array, type, _setting(op, "k") if k is None else int(k), is_largest)


def _approx_top_k(op: Any, machine: Machine) -> Function:
    """The exact answer is a good enough approximation."""
    less, axis = _reducer(op, machine), _setting(op, "reduction_dim")

    def choose(values: Tensor, indices: Tensor, *others: Tensor) -> list[Tensor]:
        count = int(others[2]) if len(others) > 2 else op.outputs[0].type.shape[axis]
        return [a.take(range(count), axis) for a in sort(less, [values, indices], op.operand_types[:2], axis)]

    return choose


def _dynamic_reduce_window(op: Any, machine: Machine) -> Function:
    count, body = len(op.outputs), _reducer(op, machine)
    combiner = Combiner(_callee(op, machine).callable_region, op.operand_types[:count])

    def reduce(*operands: Tensor) -> list[Tensor]:
        sizes, strides, spreads, gaps, padding = (each.reshape(-1).tolist() for each in operands[2 * count :])
        window = Window(sizes, strides, padding[::2], padding[1::2], spreads, gaps)
        return reduce_window(combiner, body, window, operands[:count], operands[count : 2 * count])

    return reduce


def _callee(op: Any, machine: Machine) -> Any:
    callees = [machine.symbol(op, name) for name in op.called_computations]
    if len(callees) != 1 or getattr(CallableLike.of(callees[0]), "callable_region", None) is None:
        raise Unsupported("needs one called computation, which has a body")
    return callees[0]


def _reducer(op: Any, machine: Machine) -> Function:
    return machine.function(_callee(op, machine), at_once=True)


def _dynamic_rng_bit_generator(op: Any) -> Function:
    algorithm, type = _setting(op, "rng_algorithm").name, op.outputs[1].type
    return lambda state, sizes: random_bits(algorithm, state, sizes.tolist(), type)


_TARGETS: dict[str, Callable[[Any], Function]] = {
    **dict.fromkeys(ANNOTATIONS, _annotation),
    **dict.fromkeys(("SPMDFullToShardShape", "SPMDShardToFullShape"), _change_of_view),
    "shape_assertion": _shape_assertion,
    **dict.fromkeys(ELEMENTWISE_TARGETS, _elementwise),
    "mhlo.topk": _top_k,
    "stablehlo.dynamic_top_k": _top_k,
    "stablehlo.dynamic_rng_bit_generator": _dynamic_rng_bit_generator,
}
_WITH_COMPUTATION: dict[str, Factory] = {
    "ApproxTopK": _approx_top_k,
    "stablehlo.dynamic_approx_top_k": _approx_top_k,
    "stablehlo.dynamic_reduce_window": _dynamic_reduce_window,
}


def _function_for(op: Any, machine: Machine, target: str) -> Function:
    if target in _TARGETS:
        return _TARGETS[target](op)
    if target in _WITH_COMPUTATION:
        return _WITH_COMPUTATION[target](op, machine)
    if (match := re.fullmatch(r"lapack_[sdcz](\w+)_ffi", target)) and match[1] in lapack.ROUTINES:
        return lapack.ROUTINES[match[1]](lambda name: chr(_setting(op, name)))
    raise Unsupported(f"calls @{target}, which the engine lacks")


@evaluates(stablehlo.CustomCallOp)
def _custom_call(op: Any, machine: Machine) -> Function:
    target = op.call_target_name.value
    function = _function_for(op, machine, target)
    count = argument_count(op)
    is_packed = len(op.outputs) == 1 and isinstance(op.outputs[0].type, TupleType) and target not in ANNOTATIONS

    def call(inputs: Sequence[Any]) -> Sequence[Any]:
        try:
            results = function(*inputs[:count])
        except (TypeError, IndexError, ValueError) as problem:  # No verifier knows the signature of a target.
            raise Unsupported(f"calls @{target} with operands that it does not take") from problem
        if not is_packed and len(results) != len(op.outputs):
            raise Unsupported(f"calls @{target}, which gives {counted(len(results), 'result')}")
        return [tuple(results)] if is_packed else results

    return call
