"""Fuzz one of the readers: `python scripts/fuzz.py text --seconds 600 --out FOLDER [SEED_FOLDER ...]`.

Needs atheris. Each input is read, verified, printed and read again. A fault is any outcome but a result or a located
error. The smallest input of each distinct fault is left in FOLDER beside a report, and the run goes on.
`jax-export` needs a seed folder with `.jaxexport` files, as only JAX makes new ones.
`--replay` tries the inputs in FOLDER again. The exit status is 1 if there was a fault.
"""

from __future__ import annotations

import argparse
import ast
import hashlib
import os
import random
import re
import resource
import signal
import sys
import time
import traceback
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import nullcontext, suppress
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING

import atheris

if TYPE_CHECKING:
    from mlir_core import Operation

PROJECT = Path(__file__).resolve().parent.parent
READERS = {"text": "mlir_core", "pipeline": "mlir_core", "bytecode": "mlir_bytecode", "spirv": "mlir_spirv"}
READERS |= dict.fromkeys(["stablehlo-artifact", "jax-export"], "mlir_stablehlo.files")
SUFFIXES = {"bytecode": ".mlirbc", "spirv": ".spv", "stablehlo-artifact": ".vhlo", "jax-export": ".jaxexport"}
NAME = "fuzzed"
MAX_BYTES = 6000
CPU_SECONDS = 10
MEMORY = 2 << 30

TOKEN = re.compile(
    rb'"[^"\n]*"|(?<=[\d?*\]])x|[%^@#!]?[A-Za-z_][\w.$-]*|[%^#]\d+|\d+\.\d*(?:[eE][-+]?\d+)?|\d+|->|\s+|.', re.S
)
NUMBERS = [b"%d" % n for n in (0, 1, 2, 3, 7, -1, -2, 64, 2**24, 2**31, 2**32, 2**63 - 1, 2**63, -(2**63), 2**64)]
NUMBERS += [b"9" * 4400, b"0x" + b"F" * 4000, b"1.0e999", b"0x7FC00000", b"?"]
TYPES = b"i0 i1 ui8 si64 i200 index f16 f80 none tensor<*xf32> tensor<0xi1> tensor<?xi8> tensor<f32> memref<*xf32>"
TYPES += b" memref<f32> vector<f32> vector<[2]xi1> complex<f32> tuple<> !a.b"
ODDITIES = [*TYPES.split(), b"() -> ()", b"[]", b"{}", b"()", b"unit", b'""', b'"\\FF"', b"array<i64>", b"dense<>"]


class Hang(BaseException):
    """Not an `Exception`, so that the code under test cannot take it for a plugin's fault."""


class Fault(Exception):
    """An outcome that breaks a promise without being a crash."""


def texts_in(path: Path) -> Iterator[str]:
    """The pieces of a file that may be IR."""
    text = path.read_text(errors="replace")
    if path.suffix == ".mlir":
        yield from re.split(r"(?m)^// -----.*$", text)
    elif path.suffix == ".md":
        yield from re.findall(r"(?s)```mlir\n(.*?)```", text)
    else:
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and re.search(r"%\w+ =", node.value):
                yield node.value


def find_binaries(folders: Iterable[Path], suffix: str) -> list[bytes]:
    """Files that other tools wrote, which use versions and instructions that our writers do not."""
    return [path.read_bytes() for folder in folders for path in sorted(folder.rglob(f"*{suffix}"))]


def find_seeds(folders: Iterable[Path]) -> list[bytes]:
    paths = sorted(path for folder in folders for path in folder.rglob("*") if path.suffix in (".mlir", ".md", ".py"))
    texts = (re.sub(r"(?m)^\s*//.*\n", "", text).strip() for path in paths for text in texts_in(path))
    return [text.encode(errors="replace") for text in texts if 0 < len(text) < MAX_BYTES]


def kind_of(token: bytes) -> bytes:
    if re.fullmatch(rb"[su]?i\d+|b?f\d+|index", token):
        return b"type"
    if token[:1].isalpha():
        return b"x" if token == b"x" else b"op" if b"." in token else b"word"
    return b"number" if token[:1].isdigit() else token[:1]


