"""The elementwise ops on edge values: the engine against jaxlib, and the evaluators that fold against the engine."""

import itertools
import math

import ml_dtypes
import numpy as np
import pytest

from mlir_builtin import FloatType, dtype_of
from mlir_core import Context
from mlir_core.interfaces import Evaluable, Target
from mlir_runner import element_of, run

INTEGERS = ["i4", "ui4", "i8", "ui16", "i32", "ui32", "i64", "ui64"]
FLOATS = ["f16", "bf16", "f32", "f64", "f8E4M3FN", "f8E5M2"]
OPS = {
    "boolean": ("not", "add multiply maximum minimum and or xor"),
    "integer": (
        "not negate popcnt count_leading_zeros",
        "add subtract multiply divide remainder maximum minimum and or xor"
        " shift_left shift_right_logical shift_right_arithmetic",
    ),
    "float": (
        "abs negate sign ceil floor round_nearest_afz round_nearest_even sqrt rsqrt cbrt exponential"
        " exponential_minus_one log log_plus_one logistic sine cosine tan tanh",
        "add subtract multiply divide remainder maximum minimum power atan2",
    ),
    "complex": (
        "negate sign sqrt rsqrt exponential exponential_minus_one log log_plus_one sine cosine tan tanh",
        "add subtract multiply divide maximum minimum power",
    ),
}


def edges(element):
    type = Context().parse_type(element)
    if element.startswith("complex"):
        return np.array([1e-9 + 1e-9j, 1 + 0.5j, 1.5 - 2j, -3 + 0.25j, 0.3 - 0.1j], dtype_of(type))
    if isinstance(type, FloatType):
        numbers = np.array([0, 0.1, 0.49999997, 0.5, 1, 1.5, 2.5, 3, 200, math.inf])
        with np.errstate(all="ignore"):
            return np.concatenate([numbers, -numbers, [math.nan]]).astype(dtype_of(type))
    top = 1 << type.width - 1
    patterns = {bits % (2 * top) for bits in (0, 1, 2, 3, 7, type.width - 1, type.width, top - 1, top, -3, -1)}
    return element_of(type).array(sorted(patterns))


def function_of(element, lines, rank=1):
    """A module that runs each line on all pairs of edge values, and its two arguments."""
    a, b = (grid.reshape(-1) for grid in np.meshgrid(edges(element), edges(element)))
    tensor = f"tensor<{f'{len(a)}x' * rank}{{}}>".format
    results = [tensor(result) for _, result in lines]
    body = [
        f"%r{n} = {text} : ({', '.join([tensor(element)] * text.count('%'))}) -> {results[n]}"
        for n, (text, _) in enumerate(lines)
    ]
    names, types = ", ".join(f"%r{n}" for n in range(len(lines))), ", ".join(results)
    head = f"func.func @main(%a: {tensor(element)}, %b: {tensor(element)}) -> ({types})"
    return Context().parse(f"{head} {{\n{' '.join(body)}\nreturn {names} : {types} }}"), a, b


def all_ops(element):
    kind = "float" if "f" in element else "integer" if element in INTEGERS else "boolean"
    unary, binary = (names.split() for names in OPS["complex" if "complex" in element else kind])
    unary += ["abs", "sign"] * (element[0] == "i" and kind == "integer")
    lines = [(f"stablehlo.{name} %a", element) for name in unary]
    lines += [(f"stablehlo.{name} %a, %b", element) for name in binary]
    if "complex" not in element:
        orders = itertools.product(["EQ", "NE", "LT", "GE"], ["", ", TOTALORDER"] if kind == "float" else [""])
        lines += [(f"stablehlo.compare {direction}, %a, %b{order}", "i1") for direction, order in orders]
        lines += [("stablehlo.convert %a", target) for target in ("i1", "i8", "ui32", "i64", "bf16", "f32")]
    return lines


def assert_close(result, wanted, label):
    assert (result.dtype, result.shape) == (wanted.dtype, wanted.shape), label
    if result.dtype.kind in "biu":
        np.testing.assert_array_equal(result, wanted, label)
        return
    limits = ml_dtypes.finfo(result.dtype)
    result, wanted = (array.astype(complex if array.dtype.kind == "c" else float) for array in (result, wanted))
    tolerance = float(limits.eps) * (64 if limits.bits > 16 else 1)
    # XLA has no subnormals, and loses the imaginary part of a tiny complex sine.
    np.testing.assert_allclose(
        result, wanted, tolerance, 2e-9 if "sine" in label else float(limits.tiny), err_msg=label
    )


