"""The attributes, the elementwise ops and `chlo`, each held against jaxlib."""

import itertools

import pytest

from mlir_core import Context, MLIRError, is_speculatable
from mlir_stablehlo import chlo, stablehlo

ir = pytest.importorskip("jaxlib.mlir.ir")

CONTEXT = Context()
ELEMENTS = ["f32", "bf16", "f8E4M3FN", "tf32", "i1", "i32", "ui8", "si8", "i3", "index", "complex<f32>"]
ARGUMENTS = {
    "s": "tensor<f32>",
    "v": "tensor<4xf32>",
    "m": "tensor<2x4xf32>",
    "d": "tensor<?xf32>",
    "b": "tensor<?xf32, #stablehlo.bounds<3>>",
    "u": "tensor<*xf32>",
    "p": "tensor<4xi1>",
    "i": "tensor<4xi32>",
    "z": "tensor<4xcomplex<f32>>",
    "w": "tensor<4x4x3xf32>",
}


@pytest.fixture(scope="module")
def oracle():
    from jax.interpreters.mlir import make_ir_context

    return make_ir_context()


def accepted_alike(text, oracle):
    """Whether `text` is valid, having checked that jaxlib agrees, and prints it the same in both forms."""
    try:
        expected = ir.Module.parse(text, oracle).operation
    except ir.MLIRError:
        with pytest.raises(MLIRError) as refusal:
            CONTEXT.parse(text)
        assert refusal.value.__cause__ is None
        return False
    module = CONTEXT.parse(text)
    assert str(module).strip() == expected.get_asm().strip()
    assert module.to_text(generic=True).strip() == expected.get_asm(print_generic_op_form=True).strip()
    assert str(CONTEXT.parse(str(module))) == str(module)
    return True


def in_function(line):
    """`line` in a function, with each capital letter behind a `$` standing for the type of that argument."""
    for name, type in ARGUMENTS.items():
        line = line.replace(f"${name.upper()}", type)
    return f"func.func @f({', '.join(f'%{name}: {type}' for name, type in ARGUMENTS.items())}) {{\n{line}\nreturn\n}}"


def elementwise_ops():
    for cls in (*stablehlo.stablehlo.ops.values(), *chlo.chlo.ops.values()):
        is_elementwise = cls.__module__.endswith(("unary", "binary", "elementwise", "broadcasting"))
        if is_elementwise and "constant" not in cls.name and not cls.name.endswith(("compare", "select")):
            yield pytest.param(cls, id=cls.name)


@pytest.mark.parametrize("cls", list(elementwise_ops()))
def test_element_types(cls, oracle):
    count = len(cls.definition.operands.fields)
    accepted = 0
    for element in ELEMENTS:
        for result in dict.fromkeys([element, "f32", "i1", "complex<f32>"]):
            type = f"tensor<2x{element}>"
            signature = f"({', '.join([type] * count)}) -> tensor<2x{result}>"
            op = f'"{cls.name}"({", ".join(["%a"] * count)}) {{note}} : {signature}'
            accepted += accepted_alike(f"func.func @f(%a: {type}) {{\n%0 = {op}\nreturn\n}}", oracle)
    assert accepted


