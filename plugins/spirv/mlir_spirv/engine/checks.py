"""Makes a kernel report undefined behaviour, which a device would pass over in silence."""

from __future__ import annotations

from functools import reduce
from typing import Any, NamedTuple

from mlir_builtin import DYNAMIC, IntegerAttr, MemRefType, VectorType, i64
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import Diagnostic, InsertionPoint, Operation, Value, ValueLike
from mlir_dialects import arith, cf, memref, scf, ub
from mlir_dialects import index as index_ops
from mlir_dialects.building import for_range, if_then, insert_at
from mlir_dialects.conversions.sizes import index_value, size_of
from mlir_runner import LimitExceeded, RunError, UndefinedBehavior

_ACCESSES = memref.LoadOp | memref.StoreOp | memref.AtomicRMWOp | memref.GenericAtomicRMWOp
_CHECKED_VIEWS = memref.SubViewOp | memref.CastOp | memref.ExpandShapeOp
_SIGNED_QUOTIENTS = (
    arith.DivSIOp | arith.CeilDivSIOp | arith.FloorDivSIOp
    | index_ops.DivSOp | index_ops.CeilDivSOp | index_ops.FloorDivSOp
)  # fmt: skip
_OTHER_DIVISIONS = (
    arith.DivUIOp | arith.CeilDivUIOp | arith.RemSIOp | arith.RemUIOp
    | index_ops.DivUOp | index_ops.CeilDivUOp | index_ops.RemSOp | index_ops.RemUOp
)  # fmt: skip


class Check(NamedTuple):
    kind: type[RunError]
    diagnostics: tuple[Diagnostic, ...]

    def error(self) -> RunError:
        return self.kind(*self.diagnostics)


def _all(conditions: list[ValueLike]) -> ValueLike:
    return reduce(arith.AndIOp, conditions)


def _like(value: Value[Any], number: int) -> Operation:
    return arith.ConstantOp(IntegerAttr.from_bits(number % (1 << value.type.width), value.type))


class Checks:
    """The checks of one kernel. One that fails writes `code` plus its number to `fault`, unless another did before."""

    def __init__(self, fault: Value, code: Value) -> None:
        self._fault, self._code = fault, code
        self.listed: list[Check] = []

    def none_failed(self) -> Operation:
        return arith.CmpIOp("eq", memref.LoadOp(self._fault, [index_value(0)]), arith.ConstantOp(0, result=i64))

    def probe_loops(self, loop: Operation, length: Value) -> None:
        """Build a loop of two iterations. A driver that has cut a loop short runs only one of each later loop."""
        with (probe := for_range(0, length, inits=[index_value(0)])) as (_, done):
            scf.YieldOp([arith.AddIOp(arith.AddIOp(done, done), index_value(1))])
        with if_then(arith.CmpIOp("ne", probe.results[0], index_value(3))):
            self._report(loop, "has more iterations in one thread than the device's driver runs", LimitExceeded)

    def guard(self, op: Operation) -> None:
        """Let `op` run only if it is defined."""
        with insert_at(InsertionPoint.before(op), op.location):
            if isinstance(op, ub.UnreachableOp):
                self._report(op, "is reached", UndefinedBehavior)
            conditions, message = _precondition(op)
            if not conditions:
                return
            with if_then(_all(conditions)) as branch:
                scf.YieldOp([ub.PoisonOp(result=value.type) for value in _guarded_results(op)])
            with branch.otherwise():
                self._report(op, message, UndefinedBehavior)
                scf.YieldOp([ub.PoisonOp(result=value.type) for value in _guarded_results(op)])
        if isinstance(op, cf.AssertOp):
            op.erase()
        elif not isinstance(op, _CHECKED_VIEWS):
            end = branch.op.regions[0].entry[-1]
            op.replace_uses(branch.results)
            op.move_before(end)
            end.set_operands(op.results)

    def _report(self, op: Operation, message: str, kind: type[RunError]) -> None:
        self.listed.append(Check(kind, tuple(op.error(message).diagnostics)))
        with if_then(self.none_failed()):
            code = arith.IndexCastOp(arith.AddIOp(self._code, index_value(len(self.listed))), result=i64)
            memref.StoreOp(code, self._fault, [index_value(0)])


