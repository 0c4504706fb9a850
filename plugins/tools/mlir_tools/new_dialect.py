"""`mlir-core new-dialect`."""

from __future__ import annotations

import errno
import os
import re
import shutil
from pathlib import Path

from mlir_core import Context
from mlir_core.cli import CommandLine, read_input, unwinding_on_signals, write_output

_TEMPLATE = Path(__file__).with_name("template")
_PLACEHOLDER = "__NAME__"
_FILES = {
    "pyproject.toml": "pyproject.toml.in",
    "README.md": "README.md.in",
    "src/mlir___NAME__/__init__.py": "init.py.in",
    "src/mlir___NAME__/dialect.py": "dialect.py.in",
    "src/mlir___NAME__/passes.py": "passes.py.in",
    "src/mlir___NAME__/plugin.py": "plugin.py.in",
    "src/mlir___NAME__/py.typed": "py.typed.in",
    "src/mlir___NAME__-stubs/dialect.pyi": "dialect.pyi.in",
    "src/mlir___NAME__-stubs/py.typed": "partial.in",
    "tests/ops.mlir": "ops.mlir.in",
    "tests/invalid.mlir": "invalid.mlir.in",
    "tests/passes.mlir": "passes.mlir.in",
    "tests/test_dialect.py": "test_dialect.py.in",
}


def command(arguments: list[str], context: Context) -> int:
    line = CommandLine("new-dialect", "Write a dialect package, with its tests, in the new folder ./NAME.", "NAME")
    line.add_argument("name", metavar="NAME", help="the dialect's prefix, such as toy")
    name = line.parse(arguments).name
    if not re.fullmatch("[a-z][a-z0-9]*(_[a-z0-9]+)*", name):
        line.error(f"'{name}' cannot name a dialect; start with a letter, and use a-z, 0-9 and single inner '_'")
    if os.path.lexists(name):
        raise OSError(errno.EEXIST, "exists already; choose another name, or move it away", name)
    if name in _names_in_use(context):
        line.error(f"'{name}' is taken by an installed dialect, plugin or package; choose another name")
    with unwinding_on_signals():
        _write_package(name)
    write_output(
        "-",
        f"The dialect is in {name}/src/mlir_{name}/dialect.py. To install and test it:\n"
        f'  pip install -e "./{name}[test]"\n'
        f"  pytest {name}\n",
    )
    return 0


def _write_package(name: str) -> None:
    os.mkdir(name)
    try:
        for target, source in _FILES.items():
            path = Path(name, target.replace(_PLACEHOLDER, name))
            path.parent.mkdir(parents=True, exist_ok=True)
            template, _ = read_input(_TEMPLATE / source)
            write_output(path, template.replace(_PLACEHOLDER.encode(), name.encode()))
    except BaseException:
        shutil.rmtree(name, ignore_errors=True)
        raise


def _names_in_use(context: Context) -> set[str]:
    packages = [Context.__module__, *(plugin.module_name for plugin in context.plugins)]
    return {
        *context.dialect_names,
        *(plugin.name for plugin in context.plugins),
        *(package.partition(".")[0].removeprefix("mlir_") for package in packages),
    }
