"""For each reader, how to make an input and what must come of it.

The code under test is imported inside the functions, since atheris can only instrument what is not yet imported.
"""

from __future__ import annotations

import io
import random
import re
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from fuzzing.mutations import mutate_bytes, mutate_instructions, mutate_text
from fuzzing.seeds import find_binaries, find_seeds

if TYPE_CHECKING:
    from mlir_core import MLIRError, Operation

NAME = "fuzzed"


class Fault(Exception):
    """An outcome that breaks a promise without being a crash."""


class Target:
    """IR as text. It is read, verified, printed and read again."""

    covered = "mlir_core"
    """The package whose coverage guides the search. Instrumenting every dialect would take minutes."""
    format: str | None = None

    def __init__(self, folders: Sequence[Path]) -> None:
        import mlir_core

        self.error = mlir_core.MLIRError
        self.context = mlir_core.Context(allow_unregistered=True)
        self.texts = find_seeds(folders)

    def seed(self, rng: random.Random) -> bytes:
        return rng.choice(self.texts)

    def mutate(self, data: bytes, max_size: int, rng: random.Random) -> bytes:
        return mutate_text(data, rng.choice(self.texts), max_size, rng)

    def attempt(self, data: bytes) -> bool:
        """Whether `data` is accepted. Raises on a fault."""
        try:
            self.process(data)
        except self.error as error:
            if _blames_plugin(error):
                raise
            if not self.is_located(error):
                raise Fault("an error without a location") from error
            return False
        return True

    def process(self, data: bytes) -> None:
        self.reread(self.read(data))

    def read(self, data: bytes) -> Operation:
        return self.context.sibling().read(data, NAME, format=self.format)

    def reread(self, op: Operation) -> None:
        text = str(op)
        try:
            self.context.sibling().parse(text)
        except self.error as error:
            raise Fault("the printed text is refused") from error

    def is_located(self, error: MLIRError) -> bool:
        """A binary has no lines, so its name will do."""
        return error.diagnostics[0].location is not None or NAME in error.diagnostics[0].message


def _blames_plugin(error: MLIRError) -> bool:
    return "failed here with" in str(error)


class Pipeline(Target):
    """A pipeline with options, a newline, and the program to run it on."""

    VALUES = ("0", "1", "2", "-1", "4,8", "{2,0}", "0x10", "99999999999999999999", "true", "false", "''", "cse")

    def __init__(self, folders: Sequence[Path]) -> None:
        super().__init__(folders)
        names = [entry.name for kind in ("passes", "pipelines") for entry in self.context.plugins.entries(kind)]
        self.options = {name: self.context.services.pipelines.describe_options(self.context, name) for name in names}

    def seed(self, rng: random.Random) -> bytes:
        return self.pipeline(rng) + b"\n" + super().seed(rng)

    def pipeline(self, rng: random.Random) -> bytes:
        names = rng.choices([*self.options, *["canonicalize"] * 8], k=rng.randint(1, 3))
        steps = ",".join(self.step(name, rng) for name in names)
        return rng.choice(("{}", "{}", "builtin.module({})", "any({})", "func.func({})")).format(steps).encode()

    def step(self, name: str, rng: random.Random) -> str:
        settings = []
        for option, description in self.options[name].items():
            if "required" in description or rng.random() < 0.3:
                choices = re.search("one of ([^;]*)", description)
                fitting = choices[1].split(", ") if choices else ("0", "1") if "true" in description else self.VALUES
                settings.append(f"{option}={rng.choice(fitting)}")
        return f"{name}{{{' '.join(settings)}}}" if settings else name

    def mutate(self, data: bytes, max_size: int, rng: random.Random) -> bytes:
        pipeline, _, program = data.partition(b"\n")
        if (choice := rng.random()) < 0.3:
            pipeline = mutate_text(pipeline, self.pipeline(rng), max_size, rng)
        elif choice < 0.6:
            pipeline = self.pipeline(rng)
        else:
            program = super().mutate(program, max_size, rng)
        return pipeline + b"\n" + program

    def process(self, data: bytes) -> None:
        pipeline, _, program = data.partition(b"\n")
        op = self.read(program)
        op.context.run(pipeline.decode(errors="surrogateescape"), op)
        self.reread(op)

    def is_located(self, error: MLIRError) -> bool:
        """A pipeline is in no file, so its errors name the pass or option instead."""
        return super().is_located(error) or bool(re.search("pass|pipeline|option|pattern", str(error)))


