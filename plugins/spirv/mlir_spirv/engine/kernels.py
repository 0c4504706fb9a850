"""Compiles a nest of loops to a kernel that takes any sizes and layouts.

A kernel binds its parameters, the fault word, and then one flat buffer for each memref. The parameters are 64-bit
words: a `Header`; the lower bound, step and count of each loop; the bits of each scalar; and the offset, sizes and
strides of each memref.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any, NamedTuple

from mlir_builtin import (
    DYNAMIC,
    FunctionType,
    IntegerType,
    MemRefType,
    ModuleOp,
    StridedLayoutAttr,
    VectorType,
    bf16,
    f16,
    f32,
    f64,
    i64,
    index,
)
from mlir_builtin.mixed_indices import constant_integer
from mlir_core import Block, InsertionPoint, LoopLike, Operation, Rewriter, Type, Value
from mlir_dialects import arith, gpu, math, memref, scf
from mlir_dialects.building import for_range, if_then, insert_at
from mlir_dialects.conversions.sizes import index_value
from mlir_spirv.engine.adapting import adapt_to_wgpu
from mlir_spirv.engine.checks import Check, Checks
from mlir_spirv.engine.widening import stored_type, widen
from mlir_spirv.lowering.kernels import convert_gpu_to_spirv
from mlir_spirv.lowering.types import check_type
from mlir_transforms import captured_values

ENTRY_POINT = "main"
THREADS = 64
OWN_BUFFERS = 2
"""The parameters and the fault word."""
VIEWS = (memref.SubViewOp, memref.CastOp, memref.ExpandShapeOp, memref.CollapseShapeOp, memref.TransposeOp)
"""The ops that make views which a kernel can follow."""
_ITERATIONS_AT_ONCE = 1 << 14
"""What one thread does in one dispatch. Drivers end a long run; Mesa's for the CPU after 65,535 iterations."""
_ITERATIONS_OF: dict[type, int] = {arith.RemFOp: 4200, math.IPowIOp: 65, math.FPowIOp: 65}
"""The most that the loops in the formula of an op take."""


class Header(NamedTuple):
    """The part of a nest that one dispatch runs."""

    fault_code: int
    """What the kernel adds to the number of a check that fails."""
    first_thread: int
    thread_count: int
    first_step: int
    end_step: int
    probe_length: int = 2
    """The iterations of a last loop, which shows whether the driver still runs loops to their end."""


class Kernel(NamedTuple):
    loop_name: str
    binary: bytes
    parameter_count: int
    parallel_rank: int
    steps_at_once: int
    written: list[bool]
    """For each memref, whether the kernel may write to it."""
    checks: list[Check]
    types: set[Type]
    """Those of the values that it computes."""


class Nest:
    """Loops with nothing between them. Each point of the parallel ones is a thread, and of those inside a step."""

    def __init__(self, root: scf.ParallelOp | scf.ForOp) -> None:
        self.root, self.parallel_rank = root, 0
        self.bounds: list[Value] = []
        self.counters: list[Value] = []
        self.body = Block()
        loop: Any = root
        while self._can_add(loop):
            is_parallel = isinstance(loop, scf.ParallelOp)
            ranges = zip(loop.lower, loop.upper, loop.steps, strict=True) if is_parallel else [loop.operands]
            self.bounds += [bound for bounds in ranges for bound in bounds]
            self.counters += loop.body.arguments
            self.parallel_rank += len(loop.steps) if is_parallel else 0
            self.body = loop.body.entry
            loop = self.body[0] if len(self.body) == 2 else None
        self.ops = list(self.body)[:-1]
        used = [value for value in captured_values(self.ops) if value not in self.counters]
        self.constants = [op for value in used if (op := value.defining_op) is not None and op.definition.is_constant]
        used = [value for value in used if value.defining_op not in self.constants]
        self.buffers: list[Value[Any]] = [value for value in used if isinstance(value.type, MemRefType)]
        self.scalars = [value for value in used if not isinstance(value.type, MemRefType)]

    def _can_add(self, loop: Operation | None) -> bool:
        if isinstance(loop, scf.ForOp):
            fits = loop.lower.type is index and not loop.unsigned
        elif isinstance(loop, scf.ParallelOp):
            fits = self.parallel_rank == len(self.counters)
        else:
            return False
        return fits and not loop.results and not any(self.root.body.contains(bound.block) for bound in loop.operands)