@pytest.mark.parametrize("element", ["i1", *INTEGERS, *FLOATS, "complex<f32>"])
def test_edge_values_give_what_they_do_in_jaxlib(element, run_in_jaxlib):
    lines = all_ops(element)
    module, a, b = function_of(element, lines)
    results, expected = run(module, "main", a, b), run_in_jaxlib(module, a, b)
    for (text, target), result, wanted in zip(lines, results, expected, strict=True):
        if (element, text) == ("i4", "stablehlo.popcnt %a"):  # XLA also counts the bits that fill the byte.
            wanted = np.int8([(number & 15).bit_count() for number in a.tolist()])
        assert_close(result, wanted, f"{text} -> {target}")
        if element in FLOATS and target in FLOATS:
            is_zero = (wanted == 0) & (result == 0)
            assert (np.signbit(result) == np.signbit(wanted))[is_zero].all(), text


@pytest.mark.parametrize("element", ["i1", *INTEGERS, "f16", "bf16", "f32", "f64", "f8E5M2"])
def test_the_evaluator_of_one_element_agrees_with_the_form_for_arrays(element):
    module, a, b = function_of(element, all_ops(element))
    *ops, _ = module.regions[0].entry.first_op.regions[0].entry
    checked = 0
    for op, result in zip(ops, run(module, "main", a, b), strict=True):
        if (evaluable := Evaluable.of(op)) is not None:
            columns = [element_of(op.operands[0].type).scalars(array) for array in (a, b)[: len(op.operands)]]
            wanted = element_of(op.result.type).array(map(evaluable.evaluator(Target(64)), *columns))
            with np.errstate(invalid="ignore"):
                assert [*map(repr, result)] == [*map(repr, wanted)], str(op)
            checked += 1
    assert checked >= 10


@pytest.mark.parametrize("element", ["i1", "i4", "ui64", "bf16", "f32", "f4E2M1FN", "f8E8M0FNU", "complex<f64>"])
def test_a_tensor_of_rank_0_is_like_any_element(element):
    (module, a, b), (scalar, *_) = (function_of(element, all_ops(element), rank) for rank in (1, 0))
    for results, wanted in zip(
        run(scalar, "main", a[-2], b[7 % len(b)]), run(module, "main", a, b[7 % len(b)].repeat(len(b))), strict=True
    ):
        assert_close(results, wanted[-2], element)


def test_complex_numbers_are_ordered_by_real_and_then_imaginary_part():
    module, a, _ = function_of("complex<f32>", [("stablehlo.maximum %a, %b", "complex<f32>")])
    a, b = (np.resize(np.complex64(each), a.shape) for each in ([1 + 2j, 1 - 2j, 9j], [1 - 2j, 1 + 2j, 1]))
    assert run(module, "main", a, b)[0][:3].tolist() == [1 + 2j, 1 + 2j, 1]


SPECIAL = np.array([0, 1e-20, 1e-3, 0.3, 0.7, 0.999, 1, 1.7, 2, 3.5, 5.25, 11.5, 19.5, 25.5, 1e5, math.inf])


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_special_functions(dtype, run_in_jaxlib):
    x = np.concatenate([SPECIAL, -SPECIAL[2:], [math.nan]]).astype(dtype)
    type = f"tensor<{len(x)}xf{8 * x.itemsize}>"
    names = "erf erfc erf_inv lgamma digamma bessel_i1e asin acos atan sinh cosh asinh acosh atanh square".split()  # noqa: SIM905
    lines = [f"chlo.{name} %x : {type} -> {type}" for name in names]
    lines += [f"chlo.{name} %three, %x : {type}, {type} -> {type}" for name in ("zeta", "polygamma", "next_after")]
    body = " ".join(f"%r{n} = {line}" for n, line in enumerate(lines))
    results, types = ", ".join(f"%r{n}" for n in range(len(lines))), ", ".join([type] * len(lines))
    module = Context().parse(f"""func.func @main(%x: {type}) -> ({types}) {{
        %three = chlo.constant dense<3.0> : {type} {body} return {results} : {types} }}""")
    for line, result, wanted in zip(lines, run(module, "main", x), run_in_jaxlib(module, x), strict=True):
        if "zeta" in line or "polygamma" in line:  # XLA misses the limit, and its series fails far below 0.
            is_far = (x < -9) & (x > -99)
            bases = x[is_far, None] + np.arange(10**6)
            wanted[is_far] = (bases**-3).sum(1) + 0.5e-12 if "zeta" in line else 6 * (bases**-4).sum(1)
            wanted[x == math.inf] = 0
        tolerance = 3e-5 if dtype is np.float32 else 1e-11
        np.testing.assert_allclose(result, wanted, tolerance, tolerance if "lgamma" in line else 1e-37, err_msg=line)


