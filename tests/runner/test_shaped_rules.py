"""What LLVM's runner cannot tell about linalg, vector, tosa and quant: errors, poison, cost, and ops that it lacks."""

import re
import tracemalloc

import ml_dtypes
import numpy as np
import pytest

from mlir_builtin import FloatType
from mlir_core import Context
from mlir_dialects.common import array_math
from mlir_dialects.common.numbers import floats
from mlir_dialects.common.running import neutral_of
from mlir_runner import CannotRun, Program, UndefinedBehavior, WrongArgument, run

RANDOM = np.random.default_rng(0)


def module_of(arguments, body, results):
    """The arguments are `%a`, `%b` and so on, and the results `%r`, `%s` and so on. `A` is the type of `%a`."""
    names = dict(zip("ABCDE", arguments, strict=False)) | dict(zip("RST", results, strict=False))
    body = re.sub(r"\b[A-ERST]\b", lambda match: names[match[0]], body)
    signature = ", ".join(f"%{name}: {type}" for name, type in zip("abcde", arguments, strict=False))
    returned = ", ".join(f"%{name}" for name in "rst"[: len(results)]) + (" : " if results else "") + ", ".join(results)
    return Context().parse(f"func.func @main({signature}) -> ({', '.join(results)}) {{ {body}\n return {returned} }}")


def call(arguments, body, results, *values, **options):
    return run(module_of(arguments, body, results), "main", *values, **options)


def numbers(*shape):
    return RANDOM.integers(-4, 5, shape).astype(np.float32)


def generic(maps, iterators, payload):
    loops = ", ".join("ijk"[: len(iterators)])
    listed = ", ".join(f"affine_map<({loops}) -> ({results})>" for results in maps.split(";"))
    kinds = ", ".join('"parallel"' if kind == "p" else '"reduction"' for kind in iterators)
    return f"""%r = linalg.generic {{indexing_maps = [{listed}], iterator_types = [{kinds}]}}
        ins(%a, %b : A, B) outs(%c : C) {{ ^bb0(%x: f32, %y: f32, %z: f32): {payload} linalg.yield %n : f32 }} -> C"""


MATRIX, IMAGE, ROW = "tensor<?x?xf32>", "tensor<?x?x?x?xf32>", "tensor<?xf32>"
MATMUL = "%r = linalg.matmul ins(%a, %b : A, B) outs(%c : C) -> C"
FAST = "%p = arith.mulf %y, %x fastmath<fast> : f32  %n = arith.addf %p, %z fastmath<fast> : f32"
TROPICAL = "%p = arith.addf %x, %y : f32  %n = arith.maximumf %z, %p : f32"


@pytest.mark.parametrize("op", [MATMUL, generic("i,k;k,j;i,j", "ppr", FAST)])
def test_a_sum_of_products_does_not_run_its_payload_for_each_term(op):
    a, b, c = numbers(3, 5000), numbers(5000, 2), numbers(3, 2)
    (result,) = call([MATRIX] * 3, op, [MATRIX], a, b, c, max_steps=10)
    np.testing.assert_array_equal(result, a @ b + c)


def test_poison_and_broken_flags_reach_only_the_sums_that_they_are_in():
    a = np.ma.array(np.float32([[1, 2], [3, 4]]), mask=[[0, 1], [0, 0]])
    ones = np.ones((2, 2), np.float32)
    assert call([MATRIX] * 3, MATMUL, [MATRIX], a, ones, ones)[0].tolist() == [[None, None], [8, 8]]
    flagged = generic("i,k;k,j;i,j", "ppr", FAST)
    assert call([MATRIX] * 3, flagged, [MATRIX], a.filled(np.inf), ones, ones)[0].tolist() == [[None, None], [8, 8]]


