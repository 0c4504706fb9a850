"""The engine on ops and types that JAX does not emit, and on programs that go wrong."""

import numpy as np
import pytest

from mlir_core import Context
from mlir_runner import CannotRun, LimitExceeded, UndefinedBehavior, ValueChecker, ValuesChanged, run


def module_of(parameters, results, body):
    names = ", ".join(f"%r{place}" for place in range(results.count("tensor<")))
    return Context().parse(f"func.func @main({parameters}) -> ({results}) {{\n{body}\nreturn {names} : {results} }}")


def floats(*shape):
    return np.random.default_rng(shape).uniform(1, 2, shape).astype(np.float32)


T, V, S = "tensor<2x3xf32>", "tensor<3xf32>", "tensor<f32>"
NORMALIZATION = "{epsilon = 0.01 : f32, feature_index = 1 : i64}"
AGAINST_JAXLIB = {
    "batch normalization": (
        f"{T}, {V}, {V}, {T}, {V}, {V}, {T}",
        f"""%r0, %r1, %r2 = "stablehlo.batch_norm_training"(%x, %v, %v) {NORMALIZATION}
            : ({T}, {V}, {V}) -> ({T}, {V}, {V})
        %r3, %r4, %r5 = "stablehlo.batch_norm_grad"(%x, %v, %r1, %v, %r0) {NORMALIZATION}
            : ({T}, {V}, {V}, {V}, {T}) -> ({T}, {V}, {V})
        %r6 = "stablehlo.batch_norm_inference"(%x, %v, %r1, %v, %r2) {NORMALIZATION}
            : ({T}, {V}, {V}, {V}, {V}) -> {T}""",
    ),
    "tuples and map": (
        T,
        f"""%token = stablehlo.after_all : !stablehlo.token
        %pair = stablehlo.tuple %v, %x : tuple<{V}, {T}>
        %y = stablehlo.get_tuple_element %pair[1] : (tuple<{V}, {T}>) -> {T}
        %z = stablehlo.broadcast %v, sizes = [2] : ({V}) -> {T}
        %r0 = "stablehlo.map"(%y, %z) ({{ ^bb0(%a: {S}, %b: {S}):
          %c = stablehlo.subtract %a, %b : {S}
          stablehlo.return %c : {S}
        }}) {{dimensions = array<i64: 0, 1>}} : ({T}, {T}) -> {T}""",
    ),
    "broadcasting": (
        f"tensor<2xf32>, {T}, {T}, {T}",
        f"""%r0 = stablehlo.dot %x, %v : ({T}, {V}) -> tensor<2xf32>
        %r1 = chlo.broadcast_subtract %v, %x : ({V}, {T}) -> {T}
        %p = chlo.broadcast_compare %v, %x {{comparison_direction = #chlo<comparison_direction LT>}}
            : ({V}, {T}) -> tensor<2x3xi1>
        %r2 = "chlo.constant_like"(%x) {{value = 2.5 : f32}} : ({T}) -> {T}
        %r3 = chlo.broadcast_select %p, %x, %r2 : (tensor<2x3xi1>, {T}, {T}) -> {T}""",
    ),
    "an order of its own": (
        T,
        f"""%r0 = "stablehlo.sort"(%x) ({{ ^bb0(%a: {S}, %b: {S}):
          %step = stablehlo.constant dense<0.13> : {S}
          %c = stablehlo.remainder %a, %step : {S}
          %d = stablehlo.remainder %b, %step : {S}
          %less = stablehlo.compare LT, %c, %d : ({S}, {S}) -> tensor<i1>
          stablehlo.return %less : tensor<i1>
        }}) {{dimension = 1 : i64}} : ({T}) -> {T}""",
    ),
}


@pytest.mark.parametrize("name", AGAINST_JAXLIB)
def test_computes_what_jaxlib_does(name, run_in_jaxlib):
    module, arguments = module_of(f"%x: {T}, %v: {V}", *AGAINST_JAXLIB[name]), (floats(2, 3), floats(3))
    for result, wanted in zip(run(module, "main", *arguments), run_in_jaxlib(module, *arguments), strict=True):
        np.testing.assert_allclose(result, wanted, 1e-5, 1e-5, strict=True)


