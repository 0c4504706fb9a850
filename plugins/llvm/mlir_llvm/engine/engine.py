"""The engine: it compiles once, and serves the machine code during each call."""

from __future__ import annotations

import ctypes
import sys
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlir_builtin import BaseMemRefType, IntegerType, MemRefType, ShapedType, TensorType, bf16, unknown_location
from mlir_core import Diagnostic, Location, MLIRError, Operation, SymbolTable, Type
from mlir_core.interfaces import Trap
from mlir_dialects import func
from mlir_llvm.engine import checks, guards, slots
from mlir_llvm.engine.bounds import proved_accesses
from mlir_llvm.engine.heap import Heap, OutOfMemory
from mlir_llvm.engine.large_globals import move_large_globals
from mlir_llvm.engine.pipeline import lower_to_loops, needed_part
from mlir_llvm.engine.services import Services, handed_over
from mlir_llvm.engine.stack import stack_limit
from mlir_llvm.export.module import llvm_ir
from mlir_llvm.lowering.conversion import lower
from mlir_llvm.lowering.types import llvm_type_converter
from mlir_runner import (
    CannotRun,
    LimitExceeded,
    Options,
    RunError,
    UndefinedBehavior,
    Unsupported,
    WrongArgument,
    error_at,
)
from mlir_transforms import TypeConverter

_Host = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_int64, ctypes.c_void_p)
_Entry = ctypes.CFUNCTYPE(None, ctypes.c_void_p)
_KINDS: dict[type[BaseException], type[RunError]] = {
    Trap: UndefinedBehavior,
    OutOfMemory: LimitExceeded,
    Unsupported: CannotRun,
}


@dataclass
class _Run:
    """One call. An external function may start another within it."""

    heap: Heap
    loan: slots.Loan
    results: tuple[Any, ...] | None = None
    fault: BaseException | None = None


class _Dispatcher:
    """Serves the calls of the machine code. It is in no cycle, so a program is freed once it is dropped."""

    def __init__(self, function: Any) -> None:
        self.sites: list[checks.Site] = []
        self.runs: list[_Run] = []
        self._names: dict[Location, str] = {op.location: op.name for op in reversed([*function.parent_op.walk()])}
        self._names.pop(unknown_location, None)

    def __call__(self, number: int, block: int) -> int:
        """Gives 1 if the code may go on."""
        run = self.runs[-1]
        try:
            self._serve(self.sites[number], block, run)
        except BaseException as fault:
            kind = _KINDS.get(type(fault))
            run.fault = fault if kind is None else self._error(self.sites[number], kind, str(fault))
            return 0
        return 1

    def _serve(self, site: checks.Site, block: int, run: _Run) -> None:
        match site.action:
            case checks.Allocate():
                words = (ctypes.c_int64 * 2).from_address(block)
                words[0] = run.heap.allocate(*words).owner
            case checks.Free():
                run.heap.free(ctypes.c_int64.from_address(block).value)
            case checks.Call(function, inputs, outputs):
                run.loan.write_all(block, function(run.heap, *slots.read_all(block, inputs)), outputs)
            case checks.Failure(kind, message, count):
                raise self._error(site, kind, message.format(*(ctypes.c_int64 * count).from_address(block)))

    def _error(self, site: checks.Site, kind: type[RunError], message: str) -> RunError:
        """It names the op that the user wrote at that place, and not what that was lowered to."""
        return kind(Diagnostic(f"'{self._names.get(site.location, site.name)}' op {message}", site.location))


