"""The peak memory of reading and writing files that are nearly all weights, as a multiple of the input's size."""

import argparse
import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measuring import print_heading, print_row, run

OPT = [sys.executable, "-m", "mlir_core", "opt"]
LOAD = [sys.executable, "-c", "import sys, mlir_core; mlir_core.Context().load(sys.argv[1])"]
FROM_A_PIPE = ["sh", "-c", 'cat "$0" | "$@"']
MEBIBYTE = 1 << 20


def digits(size: int, generator: random.Random) -> Iterator[str]:
    for start in range(0, size, MEBIBYTE):
        yield generator.randbytes(min(MEBIBYTE, size - start)).hex().upper()


def constants(count: int, size: int, generator: random.Random) -> Iterator[str]:
    for number in range(count):
        yield f'%w{number} = arith.constant dense<"0x'
        yield from digits(size, generator)
        yield f'"> : tensor<{size // 4}xf32>\n'


def resources(count: int, size: int, generator: random.Random) -> Iterator[str]:
    for number in range(count):
        yield f"%w{number} = arith.constant dense_resource<w{number}> : tensor<{size // 4}xf32>\n"
    yield "{-# dialect_resources: { builtin: {\n"
    for number in range(count):
        yield f'w{number}: "0x04000000'
        yield from digits(size, generator)
        yield '",\n' if number < count - 1 else '"\n'
    yield "} } #-}\n"


def peaks(path: Path) -> list[float]:
    commands: list[list[object]] = [
        [*LOAD, path],
        [*OPT, path],
        [*OPT, path, "--emit-bytecode"],
        [*FROM_A_PIPE, path, *OPT],
    ]
    return [run(*command).megabytes * 1e6 / path.stat().st_size for command in commands]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mebibytes", type=int, default=256, help="how much the weights take")
    parser.add_argument("--counts", type=int, nargs="+", default=[1, 16384], help="into how many they are split")
    flags = parser.parse_args()
    columns = ["input", "`load`", "`opt` to text", "`opt` to bytecode", "`opt` from a pipe"]
    print_heading(f"Peak memory with {flags.mebibytes} MiB of weights, over the input's size", columns)
    with tempfile.TemporaryDirectory() as folder:
        text, bytecode = Path(folder, "weights.mlir"), Path(folder, "weights.mlirbc")
        for kind in (constants, resources):
            for count in flags.counts:
                with text.open("w", encoding="utf-8") as file:
                    file.write("// One such character makes Python store a text in four bytes a character: 🙂\n")
                    file.writelines(kind(count, flags.mebibytes * MEBIBYTE // count // 4 * 4, random.Random(1)))
                run(*OPT, text, "--emit-bytecode", "-o", bytecode)
                for format, path in (("text", text), ("bytecode", bytecode)):
                    print_row(f"{kind.__name__}: {count:,}, {format}", *(f"{peak:.2f}" for peak in peaks(path)))


if __name__ == "__main__":
    main()