@pytest.mark.parametrize("count", [0, 1, 2, 7, 64, 101])
def test_any_comparator_sorts_stably(count):
    row, one = "tensor<?xi32>", "tensor<i32>"
    body = f"""%r0 = "stablehlo.sort"(%x) ({{ ^bb0(%a: {one}, %b: {one}):
      %c = stablehlo.abs %a : {one}
      %d = stablehlo.abs %b : {one}
      %less = stablehlo.compare LT, %c, %d : ({one}, {one}) -> tensor<i1>
      stablehlo.return %less : tensor<i1>
    }}) : ({row}) -> {row}"""
    x = np.random.default_rng(count).integers(-9, 9, count, np.int32)
    assert run(module_of(f"%x: {row}", row, body), "main", x)[0].tolist() == sorted(x.tolist(), key=abs)


def test_a_reduction_keeps_the_order_of_its_elements():
    body = f""" %r0 = stablehlo.reduce(%x init: %zero) across dimensions = [1, 0] : (tensor<9x11xf32>, {S}) -> {S}
      reducer(%a: {S}, %b: {S}) {{
        %is_set = stablehlo.compare NE, %a, %zero : ({S}, {S}) -> tensor<i1>
        %first = stablehlo.select %is_set, %a, %b : tensor<i1>, {S}
        stablehlo.return %first : {S}
      }}"""
    x = np.triu(floats(9, 11), 7)[::-1]
    assert run(module_of(f"%x: tensor<9x11xf32>, %zero: {S}", S, body), "main", x, 0.0)[0] == x[x != 0][0]


def test_a_long_sum_does_not_drift():
    rows, pair = "tensor<1000000x2xf32>", "tensor<2xf32>"
    body = f"""%r0 = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0]
      : ({rows}, {S}) -> {pair}"""
    (total,) = run(module_of(f"%x: {rows}, %zero: {S}", pair, body), "main", np.full((10**6, 2), 0.1, "f4"), 0)
    assert total.tolist() == pytest.approx([1e5, 1e5], rel=1e-6)


def test_dimensions_go_where_they_are_placed():
    body = f"""%r0 = chlo.broadcast_add %x, %v {{broadcast_dimensions = array<i64: 0>}} : ({T}, tensor<2xf32>) -> {T}
    %r1 = stablehlo.einsum %x, %v, config = "ab,a->b" : ({T}, tensor<2xf32>) -> {V}
    %i = stablehlo.constant dense<[[2], [0]]> : tensor<2x1xi32>
    %r2 = "stablehlo.torch_index_select"(%x, %i) {{dim = 1, batch_dims = 1}} : ({T}, tensor<2x1xi32>) -> tensor<2x1xf32>
    %r3, %r4 = chlo.scan(%x) inits(%v) dimension=1 attributes {{is_reverse = true}} {{
      ^bb0(%a: tensor<2xf32>, %b: tensor<2xf32>):
        %c = stablehlo.add %a, %b : tensor<2xf32>
        stablehlo.return %c, %c : tensor<2xf32>, tensor<2xf32>
    }} : ({T}, tensor<2xf32>) -> ({T}, tensor<2xf32>)"""
    module = module_of(f"%x: {T}, %v: tensor<2xf32>", f"{T}, {V}, tensor<2x1xf32>, {T}, tensor<2xf32>", body)
    assert [result.tolist() for result in run(module, "main", [[1, 2, 3], [4, 5, 6]], [10, 20])] == [
        [[11, 12, 13], [24, 25, 26]],
        [90, 120, 150],
        [[3], [4]],
        [[16, 15, 13], [35, 31, 26]],
        [16, 35],
    ]


def test_quantized_ops_dequantize_compute_and_quantize():
    halves, units = "tensor<2x2x!quant.uniform<u8:f32, 0.5:100>>", "tensor<2x2x!quant.uniform<u8:f32, 1.0:3>>"
    weights, real = "tensor<2x2x!quant.uniform<i8:f32:1, {0.25, 2.0}>>", "tensor<2x2xf32>"
    body = f"""%r0 = stablehlo.uniform_quantize %x : ({real}) -> {halves}
    %c = stablehlo.constant() <{{value = dense<[[-56, 100], [101, 102]]> : tensor<2x2xi8>}}> : () -> {halves}
    %r1 = stablehlo.add %r0, %c : ({halves}, {halves}) -> {units}
    %r2 = stablehlo.uniform_dequantize %r1 : ({units}) -> {real}
    %w = stablehlo.constant() <{{value = dense<[[4, 1], [-8, 0]]> : tensor<2x2xi8>}}> : () -> {weights}
    %r3 = stablehlo.dot_general %r2, %w, contracting_dims = [1] x [0] : ({real}, {weights}) -> {real}
    %r4 = stablehlo.transpose %c, dims = [1, 0] : ({halves}) -> {halves}"""
    module = module_of(f"%x: {real}", f"{halves}, {units}, {real}, {real}, {halves}", body)
    assert [result.tolist() for result in run(module, "main", [[1.25, 1000], [-1000, 2]])] == [
        [[102, 255], [0, 104]],
        [[54, 80], [0, 6]],
        [[51, 77], [-3, 3]],
        [[-103, 102], [-9, -6]],
        [[200, 101], [100, 102]],
    ]