def mutate_tokens(data: bytes, donor: bytes, rng: random.Random) -> bytes:
    """`data` with a few tokens changed, mostly for others of their kind so that it gets past the grammar."""
    tokens = TOKEN.findall(data) or [b" "]
    foreign = TOKEN.findall(donor) or [b" "]
    for _ in range(rng.choice((1, 1, 1, 1, 2, 3))):
        words = [i for i, token in enumerate(tokens) if kind_of(token) in (b"type", b"number", b"op", b"%", b"^", b"@")]
        at = rng.choice(words) if words and rng.random() < 0.8 else rng.randrange(len(tokens))
        old, end, choice = tokens[at], at + rng.randint(1, 8), rng.random()
        if choice < 0.75:
            pool = [token for token in rng.choice((tokens, tokens, foreign)) if kind_of(token) == kind_of(old)]
            if choice < 0.3 or not pool:
                pool = NUMBERS if old.isdigit() else TYPES.split() if kind_of(old) == b"type" else ODDITIES
            new = rng.choice(pool)
            everywhere = rng.random() < 0.5
            tokens = [new if i == at or (everywhere and token == old) else token for i, token in enumerate(tokens)]
        elif choice < 0.85:
            tokens[at:end] = [b" "]
        elif choice < 0.93:
            tokens[at:at] = tokens[at:end] * rng.choice((1, 1, 2, 100))
        else:
            start = rng.randrange(len(foreign))
            tokens[at:at] = foreign[start : start + end - at]
    return b"".join(tokens)


def mutate_instructions(data: bytes, rng: random.Random) -> bytes:
    """A SPIR-V binary with an instruction dropped, moved or changed, and its word counts still right."""
    words, at = array("I", data[: len(data) & ~3]), 5
    instructions = []
    while at < len(words) and (size := words[at] >> 16):
        instructions.append(words[at : at + size])
        at += size
    if not instructions:
        return data
    at = rng.randrange(len(instructions))
    chosen, other, choice = instructions[at], rng.choice(instructions), rng.random()
    if choice < 0.1:
        del instructions[at]
    elif choice < 0.2:
        instructions.insert(rng.randrange(len(instructions)), instructions.pop(at))
    elif choice < 0.3:
        chosen[0] = other[0]
    elif choice < 0.4:
        chosen[1:] = rng.choice((chosen[1:-1], chosen[1:] + other[-1:]))
    elif len(chosen) > 1:
        at = rng.randrange(1, len(chosen))
        chosen[at] = rng.choice((rng.choice(other), rng.randrange(40), chosen[at] + rng.randint(-3, 3))) & 0xFFFFFFFF
    for instruction in instructions:
        instruction[0] = len(instruction) << 16 | instruction[0] & 0xFFFF
    return data[:20] + b"".join(instructions)