@pytest.mark.parametrize("name", ["conv_2d", "pooling", "tropical", "tosa"])
def test_memory_follows_the_operands_and_not_the_iterations(name, monkeypatch):
    monkeypatch.setattr(array_math, "BLOCK", 1 << 15)
    a, b, c = numbers(96, 96), numbers(33, 33), numbers(64, 64)
    windows, types = np.lib.stride_tricks.sliding_window_view(a, b.shape), [MATRIX] * 3
    if name == "conv_2d":
        op, expected = MATMUL.replace("matmul", name), np.einsum("hwyx,yx", windows, b) + c
    elif name == "tropical":
        a = b = c = numbers(162, 162)
        op, expected = generic("i,k;k,j;i,j", "ppr", TROPICAL), np.maximum((a[:, :, None] + a).max(1), a)
    else:
        a, c, types = a[None, :, :, None], np.zeros((1, 64, 64, 1), np.float32), [IMAGE, MATRIX, IMAGE]
        op, expected = MATMUL.replace("matmul", "pooling_nhwc_sum"), windows.sum((2, 3))[None, :, :, None]
        if name == "tosa":
            window = "kernel = array<i64: 33, 33>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>"
            op, expected = f"%r = tosa.max_pool2d %a {{{window}}} : (A) -> C", windows.max((2, 3))[None, :, :, None]
    program = Program(module_of(types, op, types[-1:]))
    tracemalloc.start()
    try:
        (result,) = program(a, b, c)
        assert tracemalloc.get_traced_memory()[1] < 3 << 20  # All iterations would take 17 MB.
    finally:
        tracemalloc.stop()
    np.testing.assert_array_equal(result, expected)


@pytest.mark.parametrize(
    ("name", "formula", "shapes"),
    [
        ("conv_2d_nhwc_hwcf", "nhwcyx,yxcf->nhwf", [(2, 40, 40, 16), (3, 3, 16, 2)]),
        ("conv_2d_nhwc_hwcf", "nhwcyx,yxcf->nhwf", [(1, 40, 40, 16), (33, 33, 16, 2)]),
        ("depthwise_conv_2d_nhwc_hwc", "nhwcyx,yxc->nhwc", [(2, 40, 40, 16), (3, 3, 16)]),
        ("depthwise_conv_2d_nhwc_hwc", "nhwcyx,yxc->nhwc", [(1, 40, 40, 4), (20, 20, 4)]),
    ],
)
def test_large_convolutions(name, formula, shapes):
    image, weights = (numbers(*shape) for shape in shapes)
    expected = np.einsum(formula, np.lib.stride_tricks.sliding_window_view(image, weights.shape[:2], (1, 2)), weights)
    types = [IMAGE, f"tensor<{'?x' * weights.ndim}f32>", IMAGE]
    (result,) = call(types, MATMUL.replace("matmul", name), [IMAGE], image, weights, expected)
    np.testing.assert_array_equal(result, 2 * expected)


def test_floats_are_summed_in_the_order_of_the_loops():
    op = "%r = linalg.reduce { arith.addf } ins(%a : A) outs(%b : B) dimensions = [0]"
    for width in 1, 300:
        terms = np.tile(np.float32([[2**24], [1], [1], [-(2**24)]]), width)
        assert not call([MATRIX, ROW], op, [ROW], terms, np.zeros(width, np.float32))[0].any()


@pytest.mark.parametrize("name", ["f8E4M3FN", "f8E5M2FNUZ", "f8E5M2", "f4E2M1FN", "f8E8M0FNU"])
def test_a_neutral_float_changes_no_other(name):
    format = FloatType(name).format
    for compute in floats.add, floats.multiply, floats.maximum, floats.minimum, floats.max_number, floats.min_number:
        if (neutral := neutral_of(compute, FloatType(name))) is None:
            assert (name, compute) == ("f8E8M0FNU", floats.add)
            continue
        assert all(compute(neutral, x, format) == x for x in range(1 << format.width) if not format.is_nan(x))