class Binary(Target):
    """A binary format. Its seeds are files from other tools, and what our writer makes of the texts."""

    format: str
    suffix: str

    def __init__(self, folders: Sequence[Path]) -> None:
        super().__init__(folders)
        self.foreign = find_binaries(folders, self.suffix)
        self.written: dict[bytes, bytes] = {}

    def seed(self, rng: random.Random) -> bytes:
        while not (self.foreign and rng.random() < 0.8):
            if (text := super().seed(rng)) not in self.written:
                self.written[text] = b""
                with suppress(self.error):
                    self.written[text] = self.context.serialize(self.context.sibling().read(text), self.format)
            if self.written[text]:
                return self.written[text]
        return rng.choice(self.foreign)

    def mutate(self, data: bytes, max_size: int, rng: random.Random) -> bytes:
        return mutate_bytes(data, max_size, rng)

    def process(self, data: bytes) -> None:
        """The writer may refuse what the reader took, but what it writes must be readable."""
        self.reread(op := self.read(data))
        try:
            written = op.context.serialize(op, self.format, verify=False)
        except self.error as error:
            if _blames_plugin(error):
                raise
            return
        try:
            self.context.sibling().read(written, NAME)
        except self.error as error:
            raise Fault("the written file is refused") from error


class Bytecode(Binary):
    covered, format, suffix = "mlir_bytecode", "bytecode", ".mlirbc"


class Spirv(Binary):
    covered, format, suffix = "mlir_spirv", "spirv", ".spv"

    def __init__(self, folders: Sequence[Path]) -> None:
        super().__init__(folders)
        self.texts = [text for text in self.texts if b"spirv.module" in text]

    def mutate(self, data: bytes, max_size: int, rng: random.Random) -> bytes:
        return mutate_instructions(data, rng) if rng.random() < 0.5 else mutate_bytes(data, max_size, rng, alignment=4)


class StablehloArtifact(Binary):
    covered, format, suffix = "mlir_stablehlo", "stablehlo-artifact", ".vhlo"

    def __init__(self, folders: Sequence[Path]) -> None:
        super().__init__(folders)
        self.texts = [text for text in self.texts if b"stablehlo." in text]


class JaxExport(Binary):
    covered, format, suffix = "mlir_stablehlo", "jax-export", ".jaxexport"

    def seed(self, rng: random.Random) -> bytes:
        if not self.foreign:
            raise SystemExit(f"give a folder that holds {self.suffix} files, as only JAX makes new ones")
        return rng.choice(self.foreign)


