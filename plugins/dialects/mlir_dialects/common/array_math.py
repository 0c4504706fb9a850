"""Arithmetic on whole arrays that evaluators share: elementwise functions, reductions, contractions and windows.

A `compute` is a function of `numbers.integers` or `numbers.floats`. Only the runner loads this module.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Sequence
from functools import reduce
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided

from mlir_builtin import FloatType, IntegerType, element_type_of
from mlir_core import Type
from mlir_core.interfaces import Poison, Trap
from mlir_dialects.common.numbers import floats, integers, measure
from mlir_dialects.common.numbers.arrays import FORMS, Numbers, has_forms, narrowed, signed, unsigned, wrapped
from mlir_runner import Array, PoisonedArray, data_of, element_of, mask_of, rearranged, with_poison

__all__ = ["sum_of_products", "windows"]

Compute = Callable[..., Any]

BLOCK = 1 << 21
"""How many elements a temporary array may have, beyond the size of an op's operands."""

_ROUNDING: dict[Compute, np.ufunc] = {floats.add: np.add, floats.multiply: np.multiply}
"""The combinations whose result depends on their order."""

_CACHED = 1 << 18
"""About how many elements of its windows a convolution copies at a time, so that they stay in the cache."""

_LONG_ROW = 256


def defined(array: Array, what: str) -> Numbers:
    """The elements of an array in which poison is undefined behaviour."""
    if isinstance(array, PoisonedArray) and array.mask.any():
        raise Trap(f"depends on {what} that is poison")
    return data_of(array)


def broadcast(array: Array, shape: Sequence[int]) -> Array:
    return rearranged(lambda data: np.broadcast_to(data, tuple(shape)), array)


def chosen(condition: Array, if_true: Array, if_false: Array) -> Array:
    """`np.where`. Poison in the array that is not chosen does no harm."""
    picked = rearranged(lambda a, b: np.where(data_of(condition), a, b), if_true, if_false)
    return poisoned_by(picked, condition)


def poisoned_by(result: Any, *operands: Array) -> Array:
    """`result`, with poison wherever one of the operands, which broadcast to its shape, has it."""
    for operand in operands:
        if isinstance(operand, PoisonedArray):
            result = with_poison(result, operand.mask)
    return result if isinstance(result, PoisonedArray) else np.asarray(result)


def elementwise(compute: Compute, type: Type, result: Type | None = None, *, converts: bool = False) -> Compute:
    """`compute` as a function of arrays of `type`, which broadcast. One that `converts` takes both measures."""
    source, target = element_of(type), element_of(result or type)
    measures = measure(source.type), measure(target.type)
    arguments = measures if converts else measures[:1]
    has_signedness = isinstance(source.type, IntegerType) and not source.type.is_signless
    form = FORMS.get(compute) if all(map(has_forms, measures)) else None

    def once(*scalars: Any) -> Any:
        bits = compute(*scalars, *arguments)
        is_integer = isinstance(measures[1], int) and not isinstance(bits, Poison)
        return bits & integers.all_ones(measures[1]) if is_integer else bits

    def apply(*arrays: Array) -> Array:
        numbers = [*map(data_of, arrays)]
        signless = [wrapped(x, measures[0]) for x in numbers] if has_signedness and form else numbers
        if form is None or (results := form(*signless, *arguments)) is NotImplemented:
            stretched = np.broadcast_arrays(*numbers)
            results = target.array(map(once, *map(source.scalars, stretched)), stretched[0].shape)
        elif isinstance(target.type, IntegerType) and not target.type.is_signless:
            results = poisoned_by(stored_integers(data_of(results), target.type), results)
        return poisoned_by(results, *arrays)

    return apply


def conversion(source: Type, target: Type) -> Compute:
    """The function that converts an array to floats or to other integers. Only an unsigned type has no sign."""
    source, target = element_type_of(source), element_type_of(target)
    if source is target:
        return lambda array: array
    is_unsigned = isinstance(source, IntegerType) and source.is_unsigned
    compute: Compute
    if isinstance(source, FloatType):
        compute = floats.convert if isinstance(target, FloatType) else floats.to_signed
    elif isinstance(target, FloatType):
        compute = floats.from_unsigned if is_unsigned else floats.from_signed
    else:
        compute = integers.zero_extend if is_unsigned else integers.sign_extend
    return elementwise(compute, source, target, converts=True)


