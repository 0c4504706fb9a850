"""Run random programs before and after each pass with LLVM's mlir-runner, and report those whose output changes."""

import argparse
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator, Sequence

from extreme_programs import generate_extreme
from mlir_core import Context, MLIRError, Operation
from random_programs import FLOATS, WIDTHS, Program, generate

PIPELINES = [
    "canonicalize",
    "cse",
    "sccp",
    "remove-dead-values",
    "inline",
    "symbol-dce",
    "loop-invariant-code-motion",
    "lower-affine",
    "convert-scf-to-cf",
    "reconcile-unrealized-casts",
    "strip-debuginfo",
    "inline,sccp,loop-invariant-code-motion,convert-scf-to-cf,remove-dead-values,cse,canonicalize,symbol-dce",
]
EXTREME_PIPELINES = [
    "lower-affine,convert-scf-to-cf",
    "canonicalize,lower-affine,convert-scf-to-cf",
    "sccp,loop-invariant-code-motion,lower-affine,canonicalize,convert-scf-to-cf,canonicalize",
]
"""Each ends without `affine` and `scf`, which LLVM would lower wrongly."""
_BATCH = 100
_TO_LLVM = ["lower-affine", "convert-scf-to-cf", "arith-expand", "convert-to-llvm", "reconcile-unrealized-casts"]
_DECLARATIONS = "".join(f"func.func private @show_{type}({type})\n" for type in WIDTHS)


def _show_function(type: str) -> str:
    """Prints the bits of a value, and the same for every NaN."""
    width = WIDTHS[type]
    if type in FLOATS:
        body = f"""%nan = arith.cmpf uno, %x, %x : {type}
            %raw = arith.bitcast %x : {type} to i{width}
            %ones = arith.constant -1 : i{width}
            %bits = arith.select %nan, %ones, %raw : i{width}
            call @show_i{width}(%bits) : (i{width}) -> ()"""
    elif type == "i64":
        body = "call @printI64(%x) : (i64) -> ()\ncall @printComma() : () -> ()"
    else:
        widen = "index_cast" if type == "index" else "extsi"
        body = f"%wide = arith.{widen} %x : {type} to i64\ncall @show_i64(%wide) : (i64) -> ()"
    return f"func.func @show_{type}(%x: {type}) {{\n{body}\nreturn\n}}\n"


def _harness(programs: Sequence[Program]) -> str:
    """The code that no pass of ours sees: it calls each program, and prints a line for it."""
    text = "func.func private @printI64(i64)\nfunc.func private @printComma()\nfunc.func private @printNewline()\n"
    text += "".join(map(_show_function, WIDTHS))
    for program in programs:
        text += f"func.func @run_{program.name}() {{\n{program.calls}\ncall @printNewline() : () -> ()\nreturn\n}}\n"
    calls = "".join(f"call @run_{program.name}() : () -> ()\n" for program in programs)
    return f"{text}func.func @main() {{\n{calls}return\n}}\n"


def _run(command: Sequence[str], text: str = "") -> str:
    done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=600)
    if done.returncode:
        raise ChildProcessError(f"{command[0]} exited with status {done.returncode}:\n{done.stderr[:2000]}")
    return done.stdout


def _definitions(module: Operation) -> str:
    """The functions with bodies. They are in generic form, as LLVM cannot read back every `cf.switch` it prints."""
    return "".join(op.to_text(generic=True, local_scope=True) + "\n" for op in module.regions[0].ops() if op.regions[0])


def execute(functions: str, programs: Sequence[Program]) -> list[str]:
    """What each of the programs shows, given the text of their functions."""
    lowered = _run(["mlir-opt-22", *(f"--{name}" for name in _TO_LLVM)], functions + _harness(programs))
    library = _run(["llvm-config-22", "--libdir"]).strip() + "/libmlir_c_runner_utils.so"
    return _run(
        ["mlir-runner-22", "-O0", "--entry-point-result=void", f"--shared-libs={library}"], lowered
    ).splitlines()


def _parse(programs: Sequence[Program]) -> Operation:
    return Context().parse(_DECLARATIONS + "\n".join(program.text for program in programs))


def differences(seeds: range, pipelines: Sequence[str], changed: Counter[str]) -> Iterator[str]:
    """A line for each program that a pipeline breaks. `changed` counts the batches that each one rewrote."""
    programs = [generate(seed) for seed in seeds]
    original = _parse(programs)
    return _compare(seeds, programs, original, execute(_definitions(original), programs), pipelines, changed)


def extreme_differences(seeds: range, pipelines: Sequence[str], changed: Counter[str]) -> Iterator[str]:
    """Like `differences`, for the programs that work at the ends of their types."""
    programs, expected = zip(*map(generate_extreme, seeds), strict=True)
    return _compare(seeds, programs, _parse(programs), expected, pipelines, changed)


def _compare(
    seeds: range,
    programs: Sequence[Program],
    original: Operation,
    expected: Sequence[str],
    pipelines: Sequence[str],
    changed: Counter[str],
) -> Iterator[str]:
    context, before = original.context, _definitions(original)
    for pipeline in pipelines:
        module = original.clone()
        try:
            context.run(pipeline, module)
            if (after := _definitions(module)) == before:
                continue
            changed[pipeline] += 1
            for seed, wanted, got in zip(seeds, expected, execute(after, programs), strict=True):
                if wanted != got:
                    yield f"{pipeline} changes the output of seed {seed}:\n  before: {wanted}\n  after:  {got}"
        except (MLIRError, ChildProcessError) as error:
            yield f"{pipeline} fails on seeds {seeds[0]} to {seeds[-1]}: {error}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=2000, help="how many programs (default: 2000)")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the first; the others follow it")
    parser.add_argument("--pipeline", action="append", help="check this instead of each pass; may be repeated")
    parser.add_argument("--extreme", action="store_true", help="use programs that work at the ends of their types")
    parser.add_argument("--print", action="store_true", help="print the programs instead of running them")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.count)
    compare, pipelines = (extreme_differences, EXTREME_PIPELINES) if options.extreme else (differences, PIPELINES)
    pipelines = options.pipeline or pipelines
    if options.print:
        print(_parse([generate_extreme(seed)[0] if options.extreme else generate(seed) for seed in seeds]))
        return 0
    changed: Counter[str] = Counter()
    batches, faults = [seeds[start : start + _BATCH] for start in range(0, len(seeds), _BATCH)], 0
    for batch in batches:
        for difference in compare(batch, pipelines, changed):
            print(difference, flush=True)
            faults += 1
    for pipeline in pipelines:
        print(f"{pipeline}: rewrote {changed[pipeline]} of {len(batches)} batches")
    print(f"{len(seeds)} programs, {faults} differences")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
