"""The stablehlo ops that are not elementwise, held against jaxlib."""

import pytest

pytest.importorskip("jax")

import importlib
import inspect
import re

from jax.interpreters import mlir as jax_mlir
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo as jaxlib_stablehlo

from mlir_core import Context, MLIRError, Region
from mlir_stablehlo import stablehlo


def bounded(shape, bounds):
    return f"tensor<{shape}xf32, #stablehlo.bounds<{bounds} >>"


SOME = bounded("?x4", "5, ?")
# In the programs below, <2x3> stands for tensor<2x3xf32>, <> for tensor<f32> and <2:i32> for tensor<2xi32>.
ARGUMENTS = (
    "%s: <>, %v: <4>, %m: <4x4>, %image: <1x4x4>, %i: <:i32>, %p: <:i1>, %one: <1:i32>, %at: <2x1:i32>,"
    " %n: <4:i32>, %pads: <1x2:i32>, %state: <2:ui64>, %t: !stablehlo.token, %pair: tuple<<>, <4>>,"
    f" %some: {SOME}"
)
ADD = "{ ^bb0(%a: <>, %b: <>): %c = stablehlo.add %a, %b : <> stablehlo.return %c : <> }"
LESS = "{ ^bb0(%a: <>, %b: <>): %c = stablehlo.compare LT, %a, %b : (<>, <>) -> <:i1> stablehlo.return %c : <:i1> }"
GROUPS = "replica_groups = dense<[[0, 1]]> : <1x2:i64>"
CHANNEL = "channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true"
LAYOUT = "[b, 0, f]x[o, 0, i]->[b, 0, f]"
ONE_GROUP = "batch_group_count = 1, feature_group_count = 1"
GATHER = (
    "dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>"
)
NORM = "{epsilon = 0.5 : f32, feature_index = 1}"

