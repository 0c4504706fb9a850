"""Building functions, loops, conditionals and structured ops in `with` blocks, and outlining ops into a function."""

from mlir_dialects.building.control_flow import IfBuilder, define_function, for_range, if_then, while_loop
from mlir_dialects.building.insertion import RegionBuilder, insert_at
from mlir_dialects.building.outlining import outline
from mlir_dialects.building.structured import generic

__all__ = [
    "IfBuilder",
    "RegionBuilder",
    "define_function",
    "for_range",
    "generic",
    "if_then",
    "insert_at",
    "outline",
    "while_loop",
]
