"""Print the training steps of three models as JAX lowers them, as the parts of a split input file."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import jax
import jax.numpy as jnp
from jax import Array, lax


def floats(*shape: int) -> jax.ShapeDtypeStruct:
    return jax.ShapeDtypeStruct(shape, jnp.float32)


def transformer(layers: list[Any], x: Array) -> Array:
    for projections, up, down in layers:
        query, key, value = jnp.einsum("btd,pdhk->pbthk", jax.nn.standardize(x), projections)
        x += jax.nn.dot_product_attention(query, key, value, is_causal=True).reshape(x.shape)
        x += jax.nn.gelu(jax.nn.standardize(x) @ up) @ down
    return x


def convolutional(layers: list[Any], x: Array) -> Array:
    for depth, filters in enumerate(layers):
        x = jax.nn.relu(jax.nn.standardize(lax.conv(x, filters, (1, 1), "SAME"), (0, 2, 3)))
        if depth % 4 == 0:
            x = lax.reduce_window(x, -jnp.inf, lax.max, (1, 1, 2, 2), (1, 1, 2, 2), "VALID")
    return x


def recurrent(layers: list[Any], x: Array) -> Array:
    for inward, around in layers:

        def step(state: Array, row: Array, around: Array = around) -> tuple[Array, Array]:
            gate, update = jnp.split(row + state @ around, 2)
            state += jax.nn.sigmoid(gate) * (jnp.tanh(update) - state)
            return state, state

        x = lax.scan(step, jnp.zeros(len(around)), x @ inward)[1]
    return x


def training_step(model: Callable[[Any, Array], Array], layers: list[Any], x: jax.ShapeDtypeStruct) -> str:
    def step(layers: list[Any], x: Array) -> Any:
        gradients = jax.grad(lambda layers: jnp.mean(model(layers, x) ** 2))(layers)
        return jax.tree.map(lambda weight, gradient: weight - 0.01 * gradient, layers, gradients)

    return jax.jit(step).lower(layers, x).as_text()


if __name__ == "__main__":
    pairs = list(pairwise(range(16, 208, 8)))
    attention = [(floats(3, 256, 8, 32), floats(256, 1024), floats(1024, 256))] * 12
    steps = [
        training_step(transformer, attention, floats(4, 128, 256)),
        training_step(convolutional, [floats(b, a, 3, 3) for a, b in pairs], floats(8, 16, 256, 256)),
        training_step(recurrent, [(floats(a, 2 * b), floats(b, 2 * b)) for a, b in pairs[:8]], floats(50, 16)),
    ]
    print(*steps, sep="// -----\n")
