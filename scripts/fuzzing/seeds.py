"""Finding the inputs that fuzzing starts from."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

MAX_BYTES = 6000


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
