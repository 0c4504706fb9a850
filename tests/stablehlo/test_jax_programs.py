"""What JAX lowers prints back unchanged, and computes the same values after our passes."""

import pytest

pytest.importorskip("jax")

import functools
import io

import jax
import jax.extend.backend
import jax.numpy as jnp
import numpy as np
from jax import lax
from jax._src.interpreters.mlir import make_ir_context
from jax.experimental import checkify, shard_alike
from jax.sharding import AxisType, NamedSharding
from jax.sharding import PartitionSpec as P
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

import mlir_runner
from mlir_core import Context


def floats(*shape, dtype=np.float32):
    return np.random.default_rng(shape).normal(size=shape).astype(dtype)


VECTOR, MATRIX, IMAGES, FILTERS = floats(8), floats(4, 4), floats(1, 2, 6, 6), floats(4, 2, 3, 3)
HEADS, INDICES, INTEGERS = floats(2, 4, 8), np.array([3, 0, 2], np.int32), np.arange(-3, 5, dtype=np.int32)
POSITIVE_DEFINITE = MATRIX @ MATRIX.T + 4 * np.eye(4, dtype=np.float32)
WAVE = (VECTOR + 1j * VECTOR[::-1]).astype(np.complex64)
WEIGHT = floats(8, 32)


def attention(query, key, value):
    scores = jnp.einsum("hqd,hkd->hqk", query, key) / jnp.sqrt(8.0)
    return jax.nn.softmax(jnp.where(jnp.tri(4, dtype=bool), scores, -jnp.inf)) @ value


def convolve(images, filters):
    return lax.conv_general_dilated(images, filters, (2, 1), "SAME", rhs_dilation=(1, 2))


def max_pool(images):
    return lax.reduce_window(images, -jnp.inf, lax.max, (1, 1, 2, 2), (1, 1, 2, 2), "VALID")


def gradient(function, *arguments):
    return jax.grad(lambda *inputs: (function(*inputs) ** 2).sum(), range(len(arguments))), *arguments


def recurrence(weights, rows):
    return lax.scan(lambda state, row: (jnp.tanh(weights @ state + row), state.sum()), rows[0], rows)[1]


