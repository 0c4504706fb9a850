"""The example kernels become valid binaries that agree with NumPy."""

from pathlib import Path

import numpy as np
import pytest


@pytest.fixture
def example(compile_kernel):
    return lambda name: compile_kernel((Path(__file__).parents[3] / f"examples/{name}.mlir").read_text())


def numbers(*shape):
    """Whole numbers, whose sums are exact in any order."""
    return np.random.default_rng(shape).integers(-99, 99, shape).astype(np.float32)


def test_saxpy(example, run_on_vulkan):
    a, (x, y) = np.float32([2.7]), np.random.default_rng(0).normal(size=(2, 1000)).astype(np.float32)
    np.testing.assert_allclose(run_on_vulkan(example("saxpy"), "saxpy", [a, x, y], 8)[2], a * x + y, atol=1e-6)


def test_matmul(example, run_on_vulkan):
    a, b, c = numbers(13, 21), numbers(21, 18), numbers(13, 18)
    layouts = np.int32([*a.shape, *b.shape, *c.shape])
    np.testing.assert_array_equal(run_on_vulkan(example("matmul"), "matmul", [a, b, c, layouts], (3, 2))[2], a @ b)


def test_reduction(example, run_on_vulkan):
    rows = numbers(7, 64)
    _, sums = run_on_vulkan(example("reduction"), "sum_rows", [rows, numbers(7)], 7)
    np.testing.assert_array_equal(sums, rows.sum(axis=1))
