"""A real job: what JAX lowers goes through the command, and jaxlib finds the same IR in the result."""

import pytest

pytest.importorskip("jax")

import jax
import jax.numpy as jnp
from jax.interpreters.mlir import ir, make_ir_context

from mlir_core.cli import main

LAYERS, HEADS, WIDTH, VOCABULARY, LENGTH = 2, 4, 32, 50, 12


def normalize(x):
    return (x - x.mean(-1, keepdims=True)) * jax.lax.rsqrt(x.var(-1, keepdims=True) + 1e-5)


def layer(x, weights):
    query, key, value = (normalize(x) @ weights["qkv"]).reshape(3, LENGTH, HEADS, -1)
    scores = jnp.einsum("qhd,khd->hqk", query, key) / jnp.sqrt(WIDTH / HEADS)
    attention = jax.nn.softmax(jnp.where(jnp.tri(LENGTH, dtype=bool), scores, -jnp.inf))
    x += jnp.einsum("hqk,khd->qhd", attention, value).reshape(LENGTH, WIDTH) @ weights["out"]
    return x + jax.nn.gelu(normalize(x) @ weights["up"]) @ weights["down"], None


def loss(weights, tokens):
    positions = [[(row * column % 17) / 17 for column in range(WIDTH)] for row in range(LENGTH)]
    x, _ = jax.lax.scan(layer, weights["embedding"][tokens[:-1]] + jnp.array(positions), weights["layers"])
    logits = normalize(x).astype(jnp.bfloat16) @ weights["embedding"].T.astype(jnp.bfloat16)
    return -jnp.take_along_axis(jax.nn.log_softmax(logits), tokens[1:, None], axis=1).mean()


def lowered_gradient():
    def floats(*shape):
        return jax.ShapeDtypeStruct(shape, jnp.float32)

    layers = {
        "qkv": floats(LAYERS, WIDTH, 3 * WIDTH),
        "out": floats(LAYERS, WIDTH, WIDTH),
        "up": floats(LAYERS, WIDTH, 4 * WIDTH),
        "down": floats(LAYERS, 4 * WIDTH, WIDTH),
    }
    weights = {"embedding": floats(VOCABULARY, WIDTH), "layers": layers}
    return jax.jit(jax.grad(loss)).lower(weights, jax.ShapeDtypeStruct((LENGTH + 1,), jnp.int32)).compiler_ir()


@pytest.fixture(scope="module")
def original():
    text = lowered_gradient().operation.get_asm(print_generic_op_form=True, enable_debug_info=True)
    assert all(part in text for part in ('"stablehlo.dot_general"', '"stablehlo.while"', "callsite(", 'dense<"0x'))
    return text


def as_jaxlib_reads(text, generic):
    with make_ir_context():
        module = ir.Module.parse(text)
        return module.operation.get_asm(print_generic_op_form=generic, enable_debug_info=True).splitlines()


# The custom form of func.func cannot spell `arg_attrs = [{}]`, in LLVM either, so each form is compared with its like.
@pytest.mark.parametrize("generic", [True, False], ids=["generic", "custom"])
def test_transformer_gradient_survives(original, generic, tmp_path):
    source, result = tmp_path / "gradient.mlir", tmp_path / "result.mlir"
    source.write_text(original, "utf-8")
    flags = ["--allow-unregistered-dialect", "--mlir-print-debuginfo", f"--mlir-print-op-generic={generic}"]

    assert main(["opt", *flags, str(source), "-o", str(result)]) == 0
    assert as_jaxlib_reads(result.read_text("utf-8"), generic) == as_jaxlib_reads(original, generic)
