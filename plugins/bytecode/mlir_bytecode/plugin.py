"""Registers the bytecode format, and declares the hook for dialects' encodings."""

from collections.abc import Callable

from mlir_bytecode.names_section import NAMES_SECTION, names_section
from mlir_core import Register, hookimpl, hookspec


class BytecodeHooks:
    @hookspec
    def register_dialect_encodings(self, register: Register) -> None:
        """`register(prefix, encoding)`: a dialect's `DialectEncoding`, loaded when bytecode needs it."""


@hookimpl
def register_hookspecs(register: Callable[..., None]) -> None:
    register(BytecodeHooks, keywords=(), per_dialect=True)


@hookimpl
def register_serializers(register: Register) -> None:
    reference = "mlir_bytecode.serializer:serializer"
    register(
        "bytecode",
        reference,
        magic=[b"ML\xefR"],
        help="MLIR bytecode",
        opt_flag="emit-bytecode",
        suffix=".mlirbc",
        print_options=["debug_info"],
        lossless=True,
    )


@hookimpl
def register_resource_sections(register: Register) -> None:
    register(NAMES_SECTION, names_section)


@hookimpl
def register_dialect_encodings(register: Register) -> None:
    register("builtin", "mlir_bytecode.builtin:encoding")