def _guarded_results(op: Operation) -> list[Value]:
    """A view cannot leave a branch, so a wrong one is only reported. wgpu keeps each access inside its buffer."""
    return [] if isinstance(op, _CHECKED_VIEWS) else list(op.results)


def _precondition(op: Any) -> tuple[list[ValueLike], str]:
    """Build what must hold for `op` to be defined, and say what is wrong if it does not."""
    if isinstance(op, _ACCESSES):
        sizes = [index_value(size_of(op.memref, axis)) for axis in range(len(op.indices))]
        return [arith.CmpIOp("ult", *pair) for pair in zip(op.indices, sizes, strict=True)], "is out of bounds"
    if isinstance(op, memref.SubViewOp):
        slices = zip(op.mixed_offsets, op.mixed_sizes, op.mixed_strides, strict=True)
        return [
            _fits(*map(index_value, (size_of(op.source, axis), *each))) for axis, each in enumerate(slices)
        ], "is out of bounds"
    if isinstance(op, memref.CastOp | memref.ExpandShapeOp) and all(
        isinstance(each.type, MemRefType) for each in (op.source, op.result)
    ):
        return _sizes_agree(op), "gives a shape that does not fit its source"
    if isinstance(op, _SIGNED_QUOTIENTS | _OTHER_DIVISIONS) and (constant_integer(op.rhs) or 0) <= 0:
        if isinstance(op.rhs.type, VectorType):
            raise op.error("cannot be checked for a division by zero on the device, as it works on vectors")
        conditions: list[ValueLike] = [arith.CmpIOp("ne", op.rhs, _like(op.rhs, 0))]
        if isinstance(op, _OTHER_DIVISIONS):
            return conditions, "divides by zero"
        dividend: Value[Any] = op.lhs
        least = _like(dividend, 1 << dividend.type.width - 1)
        fits = arith.OrIOp(arith.CmpIOp("ne", op.lhs, least), arith.CmpIOp("ne", op.rhs, _like(op.rhs, -1)))
        return [*conditions, fits], "divides by zero, or overflows"
    if isinstance(op, scf.ForOp) and (constant_integer(op.step) or 0) <= 0:
        advances = arith.CmpIOp("ne" if op.unsigned else "sgt", op.step, _like(op.step, 0))
        is_empty = arith.CmpIOp("uge" if op.unsigned else "sge", op.lower, op.upper)
        return [arith.OrIOp(advances, is_empty)], "has a step that is not positive"
    if isinstance(op, memref.DimOp) and constant_integer(op.dimension) not in range(op.source.type.rank):
        return [
            arith.CmpIOp("ult", op.dimension, index_value(op.source.type.rank))
        ], "asks for a dimension past the rank"
    if isinstance(op, cf.AssertOp):
        return [op.operands[0]], f"failed: {op.message.value}"
    return [], ""


def _sizes_agree(op: Any) -> list[ValueLike]:
    if isinstance(op, memref.CastOp):
        stated = {axis: [size] for axis, size in enumerate(op.result.type.shape) if size != DYNAMIC}
    else:
        stated = {axis: [op.mixed_output_shape[dim] for dim in group] for axis, group in enumerate(op.groups)}
    return [
        arith.CmpIOp("eq", index_value(size_of(op.source, axis)), reduce(_times, map(index_value, sizes)))
        for axis, sizes in stated.items()
    ]


def _times(a: Value, b: Value) -> Value:
    return arith.MulIOp(a, b).result


def _fits(extent: Value, offset: Value, size: Value, stride: Value) -> Operation:
    last = arith.AddIOp(offset, arith.MulIOp(arith.SubIOp(size, index_value(1)), stride))
    is_inside = _all([arith.CmpIOp("ult", offset, extent), arith.CmpIOp("ult", last, extent)])
    is_inside = arith.AndIOp(is_inside, arith.CmpIOp("sgt", size, index_value(0)))
    return arith.OrIOp(arith.CmpIOp("eq", size, index_value(0)), is_inside)