RAGGED = '"chlo.ragged_dot"(%m, %w, %i) <{{ragged_dot_dimension_numbers = #chlo.ragged_dot<{}>}}> : ($M, $W, $I) -> {}'
CONTRACTED = "lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0]"
SCAN = """%r:2 = chlo.scan(%m) inits (%v) dimension = {} {{
^bb0(%x: $V, %y: $V):
  stablehlo.return %x, %y : $V, $V
}} : ($M, $V) -> ($M, $V)"""
VALID = [
    "stablehlo.constant {note} dense<1> : tensor<i32>",
    "stablehlo.constant dense<[true, false]> : tensor<2xi1>",
    "stablehlo.constant dense<(1.0, 2.0)> : tensor<complex<f32>>",
    "stablehlo.constant() <{value = dense<1.0> : $V}> : () -> $V",
    "stablehlo.add %v, %d : ($V, $D) -> $D",
    "stablehlo.abs %b : ($B) -> tensor<3xf32>",
    "stablehlo.complex %v, %v : $Z",
    "stablehlo.complex %v, %d : ($V, $D) -> $Z",
    "stablehlo.compare LT, %v, %v, FLOAT : ($V, $V) -> $P",
    "stablehlo.compare EQ, %i, %i : ($I, $I) -> $P",
    "stablehlo.select %p, %v, %v : $P, $V",
    "stablehlo.select %p, %d, %v : ($P, $D, $V) -> $V",
    "stablehlo.clamp %s, %v, %v : ($S, $V, $V) -> $V",
    "stablehlo.sine %v {result_accuracy = #stablehlo.result_accuracy<mode = #stablehlo.result_accuracy_mode<DEFAULT>>}"
    " : $V",
    "chlo.constant {note} dense<1> : $I",
    '"chlo.constant_like"(%u) <{value = 1 : i32}> : ($U) -> tensor<*xi32>',
    "chlo.broadcast_add %m, %v : ($M, $V) -> $M",
    "chlo.broadcast_add %d, %m {broadcast_dimensions = array<i64: 0>} : ($D, $M) -> $M",
    "chlo.broadcast_divide %u, %v : ($U, $V) -> $U",
    "chlo.broadcast_compare %s, %v {comparison_direction = #chlo<comparison_direction GE>} : ($S, $V) -> $P",
    "chlo.broadcast_select %p, %s, %m : ($P, $S, $M) -> $M",
    "%r:2 = chlo.top_k(%v, k = 2) {is_stable = false} : $V -> (tensor<2xf32>, tensor<2xi32>)",
    RAGGED.format(CONTRACTED + ", rhs_group_dimensions = [0]", "tensor<2x3xf32>"),
    SCAN.format("0"),
    SCAN.format("0 attributes {is_reverse = true, scan_dim_size = 2}"),
]
INVALID = [
    "stablehlo.constant 1 : i32",
    "stablehlo.constant() <{value = dense<1.0> : $V}> : () -> $M",
    "stablehlo.add %v, %m : ($V, $M) -> $M",
    "stablehlo.add %v, %v : ($V) -> $V",
    "stablehlo.negate %b : ($B) -> $V",
    "stablehlo.negate %u : $U",
    "stablehlo.compare LT, %v, %i : ($V, $I) -> $P",
    "stablehlo.select %p, %m, %m : $P, $M",
    "stablehlo.select %p, %v, %i : ($P, $V, $I) -> $V",
    "stablehlo.clamp %v, %m, %m : ($V, $M, $M) -> $M",
    '"chlo.constant_like"(%v) <{value = 1 : i32}> : ($V) -> $V',
    "chlo.broadcast_add %m, %v : ($M, $V) -> $V",
    "%r:2 = chlo.top_k(%v, k = 5) : $V -> (tensor<5xf32>, tensor<5xi32>)",
    RAGGED.format(CONTRACTED, "tensor<2x4x3xf32>"),
    SCAN.format("1"),
    SCAN.format("0 attributes {scan_dim_size = 3}"),
]


@pytest.mark.parametrize("line", VALID + INVALID)
def test_ops(line, oracle):
    assert accepted_alike(in_function(line), oracle) == (line in VALID)


ALGORITHM = (
    "#stablehlo.dot_algorithm<lhs_precision_type = {0}, rhs_precision_type = {0}, accumulation_type = {1},"
    " lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = {2},"
    " allow_imprecise_accumulation = {3}>"
)
ACCURACY = "#stablehlo.result_accuracy<{}mode = #stablehlo.result_accuracy_mode<{}>>"
VALID_ATTRIBUTES = [
    "#stablehlo.gather<index_vector_dim = 0, start_index_map = [1, 0], offset_dims = [2],>",
    "#stablehlo.scatter<index_vector_dim = 1, update_window_dims = []>",
    "#stablehlo.dot<>",
    "#stablehlo.conv<[b, 1, 0, f]x[o, i, 0, 1]->[f, 0, b, 1]>",
    "#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 1, operand_tuple_indices = [0, 1]>",
    "#stablehlo.channel_handle<type = 1, handle = 2>",
    "#stablehlo.type_extensions<bounds = [?, 3]>",
    "tensor<2x?xf32, #stablehlo.bounds<?, 3>>",
    '#stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes = [<name = "x", size = 4>], device_ids ='
    ' dense<[3, 2, 1, 0]> : tensor<4xi64>>, axes = [#stablehlo.axis_ref<name = "x", sub_axis_info = (1)2>]>',
    "[#stablehlo<precision HIGH>, #stablehlo<fft_type RFFT>, #stablehlo<transpose ADJOINT>, #chlo<precision HIGH>]",
    "[#stablehlo<rng_algorithm PHILOX>, #stablehlo<rng_distribution NORMAL>, #chlo<comparison_type SIGNED>]",
    "tuple<!stablehlo.token, !stablehlo.future<tensor<f32>, tensor<2xi1>>>",
    ACCURACY.format("atol = 1.0e-5, rtol = 0.123456789123, ulps = 2, ", "TOLERANCE"),
]
INVALID_ATTRIBUTES = [
    "#stablehlo.gather<offset_dim = [0]>",
    "#stablehlo.gather<offset_dims = [0], offset_dims = [0]>",
    "#stablehlo.conv<[b, 1, f]x[0, i, o]->[b, 0, f]>",
    "#stablehlo.replica_group_mesh_axes<mesh = 1, axes = []>",
    "#stablehlo<precision LOW>",
    "tensor<2xf32, #stablehlo.bounds<3>>",
    "tensor<?xf32, #stablehlo.bounds<3, 3>>",
    "!stablehlo.future<f32>",
    ACCURACY.format("ulps = 1, ", "HIGHEST"),
    ACCURACY.format("atol = -1.0, ", "TOLERANCE"),
]


