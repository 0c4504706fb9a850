"""Shardy's dialect, in which JAX says how a program is spread over devices."""

from mlir_stablehlo.sdy.attributes import (
    AxesAttr,
    AxesPerDimensionAttr,
    AxisMove,
    AxisMovesAttr,
    AxisRef,
    DimensionSharding,
    ManualAxesAttr,
    MeshAttr,
    MeshAxis,
    ShardingAttr,
    ShardingPerValueAttr,
    sdy,
)
from mlir_stablehlo.sdy.ops import (
    AllGatherOp,
    AllReduceOp,
    AllSliceOp,
    AllToAllOp,
    CollectivePermuteOp,
    ConstantOp,
    DataFlowEdgeOp,
    FuncDataFlowEdgeOp,
    ManualComputationOp,
    MeshOp,
    NamedComputationOp,
    PropagationBarrierOp,
    PropagationDirection,
    ReduceScatterOp,
    ReplicatedToUnreducedOp,
    ReshardOp,
    ReturnOp,
    ShardedToUnreducedOp,
    ShardingConstraintOp,
    ShardingGroupOp,
)

__all__ = [
    "AllGatherOp", "AllReduceOp", "AllSliceOp", "AllToAllOp", "AxesAttr", "AxesPerDimensionAttr", "AxisMove",
    "AxisMovesAttr", "AxisRef", "CollectivePermuteOp", "ConstantOp", "DataFlowEdgeOp", "DimensionSharding",
    "FuncDataFlowEdgeOp", "ManualAxesAttr", "ManualComputationOp", "MeshAttr", "MeshAxis", "MeshOp",
    "NamedComputationOp", "PropagationBarrierOp", "PropagationDirection", "ReduceScatterOp", "ReplicatedToUnreducedOp",
    "ReshardOp", "ReturnOp", "ShardedToUnreducedOp", "ShardingAttr", "ShardingConstraintOp", "ShardingGroupOp",
    "ShardingPerValueAttr", "sdy",
]  # fmt: skip
