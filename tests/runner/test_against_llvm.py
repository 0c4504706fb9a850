"""Programs print what they print under LLVM's runner."""

import io
import re
import subprocess
from pathlib import Path

import pytest

from mlir_core import Context
from mlir_runner import run

PROGRAMS = sorted((Path(__file__).parent / "programs").glob("*.txt"))
PASSES = """one-shot-bufferize=bufferize-function-boundaries convert-bufferization-to-memref convert-linalg-to-loops
    scf-forall-to-for expand-realloc memref-expand expand-strided-metadata lower-affine convert-scf-to-cf
    convert-to-llvm reconcile-unrealized-casts"""
PRINTERS = """
func.func private @printI64(i64)
func.func private @printF32(f32)
func.func private @printNewline()
func.func private @printMemrefF32(memref<*xf32>) attributes {llvm.emit_c_interface}
func.func private @printMemrefI32(tensor<*xi32> {bufferization.access = "read"}) attributes {llvm.emit_c_interface}
func.func @show(%i: index) {
  %n = arith.index_cast %i : index to i64
  call @printI64(%n) : (i64) -> ()
  call @printNewline() : () -> ()
  return
}
"""


def comparable(text, path):
    """Without addresses, and for tensors without the layout that bufferization chose."""
    return re.sub(r"base@ = \w+" + (r"|offset = \d+|strides = \[.*?\]" if "tensor" in path.name else ""), "", text)


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_a_program_prints_the_same(path, tool, mlir_opt):
    text = PRINTERS + path.read_text()
    folder = subprocess.check_output([tool("llvm-config-22"), "--libdir"], encoding="utf-8").strip()
    libraries = f"--shared-libs={folder}/libmlir_c_runner_utils.so,{folder}/libmlir_runner_utils.so"
    lowered = mlir_opt(text, *(f"--{name}" for name in PASSES.split()))
    command = [tool("mlir-runner-22"), "--entry-point-result=void", libraries]
    expected = subprocess.check_output(command, input=lowered, encoding="utf-8", timeout=60)
    run(Context().parse(text), "main", output=(output := io.StringIO()))
    assert expected
    assert comparable(output.getvalue(), path) == comparable(expected, path)