def test_elements_that_are_no_plain_numbers():
    buffer, matrix = numbers(3, 2), "tensor<2x2x!quant.uniform<u8:f32, 0.5>>"
    body = """linalg.fill ins(%b : B) outs(%a : A)
        %r = linalg.transpose ins(%c : C) outs(%c : C) permutation = [1, 0]"""
    (result,) = call(
        ["memref<3xvector<2xf32>>", "vector<2xf32>", matrix], body, [matrix], buffer, [7, 8], [[1, 2], [3, 250]]
    )
    assert (buffer.tolist(), result.tolist()) == ([[7, 8]] * 3, [[1, 3], [2, 250]])


def test_softmax():
    x = numbers(3, 4) + 200
    op = "%r = linalg.softmax dimension(0) ins(%a : A) outs(%a : A) -> A"
    powers = np.exp(x.astype(float))
    np.testing.assert_allclose(call([MATRIX], op, [MATRIX], x)[0], powers / powers.sum(0), rtol=1e-6)


def test_pack_and_unpack():
    tiling = "outer_dims_perm = [1, 2, 0] inner_dims_pos = [2, 0] inner_tiles = [2, 3]"
    body = f"""%e = tensor.empty() : R  %r = linalg.pack %a padding_value(%b : f32) {tiling} into %e : A -> R
        %f = tensor.empty() : A  %s = linalg.unpack %r {tiling} into %f : R -> A"""
    x, plain = numbers(4, 2, 5), "tensor<4x2x5xf32>"
    packed, back = call([plain, "f32"], body, ["tensor<2x3x2x2x3xf32>", plain], x, 9.0)
    padded = np.pad(x, [(0, 2), (0, 0), (0, 1)], constant_values=9)
    assert all(value == padded[3 * i + y, j, 2 * k + z] for (j, k, i, z, y), value in np.ndenumerate(packed))
    np.testing.assert_array_equal(back, x)


@pytest.mark.parametrize(("m", "r", "is_flat"), [(2, 3, False), (4, 3, False), (2, 5, False), (4, 3, True)])
def test_the_winograd_transforms_make_a_convolution(m, r, is_flat):
    size = m + r - 1
    rows, taps, tile, count = (1, 1, 1, 1) if is_flat else (2 * m, r, size, 2)
    image, weights, start = (
        numbers(1, rows + taps - 1, 3 * m + r - 1, 2),
        numbers(3, taps, r, 2),
        numbers(1, rows, 3 * m, 3),
    )

    def step(name, x, output):
        types = [f"tensor<{'x'.join(map(str, array.shape))}xf32>" for array in (x, output)]
        op = f"%r = linalg.winograd_{name}_transform fmr(F_{m}_{r}) ins(%a : A) outs(%b : B) -> B"
        return call(types, op, types[1:], x, output)[0]

    filters, tiles = (
        step("filter", weights, numbers(tile, size, 2, 3)),
        step("input", image, numbers(tile, size, count, 3, 1, 2)),
    )
    result = step("output", np.einsum("yxhwnc,yxcf->yxhwnf", tiles, filters), start)
    windows = np.lib.stride_tricks.sliding_window_view(image, (taps, r), (1, 2))
    np.testing.assert_allclose(result, start + np.einsum("nhwcyx,fyxc->nhwf", windows, weights), atol=1e-2)


BUFFER, LANES, MASK = "memref<?xf32>", "vector<4xf32>", "vector<4xi1>"
AT = "%i = arith.constant 1 : index  %p = arith.constant 0.0 : f32  "


