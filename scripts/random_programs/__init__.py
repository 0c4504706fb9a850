"""Seeded programs that are valid, end soon, and are defined for their inputs.

They are rich in constants, identities and ops that undo each other, so that passes have work to do. What they compute
goes to external functions, whose calls `--check-values` compares.
"""

import random

from random_programs import affine, buffers, control_flow, idioms, linalg, ml, scalars, tensors, vectors
from random_programs.writer import OPAQUE_NUMBERS, Statement, Writer

THEMES: dict[str, list[Statement]] = {
    "scalars": [*scalars.STATEMENTS, *idioms.ON_NUMBERS],
    "control-flow": [*scalars.STATEMENTS, *control_flow.STATEMENTS * 6, *idioms.ON_REGIONS * 2],
    "affine": affine.STATEMENTS,
    "tensor": tensors.STATEMENTS,
    "memref": buffers.STATEMENTS,
    "bufferization": [*buffers.BUFFERIZATION * 2, buffers.cast, buffers.store, tensors.cast, tensors.dim],
    "vector": vectors.STATEMENTS,
    "linalg": linalg.STATEMENTS,
    "tosa": ml.TOSA,
    "stablehlo": ml.STABLEHLO,
}
"""A program keeps mostly to one of these, or its ops would rarely meet those that they fold with."""


def generate(seed: int, theme: str | None = None) -> str:
    """A module with the public function `@main`. Seeds take turns with the themes."""
    rng = random.Random(seed)
    own = THEMES[theme or list(THEMES)[seed % len(THEMES)]]
    other = own if theme or rng.random() < 0.7 else rng.choice(list(THEMES.values()))
    repertoire = [*rng.choices(own, k=24), *rng.choices(other, k=8), *control_flow.STATEMENTS, scalars.repetition]
    shown: dict[str, str] = {}
    writers: list[Writer] = []
    functions = []
    for name in [*(f"helper{number}" for number in range(rng.choice([0, 0, 1, 2]))), "main"]:
        writer = Writer(rng, name, repertoire, shown)
        writer.callees = writers[:]
        functions.append(writer.text("", 12) if name == "main" else writer.text("private ", 2))
        writers.append(writer)
    numbers = f'memref.global "private" @numbers : memref<{OPAQUE_NUMBERS}xindex> = dense<{[*range(OPAQUE_NUMBERS)]}>'
    table = 'memref.global "private" constant @table : memref<4xi32> = dense<[7, -1, 0, 3]>'
    return "\n".join(
        [numbers, table, *(f"func.func private @{name}({type})" for type, name in shown.items()), *functions]
    )
