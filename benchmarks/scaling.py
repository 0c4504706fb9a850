"""Check that time and memory grow in step with the input: each shape at its full size, and at a tenth of it.

A cell gives the cost at full size, and how many times the cost at a tenth that is; 10 is linear.
"""

import argparse
import gc
import json
import sys
import tempfile
from functools import partial
from pathlib import Path

from measuring import Stopwatch, in_turn, print_heading, print_row, run, write_lines
from shapes import SHAPES

STEPS = ["parse", "verify", "print", "write bytecode", "read bytecode", "cse", "canonicalize", "lower"]


def time_steps(path: Path, lowering: str) -> Stopwatch:
    from mlir_core import Context

    context, watch = Context(), Stopwatch()
    module = watch.time("parse", lambda: context.load(path, verify=False))
    watch.time("verify", module.verify)
    watch.time("print", module.to_text)
    data = watch.time("write bytecode", lambda: context.serialize(module, "bytecode", verify=False))
    copy = watch.time("read bytecode", lambda: context.read(data, verify=False))
    watch.time("cse", lambda: context.run("cse", module, verify=False))
    watch.time("canonicalize", lambda: context.run("canonicalize", copy, verify=False))
    if lowering:
        watch.time("lower", lambda: context.run(lowering, module, verify=False))
    return watch


def work(name: str, size: int) -> None:
    """Print the seconds of each step, after a tiny run that keeps imports out of them."""
    shape = SHAPES[name]
    with tempfile.TemporaryDirectory() as folder:
        for count in (100, size):
            watch = time_steps(write_lines(Path(folder, "input.mlir"), shape.lines(count)), shape.lowering)
    print(json.dumps(watch))


def measure(name: str, size: int, flags: list[str]) -> dict[str, float]:
    cost = run(sys.executable, __file__, name, "--worker", size, *flags, capture=True)
    seconds = json.loads(cost.output)
    return {**seconds, "all": sum(seconds.values()), "memory": cost.megabytes}


def compare_steps(flags: list[str], name: str, tenth: int) -> float:
    """Print a row for the library, and give the larger of the growths in total time and in memory."""
    small, large = measure(name, tenth, flags), measure(name, tenth * 10, flags)
    growth = {step: large[step] / small[step] for step in large}
    times = [f"{large[step]:.2f} s ({growth[step]:.1f})" if step in large else "" for step in [*STEPS, "all"]]
    print_row(SHAPES[name].title.format(tenth * 10), *times, f"{large['memory']:.0f} MB ({growth['memory']:.1f})")
    return max(growth["all"], growth["memory"])


def compare_commands(name: str, tenth: int) -> float:
    """The same for the command, which reads, verifies and prints."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [write_lines(Path(folder, f"{size}.mlir"), SHAPES[name].lines(size)) for size in (tenth, tenth * 10)]
        small, large = in_turn([[sys.executable, "-m", "mlir_core", "opt", path] for path in paths], runs=5)
    time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
    cells = f"{large.seconds:.2f} s ({time:.1f})", f"{large.megabytes:.0f} MB ({memory:.1f})"
    print_row(SHAPES[name].title.format(tenth * 10), *cells)
    return max(time, memory)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", metavar="SHAPE", help=f"by default all of: {', '.join(SHAPES)}")
    parser.add_argument("--scale", type=float, default=1, help="multiply all sizes by this")
    parser.add_argument("--limit", type=float, help="fail if a shape's total time or its memory grows more than this")
    parser.add_argument("--command", action="store_true", help="measure `mlir-core opt` instead of the library's steps")
    parser.add_argument("--no-gc", action="store_true", help="pause Python's garbage collector during those steps")
    parser.add_argument("--worker", type=int, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if unknown := [name for name in options.shapes if name not in SHAPES]:
        parser.error(f"no shape is called {unknown[0]}; choose from {', '.join(SHAPES)}")
    if options.worker:
        if options.no_gc:
            gc.disable()
        work(options.shapes[0], options.worker)
        return 0

    compare = compare_commands if options.command else partial(compare_steps, ["--no-gc"] * options.no_gc)
    columns = ["time"] if options.command else [*STEPS, "all"]
    print_heading("Growth with ten times the input", ["input", *columns, "memory"])
    worst = 0.0
    for name in options.shapes or SHAPES:
        tenth = max(round(SHAPES[name].size * options.scale / 10), 100)
        worst = max(worst, compare(name, tenth))
    return int(options.limit is not None and worst > options.limit)


if __name__ == "__main__":
    sys.exit(main())
