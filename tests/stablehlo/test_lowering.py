"""`stablehlo-legalize-to-linalg` computes what the ops' evaluators do, which are held to jaxlib."""

import itertools
import re

import numpy as np
import pytest

from mlir_builtin import dtype_of
from mlir_core import Context, MLIRError
from mlir_runner import RunError, run

PASS = "stablehlo-legalize-to-linalg"


def check(text, *arguments, floor=0.01):
    context = Context()
    module = context.parse(text)
    wanted = run(module, "main", *arguments)
    context.run(PASS, module)
    assert not [op for op in module.walk() if op.name.startswith(("stablehlo.", "chlo."))]
    for got, want in zip(run(module, "main", *arguments), wanted, strict=True):
        assert not np.ma.is_masked(got)
        assert (got.dtype, got.shape) == (want.dtype, want.shape)
        if want.dtype.kind in "biu":
            np.testing.assert_array_equal(got, want)
        else:
            limit = {2: 1e-2, 4: 1e-5}.get(want.real.itemsize, 1e-11)
            np.testing.assert_allclose(got.astype(complex), want.astype(complex), limit, limit * floor)
    return module


def samples(element):
    dtype = dtype_of(Context().parse_type(element))
    if dtype.kind == "b":
        return np.array([False, True])
    if dtype.kind in "iu":
        info = np.iinfo(dtype)
        return np.array([0, 1, 2, 7, info.bits, info.max, info.min, -1 if info.min else info.max - 1], dtype)
    if dtype.kind == "c":
        return np.array([1 + 2j, 1 - 0.5j, -3 + 0.25j], dtype)
    return np.array([0, -0.0, 1e-3, 0.3, -0.75, 0.999, 1, -2.5, -3, 17, 300, 6e4, np.inf, -np.inf, np.nan], dtype)


def check_elementwise(name, element, count, result=None, attributes=""):
    columns = [each.ravel() for each in np.meshgrid(*[samples(element)] * count)]
    type, result = (f"tensor<{columns[0].size}x{each}>" for each in (element, result or element))
    names = [f"%a{n}" for n in range(count)]
    text = f"""func.func @main({", ".join(f"{each}: {type}" for each in names)}) -> {result} {{
      %r = "{name}"({", ".join(names)}) {attributes} : ({", ".join([type] * count)}) -> {result}
      return %r : {result} }}"""
    check(text, *columns)


INTEGERS, FLOATS, COMPLEX = "i8 ui8 i64 ui64", "bf16 f32 f64", "complex<f32>"
ELEMENTWISE = [
    ("stablehlo", "add multiply maximum minimum", 2, f"i1 {INTEGERS} {FLOATS} {COMPLEX}"),
    ("stablehlo", "subtract divide power", 2, f"{INTEGERS} {FLOATS} {COMPLEX}"),
    ("stablehlo", "remainder", 2, f"{INTEGERS} f32"),
    ("stablehlo", "shift_left shift_right_logical shift_right_arithmetic and or xor", 2, INTEGERS),
    ("stablehlo", "not popcnt count_leading_zeros negate", 1, INTEGERS),
    ("stablehlo", "sign negate", 1, f"i8 {FLOATS} {COMPLEX}"),
    ("stablehlo", "logistic sqrt rsqrt log tanh exponential_minus_one", 1, f"f16 {COMPLEX}"),
    ("stablehlo", "round_nearest_afz round_nearest_even floor abs", 1, "f16"),
    ("stablehlo", "clamp", 3, "ui8 f32"),
    ("chlo", "lgamma digamma erf_inv bessel_i1e erfc asinh", 1, "f32 f64"),
    ("chlo", "next_after", 2, "f16 f64"),
    ("chlo", "mulhi", 2, INTEGERS),
]


@pytest.mark.parametrize(
    ("name", "count", "elements"),
    [(f"{dialect}.{name}", count, types) for dialect, names, count, types in ELEMENTWISE for name in names.split()],
)
def test_elementwise(name, count, elements):
    for element in elements.split():
        check_elementwise(name, element, count)


@pytest.mark.parametrize("source", f"i1 {INTEGERS} f16 {FLOATS} {COMPLEX}".split())
def test_convert(source):
    for target in f"i1 {INTEGERS} f16 {FLOATS} {COMPLEX}".split():
        check_elementwise("stablehlo.convert", source, 1, target)


