"""Collectives and shardings, for a program that runs on one device."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from mlir_builtin import DenseElementsAttr, IntegerAttr
from mlir_core import Operation, SymbolReference
from mlir_runner import Machine, Unsupported
from mlir_stablehlo import sdy, stablehlo
from mlir_stablehlo.evaluation.numbers import converter
from mlir_stablehlo.evaluation.table import EVALUATORS, Function, Tensor

_SEVERAL = "needs several devices, but the engine is one"


def require_one_device(op: Operation, groups: Any = None) -> None:
    """Refuse an op whose module, or whose groups of processes, speak of another device."""
    if isinstance(groups, DenseElementsAttr):
        if any(process > 0 for process in groups.elements):
            raise Unsupported(_SEVERAL)
    elif groups is not None:
        raise Unsupported("has groups that are given by the axes of a mesh")
    outer: Operation | None = op
    while outer is not None:
        for name in ("mhlo.num_replicas", "mhlo.num_partitions"):
            if isinstance(count := outer.attributes.get(name), IntegerAttr) and count.value > 1:
                raise Unsupported(_SEVERAL)
        outer = outer.parent_op


@EVALUATORS.of(stablehlo.ReplicaIdOp, stablehlo.PartitionIdOp)
def _process_id(op: Any, machine: Machine) -> Function:
    require_one_device(op)
    return lambda: np.zeros((), np.uint32)


@EVALUATORS.of(
    stablehlo.AllGatherOp,
    stablehlo.AllReduceOp,
    stablehlo.AllToAllOp,
    stablehlo.CollectiveBroadcastOp,
    stablehlo.CollectiveReduceOp,
)
def _among_one(op: Any, machine: Machine) -> Function:
    require_one_device(op, op.replica_groups)
    converters = [converter(value.type, result.type) for value, result in zip(op.inputs, op.outputs, strict=False)]

    def exchange(arrays: Sequence[Tensor], *region: Function) -> list[Tensor]:
        return [convert(array) for convert, array in zip(converters, arrays, strict=False)]

    return exchange


@EVALUATORS.of(stablehlo.CrossReplicaSumOp, stablehlo.ReduceScatterOp)
def _reduce_among_one(op: Any, machine: Machine) -> Function:
    require_one_device(op, op.replica_groups)
    convert = converter(op.operand.type, op.result.type)
    return lambda array, *region: convert(array)


@EVALUATORS.of(stablehlo.CollectivePermuteOp)
def _collective_permute(op: stablehlo.CollectivePermuteOp, machine: Machine) -> Function:
    require_one_device(op, op.source_target_pairs)
    return (lambda array: array) if op.source_target_pairs.elements else np.zeros_like


@EVALUATORS.of(stablehlo.AsyncStartOp)
def _async_start(op: stablehlo.AsyncStartOp, machine: Machine) -> Function:
    return lambda inputs, body: body(*inputs)


@EVALUATORS.of(stablehlo.AsyncDoneOp)
def _async_done(op: stablehlo.AsyncDoneOp, machine: Machine) -> Function:
    return lambda future: future[0]


@EVALUATORS.of(
    sdy.AllGatherOp,
    sdy.AllReduceOp,
    sdy.AllSliceOp,
    sdy.AllToAllOp,
    sdy.CollectivePermuteOp,
    sdy.DataFlowEdgeOp,
    sdy.FuncDataFlowEdgeOp,
    sdy.PropagationBarrierOp,
    sdy.ReduceScatterOp,
    sdy.ReplicatedToUnreducedOp,
    sdy.ReshardOp,
    sdy.ShardedToUnreducedOp,
    sdy.ShardingConstraintOp,
    sdy.ShardingGroupOp,
    consumes=["input", "tensor"],
)
def _same_tensor(op: Any, machine: Machine) -> Function:
    """A value is the whole tensor, however it is spread over a mesh."""
    return lambda array: array


@EVALUATORS.of(sdy.NamedComputationOp, sdy.ManualComputationOp, consumes=["inputs"])
def _computation(op: Any, machine: Machine) -> Function:
    if isinstance(op, sdy.ManualComputationOp):
        for sharding in (*op.in_shardings.shardings, *op.out_shardings.shardings):
            mesh: Any = sharding.mesh
            mesh = machine.symbol(op, mesh).mesh if isinstance(mesh, SymbolReference) else mesh
            if any(axis.size > 1 and axis.name in op.manual_axes.names for axis in mesh.axes):
                raise Unsupported(_SEVERAL)
    return lambda inputs, body: body(*inputs)
