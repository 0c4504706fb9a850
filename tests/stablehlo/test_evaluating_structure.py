"""The engine against JAX on the ops that move and combine elements, with the options that models seldom use."""

import pytest

pytest.importorskip("jax")

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from jax.sharding import PartitionSpec as P

from mlir_core import Context
from mlir_runner import run


def whole(*shape, dtype=np.float32, low=-9, high=10):
    """Small whole numbers, whose sums are exact in any order."""
    return np.random.default_rng(shape).integers(low, high, shape).astype(dtype)


ZEROS = np.random.default_rng(0).choice(np.float32([0.0, -0.0, -0.0]), (40, 40), p=[0.3, 0.35, 0.35])
UNORDERED = np.float32([[2, np.nan, -0.0, 0.0, -np.inf, 2, -1], [0.0, -0.0, np.inf, 1, 1, np.nan, -3]])
SQUARES = whole(2, 5, 5) + 12 * np.eye(5, dtype=np.float32)
COMPLEX = SQUARES + 1j * SQUARES[::-1]
BATCHED_GATHER = lax.GatherDimensionNumbers((0, 3), (), (2, 0), (1,), (1,))
WINDOWS = lax.ScatterDimensionNumbers((1, 2), (), (1, 0))
STARTS = np.int32([[0, 0], [1, 1], [4, 0], [-1, 2], [1, 1], [2**31 - 1, 0], [0, 4]])


def convolutions(x, w):
    convolve = lax.conv_general_dilated
    return (
        convolve(x, w, (2, 1), [(-1, 2), (3, 0)], (2, 1), (1, 2)),
        convolve(x, w[:, :2], (1, 1), "SAME", feature_group_count=2),
        convolve(x, jnp.tile(w[:, :1], (2, 1, 1, 1)), (1, 2), "VALID", feature_group_count=4),
        convolve(x, w, (1, 1), "SAME", batch_group_count=2),
        convolve(x.T, w.T, (1, 1), "VALID", dimension_numbers=("WHCN", "WHIO", "HNWC")),
        convolve(x[..., 0, 0], w[..., 0, 0], (), ()),
        jax.grad(lambda w: convolve(x, w, (1, 1), "SAME", feature_group_count=2).sum())(w[:, :2]),
    )


def windows(x):
    shape = (2, 3), (1, 2), [(1, 0), (2, 1)], (2, 1), (1, 2)
    zero, low = x.dtype.type(0), x.dtype.type(-99)
    pair = lax.reduce_window((x, x), (zero, low), lambda a, b: (a[0] + b[0], lax.max(a[1], b[1])), *shape)
    return (
        pair,
        lax.reduce_window(x, zero, lax.add, *shape),
        lax.reduce_window(x, zero, lax.add, (6, 7), (1, 1), "SAME"),
    )


def prefixes(x):
    size = x.shape[1]
    paddings = [(0, 0), (size - 1, 0)], [(0, 0), (0, size - 1)]
    reducers = (0.0, lax.add), (-jnp.inf, lax.max)
    return [lax.reduce_window(x, *reducer, (1, size), (1, 1), padding) for padding in paddings for reducer in reducers]


def scatters(x, starts, updates):
    kinds = lax.scatter_add, lax.scatter_max, lax.scatter_min, lax.scatter_mul, lax.scatter_sub, lax.scatter
    return [scatter(x, starts, updates, WINDOWS, mode="drop") for scatter in kinds]


def solves(a, b):
    flags = "left_side", "lower", "transpose_a", "conjugate_a", "unit_diagonal"
    choices = (1, 1, 0, 0, 0), (0, 1, 1, 0, 1), (1, 0, 1, 1, 0), (0, 0, 0, 0, 0)
    return [lax.linalg.triangular_solve(a, b, **dict(zip(flags, map(bool, c), strict=True))) for c in choices]


def on_one_device(x):
    def body(x):
        gathered = lax.psum_scatter(lax.all_gather(x, "i", tiled=True), "i", tiled=True)
        return lax.psum(x, "i") + lax.ppermute(x, "i", [(0, 0)]) + gathered + lax.axis_index("i")

    mesh = jax.make_mesh((1,), ("i",), (jax.sharding.AxisType.Auto,))
    return jax.shard_map(body, mesh=mesh, in_specs=P("i"), out_specs=P("i"))(x)


