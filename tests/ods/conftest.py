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
    """`imported(*paths)` gives the module written for some `.td` files, which may be LLVM's."""

    @cache
    def load(*paths, dialect=None):
        output = tmp_path_factory.mktemp("ods") / f"imported_{dialect}.py"
        files = [str(llvm_dialects / path) for path in paths]
        assert main(["import-ods", *files, *([f"--dialect={dialect}"] if dialect else []), "-o", str(output)]) == 0
        return load_plugin(output)

    return load
