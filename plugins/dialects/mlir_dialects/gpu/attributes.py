"""The attributes that wrap one case of an enumeration."""

from __future__ import annotations

from mlir_core import (
    Attribute,
    Parameter,
)
from mlir_dialects.gpu.dialect import gpu
from mlir_dialects.gpu.enums import (
    AddressSpace,
    AllReduceOperation,
    BroadcastType,
    Dimension,
    MMAElementwiseOp,
    Prune2To4SpMatFlag,
    ShuffleMode,
    SpGEMMWorkEstimationOrComputeKind,
    TransposeMode,
)


@gpu.attribute("address_space")
class AddressSpaceAttr(Attribute):
    """The memory space of a memref: `#gpu.address_space<workgroup>`."""

    value = Parameter(AddressSpace)
    syntax = "`<` $value `>`"


@gpu.attribute("dim")
class DimensionAttr(Attribute):
    """An axis of the grid."""

    value = Parameter(Dimension)
    syntax = "$value"


@gpu.attribute("all_reduce_op")
class AllReduceOperationAttr(Attribute):
    """The operator of a reduction."""

    value = Parameter(AllReduceOperation)
    syntax = "$value"


@gpu.attribute("shuffle_mode")
class ShuffleModeAttr(Attribute):
    """The mode of a shuffle."""

    value = Parameter(ShuffleMode)
    syntax = "$value"


@gpu.attribute("broadcast")
class BroadcastTypeAttr(Attribute):
    """The source of a broadcast."""

    value = Parameter(BroadcastType)
    syntax = "$value"


@gpu.attribute("mma_element_wise")
class MMAElementwiseOpAttr(Attribute):
    """The operator of `gpu.subgroup_mma_elementwise`."""

    value = Parameter(MMAElementwiseOp)
    syntax = "$value"


@gpu.attribute("prune_2to4_spmat_flag")
class Prune2To4SpMatFlagAttr(Attribute):
    """The pruning of `gpu.create_2to4_spmat`."""

    value = Parameter(Prune2To4SpMatFlag)
    syntax = "$value"


@gpu.attribute("mat_transpose_mode")
class TransposeModeAttr(Attribute):
    """Whether a matrix operand is transposed."""

    value = Parameter(TransposeMode)
    syntax = "$value"


@gpu.attribute("spgemm_work_estimation_or_compute_kind")
class SpGEMMWorkEstimationOrComputeKindAttr(Attribute):
    """The phase of `gpu.spgemm_work_estimation_or_compute`."""

    value = Parameter(SpGEMMWorkEstimationOrComputeKind)
    syntax = "$value"