PURE = [
    "stablehlo.iota dim = 1 : <2x3>",
    "stablehlo.dynamic_iota %one, dim = 0 : (<1:i32>) -> <?>",
    "stablehlo.broadcast %v, sizes = [2] : (<4>) -> <2x4>",
    "stablehlo.broadcast_in_dim %s, dims = [] : (<>) -> <2x4>",
    "stablehlo.dynamic_broadcast_in_dim %s, %one, dims = [] : (<>, <1:i32>) -> <?>",
    "stablehlo.reshape %m : (<4x4>) -> <16>",
    "stablehlo.dynamic_reshape %m, %one : (<4x4>, <1:i32>) -> <?>",
    "stablehlo.bitcast_convert %v : (<4>) -> <4:i32>",
    "stablehlo.transpose %image, dims = [1, 0, 2] : (<1x4x4>) -> <4x1x4>",
    "stablehlo.reverse %m, dims = [1] : <4x4>",
    "stablehlo.concatenate %v, %v, dim = 0 : (<4>, <4>) -> <8>",
    "stablehlo.pad %v, %s, low = [-1], high = [2], interior = [1] : (<4>, <>) -> <8>",
    "stablehlo.dynamic_pad %v, %s, %one, %one, %one : (<4>, <>, <1:i32>, <1:i32>, <1:i32>) -> <?>",
    "stablehlo.get_dimension_size %v, dim = 0 : (<4>) -> <:i32>",
    "stablehlo.set_dimension_size %v, %i, dim = 0 : (<4>, <:i32>) -> tensor<?xf32, #stablehlo.bounds<4>>",
    "stablehlo.slice %m [1:2, 0:3:2] : (<4x4>) -> <1x2>",
    "stablehlo.slice %s [] : (<>) -> <>",
    "stablehlo.dynamic_slice %v, %i, sizes = [2] : (<4>, <:i32>) -> <2>",
    "stablehlo.dynamic_slice %s, sizes = [] : (<>) -> <>",
    "stablehlo.dynamic_update_slice %v, %v, %i : (<4>, <4>, <:i32>) -> <4>",
    "stablehlo.real_dynamic_slice %v, %one, %one, %one : (<4>, <1:i32>, <1:i32>, <1:i32>) -> <?>",
    f'"stablehlo.gather"(%v, %at) {{{GATHER}, slice_sizes = array<i64: 1>}} : (<4>, <2x1:i32>) -> <2>',
    f'"stablehlo.dynamic_gather"(%v, %at, %one) {{{GATHER}}} : (<4>, <2x1:i32>, <1:i32>) -> <2>',
    '"stablehlo.torch_index_select"(%v, %one) {dim = 0, batch_dims = 0} : (<4>, <1:i32>) -> <1>',
    f'"stablehlo.scatter"(%v, %one, %s) ({ADD}) {{scatter_dimension_numbers = #stablehlo.scatter<'
    "inserted_window_dims = [0], scatter_dims_to_operand_dims = [0]>} : (<4>, <1:i32>, <>) -> <4>",
    "stablehlo.dot %m, %v : (<4x4>, <4>) -> <4>",
    "stablehlo.dot %m, %v, precision = [HIGH, DEFAULT] : (<4x4>, <4>) -> <4>",
    "stablehlo.dot_general %m, %m, batching_dims = [0] x [1], contracting_dims = [1] x [0] : (<4x4>, <4x4>) -> <4>",
    "stablehlo.dot_general %v, %v, contracting_dims = [] x [], precision = [DEFAULT, DEFAULT], algorithm = <"
    "lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1,"
    " rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>"
    " : (<4>, <4>) -> <4x4>",
    'stablehlo.einsum %v, %v, config = "a,a->" : (<4>, <4>) -> <>',
    'stablehlo.unary_einsum %v, config = "a->" : (<4>) -> <>',
    "stablehlo.reduce_precision %v, format = e5m10 : <4>",
    "stablehlo.cholesky %m : <4x4>",
    "stablehlo.cholesky %m, lower = false : <4x4>",
    "stablehlo.cholesky %m, lower = true : <4x4>",
    '"stablehlo.triangular_solve"(%m, %m) {left_side = true, lower = true, unit_diagonal = false,'
    " transpose_a = #stablehlo<transpose ADJOINT>} : (<4x4>, <4x4>) -> <4x4>",
    "stablehlo.fft %v, type = RFFT, length = [4] : (<4>) -> tensor<3xcomplex<f32>>",
    f"stablehlo.convolution(%image, %image) dim_numbers = {LAYOUT}, window = {{}} {{{ONE_GROUP}}}"
    " : (<1x4x4>, <1x4x4>) -> <1x1x1>",
    f"stablehlo.convolution(%image, %image) dim_numbers = {LAYOUT},"
    f" window = {{reverse = [1], pad = [[1, 1]], stride = [2], rhs_dilate = [1]}} {{{ONE_GROUP}}}"
    " : (<1x4x4>, <1x4x4>) -> <1x2x1>",
    f'"stablehlo.dynamic_conv"(%image, %image, %pads) {{dimension_numbers = #stablehlo.conv<{LAYOUT}>, {ONE_GROUP}}}'
    " : (<1x4x4>, <1x4x4>, <1x2:i32>) -> <1x?x1>",
    f'"stablehlo.batch_norm_inference"(%m, %v, %v, %v, %v) {NORM} : (<4x4>, <4>, <4>, <4>, <4>) -> <4x4>',
    f'"stablehlo.batch_norm_training"(%m, %v, %v) {NORM} : (<4x4>, <4>, <4>) -> (<4x4>, <4>, <4>)',
    f'"stablehlo.batch_norm_grad"(%m, %v, %v, %v, %m) {NORM} : (<4x4>, <4>, <4>, <4>, <4x4>) -> (<4x4>, <4>, <4>)',
    "stablehlo.rng_bit_generator %state, algorithm = PHILOX : (<2:ui64>) -> (<2:ui64>, <4:ui32>)",
    "stablehlo.reduce(%m init: %s) applies stablehlo.maximum across dimensions = [0] {note} : (<4x4>, <>) -> <4>",
    f'"stablehlo.reduce"(%v, %s) ({ADD.replace("%a, %b", "%b, %a")}) {{dimensions = array<i64: 0>}} : (<4>, <>) -> <>',
    "stablehlo.reduce(%v init: %s), (%n init: %i) across dimensions = [] : (<4>, <4:i32>, <>, <:i32>)"
    " -> (<4>, <4:i32>) reducer(%a: <>, %b: <>) (%c: <:i32>, %d: <:i32>) { stablehlo.return %b, %c : <>, <:i32> }",
    f'"stablehlo.reduce_window"(%v, %s) ({ADD}) {{window_dimensions = array<i64: 2>}} : (<4>, <>) -> <3>',
    f'"stablehlo.select_and_scatter"(%v, %v, %s) ({LESS}, {ADD}) {{window_dimensions = array<i64: 1>}}'
    " : (<4>, <4>, <>) -> <4>",
    f'"stablehlo.map"(%v, %v) ({ADD}) {{dimensions = array<i64: 0>}} : (<4>, <4>) -> <4>',
    f'"stablehlo.sort"(%v) ({LESS}) : (<4>) -> <4>',
    '"stablehlo.if"(%p) ({ stablehlo.return %s : <> }, { stablehlo.return %s : <> }) : (<:i1>) -> <>',
    '"stablehlo.case"(%i) ({ stablehlo.return }) : (<:i32>) -> ()',
    "stablehlo.while(%x = %s, %go = %p) : <>, <:i1> attributes {note}"
    " cond { stablehlo.return %go : <:i1> } do { stablehlo.return %x, %go : <>, <:i1> }",
    "stablehlo.while() cond { stablehlo.return %p : <:i1> } do { stablehlo.return }",
    "stablehlo.tuple %s, %t : tuple<<>, !stablehlo.token>",
    "stablehlo.tuple : tuple< >",
    "stablehlo.get_tuple_element %pair[1] : (tuple<<>, <4>>) -> <4>",
    "stablehlo.optimization_barrier {note} %s, %v : <>, <4>",
    "stablehlo.optimization_barrier()",
    "stablehlo.create_token : !stablehlo.token",
    "stablehlo.after_all %t, %t : !stablehlo.token",
    "stablehlo.after_all : !stablehlo.token",
    "stablehlo.replica_id : <:ui32>",
    "stablehlo.partition_id : <:ui32>",
    'stablehlo.custom_call @"a-b"(%s) {api_version = 1 : i32, has_side_effect = false} : (<>) -> <>',
    'stablehlo.custom_call @f() {api_version = 4 : i32, backend_config = {k = "v"}} : () -> <>',
]
EFFECTFUL = [
    "stablehlo.custom_call @log(%s) {has_side_effect = true} : (<>) -> <>",
    "stablehlo.rng %s, %s, %one, distribution = UNIFORM : (<>, <>, <1:i32>) -> <4>",
    'stablehlo.composite "my.op" %s {decomposition = @helper, version = 2 : i32} : (<>) -> <>',
    '"stablehlo.infeed"(%t) : (!stablehlo.token) -> (<4>, !stablehlo.token)',
    '"stablehlo.outfeed"(%v, %t) : (<4>, !stablehlo.token) -> !stablehlo.token',
    f'"stablehlo.send"(%v, %t) {{{CHANNEL}}} : (<4>, !stablehlo.token) -> !stablehlo.token',
    f'"stablehlo.recv"(%t) {{{CHANNEL.replace("2", "3")}}} : (!stablehlo.token) -> (<4>, !stablehlo.token)',
    f'"stablehlo.all_gather"(%v) {{all_gather_dim = 0, {GROUPS}}} : (<4>) -> <8>',
    f'"stablehlo.all_reduce"(%v) ({ADD}) {{{GROUPS}}} : (<4>) -> <4>',
    f'"stablehlo.reduce_scatter"(%v) ({ADD}) {{scatter_dimension = 0, {GROUPS}}} : (<4>) -> <2>',
    f'"stablehlo.all_to_all"(%v) {{split_dimension = 0, concat_dimension = 0, split_count = 2, {GROUPS}}}'
    " : (<4>) -> <4>",
    f'"stablehlo.cross-replica-sum"(%v) {{{GROUPS}}} : (<4>) -> <4>',
    f'"stablehlo.collective_broadcast"(%v) {{{GROUPS}}} : (<4>) -> <4>',
    '"stablehlo.collective_permute"(%v) {source_target_pairs = dense<[[0, 1]]> : <1x2:i64>} : (<4>) -> <4>',
    '"stablehlo.case"(%i) ({ stablehlo.custom_call @log() {has_side_effect = true} : () -> () stablehlo.return })'
    " : (<:i32>) -> ()",
]


