"""Ops that tell a thread where it is, and how large the launch is."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from mlir_builtin import (
    IndexAttr,
    index,
)
from mlir_core import (
    Operation,
    OptionalProperty,
    Property,
    Pure,
    Result,
    Traits,
    Value,
)
from mlir_dialects.gpu.attributes import (
    DimensionAttr,
)
from mlir_dialects.gpu.dialect import gpu


class DimensionOp(Operation):
    """An id or a size along one axis. Exceeding `upper_bound` is undefined."""

    dimension = Property(DimensionAttr)
    upper_bound = OptionalProperty(IndexAttr)
    result = Result(index)
    traits: ClassVar[Traits] = (Pure,)
    syntax = "$dimension (`upper_bound` $upper_bound^)? attr-dict"

    def result_names(self) -> Mapping[Value, str]:
        return {self.result: f"{self.name.removeprefix('gpu.')}_{self.dimension.value.name}"}


@gpu.op("thread_id")
class ThreadIdOp(DimensionOp):
    """The thread's position in its block."""


@gpu.op("block_id")
class BlockIdOp(DimensionOp):
    """The block's position in the grid."""


@gpu.op("global_id")
class GlobalIdOp(DimensionOp):
    """The thread's position in the grid."""


@gpu.op("block_dim")
class BlockDimOp(DimensionOp):
    """The number of threads in a block."""


@gpu.op("grid_dim")
class GridDimOp(DimensionOp):
    """The number of blocks in the grid."""


@gpu.op("cluster_id")
class ClusterIdOp(DimensionOp):
    """The cluster's position in the grid."""


@gpu.op("cluster_block_id")
class ClusterBlockIdOp(DimensionOp):
    """The block's position in its cluster."""


@gpu.op("cluster_dim")
class ClusterDimOp(DimensionOp):
    """The number of clusters in the grid."""


@gpu.op("cluster_dim_blocks")
class ClusterDimBlocksOp(DimensionOp):
    """The number of blocks in a cluster."""


@gpu.op("lane_id")
class LaneIdOp(Operation):
    """The thread's position in its subgroup."""

    upper_bound = OptionalProperty(IndexAttr)
    result = Result(index)
    traits = (Pure,)
    syntax = "(`upper_bound` $upper_bound^)? attr-dict"


class _SubgroupQueryOp(Operation):
    upper_bound = OptionalProperty(IndexAttr)
    result = Result(index)
    traits: ClassVar[Traits] = (Pure,)
    syntax = "(`upper_bound` $upper_bound^)? attr-dict `:` type($result)"


@gpu.op("subgroup_id")
class SubgroupIdOp(_SubgroupQueryOp):
    """The subgroup's position in its workgroup."""


@gpu.op("num_subgroups")
class NumSubgroupsOp(_SubgroupQueryOp):
    """The number of subgroups in a workgroup."""


@gpu.op("subgroup_size")
class SubgroupSizeOp(_SubgroupQueryOp):
    """The number of threads in a subgroup."""