def test_a_bounded_dimension_has_its_real_size():
    bounded = "tensor<?xf32, #stablehlo.bounds<3>>"
    body = f"""%r0 = stablehlo.set_dimension_size %v, %n, dim = 0 : ({V}, tensor<i32>) -> {bounded}
    %r1 = stablehlo.get_dimension_size %r0, dim = 0 : ({bounded}) -> tensor<i32>"""
    results = run(module_of(f"%v: {V}, %n: tensor<i32>", f"{bounded}, tensor<i32>", body), "main", [1, 2, 3], 2)
    assert [result.tolist() for result in results] == [[1, 2], 2]


def test_rng_draws_from_its_distribution():
    many = "tensor<4000xf32>"
    draw = f"stablehlo.rng %a, %b, %shape, distribution = {{}} : ({S}, {S}, tensor<1xi64>) -> {many}".format
    body = f"%shape = stablehlo.constant dense<4000> : tensor<1xi64> %r0 = {draw('UNIFORM')} %r1 = {draw('NORMAL')}"
    uniform, normal = run(module_of(f"%a: {S}, %b: {S}", f"{many}, {many}", body), "main", 1, 3)
    assert 1 <= uniform.min() < 1.1 and 2.9 < uniform.max() < 3
    assert (normal.mean(), normal.std()) == pytest.approx((1, 3), abs=0.2)


def test_checking_values_catches_a_wrong_pass_on_random_and_quantized_tensors():
    stored = "tensor<3x!quant.uniform<i8:f32, 0.5>>"
    body = f"""%shape = stablehlo.constant dense<3> : tensor<1xi64>
    %one = stablehlo.constant dense<1.0> : {S}
    %two = stablehlo.add %one, %one : {S}
    %noise = stablehlo.rng %one, %two, %shape, distribution = NORMAL : ({S}, {S}, tensor<1xi64>) -> {V}
    %x = stablehlo.uniform_dequantize %q : ({stored}) -> {V}
    %r0 = stablehlo.subtract %x, %noise : {V}"""
    module = module_of(f"%q: {stored}", V, body)
    module.context.run("canonicalize", module, listeners=[ValueChecker()])

    def drop_noise(module):
        (subtract,) = module.walk("stablehlo.subtract")
        subtract.result.replace_uses(subtract.lhs)

    with pytest.raises(ValuesChanged):
        module.context.run([drop_noise], module, listeners=[ValueChecker()])


D, SIZES = "tensor<?xf32>", "tensor<1xi64>"


@pytest.mark.parametrize(
    ("line", "error", "message"),
    [
        (f"add %x, %one : {D}", UndefinedBehavior, r"needs equal sizes, but has \[3\] and \[1\]"),
        (f"dynamic_reshape %x, %n : ({D}, {SIZES}) -> {D}", UndefinedBehavior, "to 3 elements"),
        (f"real_dynamic_slice %x, %n, %n, %n : ({D}, {SIZES}, {SIZES}, {SIZES}) -> {D}", UndefinedBehavior, "slice"),
        (f"dynamic_iota %n, dim = 0 : ({SIZES}) -> {D}", LimitExceeded, "past the limit"),
        (f"custom_call @mine(%x) : ({D}) -> {D}", CannotRun, "calls @mine, which the engine lacks"),
        (f"custom_call @mhlo.erf(%x, %x) : ({D}, {D}) -> {D}", CannotRun, "with operands that it does not take"),
        (f"custom_call @lapack_spotrf_ffi(%x) : ({D}) -> {D}", CannotRun, "needs the setting 'uplo'"),
    ],
)
def test_what_goes_wrong_is_an_error_at_the_op(line, error, message):
    module = module_of(f"%x: {D}, %one: {D}, %n: {SIZES}", D, f"%r0 = stablehlo.{line}")
    with pytest.raises(error, match=message) as caught:
        run(module, "main", [1, 2, 3], [1], [10**9], max_memory=10**6)
    assert caught.value.op.name == f"stablehlo.{line.split()[0]}"
