"""The ops of the `spirv` dialect. Importing this registers them all."""

from mlir_spirv import attributes, types  # noqa: F401
from mlir_spirv.dialect import spirv
from mlir_spirv.ops import cast, composite, cooperative_matrix, image, matrix, memory, misc  # noqa: F401
from mlir_spirv.ops import arithmetic, bit, cl, gl, logical  # noqa: F401

__all__ = ["spirv"]
