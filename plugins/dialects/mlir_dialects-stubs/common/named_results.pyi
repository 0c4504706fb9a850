# Written by `mlir-core stubs`. Do not edit.
from typing import ClassVar
from mlir_core import Operation
class NamedResultOp(Operation):
    result_name: ClassVar[str] = ...
__all__ = ['NamedResultOp']
