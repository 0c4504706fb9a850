"""Two ways to run the command: in this process, and in one of its own."""

import io
import os
import subprocess
import sys
from typing import NamedTuple

import pytest

from mlir_core.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    """`cli(*arguments, input=text)` calls `main` in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, input=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(input))
        return Outcome(main(arguments), *capsys.readouterr())

    return run


@pytest.fixture
def start(tmp_path):
    """`start(*arguments, env={...})` starts `python -m mlir_core` in an empty folder, with pipes for its streams."""

    def popen(*arguments, env=(), **options):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [sys.executable, "-m", "mlir_core", *arguments]
        return subprocess.Popen(command, cwd=tmp_path, env={**os.environ, **dict(env)}, **{**streams, **options})

    return popen