def program(body):
    text = f"""
        func.func @main({ARGUMENTS}) {{ {body}
          return
        }}
        func.func private @helper(%x: <>) -> <> {{ return %x : <> }}
    """

    def tensor(match):
        return f"tensor<{match[1]}{'x' * bool(match[1])}{match[2] or 'f32'}>"

    return re.sub(r"(?<!\w)<([\d?x]*)(?::(\w+))?>", tensor, text)


def mnemonic(op):
    return re.search(r"stablehlo\.([\w-]+)", op)[1]


def names_after(pipeline, body):
    context = Context()
    module = context.parse(program(body))
    context.run(pipeline, module)
    return [op.name for op in module.walk() if op.name.startswith("stablehlo.")]


def test_every_op_of_jaxlib_is_declared():
    theirs = {cls.OPERATION_NAME for cls in vars(jaxlib_stablehlo).values() if hasattr(cls, "OPERATION_NAME")}
    ours = {cls.name for cls in Context().dialect("stablehlo").ops.values()}
    assert len(theirs) > 100
    assert theirs - ours == set()


@pytest.mark.parametrize("op", PURE + EFFECTFUL, ids=mnemonic)
def test_prints_as_jaxlib_does(op):
    with jax_mlir.make_ir_context():
        theirs = ir.Module.parse(program(op)).operation
        custom, generic = theirs.get_asm(), theirs.get_asm(print_generic_op_form=True)
        located = theirs.get_asm(enable_debug_info=True)
    context = Context()
    for text in (program(op), custom, generic):
        assert context.parse(text).to_text().strip() == custom.strip()
    assert context.parse(program(op)).to_text(generic=True).strip() == generic.strip()
    assert context.parse(located).to_text(debug_info=True).strip() == located.strip()


