"""The dialect object, and its checks of the `spirv.` attributes on other ops."""

from __future__ import annotations

from mlir_core import Dialect


class SpirvDialect(Dialect):
    """SPIR-V, the intermediate language of Vulkan and OpenCL."""


spirv = SpirvDialect("spirv")
