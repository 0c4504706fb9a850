"""Time loops in the native engine, with its checks, beside `mlir-runner-22 -O3`, which has none.

python benchmarks/native_loops.py
"""

import io
import subprocess
from pathlib import Path

from mlir_core import Context
from mlir_runner import Program

# Each program times its own kernel, so that neither side's compiler is counted.
FRAME = """
func.func private @rtclock() -> f64
func.func @kernel(%a: memref<?xf64>, %b: memref<?xf64>, %n: index) attributes {no_inline} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rounds = arith.constant 4000 : index
  %k = arith.constant 0.3 : f64
  %end = arith.subi %n, %c1 : index
  scf.for %round = %c0 to %rounds step %c1 {
    scf.for %i = %c1 to %end step %c1 {
      %left = arith.subi %i, %c1 : index
      %right = arith.addi %i, %c1 : index
      BODY
      memref.store %y, %b[%i] : memref<?xf64>
    }
  }
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 8000 : index
  %one = arith.constant 1.0 : f64
  %a = memref.alloc(%n) {alignment = 64} : memref<?xf64>
  %b = memref.alloc(%n) {alignment = 64} : memref<?xf64>
  scf.for %i = %c0 to %n step %c1 {
    memref.store %one, %a[%i] : memref<?xf64>
    memref.store %one, %b[%i] : memref<?xf64>
  }
  %start = call @rtclock() : () -> f64
  call @kernel(%a, %b, %n) : (memref<?xf64>, memref<?xf64>, index) -> ()
  %stop = call @rtclock() : () -> f64
  %seconds = arith.subf %stop, %start : f64
  vector.print %seconds : f64
  %kept = memref.load %b[%c1] : memref<?xf64>
  vector.print %kept : f64
  return
}
"""
SUM = """%l = memref.load %SOURCE[%left] : memref<?xf64>
      %r = memref.load %a[%right] : memref<?xf64>
      %sum = arith.addf %l, %r : f64
      %y = arith.mulf %sum, %k : f64"""
KERNELS = {"stencil": SUM.replace("SOURCE", "a"), "scalar recurrence": SUM.replace("SOURCE", "b")}
REPEATS = 5


def ours(source: str) -> float:
    output = io.StringIO()
    program = Program(Context().parse(source), engine="llvm", output=output)
    for _ in range(REPEATS):
        program()
    return min(map(float, output.getvalue().split()[::2]))


def llvm(source: str) -> float:
    def run(command: list[str], text: str) -> str:
        return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout

    lowered = run(["mlir-opt-22", "--convert-scf-to-cf", "--convert-to-llvm"], source)
    helpers = next(Path("/usr/lib/llvm-22/lib").glob("libmlir_c_runner_utils.so*"))
    runner = ["mlir-runner-22", "-O3", "-entry-point-result=void", f"-shared-libs={helpers}"]
    return min(float(run(runner, lowered).split()[0]) for _ in range(REPEATS))


if __name__ == "__main__":
    for name, body in KERNELS.items():
        mine, theirs = (measure(FRAME.replace("BODY", body)) for measure in (ours, llvm))
        print(f"{name}: {mine * 1e3:.1f} ms; mlir-runner-22 {theirs * 1e3:.1f} ms; ratio {mine / theirs:.2f}")