def reusing(x):
    """Large enough to be computed in place, while views and carried values are still needed."""
    y = x + 1
    views = y.T, y[1:], y.reshape(-1)
    looped = lax.while_loop(lambda z: (z + z).sum() < 1e5, lambda z: (z + 3).at[0, 0].set(y[0, 1]), y * 1.5)
    return [-view for view in views], y * y, looped, lax.cond(x[0, 0] > 0, lambda: y - 1, lambda: y - 2) + y


CASES = {
    "convolutions": (convolutions, whole(2, 4, 7, 6), whole(6, 4, 3, 2)),
    "integer convolutions": (
        lambda x, w: lax.conv(x, w, (1,), "SAME"),
        whole(1, 3, 9, dtype="i1"),
        whole(2, 3, 4, dtype="i1"),
    ),
    "a convolution in parts": (lambda x, w: lax.conv(x, w, (1, 1), "SAME"), whole(2, 64, 30, 30), whole(3, 64, 3, 3)),
    "products that wrap": (lambda x: (x @ x.T, x.astype(bool) @ (x.T > 0)), whole(3, 4, dtype="i4", high=2**31)),
    "batched products": (lambda x: jnp.einsum("abcd,cbed->bea", x, x), whole(3, 2, 3, 4)),
    "windows": (windows, whole(7, 9)),
    "windows of bf16": (windows, whole(7, 9, dtype=jnp.bfloat16, low=-2, high=3)),
    "prefixes": (prefixes, whole(3, 50)),
    "pooling gradient": (
        jax.grad(lambda x: (lax.reduce_window(x, -jnp.inf, lax.max, (3, 2), (2, 1), "SAME") ** 2).sum()),
        whole(7, 6, low=-4, high=0),
    ),
    "signed zeros": (lambda x: (x[:2].max(0), x[:2].min(0), x.max(), jnp.maximum(x, x.T), jnp.minimum(x, x.T)), ZEROS),
    "long reductions": (lambda x: (x.argmax(1), x.argmin(), x.sum((0, 2)), (x > 8).any(1)), whole(2, 77, 3)),
    "nothing": (lambda x: (x.sum(0), x.T @ x, jnp.sort(x, 0), jnp.pad(x, 1), x[:, jnp.array([1])]), whole(0, 3)),
    "gather": (
        lambda x, i: lax.gather(x, i, BATCHED_GATHER, (2, 1, 3), mode="promise_in_bounds"),
        whole(4, 3, 5),
        whole(6, 3, 2, dtype="i1"),
    ),
    "scatter": (scatters, whole(5, 6), STARTS, whole(7, 2, 3)),
    "scatter of f16": (scatters, whole(5, 6, dtype="f2"), STARTS, whole(7, 2, 3, dtype="f2", low=-3, high=3)),
    "sorting": (lambda x: (jnp.sort(x), jnp.argsort(x, descending=True), lax.top_k(x, 6)), UNORDERED),
    "ties in top_k": (lambda x: (lax.top_k(x, 9), lax.top_k(x.astype(jnp.uint8), 1)), whole(2, 3, 50)),
    "sorting by keys": (lambda x: lax.sort(tuple(x), 0, True, 2), whole(3, 21, 2, low=0, high=3)),
    "sorting complex": (jnp.sort, COMPLEX),
    "padding": (lambda x: [lax.pad(x, 7.0, [(a, b, 2), (b, a, 0)]) for a in (-2, 1) for b in (-3, 0, 2)], whole(4, 6)),
    "clamped slices": (
        lambda x, i: (lax.dynamic_slice(x, i, (2, 2)), lax.dynamic_update_slice(x, -x[:2, :3], i)),
        whole(4, 5),
        np.uint32([2**32 - 1, 1]),
    ),
    "bit casts": (
        lambda x: [
            lax.bitcast_convert_type(lax.bitcast_convert_type(x, narrow)[..., ::-1], jnp.int32)
            for narrow in (jnp.uint8, jnp.int16, jnp.int4)
        ],
        whole(3, 2),
    ),
    "less precision": (
        lambda x: [lax.reduce_precision(x, *bits) for bits in ((5, 10), (8, 7), (2, 1), (4, 0), (11, 52))],
        np.float32([1.00390625, 1.01171875, 65520, 65519, -6e-5, 3.4e38, np.nan, -np.inf, 1.5, 2.5]),
    ),
    "triangles": (solves, COMPLEX, COMPLEX[::-1]),
    "cholesky": (jnp.linalg.cholesky, SQUARES @ SQUARES.mT * np.float32([1, -1])[:, None, None]),
    "fft": (lambda z: (jnp.fft.fftn(z), jnp.fft.irfft(z, 9), jnp.fft.rfft2(z.real)), COMPLEX),
    "one device": (on_one_device, whole(4)),
    "reusing memory": (reusing, whole(40, 50)),
}