def test_compare():
    kinds = {"i1": "UNSIGNED", "ui8": "UNSIGNED", "i8": "SIGNED", "f16": "TOTALORDER", "f32": "FLOAT", COMPLEX: "FLOAT"}
    for (element, kind), direction in itertools.product(kinds.items(), ["EQ", "NE", "LT", "GE"]):
        attributes = f"""{{comparison_direction = #stablehlo<comparison_direction {direction}>,
          compare_type = #stablehlo<comparison_type {kind}>}}"""
        check_elementwise("stablehlo.compare", element, 2, "i1", attributes)


def test_reduce_precision():
    check_elementwise("stablehlo.reduce_precision", "f32", 1, None, "{exponent_bits = 4: i32, mantissa_bits = 2: i32}")


def region(element, body, count=2, result=None):
    arguments = ", ".join(f"%{name}: tensor<{element}>" for name in "xyzw"[:count])
    return f"{{ ^bb0({arguments}): %v = {body}\n stablehlo.return %v : tensor<{result or element}> }}"


SUM = region("i32", "stablehlo.add %x, %y : tensor<i32>")
LESS = region("i32", "stablehlo.compare LT, %x, %y : (tensor<i32>, tensor<i32>) -> tensor<i1>", result="i1")
# Each is the op, the shapes of the operands %a, %b and %c, and those of the results. Elements are i32 by default.
STRUCTURE = [
    ("stablehlo.pad %a, %b, low = [-2, 1], high = [1, -3], interior = [2, 1]", "3x4 -", "6x5"),
    ("stablehlo.pad %a, %b, low = [-5], high = [4], interior = [0]", "3 -", "2"),
    ("stablehlo.slice %a [1:5:2, 0:3]", "5x4", "2x3"),
    ("stablehlo.dynamic_slice %a, %b, %c, sizes = [2, 1]", "5x4 ui64 ui64", "2x1"),
    ("stablehlo.dynamic_update_slice %a, %b, %c", "5 2 -", "5"),
    ("stablehlo.concatenate %a, %b, %c, dim = 1", "2x1 2x0 2x3", "2x4"),
    ("stablehlo.reverse %a, dims = [1]", "2x3", "2x3"),
    ("stablehlo.transpose %a, dims = [2, 0, 1]", "2x3x4", "4x2x3"),
    ("stablehlo.broadcast_in_dim %a, dims = [2, 0]", "3x1", "2x4x3"),
    ("stablehlo.reshape %a", "2x3x2", "4x3"),
    ("stablehlo.reshape %a", "1x1", "-"),
    ("stablehlo.reshape %a", "-", "1x1"),
    ("stablehlo.bitcast_convert %a", "3xf32", "3x4xui8"),
    ("stablehlo.bitcast_convert %a", "3x2xf16", "3xui32"),
    ("stablehlo.dot_general %a, %b, batching_dims = [1] x [2], contracting_dims = [0] x [1]", "3x2x4 5x3x2", "2x4x5"),
    ("stablehlo.dot_general %a, %b, contracting_dims = [0] x [0]", "3xui8 3xui8", "ui32"),
    ("stablehlo.dot %a, %b", "2x0xbf16 0xbf16", "2xbf16"),
    *[
        (
            "stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[o, i, 0]->[f, b, 0], window = {stride = [2],"
            " pad = [[2, -1]], lhs_dilate = [2], rhs_dilate = [3], reverse = [true]}"
            f" {{feature_group_count = {features} : i64, batch_group_count = {batches} : i64}}",
            f"2x5x4 6x{4 // features}x2",
            f"6x{2 // batches}x4",
        )
        for features, batches in [(1, 1), (2, 1), (1, 2)]
    ],
    (f'"stablehlo.reduce"(%a, %b) ({SUM}) {{dimensions = array<i64: 2, 0>}}', "2x3x4 -", "3"),
    (
        f'"stablehlo.reduce"(%a, %b) ({region("f16", "stablehlo.add %x, %y : tensor<f16>")})'
        " {dimensions = array<i64: 0>}",
        "3000xf16 f16",
        "f16",
    ),
    (
        f'"stablehlo.reduce_window"(%a, %b) ({SUM}) {{window_dimensions = array<i64: 2, 1>,'
        " window_strides = array<i64: 1, 2>, base_dilations = array<i64: 2, 1>, window_dilations = array<i64: 3, 1>,"
        " padding = dense<[[1, 0], [0, 1]]> : tensor<2x2xi64>}",
        "3x4 -",
        "3x3",
    ),
    (
        f'"stablehlo.select_and_scatter"(%a, %b, %c) ({LESS}, {SUM}) {{window_dimensions = array<i64: 2, 2>,'
        " window_strides = array<i64: 1, 2>, padding = dense<[[2, 0], [0, 1]]> : tensor<2x2xi64>}",
        "3x3 4x2 -",
        "3x3",
    ),
    (
        '"stablehlo.gather"(%a, %b) {slice_sizes = array<i64: 1, 2, 1>, dimension_numbers = #stablehlo.gather<'
        "offset_dims = [1], collapsed_slice_dims = [2], operand_batching_dims = [0], start_indices_batching_dims = [2],"
        " start_index_map = [2, 1], index_vector_dim = 1>}",
        "3x4x5 4x2x3",
        "4x2x3",
    ),
    (
        f'"stablehlo.scatter"(%a, %b, %c) ({SUM}) {{scatter_dimension_numbers = #stablehlo.scatter<'
        "update_window_dims = [0], input_batching_dims = [0], scatter_indices_batching_dims = [1],"
        " scatter_dims_to_operand_dims = [1], index_vector_dim = 2>}",
        "3x4 6x3 2x6x3",
        "3x4",
    ),
    (
        '"stablehlo.sort"(%a, %b) ('
        + region("i32", "stablehlo.compare GT, %x, %y : (tensor<i32>, tensor<i32>) -> tensor<i1>", 4, "i1")
        + ") {dimension = 0 : i64}",
        "11x2 11x2",
        "11x2 11x2",
    ),
    *[
        (
            f'"stablehlo.reduce_window"(%a, %b) ({SUM}) {{window_dimensions = array<i64: 1, 4>,'
            f" padding = dense<[[0, 0], {edges}]> : tensor<2x2xi64>}}",
            "2x4 -",
            "2x4",
        )
        for edges in ([3, 0], [0, 3])
    ],
    ('"chlo.broadcast_subtract"(%a, %b)', "2x1x3 4x1", "2x4x3"),
    ('"chlo.broadcast_divide"(%a, %b) {broadcast_dimensions = array<i64: 0>}', "2xui8 2x3xui8", "2x3xui8"),
    ('"chlo.broadcast_compare"(%a, %b) {comparison_direction = #chlo<comparison_direction LT>}', "1 2x3", "2x3xi1"),
    ("chlo.broadcast_select %a, %b, %c", "3xi1 2x1 -", "2x3"),
    ("stablehlo.broadcast %a, sizes = [2]", "3", "2x3"),
    ("stablehlo.custom_call @mhlo.erf(%a)", "3xf32", "3xf32"),
    ("stablehlo.custom_call @mhlo.topk(%a) {mhlo.attributes = {k = 2, largest = false}}", "2x5", "2x2 2x2"),
    *[
        (f'"stablehlo.rng_bit_generator"(%a) {{rng_algorithm = #stablehlo<rng_algorithm {name}>}}', state, state + bits)
        for name, state, bits in [
            ("THREE_FRY", "2xui64", " 3x5x3xui32"),
            ("THREE_FRY", "4xui32", " 3x2x2xui8"),
            ("THREE_FRY", "2xui64", " 3xui64"),
            ("PHILOX", "3xui64", " 3xui64"),
            ("DEFAULT", "2xui64", " 2x3xui16"),
        ]
    ],
    *[
        (f'"stablehlo.batch_norm_{name}"({names}) {{epsilon = 2.5 : f32, feature_index = 1 : i64}}', inputs, outputs)
        for name, names, inputs, outputs in [
            ("inference", "%a, %b, %c, %d, %e", "2x3x4xf32" + " 3xf32" * 4, "2x3x4xf32"),
            ("training", "%a, %b, %c", "2x3x4xf16" + " 3xf16" * 2, "2x3x4xf16" + " 3xf16" * 2),
            ("grad", "%a, %b, %c, %d, %e", "4x3xf64" + " 3xf64" * 3 + " 4x3xf64", "4x3xf64" + " 3xf64" * 2),
        ]
    ],
    ('"chlo.top_k"(%a) {k = 3 : i64}', "2x7xf32", "2x3xf32 2x3"),
    (
        '"stablehlo.map"(%a, %b) ('
        + region("ui8", "stablehlo.dot_general %x, %y, contracting_dims = [] x [] : (!u, !u) -> !u")
        + ") {dimensions = array<i64: 0>}",
        "3xui8 3xui8",
        "3xui8",
    ),
    (
        '"stablehlo.map"(%a, %b) ('
        + region("ui8", "func.call @halve(%x) : (!u) -> !u")
        + ") {dimensions = array<i64: 0>}",
        "3xui8 3xui8",
        "3xui8",
    ),
    ('stablehlo.composite "my.halve" %a {decomposition = @halve}', "ui8", "ui8"),
    (
        '"stablehlo.while"(%a) ({ ^bb0(%x: !u): %k = stablehlo.constant dense<3> : !u\n'
        " %v = stablehlo.compare GT, %x, %k : (!u, !u) -> tensor<i1>\n stablehlo.return %v : tensor<i1> }, "
        + region("ui8", "func.call @halve(%x) : (!u) -> !u", 1)
        + ")",
        "ui8",
        "ui8",
    ),
    ('"stablehlo.if"(%a) ({ stablehlo.return %b : !u }, { stablehlo.return %c : !u })', "i1 | ui8 ui8", "ui8"),
    ('"stablehlo.case"(%a) ({ stablehlo.return %b : !u }, { stablehlo.return %c : !u })', "- | ui8 ui8", "ui8"),
]
HALVE = """func.func private @halve(%x: !u) -> !u {
  %two = stablehlo.constant dense<2> : !u
  %r = stablehlo.divide %x, %two : !u
  return %r : !u
}"""


