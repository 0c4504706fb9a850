"""The ops of linalg that are not structured, as structured ones. Call these inside `insert_at`."""

from collections.abc import Callable, Sequence
from typing import Any

from mlir_builtin import AffineMap, FloatType, MemRefType, TensorType
from mlir_core import Value, ValueLike
from mlir_dialects import arith, linalg, math, memref, scf, tensor
from mlir_dialects.building import generic, if_then
from mlir_dialects.common.mixed_sizes import Mixed, dynamic_entries, static_entries
from mlir_dialects.conversions.sizes import index_value, size_of
from mlir_dialects.linalg.generic import without_axes


def tabulate(dest: Value[Any], element_at: Callable[[list[Value]], ValueLike]) -> Sequence[Value]:
    """The results of a `linalg.generic` that sets each element of `dest` to what `element_at` builds of its indices."""
    with (loops := generic([], [dest], [AffineMap.identity(dest.type.rank)])):
        linalg.YieldOp([element_at([linalg.IndexOp(axis).result for axis in range(dest.type.rank)])])
    return loops.results


def extract_or(source: Value[Any], indices: Sequence[Value], otherwise: Callable[[], ValueLike]) -> Value:
    """The element of `source` at `indices`, or what `otherwise` builds if they lie outside."""
    inside = arith.ConstantOp(True).result
    for axis, at in enumerate(indices):
        inside = arith.AndIOp(inside, arith.CmpIOp("ult", at, index_value(size_of(source, axis)))).result
    with if_then(inside) as branch:
        scf.YieldOp([tensor.ExtractOp(source, indices)])
    with branch.otherwise():
        scf.YieldOp([otherwise()])
    return branch.results[0]


def decompose_pack(op: linalg.PackOp) -> Sequence[Value]:
    def element_at(indices: list[Value]) -> ValueLike:
        rank, padding = op.source.type.rank, op.padding_value
        plain = [indices[op.outer_order.index(axis)] for axis in range(rank)]
        for axis, tile, within in zip(op.inner_dims_pos.elements, op.tiles, indices[rank:], strict=True):
            plain[axis] = arith.AddIOp(arith.MulIOp(plain[axis], index_value(tile)), within).result
        return tensor.ExtractOp(op.source, plain) if padding is None else extract_or(op.source, plain, lambda: padding)

    return tabulate(op.dest, element_at)


def decompose_unpack(op: linalg.UnPackOp) -> Sequence[Value]:
    def element_at(indices: list[Value]) -> ValueLike:
        within = []
        for axis, tile in zip(op.inner_dims_pos.elements, map(index_value, op.tiles), strict=True):
            within.append(arith.RemUIOp(indices[axis], tile).result)
            indices[axis] = arith.DivUIOp(indices[axis], tile).result
        return tensor.ExtractOp(op.source, [*(indices[axis] for axis in op.outer_order), *within])

    return tabulate(op.dest, element_at)


def decompose_softmax(op: linalg.SoftmaxOp) -> Sequence[Value]:
    """On tensors or on buffers. The greatest element of each row is subtracted first, so that `exp` stays finite."""
    input: Value[Any] = op.input
    element, rank, axis = input.type.element_type, input.type.rank, op.dimension.value
    on_tensors = isinstance(input.type, TensorType)
    if not isinstance(element, FloatType) or on_tensors != bool(op.results):
        raise op.error("can be decomposed only on floats, either all in tensors or all in buffers")
    whole, row = AffineMap.identity(rank), without_axes(rank, [axis])
    sizes: list[Mixed] = [size_of(input, each) for each in range(rank) if each != axis]

    def filled(number: float) -> Value:
        start = arith.ConstantOp(number, result=element).result
        if on_tensors:
            return linalg.FillOp([start], [tensor.EmptyOp(sizes, element).result]).result
        buffer = memref.AllocOp(MemRefType(static_entries(sizes), element), dynamic_entries(sizes)).result
        linalg.FillOp([start], [buffer])
        return buffer

    def update(ins: list[Value], out: Value, maps: list[AffineMap], compute: Callable[..., ValueLike]) -> Value:
        with (loops := generic(ins, [out], maps)) as elements:
            linalg.YieldOp([compute(*elements)])
        return loops.results[0] if on_tensors else out

    greatest = update([input], filled(float("-inf")), [whole, row], arith.MaximumFOp)
    powers = update([input, greatest], op.output, [whole, row, whole], lambda x, m, _: math.ExpOp(arith.SubFOp(x, m)))
    total = update([powers], filled(0.0), [whole, row], arith.AddFOp)
    result = update([total], powers, [row, whole], lambda sum, power: arith.DivFOp(power, sum))
    if on_tensors:
        return [result]
    memref.DeallocOp(greatest)
    memref.DeallocOp(total)
    return []