@pytest.mark.parametrize("dialect", ["stablehlo", "chlo", "sdy"])
def test_no_constructor_asks_for_a_type_that_jaxlib_infers(dialect):
    ours, lacking = {cls.name: cls for cls in Context().dialect(dialect).ops.values()}, []
    checked = 0
    for theirs in vars(importlib.import_module(f"jaxlib.mlir.dialects.{dialect}")).values():
        cls = ours.get(getattr(theirs, "OPERATION_NAME", None))
        if cls is not None and "results" in (getattr(theirs.__init__, "__kwdefaults__", None) or ()):
            checked += 1
            parameters = inspect.signature(cls).parameters
            if not cls.definition.overrides("infer_result_types") and not all(
                field.is_single and parameters[field.name].default is None for field in cls.definition.results
            ):
                lacking.append(cls.name)
    assert checked > 10
    assert not lacking


BOUNDED = [
    f"stablehlo.transpose %some, dims = [1, 0] : ({SOME}) -> {bounded('4x?', '?, 5')}",
    f"stablehlo.concatenate %some, %m, dim = 0 : ({SOME}, <4x4>) -> {bounded('?x4', '9, ?')}",
    f"stablehlo.pad %some, %s, low = [1, 0], high = [0, 0], interior = [1, 0]"
    f" : ({SOME}, <>) -> {bounded('?x4', '10, ?')}",
    f"stablehlo.reduce(%some init: %s) applies stablehlo.add across dimensions = [1]"
    f" : ({SOME}, <>) -> {bounded('?', 5)}",
    f'"stablehlo.if"(%p) ({{ stablehlo.return %some : {SOME} }}, {{ stablehlo.return %m : <4x4> }})'
    f" : (<:i1>) -> {bounded('?x4', '5, ?')}",
]