def integer_range(width: int, is_unsigned: bool) -> tuple[int, int]:
    return (0, integers.all_ones(width)) if is_unsigned else (-(1 << width - 1), (1 << width - 1) - 1)


def stored_integers(numbers: Any, type: IntegerType) -> Numbers:
    """The low bits of NumPy's integers, as an array of `type`, which has at most 64."""
    low = wrapped(np.asarray(numbers), type.width)
    return np.asarray(unsigned(low, type.width) if type.is_unsigned else signed(low) if type.is_signed else low)


def nearest_integers(doubles: Array, type: IntegerType, least: int, greatest: int) -> Array:
    """Doubles rounded half to even, and brought into a range of `type`. A NaN gives poison."""
    whole, dtype = np.rint(data_of(doubles)), element_of(type).dtype
    is_inside = (whole > least) & (whole < greatest)
    bounds = np.where(whole <= least, np.array(least, dtype), np.array(greatest, dtype))
    numbers = np.where(is_inside, np.where(is_inside, whole, 0).astype(dtype), bounds)
    return poisoned_by(with_poison(numbers, np.isnan(whole)), doubles)


def scanned(compute: Compute, type: Type, rows: Array) -> Array:
    """Each running combination of the rows, which lie along the first dimension."""
    if compute in _ROUNDING and has_forms(measure(type)):
        data = data_of(rows)
        totals = _ROUNDING[compute].accumulate(data, dtype=data.dtype)
        return totals if data is rows else with_poison(totals, np.logical_or.accumulate(mask_of(rows)))
    combine, steps = elementwise(compute, type), [_part(rows, 0)]
    for number in range(1, rows.shape[0]):
        steps.append(combine(steps[-1], _part(rows, number)))
    return rearranged(lambda *parts: np.stack(parts), *steps)


def _part(rows: Array, key: int | slice) -> Array:
    return rearranged(lambda data: data[key, ...], rows)


def reduced(compute: Compute, type: Type, terms: Array, axes: Collection[int], start: Array | None = None) -> Array:
    """`start` and the terms along `axes`, combined. Floats are added or multiplied in row-major order."""
    kept = [size for axis, size in enumerate(terms.shape) if axis not in axes]
    count = math.prod(terms.shape[axis] for axis in axes)
    if count > 1 and data_of(terms).size > BLOCK and _repeats_elements(data_of(terms)):
        axis = min(axis for axis in axes if terms.shape[axis] > 1)
        first = rearranged(lambda data: np.array_split(data, 2, axis)[0], terms)
        second = rearranged(lambda data: np.array_split(data, 2, axis)[1], terms)
        return reduced(compute, type, second, axes, reduced(compute, type, first, axes, start))
    rows = rearranged(lambda data: np.moveaxis(data, sorted(axes), range(len(axes))).reshape(count, *kept), terms)
    if start is not None:
        rows = rearranged(lambda first, rest: np.concatenate([first.reshape(1, *kept), rest]), start, rows)
    combine = elementwise(compute, type)
    if compute in _ROUNDING:
        if math.prod(kept) < _LONG_ROW:
            return _part(scanned(compute, type, rows), -1)
        total = _part(rows, 0)
        for number in range(1, rows.shape[0]):
            total = combine(total, _part(rows, number))
        return total
    while half := rows.shape[0] // 2:
        pairs = combine(_part(rows, slice(half)), _part(rows, slice(half, 2 * half)))
        odd = _part(rows, slice(2 * half, None))
        rows = rearranged(lambda a, b: np.concatenate([a, b]), pairs, odd) if odd.shape[0] else pairs
    return _part(rows, 0)