class NativeEngine:
    """A function and all that it may call, compiled to machine code. Calls from several threads take turns."""

    def __init__(self, function: Any, options: Options) -> None:
        jit = _require_support(function, options)
        self._function, self._options, self._lock = function, options, threading.RLock()
        self._dispatcher = dispatcher = _Dispatcher(function)
        self._state, self._host = (ctypes.c_uint64 * checks.STATE_WORDS)(), _Host(dispatcher)
        self._is_tensor = [isinstance(type, TensorType) for type in function.argument_types]
        runs, outputs = dispatcher.runs, function.return_types

        def finish(heap: Heap, *values: Any) -> Sequence[Any]:
            runs[-1].results = _results(heap, values, outputs)
            return ()

        services = Services(function, options, finish)
        try:
            self.llvm_ir = self._translate(function, services)
        except RunError:
            raise
        except MLIRError as error:
            raise CannotRun(*error.diagnostics) from None
        library = ctypes.CDLL(None)
        imported = self._imported | {
            own: _address(getattr(library, name)) for own, name in services.math_functions.items()
        }
        imported |= {checks.HOST: _address(self._host), checks.STATE: ctypes.addressof(self._state)}
        try:
            self._code = jit.load(self.llvm_ir, checks.ENTRY, imported)
        except RuntimeError as problem:
            raise error_at(function, CannotRun, f"cannot be compiled for this machine: {problem}") from None
        self._entry = _Entry(self._code[checks.ENTRY])

    def _translate(self, function: Operation, services: Services) -> str:
        module = needed_part(function)
        guards.refuse_unsafe_ops(module)
        guards.assert_preconditions(module)
        may_dangle = guards.may_dangle(module)
        lower_to_loops(module, frees=guards.frees_buffers(module))
        entry: Any = SymbolTable(module).lookup(services.entry_name)
        self._inputs = tuple(entry.argument_types)
        proved = proved_accesses(module, may_dangle=may_dangle)
        module.context.run("convert-scf-to-cf", module, verify=False)
        converter, self._globals = _type_converter(), Heap(None)
        self._imported = move_large_globals(module, converter, self._globals)
        builder = checks.CheckingBuilder(module, services, proved, may_dangle=may_dangle)
        lower(module, builder, converter, full=True)
        self._dispatcher.sites = builder.sites
        for key in [*module.attributes]:  # The target is this machine, whatever the module says.
            del module.attributes[key]
        return llvm_ir(module)

    def __call__(self, *arguments: Any) -> tuple[Any, ...]:
        if any(map(np.ma.is_masked, arguments)):
            raise error_at(self._function, CannotRun, "gets poison, which machine code cannot hold")
        arrays = [
            _read_only(it) if is_tensor else np.asarray(it)
            for it, is_tensor in zip(arguments, self._is_tensor, strict=True)
        ]
        heap = Heap(self._options.max_memory, statics=(self._code, self._globals))
        run = _Run(heap, slots.Loan(heap))
        block = (ctypes.c_char * (slots.offsets_of(self._inputs)[-1] + 1))()
        run.loan.write_all(ctypes.addressof(block), arrays, self._inputs)
        self._refuse_overlap(run.loan, arrays)
        with self._lock:
            outer_state: Any = self._state[:]
            self._state[checks.STACK_LIMIT] = stack_limit()
            self._dispatcher.runs.append(run)
            try:
                self._entry(block)
            finally:
                self._dispatcher.runs.pop()
                self._state[:] = outer_state
                run.loan.write_back()
        if run.results is None:
            fault, run.fault = run.fault or KeyboardInterrupt(), None
            heap.clear()
            raise fault
        return run.results

    def _refuse_overlap(self, loan: slots.Loan, arrays: Sequence[Any]) -> None:
        for copied, _ in loan.copies:
            others = [
                it
                for it in arrays
                if (copied.flags.writeable or it.flags.writeable) and np.may_share_memory(it, copied)
            ]
            if (
                len(others) > copied.flags.writeable
                and sum(np.shares_memory(it, copied) for it in others) > copied.flags.writeable
            ):
                message = "gets two buffers that overlap, whose layouts must then both be those of their types"
                raise error_at(self._function, WrongArgument, message)


def _require_support(function: Operation, options: Options) -> Any:
    if options.max_steps is not None:
        raise error_at(function, CannotRun, "cannot run with `max_steps` on the engine 'llvm', which counts no steps")
    if not isinstance(function, func.FuncOp):
        raise error_at(function, CannotRun, "is no 'func.func', which the engine 'llvm' needs as its entry")
    if sys.platform not in ("linux", "darwin") or sys.maxsize < 1 << 32:
        raise error_at(function, CannotRun, "cannot run here: the engine 'llvm' needs Linux or macOS, with 64 bits")
    try:
        from mlir_llvm.engine import jit
    except ImportError as problem:
        raise CannotRun(f"the engine 'llvm' needs llvmlite ({problem}): pip install 'mlir-core[llvm]'") from None
    return jit


def _type_converter() -> TypeConverter:
    def for_this_process(type: Type) -> Type | None:
        if type is bf16:  # Even to move a `bfloat`, LLVM may call a routine that the process lacks.
            return IntegerType(16)
        if isinstance(type, MemRefType) and type.memory_space is not None:
            return converter.convert(MemRefType(type.shape, type.element_type, type.layout))
        return None

    converter = llvm_type_converter()
    converter.add(for_this_process)
    return converter


def _address(function: Any) -> int:
    return ctypes.cast(function, ctypes.c_void_p).value or 0


def _read_only(array: Any) -> Any:
    view = np.asarray(array).view()
    view.flags.writeable = False
    return view


def _results(heap: Heap, values: Sequence[Any], types: Sequence[Type]) -> tuple[Any, ...]:
    """Each tensor has memory of its own, even if the program returns one buffer twice."""
    shared = {value.owner for value, type in zip(values, types, strict=True) if isinstance(type, BaseMemRefType)}
    results = []
    for value, type in zip(values, types, strict=True):
        is_tensor = isinstance(type, TensorType)
        array = handed_over(heap, value, type, may_take=not is_tensor or value.owner not in shared)
        shared |= {value.owner} if is_tensor else set()
        results.append(array if isinstance(type, ShapedType) else array[()])
    return tuple(results)
