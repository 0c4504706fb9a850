"""Time kernels in the native engine, with its checks, beside NumPy and `mlir-runner-22 -O3`, which has none.

python benchmarks/native_engine.py [RUNS]

All run on one thread, on the same numbers at the same places in a page. A figure is the least CPU time of a call,
without compiling. Each first call's values are checked against NumPy's.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Before NumPy starts its threads.

import numpy as np
from measuring import Stopwatch, print_heading, print_row

from mlir_core import Context
from mlir_runner import Program

PAGE, PERIOD, ROUNDS = 4096, 251, 2000

ON_TENSORS = "func.func @kernel(%a: !t, %b: !t) -> !t attributes {{no_inline}} {{ {} return %result : !t }}"
CHAIN = """
  %0 = arith.mulf %a, %b : !t
  %1 = arith.addf %0, %a : !t
  %2 = arith.mulf %1, %b : !t
  %3 = arith.subf %2, %a : !t
  %4 = arith.mulf %3, %b : !t
  %5 = arith.addf %4, %a : !t
  %6 = arith.subf %5, %b : !t
  %result = arith.mulf %6, %a : !t
"""
MATMUL = """
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : !t
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : !t) -> !t
  %result = linalg.matmul ins(%a, %b : !t, !t) outs(%zeros : !t) -> !t
"""

# The sizes are dynamic, so that no check can be proved from constants.
ON_BUFFERS = f"""func.func @kernel(%a: !t, %b: !t) attributes {{{{no_inline}}}} {{{{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rounds = arith.constant {ROUNDS} : index
  %k = arith.constant 0.25 : f64
  %n = memref.dim %a, %c0 : !t
  %end = arith.subi %n, %c1 : index
  scf.for %round = %c0 to %rounds step %c1 {{{{
    scf.for %i = %c1 to %end step %c1 {{{{
      %before = arith.subi %i, %c1 : index
      %after = arith.addi %i, %c1 : index
      {{}}
    }}}}
  }}}}
  return
}}}}"""
NEIGHBOURS = """
  %l = memref.load %{}[%before] : !t
  %r = memref.load %a[%after] : !t
  %sum = arith.addf %l, %r : f64
  %y = arith.mulf %sum, %k : f64
  memref.store %y, %b[%i] : !t
"""
CROSS = """scf.for %j = %c1 to %end step %c1 {
  %left = arith.subi %j, %c1 : index
  %right = arith.addi %j, %c1 : index
  %0 = memref.load %a[%before, %j] : !t
  %1 = memref.load %a[%after, %j] : !t
  %2 = memref.load %a[%i, %left] : !t
  %3 = memref.load %a[%i, %right] : !t
  %4 = arith.addf %0, %1 : f64
  %5 = arith.addf %4, %2 : f64
  %6 = arith.addf %5, %3 : f64
  %y = arith.mulf %6, %k : f64
  memref.store %y, %b[%i, %j] : !t
}"""
HISTOGRAM = """
  %x = memref.load %a[%i] : !t
  %bins = arith.constant 256.0 : f64
  %scaled = arith.mulf %x, %bins : f64
  %whole = arith.fptosi %scaled : f64 to i64
  %bin = arith.index_cast %whole : i64 to index
  %old = memref.load %b[%bin] : !t
  %new = arith.addf %old, %k : f64
  memref.store %new, %b[%bin] : !t
