"""Every dialect of LLVM gives a module that loads, and that ruff and mypy accept."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FILES = tomllib.loads(Path(__file__).with_name("llvm_files.toml").read_text("utf-8"))


@pytest.fixture
def module_of(imported, llvm_dialects):
    def load(name):
        return imported(
            *(path for pattern in FILES[name] for path in sorted(llvm_dialects.glob(pattern))), dialect=name
        )

    return load


def test_no_dialect_is_missing(llvm_dialects):
    definition = re.compile(r'^def \w+\s*:\s*Dialect\b.*?let name = "(\w+)"', re.MULTILINE | re.DOTALL)
    names = {name for path in llvm_dialects.rglob("*.td") for name in definition.findall(path.read_text("utf-8"))}
    assert names | {"builtin"} == FILES.keys()


@pytest.mark.parametrize("name", FILES)
def test_every_record_has_its_class(module_of, name):
    module = module_of(name)
    dialect = getattr(module, "async_" if name == "async" else name)
    assert dialect.ops or dialect.attributes
    assert all(cls.definition.cls is cls for cls in dialect.ops.values())
    assert not re.findall(r"(?:class|parameters|constraints and syntax), as .*", Path(module.__file__).read_text())


@pytest.mark.parametrize(
    "command",
    ["ruff check --no-cache --config pyproject.toml", "ruff format --diff --no-cache --config pyproject.toml", "mypy"],
)
def test_the_output_is_clean(module_of, command):
    pytest.importorskip(command.split()[0])
    files = [module_of(name).__file__ for name in FILES]
    done = subprocess.run([sys.executable, "-m", *command.split(), *files], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
