import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from mlir_builtin import DYNAMIC, MemRefType, RankedTensorType, f32, i8, i32, index
from mlir_core import Block, Context, EditError, EffectKind, MLIRError, UnregisteredOp, effects_of, is_speculatable
from mlir_dialects import arith, linalg
from mlir_dialects.building import generic, insert_at

SAMPLES = Path(__file__).with_name("linalg.mlir").read_text().split("// -----")


def tensors(*shapes, element=f32):
    return Block([RankedTensorType(shape, element) for shape in shapes]).arguments


@pytest.mark.parametrize("sample", SAMPLES, ids=range(len(SAMPLES)))
def test_both_forms_agree_with_llvm(agrees_with_llvm, sample):
    agrees_with_llvm(sample)


def test_the_samples_have_every_op():
    names = {op.name for sample in SAMPLES for op in Context().parse(sample).walk()}
    assert names >= {f"linalg.{name}" for name in linalg.linalg.ops}


def test_reading_imports_no_numpy_and_no_pattern():
    script = """
import sys, mlir_core
for text in sys.stdin.read().split("// -----"):
    str(mlir_core.Context().parse(text))
print([name for name in ("numpy", "mlir_dialects.linalg.patterns") if name in sys.modules])"""
    output = subprocess.check_output([sys.executable, "-c", script], input="// -----".join(SAMPLES), text=True)
    assert output.strip() == "[]"


def test_generalizing_agrees_with_llvm(mlir_opt):
    # A user for each result keeps the ops from being erased.
    module = (context := Context(allow_unregistered=True)).parse(SAMPLES[0])
    for op in list(module.walk(linalg.StructuredLike)):
        op.block.insert(UnregisteredOp.named("demo.keep").create(op.results, []), op.next_op)
    wanted = mlir_opt(str(module), "--linalg-generalize-named-ops", "--allow-unregistered-dialect")
    context.run("linalg-generalize-named-ops", module)
    assert str(module).strip() == wanted.strip()
    assert wanted.count("linalg.generic") > 50


def test_named_ops_keep_their_names_through_canonicalize():
    module = (context := Context()).parse(SAMPLES[1])
    context.run("canonicalize,cse", module)
    assert "linalg.fill_rng_2d ins" in str(module)
    assert "linalg.reciprocal ins" in str(module)


def test_generalizing_keeps_attributes():
    module = (context := Context()).parse(SAMPLES[1])
    context.run("linalg-generalize-named-ops", module)
    assert [list(op.attributes) for op in module.walk(linalg.GenericOp) if op.attributes] == [["note"]]


def test_another_payload_prints_in_generic_form():
    [a] = tensors([2, 2])
    op = linalg.MatmulOp([a, a], [a])
    assert "linalg.matmul ins" in str(op)
    product, total, end = op.payload
    total.fastmath = arith.FastMathFlags.fast
    op.verify()
    assert '"linalg.matmul"' in str(op)
    end.set_operand(0, product.result)
    with pytest.raises(MLIRError, match="must add the product"):
        op.verify()


def test_constructors_build_the_payload_and_the_results():
    v, m, tiles, image, window = tensors([4], [4, 4], [2, 4, 2], [1, 9, 1], [3])
    [small], [pooled] = tensors([4, 4], element=i8), tensors([1, 4, 1])
    for op, payload in [
        (linalg.MatvecOp([m, v], [v]), ["mulf", "addf"]),
        (linalg.BatchReduceMatmulOp(tensors([1, 4, 4], [1, 4, 4]), [m]), ["mulf", "addf"]),
        (linalg.MatmulOp([small, m], [m], cast=linalg.TypeFn.cast_unsigned), ["uitofp", "mulf", "addf"]),
        (linalg.ElementwiseOp([m, m], [m], kind="max_signed"), ["maximumf"]),
        (linalg.PoolingNwcMinOp([image, window], [pooled], strides=[2]), ["minimumf"]),
        (linalg.TransposeOp(m, m, [1, 0]), []),
        (linalg.BroadcastOp(v, m, [0]), []),
    ]:
        op.verify()
        assert [inner.name for inner in op.payload] == [*(f"arith.{name}" for name in payload), "linalg.yield"]
        assert op.result.type is op.outs[0].type
    for op in linalg.PackOp(m, tiles, [0], [2]), linalg.UnPackOp(tiles, m, [0], [2]), linalg.SoftmaxOp(m, m, 1):
        op.verify()
        assert op.result.type is op.destinations[0].type


def test_a_refused_constructor_leaves_no_uses():
    [v] = tensors([4], element=i32)
    with pytest.raises(ValueError, match="'exp' is not defined for i32"):
        linalg.ExpOp([v], [v])
    with pytest.raises(ValueError, match="takes 2 inputs"):
        linalg.AddOp([v], [v])
    assert not v.is_used


