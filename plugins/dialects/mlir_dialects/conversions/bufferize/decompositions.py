"""The ops that are bufferized as other ops on tensors. Each function runs inside `insert_at`."""

from collections.abc import Callable, Sequence
from typing import Any

from mlir_builtin import DYNAMIC, AffineMap, IndexType, IntegerType, UnrealizedConversionCastOp, index
from mlir_core import Block, InsertionPoint, Operation, Rewriter, Value
from mlir_dialects import arith, linalg, scf, tensor, ub, vector
from mlir_dialects.building import for_range, generic
from mlir_dialects.common.mixed_sizes import Mixed, mixed_shape, static_entries
from mlir_dialects.conversions.bufferize.buffers import is_tensor
from mlir_dialects.conversions.bufferize.interface import Part
from mlir_dialects.conversions.linalg_decomposition import (
    decompose_pack,
    decompose_softmax,
    decompose_unpack,
    extract_or,
    tabulate,
)
from mlir_dialects.conversions.sizes import fitted, index_value, plus, size_of, sizes_of


def _empty(type: Any, sizes: Sequence[Mixed]) -> Value[Any]:
    return tensor.EmptyOp(fitted(sizes, type.shape), type.element_type).result


def _inserted(piece: Value[Any], whole: Value[Any], offsets: Sequence[Mixed]) -> Value:
    # An empty piece may start at the very end, where a static offset would be refused.
    starts = [
        index_value(at) if isinstance(at, int) and 0 <= size <= at else at
        for at, size in zip(offsets, whole.type.shape, strict=True)
    ]
    return tensor.InsertSliceOp(piece, whole, starts, sizes_of(piece)).result


def _computed(
    op: Any, dest: Value[Any], choose: Callable[[list[Value], Callable[[], Value]], Value]
) -> Sequence[Value]:
    """`tabulate` with the region of a `generate` or `pad`. `choose` gets the indices, and a call that runs it."""
    calls: list[tuple[Operation, list[Value]]] = []

    def element_at(indices: list[Value]) -> Value:
        def run_region() -> Value:
            calls.append((stand_in := ub.PoisonOp(result=dest.type.element_type), indices))
            return stand_in.result

        return choose(indices, run_region)

    results = tabulate(dest, element_at)
    [(stand_in, indices)] = calls
    rewriter, end = Rewriter(InsertionPoint.before(stand_in)), op.body.entry[-1]
    rewriter.inline_block(op.body.entry, rewriter.point, indices)
    rewriter.replace(stand_in, end.operands)
    rewriter.erase(end)
    return results


def _splat(op: tensor.SplatOp) -> Sequence[Value]:
    dest = _empty(op.result.type, mixed_shape(op.result.type, op.dynamic_sizes))
    return tabulate(dest, lambda _: op.input)


def _generate(op: tensor.GenerateOp) -> Sequence[Value]:
    return _computed(op, _empty(op.result.type, mixed_shape(op.result.type, op.dynamic_sizes)), lambda _, run: run())


def _pad(op: tensor.PadOp) -> Sequence[Value]:
    sizes = [plus(plus(low, size), high) for low, size, high in zip(op.low, sizes_of(op.source), op.high, strict=True)]
    dest, body = _empty(op.result.type, sizes), op.body.entry
    padding = body[-1].operands[0]
    crops = any(DYNAMIC < amount < 0 for amount in static_entries([*op.low, *op.high]))
    if len(body) == 1 and padding.block is not body and not crops:
        return [_inserted(op.source, tabulate(dest, lambda _: padding)[0], op.low)]

    def choose(indices: list[Value], run_region: Callable[[], Value]) -> Value:
        inner = [arith.SubIOp(at, index_value(low)).result for at, low in zip(indices, op.low, strict=True)]
        return extract_or(op.source, inner, run_region)

    return _computed(op, dest, choose)


def _concat(op: tensor.ConcatOp) -> Sequence[Value]:
    axis, type = op.dim.value, op.result.type
    starts: list[Mixed] = [0]
    for piece in op.inputs:
        starts.append(plus(starts[-1], size_of(piece, axis)))
    whole = _empty(type, [starts[-1] if each == axis else size_of(op.inputs[0], each) for each in range(type.rank)])
    for piece, start in zip(op.inputs, starts, strict=False):
        whole = _inserted(piece, whole, [start if each == axis else 0 for each in range(type.rank)])
    return [whole]


def _bitcast(op: tensor.BitcastOp) -> Sequence[Value] | None:
    source: Value[Any] = op.source
    type: Any = op.result.type
    if not (type.has_rank and source.type.has_rank):
        return None
    with (loops := generic([source], [_empty(type, sizes_of(source))], [AffineMap.identity(type.rank)] * 2)) as (x, _):
        linalg.YieldOp([_reinterpreted(x, type.element_type)])
    return loops.results