@pytest.mark.parametrize(
    ("types", "body", "values", "message"),
    [
        ([MATRIX] * 3, MATMUL, [numbers(2, 3), numbers(4, 2), numbers(2, 2)], "sizes 3 and 4 for the loop d2"),
        ([MATRIX] * 3, MATMUL.replace("matmul", "conv_2d"), [numbers(2, 2)] * 3, "reaches the index 2"),
        ([ROW] * 3, generic("i floordiv 2;i;i", "p", TROPICAL), [numbers(1), numbers(3), numbers(3)], "the index 1"),
        (["tensor<2xi8>"], "%r = linalg.div ins(%a, %a : A, A) outs(%a : A) -> A", [[1, 0]], "by zero"),
        (
            [BUFFER],
            AT + f"%r = vector.transfer_read %a[%i], %p {{in_bounds = [true]}} : A, {LANES}",
            [numbers(4)],
            r"index \[4\]",
        ),
        ([BUFFER, LANES], AT + "vector.store %b, %a[%i] : A, B", [numbers(4)] * 2, "out of bounds"),
        (
            [BUFFER, MASK, LANES],
            AT + "vector.maskedstore %a[%i], %b, %c : A, B, C",
            [numbers(4), [0, 0, 0, 1], numbers(4)],
            "out of bounds",
        ),
        (
            [BUFFER, LANES],
            AT + f"%m = ub.poison : {MASK}  vector.maskedstore %a[%i], %m, %b : A, {MASK}, B",
            [numbers(9), numbers(4)],
            "mask that is poison",
        ),
        ([], AT + f"%m = ub.poison : {BUFFER}  %r = vector.transfer_read %m[%i], %p : {BUFFER}, {LANES}", [], "poison"),
        (
            [ROW],
            f"%m = bufferization.to_buffer %a read_only : A to {BUFFER}  memref.copy %m, %m : {BUFFER} to {BUFFER}",
            [numbers(1)],
            "constant",
        ),
        ([ROW], "%r = tosa.reduce_sum %a {axis = 0 : i32} : (A) -> A", [numbers(0)], "not empty"),
        (
            ["tensor<*xf32>", "tensor<1xf32>"],
            "%r = tosa.matmul %a, %a, %b, %b : (A, A, B, B) -> A",
            [numbers(2, 2), [0]],
            "rank 3",
        ),
        ([ROW] * 2, "%r = tosa.add %a, %b : (A, B) -> A", [numbers(2), numbers(3)], "cannot broadcast"),
        (["tensor<2xi32>"], "%r = tosa.intdiv %a, %a : (A, A) -> A", [[1, 0]], "by zero"),
        (
            ["tensor<1x1x1xi8>", "tensor<1x1xi32>"],
            "%r = tosa.gather %a, %b : (A, B) -> A",
            [[[[1]]], [[-1]]],
            "an index is -1",
        ),
        (
            ["tensor<1x2x1xi8>", "tensor<1x2xi32>"],
            "%r = tosa.scatter %a, %b, %a : (A, B, A) -> A",
            [[[[1], [2]]], [[1, 1]]],
            "not unique",
        ),
    ],
)
def test_undefined_behaviour_is_an_error(types, body, values, message):
    with pytest.raises(UndefinedBehavior, match=message):
        call(types, body, [], *values)


def test_lanes_without_a_value_are_poison():
    body = """%r = vector.load %a[%b] : A, R  %s = vector.shuffle %r, %r [0, -1] : R, R
        %t = vector.extract %s[%b] : f32 from S"""
    loaded, picked, scalar = call([BUFFER, "index"], body, [LANES, "vector<2xf32>", "f32"], np.float32([1, 2, 3]), 2)
    assert (loaded.tolist(), picked.tolist(), np.ma.is_masked(scalar)) == ([3, None, None, None], [3, None], True)


def test_a_mask_keeps_poison_out():
    body = """%r = vector.mask %b { vector.reduction <mul>, %a : A into f32 } : B -> f32
        %s = vector.bitcast %a : A to S"""
    lanes = np.ma.array(np.float32([2, 3, 0, 0]), mask=[0, 0, 1, 0])
    total, words = call([LANES, MASK], body, ["f32", "vector<2xi64>"], lanes, [True, True, False, False])
    assert (total, words.mask.tolist()) == (6, [False, True])