def tensor_types(shapes):
    spelled = ["i32" if each == "-" else each for each in shapes.replace("|", "").split()]
    return [f"tensor<{each}xi32>" if re.fullmatch(r"[\d?x]+", each) else f"tensor<{each}>" for each in spelled]


def function(op, operands, results):
    inputs, outputs = tensor_types(operands), ", ".join(tensor_types(results))
    names = ", ".join(f"%r{n}" for n in range(len(results.split())))
    arguments = ", ".join(f"%{name}: {type}" for name, type in zip("abcde", inputs, strict=False))
    return f"""!u = tensor<ui8>
    func.func @main({arguments}) -> ({outputs}) {{
      {names} = {op} : ({", ".join(tensor_types(operands.split("|")[0]))}) -> ({outputs})
      return {names} : {outputs}
    }}\n{HALVE}"""


def random_inputs(operands, count):
    random, types = np.random.default_rng(0), [Context().parse_type(each) for each in tensor_types(operands)]
    return [[random.integers(-1, 5, t.shape).astype(dtype_of(t.element_type)) for t in types] for _ in range(count)]


@pytest.mark.parametrize(("op", "operands", "results"), STRUCTURE, ids=lambda text: text[:28])
def test_structure(op, operands, results, mlir_opt):
    for inputs in random_inputs(operands, 4):
        module = check(function(op, operands, results), *inputs)
    mlir_opt(str(module))
    assert ("matmul" in str(module)) == ("stablehlo.dot" in op)


