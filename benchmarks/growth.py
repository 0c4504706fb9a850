"""Time each step of `growth_cases/` at its full size and at a tenth of it. A ratio of 10 is linear."""

import argparse
import importlib
import pkgutil
import sys

import growth_cases
from growth_cases import CASES
from measuring import Stopwatch, print_heading, print_row, run


def time_step(name: str, size: int) -> float:
    """The seconds of one step, after a tiny run that keeps imports out of them."""
    CASES[name].setup(10)()
    watch = Stopwatch()
    watch.time(name, CASES[name].setup(size))
    return watch[name]


def measure(name: str, size: int) -> tuple[float, float]:
    """The seconds of the step, and the peak megabytes of a process that sets it up and runs it."""
    cost = run(sys.executable, __file__, name, "--worker", size, capture=True)
    return float(cost.output), cost.megabytes


def main() -> int:
    for module in pkgutil.iter_modules(growth_cases.__path__, "growth_cases."):
        importlib.import_module(module.name)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"by default all of: {', '.join(CASES)}")
    parser.add_argument("--limit", type=float, help="fail if a case's time or memory grows more than this")
    parser.add_argument("--worker", type=int, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if unknown := [name for name in options.cases if name not in CASES]:
        parser.error(f"no case is called {unknown[0]}; choose from {', '.join(CASES)}")
    if options.worker:
        print(time_step(options.cases[0], options.worker))
        return 0

    print_heading("Single steps with ten times the input", ["step", "a tenth", "full size", "ratio", "memory"])
    worst = 0.0
    for name in options.cases or CASES:
        title, size, _ = CASES[name]
        (short, small), (long, large) = measure(name, size // 10), measure(name, size)
        times = f"{short:.3f} s", f"{long:.3f} s", f"{long / short:.1f}"
        print_row(title.format(size), *times, f"{small:.0f} to {large:.0f} MB")
        worst = max(worst, long / short, large / small)
    return int(options.limit is not None and worst > options.limit)


if __name__ == "__main__":
    sys.exit(main())
