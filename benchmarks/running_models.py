"""Time a transformer block and a convolutional network in the NumPy engine, beside `jax.jit` on the CPU.

python benchmarks/running_models.py [RUNS]

Both run on one thread. A figure is the least CPU time of a call, without compiling.
"""

import os
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from typing import Any

# These must be set before NumPy and JAX start their threads.
os.environ |= {"OPENBLAS_NUM_THREADS": "1", "XLA_FLAGS": "--xla_cpu_multi_thread_eigen=false", "JAX_PLATFORMS": "cpu"}
if hasattr(os, "sched_setaffinity"):
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax

from mlir_core import Context
from mlir_runner import Program

RANDOM = np.random.default_rng(0)


def floats(*shape: int, scale: float = 0.04) -> Any:
    return RANDOM.standard_normal(shape, np.float32) * np.float32(scale)


def transformer_block(weights: list[Any], x: Array) -> Array:
    """A block of GPT-2: 768 features, 12 heads and causal attention."""
    (gain, bias, *attention), (gain2, bias2, up, up_bias, down, down_bias) = weights
    inward, inward_bias, outward, outward_bias = attention
    projected = (jax.nn.standardize(x) * gain + bias) @ inward + inward_bias
    query, key, value = (part.reshape(*x.shape[:2], 12, 64) for part in jnp.split(projected, 3, -1))
    x += jax.nn.dot_product_attention(query, key, value, is_causal=True).reshape(x.shape) @ outward + outward_bias
    return x + jax.nn.gelu((jax.nn.standardize(x) * gain2 + bias2) @ up + up_bias) @ down + down_bias


def convolve(x: Array, layer: list[Array], stride: int = 1) -> Array:
    """A convolution and the batch normalization after it."""
    filters, mean, variance, gain, bias = layer
    x = lax.conv_general_dilated(x, filters, (stride, stride), "SAME", dimension_numbers=("NHWC", "HWIO", "NHWC"))
    return (x - mean) * (lax.rsqrt(variance + 1e-5) * gain) + bias


def resnet18(weights: list[Any], x: Array) -> Array:
    stem, blocks, classifier = weights
    x = lax.reduce_window(jax.nn.relu(convolve(x, stem, 2)), -jnp.inf, lax.max, (1, 3, 3, 1), (1, 2, 2, 1), "SAME")
    for first, second, *shortcut in blocks:
        y = convolve(jax.nn.relu(convolve(x, first, 2 if shortcut else 1)), second)
        x = jax.nn.relu(y + (convolve(x, shortcut[0], 2) if shortcut else x))
    return jax.nn.log_softmax(x.mean((1, 2)) @ classifier)


def transformer_weights() -> list[Any]:
    def layer(inputs: int, outputs: int) -> list[Any]:
        return [floats(inputs, outputs), floats(outputs)]

    norm = [1 + floats(768), floats(768)]
    return [[*norm, *layer(768, 2304), *layer(768, 768)], [*norm, *layer(768, 3072), *layer(3072, 768)]]


def resnet_weights() -> list[Any]:
    def layer(size: int, inputs: int, outputs: int) -> list[Any]:
        filters = floats(size, size, inputs, outputs, scale=(size * size * inputs) ** -0.5)
        return [filters, floats(outputs), 1 + floats(outputs), 1 + floats(outputs), floats(outputs)]

    widths = [64, 64, 64, 128, 128, 256, 256, 512, 512]
    blocks = [[layer(3, a, b), layer(3, b, b), *([layer(1, a, b)] if a != b else [])] for a, b in pairwise(widths)]
    return [layer(7, 3, 64), blocks, floats(512, 1000)]


def cpu_time(call: Callable[[], Any]) -> float:
    start = time.process_time()
    call()
    return time.process_time() - start


def compare(name: str, model: Callable[[Any, Array], Array], weights: list[Any], x: Any, runs: int) -> None:
    jitted, on_device, leaves = jax.jit(model), jax.device_put((weights, x)), jax.tree.leaves((weights, x))
    program = Program(Context().parse(jitted.lower(weights, x).as_text()))
    np.testing.assert_allclose(program(*leaves)[0], jitted(*on_device), rtol=1e-3, atol=1e-3)
    calls = (lambda: program(*leaves), lambda: jitted(*on_device).block_until_ready())
    ours, theirs = np.min([[*map(cpu_time, calls)] for _ in range(runs)], axis=0)
    print(f"{name:40} {1000 * ours:6.0f} ms, jax.jit {1000 * theirs:6.0f} ms: {ours / theirs:.2f} times as long")


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 7
    compare(
        "GPT-2 block, 2 x 512 tokens", transformer_block, transformer_weights(), floats(2, 512, 768, scale=1), count
    )
    compare("ResNet-18, 4 images of 224 x 224", resnet18, resnet_weights(), floats(4, 224, 224, 3, scale=1), count)