NEED_STATIC_SIZES = re.compile("rng_bit_generator|group_count = 2|bitcast_convert")


@pytest.mark.parametrize(
    ("op", "operands", "results"),
    [case for case in STRUCTURE if "x" in case[1] and not NEED_STATIC_SIZES.search(case[0])],
    ids=lambda text: text[:28],
)
def test_structure_with_dynamic_sizes(op, operands, results, mlir_opt):
    """The length of an index vector stays static, and so does the result of an op that takes its shape from that."""

    def dynamic(shapes):
        return re.sub(r"(?<![a-wyz\d])(?<!4x)\d+" if "gather" in op else r"(?<![a-wyz\d])\d+", "?", shapes)

    keeps_result = re.search(r"reshape|broadcast_in_dim|gather", op)
    text = function(op, dynamic(operands), results if keeps_result else dynamic(results))
    mlir_opt(str(check(text, *random_inputs(operands, 1)[0])))


CONVOLUTION = """"stablehlo.dynamic_conv"(%a, %b, %c) {feature_group_count = 1, batch_group_count = 1,
  dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, window_strides = array<i64: 2>}"""
GATHER = """"stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [0],
  collapsed_slice_dims = [0], start_index_map = [0, 1], index_vector_dim = 1>}"""
GRID = np.arange(12, dtype=np.int32).reshape(3, 4)
# The op, its types, operands that it takes, and last operands that it does not.
SHAPE_OPERANDS = [
    ("stablehlo.dynamic_iota %a, dim = 1", "2", "?x3", [[2, 3]], [[-1, 3], [2, 4]]),
    ("stablehlo.dynamic_reshape %a, %b", "?x4 3", "?x2x?", [GRID, [3, 2, 2]], [[3, 2, 3], [-3, 2, -2]]),
    ("stablehlo.dynamic_broadcast_in_dim %a, %b, dims = [2, 0]", "?x? 3", "?x?x?", [GRID[:1], [4, 2, 5]], [[3, 2, 5]]),
    ("stablehlo.real_dynamic_slice %a, %b, %c, %d", "?x4 2 2 2", "?x?", [GRID, [1, 0], [3, 4], [1, 3]], [[1, 0]]),
    ("stablehlo.real_dynamic_slice %a, %b, %c, %d", "?x4 2 2 2", "?x?", [GRID, [3, 4], [3, 4], [1, 2]], []),
    ("stablehlo.dynamic_pad %a, %b, %c, %d, %e", "?x4 - 2 2 2", "?x?", [GRID, 7, [-1, 2], [2, -3], [1, 2]], [[-1, 0]]),
    ("stablehlo.dynamic_pad %a, %b, %c, %d, %e", "?x4 - 2 2 2", "?x?", [GRID, 7, [-5, 6], [4, -5], [0, 0]], []),
    (CONVOLUTION, "?x?x2 2x2x3 1x2", "?x?x3", [GRID.reshape(2, 3, 2), GRID.reshape(2, 2, 3), [[2, 1]]], []),
    (GATHER, "?x4 ?x2 2", "?x?", [GRID, [[5, 1], [-1, 3]], [1, 2]], [[1, 5]]),
]


