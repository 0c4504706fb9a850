"""What the benchmarks share: the cost of a process or of a step inside one, and Markdown tables."""

import gc
import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple, TypeVar

T = TypeVar("T")
HERE = Path(__file__).parent


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def run(*command: object, capture: bool = False) -> Cost:
    """The CPU time and peak memory of a process. The peak is at least the caller's own, so callers stay small."""
    words = [str(word) for word in command]
    stdout = subprocess.PIPE if capture else subprocess.DEVNULL
    with (
        tempfile.TemporaryFile("w+", errors="replace") as errors,
        subprocess.Popen(words, stdout=stdout, stderr=errors, text=True) as process,
    ):
        output = process.stdout.read() if process.stdout else ""
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            errors.seek(0)
            sys.exit(f"{errors.read()}failed: {shlex.join(words)}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(usage.ru_utime + usage.ru_stime, peak / 1e6, output)


def in_turn(commands: list[list[object]], runs: int) -> list[Cost]:
    """The median cost of each command. They take turns, so that a slow spell of the machine slows all of them."""
    rounds = [[run(*command) for command in commands] for _ in range(runs)]
    return [
        Cost(median(cost.seconds for cost in costs), median(cost.megabytes for cost in costs), "")
        for costs in zip(*rounds, strict=True)
    ]


class Stopwatch(dict[str, float]):
    """The CPU seconds of named steps."""

    def time(self, name: str, step: Callable[[], T]) -> T:
        gc.collect()  # So that no step pays for the garbage of the one before.
        start = time.process_time()
        result = step()
        self[name] = time.process_time() - start
        return result


def write_lines(path: Path, lines: Iterable[str]) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(line + "\n" for line in lines)
    return path


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_heading(title: str, columns: Sequence[str]) -> None:
    print(f"\n### {title}\n")
    print_row(*columns)
    print_row("---", *["---:"] * (len(columns) - 1))