def compile_kernel(nest: Nest) -> Kernel:
    """Raises an error at an op that a kernel cannot hold."""
    for buffer in nest.buffers:
        check_type(stored_type(element := buffer.type.element_type), nest.root)
        if isinstance(element, VectorType):
            raise nest.root.error(f"keeps {element} in memory, but a buffer on the device holds only scalars")
    location = nest.root.location
    words = MemRefType([DYNAMIC], i64)
    flat = [MemRefType([DYNAMIC], buffer.type.element_type) for buffer in nest.buffers]
    function = gpu.FuncOp(ENTRY_POINT, FunctionType([words, words, *flat], []), kernel=True, location=location)
    parameters, fault, *buffers = function.body.arguments
    positions = count()

    def take(type: Type = index) -> Value:
        return _from_word(memref.LoadOp(parameters, [index_value(next(positions))]).result, type, nest.root)

    with insert_at(function.body.entry, location):
        code, first_thread, thread_count, first_step, end_step, probe_length = (take() for _ in Header._fields)
        checks = Checks(fault, code)
        ranges = [(take(), take(), take()) for _ in nest.counters]
        mapping: dict[Any, Any] = {scalar: take(scalar.type) for scalar in nest.scalars}
        for original, buffer in zip(nest.buffers, buffers, strict=True):
            mapping[original] = _view(buffer, original.type, [take() for _ in range(1 + 2 * original.type.rank)])
        for constant in nest.constants:
            function.body.entry.append(constant.clone(mapping))
        thread = arith.AddIOp(first_thread, gpu.GlobalIdOp("x")).result
        with if_then(arith.AndIOp(arith.CmpIOp("ult", thread, thread_count), checks.none_failed())):
            counters = _counters(thread, ranges[: nest.parallel_rank])
            with (steps := for_range(first_step, end_step)) as step:
                counters += _counters(step, ranges[nest.parallel_rank :])
            checks.probe_loops(nest.root, probe_length)
        gpu.ReturnOp()
    mapping.update(zip(nest.counters, counters, strict=True))
    body = steps.op.body.entry
    copies = [body.insert(op.clone(mapping), body[-1]) for op in nest.ops]
    for op in [inner for copy in copies for inner in copy.walk()]:
        checks.guard(op)
    widen(function)
    steps_at_once = max(_ITERATIONS_AT_ONCE // _iterations(nest.ops), 1)
    written = [_may_be_written(mapping[buffer]) for buffer in nest.buffers]
    types = {type for op in function.walk() for type in op.result_types}
    name, binary = nest.root.name, _serialize(function, nest.root)
    return Kernel(name, binary, next(positions), nest.parallel_rank, steps_at_once, written, checks.listed, types)


def _from_word(word: Value, type: Any, loop: Operation) -> Value:
    if type is index:
        return arith.IndexCastOp(word, result=index).result
    if type is f16:  # The host passes it as an `f32`.
        return arith.TruncFOp(_from_word(word, f32, loop), result=f16).result
    if type not in (bf16, f32, f64) and not (isinstance(type, IntegerType) and type.width <= 64):
        raise loop.error(f"uses a value of type {type}, which cannot be passed to a kernel")
    bits = word if type.width == 64 else arith.TruncIOp(word, result=IntegerType(type.width)).result
    return bits if bits.type is type else arith.BitcastOp(bits, result=type).result


def _view(flat: Value[Any], type: MemRefType, numbers: Sequence[Value]) -> Value:
    """A memref like one of `type`, from its offset, sizes and strides. What the type states is used as a constant."""
    strides, offset = type.strides_and_offset() or ([DYNAMIC] * type.rank, DYNAMIC)
    stated = [offset, *type.shape, *strides]
    start, *rest = [number if known == DYNAMIC else known for number, known in zip(numbers, stated, strict=True)]
    result = MemRefType(type.shape, type.element_type, StridedLayoutAttr(strides=strides, offset=offset))
    return memref.ReinterpretCastOp(flat, start, rest[: type.rank], rest[type.rank :], result).result


def _counters(point: Value, ranges: Sequence[Sequence[Value]]) -> list[Value]:
    """The counters of loops at a point, with the last loop the fastest."""
    counters: list[Value] = []
    for lower, step, size in reversed(ranges):
        iteration = point
        if len(counters) < len(ranges) - 1:
            iteration, point = arith.RemUIOp(point, size).result, arith.DivUIOp(point, size).result
        counters.insert(0, arith.AddIOp(lower, arith.MulIOp(iteration, step)).result)
    return counters


def _iterations(ops: Iterable[Operation]) -> int:
    """About how many iterations of loops one run of `ops` takes, with that run."""
    total = 1
    for op in ops:
        total += _ITERATIONS_OF.get(type(op), 0)
        inside = sum(_iterations(region.ops()) for region in op.regions)
        bounds = [constant_integer(bound) for bound in op.operands[:3]] if isinstance(op, scf.ForOp) else [None]
        match bounds:
            case [int(lower), int(upper), int(step)] if step > 0:
                total += (max(upper - lower, 0) // step + 1) * inside
            case _:
                total += _ITERATIONS_AT_ONCE if LoopLike.of(op) is not None else max(inside - len(op.regions), 0)
    return total


def _may_be_written(buffer: Value) -> bool:
    return any(
        _may_be_written(op.result) if isinstance(op, VIEWS) else not isinstance(op, memref.LoadOp | memref.DimOp)
        for op in buffer.users
    )


def _serialize(function: gpu.FuncOp, near: Operation) -> bytes:
    kernels = gpu.ModuleOp("kernels", body=Block(), location=near.location)
    kernels.body.entry.append(function)
    module = ModuleOp([kernels], location=near.location)
    # Beside the loop, the kernel has its context.
    Rewriter(InsertionPoint.before(near)).insert(module)
    try:
        convert_gpu_to_spirv(module, workgroup_size=[THREADS], index_bits=64)
        kernels.erase()
        adapt_to_wgpu(module)
        return near.context.serialize(module, "spirv")
    finally:
        module.erase()