def test_a_passthru_fills_the_lanes_that_a_mask_turns_off():
    read = "vector.transfer_read %a[%i, %i], %p {permutation_map = affine_map<(i, j) -> (j, i)>} : A, C"
    types = ["tensor<3x2xf32>", "vector<2x2xi1>", "vector<2x2xf32>"]
    values = [[0, 0], [0, 1], [0, 2]], [[True, True], [False, True]], np.full((2, 2), 9, np.float32)
    (result,) = call(types, AT + f"%r = vector.mask %b, %c {{ {read} }} : B -> C", types[2:], *values)
    assert result.tolist() == [[1, 9], [0, 0]]


@pytest.mark.parametrize(
    ("inclusive", "expected"), [("true", [[1, 3, 6], [4, 9, 15]]), ("false", [[7, 8, 10], [0, 4, 9]])]
)
def test_scan(inclusive, expected):
    op = f"%r, %s = vector.scan <add>, %a, %b {{inclusive = {inclusive}, reduction_dim = 1 : i64}} : A, B"
    types = ["vector<2x3xi8>", "vector<2xi8>"]
    totals, last = call(types, op, types, [[1, 2, 3], [4, 5, 6]], [7, 0])
    assert (totals.tolist(), last.tolist()) == (expected, [row[-1] for row in expected])


@pytest.mark.parametrize("vscale", [1, 3])
def test_scalable_vectors(vscale):
    body = """%n = vector.vscale  %steps = vector.step : A  %ones = arith.constant dense<1> : A
        %mask = vector.create_mask %n : vector<[2]xi1>  %x = arith.select %mask, %steps, %ones : vector<[2]xi1>, A
        %y = arith.addi %x, %a : A  %part = vector.broadcast %n : index to vector<[1]xindex>
        %r = vector.scalable.insert %part, %a[1] : vector<[1]xindex> into A
        %s = vector.reduction <add>, %y : A into index"""
    types = ["vector<[2]xindex>"]
    lanes, total = call(types, body, [*types, "index"], [10] * 2 * vscale, vscale=vscale)
    assert (lanes.tolist(), total) == ([10] * vscale + [vscale] * vscale, 21 * vscale + sum(range(vscale)))
    with pytest.raises(WrongArgument, match="shape"):
        call(types, body, [*types, "index"], [10] * 2 * vscale, vscale=vscale + 1)
    with pytest.raises(WrongArgument, match="vscale"):
        call([], "", [], vscale=0)


def test_a_transposed_convolution_spreads_each_pixel():
    x, w, bias, zero = numbers(1, 2, 3, 2), numbers(4, 3, 2, 2), numbers(4), np.float32([0])
    op = """%r = tosa.transpose_conv2d %a, %b, %c, %d, %d
        {acc_type = f32, out_pad = array<i64: -1, 1, 0, -1>, stride = array<i64: 2, 3>} : (A, B, C, D, D) -> A"""
    expected = np.zeros((1, 6, 8, 4), np.float32)
    for i, j in np.ndindex(2, 3):
        expected[0, 2 * i : 2 * i + 3, 3 * j : 3 * j + 2] += np.einsum("c,fyxc->yxf", x[0, i, j], w)
    (result,) = call([IMAGE, IMAGE, ROW, "tensor<1xf32>"], op, [IMAGE], x, w, bias, zero)
    np.testing.assert_array_equal(result, expected[:, 1:, :-1] + bias)


def shape(name, *entries):
    values = f"dense<{list(entries)}> : tensor<{len(entries)}xindex>"
    return f"%{name} = tosa.const_shape {{values = {values}}} : () -> !tosa.shape<{len(entries)}>\n"


def test_resizing_repeats_the_edge_before_the_first_pixel():
    body = shape("scale", 1, 1, 4, 2) + shape("offset", 0, -1) + shape("border", 0, 1)
    body += "%r = tosa.resize %a, %scale, %offset, %border {mode = BILINEAR}"
    body += " : (A, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> R"
    (result,) = call(["tensor<1x1x2x1xi8>"], body, ["tensor<1x1x4x1xi32>"], [[[[10], [20]]]])
    assert result.ravel().tolist() == [40, 50, 70, 80]