"""

# It fills the memory as `inputs` does, and prints the CPU microseconds and the sum of the result for each call.
RUNNER_MAIN = """
func.func private @clock() -> i64
func.func @main() {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %shift = arith.constant {shift} : index
  %runs = arith.constant {runs} : index
  %period = arith.constant {period} : index
  %scale = arith.constant {period}.0 : {element}
  %zero = arith.constant 0.0 : f64
  %memory = memref.alloc() {{alignment = {page}}} : !bytes
  %all = memref.view %memory[%c0][] : !bytes to memref<{total}x{element}>
  affine.for %i = 0 to {total} {{
    %square = arith.muli %i, %i : index
    %rest = arith.remui %square, %period : index
    %whole = arith.index_cast %rest : index to i64
    %float = arith.sitofp %whole : i64 to {element}
    %x = arith.divf %float, %scale : {element}
    memref.store %x, %all[%i] : memref<{total}x{element}>
  }}
  %a_memory = memref.view %memory[%c0][] : !bytes to !m
  %b_memory = memref.view %memory[%shift][] : !bytes to !m
  %a = {taken_in} %a_memory {how} : !m to !t
  %b = {taken_in} %b_memory {how} : !m to !t
  scf.for %run = %c0 to %runs step %c1 {{
    %start = func.call @clock() : () -> i64
    {call}
    %stop = func.call @clock() : () -> i64
    %flat = memref.reinterpret_cast %out to offset: [0], sizes: [{count}], strides: [1] : !m to !flat
    %sum = affine.for %i = 0 to {count} iter_args(%so_far = %zero) -> f64 {{
      %x = memref.load %flat[%i] : !flat
      %wide = {widening} %x : {element} to f64
      %more = arith.addf %so_far, %wide : f64
      affine.yield %more : f64
    }}
    %time = arith.subi %stop, %start : i64
    vector.print %time : i64
    vector.print %sum : f64
  }}
  return
}}"""
TENSOR_CALL = "%r = func.call @kernel(%a, %b) : (!t, !t) -> !t  %out = bufferization.to_buffer %r read_only : !t to !m"
BUFFER_CALL = "func.call @kernel(%a, %b) : (!t, !t) -> ()  %out = memref.cast %b_memory : !m to !m"
RUNNER_PASSES = (
    "--convert-elementwise-to-linalg --linalg-fuse-elementwise-ops "
    "--one-shot-bufferize=bufferize-function-boundaries --convert-linalg-to-loops --lower-affine "
    "--convert-scf-to-cf --expand-strided-metadata --convert-to-llvm --reconcile-unrealized-casts"
)


class Kernel(NamedTuple):
    """It gives a tensor of `f32`, or writes to its second buffer of `f64`."""

    name: str
    body: str
    shape: tuple[int, ...]
    with_numpy: Callable[[Any, Any], Any]
    on_tensors: bool = False
    has_array_form: bool = True

    @property
    def element(self) -> str:
        return "f32" if self.on_tensors else "f64"

    def spelled(self, sizes: Any) -> str:
        return "x".join([*map(str, sizes), self.element])

    @property
    def text(self) -> str:
        if self.on_tensors:
            return f"!t = tensor<{self.spelled(self.shape)}>\n{ON_TENSORS.format(self.body)}"
        return f"!t = memref<{self.spelled('?' * len(self.shape))}>\n{ON_BUFFERS.format(self.body)}"

    def inputs(self) -> tuple[Any, Any]:
        """The second starts half a page further into its page, so that the processor does not confuse the two."""
        dtype, count = np.dtype(np.float32 if self.on_tensors else np.float64), prod(self.shape)
        gap = (PAGE // 2 - count * dtype.itemsize) % PAGE // dtype.itemsize
        memory = np.empty(2 * count + gap + PAGE, dtype)
        memory = memory[-memory.ctypes.data % PAGE // dtype.itemsize :][: 2 * count + gap]
        memory[:] = (np.arange(memory.size) ** 2 % PERIOD).astype(dtype) / dtype.type(PERIOD)
        return memory[:count].reshape(self.shape), memory[-count:].reshape(self.shape)


def stencil(a: Any, b: Any) -> Any:
    for _ in range(ROUNDS):
        b[1:-1] = (a[:-2] + a[2:]) * 0.25
    return b


def cross(a: Any, b: Any) -> Any:
    for _ in range(ROUNDS):
        b[1:-1, 1:-1] = (a[:-2, 1:-1] + a[2:, 1:-1] + a[1:-1, :-2] + a[1:-1, 2:]) * 0.25
    return b


def recurrence(a: Any, b: Any) -> Any:
    for i in range(1, len(a) - 1):  # Each round gives the same.
        b[i] = (b[i - 1] + a[i + 1]) * 0.25
    return b


def histogram(a: Any, b: Any) -> Any:
    for _ in range(ROUNDS):
        b += np.bincount((a[1:-1] * 256).astype(np.intp), minlength=len(b)) * 0.25
    return b


def chain(a: Any, b: Any) -> Any:
    return (((a * b + a) * b - a) * b + a - b) * a


KERNELS = [
    Kernel("eight elementwise ops on 10 million `f32`", CHAIN, (10**7,), chain, on_tensors=True),
    Kernel("`linalg.matmul`, 512 by 512 `f32`", MATMUL, (512, 512), np.matmul, on_tensors=True),
    Kernel("stencil on 8,000 `f64`", NEIGHBOURS.format("a"), (8000,), stencil),
    Kernel("stencil on 200 by 200 `f64`", CROSS, (200, 200), cross),
    Kernel("recurrence on 8,000 `f64`", NEIGHBOURS.format("b"), (8000,), recurrence, has_array_form=False),
    Kernel("histogram of 8,000 `f64`", HISTOGRAM, (8000,), histogram),
]


def with_llvm_runner(kernel: Kernel, runs: int) -> tuple[float, float]:
    """The least seconds of a call, and the sum of the first one's result."""

    def run(command: str, text: str) -> str:
        return subprocess.run(command.split(), input=text, stdout=subprocess.PIPE, text=True, check=True).stdout

    a, b = kernel.inputs()
    shift = b.ctypes.data - a.ctypes.data
    types = {"m": kernel.spelled(kernel.shape), "flat": kernel.spelled([a.size]), "bytes": f"{shift + b.nbytes}xi8"}
    main = RUNNER_MAIN.format(
        page=PAGE,
        period=PERIOD,
        runs=runs,
        element=kernel.element,
        shift=shift,
        count=a.size,
        total=shift // a.itemsize + b.size,
        taken_in="bufferization.to_tensor" if kernel.on_tensors else "memref.cast",
        how="restrict" * kernel.on_tensors,
        call=TENSOR_CALL if kernel.on_tensors else BUFFER_CALL,
        widening="arith.extf" if kernel.on_tensors else "arith.bitcast",
    )
    aliases = "".join(f"!{name} = memref<{type}>\n" for name, type in types.items())
    lowered = run(f"mlir-opt-22 {RUNNER_PASSES}", aliases + kernel.text + main)
    helpers = next(Path(shutil.which("mlir-runner-22") or "").resolve().parents[1].glob("lib/libmlir_c_runner_utils.*"))
    printed = run(f"mlir-runner-22 -O3 -entry-point-result=void -shared-libs={helpers}", lowered).split()
    return min(map(int, printed[::2])) / 1e6, float(printed[1])


