"""The binaries that we write are valid, and compute the right thing on a real Vulkan driver."""

import subprocess
from pathlib import Path

import numpy as np
import pytest

from mlir_core import Context

SHADER = Path(__file__).parents[2] / "examples/collatz.mlir"


def collatz_steps(numbers):
    steps = np.zeros_like(numbers)
    while (going := numbers > 1).any():
        numbers = np.where(going, np.where(numbers % 2, 3 * numbers + 1, numbers // 2), numbers)
        steps += going
    return steps


@pytest.mark.parametrize("read_back", [False, True], ids=["from text", "from our binary"])
def test_a_compute_shader_agrees_with_numpy(read_back, run_on_vulkan, tool):
    context = Context()
    binary = context.serialize(context.load(SHADER), "spirv")
    if read_back:
        binary = context.serialize(context.read(binary), "spirv")
    subprocess.run([tool("spirv-val"), "--target-env", "vulkan1.1", "-"], input=binary, check=True)

    numbers = np.random.default_rng(0).integers(1, 10_000, 4 * 64, dtype=np.uint32)
    steps, total = run_on_vulkan(binary, "main", [numbers, np.zeros(1, np.uint32)], 4)

    np.testing.assert_array_equal(steps, collatz_steps(numbers))
    assert total.tolist() == [steps.sum()]
