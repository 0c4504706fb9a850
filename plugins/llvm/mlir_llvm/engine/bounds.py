"""Finds the loads and stores that need no check, and makes more of them, so that LLVM can vectorize their loops.

Constants prove some. For others in an innermost loop, one test before the loop chooses between a copy of it without
checks and the loop itself, which then fails where the NumPy engine does.
"""

from __future__ import annotations

from functools import cache, reduce
from typing import Any, NamedTuple

from mlir_builtin import DYNAMIC, BaseMemRefType, Flag, IntegerAttr, MemRefType, VectorType, i1, index
from mlir_core import (
    CallLike,
    Dialect,
    Effects,
    InsertionPoint,
    LoopLike,
    Operand,
    Operation,
    OptionalProperty,
    Result,
    Value,
    constant_of,
)
from mlir_dialects import arith, memref, scf, vector
from mlir_dialects.building import if_then, insert_at
from mlir_dialects.conversions.sizes import index_value, plus
from mlir_llvm.lowering.transfers import transferred_dims

_VIEWS = (memref.SubViewOp, memref.CastOp, memref.ExpandShapeOp, memref.CollapseShapeOp, memref.ReinterpretCastOp)
_MAX_DEPTH = 16
_MAX_FACTOR, _MAX_SPAN = 1 << 20, 1 << 40
"""While an index moves by no more than their product, its first and last values tell whether all are in bounds."""

_engine = Dialect("llvm_engine")


@_engine.op("usable")
class UsableOp(Operation):
    """Whether a buffer is alive, and may be written if that is asked. Only the engine's own copy of a module has it."""

    buffer = Operand(BaseMemRefType)
    writes = OptionalProperty(Flag)
    result = Result(i1)
    traits = (Effects(reads=[buffer]),)


def _origin(buffer: Value) -> Operation | None:
    while isinstance(source := buffer.defining_op, _VIEWS):
        buffer = source.operands[0]
    return source


class _Access(NamedTuple):
    op: Any
    buffer: Value[Any]
    extents: dict[int, int]
    """How many elements it takes from its index on, for each dimension that is yet to be proved."""

    def needs_usable_check(self, may_dangle: bool) -> bool:
        origin = _origin(self.buffer)
        if may_dangle and not isinstance(origin, memref.AllocaOp | memref.GetGlobalOp):
            return True
        return not self.op.results and not isinstance(origin, memref.AllocationOp)


def _access(op: Any) -> _Access | None:
    """What an op reads or writes, if that is a whole block of elements."""
    if isinstance(op, memref.LoadOp | memref.StoreOp):
        return _Access(op, op.memref, dict.fromkeys(range(len(op.indices)), 1))
    is_transfer = isinstance(op, vector.TransferReadOp | vector.TransferWriteOp)
    if not is_transfer and not isinstance(op, vector.LoadOp | vector.StoreOp):
        return None
    rank, shape = len(op.indices), (op.result if op.results else op.value).type.shape
    if not isinstance(op.base.type, MemRefType) or isinstance(op.base.type.element_type, VectorType):
        return None
    if is_transfer and (op.mask is not None or op.masking_op is not None or not all(op.dims_in_bounds)):
        return None
    extents = dict(zip(transferred_dims(op) if is_transfer else range(rank - len(shape), rank), shape, strict=True))
    return _Access(op, op.base, {dim: extents.get(dim, 1) for dim in range(rank)})


class Proved(NamedTuple):
    """The accesses that need no check that they are in bounds, and those whose buffer needs none."""

    inside: set[Operation]
    usable: set[Operation]


def proved_accesses(module: Operation, *, may_dangle: bool) -> Proved:
    """`may_dangle` says whether the program might use a buffer that is gone."""
    proved = Proved(set(), set())
    interval = cache(lambda value: _interval(value, _MAX_DEPTH))

    def is_inside(value: Value, extent: int, size: int) -> bool:
        known = interval(value)
        return size != DYNAMIC and known is not None and known[0] >= 0 and known[1] + extent <= size

    doubts: dict[Operation, list[_Access]] = {}
    for op, buffer, extents in filter(None, map(_access, module.walk())):
        shape = buffer.type.shape
        access = _Access(
            op, buffer, {dim: n for dim, n in extents.items() if not is_inside(op.indices[dim], n, shape[dim])}
        )
        if not access.extents:
            proved.inside.add(op)
        if is_usable := not access.needs_usable_check(may_dangle):
            proved.usable.add(op)
        if (access.extents or not is_usable) and isinstance(op.parent_op, scf.ForOp):
            doubts.setdefault(op.parent_op, []).append(access)
    for loop, accesses in doubts.items():
        _Versioning(loop, may_dangle).run(accesses, proved)
    return proved


def _number(value: Value) -> int | None:
    constant = constant_of(value)
    return constant.value if isinstance(constant, IntegerAttr) else None