def compare(kernel: Kernel, runs: int) -> None:
    wanted, (a, b) = kernel.with_numpy(*kernel.inputs()), kernel.inputs()
    program = Program(Context().parse(kernel.text), "kernel", engine="llvm")
    (got,) = program(a, b) or (b,)
    np.testing.assert_allclose(got, wanted, rtol=1e-4, atol=1e-6)
    watches = [Stopwatch() for _ in range(runs)]
    for watch in watches:
        watch.time("llvm", lambda: program(a, b))
        watch.time("numpy", lambda: kernel.with_numpy(a, b))
    ours, numpy = (min(watch[key] for watch in watches) for key in ("llvm", "numpy"))
    runner, total = with_llvm_runner(kernel, runs)
    np.testing.assert_allclose(total, wanted.sum(dtype=np.float64), rtol=1e-4)
    cells = [f"{seconds * 1e3:.1f} ms ({ours / seconds:.2f})" for seconds in (numpy, runner)]
    print_row(kernel.name, f"{ours * 1e3:.1f} ms", cells[0] if kernel.has_array_form else "", cells[1])


def main(runs: int = 10) -> None:
    print_heading("The native engine", ["kernel", "`llvm`", "NumPy (our ratio)", "`mlir-runner-22 -O3` (our ratio)"])
    for kernel in KERNELS:
        compare(kernel, runs)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
