"""The intrinsics. Each is a class named after its mnemonic: `llvm.intr.vector.reduce.add` is `VectorReduceAddOp`."""

from typing import TYPE_CHECKING, Any

from mlir_llvm.llvm.dialect import llvm
from mlir_llvm.llvm.intr import numbers, runtime, vectors  # noqa: F401
from mlir_llvm.llvm.intr.base import Immediate, IntrinsicOp

_CLASSES = {cls.__name__: cls for cls in llvm.ops.values() if issubclass(cls, IntrinsicOp)}
globals().update(_CLASSES)

if TYPE_CHECKING:

    def __getattr__(name: str) -> Any: ...


__all__ = ["Immediate", "IntrinsicOp", *_CLASSES]
