"""The importer checks its output without running it."""

import builtins
from pathlib import Path

import pytest

from mlir_core.cli import main
from mlir_ods.emit.rehearsal import rehearse


def test_no_text_from_the_records_reaches_exec_or_eval(llvm_dialects, monkeypatch):
    command = ["import-ods", str(Path(__file__).with_name("shop.td")), "-o", "-"]
    assert main(command) == 0  # Imports call `exec`, so let them happen first.
    with monkeypatch.context() as patch:
        patch.delattr(builtins, "exec")
        patch.delattr(builtins, "eval")
        status = main(command)
    assert status == 0


@pytest.mark.parametrize("code", ["x = print(1)", "x = int.__name__", "import math\nx = math.pi", "while 0: pass"])
def test_only_declarations_are_understood(code):
    _, failures = rehearse(code, {})
    (problem,) = failures.values()
    assert "is not a declaration" in str(problem)
