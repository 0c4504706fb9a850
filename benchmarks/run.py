"""Measure mlir-core beside LLVM's tools and xDSL, and print Markdown tables. docs/performance.md gives the method."""

import argparse
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import programs
from measuring import HERE, Cost, in_turn, print_heading, print_row, run, write_lines

OURS = {command: [sys.executable, "-m", "mlir_core", command] for command in ("opt", "translate")}
LLVM = {"opt": ["mlir-opt-22", "--mlir-disable-threading"], "translate": ["mlir-translate-22"]}
GENERIC, SPLIT, UNREGISTERED = "--mlir-print-op-generic", "--split-input-file", "--allow-unregistered-dialect"
PASSES = ["--canonicalize", "--cse"]
NOT_JOINABLE = ("{-#", "dense_resource", "distinct", "arm_neon")
"""What would clash between the cases of one file, or loads a dialect that changes how the later ones are read."""
XDSL_SPELLINGS = {GENERIC: "--print-op-generic", " ".join(PASSES): "-p canonicalize,cse"}


class Job(NamedTuple):
    title: str
    input: Path
    flags: list[str]
    command: str = "opt"


def converted(source: Path, name: str, *command: str) -> Path:
    target = source.with_name(name)
    run(*command, source, "-o", target)
    return target


def varied_jobs(folder: Path, tests: list[Path]) -> Iterator[Job]:
    """The cases in test files that LLVM accepts, as the modules of one file. Few of their lines repeat."""
    cases = "\n// -----\n".join(path.read_text("utf-8") for path in tests)
    command = [*LLVM["opt"], UNREGISTERED, SPLIT, "--mlir-print-local-scope"]
    printed = subprocess.run(command, input=cases, encoding="utf-8", capture_output=True, check=False).stdout
    modules = [case.strip() for case in printed.split("// -----\n")]
    kept = [text for text in modules if text.startswith("module {") and not any(word in text for word in NOT_JOINABLE)]
    varied = write_lines(folder / "varied.mlir", kept)
    title = f"{len(kept):,} of LLVM's test cases"
    yield Job(title, varied, [UNREGISTERED])
    yield Job(f"{title}, cse and licm", varied, [UNREGISTERED, "--cse", "--loop-invariant-code-motion"])
    stored = converted(varied, "varied.mlirbc", *LLVM["opt"], UNREGISTERED, "--emit-bytecode")
    yield Job(f"{title}, from bytecode", stored, [UNREGISTERED])


def text_jobs(folder: Path, ops: int, jax_models: Path | None) -> Iterator[Job]:
    """What all three tools can do."""
    custom = write_lines(folder / "custom.mlir", programs.kernels(ops))
    files, mebibytes = ops // 50, max(ops // 2000, 1)
    parts = ("// -----\n" * (seed > 0) + "\n".join(programs.small_file(seed)) for seed in range(files))
    yield Job("start-up: 100 ops", write_lines(folder / "tiny.mlir", programs.kernels(100)), [])
    yield Job(f"{ops:,} ops, custom form", custom, [])
    yield Job(f"{ops:,} ops, generic form", converted(custom, "generic.mlir", *LLVM["opt"], GENERIC), [GENERIC])
    yield Job(f"{ops:,} ops, canonicalize and cse", custom, PASSES)
    yield Job(f"{files:,} small files, varied types", write_lines(folder / "small.mlir", parts), [SPLIT])
    yield Job(f"{mebibytes} MiB of weights", write_lines(folder / "weights.mlir", programs.weights(mebibytes)), [])
    if jax_models:
        yield Job("3 JAX models, generic form", jax_models, [SPLIT, UNREGISTERED, GENERIC])


def binary_jobs(folder: Path, ops: int) -> Iterator[Job]:
    custom = write_lines(folder / "custom.mlir", programs.kernels(ops))
    yield Job(f"{ops:,} ops, to bytecode", custom, ["--emit-bytecode"])
    yield Job(f"{ops:,} ops, from bytecode", converted(custom, "custom.mlirbc", *LLVM["opt"], "--emit-bytecode"), [])
    shader = write_lines(folder / "shader.mlir", programs.spirv_module(ops))
    write = ["--no-implicit-module", "--serialize-spirv"]
    yield Job(f"{ops:,} ops, to SPIR-V", shader, write, "translate")
    binary = converted(shader, "shader.spv", *LLVM["translate"], *write)
    yield Job(f"{ops:,} ops, from SPIR-V", binary, ["--deserialize-spirv"], "translate")


def command_of(tool: dict[str, list[str]], job: Job) -> list[object]:
    return [*tool[job.command], *job.flags, job.input]


def print_costs(title: str, ours: Cost, peer: Cost, ratio: float) -> None:
    times = [f"{cost.seconds:.2f} s" for cost in (ours, peer)]
    print_row(title, *times, f"{ratio:.1f}", *[f"{cost.megabytes:.0f} MB" for cost in (ours, peer)])


def print_ours_alone(job: Job, runs: int, peer: str = "") -> None:
    [ours] = in_turn([command_of(OURS, job)], runs)
    print_row(job.title, f"{ours.seconds:.2f} s", peer, "", f"{ours.megabytes:.0f} MB", "")


