"""The optional SPIR-V plugin: the `spirv` dialect, its binary format, and the lowering of `gpu` kernels."""

__all__: list[str] = []