def assert_computes_as(function, text, arguments):
    before = [np.copy(argument) for argument in arguments]
    results = run(Context().parse(text), "main", *arguments)
    expected = jax.jit(function, compiler_options={"xla_backend_optimization_level": 0})(*arguments)
    for result, wanted in zip(results, map(np.asarray, jax.tree.leaves(expected)), strict=True):
        assert (result.dtype, result.shape) == (wanted.dtype, wanted.shape)
        np.testing.assert_allclose(
            result.astype(complex), wanted.astype(complex), 1e-4 * (result.dtype.kind in "fc"), 1e-4
        )
        if arguments[0] is ZEROS or arguments[0] is UNORDERED:
            np.testing.assert_array_equal(np.signbit(result), np.signbit(wanted))
    np.testing.assert_equal(list(arguments), before)


@pytest.mark.parametrize("name", CASES)
def test_computes_what_jax_does(name):
    function, *arguments = CASES[name]
    assert_computes_as(function, jax.jit(function).lower(*arguments).as_text(), arguments)


def other_lowerings(x, z):
    factor = lax.linalg.cholesky(z @ z.conj().mT)
    return solves(z, factor), jnp.cumsum(x, 1), lax.cumlogsumexp(x, 1), lax.approx_min_k(x + jnp.arange(50) / 64, 3)


def test_runs_what_jax_lowers_for_a_tpu():
    arguments = whole(3, 50), COMPLEX
    text = jax.jit(other_lowerings).trace(*arguments).lower(lowering_platforms=("tpu",)).as_text()
    assert "stablehlo.cholesky" in text
    assert_computes_as(other_lowerings, text, arguments)


@pytest.mark.parametrize(
    ("summed", "batch", "ragged", "group", "shapes"),
    [
        (([2], [2]), ([0], [1]), 1, [0], [(2, 7, 3), (3, 2, 3, 4), (2, 3)]),
        (([1], [0]), ([], []), 1, [], [(2, 7), (7, 4), (3,)]),
    ],
)
def test_ragged_dot(summed, batch, ragged, group, shapes):
    numbers = lax.RaggedDotDimensionNumbers((summed, batch), [ragged], group)
    function = partial(lax.ragged_dot_general, ragged_dot_dimension_numbers=numbers)
    arguments = whole(*shapes[0]), whole(*shapes[1]), whole(*shapes[2], dtype="i4", low=1, high=3)
    text = jax.jit(function).trace(*arguments).lower(lowering_platforms=("tpu",)).as_text()
    assert "chlo.ragged_dot" in text
    assert_computes_as(function, text, arguments)


@pytest.mark.parametrize(("algorithm", "words"), [("THREE_FRY", 2), ("PHILOX", 2), ("PHILOX", 3), ("DEFAULT", 2)])
def test_random_bits_are_those_of_xla(algorithm, words, run_in_jaxlib):
    state = f"tensor<{words}xui64>"
    outputs = [f"tensor<{each}>" for each in ("ui32", "3x5xui32", "3x4x2xui32", "2x3xui64", "7xui8", "5x2xui16")]
    lines = [
        f"%s{n + 1}, %r{n} = stablehlo.rng_bit_generator %s{n}, algorithm = {algorithm}"
        f" : ({state}) -> ({state}, {type})"
        for n, type in enumerate(outputs)
    ]
    names, types = "".join(f"%r{n}, " for n in range(len(outputs))), ", ".join([*outputs, state])
    text = f"func.func @main(%s0: {state}) -> ({types}) {{ {' '.join(lines)} return {names} %s{len(lines)} : {types} }}"
    module, seed = Context().parse(text), np.uint64([0x123456789ABCDEF, 2**64 - 3, 5][:words])
    np.testing.assert_equal(list(run(module, "main", seed)), run_in_jaxlib(module, seed))