def collatz(start):
    def step(state):
        return jnp.where(state[0] % 2, 3 * state[0] + 1, state[0] // 2), state[1] + 1

    return lax.while_loop(lambda state: state[0] > 1, step, (start, 0))


def applying(*functions):
    return lambda *inputs: [function(*inputs) for function in functions]


def checked(x):
    checkify.check(x.sum() < 100, "too large")
    return jnp.log(x)


@jax.jit
def helper(x):
    with jax.named_scope('a "quoted" scope'):
        return jnp.sin(x) * 2


@functools.partial(lax.composite, name="example.scale")
def composite_scale(x, *, factor):
    return x * factor


def through_a_reference(x):
    reference = jax.new_ref(x)
    reference[2] += 1
    return reference[...]


PROGRAMS = {
    "attention": (attention, HEADS, HEADS + 1, HEADS * 2),
    "attention gradient": gradient(attention, HEADS, HEADS + 1, HEADS * 2),
    "grouped attention": (lambda x: jax.nn.dot_product_attention(x, x[:, :, :1], x[:, :, :1], is_causal=True), IMAGES),
    "weights": (lambda x: jax.nn.gelu(x @ WEIGHT) @ WEIGHT.T, VECTOR),
    "large mask": (lambda x: jnp.where(WEIGHT > 0, x[:, None], 0), VECTOR),
    "normalization": (lambda x: (jax.nn.standardize(x), jax.nn.log_softmax(x), jax.nn.logsumexp(x)), MATRIX),
    "activations": (applying(jax.nn.relu, jax.nn.silu, jax.nn.elu, jax.nn.softplus, jax.nn.hard_tanh), VECTOR),
    "convolution": (convolve, IMAGES, FILTERS),
    "convolution gradient": gradient(convolve, IMAGES, FILTERS),
    "grouped convolution": (
        lambda x, w: lax.conv_general_dilated(x, w[:, :1], (1, 1), [(1, 0), (-1, 2)], (2, 1), feature_group_count=2),
        IMAGES,
        FILTERS,
    ),
    "signal": (lambda x: (jnp.convolve(x, x[:3]), jnp.interp(x, jnp.arange(8.0), x)), VECTOR),
    "pooling": (
        applying(max_pool, lambda x: lax.reduce_window(x, 0.0, lax.add, (1, 1, 3, 3), (1,) * 4, "SAME")),
        IMAGES,
    ),
    "pooling gradient": gradient(max_pool, IMAGES),
    "resizing": (lambda x: jax.image.resize(x, (1, 2, 9, 4), "cubic"), IMAGES),
    "scan": (recurrence, MATRIX, MATRIX.T),
    "scan gradient": gradient(jax.checkpoint(recurrence), MATRIX, MATRIX.T),
    "while_loop": (collatz, np.int32(27)),
    "batched while_loop": (jax.vmap(collatz), INDICES + 5),
    "fori_loop": (
        lambda x: lax.fori_loop(0, 3, lambda i, y: lax.fori_loop(0, i, lambda j, z: z * x + j, y), x),
        VECTOR,
    ),
    "cond": (lambda x: lax.cond(x[0] > 0, helper, jnp.cos, x), VECTOR),
    "switch": (lambda i, x: lax.switch(i[2], [jnp.sin, lambda y: y, helper], x), INDICES, VECTOR),
    "nested calls": (lambda x: jax.jit(lambda y: helper(helper(y)))(x) + helper(x), VECTOR),
    "sort": (lambda x: (jnp.sort(x), jnp.argsort(x, axis=0, descending=True), jnp.median(x)), MATRIX),
    "top_k": (lambda x: (lax.top_k(x, 2), lax.approx_max_k(x, 2)), MATRIX),
    "searching": (lambda x: (jnp.searchsorted(x, 2), jnp.unique(x % 3, size=3), jnp.nonzero(x, size=4)), INTEGERS),
    "gather": (lambda x, i: (x[i], x[i, i], jnp.take_along_axis(x[:3], i[:, None], 1)), MATRIX, INDICES),
    "scatter": (lambda x, i: (x.at[i].add(1), x.at[i, i].set(0), x.at[:, i].max(0.5)), MATRIX, INDICES),
    "batched scatter": (jax.vmap(lambda row, i: row.at[i].mul(2)), MATRIX[:3], INDICES),
    "slices": (
        lambda x, i: (x[::2, 1:], lax.dynamic_update_slice(x, lax.dynamic_slice(x, i[1:], (2, 2)), (1, 0))),
        MATRIX,
        INDICES,
    ),
    "shapes": (
        lambda x: (lax.pad(x, 0.5, [(1, -1, 1), (0, 2, 0)]), jnp.tile(x.T[::-1], 2), jnp.roll(x, 1), jnp.split(x, 2)),
        MATRIX,
    ),
    "reductions": (applying(jnp.argmax, jnp.min, jnp.prod, jnp.var, jnp.all, jnp.any, jnp.cumsum, lax.cummax), MATRIX),
    "fft": (lambda x, z: (jnp.fft.ifft(jnp.fft.fft(z) * z), jnp.fft.irfft2(jnp.fft.rfft2(x))), MATRIX, WAVE),
    "random numbers": (lambda i: jax.random.normal(jax.random.split(jax.random.key(i))[1], (4,)), np.int32(1)),
    "random bits": (lambda i: jax.random.randint(jax.random.key(i, impl="rbg"), (4,), 0, 9), np.int32(2)),
    "cholesky": (lambda a: jax.scipy.linalg.cho_solve((jnp.linalg.cholesky(a), True), a[0]), POSITIVE_DEFINITE),
    "solve": (lambda a: (jnp.linalg.solve(a, a[0]), jnp.linalg.slogdet(a)), POSITIVE_DEFINITE),
    "decompositions": (applying(jnp.linalg.qr, jnp.linalg.svd, jnp.linalg.eigh, jnp.linalg.eig), POSITIVE_DEFINITE),
    "precision": (
        lambda x: (jnp.dot(x, x, precision="highest"), jnp.dot(x, x, precision="F32_F32_F32")),
        MATRIX,
    ),
    "ragged_dot": (lambda x, w: lax.ragged_dot(x, w, jnp.array([1, 3])), MATRIX, HEADS),
    "bf16": (lambda x: jnp.dot(jnp.tanh(x) * 1.5, x, preferred_element_type=jnp.float32), MATRIX.astype(jnp.bfloat16)),
    "small types": (
        lambda x: [
            lax.reduce_precision(x, 5, 2),
            *((x.astype(t) * jnp.array([1, 2] * 4, t)).astype(x.dtype) for t in (jnp.float8_e4m3fn, jnp.int4, "f2")),
        ],
        VECTOR,
    ),
    "complex": (lambda z: (jnp.exp(z * (1 + 2j)).conj(), abs(z), jnp.angle(z), lax.complex(z.imag, z.real)), WAVE),
    "bits": (
        lambda i: (i << 2 ^ ~i | i >> 1 & 5, lax.clz(i), lax.population_count(i), i.view(jnp.uint8), i // 3, i**3),
        INTEGERS,
    ),
    "rounding": (applying(jnp.floor, jnp.ceil, jnp.round, lax.round, jnp.sign, jnp.isfinite, jnp.cbrt), VECTOR),
    "trigonometry": (applying(jnp.tan, jnp.arcsin, jnp.arccos, jnp.arctan, jnp.sinh, jnp.cosh, jnp.arcsinh), VECTOR),
    "special functions": (
        applying(lax.erf, lax.erfc, lax.erf_inv, lax.lgamma, lax.digamma, lax.bessel_i1e, lambda x: lax.zeta(x + 2, x)),
        abs(VECTOR) / 4,
    ),
    "hessian": (jax.hessian(lambda x: jnp.sum(jnp.log1p(x**2) * jnp.expm1(x))), VECTOR),
    "barrier": (lambda x: lax.optimization_barrier((x + 1, lax.clamp(-1.0, x, 1.0))), VECTOR),
    "composite": (lambda x: composite_scale(x, factor=2.5), VECTOR),
    "checkify": (lambda x: checkify.checkify(checked, checkify.float_checks)(x)[1], VECTOR),
    "reference": (through_a_reference, VECTOR),
}


def mesh(kind=AxisType.Auto):
    return jax.make_mesh((2, 2), ("x", "y"), (kind, kind))


def on(*axes, kind=AxisType.Auto):
    return NamedSharding(mesh(kind), P(*axes))


def on_each_device(function):
    return lambda x: jax.shard_map(function, mesh=mesh(), in_specs=P("x", "y"), out_specs=P("x", "y"))(x)


SHARDED = {
    "constraint": lambda x: lax.with_sharding_constraint(helper(x) @ x, on(("y", "x"), P.UNCONSTRAINED)),
    "sharded call": lambda x: jax.jit(jnp.sin, in_shardings=on("y"), out_shardings=on(None, "x"))(x) + 1,
    "sharding group": lambda x: shard_alike.shard_alike(x, x.T * 2),
    "sums across devices": on_each_device(lambda x: helper(x) + lax.psum(x, "x") * lax.axis_index("y")),
    "exchanges": on_each_device(
        lambda x: (
            lax.ppermute(x, "x", [(0, 1), (1, 0)])
            + lax.all_to_all(x, "y", 0, 0, tiled=True)
            + lax.psum_scatter(lax.all_gather(x, "x", tiled=True), "y", tiled=True)
        )
    ),
    "explicit axes": lambda x: jax.sharding.reshard(x * 2, on("y", kind=AxisType.Explicit)).sum(1),
}


@functools.cache
def lower(name):
    """The lowered program, and its arguments on their devices."""
    if name in SHARDED:
        kind = AxisType.Explicit if name == "explicit axes" else AxisType.Auto
        function, arguments = SHARDED[name], [jax.device_put(MATRIX, on("x", "y", kind=kind))]
    else:
        function, *arguments = PROGRAMS[name]
        arguments = jax.device_put(arguments)
    return jax.jit(function, keep_unused=True).lower(*arguments), arguments


def run(text, arguments):
    """Compile `text` and give each device's part of each result."""
    devices = sorted(arguments[0].devices(), key=lambda device: device.id)
    options = jax.extend.backend.get_compile_options(num_replicas=1, num_partitions=len(devices))
    options.executable_build_options.debug_options.xla_backend_optimization_level = 0
    executable = jax.extend.backend.get_backend().compile_and_load(text, devices, options)
    results = executable.execute_sharded(arguments).disassemble_into_single_device_arrays()
    return [np.asarray(part) for result in results for part in result]


def assert_prints_back(text, debug_info):
    assert Context().parse(text).to_text(debug_info=debug_info).splitlines() == text.rstrip().splitlines()


@pytest.mark.parametrize("debug_info", [False, True], ids=["plain", "debug info"])
@pytest.mark.parametrize("name", [*PROGRAMS, *SHARDED])
def test_prints_as_jax_does(name, debug_info):
    assert_prints_back(lower(name)[0].as_text(debug_info=debug_info), debug_info)


@pytest.mark.parametrize("name", [*PROGRAMS, *SHARDED])
def test_computes_the_same_after_passes(name):
    lowered, arguments = lower(name)
    context = Context()
    module = context.parse(lowered.as_text(debug_info=True))
    context.run("inline,sccp,loop-invariant-code-motion,remove-dead-values,cse,canonicalize", module)
    assert "func.call" not in {op.name for op in module.walk()}

    results, expected = run(module.to_text(debug_info=True), arguments), run(lowered.as_text(), arguments)
    assert expected
    for result, wanted in zip(results, expected, strict=True):
        # XLA fuses the merged ops differently, which changes the rounding.
        np.testing.assert_allclose(result, wanted, rtol=1e-5, atol=1e-4, strict=True)


@pytest.mark.parametrize("name", [*PROGRAMS, *SHARDED])
def test_bytecode_and_artifacts_go_both_ways(name):
    lowered, context = lower(name)[0], Context()
    theirs = lowered.compiler_ir().operation
    theirs.write_bytecode(stream := io.BytesIO())
    module, text = context.read(stream.getvalue()), theirs.get_asm()
    assert str(module).strip() == text.strip()
    with make_ir_context() as jax_context:
        for written in context.serialize(module, "bytecode"), module.to_text(generic=True):
            assert ir.Module.parse(written).operation.get_asm() == text
        artifact = stablehlo.serialize_portable_artifact(ir.Module.parse(text), "1.16.0", True)
        expected = stablehlo.deserialize_portable_artifact(jax_context, artifact).operation.get_asm()
        assert str(context.read(artifact)).strip() == expected.strip()
        ours = context.serialize(module, "stablehlo-artifact")
        assert stablehlo.deserialize_portable_artifact(jax_context, ours).operation.get_asm() == expected


@pytest.mark.parametrize("name", [*PROGRAMS, "constraint", "sharded call", "sharding group", "explicit axes"])
def test_the_engine_computes_what_jax_does(name):
    lowered, arguments = lower(name)
    results = mlir_runner.run(Context().parse(lowered.as_text()), "main", *map(np.asarray, arguments))
    expected = jax.tree.leaves(lowered.compile({"xla_backend_optimization_level": 0})(*arguments))
    for result, wanted in zip(results, map(np.asarray, expected), strict=True):
        if name == "decompositions":  # The sign of an eigenvector or a singular vector is free.
            result, wanted = abs(result), abs(wanted)
        tolerance = 1e-2 if name == "bf16" else 1e-4
        np.testing.assert_allclose(result, wanted, rtol=tolerance, atol=tolerance, strict=True)


@pytest.mark.parametrize("name", ["sums across devices", "exchanges"])
def test_the_engine_refuses_several_devices(name):
    with pytest.raises(mlir_runner.CannotRun, match="needs several devices"):
        mlir_runner.Program(Context().parse(lower(name)[0].as_text()))


def test_the_engine_runs_symbolic_shapes_and_checks_their_assertions():
    program = mlir_runner.Program(Context().parse(with_symbolic_shapes()))
    for x in (floats(5, 4), floats(40, 4)):
        expected = np.pad(x, 1)[1:].reshape(-1) + np.arange((len(x) + 1) * 6), np.cumsum(x, 0), x[INDICES]
        for result, wanted in zip(program(x), expected, strict=True):
            np.testing.assert_allclose(result, wanted, rtol=1e-5, atol=1e-5)
    with pytest.raises(mlir_runner.UndefinedBehavior, match="'batch' = 0"):
        program(floats(0, 4))


def with_effects():
    def noisy(x):
        jax.debug.print("{}", x, ordered=True)
        jax.debug.print("{}", x)
        return jax.pure_callback(np.sin, x, x)

    return jax.jit(noisy).lower(VECTOR).as_text()


def with_symbolic_shapes():
    def function(x):
        return jnp.pad(x, 1)[1:].reshape(-1) + jnp.arange((x.shape[0] + 1) * 6), jnp.cumsum(x, 0), x[INDICES]

    argument = jax.ShapeDtypeStruct(jax.export.symbolic_shape("batch, 4"), jnp.float32)
    return jax.export.export(jax.jit(function))(argument).mlir_module()


def for_platform(platform):
    def function(x):
        return jnp.linalg.cholesky(x), jnp.cumsum(x), lax.approx_max_k(x, 2), jax.random.bits(jax.random.key(0))

    return jax.jit(function, donate_argnums=0).trace(MATRIX).lower(lowering_platforms=(platform,)).as_text()


@pytest.mark.parametrize(
    "lower_text",
    [with_effects, with_symbolic_shapes, lambda: for_platform("tpu"), lambda: for_platform("cuda")],
    ids=["effects", "symbolic shapes", "tpu", "cuda"],
)
def test_programs_that_cannot_run_here_print_back_and_keep_their_custom_calls(lower_text):
    text, context = lower_text(), Context()
    assert_prints_back(text, debug_info="#loc" in text)
    module = context.parse(text)
    context.run("inline,cse,canonicalize", module)
    assert str(module).count("has_side_effect = true") == text.count("has_side_effect = true")