def test_shapes_are_worked_out_while_running():
    one = "!tosa.shape<1>"
    body = f"""{shape("two", 2)} %n = tosa.dim %a {{axis = 0 : i32}} : (A) -> {one}
        %half = tosa.div_ceil_shape %n, %two : ({one}, {one}) -> {one}
        %both = tosa.concat_shape %two, %half : ({one}, {one}) -> !tosa.shape<2>
        %r = tosa.reshape %a, %both : (A, !tosa.shape<2>) -> R"""
    assert call([ROW], body, [MATRIX], numbers(6))[0].shape == (2, 3)
    with pytest.raises(UndefinedBehavior, match=r"cannot reshape \[5\] to \[2, 3\]"):
        call([ROW], body, [MATRIX], numbers(5))


@pytest.mark.parametrize(("type", "greatest"), [("i48", 2**47 - 1), ("i64", 2**63 - 1), ("ui64", 2**64 - 1)])
def test_a_cast_saturates(type, greatest):
    (result,) = call([ROW], "%r = tosa.cast %a : (A) -> R", [f"tensor<?x{type}>"], [1e30, -1e30, 2.5, np.nan])
    assert result.tolist() == [greatest, 0 if type[0] == "u" else -greatest - 1, 2, None]


def test_unsigned_integers_have_no_sign():
    body = (
        """%r = tosa.maximum %a, %b : (A, B) -> A  %s = tosa.cast %a : (A) -> S  %t = tosa.add %a, %b : (A, B) -> A"""
    )
    type = "tensor<2xui8>"
    results = call([type, type], body, [type, "tensor<2xf32>", type], [200, 3], [100, 250])
    assert [each.tolist() for each in results] == [[200, 250], [200, 3], [44, 253]]


def test_tosa_sums_bf16_in_f32():
    ones, body = np.ones(1024, ml_dtypes.bfloat16), "%r = tosa.reduce_sum %a {axis = 0 : i32} : (A) -> R"
    assert call(["tensor<1024xbf16>"], body, ["tensor<1xbf16>"], ones)[0].tolist() == [1024]


def test_blocks_must_lie_as_their_scales_do():
    type = "tensor<?x?x!quant.uniform<i8:f32:{0:1, 1:1}, {{1.0, 2.0, 3.0}, {4.0, 5.0, 6.0}}>>"
    program = [type], "%r = quant.dcast %a : A to R", ["tensor<?x?xf32>"]
    assert call(*program, np.ones((2, 3), np.int8))[0].tolist() == [[1, 2, 3], [4, 5, 6]]
    with pytest.raises(UndefinedBehavior, match="do not fit the shape"):
        call(*program, np.ones((3, 2), np.int8))


def test_block_scaled_numbers():
    data, scales = numbers(1, 2, 64), np.float32([[[0.5, 4], [1, 2]]])
    body = """%r = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (A, B) -> R
        %s = tosa.matmul_t_block_scaled %a, %b, %a, %b {block_size = BLOCK_SIZE_32} : (A, B, A, B) -> S"""
    types, results = ["tensor<1x2x64xf4E2M1FN>", "tensor<1x2x2xf8E8M0FNU>"], ["tensor<1x2x64xf32>", "tensor<1x2x2xf32>"]
    plain, product = call(
        types, body, results, data.astype(ml_dtypes.float4_e2m1fn), scales.astype(ml_dtypes.float8_e8m0fnu)
    )
    np.testing.assert_array_equal(plain, data * scales.repeat(32, -1))
    np.testing.assert_array_equal(product, plain @ plain.transpose(0, 2, 1))


