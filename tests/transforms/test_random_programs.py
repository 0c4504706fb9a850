"""Random programs show the same values before and after each pass, when LLVM runs them."""

import importlib
from collections import Counter
from pathlib import Path

import pytest

from mlir_dialects import arith


@pytest.fixture
def check_passes(tool, monkeypatch):
    for name in ("mlir-opt-22", "mlir-runner-22", "llvm-config-22"):
        tool(name)
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    return importlib.import_module("check_passes")


def test_no_pass_changes_what_a_program_shows(check_passes):
    changed = Counter()
    assert list(check_passes.differences(range(20), check_passes.PIPELINES, changed)) == []
    assert set(check_passes.PIPELINES) - set(changed) == {"strip-debuginfo"}


def test_lowered_programs_are_right_at_the_ends_of_their_types(check_passes):
    assert list(check_passes.extreme_differences(range(30), check_passes.EXTREME_PIPELINES, Counter())) == []


def test_a_wrong_pass_is_caught(check_passes):
    def swap_subtractions(module):
        for op in module.walk(arith.SubIOp):
            op.set_operands(op.operands[::-1])

    found = list(check_passes.differences(range(10), [swap_subtractions], Counter()))
    assert found
    assert all("changes the output of seed" in line for line in found)
