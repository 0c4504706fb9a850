from pathlib import Path

import pytest

from mlir_builtin import f16, f32, i8, i32
from mlir_core import Block, Context, MLIRError, is_speculatable
from mlir_dialects import func, tosa

EVERY_OP = Path(__file__).with_name("tosa.mlir").read_text()
context = Context()


def tensors(*types):
    return Block([context.parse_type(f"tensor<{type}>") for type in types]).arguments


def shape(*entries):
    return tosa.ConstShapeOp(entries)


def test_both_forms_agree_with_llvm(agrees_with_llvm):
    agrees_with_llvm(EVERY_OP)


def test_the_sample_has_every_op():
    assert {op.name for op in context.parse(EVERY_OP).walk()} >= {op.name for op in tosa.tosa.ops.values()}


def test_inference_gives_the_types_in_the_sample():
    for op in context.parse(EVERY_OP).walk():
        if isinstance(op, tosa.TensorOp | tosa.ShapeOp) and "cast" not in op.name:
            assert type(op).create(op.operands, properties=op.properties).result_types == op.result_types, op.name


def test_inference_with_sizes_that_are_not_known():
    x, row, any, image, weight, bias, zero = tensors(
        "?x6xf32", "1x?xf32", "*xf32", "1x?x9x2xf32", "4x3x3x2xf32", "4xf32", "1xf32"
    )
    for op, type in [
        (tosa.AddOp(x, row), "?x6xf32"),
        (tosa.GreaterOp(row, any), "?x?xi1"),
        (tosa.AbsOp(any), "*xf32"),
        (tosa.ReshapeOp(weight, shape(-1, 8)), "9x8xf32"),
        (tosa.ReshapeOp(x, shape(-1, 2)), "?x2xf32"),
        (tosa.ConcatOp([row, row], 0), "2x?xf32"),
        (tosa.ConcatOp([row, any], 0), "?x?xf32"),
        (tosa.TransposeOp(any, [1, 0]), "?x?xf32"),
        (tosa.PadOp(x, shape(1, 1, 0, 2), zero), "?x8xf32"),
        (tosa.TileOp(row, tosa.AddShapeOp(shape(1, 1), shape(1, 1))), "?x?xf32"),
        (tosa.ClampOp(x, 0, 6), "?x6xf32"),
        (tosa.CastOp(x, f16), "?x6xf16"),
        (tosa.Conv2DOp(image, weight, bias, zero, zero, [0] * 4, [1, 2], [1, 1], f32), "1x?x4x4xf32"),
    ]:
        op.verify()
        assert str(op.result.type) == f"tensor<{type}>"


def test_a_choice_has_the_type_that_fits_both_regions():
    condition, a, b = tensors("i1", "2x3xf32", "2x4xf32")
    then, otherwise = Block(), Block()
    then.append(tosa.YieldOp([a]))
    otherwise.append(tosa.YieldOp([b]))
    assert str(tosa.IfOp(condition, [], then, otherwise).result.type) == "tensor<2x?xf32>"


def test_a_refused_constructor_leaves_no_uses():
    a, b = tensors("2xf32", "3xf32")
    with pytest.raises(MLIRError, match="has both 2 and 3"):
        tosa.AddOp(a, b)
    assert not list(a.uses)


def test_what_may_fail_is_not_speculatable():
    n, open = tensors("2xi32", "?xi32")
    assert is_speculatable(tosa.AddOp(n, n))
    assert not is_speculatable(tosa.AddOp(n, open))
    assert not is_speculatable(tosa.IntDivOp(n, n))


