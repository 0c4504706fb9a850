"""Registers the dialect and its binary format."""

from mlir_core import Register, hookimpl

_MAGIC = 0x07230203


@hookimpl
def register_dialects(register: Register) -> None:
    register("spirv", "mlir_spirv.ops:spirv")


@hookimpl
def register_serializers(register: Register) -> None:
    magic = [_MAGIC.to_bytes(4, "little"), _MAGIC.to_bytes(4, "big")]
    register("spirv", "mlir_spirv.binary.serializer:serializer", magic=magic, help="a SPIR-V binary")


@hookimpl
def register_flags(register: Register) -> None:
    register("spirv-debug-lines", "write each op's location into a SPIR-V binary, as OpLine")
