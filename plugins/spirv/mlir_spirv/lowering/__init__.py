"""Lowering `gpu` kernels to a `spirv.module` for Vulkan."""
