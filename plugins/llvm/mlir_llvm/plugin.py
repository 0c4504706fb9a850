"""Registers the `llvm` and `dlti` dialects."""

from mlir_core import Register, hookimpl


@hookimpl
def register_dialects(register: Register) -> None:
    register("dlti", "mlir_llvm.dlti:dlti")
    register("llvm", "mlir_llvm.llvm:llvm")


@hookimpl
def register_dialect_encodings(register: Register) -> None:
    register("llvm", "mlir_llvm.encoding:encoding")
