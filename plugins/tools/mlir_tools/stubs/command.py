"""`mlir-core stubs`: finds the modules that declare ops, and writes or checks a stub for each."""

from __future__ import annotations

import ast
import importlib
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from mlir_core import Context, MLIRError
from mlir_core.cli import CommandLine, read_input, report, write_output
from mlir_core.support import decode_text
from mlir_tools.stubs.modules import HEADER, Package

_DESCRIPTION = "Import Python code that declares ops, and write type stubs for it: NAME-stubs beside each package NAME."


def command(arguments: list[str], context: Context) -> int:
    line = CommandLine("stubs", _DESCRIPTION, "PATH...")
    line.add_argument("paths", metavar="PATH", nargs="+", help="a package, a folder with packages in it, or a .py file")
    line.add_argument("--check", action="store_true", help="write nothing, and fail if a stub is out of date")
    flags = line.parse(arguments)
    changes: dict[Path, str | None] = {}
    for path in map(Path, flags.paths):
        roots = list(_roots(path))
        if not roots:
            line.error(f"'{path}' is not a Python file or package, and holds no package")
        with context:
            for root in roots:
                changes |= _changes(root)
    for path, text in changes.items():
        if flags.check:
            report(f"{path} is out of date; run: mlir-core stubs {' '.join(flags.paths)}")
        elif text is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_output(path, text)
        else:
            _remove(path)
    return int(flags.check and bool(changes))


def _roots(path: Path) -> Iterator[Path]:
    """The file or top-level package at `path`, or else the packages under it."""
    if (path / "__init__.py").is_file() or (path.suffix == ".py" and path.is_file()):
        root = path if path.name not in ("", "..") else path.resolve()
        while (root.resolve().parent / "__init__.py").is_file():
            root = root.resolve().parent
        yield root
    elif path.is_dir():
        for inner in sorted(path.iterdir()):
            is_copy = inner.name == "build" or (inner / "pyvenv.cfg").exists()  # `pip install .` fills both.
            if inner.is_dir() and not inner.name.startswith(".") and not is_copy:
                yield from _roots(inner)


def _changes(root: Path) -> dict[Path, str | None]:
    """The new text of each file that is out of date, or `None` for one that should go."""
    stubs = Package(_import_all(root)).stubs()
    if root.is_file():
        wanted = {root.with_suffix(".pyi"): text for text in stubs.values()}
        existing = [path for path in [root.with_suffix(".pyi")] if path.exists()]
    else:
        folder = root.with_name(f"{root.name}-stubs")
        wanted = {folder / path.relative_to(root).with_suffix(".pyi"): text for path, text in stubs.items()}
        existing = sorted([*folder.rglob("*.pyi"), *folder.glob("py.typed")])
        if wanted:
            wanted[folder / "py.typed"] = "partial\n"  # For all other modules, a checker reads the source.
    changes: dict[Path, str | None] = dict(wanted)
    texts = {path: decode_text(*read_input(path)).replace("\r\n", "\n") for path in existing}
    are_all_ours = all(old.startswith(HEADER) for path, old in texts.items() if path.suffix == ".pyi")
    for path, old in texts.items():
        # Stubs that were written by hand need their `py.typed` too.
        if old.startswith(HEADER) or (old == "partial\n" and (path in wanted or are_all_ours)):
            changes[path] = wanted.get(path)
            if path in wanted and _means_the_same(old, wanted[path]):
                del changes[path]
        elif path in wanted:
            raise MLIRError(f"{path} was not written by this command; delete it first")
    return changes


def _means_the_same(old: str, new: str) -> bool:
    """Versions of Python spell one expression in different ways."""
    try:
        return old == new or ast.dump(ast.parse(old)) == ast.dump(ast.parse(new))
    except SyntaxError:
        return False


def _remove(path: Path) -> None:
    """Delete a stub, and the folders that this leaves empty."""
    path.unlink()
    for folder in path.parents:
        if any(folder.iterdir()):
            break
        folder.rmdir()


def _import_all(root: Path) -> dict[Path, ModuleType]:
    """The modules of a package, by their files. One that needs a missing library and registers no op is left out."""
    modules = {}
    sys.path.insert(0, folder := str(root.resolve().parent))
    importlib.invalidate_caches()
    try:
        for path in [root] if root.is_file() else sorted(root.rglob("*.py")):
            parts = path.relative_to(root.parent).with_suffix("").parts
            if root.is_dir() and (path.stem == "__main__" or not all(map(str.isidentifier, parts))):
                continue
            name = ".".join(parts).removesuffix(".__init__")
            try:
                modules[path] = module = importlib.import_module(name)
            except (Exception, SystemExit) as fault:
                if isinstance(fault, ModuleNotFoundError) and root.is_dir() and not _may_declare_ops(path):
                    continue
                raise MLIRError(f"{path} cannot be imported: {type(fault).__name__}: {fault}") from fault
            if not path.samefile(getattr(module, "__file__", None) or root.parent):
                raise MLIRError(f"{path} cannot be imported, because another module is called '{name}'")
    finally:
        sys.path.remove(folder)
    return modules


def _may_declare_ops(path: Path) -> bool:
    return b".op(" in read_input(path)[0]