class Target:
    """Makes inputs for one reader and tries them. A pipeline's input is the pipeline, a newline and a program."""

    def __init__(self, name: str, seeds: list[bytes], foreign: list[bytes]) -> None:
        import mlir_core

        self.name, self.error = name, mlir_core.MLIRError
        self.is_binary = name in SUFFIXES
        self.context = mlir_core.Context(allow_unregistered=True)
        self.seeds = [seed for seed in seeds if name != "spirv" or b"spirv.module" in seed]
        self.passes = [entry.name for kind in ("passes", "pipelines") for entry in self.context.plugins.entries(kind)]
        self.binaries: dict[bytes, bytes] = {}
        self.foreign = foreign

    def seed(self, rng: random.Random) -> bytes:
        if self.foreign and (self.name == "jax-export" or rng.random() < 0.8):
            return rng.choice(self.foreign)
        text = rng.choice(self.seeds)
        if self.name == "pipeline":
            return self.pipeline(rng).encode() + b"\n" + text
        if not self.is_binary:
            return text
        if text not in self.binaries:
            self.binaries[text] = b""
            with suppress(self.error):
                self.binaries[text] = self.context.serialize(self.context.sibling().read(text), self.name)
        return self.binaries[text] or self.seed(rng)

    def pipeline(self, rng: random.Random) -> str:
        steps = ",".join(rng.choices([*self.passes, *["canonicalize"] * 8], k=rng.randint(1, 3)))
        options = "canonicalize{max-iterations=2 top-down=false region-simplify=aggressive},{}"
        return rng.choice(("{}", "{}", "builtin.module({})", "any({})", "func.func({})", options)).replace("{}", steps)

    def mutate(self, data: bytes, max_size: int, seed: int) -> bytes:
        rng = random.Random(seed)
        if not data or rng.random() < 0.8:
            data = self.seed(rng)
        if self.name == "spirv" and rng.random() < 0.5:
            data = mutate_instructions(data, rng)
        elif rng.random() < (0.5 if self.is_binary else 0.1):
            data = atheris.Mutate(data[:max_size], max_size)
        elif self.is_binary:
            at = rng.randrange(len(data)) & (~3 if self.name == "spirv" else ~0)
            new = bytes([rng.choice((0, 1, 255, data[at] ^ 1 << rng.randrange(8), rng.choice(data)))])
            new *= rng.choice((1, 1, 1, 4))
            data = data[:at] + new + data[at + len(new) :]
        elif self.name == "pipeline" and rng.random() < 0.5:
            pipeline, _, program = data.partition(b"\n")
            data = mutate_tokens(pipeline, self.pipeline(rng).encode(), rng) + b"\n" + program
        else:
            data = mutate_tokens(data, rng.choice(self.seeds), rng)
        return data[:max_size]

    def attempt(self, data: bytes) -> bool:
        """Whether `data` is accepted. Raises on a fault."""
        context, pipeline = self.context.sibling(), b""
        if self.name == "pipeline":
            pipeline, _, data = data.partition(b"\n")
        try:
            op = context.read(data, NAME, format=self.name if self.is_binary else None)
            if pipeline:
                context.run(pipeline.decode(errors="surrogateescape"), op)
            text = str(op)
        except self.error as error:
            first = error.diagnostics[0]
            if "failed here with" in str(error):
                raise
            # A binary has no lines, and a pipeline no file: these errors name their input or the pass instead.
            names_input = NAME in first.message or (pipeline and re.search("pass|pipeline|option", first.message))
            if first.location is None and not names_input:
                raise Fault("an error without a location") from error
            return False
        try:
            self.context.sibling().parse(text)
        except self.error as error:
            raise Fault("the printed text is refused") from error
        if self.is_binary:
            self.write_back(op)
        return True

    def write_back(self, op: Operation) -> None:
        """The writer may refuse what the reader took, but what it writes must be readable."""
        try:
            written = op.context.serialize(op, self.name, verify=False)
        except self.error as error:
            if "failed here with" in str(error):
                raise
            return
        try:
            self.context.sibling().read(written, NAME)
        except self.error as error:
            raise Fault("the written file is refused") from error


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

    def __init__(self, target: Target, out: Path) -> None:
        self.target, self.out = target, out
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
        stem = self.out / f"{self.target.name}-{hashlib.sha256(kind.encode()).hexdigest()[:8]}"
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
    parser.add_argument("target", choices=READERS)
    parser.add_argument("folders", nargs="*", type=Path, help="more seeds, besides the project's own files")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--replay", action="store_true")
    arguments = parser.parse_intermixed_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    folders = [] if arguments.replay else [PROJECT / "tests", PROJECT / "examples", PROJECT / "docs"]
    # Instrumenting every dialect would take minutes, so coverage comes from the package that holds the reader.
    covered = [READERS[arguments.target]]
    with nullcontext() if arguments.replay else atheris.instrument_imports(include=covered):
        folders += arguments.folders
        foreign = find_binaries(folders, SUFFIXES[arguments.target]) if arguments.target in SUFFIXES else []
        if arguments.target == "jax-export" and not (foreign or arguments.replay):
            parser.error("give a folder that holds .jaxexport files")
        target = Target(arguments.target, find_seeds(folders), foreign)
        campaign = Campaign(target, arguments.out)
        if arguments.replay:
            for data in [path.read_bytes() for path in sorted(arguments.out.glob(f"{target.name}-*.input"))]:
                campaign.check(data)
            campaign.finish()
        target.context.parse("module {}")
        campaign.check(target.seed(random.Random(0)))
    deadline = time.monotonic() + arguments.seconds

    def test_one(data: bytes) -> None:
        campaign.check(data)
        if time.monotonic() > deadline:
            campaign.finish()

    flags = [f"-max_len={3 * MAX_BYTES}", "-len_control=0", "-verbosity=0", "-rss_limit_mb=0", "-mutate_depth=2"]
    flags.append(f"-artifact_prefix={arguments.out}/")
    atheris.Setup([sys.argv[0], *flags], test_one, custom_mutator=target.mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
