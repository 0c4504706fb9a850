"""Time writing and reading a large SPIR-V module beside mlir-translate-22, as whole processes, in CPU seconds.

Run it with a Python that has mlir-core installed. The exit status is 1 if a ratio is above --limit.
"""

from __future__ import annotations

import argparse
import random
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

OURS = [sys.executable, "-m", "mlir_core", "translate"]
LLVM = ["mlir-translate-22"]
OPS_PER_FUNCTION = 100
BINARY_OPS = {"i32": ["IAdd", "ISub", "IMul", "BitwiseXor"], "f32": ["FAdd", "FSub", "FMul", "GL.FMax"]}


def function(index: int, rng: random.Random) -> Iterator[str]:
    """The lines of a function with arithmetic, memory accesses and one selection."""
    values = {"i32": ["%n"], "f32": ["%x"]}
    yield f'spirv.func @f{index}(%n: i32, %x: f32) -> f32 "None" {{'
    yield "%cell = spirv.Variable : !spirv.ptr<f32, Function>"
    yield 'spirv.Store "Function" %cell, %x : f32'
    for number in range(OPS_PER_FUNCTION - 11):  # The other 11 are spelled out around this loop.
        type, roll = rng.choice(["i32", "f32"]), rng.random()
        pool = values[type]
        if roll < 0.15:
            text = f"Constant {rng.randrange(1000)}{'.5' if type == 'f32' else ''}"
        elif roll < 0.3 and type == "f32":
            text = 'Load "Function" %cell'
        else:
            text = f"{rng.choice(BINARY_OPS[type])} {pool[-1]}, {rng.choice(pool)}"
        yield f"%v{number} = spirv.{text} : {type}"
        pool.append(f"%v{number}")
    yield f"""%less = spirv.SLessThan {values["i32"][-1]}, %n : i32
spirv.mlir.selection {{
  spirv.BranchConditional %less, ^then, ^merge
^then:
  spirv.Store "Function" %cell, {values["f32"][-1]} : f32
  spirv.Branch ^merge
^merge:
  spirv.mlir.merge
}}
%result = spirv.Load "Function" %cell : f32
spirv.ReturnValue %result : f32
}}"""


def module(ops: int) -> str:
    rng = random.Random(0)
    body = "\n".join(line for index in range(ops // OPS_PER_FUNCTION) for line in function(index, rng))
    return f"spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {{\n{body}\n}}\n"


def cpu_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ops", type=int, default=50_000, help="the size of the module")
    parser.add_argument("--runs", type=int, default=5, help="paired runs, of which the median is shown")
    parser.add_argument("--limit", type=float, default=5, help="the highest ratio that passes")
    options = parser.parse_args()
    if not shutil.which(LLVM[0]):
        parser.error(f"{LLVM[0]} is not installed")

    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        text, binary, output = (str(Path(folder, name)) for name in ("in.mlir", "in.spv", "out"))
        Path(text).write_text(module(options.ops), "utf-8")
        write = ["--no-implicit-module", "--serialize-spirv", text]
        subprocess.run([*LLVM, *write, "-o", binary], check=True)
        for job, flags in (("write", write), ("read", ["--deserialize-spirv", binary])):
            runs = [[cpu_seconds([*tool, *flags, "-o", output]) for tool in (OURS, LLVM)] for _ in range(options.runs)]
            ours, llvm = map(statistics.median, zip(*runs, strict=True))
            ratios.append(statistics.median(mine / theirs for mine, theirs in runs))
            print(f"{job:5}  mlir-core {ours:.2f} s  {LLVM[0]} {llvm:.2f} s  ratio {ratios[-1]:.1f}")
    return int(max(ratios) > options.limit)


if __name__ == "__main__":
    sys.exit(main())
