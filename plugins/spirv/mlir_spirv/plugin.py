"""Registers the dialect, its binary format, the lowering to it and the engine that runs that."""

from mlir_core import Register, hookimpl

_MAGIC = 0x07230203


@hookimpl
def register_dialects(register: Register) -> None:
    register("spirv", "mlir_spirv.ops:spirv")


@hookimpl
def register_serializers(register: Register) -> None:
    magic = [_MAGIC.to_bytes(4, "little"), _MAGIC.to_bytes(4, "big")]
    register("spirv", "mlir_spirv.binary.serializer:serializer", magic=magic, help="a SPIR-V binary", suffix=".spv")


@hookimpl
def register_flags(register: Register) -> None:
    register("spirv-debug-lines", "write each op's location into a SPIR-V binary, as OpLine")


@hookimpl
def register_passes(register: Register) -> None:
    kernels, requirements = "mlir_spirv.lowering.kernels", "mlir_spirv.requirements"
    register("convert-gpu-to-spirv", f"{kernels}:convert_gpu_to_spirv", help="Add a spirv.module with the gpu kernels")
    register("spirv-update-vce", f"{requirements}:update_vce", help="Make a spirv.module require just what it needs")


@hookimpl
def register_pipelines(register: Register) -> None:
    register("gpu-to-spirv", "mlir_spirv.lowering.kernels:gpu_to_spirv", help="Compile the gpu kernels for Vulkan")


@hookimpl(optionalhook=True)
def register_engines(register: Register) -> None:
    register("vulkan", "mlir_spirv.engine.engine:VulkanEngine")


@hookimpl(optionalhook=True)
def register_evaluators(register: Register) -> None:
    register("vulkan_engine", "mlir_spirv.engine.host:EVALUATORS")
