"""The pytest plugin: each `.mlir` file under the paths in `mlir_tests` is a test."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pytest

from mlir_core.testing.run_lines import RunFailure, run_file

_OPTION = "mlir_tests"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini(_OPTION, "folders and files whose .mlir files are tests with RUN lines", type="paths", default=[])


def pytest_configure(config: pytest.Config) -> None:
    for path in config.getini(_OPTION):
        if not path.exists():
            raise pytest.UsageError(f"{_OPTION} lists {path}, which does not exist")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    if file_path.suffix != ".mlir" or "Inputs" in file_path.parent.parts[-1:]:
        return None
    if any(file_path.resolve().is_relative_to(path.resolve()) for path in parent.config.getini(_OPTION)):
        return MLIRFile.from_parent(parent, path=file_path)
    return None


class MLIRFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield RunLines.from_parent(self, name="RUN")


class RunLines(pytest.Item):
    """All RUN lines of a file. They are one test because later ones may read what earlier ones wrote."""

    def runtest(self) -> None:
        with TemporaryDirectory() as scratch:
            run_file(self.path, Path(scratch))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        return str(excinfo.value) if isinstance(excinfo.value, RunFailure) else super().repr_failure(excinfo, "short")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name