@pytest.mark.parametrize(
    ("op", "operands", "results", "good", "bad"), SHAPE_OPERANDS, ids=[case[0][10:34] for case in SHAPE_OPERANDS]
)
def test_shapes_from_operands(op, operands, results, good, bad, mlir_opt):
    module = check(function(op, operands, results), *map(np.int32, good))
    mlir_opt(str(module))
    for last in bad:
        with pytest.raises(RunError, match=re.search(r"stablehlo\.\w+", op)[0]):
            run(module, "main", *map(np.int32, [*good[:-1], last]))


@pytest.mark.parametrize("size", ["1000000", "?"])
@pytest.mark.parametrize(
    "op",
    [
        "stablehlo.reduce(%a init: %z) applies stablehlo.add across dimensions = [0] : (!v, tensor<f32>)",
        "stablehlo.dot %a, %b : (!v, !v)",
    ],
    ids=["reduce", "dot"],
)
def test_a_long_sum_does_not_drift_in_machine_code(op, size):
    pytest.importorskip("llvmlite")
    module = Context().parse(f"""!v = tensor<{size}xf32>
      func.func @main(%a: !v, %b: !v) -> tensor<f32> {{
        %z = stablehlo.constant dense<0.0> : tensor<f32>
        %r = {op} -> tensor<f32>
        return %r : tensor<f32> }}""")
    [total] = run(module, "main", np.full(10**6, 0.1, np.float32), np.ones(10**6, np.float32), engine="llvm")
    assert total == pytest.approx(1e5, rel=1e-6)


FLOAT_SUM = region("f32", "stablehlo.add %x, %y : tensor<f32>")
PREFIXES = "{window_dimensions = array<i64: 2000>, padding = dense<[[1999, 0]]> : tensor<1x2xi64>}"
PLAIN_CONVOLUTION = """stablehlo.convolution(%a, %b) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {}
  {batch_group_count = 1 : i64, feature_group_count = 1 : i64}"""


