"""`stablehlo-legalize-to-linalg` computes what the ops' evaluators do, which are held to jaxlib."""

import itertools

import numpy as np
import pytest

from mlir_builtin import dtype_of
from mlir_core import Context, MLIRError
from mlir_runner import run

PASS = "stablehlo-legalize-to-linalg"


def check(text, *arguments):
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
            np.testing.assert_allclose(got.astype(complex), want.astype(complex), limit, limit / 100)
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
    return [f"tensor<{each}xi32>" if each.replace("x", "").isdigit() else f"tensor<{each}>" for each in spelled]


@pytest.mark.parametrize(("op", "operands", "results"), STRUCTURE, ids=lambda text: text[:28])
def test_structure(op, operands, results, mlir_opt):
    inputs, outputs = tensor_types(operands), ", ".join(tensor_types(results))
    names = ", ".join(f"%r{n}" for n in range(len(results.split())))
    arguments = ", ".join(f"%{name}: {type}" for name, type in zip("abc", inputs, strict=False))
    text = f"""!u = tensor<ui8>
    func.func @main({arguments}) -> ({outputs}) {{
      {names} = {op} : ({", ".join(tensor_types(operands.split("|")[0]))}) -> ({outputs})
      return {names} : {outputs}
    }}\n{HALVE}"""
    random, types = np.random.default_rng(0), [Context().parse_type(each) for each in inputs]
    for _ in range(4):
        module = check(text, *(random.integers(-1, 5, t.shape).astype(dtype_of(t.element_type)) for t in types))
    mlir_opt(str(module))
    assert ("matmul" in str(module)) == ("stablehlo.dot" in op)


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
        ("stablehlo.cholesky %b : tensor<?x?xf32>", "'stablehlo.cholesky' op is illegal"),
        ("stablehlo.reverse %b, dims = [0] : tensor<?x?xf32>", "'stablehlo.reverse' op .* dynamic sizes"),
        ("stablehlo.custom_call @mine(%b) : (tensor<?x?xf32>) -> tensor<?x?xf32>", 'target "mine" is unknown'),
    ],
)
def test_a_refusal_names_the_op_and_changes_nothing(op, message):
    context = Context()
    module = context.parse(f"""func.func @main(%a: tensor<?x?xf32>) -> tensor<?x?xf32> {{
      %b = stablehlo.abs %a : tensor<?x?xf32>
      %r = {op}
      return %r : tensor<?x?xf32> }}""")
    before = str(module)
    with pytest.raises(MLIRError, match=message):
        context.run(PASS, module)
    assert str(module) == before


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
