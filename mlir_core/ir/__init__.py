"""Generic IR: the structure of an op, blocks, regions, values, the bases of types and attributes, and documents."""

from mlir_core.ir.checkpoint import Checkpoint
from mlir_core.ir.cloning import build_op, describe_op
from mlir_core.ir.equivalence import structural_key
from mlir_core.ir.interface import subject_of
from mlir_core.ir.journal import Journal
from mlir_core.ir.value import as_value, values_used_out_of_order

__all__ = [
    "Checkpoint", "Journal", "as_value", "build_op", "describe_op", "structural_key", "subject_of",
    "values_used_out_of_order",
]  # fmt: skip