def compare_with_llvm(jobs: list[Job], runs: int) -> None:
    print_heading("The command beside LLVM's", ["input", "mlir-core", "LLVM", "times as long", "memory", "LLVM's"])
    for job in jobs:
        ours, llvm = in_turn([command_of(OURS, job), command_of(LLVM, job)], runs)
        print_costs(job.title, ours, llvm, ours.seconds / llvm.seconds)


def compare_with_xdsl(jobs: list[Job], python: str, runs: int) -> None:
    print_heading("The command beside xDSL's", ["input", "mlir-core", "xDSL", "times as fast", "memory", "xDSL's"])
    for job in jobs:
        flags = " ".join(job.flags)
        for spelling, theirs in XDSL_SPELLINGS.items():
            flags = flags.replace(spelling, theirs)
        command: list[object] = [python, "-m", "xdsl.tools.xdsl_opt", *flags.split(), job.input]
        try:
            ours, xdsl = in_turn([command_of(OURS, job), command], runs)
        except SystemExit:
            print_ours_alone(job, runs, "fails")
        else:
            print_costs(job.title, ours, xdsl, xdsl.seconds / ours.seconds)


def llvm_steps(path: Path) -> dict[str, float]:
    """The steps that `mlir-opt` times itself. It has no timer for verifying, which is part of its parsing."""

    def timers(*flags: str) -> dict[str, float]:
        command = [*LLVM["opt"], "--mlir-timing", "--mlir-output-format=json", *flags, str(path), "-o", os.devnull]
        reports = [subprocess.run(command, capture_output=True, check=True).stderr for _ in range(15)]
        entries = [entry for report in reports for entry in json.loads(report) if entry]
        return {e["name"]: min(o["wall"]["duration"] for o in entries if o["name"] == e["name"]) for e in entries}

    bare = timers("--mlir-very-unsafe-disable-verifier-on-parsing", "--mlir-print-assume-verified")
    full = timers("--verify-each=false", *PASSES)
    return {
        "parse": bare["Parser"],
        "verify": full["Parser"] - bare["Parser"],
        "print": bare["Output"],
        "canonicalize and cse": full["Canonicalizer"] + full["CSE"],
    }


def compare_libraries(folder: Path, ops: int, xdsl_python: str | None) -> None:
    tiny = write_lines(folder / "tiny.mlir", programs.kernels(100))
    path = write_lines(folder / "custom.mlir", programs.kernels(ops))
    seconds = {
        library: json.loads(run(python, HERE / "library_steps.py", library, tiny, path, ops, capture=True).output)
        for library, python in (("mlir-core", sys.executable), ("xDSL", xdsl_python))
        if python
    }
    seconds["LLVM"] = llvm_steps(path)
    print_heading(f"Steps inside one process, in µs an op, over {ops:,} ops", ["step", *seconds])
    for step in seconds["mlir-core"]:
        print_row(step, *[f"{tool[step] / ops * 1e6:.1f}" if step in tool else "" for tool in seconds.values()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--xdsl-python", metavar="PYTHON", help="a Python that has xDSL, if this one does not")
    parser.add_argument("--varied", nargs="+", type=Path, default=[], metavar="FILE", help="files of LLVM's mlir/test")
    parser.add_argument("--ops", type=int, default=50_000, help="the size of the inputs beside LLVM")
    parser.add_argument("--xdsl-ops", type=int, default=10_000, help="the size of the inputs beside xDSL")
    parser.add_argument("--runs", type=int, default=9, help="how often each command runs")
    options = parser.parse_args()
    xdsl = options.xdsl_python or (sys.executable if find_spec("xdsl") else None)
    if missing := [tool for tool in (LLVM["opt"][0], LLVM["translate"][0], xdsl) if tool and not shutil.which(tool)]:
        parser.error(f"{missing[0]} is not installed")
    if min(options.ops, options.xdsl_ops) < programs.OPS_PER_FUNCTION:
        parser.error(f"an input has at least {programs.OPS_PER_FUNCTION} ops")
    if options.runs < 1:
        parser.error("a command runs at least once")

    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}.")
    if xdsl:
        version = run(xdsl, "-c", "from importlib.metadata import version; print(version('xdsl'))", capture=True)
        print(f"xDSL {version.output.strip()}.")
    else:
        print("xDSL is left out: install it, or pass --xdsl-python.")
    with tempfile.TemporaryDirectory() as scratch:
        folder, models, own_jobs = Path(scratch), None, []
        if find_spec("jax"):
            text = run(sys.executable, HERE / "jax_models.py", capture=True).output
            lowered = write_lines(folder / "jax.mlir", [text])
            models = converted(lowered, "jax-generic.mlir", *OURS["opt"], SPLIT, GENERIC)
            own_jobs.append(Job("3 JAX models, as JAX prints them", lowered, [SPLIT]))
        else:
            print("The JAX models are left out: install jax.")
        jobs = [*varied_jobs(folder, options.varied)] if options.varied else []
        jobs += [*text_jobs(folder, options.ops, models), *binary_jobs(folder, options.ops)]
        compare_with_llvm(jobs, options.runs)
        for job in own_jobs:  # Neither peer knows the custom form of StableHLO.
            print_ours_alone(job, options.runs)
        if xdsl:
            compare_with_xdsl(list(text_jobs(folder, options.xdsl_ops, models)), xdsl, options.runs)
        compare_libraries(folder, options.xdsl_ops, xdsl)


if __name__ == "__main__":
    main()