@pytest.mark.parametrize(
    ("name", "dtype", "tolerance"),
    [("erf", "f4", 4e-7), ("erfc", "f4", 1e-5), ("erf", "f8", 2e-15), ("erfc", "f8", 1e-13)],
)
def test_the_error_function_is_that_of_the_c_library(name, dtype, tolerance):
    x = np.linspace(-7, 26, 20001).astype(dtype)
    type = f"tensor<?xf{8 * x.itemsize}>"
    text = f"func.func @main(%x: {type}) -> {type} {{ %y = chlo.{name} %x : {type} -> {type} return %y : {type} }}"
    np.testing.assert_allclose(
        run(Context().parse(text), "main", x)[0],
        [*map(getattr(math, name), x)],
        tolerance,
        1e-38 if dtype == "f4" else 0,
    )


def canonicalized(operation, type, result, *constants, also_returns=""):
    context = Context()
    lines = [
        f"%{name} = stablehlo.constant dense<{value}> : {type}" for name, value in zip("ab", constants, strict=False)
    ]
    types = f"{result}, {type}" if also_returns else result
    module = context.parse(f"""func.func @main() -> ({types}) {{ {" ".join(lines)}
        %r = stablehlo.{operation} : ({", ".join([type] * len(constants))}) -> {result}
        return %r{also_returns} : {types} }}""")
    context.run("canonicalize", module)
    return next(module.walk("func.return")).operands[0].defining_op


@pytest.mark.parametrize(
    ("operation", "type", "constants", "expected"),
    [
        ("add %a, %b", "tensor<1000000x1000000xf32>", ("1.5", "2.0"), "dense<3.500000e+00>"),
        ("add %a, %b", "tensor<i1>", ("true", "true"), "dense<true>"),
        ("multiply %a, %b", "tensor<2xi8>", ("[100, -3]", "2"), "dense<[-56, -6]>"),
        ("divide %a, %b", "tensor<ui8>", ("255", "2"), "dense<127>"),
        ("shift_left %a, %b", "tensor<i32>", ("1", "-1"), "dense<0>"),
        ("maximum %a, %b", "tensor<f32>", ("0xFF800000", "-0.0"), "dense<-0.000000e+00>"),
    ],
)
def test_constants_fold(operation, type, constants, expected):
    assert str(canonicalized(operation, type, type, *constants).value) == f"{expected} : {type}"


@pytest.mark.parametrize(
    ("operation", "type", "result", "constants"),
    [
        ("divide %a, %b", "tensor<i32>", None, ("1", "0")),
        ("remainder %a, %b", "tensor<i8>", None, ("-128", "-1")),
        ("divide %a, %b", "tensor<f32>", None, ("0.0", "0.0")),
        ("multiply %a, %b", "tensor<f32>", None, ("1.0e-20", "1.0e-20")),
        ("add %a, %b", "tensor<f8E4M3FN>", None, ("1.0", "1.0")),
        ("add %a, %b", "tensor<complex<f32>>", None, ("(1.0, 2.0)", "(1.0, 2.0)")),
        ('add %a, %b {mhlo.sharding = "{replicated}"}', "tensor<f32>", None, ("1.0", "1.0")),
        ("exponential %a", "tensor<f32>", None, ("1.0",)),
        ("convert %a", "tensor<f32>", "tensor<i8>", ("300.0",)),
        ("convert %a", "tensor<2xi8>", "tensor<2xf32>", ("[1, 2]",)),
        ("negate %a", "tensor<2000xi32>", None, (str([*range(2000)]),)),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_op_stays_if_hardware_may_differ_or_constants_would_grow(operation, type, result, constants):
    assert canonicalized(operation, type, result or type, *constants).name == f"stablehlo.{operation.split()[0]}"


def test_a_constant_that_is_still_needed_is_not_copied():
    arguments = "negate %a", "tensor<2xi8>", "tensor<2xi8>", "[1, 2]"
    assert canonicalized(*arguments).name == "stablehlo.constant"
    assert canonicalized(*arguments, also_returns=", %a").name == "stablehlo.negate"
