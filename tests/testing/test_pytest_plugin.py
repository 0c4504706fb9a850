"""RUN lines, their collection by pytest, and the round-trip assertion."""

import subprocess
import sys

import pytest

from mlir_core import Context, Dialect, Operation, hookimpl
from mlir_core.testing import assert_round_trips
from mlir_core.testing.run_lines import RunFailure, run_file


@pytest.fixture
def run(tmp_path):
    def run(text):
        path = tmp_path / "a test.mlir"
        path.write_bytes(text.encode())
        run_file(path, tmp_path)

    return run


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff// RUN: mlir-core opt %s \\\r\n// RUN: | FileCheck %s\r\n// CHECK: module\r\n",
        "// RUN: not mlir-core opt %s 2>&1 | filecheck %s\n// CHECK: error:\nnonsense",
        "// RUN: mlir-core opt < %s > %t\n// RUN: filecheck '%S/a test.mlir' --input-file %t\n// CHECK: module",
        f"// RUN: '{sys.executable}' -c 'print(7 %% 4 | 8)' | filecheck %s\n// CHECK: 11",
    ],
)
def test_passing_file(run, text):
    run(text)
    with pytest.raises(RunFailure, match=r"(?i)filecheck exited"):
        run(text.replace("CHECK: ", "CHECK: absent"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("module {}", "no '// RUN:' line"),
        ("// RUN: mlir-core opt %s | mlir-core opt\nnonsense", "mlir-core exited with status 1"),
        ("// RUN: not mlir-core opt %s", "expects it to fail"),
        ("// RUN: not no-such-program-anywhere", "no-such-program-anywhere"),
        ("// RUN: not filecheck", "cannot start"),
        ("// RUN: mlir-core opt %s | filecheck %s", "filecheck exited"),
        ("// RUN: mlir-core opt %s && true", "'&&' is not supported"),
        ("// RUN: mlir-core opt %s |", "a command is missing"),
        ("// RUN: mlir-core opt '%s", "never closed"),
        ("// RUN: mlir-core opt %s >", "needs a file"),
        ("// RUN: mlir-core opt \\", "ends in a backslash"),
    ],
)
def test_failing_file(run, text, message):
    with pytest.raises(RunFailure, match=message):
        run(text)


def test_files_are_collected_only_where_asked(tmp_path):
    (tmp_path / "on/Inputs").mkdir(parents=True)
    for name in ("on/a.mlir", "on/Inputs/b.mlir", "c.mlir"):
        (tmp_path / name).write_text("// RUN: mlir-core opt %s")

    def pytest_says(*flags):
        return subprocess.run([sys.executable, "-m", "pytest", *flags], cwd=tmp_path, capture_output=True).stdout

    assert b"no tests ran" in pytest_says()
    assert b"1 passed" in pytest_says("-o", "mlir_tests=on")


@pytest.mark.parametrize(("written", "message"), [(" {invented}", "different IR"), (" ???", "does not read back")])
def test_a_faulty_printer_does_not_round_trip(written, message):
    toy = Dialect("toy")

    @toy.op("faulty")
    class FaultyOp(Operation):
        syntax = "attr-dict"

        def print(self, printer):
            printer.write(written)

    class Plugin:
        @hookimpl
        def register_dialects(self, register):
            register("toy", toy)

    with pytest.raises(AssertionError, match=message):
        assert_round_trips("toy.faulty", Context(plugins=[Plugin()]))
