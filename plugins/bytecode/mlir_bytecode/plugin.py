"""Registers the bytecode format."""

from mlir_bytecode.names_section import NAMES_SECTION, names_section
from mlir_core import Register, hookimpl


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
    )


@hookimpl
def register_resource_sections(register: Register) -> None:
    register(NAMES_SECTION, names_section)