def test_a_script_reads_the_loops():
    a, b, c = tensors([DYNAMIC, 3], [DYNAMIC, DYNAMIC], [2, DYNAMIC])
    op = linalg.StructuredLike.of(linalg.MatmulOp([a, b], [c]))
    assert (list(op.ins), list(op.outs), op.loop_sizes) == ([a, b], [c], (2, DYNAMIC, 3))
    assert op.loop_dimensions[2] == [(a, 1), (b, 0)]


def test_new_strides_leave_no_stale_maps():
    image, window, out = tensors([1, DYNAMIC, 1], [3], [1, DYNAMIC, 1])
    op = linalg.PoolingNwcSumOp([image, window], [out])
    op.properties["strides"] = linalg.PoolingNwcSumOp([image, window], [out], strides=[2]).strides
    with pytest.raises(MLIRError, match="other maps"):
        op.verify()
    op.strides = [3]
    op.verify()
    assert str(op.maps[0].results[1]) == "d1 * 3 + d3"


def test_effects_follow_the_payload():
    a, b = Block([MemRefType([2, 2], f32)] * 2).arguments
    assert effects_of(linalg.CopyOp([a], [b])) == [(EffectKind.READ, a), (EffectKind.WRITE, b)]
    assert (EffectKind.READ, b) in effects_of(linalg.MatmulOp([a, a], [b]))
    assert effects_of(linalg.CopyOp(tensors([2]), tensors([2]))) == []


def test_an_op_is_speculatable_if_its_sizes_must_agree():
    fixed, some, other, short = tensors([4], [DYNAMIC], [DYNAMIC], [1])
    assert is_speculatable(linalg.AddOp([fixed, fixed], [fixed]))
    assert is_speculatable(linalg.AddOp([some, some], [some]))
    assert is_speculatable(linalg.Conv1DOp([fixed, short], [fixed]))
    assert not is_speculatable(linalg.AddOp([some, other], [some]))
    assert not is_speculatable(linalg.Conv1DOp([some, short], [fixed]))
    [integers] = tensors([4], element=i32)
    assert not is_speculatable(linalg.DivOp([integers, integers], [integers]))


def test_a_generic_is_built_in_a_with_block():
    block = Block([RankedTensorType([2, 3], f32), RankedTensorType([3], index)])
    matrix, out = block.arguments
    with insert_at(block):
        with (built := generic([matrix], [out], "i j -> j")) as (_, total):
            linalg.YieldOp([arith.AddIOp(total, linalg.IndexOp(1))])
        with pytest.raises(EditError, match="must end with"), generic([matrix], [out], "i j -> j"):
            pass
        with pytest.raises(ValueError, match="expected indices"):
            generic([matrix], [out], "i j")
    assert list(block) == [built.op]
    built.op.verify()
    assert built.op.iterators == [linalg.IteratorType.parallel, linalg.IteratorType.reduction]
    assert built.op.loop_sizes == (3, 2)


def test_rows_are_classes_of_their_module():
    assert pickle.loads(pickle.dumps(linalg.Conv2DNhwcHwcfQOp)) is linalg.Conv2DNhwcHwcfQOp
    assert all(getattr(linalg, cls.__name__) is cls for cls in linalg.linalg.ops.values())


def test_cse_keeps_the_counters_of_nested_payloads_apart():
    opening = (
        'linalg.generic {indexing_maps = [affine_map<(d) -> (d)>], iterator_types = ["parallel"]}'
        " outs(%t : tensor<4xindex>)"
    )
    module = Context().parse(f"""func.func @f(%t: tensor<4xindex>) -> tensor<4xindex> {{
      %0 = {opening} {{
      ^outer(%at: index):
        %i = linalg.index 0 : index
        %1 = {opening} {{
        ^inner(%unused: index):
          %j = linalg.index 0 : index
          %same = linalg.index 0 : index
          %sum = arith.addi %i, %j : index
          %product = arith.muli %sum, %same : index
          linalg.yield %product : index
        }} -> tensor<4xindex>
        %2 = tensor.extract %1[%at] : tensor<4xindex>
        linalg.yield %2 : index
      }} -> tensor<4xindex>
      return %0 : tensor<4xindex>
    }}""")
    module.context.run("cse", module)
    outer, inner = module.walk(linalg.IndexOp)
    assert tuple(next(module.walk(arith.AddIOp)).operands) == (outer.result, inner.result)


@pytest.mark.parametrize(("call", "operands"), [("", 1), (', library_call = "kernel"', 2)])
def test_a_library_call_keeps_its_unused_operands(call, operands):
    module = Context().parse(f"""#id = affine_map<(d) -> (d)>
    func.func @f(%a: memref<4xf32>, %b: memref<4xf32>, %x: f32) {{
      linalg.generic {{indexing_maps = [#id, #id], iterator_types = ["parallel"]{call}}}
          ins(%a : memref<4xf32>) outs(%b : memref<4xf32>) {{
      ^payload(%in: f32, %out: f32):
        linalg.yield %x : f32
      }}
      return
    }}""")
    module.context.run("canonicalize", module)
    assert len(next(module.walk(linalg.GenericOp)).operands) == operands
