"""Takes a function from tensors to kernels, and calls it."""

from __future__ import annotations

import threading
from itertools import combinations
from typing import Any

import numpy as np

from mlir_builtin import BaseMemRefType, MemRefType, f64
from mlir_core import CallableLike, InsertionPoint, MLIRError, Operation
from mlir_core.interfaces import symbol_name_of
from mlir_dialects import linalg, memref
from mlir_dialects.building import insert_at
from mlir_dialects.conversions.sizes import assert_sizes_agree
from mlir_runner import CannotRun, Options, Program, RunError, copy_with_entry
from mlir_spirv.engine.device import Device, open_device
from mlir_spirv.engine.host import Session
from mlir_spirv.engine.kernels import OWN_BUFFERS
from mlir_spirv.engine.offloading import offload


class VulkanEngine:
    """A function whose loops run on the device. Calls from several threads take turns."""

    def __init__(self, function: Operation, options: Options) -> None:
        self._function, name = function, symbol_name_of(function) or ""
        signature = CallableLike.of(function)
        assert signature is not None
        self._is_buffer = [isinstance(type, BaseMemRefType) for type in signature.argument_types]
        try:
            device = open_device(function)
            module = _lowered_to_loops(function, device)
            self._session = Session(device, module, offload(module, name))
        except RunError:
            raise
        except MLIRError as error:
            raise CannotRun(*error.diagnostics) from None
        self._lock = threading.RLock()
        self._host = Program(module, name, **options._asdict())

    def __call__(self, *arguments: Any) -> tuple[Any, ...]:
        buffers = [array for array, is_buffer in zip(arguments, self._is_buffer, strict=True) if is_buffer]
        for a, b in combinations(buffers, 2):
            is_same = (a.ctypes.data, a.nbytes, a.dtype) == (b.ctypes.data, b.nbytes, b.dtype)
            if not is_same and np.shares_memory(a, b):
                raise CannotRun(*self._function.error("gets two buffers that overlap in part").diagnostics)
        with self._lock:
            try:
                return self._host(*arguments)
            finally:
                self._session.report_fault()  # If the host failed too, a kernel's fault came first.


def _lowered_to_loops(function: Operation, device: Device) -> Operation:
    module, context = copy_with_entry(function), function.context
    if any(op.name.startswith(("stablehlo.", "chlo.")) for op in module.walk()):
        options = "{compensated-sums}" if f64 in device.missing_floats else ""
        context.run(f"stablehlo-legalize-to-linalg{options}", module)
    context.run("inline{default-pipeline=''},convert-elementwise-to-linalg", module)
    fused = module.clone()
    context.run("linalg-fuse-elementwise-ops", fused)
    if all(len(op.operands) <= device.most_buffers - OWN_BUFFERS for op in fused.walk(linalg.GenericOp)):
        module = fused
    context.run("one-shot-bufferize", module)
    for copy in list(module.walk(memref.CopyOp)):
        if all(isinstance(type, MemRefType) for type in copy.operand_types):
            with insert_at(InsertionPoint.before(copy), copy.location):
                linalg.CopyOp([copy.source], [copy.target])
            copy.erase()
    assert_sizes_agree(module)
    context.run("convert-linalg-to-parallel-loops,lower-affine", module)
    return module