def _interval(value: Value, depth: int) -> tuple[int, int] | None:
    """The least and the greatest number that an `index` may be, if constants tell."""
    if (number := _number(value)) is not None:
        return number, number
    op = value.defining_op
    loop = value.block.parent_op if op is None and value.block is not None else None
    if isinstance(loop, scf.ForOp) and value is loop.body.entry.arguments[0] and not loop.unsigned:
        ends = [_interval(bound, depth - 1) for bound in (loop.lower, loop.upper)] if depth else [None]
        return (ends[0][0], ends[1][1] - 1) if all(ends) and (_number(loop.step) or 0) > 0 else None  # type: ignore[index]
    if not depth or not isinstance(op, arith.AddIOp | arith.SubIOp | arith.MulIOp):
        return None
    a, b = (_interval(operand, depth // 2) for operand in op.operands)
    if a is None or b is None:
        return None
    corners = [
        x + y if isinstance(op, arith.AddIOp) else x - y if isinstance(op, arith.SubIOp) else x * y
        for x in a
        for y in b
    ]
    return (min(corners), max(corners)) if max(map(abs, corners)) < 1 << 62 else None


class _Versioning:
    def __init__(self, loop: Any, may_dangle: bool) -> None:
        self._loop, self._may_dangle = loop, may_dangle
        self._counter = loop.body.entry.arguments[0]

    def run(self, accesses: list[_Access], proved: Proved) -> None:
        loop = self._loop
        inner = [op for op in loop.walk() if op is not loop]
        may_free = self._may_dangle and any(
            CallLike.of(op) or isinstance(op, memref.DeallocOp | memref.ReallocOp) for op in inner
        )
        if may_free or loop.unsigned or self._counter.type is not index or any(map(LoopLike.of, inner)):
            return
        chosen = []
        for access in accesses:
            if not self._is_invariant(access.buffer):
                continue
            if all(self._slope(access.op.indices[dim], _MAX_DEPTH) is not None for dim in access.extents):
                proved.inside.add(access.op)
                chosen.append(access)
            elif access.needs_usable_check(self._may_dangle):
                chosen.append(access._replace(extents={}))
        if not chosen:
            return
        checked, uses = loop.clone(), [result.uses for result in loop.results]
        with insert_at(InsertionPoint.before(loop), loop.location):
            with if_then(self._all_safe(chosen)) as branch:
                fast = scf.YieldOp(loop.results)
            with branch.otherwise():
                slow = scf.YieldOp(checked.results)
        loop.move_before(fast)
        InsertionPoint.before(slow).block.insert(checked, slow)
        for result, its_uses in zip(branch.results, uses, strict=True):
            for use in its_uses:
                use.set(result)
        proved.usable.update(access.op for access in chosen)

    def _is_invariant(self, value: Value) -> bool:
        return value.block is not self._loop.body.entry

    def _slope(self, value: Value, depth: int) -> int | None:
        """By how much an index grows with the counter, if that is a small constant."""
        if value is self._counter or self._is_invariant(value) or _number(value) is not None:
            return int(value is self._counter)
        op = value.defining_op
        if not depth or not isinstance(op, arith.AddIOp | arith.SubIOp | arith.MulIOp):
            return None
        a, b = (self._slope(operand, depth // 2) for operand in op.operands)
        if a is None or b is None:
            return None
        if not isinstance(op, arith.MulIOp):
            slope = a + b if isinstance(op, arith.AddIOp) else a - b
        elif (factor := _number(op.rhs if a else op.lhs) if a or b else 0) is None:
            return None
        else:
            slope = (a or b) * factor
        return slope if abs(slope) <= _MAX_FACTOR else None

    def _all_safe(self, accesses: list[_Access]) -> Any:
        loop = self._loop

        @cache
        def constant(number: int) -> Value:
            return arith.ConstantOp(number, result=index).result

        @cache
        def at(value: Value, counter: Value) -> Value:
            if value is self._counter or self._is_invariant(value):
                return counter if value is self._counter else value
            op: Any = value.defining_op
            return (
                type(op)(*(at(it, counter) for it in op.operands)).result if op.operands else constant(op.value.value)
            )

        @cache
        def size(buffer: Value, dim: int) -> Value:
            return memref.DimOp(buffer, constant(dim)).result

        span = arith.SubIOp(arith.SubIOp(loop.upper, loop.lower), constant(1))
        step = arith.MaxSIOp(loop.step, constant(1))
        last = arith.AddIOp(loop.lower, arith.SubIOp(span, arith.RemUIOp(span, step))).result
        tests: list[Any] = [arith.CmpIOp("ult", span, constant(_MAX_SPAN)), arith.CmpIOp("sgt", loop.step, constant(0))]
        reaches = {
            (at(op.indices[dim], end), lane, size(buffer, dim)): None
            for op, buffer, extents in accesses
            for dim, extent in extents.items()
            for end in (loop.lower, last)
            for lane in (0, extent - 1)
        }
        tests += [arith.CmpIOp("ult", index_value(plus(start, lane)), limit) for start, lane, limit in reaches]
        unsure = ((it.buffer, not it.op.results) for it in accesses if it.needs_usable_check(self._may_dangle))
        tests += [UsableOp(*pair) for pair in dict.fromkeys(unsure)]
        return reduce(arith.AndIOp, tests)