@pytest.mark.parametrize(
    ("op", "operands", "results"),
    [
        (f'"stablehlo.reduce"(%a, %b) ({FLOAT_SUM}) {{dimensions = array<i64: 0>}}', "?x2xf32 f32", "2xf32"),
        (f'"stablehlo.reduce_window"(%a, %b) ({FLOAT_SUM}) {PREFIXES}', "2000xf32 f32", "2000xf32"),
        ("stablehlo.dot %a, %b", "2x?xf32 ?x3xf32", "2x3xf32"),
        ("stablehlo.dot %a, %b", "?xcomplex<f32> ?xcomplex<f32>", "complex<f32>"),
        (
            "stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [1] x [1]",
            "2x?xf32 " * 2,
            "2xf32",
        ),
        (PLAIN_CONVOLUTION, "1x?x3xf32 1x?x2xf32", "1x1x2xf32"),
        (
            '"stablehlo.batch_norm_training"(%a, %b, %c) {epsilon = 1.0 : f32, feature_index = 1}',
            "?x1xf32 1xf32 1xf32",
            "?x1xf32 1xf32 1xf32",
        ),
    ],
    ids=["reduce", "cumsum", "dot", "complex", "batches", "convolution", "batch_norm"],
)
def test_a_compensated_sum_needs_no_doubles(op, operands, results):
    text, context = function(op, operands, results), Context()
    doubles, module = context.parse(text), context.parse(text)
    context.run(PASS, doubles)
    context.run(PASS + "{compensated-sums}", module)
    assert "f64" in str(doubles)
    assert "f64" not in str(module)
    types = map(context.parse_type, tensor_types(operands.replace("?", "2000")))
    arrays = [np.full(type.shape, 0.1, dtype_of(type.element_type)) for type in types]
    for got, want in zip(run(module, "main", *arrays), run(doubles, "main", *arrays), strict=True):
        np.testing.assert_allclose(got, want, 2e-6, 1e-12)


def test_the_initial_values_of_a_cumulative_sum_do_not_drift():
    text = function(f'"stablehlo.reduce_window"(%a, %b) ({FLOAT_SUM}) {PREFIXES}', "2000xf32 f32", "2000xf32")
    [totals] = run(Context().parse(text), "main", np.full(2000, 0.1, np.float32), np.float32(0.1))
    np.testing.assert_allclose(totals, 200.1, 1e-6)


def test_a_compensated_sum_can_be_infinite():
    context = Context()
    module = context.parse(function("stablehlo.dot %a, %b", "?xf32 ?xf32", "f32"))
    context.run(PASS + "{compensated-sums}", module)
    for first, total in (np.inf, np.inf), (3e38, np.inf), (-np.inf, -np.inf):
        assert run(module, "main", np.float32([first, 3e38, 1, 1]), np.ones(4, np.float32)) == (total,)


@pytest.mark.parametrize(
    ("element", "result", "vector", "jaxlib_gives"), [("f32", "i32", [1.5, 1.5], 4), ("i32", "i1", [1 << 16, 0], False)]
)
def test_a_product_is_summed_before_it_becomes_a_less_general_type(element, result, vector, jaxlib_gives):
    vector = np.array(vector, dtype_of(Context().parse_type(element)))
    module = check(function("stablehlo.dot %a, %b", f"2x{element} 2x{element}", result), vector, vector)
    assert run(module, "main", vector, vector) == (jaxlib_gives,)


def test_a_sum_first_rounds_its_elements_to_the_type_of_its_region():
    body = region("bf16", "stablehlo.add %x, %y : tensor<bf16>")
    op = f'"stablehlo.reduce"(%a, %b) ({body}) {{dimensions = array<i64: 0>}}'
    check(function(op, "2xf32 f32", "bf16"), np.float32([1.003, -1]), np.float32(0))


def test_a_region_that_combines_whole_tensors_is_refused():
    body = region("2xi32", "stablehlo.add %x, %y : tensor<2xi32>")
    text = function(f'"stablehlo.reduce"(%a, %b) ({body}) {{dimensions = array<i64: 0>}}', "3x2 2", "2")
    context = Context()
    with pytest.raises(RunError, match=r"'stablehlo\.reduce' op .* combines whole tensors"):
        run(context.parse(text), "main", np.ones((3, 2), np.int32), np.ones(2, np.int32))
    with pytest.raises(MLIRError, match=r"'stablehlo\.reduce' op cannot be lowered .* combines whole tensors"):
        context.run(PASS, context.parse(text))


