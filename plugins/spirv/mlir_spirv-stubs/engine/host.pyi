# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_core import Attribute, Location, ValueLike
from dataclasses import dataclass
from typing import Any
from mlir_core import Dialect, Operation, VariadicOperand
from mlir_runner import Evaluators, MemRef
from mlir_spirv.engine.device import Device
from mlir_spirv.engine.kernels import Kernel
vulkan_engine = Dialect('vulkan_engine')
EVALUATORS = Evaluators()
class DispatchOp(Operation):
    bounds = VariadicOperand()
    scalars = VariadicOperand()
    buffers = VariadicOperand()
    __match_args__ = ('bounds', 'scalars', 'buffers')
    def __init__(self, bounds: Iterable[ValueLike]=..., scalars: Iterable[ValueLike]=..., buffers: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FetchOp(Operation):
    read = VariadicOperand()
    written = VariadicOperand()
    __match_args__ = ('read', 'written')
    def __init__(self, read: Iterable[ValueLike]=..., written: Iterable[ValueLike]=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
@dataclass
class _Mirror:
    buffer: Any
    dtype: Any
    is_newer: bool = ...
class Session:
    def __init__(self, device: Device, module: Operation, kernels: dict[DispatchOp, Kernel]) -> None: ...
    @staticmethod
    def of(op: Operation) -> Session: ...
    def upload(self, memref: MemRef, is_written: bool) -> Any: ...
    def download(self, memref: MemRef, is_written: bool) -> None: ...
    def report_fault(self) -> None: ...
    numbers: Any
    fault: Any
    may_have_fault: Any
    device: Any
    kernels: Any
