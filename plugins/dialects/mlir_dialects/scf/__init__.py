"""Structured control flow: branches and loops whose bodies are regions.

A constructor creates the op's blocks with their arguments, and adds each terminator that has no values to pass.
"""

from mlir_dialects.scf.branches import ExecuteRegionOp, IfOp, IndexSwitchOp
from mlir_dialects.scf.dialect import YieldOp, scf
from mlir_dialects.scf.forall import DeviceMapping, DeviceMask, ForallOp, InParallelOp
from mlir_dialects.scf.loops import ConditionOp, ForOp, WhileOp
from mlir_dialects.scf.parallel import ParallelOp, ReduceOp, ReduceReturnOp

__all__ = [
    "ConditionOp",
    "DeviceMapping",
    "DeviceMask",
    "ExecuteRegionOp",
    "ForOp",
    "ForallOp",
    "IfOp",
    "InParallelOp",
    "IndexSwitchOp",
    "ParallelOp",
    "ReduceOp",
    "ReduceReturnOp",
    "WhileOp",
    "YieldOp",
    "scf",
]