def test_a_bitcast_needs_just_the_parts_of_one_element():
    module = check(function("stablehlo.bitcast_convert %a", "?xi8", "i16"), np.int8([1, 2]))
    with pytest.raises(RunError, match="bitcast_convert"):
        run(module, "main", np.int8([1, 2, 3]))


def test_a_cumulative_sum_takes_linear_time():
    op = f'"stablehlo.reduce_window"(%a, %b) ({SUM}) {PREFIXES}'
    module = check(function(op, "2000 -", "2000"), np.arange(2000, dtype=np.int32), np.int32(0))
    assert "reduction" not in str(module)


@pytest.mark.parametrize(
    ("kind", "lengths", "operand", "result"),
    [
        ("FFT", [12], "?x12xcomplex<f32>", "?x12xcomplex<f32>"),
        ("IFFT", [7, 1, 4], "7x1x4xcomplex<f64>", "7x1x4xcomplex<f64>"),
        ("RFFT", [3, 10], "2x3x10xf64", "2x3x6xcomplex<f64>"),
        ("IRFFT", [3, 6], "3x4xcomplex<f64>", "3x6xf64"),
        ("IRFFT", [9], "?x5xcomplex<f32>", "?x9xf32"),
    ],
)
def test_fft(kind, lengths, operand, result, mlir_opt):
    type = Context().parse_type(f"tensor<{operand.replace('?', '2')}>")
    real, imaginary = np.random.default_rng(0).standard_normal((2, *type.shape))
    array = (real + 1j * imaginary if "complex" in operand else real).astype(dtype_of(type.element_type))
    text = function(f"stablehlo.fft %a, type = {kind}, length = {lengths}", operand, result)
    mlir_opt(str(check(text, array, floor=1)))


@pytest.mark.parametrize(("lower", "type"), [("true", "?x?x?xf32"), ("false", "3x4x4xcomplex<f64>")])
def test_cholesky(lower, type):
    factors = np.random.default_rng(0).standard_normal((3, 4, 8)).view(complex)
    factors = factors if "complex" in type else factors.real.astype(np.float32)
    matrices = factors @ factors.swapaxes(1, 2).conj() + np.eye(4, dtype=factors.dtype)
    matrices[1, 2, 2] = -1
    check(function(f'"stablehlo.cholesky"(%a) {{lower = {lower}}}', type, type), matrices, floor=1)


def test_a_shape_polymorphic_export_runs_on_any_batch():
    jax = pytest.importorskip("jax")
    pytest.importorskip("llvmlite")

    def model(x):
        scores = jax.nn.softmax(jax.numpy.cumsum(x, 0) @ x.T)
        return jax.lax.top_k(scores, x.shape[0])[0].reshape(-1)[::2]

    shape = jax.ShapeDtypeStruct(jax.export.symbolic_shape("b, 4"), np.float32)
    module = Context().parse(jax.export.export(jax.jit(model))(shape).mlir_module())
    x = np.random.default_rng(0).standard_normal((5, 4)).astype(np.float32)
    np.testing.assert_allclose(run(module, "main", x, engine="llvm")[0], model(x), 1e-4, 1e-6)
    with pytest.raises(RunError, match="Expected value >= 1 for dimension variable 'b'"):
        run(module, "main", x[:0], engine="llvm")


@pytest.mark.parametrize("transpose", ["NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"])
@pytest.mark.parametrize(("left", "lower", "unit"), [(1, 1, 0), (1, 0, 1), (0, 1, 0), (0, 0, 0)])
def test_triangular_solve(transpose, left, lower, unit):
    text = f"""!t = tensor<2x3x3xcomplex<f64>>
    func.func @main(%a: !t, %b: !t) -> !t {{
      %r = "stablehlo.triangular_solve"(%a, %b) {{left_side = {left} : i1, lower = {lower} : i1,
        unit_diagonal = {unit} : i1, transpose_a = #stablehlo<transpose {transpose}>}} : (!t, !t) -> !t
      return %r : !t }}"""
    check(text, *np.random.default_rng(0).standard_normal((2, 2, 3, 6)).view(complex))


