"""The dialect object, with the rules for its discardable attributes."""

from mlir_builtin import DenseI32Array, ModuleOp, unit
from mlir_core import Attribute, Dialect, Effects, Operation

CONTAINER_MODULE = "gpu.container_module"
KERNEL = "gpu.kernel"

LaunchSize = DenseI32Array.where(lambda sizes: len(sizes) == 3, "an array of three i32")

Convergent = Effects(reads=True)
"""The op depends on which lanes run it together. As a read, it may be erased, but stays under its control flow."""


class _GPUDialect(Dialect):
    def verify_op_attribute(self, op: Operation, name: str, value: Attribute) -> None:
        if name in ("gpu.known_block_size", "gpu.known_grid_size", "gpu.known_cluster_size"):
            if not LaunchSize.matches(value):
                raise op.error(f"needs {LaunchSize.description} as '{name}', but has {value}")
        elif name == CONTAINER_MODULE and value is unit and not isinstance(op, ModuleOp):
            raise op.error(f"cannot have '{name}', which belongs on a 'builtin.module'")


gpu = _GPUDialect("gpu", pure=True)