def _reinterpreted(number: Value[Any], type: Any) -> Value:
    """`arith` takes only signless integers. As in LLVM's pipelines, an unrealized cast changes the signedness."""

    def signless(type: Any) -> Any:
        return IntegerType(type.width) if isinstance(type, IntegerType) else type

    def signed_as(number: Value, type: Any) -> Value:
        return number if number.type is type else UnrealizedConversionCastOp([number], outputs=[type]).result

    number = signed_as(number, signless(number.type))
    if number.type is not signless(type):
        number = arith.BitcastOp(number, result=signless(type)).result
    return signed_as(number, type)


def _located(places: Value[Any], axes: Sequence[int], rank: int, indices: Sequence[Value]) -> list[Value]:
    """The indices in the whole tensor of the element that has `indices` among the pieces of a gather or scatter."""
    batch, within = indices[: places.type.rank - 1], indices[places.type.rank - 1 :]
    others = [axis for axis in range(rank) if len(within) == rank or axis not in axes]
    found = dict(zip(others, within, strict=True))
    for number, axis in enumerate(axes):
        at = tensor.ExtractOp(places, [*batch, index_value(number)]).result
        found[axis] = at if isinstance(at.type, IndexType) else arith.IndexCastOp(at, result=index).result
    return [found[axis] for axis in range(rank)]


def _gather(op: tensor.GatherOp) -> Sequence[Value]:
    axes, rank = list(op.gather_dims.elements), op.source.type.rank
    batch, whole = sizes_of(op.indices)[:-1], sizes_of(op.source)
    keeps_axes = op.result.type.rank == len(batch) + rank
    piece = [1 if axis in axes else whole[axis] for axis in range(rank) if keeps_axes or axis not in axes]
    dest = _empty(op.result.type, [*batch, *piece])
    return tabulate(dest, lambda indices: tensor.ExtractOp(op.source, _located(op.indices, axes, rank, indices)))


def _scatter(op: tensor.ScatterOp) -> Sequence[Value]:
    sizes = sizes_of(op.source)

    def loops(whole: Value, indices: list[Value]) -> Value:
        if len(indices) == len(sizes):
            place = _located(op.indices, list(op.scatter_dims.elements), op.dest.type.rank, indices)
            return tensor.InsertOp(tensor.ExtractOp(op.source, indices), whole, place).result
        with (loop := for_range(0, sizes[len(indices)], inits=[whole])) as (counter, carried):
            scf.YieldOp([loops(carried, [*indices, counter])])
        return loop.results[0]

    return [loops(op.dest, [])]


def _poison(op: ub.PoisonOp) -> Sequence[Value] | None:
    type: Any = op.result.type
    return [_empty(type, type.shape)] if is_tensor(type) and type.has_static_shape else None


def _masked_write(op: vector.MaskOp) -> Sequence[Value] | None:
    """A copy of the tensor cannot be made inside the mask's region, so the write takes the mask as its own."""
    write = op.masked_op
    if write is None:
        return op.body.entry[-1].operands if any(map(is_tensor, op.result_types)) else None
    if not isinstance(write, vector.TransferWriteOp) or not write.results:
        return None
    mask = op.mask if write.mask is None else arith.AndIOp(op.mask, write.mask).result
    options: dict[str, Any] = {"permutation_map": write.permutation_map.value, "in_bounds": write.dims_in_bounds}
    return vector.TransferWriteOp(write.value, write.base, write.indices, mask, **options).results


def _isolate_iterations(op: scf.ForallOp) -> None:
    """An iteration may look at a shared tensor only where it writes itself. Elsewhere it gets the initial value."""
    updates: Block = op.body.entry[-1].regions[0].entry
    own = {(x.dest, Part.of(x, x.source.type)) for x in updates if isinstance(x, tensor.ParallelInsertSliceOp)}
    for init, shared in zip(op.inits, op.shared_outs, strict=True):
        for use in shared.uses:
            user = use.op
            is_update = user.block is updates and use.index == 1
            is_own = isinstance(user, tensor.ExtractSliceOp) and (shared, Part.of(user, user.result.type)) in own
            if not is_update and not is_own:
                use.set(init)


DECOMPOSITIONS: dict[type[Operation], Callable[[Any], Sequence[Value] | None]] = {
    linalg.PackOp: decompose_pack,
    linalg.SoftmaxOp: lambda op: decompose_softmax(op) if op.results else None,
    linalg.UnPackOp: decompose_unpack,
    scf.ForallOp: _isolate_iterations,
    tensor.BitcastOp: _bitcast,
    tensor.ConcatOp: _concat,
    tensor.GatherOp: _gather,
    tensor.GenerateOp: _generate,
    tensor.PadOp: _pad,
    tensor.ScatterOp: _scatter,
    tensor.SplatOp: _splat,
    ub.PoisonOp: _poison,
    vector.MaskOp: _masked_write,
}
