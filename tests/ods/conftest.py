from functools import cache
from pathlib import Path

import pytest

from mlir_core import load_plugin
from mlir_core.cli import main


@pytest.fixture(scope="session")
def llvm_dialects(tool):
    """The folder with the TableGen files of LLVM's dialects."""
    folder = Path(tool("llvm-tblgen-22")).resolve().parents[1] / "include/mlir/Dialect"
    return folder if folder.is_dir() else pytest.skip("libmlir-22-dev is not installed")


@pytest.fixture(scope="session")
def imported(llvm_dialects, tmp_path_factory):
    """`imported(path)` gives the module written for a `.td` file, which may be one of LLVM's."""

    @cache
    def load(path):
        output = tmp_path_factory.mktemp("ods") / "imported.py"
        assert main(["import-ods", str(llvm_dialects / path), "-o", str(output)]) == 0
        return load_plugin(output)

    return load
