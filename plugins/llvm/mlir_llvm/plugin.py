"""Registers the `llvm` and `dlti` dialects, the lowering to them, LLVM IR as a format, and the native engine."""

from collections.abc import Callable

from mlir_core import Register, hookimpl, hookspec


class LoweringHooks:
    @hookspec
    def register_llvm_lowerings(self, register: Register) -> None:
        """`register(prefix, populate)`: `populate(patterns, converter)` adds what lowers a dialect's ops and types."""


@hookimpl
def register_hookspecs(register: Callable[..., None]) -> None:
    register(LoweringHooks, keywords=(), shared=True, per_dialect=True)


@hookimpl
def register_dialects(register: Register) -> None:
    register("dlti", "mlir_llvm.dlti:dlti")
    register("llvm", "mlir_llvm.llvm:llvm")


@hookimpl
def register_dialect_encodings(register: Register) -> None:
    register("llvm", "mlir_llvm.encoding:encoding")


@hookimpl
def register_passes(register: Register) -> None:
    register("convert-to-llvm", "mlir_llvm.lowering.conversion:convert_to_llvm", help="Lower to the llvm dialect")


@hookimpl
def register_serializers(register: Register) -> None:
    serializer = "mlir_llvm.export.module:serializer"
    register("llvmir", serializer, help="LLVM IR as text", translate_flag="mlir-to-llvmir", suffix=".ll")


@hookimpl(optionalhook=True)
def register_engines(register: Register) -> None:
    register("llvm", "mlir_llvm.engine.engine:NativeEngine")
