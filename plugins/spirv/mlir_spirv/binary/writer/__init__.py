"""Writes a `spirv.module` as a binary."""

from mlir_spirv.binary.writer.module import write_module

__all__ = ["write_module"]