@pytest.mark.parametrize(
    ("type", "stored", "back"),
    [
        ("u8:f32, 0.5:128", [[-125, -128], [-1, 0]], [[1.5, 0], [63.5, -64]]),
        ("i8<-9:9>:f32:1, {1.0, 0.125:2}", [[2, 3], [9, -9]], [[2, 0.125], [9, -1.375]]),
        ("i8:f32:{0:1, 1:2}, {{0.25}, {100.0}}", [[6, 0], [3, -3]], [[1.5, 0], [300, -300]]),
    ],
)
def test_quantizing_rounds_and_clamps(type, stored, back):
    type, matrix = f"tensor<2x2x!quant.uniform<{type}>>", "tensor<2x2xf32>"
    body = f"%q = quant.qcast %a : A to {type}  %r = quant.scast %q : {type} to R  %s = quant.dcast %q : {type} to A"
    results = call([matrix], body, ["tensor<2x2xi8>", matrix], [[1.5, 0.1], [300, -300]])
    assert [each.tolist() for each in results] == [stored, back]


def test_variables_last_from_one_call_to_the_next():
    program = Program(
        Context().parse("""
        ml_program.global private mutable @count(1 : i32) : i32
        tosa.variable @total = dense<3> : tensor<1xi32>
        ml_program.func @main() -> (i32, tensor<1xi32>) {
          %n = ml_program.global_load @count : i32
          %m = arith.addi %n, %n : i32
          ml_program.global_store @count = %m : i32
          %x = tosa.variable_read @total : tensor<1xi32>
          %y = tosa.add %x, %x : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
          tosa.variable_write @total, %y : tensor<1xi32>
          ml_program.return %m, %y : i32, tensor<1xi32>
        }""")
    )
    assert [(n, x.item()) for n, x in (program(), program())] == [(2, 6), (4, 12)]


def test_an_op_on_the_wrong_kind_of_number_cannot_run():
    with pytest.raises(CannotRun, match="not defined for i8"):
        call(["tensor<1xi8>"], "%r = tosa.exp %a : (A) -> A", [], [1])


BUFFERS = """%m = memref.alloc() : memref<4x4xf32>  %n = memref.alloc() : memref<4xi8, 1>
    %t = memref.alloc() : memref<1xi32>  %i = arith.constant 0 : index
    %v = arith.constant dense<1.5> : tensor<4xf32>"""


@pytest.mark.parametrize(
    ("body", "error", "message"),
    [
        ("affine.for %j = 0 to 4 step 0 {}", UndefinedBehavior, "has the step 0"),
        (
            "memref.generic_atomic_rmw %m[%i] : memref<4x4xf32> { ^bb0(%x: f32): memref.atomic_yield %x : f32 }",
            UndefinedBehavior,
            "has 1 subscript for the shape",
        ),
        (
            "affine.dma_start %m[0, 0], %m[0, 0, 0], %t[0], %i : memref<4x4xf32>, memref<4x4xf32>, memref<1xi32>",
            UndefinedBehavior,
            "has 3 subscripts for the shape",
        ),
        ("tensor.collapse_shape %v [] : tensor<4xf32> into tensor<f32>", UndefinedBehavior, "cannot reshape"),
        (
            "memref.dma_start %m[%i, %i], %n[%i], %i, %t[%i] : memref<4x4xf32>, memref<4xi8, 1>, memref<1xi32>",
            CannotRun,
            "cannot turn f32 into i8",
        ),
        (
            """%rows = arith.constant dense<1> : tensor<1x4x1xi8>
            %any = tensor.cast %v : tensor<4xf32> to tensor<*xf32>
            tosa.gather %rows, %any : (tensor<1x4x1xi8>, tensor<*xf32>) -> tensor<1x4x1xi8>""",
            UndefinedBehavior,
            "indices that are not integers",
        ),
        ("tosa.identity %v : (tensor<4xf32>) -> tensor<4xi8>", CannotRun, "cannot turn f32 into i8"),
        (
            """%c = arith.constant 1 : i8
            tensor.pad %v low[1] high[0] { ^bb0(%j: index): tensor.yield %c : i8 } : tensor<4xf32> to tensor<5xi8>""",
            CannotRun,
            "cannot turn f32 into i8",
        ),
    ],
)
def test_ops_that_verify_but_mean_nothing_are_refused(body, error, message):
    with pytest.raises(error, match=message):
        call([], f"{BUFFERS}\n{body}", [])