def test_constructors_infer_the_types_that_the_text_states():
    built = set()
    for text in PURE + EFFECTFUL + BOUNDED:
        op = Context().parse(program(text)).body.entry[0].body.entry[0]
        if op.definition.overrides("infer_result_types") and op.name != "stablehlo.rng":
            copy = op.create(op.operands, properties=op.properties, regions=list(map(Region, op.clone().regions)))
            assert copy.result_types == op.result_types, text
            built.add(op.name)
    assert len(built) > 35


def test_a_constructor_refuses_what_it_cannot_infer_from():
    vector = Context().parse(program("")).body.entry[0].body.arguments[1]
    with pytest.raises(MLIRError, match="needs distinct dimensions"):
        stablehlo.TransposeOp(vector, [1])
    assert not list(vector.uses)


def test_both_regions_of_a_loop_get_the_same_names():
    regions = [f'{{ ^bb0(%x: <:i1> loc("{name}")): stablehlo.return %x : <:i1> }}' for name in ("first", "second")]
    module = Context().parse(program(f'"stablehlo.while"(%p) ({", ".join(regions)}) : (<:i1>) -> <:i1>'))
    assert module.to_text(use_nameloc_as_prefix=True).count("stablehlo.return %first") == 2


@pytest.mark.parametrize("op", [op for op in PURE if mnemonic(op) != "while"], ids=mnemonic)
def test_an_unused_op_without_effects_is_erased(op):
    assert names_after("cse", op) == []


@pytest.mark.parametrize(
    "op", [*EFFECTFUL, "stablehlo.custom_call @CreateBuffer() : () -> memref<4xf32>"], ids=mnemonic
)
def test_an_op_with_effects_is_neither_erased_nor_merged(op):
    assert names_after("cse,canonicalize", f"{op}\n{op}").count(f"stablehlo.{mnemonic(op)}") == 2


@pytest.mark.parametrize(
    "op",
    [
        'stablehlo.composite "my.op" %s {decomposition = @helper} : (<>) -> <>',
        "stablehlo.custom_call @f() {called_computations = [@helper], has_side_effect = true} : () -> ()",
    ],
    ids=mnemonic,
)
def test_a_function_that_an_op_refers_to_is_kept(op):
    context = Context()
    module = context.parse(program(op + "\n%r = func.call @helper(%s) : (<>) -> <>"))
    context.run("inline,symbol-dce", module)
    assert "private @helper" in str(module)
    assert "call @helper" not in str(module)


@pytest.mark.parametrize("pipeline", ["cse", "canonicalize", "sccp", "inline,cse,canonicalize"])
def test_passes_leave_a_reducer_without_captures(pipeline):
    negated = "%k{0} = stablehlo.constant dense<2.0> : <> %n{0} = stablehlo.negate %k{0} : <>"
    context = Context()
    module = context.parse(
        program(f"""
            {negated.format(0)}
            %r = stablehlo.reduce(%v init: %n0) across dimensions = [0] : (<4>, <>) -> <> reducer(%a: <>, %b: <>) {{
              {negated.format(1)}
              %c = stablehlo.add %a, %n1 : <>
              stablehlo.return %c : <>
            }}
            stablehlo.custom_call @log(%r) {{has_side_effect = true}} : (<>) -> ()
        """)
    )
    context.run(pipeline, module)
    (body,) = [op.body.entry for op in module.walk() if op.name == "stablehlo.reduce"]
    defined = {*body.arguments, *(result for op in body for result in op.results)}
    assert {operand for op in body for operand in op.operands} <= defined