def test_dynamic_sizes_of_elementwise_ops():
    text = """func.func @main(%a: tensor<?xui8>, %b: tensor<3xui8>) -> tensor<3xui8> {
      %r = stablehlo.divide %a, %b : (tensor<?xui8>, tensor<3xui8>) -> tensor<3xui8>
      return %r : tensor<3xui8> }"""
    check(text, np.uint8([200, 1, 9]), np.uint8([3, 0, 2]))


@pytest.mark.parametrize(
    ("op", "message"),
    [
        ("chlo.broadcast_zeta %b, %b : (!t, !t) -> !t", "'chlo.broadcast_zeta' op cannot be lowered"),
        ("stablehlo.custom_call @mhlo.topk(%b) : (!t) -> !t", 'does not have the form that "mhlo.topk" takes'),
        ("stablehlo.custom_call @mine(%b) : (tensor<?x?xf32>) -> tensor<?x?xf32>", 'target "mine" is unknown'),
    ],
)
def test_a_refusal_names_the_op_and_changes_nothing(op, message):
    context = Context()
    module = context.parse(f"""!t = tensor<?x?xf32>
      func.func @main(%a: tensor<?x?xf32>) -> tensor<?x?xf32> {{
      %b = stablehlo.abs %a : tensor<?x?xf32>
      %r = {op}
      return %r : tensor<?x?xf32> }}""")
    before = str(module)
    with pytest.raises(MLIRError, match=message):
        context.run(PASS, module)
    assert str(module) == before


def test_shardings_and_their_meshes_go(mlir_opt):
    text = """sdy.mesh @mesh = <["x"=2]>
    func.func @main(%a: tensor<2xi32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}]>, my.mark})
        -> (tensor<2xi32> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}) {
      %b = sdy.sharding_constraint %a <@mesh, [{"x"}]> : tensor<2xi32>
      sdy.sharding_group %b group_id=0 : tensor<2xi32>
      %k = sdy.constant dense<[5, 6]> : tensor<2xi32>
      %r = stablehlo.add %b, %k : tensor<2xi32>
      return %r : tensor<2xi32> }"""
    output = mlir_opt(str(check(text, np.int32([1, 2]))))
    assert "sdy" not in output
    assert "my.mark" in output


def test_a_dynamic_window_combines_numbers_and_not_tensors():
    text = """!s = tensor<f32>  !v = tensor<1xi32>
    func.func private @add(%x: !s, %y: !s) -> !s { %r = stablehlo.add %x, %y : !s  return %r : !s }
    func.func @main(%a: tensor<?xf32>, %z: !s, %w: !v, %s: !v, %p: tensor<1x2xi32>) -> tensor<?xf32> {
      %r = stablehlo.custom_call @stablehlo.dynamic_reduce_window(%a, %z, %w, %s, %s, %s, %p)
        {called_computations = [@add]} : (tensor<?xf32>, !s, !v, !v, !v, !v, tensor<1x2xi32>) -> tensor<?xf32>
      return %r : tensor<?xf32> }"""
    module = check(text, np.arange(7, dtype=np.float32), np.float32(1), *map(np.int32, ([3], [2], [[2, -1]])))
    assert not list(module.walk("tensor.from_elements"))


def test_unsigned_signatures_reach_loops_on_buffers():
    context = Context()
    module = context.parse("""func.func @main(%a: tensor<2xui8>) -> tensor<2xui32> {
      %r = stablehlo.convert %a : (tensor<2xui8>) -> tensor<2xui32>
      return %r : tensor<2xui32> }""")
    context.run(f"{PASS},one-shot-bufferize,convert-linalg-to-loops", module)
    [result] = run(module, "main", np.uint8([200, 1]))
    assert (result.dtype, result.tolist()) == (np.uint32, [200, 1])


def test_a_loop_that_frees_and_allocates_in_turns_keeps_its_values_in_machine_code():
    jax = pytest.importorskip("jax")
    pytest.importorskip("llvmlite")
    bits, key = jax.jit(lambda key: jax.random.bits(key, (5, 4), "uint32")), np.uint32([42, 43])
    [got] = run(Context().parse(bits.lower(key).as_text()), "main", key, engine="llvm")
    np.testing.assert_array_equal(got, bits(key))
