# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable
from typing import Any
from mlir_core import Effect, HasEffects
from mlir_llvm.llvm.calls import BundlingOp
from mlir_llvm.llvm.intr.base import IntrinsicOp
ANNOTATED: dict[str, Any] = ...
class _Bulk(IntrinsicOp, HasEffects):
    def effects(self: Any) -> Iterable[Effect]: ...
class _Assume(BundlingOp, IntrinsicOp): ...