@pytest.mark.parametrize(
    ("op", "message"),
    [
        ("stablehlo.reshape %m : (<4x4>) -> <15>", "cannot turn 16 elements into 15"),
        ("stablehlo.transpose %m, dims = [1, 1] : (<4x4>) -> <4x4>", "needs distinct dimensions"),
        ("stablehlo.slice %v [0:5] : (<4>) -> <5>", "cannot take the range 0:5:1"),
        ("stablehlo.concatenate %v, %v, dim = 0 : (<4>, <4>) -> <4>", "(tensor<8xf32>), but"),
        ("stablehlo.broadcast_in_dim %v, dims = [0] : (<4>) -> <2x4>", "cannot broadcast"),
        ("stablehlo.dot_general %image, %v, contracting_dims = [0] x [0] : (<1x4x4>, <4>) -> <4x4>", "of size 1 with"),
        (f'"stablehlo.gather"(%v, %at) {{{GATHER}, slice_sizes = array<i64: 1>}} : (<4>, <2x1:i32>) -> <3>', "<2xf"),
        (f'"stablehlo.reduce_window"(%v, %s) ({ADD}) {{window_dimensions = array<i64: 2>}} : (<4>, <>) -> <4>', "<3xf"),
        (
            "stablehlo.fft %v, type = RFFT, length = [4] : (<4>) -> tensor<4xcomplex<f32>>",
            "(tensor<3xcomplex<f32>>), but",
        ),
        ("stablehlo.get_tuple_element %pair[2] : (tuple<<>, <4>>) -> <4>", "takes element #2"),
        ('stablehlo.composite "my.op" {decomposition = @gone} : () -> ()', "which is not a function"),
        ("stablehlo.reduce(%v init: %s) applies stablehlo.subtract", "expected a commutative op"),
        ("stablehlo.while() cond { stablehlo.return %s : <> } do { stablehlo.return }", "what its condition returns"),
        (f'"stablehlo.map"(%v) ({ADD}) {{dimensions = array<i64: 0>}} : (<4>) -> <4>', "to take 1 argument"),
    ],
)
def test_invalid_ops_are_refused(op, message):
    with pytest.raises(MLIRError, match=re.escape(message)):
        Context().parse(program(op))


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("all_reduce", "[[0, 1]]", "[[1, 1]]", "lacks the id 0"),
        ("all_reduce", "[[0, 1]]> : <1x2", "0> : <2000000000x2000000000", "has the id 0 twice"),
        ("all_reduce", "{replica", "{use_global_device_ids, replica", "a channel handle of at least 1"),
        ("all_gather", "<8>", "<7>", "(7) to be a multiple of that of a part (4)"),
        ("all_to_all", "count = 2", "count = 4", "needs groups of 4 ids"),
        ("reduce_scatter", "<2>", "<3>", "(4) to be a multiple of that of a part (3)"),
        ("collective_permute", "[[0, 1]]> : <1x", "[[0, 1], [2, 1]]> : <2x", "names a target twice"),
        ("send", "type = 2", "type = 1", "a channel of type 2 for the host"),
        ("infeed", "(<4>, !stablehlo.token)", "(<4>)", "tensors and then one token"),
        ("bitcast_convert", "<4:i32>", "<4x3:i8>", "cannot read the bits"),
        ("gather", "array<i64: 1>", "array<i64: 2>", "at most 1 where it collapses"),
        ("gather", "index_map = [0]", "index_map = [1]", "'start_index_map' and 'operand_batching_dims'"),
        ("scatter", "operand_dims = [0]", "operand_dims = [0], index_vector_dim = 2", "at most the rank"),
        ("scatter", "-> <4>", "-> <4:f64>", "must have the result types (tensor<4xf32>)"),
        ("convolution", "batch_group_count = 1", "batch_group_count = 2", "batch size (1) to be a multiple"),
        ("dot_general", "[1] x [0] :", "[1] x [0], precision = [HIGH, HIGH, HIGH] :", "at most one precision"),
        ("triangular_solve", "ADJOINT", "TRANSPOSE_INVALID", "cannot have TRANSPOSE_INVALID"),
        ("fft", "RFFT", "IFFT", "as the elements for IFFT"),
        ("pad", "low = [-1]", "low = [-20]", "impossible shape [-11]"),
        ("reduce_window", "array<i64: 2>", "array<i64: 0>", "a window of positive sizes"),
        ("reduce_window", ADD, ADD.replace("<>", "<:i32>"), "cannot promote"),
        ("sort", LESS, ADD, "for what 'comparator' returns"),
        ("map", "array<i64: 0>", "array<i64: 1>", "all of them in order"),
        ("composite", '"my.op"', '"op"', "a name with a namespace"),
        ("custom_call", "{api_version", "{backend_config = {}, api_version", "needs a string as 'backend_config'"),
        ("custom_call", "{api", "{operand_layouts = [], result_layouts = [], api", "a layout for each of 1 operand"),
        ("custom_call", "-> <>", "-> memref<f32>", "an operand that the buffer in result [] aliases"),
    ],
    ids=lambda text: text[:20],
)
def test_what_jaxlib_refuses_is_refused(name, old, new, message):
    text = program(next(op for op in PURE + EFFECTFUL if mnemonic(op) == name).replace(old, new))
    with pytest.raises(MLIRError, match=re.escape(message)):
        Context().parse(text)
    if "2000000000" not in new:
        with jax_mlir.make_ir_context(), pytest.raises(ir.MLIRError):
            ir.Module.parse(text)


