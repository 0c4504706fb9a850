"""How the runner evaluates tensor ops, on whole arrays."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from mlir_builtin.slices import dropped_unit_dimensions
from mlir_core.interfaces import POISON, Trap
from mlir_dialects.common.running import (
    Numbers,
    dimension_size,
    reinterpretation,
    require_all_in_bounds,
    require_grouping,
    require_in_bounds,
    require_same_elements,
    require_slice_in_bounds,
    slice_reader,
)
from mlir_dialects.tensor.creation import ConcatOp, EmptyOp, FromElementsOp, GenerateOp, PadOp, SplatOp
from mlir_dialects.tensor.elements import ExtractOp, GatherOp, InsertOp, ScatterOp
from mlir_dialects.tensor.regrouping import CollapseShapeOp, ExpandShapeOp
from mlir_dialects.tensor.shapes import BitcastOp, CastOp, DimOp, RankOp, ReshapeOp
from mlir_dialects.tensor.slices import ExtractSliceOp, InsertSliceOp, ParallelInsertSliceOp
from mlir_runner import (
    Array,
    Evaluators,
    Machine,
    assigned,
    data_of,
    element_of,
    mixed_numbers,
    rearranged,
)

EVALUATORS = Evaluators()
Run = Callable[..., Any]


def _shape_reader(op: Any, machine: Machine) -> Callable[[Numbers], list[int]]:
    """From the dynamic sizes to the shape of the result."""
    sizes = mixed_numbers(op.result.type.shape)

    def read(dynamic: Numbers) -> list[int]:
        machine.check_size(shape := sizes(dynamic), op.result.type)
        return shape

    return read


def _reshaped(array: Array, shape: Sequence[int]) -> Array:
    if min(shape, default=0) < 0 or math.prod(shape) != math.prod(array.shape):
        raise Trap(f"cannot reshape {list(array.shape)} to {list(shape)}")
    return rearranged(lambda data: data.reshape(shape), array)


@EVALUATORS.of(EmptyOp)
def _empty(op: EmptyOp, machine: Machine) -> Run:
    element, shape = element_of(op.result.type), _shape_reader(op, machine)
    return lambda sizes: element.filled(POISON, shape(sizes))


@EVALUATORS.of(SplatOp, takes_poison=["input"])
def _splat(op: SplatOp, machine: Machine) -> Run:
    element, shape = element_of(op.result.type), _shape_reader(op, machine)
    return lambda scalar, sizes: element.filled(scalar, shape(sizes))


@EVALUATORS.of(FromElementsOp, takes_poison=True, fresh=True)
def _from_elements(op: FromElementsOp, machine: Machine) -> Run:
    element, shape = element_of(op.result.type), op.result.type.shape
    return lambda scalars: element.array(scalars, shape)


@EVALUATORS.of(ConcatOp, takes_poison=True, fresh=True)
def _concat(op: ConcatOp, machine: Machine) -> Run:
    dim = op.dim.value

    def concat(inputs: Sequence[Array]) -> Array:
        if len({array.shape[:dim] + array.shape[dim + 1 :] for array in inputs}) > 1:
            raise Trap(f"has inputs whose shapes differ outside dimension {dim}")
        return rearranged(lambda *parts: np.concatenate(parts, dim), *inputs)

    return concat


@EVALUATORS.of(GenerateOp, at_once=True)
def _generate(op: GenerateOp, machine: Machine) -> Run:
    shape = _shape_reader(op, machine)
    return lambda sizes, body: body(*np.indices(shape(sizes), np.int64, sparse=True))[0]


@EVALUATORS.of(PadOp, takes_poison=["source"], at_once=True)
def _pad(op: PadOp, machine: Machine) -> Run:
    require_same_elements(op.source.type, op.result.type)
    low, high, type = mixed_numbers(op.static_low), mixed_numbers(op.static_high), op.result.type
    is_uniform = not any(argument.is_used for argument in op.body.arguments)

    def pad(source: Array, lows: Numbers, highs: Numbers, body: Run) -> Array:
        before, after = low(lows), high(highs)
        if min(before + after, default=0) < 0:
            raise Trap(f"has negative padding: {before} and {after}")
        shape = [sum(sizes) for sizes in zip(before, source.shape, after, strict=True)]
        machine.check_size(shape, type)
        inside = tuple(slice(start, start + size) for start, size in zip(before, source.shape, strict=True))
        if math.prod(shape) == math.prod(source.shape):
            return _reshaped(source, shape)
        if is_uniform:
            (padding,) = body(*[np.zeros((), np.int64)] * len(shape))
            return assigned(rearranged(lambda data: np.broadcast_to(data, shape), padding), inside, source)
        # The region may be undefined where the source is, so it runs for the padding alone.
        is_padding = np.ones(shape, bool)
        is_padding[inside] = False
        padded = assigned(element_of(type).zeros(shape), inside, source)
        return assigned(padded, is_padding, body(*np.nonzero(is_padding))[0])

    return pad


@EVALUATORS.of(ExtractOp, takes_poison=["source"], fresh=True)
def _extract(op: ExtractOp, machine: Machine) -> Run:
    element = element_of(op.result.type)

    def extract(source: Array, indices: Numbers) -> Any:
        require_in_bounds(indices, source.shape)
        return element.at(source, indices)

    return extract


@EVALUATORS.on_arrays(ExtractOp, takes_poison=True)
def _extract_many(op: ExtractOp, machine: Machine) -> Run:
    def extract(source: Array, *indices: Array) -> Array:
        if indices:
            require_all_in_bounds(indices, source.shape)
        return rearranged(lambda data: data[(*map(data_of, indices), ...)], source)

    return extract


@EVALUATORS.of(InsertOp, takes_poison=["scalar", "dest"], consumes=["dest"])
def _insert(op: InsertOp, machine: Machine) -> Run:
    element = element_of(op.result.type)

    def insert(scalar: Any, dest: Array, indices: Numbers) -> Array:
        require_in_bounds(indices, dest.shape)
        return assigned(dest, indices, element.lifted(scalar))

    return insert


def _coordinates(indices: Any, dims: Numbers, shape: Numbers) -> tuple[Any, ...]:
    """The NumPy index for a gather or a scatter. It selects the dimensions of `indices`, and then the others."""
    columns = [indices[..., place].astype(np.int64) for place in range(len(dims))]
    require_all_in_bounds(columns, [shape[dim] for dim in dims])
    kept = [dim for dim in range(len(shape)) if dim not in dims]
    key = dict(zip(kept, np.indices([shape[dim] for dim in kept], sparse=True), strict=True))
    key |= {dim: column.reshape(column.shape + (1,) * len(kept)) for dim, column in zip(dims, columns, strict=True)}
    return tuple(key[dim] for dim in range(len(shape)))


@EVALUATORS.of(GatherOp, takes_poison=["source"])
def _gather(op: GatherOp, machine: Machine) -> Run:
    dims, rank = op.gather_dims.elements, op.result.type.rank

    def gather(source: Array, indices: Any) -> Array:
        key = _coordinates(indices, dims, source.shape)
        gathered = rearranged(lambda data: data[key], source)
        unit_dims = [indices.ndim - 1 + dim for dim in dims] if len(gathered.shape) < rank else []
        return rearranged(lambda data: np.expand_dims(data, tuple(unit_dims)), gathered)

    return gather


@EVALUATORS.of(ScatterOp, takes_poison=["source", "dest"], consumes=["dest"])
def _scatter(op: ScatterOp, machine: Machine) -> Run:
    require_same_elements(op.dest.type, op.result.type)
    dims = op.scatter_dims.elements

    def scatter(source: Array, dest: Array, indices: Any) -> Array:
        key = _coordinates(indices, dims, dest.shape)
        rows = indices.reshape(-1, len(dims))
        if len(np.unique(rows, axis=0)) < len(rows):
            raise Trap("has indices that are not unique")
        shape = np.broadcast_shapes(*(part.shape for part in key))
        if [size for size in shape if size != 1] != [size for size in source.shape if size != 1]:
            raise Trap(f"has a source of shape {list(source.shape)}, but scatters {list(shape)}")
        return assigned(dest, key, _reshaped(source, shape))

    return scatter


@EVALUATORS.of(CollapseShapeOp, takes_poison=True, consumes=["source"])
def _collapse_shape(op: CollapseShapeOp, machine: Machine) -> Run:
    groups = op.groups
    return lambda source: _reshaped(source, [math.prod(source.shape[dim] for dim in group) for group in groups])


@EVALUATORS.of(ExpandShapeOp, takes_poison=["source"], consumes=["source"])
def _expand_shape(op: ExpandShapeOp, machine: Machine) -> Run:
    groups, shape = op.groups, mixed_numbers(op.static_output_shape)

    def expand(source: Array, sizes: Numbers) -> Array:
        require_grouping(groups, shape(sizes), source.shape)
        return _reshaped(source, shape(sizes))

    return expand


@EVALUATORS.of(ReshapeOp, takes_poison=["source"], consumes=["source"])
def _reshape(op: ReshapeOp, machine: Machine) -> Run:
    return lambda source, sizes: _reshaped(source, sizes.tolist())


@EVALUATORS.of(RankOp, takes_poison=True, fresh=True)
def _rank(op: RankOp, machine: Machine) -> Run:
    return lambda source: len(source.shape)


@EVALUATORS.of(DimOp, takes_poison=["source"], fresh=True)
def _dim(op: DimOp, machine: Machine) -> Run:
    return dimension_size


@EVALUATORS.of(CastOp, takes_poison=True, consumes=["source"])
def _cast(op: CastOp, machine: Machine) -> Run:
    """The engine holds every result to its type."""
    return lambda source: source


@EVALUATORS.of(BitcastOp, takes_poison=True)
def _bitcast(op: BitcastOp, machine: Machine) -> Run:
    return reinterpretation(op.source.type, op.result.type)


def _slice_key(shape: Numbers, offsets: Numbers, sizes: Numbers, strides: Numbers) -> tuple[Any, ...]:
    require_slice_in_bounds(shape, offsets, sizes, strides)
    if 0 in strides:
        return np.ix_(*(start + step * np.arange(n) for start, n, step in zip(offsets, sizes, strides, strict=True)))
    stops = [start + size * step for start, size, step in zip(offsets, sizes, strides, strict=True)]
    return (*map(slice, offsets, [None if stop < 0 else stop for stop in stops], strides), ...)


def _kept_dimensions(op: Any) -> list[int]:
    sizes = op.static_sizes.elements
    dropped = dropped_unit_dimensions(sizes, op.slice_type.shape) or ()
    return [dim for dim in range(len(sizes)) if dim not in dropped]


@EVALUATORS.of(ExtractSliceOp, takes_poison=["source"], fresh=True)
def _extract_slice(op: ExtractSliceOp, machine: Machine) -> Run:
    """The slice is a copy, so that a tiled loop can go on changing the source in place."""
    read, kept = slice_reader(op), _kept_dimensions(op)

    def extract(source: Array, *operands: Numbers) -> Array:
        offsets, sizes, strides = read(*operands)
        key, shape = _slice_key(source.shape, offsets, sizes, strides), [sizes[dim] for dim in kept]
        return rearranged(lambda data: data[key].copy().reshape(shape), source)

    return extract


@EVALUATORS.of(InsertSliceOp, takes_poison=["source", "dest"], consumes=["dest"])
def _insert_slice(op: InsertSliceOp | ParallelInsertSliceOp, machine: Machine) -> Run:
    read, kept = slice_reader(op), _kept_dimensions(op)

    def insert(source: Array, dest: Array, *operands: Numbers) -> Array:
        offsets, sizes, strides = read(*operands)
        if list(source.shape) != [sizes[dim] for dim in kept]:
            raise Trap(f"has a source of shape {list(source.shape)}, but the sizes {sizes}")
        return assigned(dest, _slice_key(dest.shape, offsets, sizes, strides), _reshaped(source, sizes))

    return insert


@EVALUATORS.of(ParallelInsertSliceOp, takes_poison=["source", "dest"])
def _parallel_insert_slice(op: ParallelInsertSliceOp, machine: Machine) -> Run:
    """Gives the update, for the loop around it to apply."""
    insert, read = _insert_slice(op, machine), slice_reader(op)

    def defer(source: Array, dest: Array, *operands: Numbers) -> Run:
        require_slice_in_bounds(dest.shape, *read(*operands))
        return lambda output: insert(source, output, *operands)

    return defer
