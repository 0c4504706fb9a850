"""Time a chain of elementwise ops and matrix products in the native engine, beside NumPy.

python benchmarks/tensor_kernels.py [RUNS]

Both run on one thread, in turns. A figure is the least CPU time of a call, without compiling.
"""

import os
import sys
from collections.abc import Callable
from typing import Any

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Before NumPy starts its threads.

import numpy as np
from measuring import Stopwatch, print_heading, print_row

from mlir_core import Context
from mlir_runner import Program

CHAIN = """!t = tensor<10000000xf32>
func.func @main(%a: !t, %b: !t) -> !t {
  %0 = arith.mulf %a, %b : !t
  %1 = arith.addf %0, %a : !t
  %2 = arith.mulf %1, %b : !t
  %3 = arith.subf %2, %a : !t
  %4 = arith.mulf %3, %b : !t
  %5 = arith.addf %4, %a : !t
  %6 = arith.subf %5, %b : !t
  %7 = arith.mulf %6, %a : !t
  return %7 : !t
}"""
MATMUL = """
func.func @main(%a: !t, %b: !t) -> !t {
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : !t
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : !t) -> !t
  %product = linalg.matmul ins(%a, %b : !t, !t) outs(%zeros : !t) -> !t
  return %product : !t
}"""


def compare(name: str, text: str, with_numpy: Callable[..., Any], shape: tuple[int, ...], runs: int) -> None:
    a, b = np.random.default_rng(0).random((2, *shape), np.float32)
    program = Program(Context().parse(text), "main", engine="llvm")
    np.testing.assert_allclose(program(a, b)[0], with_numpy(a, b), rtol=1e-4)
    watches = [Stopwatch() for _ in range(runs)]
    for watch in watches:
        watch.time("llvm", lambda: program(a, b))
        watch.time("numpy", lambda: with_numpy(a, b))
    ours, theirs = (min(watch[key] for watch in watches) for key in ("llvm", "numpy"))
    print_row(name, f"{ours * 1e3:.1f}", f"{theirs * 1e3:.1f}", f"{ours / theirs:.2f}")


def main(runs: int = 20) -> None:
    print_heading("Tensor kernels", ["`f32`", "`llvm`, ms", "NumPy, ms", "ratio"])
    chain = "eight elementwise ops on 10 million"
    compare(chain, CHAIN, lambda a, b: (((a * b + a) * b - a) * b + a - b) * a, (10**7,), runs)
    for size in (500, 512, 1024):
        text = f"!t = tensor<{size}x{size}xf32>{MATMUL}"
        compare(f"`linalg.matmul`, {size} by {size}", text, np.matmul, (size, size), runs)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