@pytest.mark.parametrize(
    ("start", "old", "new", "message"),
    [
        ("tosa.add ", "-> tensor<2x4", "-> tensor<3x4", r"the shape \[2, 4\]"),
        ("tosa.sub ", "-> tensor<2x4", "-> tensor<4", "needs one rank"),
        ("tosa.abs ", "-> tensor<2x4", "-> tensor<0x4", "no size of 0"),
        ("tosa.mul ", "xi32", "xi4", "cannot give i4"),
        ("tosa.clamp ", "6.0", "-6.0", "'min_val' <= 'max_val'"),
        ("tosa.clamp ", "6.0", "0x7FC00000", "'min_val' <= 'max_val'"),
        ("tosa.minimum ", "IGNORE", "SKIP", "PROPAGATE"),
        ("tosa.reduce_sum ", "axis = 1", "axis = 2", "has the axis 2"),
        ("tosa.argmax ", "xi32", "xf32", "gives integers"),
        ("tosa.avg_pool2d ", "stride = array<i64: 2", "stride = array<i64: 4", "stride 4 does not divide"),
        ("tosa.max_pool2d ", "1, 1, 0, 0", "3, 1, 0, 0", "padding below"),
        ("tosa.conv2d ", "acc_type = f32", "acc_type = f16", "not in f16"),
        ("tosa.conv2d ", "-> tensor<1x4x4x4", "-> tensor<1x4x4x5", "channels for its bias"),
        ("tosa.transpose_conv2d ", "-1, 0", "-3, 0", "'out_pad' above -3"),
        ("tosa.resize ", "16x17", "16x16", r"the size \[16, 17\]"),
        ("tosa.rfft2d ", "x3x", "x4x", r"the shape \[2, 4, 3\]"),
        ("tosa.concat ", "axis = 0", "axis = 1", "size along axis 0"),
        ("%flat = ", "[-1]", "[7]", "cannot reshape 8 elements"),
        ("tosa.transpose ", "1, 0", "1, 1", "needs a permutation"),
        ("tosa.rescale ", "scale32 = true", "scale32 = false", "multipliers of i16"),
        ("tosa.rescale ", "per_channel = false", "per_channel = true", "its channels and its multiplier"),
        ("tosa.cast_to_block_scaled ", "1x2x1x", "1x2x2x", "a scale for each block"),
        ("tosa.concat_shape ", "<6>", "<5>", "must have the result types"),
        ("%one = ", "dense<1>", "dense<-1>", "cannot start at -1"),
        ("tosa.variable @state", "?x4", "?x5", "uses @state as"),
        ("tosa.variable @state", "@state", "@other", "no such variable"),
        ("tosa.yield %c", "%c : tensor<i1>", "%x : tensor<2x4xf32>", "one i1 as its condition"),
        ("tosa.yield %old", "%old : tensor<2x4xf32>", "%c : tensor<i1>", "else region yields"),
    ],
)
def test_a_small_change_to_the_sample_is_refused(start, old, new, message):
    line = next(line for line in EVERY_OP.splitlines() if start in line and "//" not in line)
    with pytest.raises(MLIRError, match=message):
        context.parse(EVERY_OP.replace(f"\n{line}", f"\n{line.replace(old, new)}"))


def test_zero_points_other_than_zero_need_bytes():
    (x,) = tensors("2xi16")
    one = tosa.ConstOp(context.parse_attribute("dense<1> : tensor<1xi16>"))
    with pytest.raises(MLIRError, match="zero point of 0"):
        tosa.NegateOp(x, one, one).verify()


def test_a_private_variable_outlives_symbol_dce():
    module = context.parse("""
    tosa.variable @v {sym_visibility = "private"} : tensor<i32>
    %0 = tosa.variable_read @v : tensor<i32>""")
    context.run("symbol-dce", module)
    assert len(list(module.walk(tosa.VariableOp))) == 1


def canonical(input, build):
    """The ops that are left of what `build` makes from an argument, without the constants."""
    module = context.parse(f"func.func @f(%x: tensor<{input}>) {{ return }}")
    function = module.body.entry.first_op
    block, value = function.body.entry, build(function.body.arguments[0]).result

    def place(op):
        if op is not None and op.block is None:
            for operand in op.operands:
                place(operand.defining_op)
            block.append(op)

    block.last_op.erase()
    place(value.defining_op)
    block.append(func.ReturnOp([value]))
    function.set_signature(block.argument_types, [value.type])
    context.run("canonicalize", module)
    return [op for op in block if isinstance(op, tosa.TensorOp)]


def cut(x, start, size):
    return tosa.SliceOp(x, shape(*start), shape(*size))