def aligned(array: Array, loops: Sequence[int], count: int) -> Array:
    """A view with an axis for each of `count` loops. Dimension `i` runs along `loops[i]`; the others have size 1."""
    unused = tuple(loop for loop in range(count) if loop not in loops)
    order = sorted(range(len(loops)), key=loops.__getitem__)
    return rearranged(lambda data: np.expand_dims(data.transpose(order), unused), array)


def unaligned(array: Array, loops: Sequence[int]) -> Array:
    """The inverse of `aligned`."""
    unused = [loop for loop in range(len(array.shape)) if loop not in loops]
    shape = [array.shape[loop] for loop in loops]
    return rearranged(lambda data: data.transpose([*loops, *unused]).reshape(shape), array)


def strided(array: Numbers, shape: Sequence[int], strides: Sequence[int]) -> Numbers:
    """A read-only `as_strided`, also for the dtypes of `ml_dtypes`. Nothing checks that it stays inside `array`."""
    plain = array if array.dtype.hasobject else array.view(f"V{array.itemsize}")
    steps = [stride if size > 1 else 0 for stride, size in zip(strides, shape, strict=True)]
    return as_strided(plain, shape, steps, writeable=False).view(array.dtype)


def windows(
    array: Array, axes: Sequence[int], sizes: Sequence[int], strides: Sequence[int], dilations: Sequence[int]
) -> Array:
    """A view of the sliding windows: `axes` index the windows, and new last axes index the elements of each."""

    def slide(data: Numbers) -> Numbers:
        counts, across, within = list(data.shape), list(data.strides), []
        for axis, size, stride, dilation in zip(axes, sizes, strides, dilations, strict=True):
            counts[axis] = max((data.shape[axis] - ((size - 1) * dilation + 1 if size else 0)) // stride + 1, 0)
            across[axis] *= stride
            within.append(data.strides[axis] * dilation if counts[axis] else 0)
        return strided(data, (*counts, *sizes), (*across, *within))

    return rearranged(slide, array)


def can_contract(type: Type) -> bool:
    """Whether `contracted` takes elements of this type."""
    size, dtype = measure(type), element_of(type).dtype
    return size > 1 and dtype.kind != "u" if isinstance(size, int) else has_forms(size) and not dtype.names


def contracted(lhs: Array, rhs: Array, axes: Collection[int], type: Type) -> Array:
    """`(lhs * rhs).sum(axes, keepdims=True)` as elements of `type`, by matrix products. The ranks are equal.

    Integers wrap around. Floats are summed in any order, and with at least 32 bits. Windows are copied in blocks.
    """
    a, b, size = data_of(lhs), data_of(rhs), measure(type)
    if isinstance(size, int):
        total = _integer_products(signed(a), signed(b), axes, size)
    else:
        dtype = element_of(type).dtype
        total = _products(a, b, axes, dtype if dtype.itemsize >= 4 else np.dtype(np.float32))
        total = total if dtype.kind == "c" else narrowed(total, size)
    masks = [array.mask.any(tuple(axes), keepdims=True) for array in (lhs, rhs) if isinstance(array, PoisonedArray)]
    return with_poison(total, masks[0] | masks[-1]) if masks else total


def sum_of_products(
    lhs: Array,
    lhs_loops: Sequence[Any],
    rhs: Array,
    rhs_loops: Sequence[Any],
    kept: Sequence[Any],
    type: Type | None = None,
) -> Array:
    """`contracted` as an Einstein sum: `"mk"`, `"kn"` and `"mn"` name the dimensions of a matrix product.

    Without a `type`, it computes in the dtype that both arrays have, and they hold no poison.
    """
    sizes = dict(zip(lhs_loops, lhs.shape, strict=True))
    for loop, size in zip(rhs_loops, rhs.shape, strict=True):
        if sizes.setdefault(loop, size) != size:
            raise Trap(f"multiplies along a dimension that has both the sizes {sizes[loop]} and {size}")
    loops = list(sizes)
    a, b = (aligned(x, [*map(loops.index, own)], len(loops)) for x, own in ((lhs, lhs_loops), (rhs, rhs_loops)))
    summed = [at for at, loop in enumerate(loops) if loop not in kept]
    if type is None:
        total: Array = _products(data_of(a), data_of(b), summed, data_of(a).dtype)
    else:
        total = contracted(a, b, summed, type)
    return unaligned(total, [*map(loops.index, kept)])


def _integer_products(a: Numbers, b: Numbers, axes: Collection[int], width: int) -> Numbers:
    if width > 64:
        half = 1 << width - 1
        return np.asarray((_products(a, b, axes, np.dtype(object)) + half) % (2 * half) - half, object)
    bound = math.prod(max(a.shape[axis], b.shape[axis]) for axis in axes)
    for factor in a, b:
        bound *= max(int(factor.max(initial=0)), -int(factor.min(initial=0)))
    exact = np.float32 if bound < 1 << 24 else np.float64 if bound < 1 << 53 else np.int64
    return wrapped(_products(a, b, axes, np.dtype(exact)).astype(np.int64), width)


def _repeats_elements(array: Numbers) -> bool:
    reach = sum((size - 1) * abs(stride) for size, stride in zip(array.shape, array.strides, strict=True))
    return array.nbytes > reach + array.itemsize


def _products(a: Numbers, b: Numbers, axes: Collection[int], dtype: np.dtype[Any]) -> Numbers:
    shape = np.broadcast_shapes(a.shape, b.shape)
    if any(a.shape[axis] != b.shape[axis] for axis in axes):
        a, b = (np.broadcast_to(x, [shape[at] if at in axes else n for at, n in enumerate(x.shape)]) for x in (a, b))
    kept = [axis for axis in range(len(shape)) if axis not in axes]
    batch = [axis for axis in kept if a.shape[axis] == b.shape[axis]]
    rows, columns = ([axis for axis in kept if axis not in batch and x.shape[axis] != 1] for x in (a, b))
    large = max(a, b, key=np.size)
    summed = sorted(axes, key=lambda axis: -abs(large.strides[axis]))  # So that a copy reads in the order of memory.

    def count(group: Sequence[int]) -> int:
        return math.prod(shape[axis] for axis in group)

    if large.size > _CACHED and _repeats_elements(large):
        free = rows if large is a else columns
        if count(batch) > 1 and count(columns if large is a else rows) == 1 and count(kept) > _CACHED // 16:
            return _term_by_term(a, b, axes, dtype)  # A depthwise convolution has no matrix worth the copy.
        splits = [axis for axis in (sorted(batch + free) if count(free) > _LONG_ROW else summed) if shape[axis] > 1]
        if splits:
            axis = splits[0]
            parts = min(shape[axis], -(-large.size // _CACHED))
            pieces = (np.array_split(x, parts, axis) if x.shape[axis] > 1 else [x] * parts for x in (a, b))
            results = (_products(x, y, axes, dtype) for x, y in zip(*pieces, strict=True))
            return reduce(np.add, results) if axis in axes else np.concatenate(list(results), axis)

    def matrices(x: Numbers, *groups: list[int]) -> Numbers:
        order = [axis for group in groups for axis in group]
        order += [axis for axis in range(x.ndim) if axis not in order]
        stack = x.transpose(order).reshape([*map(count, groups)]).astype(dtype, copy=False)
        return stack if min(stack.strides[1:]) == stack.itemsize else np.ascontiguousarray(stack)  # As BLAS needs it.

    order = batch + rows + columns
    product = matrices(a, batch, rows, summed) @ matrices(b, batch, summed, columns)
    return data_of(aligned(product.reshape([shape[axis] for axis in order]), order, len(shape)))


def _term_by_term(a: Numbers, b: Numbers, axes: Collection[int], dtype: np.dtype[Any]) -> Numbers:
    shape = np.broadcast_shapes(a.shape, b.shape)
    total = np.zeros([1 if axis in axes else size for axis, size in enumerate(shape)], dtype)
    for place in np.ndindex(*(size if axis in axes else 1 for axis, size in enumerate(shape))):
        key = tuple(slice(at, at + 1) if axis in axes else slice(None) for axis, at in enumerate(place))
        total += a[key].astype(dtype, copy=False) * b[key].astype(dtype, copy=False)
    return total
