"""Random programs do the same before and after each pass."""

import importlib
from pathlib import Path

import pytest

from mlir_core import Context

DIALECTS = (
    """affine arith bufferization cf chlo complex func index linalg math memref scf stablehlo tensor tosa vector"""
)


@pytest.fixture
def check_passes(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    return importlib.import_module("check_passes")


def test_no_pass_changes_what_a_program_does(check_passes):
    survey = check_passes.Survey()
    assert [fault for seed in range(len(check_passes.THEMES)) for fault in survey.faults(seed)] == []
    assert not survey.unchecked
    assert survey.compared > 400
    assert len(+survey.applied) > 80


def test_programs_are_valid_and_use_every_dialect(check_passes):
    modules = [Context().parse(check_passes.generate(seed)) for seed in range(60)]
    assert {op.name.partition(".")[0] for module in modules for op in module.walk()} >= set(DIALECTS.split())


def test_lowered_programs_are_right_at_the_ends_of_their_types(check_passes):
    assert [fault for seed in range(8) for fault in check_passes.extreme_faults(seed)] == []


@pytest.mark.parametrize(
    ("theme", "name"),
    [("scalars", "arith.subi"), ("vector", "vector.interleave"), ("stablehlo", "stablehlo.subtract")],
)
def test_a_pass_that_swaps_operands_is_caught(check_passes, theme, name):
    def swap(module):
        for op in module.walk(name):
            op.set_operands(op.operands[::-1])

    survey = check_passes.Survey([swap], theme)
    assert "the pass 'swap' changes what @main does" in next(f for seed in range(40) for f in survey.faults(seed))