@pytest.mark.parametrize(
    ("input", "build", "left"),
    [
        ("2x3xf32", lambda x: tosa.IdentityOp(tosa.CastOp(x, f32)), 0),
        ("2x3xi8", lambda x: tosa.CastOp(tosa.CastOp(x, i32), i8), 0),
        ("2x3xi32", lambda x: tosa.CastOp(tosa.CastOp(x, i8), i32), 2),
        ("2x3xf32", lambda x: tosa.CastOp(tosa.CastOp(x, f16), f32), 2),
        ("2x3xf32", lambda x: tosa.ReshapeOp(tosa.ReshapeOp(x, shape(6)), shape(2, -1)), 0),
        ("?x?xf32", lambda x: tosa.ReshapeOp(x, tosa.ConcatShapeOp([tosa.DimOp(x, 1), tosa.DimOp(x, 0)])), 1),
        ("2x2xf32", lambda x: tosa.TransposeOp(x, [1, 0]), 1),
        ("2x3xf32", lambda x: tosa.TransposeOp(tosa.TransposeOp(x, [1, 0]), [1, 0]), 0),
        ("2x3xf32", lambda x: cut(x, [0, 0], [2, 3]), 0),
        ("?x3xf32", lambda x: cut(x, [1, 0], [-1, 3]), 1),
        ("8xf32", lambda x: cut(cut(x, [1], [3]), [2], [2]), 2),
        ("1x3xf32", lambda x: tosa.ReverseOp(tosa.ConcatOp([tosa.TileOp(x, shape(1, 1))], 0), 0), 0),
        ("1x3xf32", lambda x: tosa.ReverseOp(x, 1), 1),
    ],
)
def test_what_canonicalize_leaves(input, build, left):
    assert len(canonical(input, build)) == left


def test_chains_merge_in_the_right_order():
    [op] = canonical("2x3x4xf32", lambda x: tosa.TransposeOp(tosa.TransposeOp(x, [1, 0, 2]), [0, 2, 1]))
    assert op.perms.elements == (1, 2, 0)
    [op] = canonical("8x8xf32", lambda x: cut(cut(x, [1, 2], [5, 5]), [2, 0], [3, 1]))
    assert [value.defining_op.values.elements for value in (op.start, op.size)] == [(3, 2), (3, 1)]


FLOWS = """func.func @f(%x: !t, %y: !t, %go: tensor<i1>) -> (!t, !t) {
  %no = "tosa.const"() <{values = dense<false> : tensor<i1>}> : () -> tensor<i1>
  %one = "tosa.const"() <{values = dense<1> : !t}> : () -> !t
  %0:2 = tosa.cond_if %no (%a = %x, %b = %one) : tensor<i1> (!t, !t) -> (!t, !t) {
  ^then(%a: !t, %b: !t):
    tosa.yield %a, %a : !t, !t
  } else {
  ^else(%a: !t, %b: !t):
    tosa.yield %b, %a : !t, !t
  }
  %1:3 = tosa.while_loop (%a = %one, %b = %y, %c = %go) : (!t, !t, tensor<i1>) -> (!t, !t, tensor<i1>) {
    tosa.yield %c : tensor<i1>
  } do {
  ^body(%a: !t, %b: !t, %c: tensor<i1>):
    tosa.yield %x, %b, %no : !t, !t, tensor<i1>
  }
  return %0#0, %1#0 : !t, !t
}""".replace("!t", "tensor<i32>")


def test_constants_flow_through_a_choice_but_not_past_a_loop_that_changes_them():
    module = context.parse(FLOWS)
    context.run("sccp", module)
    chosen, carried = next(module.walk(func.ReturnOp)).operands
    assert chosen.defining_op.values.elements[0] == 1
    assert isinstance(carried.defining_op, tosa.WhileOp)


def test_dead_values_leave_choices_and_loops():
    module = context.parse(FLOWS)
    context.run("remove-dead-values", module)
    assert len(next(module.walk(tosa.IfOp)).results) == 1
    assert len(next(module.walk(tosa.WhileOp)).results) == 2
