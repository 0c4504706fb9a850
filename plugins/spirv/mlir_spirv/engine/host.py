"""The two ops by which code on the NumPy engine drives the device, and where each buffer's contents are."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from math import prod
from typing import Any

import numpy as np

from mlir_core import Dialect, LimitError, Operation, VariadicOperand
from mlir_core.interfaces import Poison, Trap
from mlir_runner import (
    CannotRun,
    Evaluators,
    LimitExceeded,
    Machine,
    MemRef,
    UndefinedBehavior,
    Unsupported,
    element_of,
    signed_index,
)
from mlir_spirv.engine.device import Device
from mlir_spirv.engine.kernels import ENTRY_POINT, OWN_BUFFERS, THREADS, Header, Kernel
from mlir_spirv.engine.widening import stored_type

vulkan_engine = Dialect("vulkan_engine")
EVALUATORS = Evaluators()
_SESSIONS: weakref.WeakValueDictionary[Operation, Session] = weakref.WeakValueDictionary()
"""By the module, so that an evaluator finds its own."""
_ERRORS = ((Trap, UndefinedBehavior), (LimitError, LimitExceeded), (Unsupported, CannotRun))


@vulkan_engine.op("dispatch")
class DispatchOp(Operation):
    """Run a kernel for each point of a nest of loops. `bounds` has the lower and upper bound and the step of each."""

    bounds = VariadicOperand()
    scalars = VariadicOperand()
    buffers = VariadicOperand()


@vulkan_engine.op("fetch")
class FetchOp(Operation):
    """Report any fault of a kernel, and bring buffers up to date on the host, which may then change those `written`."""

    read = VariadicOperand()
    written = VariadicOperand()


@dataclass
class _Mirror:
    """An allocation's copy on the device."""

    buffer: Any
    dtype: Any
    is_newer: bool = False


class Session:
    """The state of one program on the device. A mirror lives as long as the memory that it mirrors."""

    def __init__(self, device: Device, module: Operation, kernels: dict[DispatchOp, Kernel]) -> None:
        self.device, self.kernels = device, kernels
        self.numbers = {op: number for number, op in enumerate(kernels)}
        _SESSIONS[module] = self
        self.fault = device.allocate(8)
        """Zero, or the number of a kernel in the high half, and that of its failed check, from 1, in the low one."""
        self.may_have_fault = False
        self._mirrors: dict[int, tuple[_Mirror, object]] = {}

    @staticmethod
    def of(op: Operation) -> Session:
        return _SESSIONS[[*op.ancestors()][-1]]

    def upload(self, memref: MemRef, is_written: bool) -> Any:
        allocation, mirrors = memref.allocation, self._mirrors
        if memref.array().dtype != allocation.data.dtype or memref.start:
            raise Unsupported("uses a view of bytes as other elements, which a kernel cannot")
        if is_written and allocation.kind == "constant":
            raise Trap("writes to a constant")
        if (key := id(allocation.data)) not in mirrors:
            dtype = element_of(stored_type(memref.element_type)).dtype
            mirror = _Mirror(self.device.allocate(allocation.data.size * dtype.itemsize), dtype)
            if allocation.poison is None or 0 in allocation.poison:
                self.device.write(mirror.buffer, allocation.data.astype(dtype, copy=False))
            mirrors[key] = mirror, weakref.ref(allocation.data, lambda _: mirrors.pop(key, None))
        mirror, _ = mirrors[key]
        mirror.is_newer |= is_written
        return mirror.buffer

    def download(self, memref: MemRef, is_written: bool) -> None:
        allocation = memref.allocation
        if (key := id(data := allocation.data)) not in self._mirrors:
            return
        mirror, _ = self._mirrors.pop(key) if is_written and allocation.kind != "constant" else self._mirrors[key]
        if mirror.is_newer:
            contents = np.frombuffer(self.device.read(mirror.buffer), mirror.dtype, data.size)
            MemRef(allocation, memref.element_type, data.shape).write(contents.astype(data.dtype, copy=False))
            mirror.is_newer = False

    def report_fault(self) -> None:
        if not self.may_have_fault:
            return
        self.may_have_fault = False
        if code := int(np.frombuffer(self.device.read(self.fault), np.int64)[0]):
            self.fault = self.device.allocate(8)
            raise [*self.kernels.values()][code >> 32].checks[(code & 0xFFFFFFFF) - 1].error()


@EVALUATORS.of(FetchOp, takes_poison=True)
def _fetch(op: FetchOp, machine: Machine) -> Callable[..., None]:
    session = Session.of(op)

    def fetch(read: Sequence[MemRef], written: Sequence[MemRef]) -> None:
        session.report_fault()
        for memrefs, is_written in (read, False), (written, True):
            for memref in memrefs:
                if not isinstance(memref, Poison):
                    session.download(memref, is_written)

    return fetch


@contextmanager
def _as_errors_of(op: DispatchOp, loop_name: str) -> Iterator[None]:
    try:
        yield
    except (Trap, LimitError, Unsupported) as problem:
        kind = next(kind for cause, kind in _ERRORS if isinstance(problem, cause))
        raise kind(op.diagnostic(f"'{loop_name}' op {problem}")) from None


@EVALUATORS.of(DispatchOp, takes_poison=["scalars"])
def _dispatch(op: DispatchOp, machine: Machine) -> Callable[..., None]:
    session = Session.of(op)
    device, kernel, first_code = session.device, session.kernels[op], session.numbers[op] << 32
    with _as_errors_of(op, kernel.loop_name):
        for type in kernel.types.intersection(device.missing_floats):
            raise Unsupported(f"computes in {type}, which the device does not have")
        pipeline = device.compile(kernel.binary, ENTRY_POINT, OWN_BUFFERS + len(op.buffers))
    parameters = device.allocate(8 * kernel.parameter_count)
    most_threads = device.most_workgroups * THREADS

    @_as_errors_of(op, kernel.loop_name)
    def dispatch(bounds: Sequence[int], scalars: Sequence[Any], memrefs: Sequence[MemRef]) -> None:
        numbers = [signed_index(bound) for bound in bounds]
        ranges = list(zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True))
        counts = []
        for lower, upper, step in ranges:
            if upper <= lower:
                return
            if step <= 0:
                raise Trap("has a step that is not positive")
            counts.append(-((lower - upper) // step))
        threads, steps = prod(counts[: kernel.parallel_rank]), prod(counts[kernel.parallel_rank :])
        machine.spend(threads * steps)
        buffers = [parameters, session.fault, *map(session.upload, memrefs, kernel.written)]
        words = [word for (lower, _, step), count in zip(ranges, counts, strict=True) for word in (lower, step, count)]
        words += [0 if isinstance(scalar, Poison) else scalar for scalar in scalars]
        words += [word for memref in memrefs for word in (memref.offset, *memref.shape, *memref.strides)]
        session.may_have_fault = True
        for thread in range(0, threads, most_threads):
            workgroups = -(min(threads - thread, most_threads) // -THREADS)
            for step in range(0, steps, kernel.steps_at_once):
                header = Header(first_code, thread, threads, step, min(step + kernel.steps_at_once, steps))
                device.write(parameters, np.array([word % (1 << 64) for word in (*header, *words)], np.uint64))
                device.dispatch(pipeline, buffers, workgroups)

    return dispatch
