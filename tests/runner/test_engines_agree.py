"""The NumPy, LLVM and Vulkan engines compute the same."""

import numpy as np
import pytest

from mlir_core import Context
from mlir_runner import CannotRun, Program, UndefinedBehavior

ENGINES = ["numpy", "llvm", "vulkan"]


def results(text, engine, *arguments):
    module = Context().parse(text)
    if engine != "numpy":
        pytest.importorskip({"llvm": "llvmlite", "vulkan": "wgpu"}[engine])
    try:
        return Program(module, engine=engine)(*arguments)
    except CannotRun as error:
        if "no Vulkan device" in str(error):
            pytest.skip("no Vulkan driver is installed")
        raise


def normal(*shapes):
    generator = np.random.default_rng(0)
    return [generator.normal(scale=0.5, size=shape).astype(np.float32) for shape in shapes]


@pytest.mark.parametrize("engine", ENGINES)
def test_matmul_and_exp(engine):
    text = """
    func.func @main(%a: tensor<7x5xf32>, %b: tensor<5x9xf32>, %c: tensor<7x9xf32>) -> tensor<7x9xf32> {
      %p = linalg.matmul ins(%a, %b : tensor<7x5xf32>, tensor<5x9xf32>) outs(%c : tensor<7x9xf32>) -> tensor<7x9xf32>
      %empty = tensor.empty() : tensor<7x9xf32>
      %e = linalg.exp ins(%p : tensor<7x9xf32>) outs(%empty : tensor<7x9xf32>) -> tensor<7x9xf32>
      return %e : tensor<7x9xf32>
    }"""
    a, b, c = normal((7, 5), (5, 9), (7, 9))
    expected = np.exp(c + a @ b)
    np.testing.assert_allclose(*results(text, engine, a, b, c), expected, rtol=1e-5)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_perceptron_from_jax(engine):
    jax = pytest.importorskip("jax")

    @jax.jit
    def perceptron(x, w1, b1, w2, b2):
        scores = jax.nn.relu(x @ w1 + b1) @ w2 + b2
        return jax.nn.softmax(scores), scores.argmax(axis=-1)

    arguments = normal((4, 8), (8, 16), 16, (16, 3), 3)
    text = jax.export.export(perceptron)(*arguments).mlir_module()
    for found, expected in zip(results(text, engine, *arguments), perceptron(*arguments), strict=True):
        np.testing.assert_allclose(found, expected, rtol=1e-5)


@pytest.mark.parametrize("engine", ENGINES)
def test_dynamic_sizes_that_disagree_are_an_error(engine):
    text = """
    !m = tensor<?x?xf32>
    func.func @main(%a: !m, %b: !m, %c: !m) -> !m {
      %p = linalg.matmul ins(%a, %b : !m, !m) outs(%c : !m) -> !m
      return %p : !m
    }"""
    a, b, longer, c = normal((8, 4), (4, 16), (5, 16), (8, 16))
    np.testing.assert_allclose(*results(text, engine, a, b, c), c + a @ b, atol=1e-5)
    with pytest.raises(UndefinedBehavior, match="size"):
        results(text, engine, a, longer, c)
