"""`mlir-core new-dialect`."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from mlir_core.cli import main


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def test_a_new_dialect_passes_its_own_tests():
    assert main(["new-dialect", "my_toy"]) == 0
    assert len(Path("my_toy/src/mlir_my_toy/dialect.py").read_text().splitlines()) < 40
    project = tomllib.loads(Path("my_toy/pyproject.toml").read_text())["project"]
    metadata = Path("my_toy/src/mlir_my_toy-0.1.0.dist-info")
    metadata.mkdir()
    (metadata / "METADATA").write_text("Name: mlir-my_toy\nVersion: 0.1.0\n")
    (metadata / "entry_points.txt").write_text(
        f"[mlir_core]\nmy_toy = {project['entry-points']['mlir_core']['my_toy']}"
    )
    environment = {**os.environ, "PYTHONPATH": str(metadata.parent.resolve())}
    done = subprocess.run([sys.executable, "-m", "pytest", "my_toy"], env=environment, capture_output=True, text=True)
    assert "5 passed" in done.stdout, done.stdout


@pytest.mark.parametrize("name", ["Toy", "a-b", "../up", "9", "arith", "core", "mine"])
def test_a_bad_name_writes_nothing(name, capsys):
    os.mkdir("mine")
    assert main(["new-dialect", name]) and name in capsys.readouterr().err
    assert list(Path().rglob("*")) == [Path("mine")]
