"""Fuzz one of the readers: `python scripts/fuzz.py text --seconds 600 --out FOLDER [SEED_FOLDER ...]`.

Needs atheris. A fault is any outcome but a result or a located error.
The smallest input of each distinct fault is left in FOLDER beside a report, and the run goes on.
`jax-export` needs a seed folder with `.jaxexport` files, as only JAX makes new ones.
`--replay` tries the inputs in FOLDER again. The exit status is 1 if there was a fault.
"""

from __future__ import annotations

import argparse
import hashlib
import os
import random
import re
import resource
import signal
import sys
import time
import traceback
from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from types import FrameType

import atheris

from fuzzing.seeds import MAX_BYTES
from fuzzing.targets import TARGETS, Fault, Target

PROJECT = Path(__file__).resolve().parent.parent
CPU_SECONDS = 10
MEMORY = 2 << 30


class Hang(BaseException):
    """Not an `Exception`, so that the code under test cannot take it for a plugin's fault."""


def signature(fault: BaseException) -> str:
    """What tells faults apart: the kind, and where its first cause was raised."""
    root = fault
    while root.__cause__ is not None:
        root = root.__cause__
    frames = [frame for frame in traceback.extract_tb(root.__traceback__) if "mlir_" in frame.filename]
    place = f"{Path(frames[-1].filename).name}:{frames[-1].name}" if frames else ""
    if isinstance(fault, Fault):
        words = re.sub(r"'.*?'|\d+", "", str(root).partition("\n")[0])
        return f"{fault}, {place}: {words[:50]}"
    return f"{type(root).__name__} in {place}"


class Campaign:
    """Tries inputs and keeps the smallest of each fault."""

    def __init__(self, name: str, target: Target, out: Path) -> None:
        self.name, self.target, self.out = name, target, out
        self.smallest: dict[str, int] = {}
        self.outcomes: Counter[str] = Counter()
        signal.signal(signal.SIGVTALRM, self.interrupt)

    def interrupt(self, number: int, frame: FrameType | None) -> None:
        raise Hang

    def check(self, data: bytes) -> None:
        signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
        try:
            with self.target.context.diagnostics.handler(lambda diagnostic: True):
                self.outcomes["accepted" if self.target.attempt(data) else "refused"] += 1
        except (Exception, Hang) as fault:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            self.record(data, fault)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    def record(self, data: bytes, fault: BaseException) -> None:
        self.outcomes["faulty"] += 1
        kind = signature(fault)
        stem = self.out / f"{self.name}-{hashlib.sha256(kind.encode()).hexdigest()[:8]}"
        if kind not in self.smallest:
            print(f"{stem.name}: {kind!a}", flush=True)
        if len(data) < self.smallest.get(kind, sys.maxsize):
            self.smallest[kind] = len(data)
            report = "".join(traceback.format_exception(fault, limit=-6))
            stem.with_suffix(".input").write_bytes(data)
            stem.with_suffix(".txt").write_text(f"{kind}\n{report}", errors="replace")

    def finish(self) -> None:
        print(f"{dict(self.outcomes)}; {len(self.smallest)} distinct faults", flush=True)
        os._exit(bool(self.smallest))  # libFuzzer reports an ordinary exit as a crash.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("folders", nargs="*", type=Path, help="more seeds, besides the project's own files")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--no-own-seeds", dest="own_seeds", action="store_false", help="use only the folders given")
    parser.add_argument("--cover", action="append", default=[], metavar="PACKAGE", help="let it guide the search too")
    parser.add_argument("--replay", action="store_true")
    arguments = parser.parse_intermixed_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    folders = [] if arguments.replay else [PROJECT / "tests", PROJECT / "examples", PROJECT / "docs"]
    name, kind = arguments.target, TARGETS[arguments.target]
    covered = [kind.covered, *arguments.cover]
    with nullcontext() if arguments.replay else atheris.instrument_imports(include=covered):
        target = kind(arguments.folders + (folders if arguments.own_seeds else []))
        campaign = Campaign(name, target, arguments.out)
        if arguments.replay:
            for data in [path.read_bytes() for path in sorted(arguments.out.glob(f"{name}-*.input"))]:
                campaign.check(data)
            campaign.finish()
        target.context.parse("module {}")
        campaign.check(target.seed(random.Random(0)))
    deadline = time.monotonic() + arguments.seconds

    def mutate(data: bytes, max_size: int, seed: int) -> bytes:
        rng = random.Random(seed)
        return target.mutate(data if data and rng.random() < 0.2 else target.seed(rng), max_size, rng)[:max_size]

    def test_one(data: bytes) -> None:
        campaign.check(data)
        if time.monotonic() > deadline:
            campaign.finish()

    flags = [f"-max_len={3 * MAX_BYTES}", "-len_control=0", "-verbosity=0", "-rss_limit_mb=0", "-mutate_depth=2"]
    flags.append(f"-artifact_prefix={arguments.out}/")
    atheris.Setup([sys.argv[0], *flags], test_one, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
