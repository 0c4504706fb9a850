"""Runs ops and regions that are written for scalars on whole arrays."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any

import numpy as np

from mlir_builtin import RankedTensorType
from mlir_core import EffectKind, Operation, Region, Type, Value, effects_of, is_speculatable
from mlir_core.interfaces import Evaluable, Poison
from mlir_runner.elements import element_of, is_number_type
from mlir_runner.errors import Unsupported
from mlir_runner.evaluators import find_form
from mlir_runner.liveness import Liveness
from mlir_runner.machine import Machine
from mlir_runner.values import Array, PoisonedArray, assigned, data_of, freeze, rearranged, settled, with_poison


def is_one_number(type: Type) -> bool:
    """Whether a region that runs at once has an array for a value of this type: a number, or a tensor of rank 0."""
    return is_number_type(type) or (isinstance(type, RankedTensorType) and not type.shape)


def has_array_form(op: Operation) -> bool:
    return find_form(op, "arrays") is not None or (not op.regions and Evaluable.of(op) is not None)


def varying_values(region: Region, inputs: Sequence[Value], liveness: Liveness) -> set[Value] | None:
    """The values that depend on `inputs`; `None` if the region cannot run on whole arrays in one go."""
    if len(region) != 1 or not all(is_one_number(value.type) for value in inputs):
        return None
    varying = set(inputs)
    *ops, terminator = region.ops()
    for op in ops:
        effects = effects_of(op)
        if effects is None or any(effect.kind is not EffectKind.READ for effect in effects):
            return None
        if not varying.isdisjoint(liveness.uses(op)):
            numbers = op.results if find_form(op, "arrays") else (*op.operands, *op.results)
            if not has_array_form(op) or not all(is_one_number(value.type) for value in numbers):
                return None
            varying.update(op.results)
    only_yields = find_form(terminator, "op") is None and Evaluable.of(terminator) is None
    return varying if only_yields and all(map(is_one_number, terminator.operand_types)) else None


def array_form(op: Operation, machine: Machine) -> Callable[..., Any]:
    """`op` as a function of arrays that broadcast against each other, with poison wherever an operand has it."""
    form, evaluable = find_form(op, "arrays"), Evaluable.of(op)
    whole = form and form.make(op, machine)
    is_single, may_trap = len(op.results) == 1, not is_speculatable(op)

    def by_element(*operands: Array) -> Any:
        if evaluable is None:
            raise Unsupported("cannot be evaluated for these operands")
        scalar = evaluable.evaluator(machine)
        function = (lambda *values: (scalar(*values),)) if is_single else scalar
        results = _each_element(function, op.operand_types, op.result_types, operands)
        return results[0] if is_single else results

    if form is None or whole is None:
        if evaluable is None:
            raise Unsupported("has no evaluator for these types")
        return by_element

    def evaluate(*operands: Any) -> Any:
        masks = []
        if not form.takes_poison and PoisonedArray in map(type, operands):
            operands = tuple(map(settled, operands))
            masks = [freeze(array).mask for array in operands if isinstance(array, PoisonedArray)]
            if masks and may_trap and evaluable is not None:
                return by_element(*operands)
        results = whole(*map(data_of, operands)) if masks else whole(*operands)
        if results is NotImplemented:
            return by_element(*operands)
        results = [_unshared(result, operands) for result in ([results] if is_single else results)]
        if masks:
            results = [with_poison(result, reduce(np.logical_or, masks)) for result in results]
        return results[0] if is_single else results

    return evaluate


def _unshared(result: Any, operands: Sequence[Any]) -> Any:
    """`result` as an array. If it may be an operand or a view of one, neither may be changed in place any more."""
    if not isinstance(result, PoisonedArray):
        result = np.asarray(result)
    data = data_of(result)
    if data is not result or data.base is not None or any(data is data_of(operand) for operand in operands):
        for array in (result, *operands):
            freeze(array)
    return result


def _broadcast(array: Array, shape: tuple[int, ...]) -> Array:
    return array if array.shape == shape else rearranged(partial(np.broadcast_to, shape=shape), array)


def _each_element(
    function: Callable[..., Any], inputs: Sequence[Type], outputs: Sequence[Type], arrays: Sequence[Array]
) -> list[Array]:
    shape = np.broadcast_shapes(*(array.shape for array in arrays))
    columns = [element_of(type).scalars(_broadcast(array, shape)) for type, array in zip(inputs, arrays, strict=True)]
    rows = [function(*row) for row in zip(*columns, strict=True)] if columns else [function()]
    return [element_of(type).array([row[place] for row in rows], shape) for place, type in enumerate(outputs)]


def region_by_element(
    region: Callable[..., Any], captures: int, inputs: Sequence[Type], outputs: Sequence[Type]
) -> Callable[..., Any]:
    """A function of a region's captures and then of whole arrays, which runs it once for each element."""
    if not all(map(is_one_number, (*inputs, *outputs))):
        raise Unsupported("has a region on other types than numbers")

    def once(captured: Sequence[Any], *scalars: Any) -> list[Any]:
        arguments = [s if is_number_type(t) else element_of(t).lifted(s) for s, t in zip(scalars, inputs, strict=True)]
        results = zip(region(*captured, *arguments), outputs, strict=True)
        return [r if is_number_type(t) or type(r) is Poison else element_of(t).at(r) for r, t in results]

    return lambda *values: tuple(_each_element(partial(once, values[:captures]), inputs, outputs, values[captures:]))


def region_where(outputs: Sequence[Type], region: Callable[..., Any], *inputs: Array) -> Callable[..., Any]:
    """A function that runs `region` on the elements of `inputs` where a mask is true. Other results are zero."""

    def run(chosen: Any) -> list[Array]:
        shape = np.broadcast_shapes(chosen.shape, *(array.shape for array in inputs))
        mask, results = np.broadcast_to(chosen, shape), [element_of(type).zeros(shape) for type in outputs]
        if not mask.any():
            return [*results]
        parts = region(*(rearranged(lambda data: data[mask], _broadcast(array, shape)) for array in inputs))
        return [assigned(result, mask, part) for result, part in zip(results, parts, strict=True)]

    return run


def region_at_once(region: Callable[..., Any], captures: int, outputs: Sequence[Type]) -> Callable[..., Any]:
    """A region that was compiled for whole arrays, with every result broadcast to the shape of the arguments."""

    def run(*values: Any) -> tuple[Array, ...]:
        shape = np.broadcast_shapes(*(array.shape for array in values[captures:]))
        if not math.prod(shape):
            return tuple(element_of(type).zeros(shape) for type in outputs)
        return tuple(_broadcast(result, shape) for result in region(*values))

    return run