class Syntax(Target):
    """The name of a bundled op, type or attribute, a newline, and the `syntax` for a class with the same fields."""

    covered = "mlir_builtin"

    def __init__(self, folders: Sequence[Path]) -> None:
        super().__init__([])
        self.classes: dict[bytes, Any] = {}
        for dialect in filter(None, map(self.context.dialect, self.context.dialect_names)):
            for sigil, table in (("", dialect.ops), ("!", dialect.types), ("#", dialect.attributes)):
                declared = {f"{sigil}{dialect.name}.{name}".encode(): cls for name, cls in table.items()}
                self.classes |= {name: cls for name, cls in declared.items() if isinstance(cls.syntax, str)}
        # Many ops share a syntax, and each is to be drawn equally often.
        self.texts = list(
            {cls.syntax: name + b"\n" + cls.syntax.encode() for name, cls in self.classes.items()}.values()
        )

    def mutate(self, data: bytes, max_size: int, rng: random.Random) -> bytes:
        name, _, syntax = data.partition(b"\n")
        parts, foreign = (re.findall(rb"`[^`]*`|[$\w-]+|\s+|.", text) for text in (syntax or b" ", self.seed(rng)))
        for _ in range(rng.randint(1, 2)):
            at = rng.randrange(len(parts) + 1)
            donor = rng.choice((parts, parts, foreign)) or foreign
            start = rng.randrange(len(donor))
            parts[at : at + rng.randint(0, 2)] = donor[start : start + rng.choice((0, 1, 1, 1, 4, 9))]
        syntax = b"".join(parts)
        return name + b"\n" + (mutate_bytes(syntax, max_size, rng) if rng.random() < 0.1 else syntax)

    def attempt(self, data: bytes) -> bool:
        from mlir_core import DeclarationError

        name, _, syntax = data.partition(b"\n")
        if (base := self.classes.get(name)) is None:
            return False
        core = self.context.core_syntax
        try:
            with self.context:
                cls = type(base)("Fuzzed", (base,), {"syntax": syntax.decode(errors="replace")})
                (core.parameter_format if name[:1] in b"!#" else core.op_format)(cls)
        except DeclarationError:
            return False
        return True


class Npy(Target):
    """A type, a newline, and the `.npy` file that `mlir-core run --input` passes as an argument of that type."""

    covered = "mlir_runner"
    DTYPES = {"i1": "?", "i8": "i1", "ui16": "u2", "i32": ">i4", "i7": "i1", "i128": "i8", "index": "i8"}  # noqa: RUF012
    DTYPES |= {"f16": "f2", "bf16": "V2", "f32": "f4", "f64": ">f8", "complex<f32>": "c8"}
    SHAPES = (("{}", ()), ("tensor<2x?x{}>", (2, 3)), ("tensor<*x{}>", (0,)), ("vector<4x{}>", (4,)))
    SHAPES += (("memref<?x3x{}>", (2, 3)), ("memref<2x{}, strided<[3], offset: ?>>", (2,)))

    def __init__(self, folders: Sequence[Path]) -> None:
        super().__init__([])

    def seed(self, rng: random.Random) -> bytes:
        import numpy as np

        (element, dtype), (container, shape) = rng.choice(list(self.DTYPES.items())), rng.choice(self.SHAPES)
        if rng.random() < 0.2:
            dtype = rng.choice([*self.DTYPES.values(), "U2", "S1", "M8[s]", "i1,f4", "g", "O"])
        file = io.BytesIO()
        np.save(file, np.zeros(shape, dtype, order=rng.choice(("C", "F"))))
        return container.format(element).encode() + b"\n" + file.getvalue()

    def mutate(self, data: bytes, max_size: int, rng: random.Random) -> bytes:
        type, _, file = data.partition(b"\n")
        if (choice := rng.random()) < 0.4:
            file = mutate_bytes(file, max_size, rng)
        elif choice < 0.8:
            # The header is text, padded to the length that stands before it.
            header, newline, elements = file[10:].partition(b"\n")
            header = mutate_text(header.rstrip(), header, max_size, rng)[:0xFF00] + newline
            file = file[:8] + len(header).to_bytes(2, "little") + header + elements
        return type + b"\n" + file

    def process(self, data: bytes) -> None:
        type, _, file = data.partition(b"\n")
        command = self.context.plugins.require("commands", "run").load()
        with TemporaryDirectory() as folder, redirect_stdout(io.TextIOWrapper(io.BytesIO())):
            program, argument = Path(folder, "identity.mlir"), Path(folder, f"{NAME}.npy")
            program.write_bytes(b"func.func @main(%%x: %s) -> %s { return %%x : %s }" % (type, type, type))
            argument.write_bytes(file)
            command([str(program), "--input", str(argument)], self.context.sibling())


TARGETS: dict[str, type[Target]] = {
    "text": Target,
    "pipeline": Pipeline,
    "bytecode": Bytecode,
    "spirv": Spirv,
    "stablehlo-artifact": StablehloArtifact,
    "jax-export": JaxExport,
    "syntax": Syntax,
    "npy": Npy,
}