def test_a_static_size_must_be_within_the_inferred_bound():
    text = f"stablehlo.transpose %some, dims = [1, 0] : ({SOME}) -> <4x{{}}>"
    Context().parse(program(text.format(5)))
    with pytest.raises(MLIRError, match="must have the result types"):
        Context().parse(program(text.format(6)))


@pytest.mark.parametrize(
    "op",
    [
        "stablehlo.dynamic_iota %k, dim = 0 : (<1:i32>) -> <2>",
        "stablehlo.rng %s, %s, %k, distribution = UNIFORM : (<>, <>, <1:i32>) -> <2>",
        "stablehlo.dynamic_pad %v, %s, %k, %k, %k : (<4>, <>, <1:i32>, <1:i32>, <1:i32>) -> <14>",
    ],
    ids=mnemonic,
)
def test_each_op_is_checked_against_its_own_constant(op):
    def using(size):
        return f"%k{size} = stablehlo.constant dense<{size}> : <1:i32> {op.replace('%k', f'%k{size}')} "

    Context().parse(program(using(2)))
    with pytest.raises(MLIRError, match=r"needs the shape|must have the result types"):
        Context().parse(program(using(2) + using(3)))


@pytest.mark.parametrize(("defined", "used"), [("%a", "%a"), ("%a:2", "%a#1")])
def test_retained_names_in_a_loop_body_give_way_to_those_of_its_condition(defined, used):
    types = ", ".join(["tensor<i1>"] * (1 + (":" in defined)))
    text = f"""
        %start = "demo.start"() : () -> tensor<i1>
        %end = "stablehlo.while"(%start) ({{
        ^bb0(%a: tensor<i1>):
          stablehlo.return %a : tensor<i1>
        }}, {{
        ^bb0(%b: tensor<i1>):
          {defined} = "demo.step"(%b) : (tensor<i1>) -> ({types})
          stablehlo.return {used} : tensor<i1>
        }}) : (tensor<i1>) -> tensor<i1>"""
    context = Context(allow_unregistered=True, options={"retain-names": True})
    module = context.parse(text)
    assert f'{defined.replace("a", "b")} = "demo.step"(%a)' in str(module)
    assert context.parse(str(module)).is_equivalent(module)
