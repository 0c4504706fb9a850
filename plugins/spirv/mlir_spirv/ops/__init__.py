"""The ops of the `spirv` dialect. Importing this registers them all."""

from mlir_spirv.dialect import spirv

__all__ = ["spirv"]