def with_attribute(attribute):
    return f"module attributes {{test.it = {attribute}}} {{}}"


@pytest.mark.parametrize("attribute", VALID_ATTRIBUTES + INVALID_ATTRIBUTES)
def test_attributes(attribute, oracle):
    assert accepted_alike(with_attribute(attribute), oracle) == (attribute in VALID_ATTRIBUTES)


def test_dot_algorithms(oracle):
    types = ["f8E5M2", "f8E4M3FN", "f16", "bf16", "tf32", "f32", "f64"]
    choices = itertools.product(types, types[2:], [1, 3, 6, 9], ["true", "false"])
    assert {accepted_alike(with_attribute(ALGORITHM.format(*choice)), oracle) for choice in choices} == {True, False}


def test_unused_ops_are_erased():
    module = CONTEXT.parse(in_function("\n".join(line for line in VALID if not line.startswith("%"))))
    CONTEXT.run("cse", module)
    assert [op.name for op in module.walk()] == ["builtin.module", "func.func", "func.return"]


def test_only_ops_whose_sizes_must_agree_are_speculatable():
    lines = "stablehlo.add %v, %v : $V\nstablehlo.add %d, %d : $D\nstablehlo.abs %d : $D\nstablehlo.abs %d : ($D) -> $V"
    ops = list(CONTEXT.parse(in_function(lines)).walk())[2:-1]
    assert list(map(is_speculatable, ops)) == [True, False, True, False]


@pytest.mark.parametrize(
    "line, expected",
    [
        ("stablehlo.divide %v, %v : $V", True),
        ("stablehlo.divide %i, %i : $I", False),
        ("stablehlo.remainder %i, %i : $I", False),
        ("chlo.broadcast_divide %i, %i : ($I, $I) -> $I", False),
        ("chlo.broadcast_add %m, %v : ($M, $V) -> $M", True),
        ("chlo.broadcast_add %d, %v : ($D, $V) -> $V", False),
        ("chlo.erf %d : $D -> $D", True),
        ("chlo.erf %d : $D -> $V", False),
        ("chlo.zeta %d, %d : $D, $D -> $D", False),
        ("chlo.top_k(%d, k = 4) : $D -> ($V, $I)", False),
        ("stablehlo.abs %d : ($D) -> $B", False),
        ("stablehlo.dot %v, %v : ($V, $V) -> $S", True),
        ("stablehlo.dot %v, %d : ($V, $D) -> $S", False),
        ("stablehlo.broadcast %d, sizes = [2] : ($D) -> $M", False),
    ],
)
def test_what_may_trap_is_not_speculatable(line, expected):
    assert is_speculatable(list(CONTEXT.parse(in_function(line)).walk())[2]) is expected


@pytest.mark.parametrize("dialect", ["stablehlo", "chlo", "sdy"])
def test_jax_reads_our_long_boolean_constants(oracle, dialect):
    mask = str([n % 3 == 0 for n in range(120)]).lower()
    text = in_function(f"{dialect}.constant dense<{mask}> : tensor<120xi1>")
    ours = str(CONTEXT.parse(text))
    assert str(ir.Module.parse(ours, oracle)) == str(ir.Module.parse(text, oracle))
    assert CONTEXT.parse(ours).is_equivalent(CONTEXT.parse(text))


def test_constructors_infer_result_types():
    vector = stablehlo.ConstantOp(CONTEXT.parse_attribute("dense<1.0> : tensor<4xf32>")).output
    joined = stablehlo.ComplexOp(vector, vector).result
    assert str(joined.type) == "tensor<4xcomplex<f32>>"
    assert stablehlo.AbsOp(joined).result.type is vector.type
    assert str(stablehlo.CompareOp(vector, vector, "LT").result.type) == "tensor<4xi1>"
    assert str(chlo.TopKOp(vector, 2).indices.type) == "tensor<2xi32>"
