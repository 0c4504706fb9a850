from pathlib import Path

import pytest

from mlir_builtin import DYNAMIC, RankedTensorType, f32, index
from mlir_core import Block, Context, MLIRError, effects_of, is_speculatable
from mlir_dialects import arith, scf, tensor
from mlir_dialects.common.interfaces import ParallelUpdateLike

EVERY_OP = Path(__file__).with_name("tensor.mlir").read_text()


def test_both_forms_agree_with_llvm(agrees_with_llvm):
    agrees_with_llvm(EVERY_OP)


def test_the_sample_has_every_op():
    names = {op.name for op in Context().parse(EVERY_OP).walk()}
    assert names >= {f"tensor.{name}" for name in tensor.tensor.ops}


def test_constructors_work_out_the_result_type():
    types = [index, f32, RankedTensorType([DYNAMIC, 6], f32), RankedTensorType([3, 1], index)]
    block = Block(types)
    i, x, matrix, at = block.arguments
    generate = tensor.GenerateOp([i, 2], f32)
    generate.body.entry.append(tensor.YieldOp(x))
    part = tensor.ExtractSliceOp(matrix, [0, 1], [i, 2])
    pieces = tensor.GatherOp(matrix, at, [0])
    for op, type in [
        (generate, "tensor<?x2xf32>"),
        (part, "tensor<?x2xf32>"),
        (pieces, "tensor<3x1x6xf32>"),
        (tensor.EmptyOp([2, i], f32), "tensor<2x?xf32>"),
        (tensor.SplatOp(x, [i]), "tensor<?xf32>"),
        (tensor.FromElementsOp([x, x]), "tensor<2xf32>"),
        (tensor.ConcatOp(1, [matrix, part.result]), "tensor<?x8xf32>"),
        (tensor.PadOp(matrix, [i, 1], [0, 2], x, nofold=True), "tensor<?x9xf32>"),
        (tensor.ExtractOp(matrix, [i, i]), "f32"),
        (tensor.InsertOp(x, matrix, [i, i]), "tensor<?x6xf32>"),
        (tensor.ScatterOp(pieces.result, matrix, at, [0], unique=True), "tensor<?x6xf32>"),
        (tensor.InsertSliceOp(part.result, matrix, [0, 0], [i, 2], [1, 3]), "tensor<?x6xf32>"),
        (tensor.CollapseShapeOp(matrix, [[0, 1]]), "tensor<?xf32>"),
        (tensor.ExpandShapeOp(matrix, [[0], [1, 2]], [i, 2, 3]), "tensor<?x2x3xf32>"),
        (tensor.RankOp(matrix), "index"),
    ]:
        block.append(op).verify()
        assert str(op.result.type) == type


def test_a_refused_constructor_leaves_no_uses():
    (vector,) = Block([RankedTensorType([4], f32)]).arguments
    with pytest.raises(MLIRError, match="cannot join along dimension 1"):
        tensor.ConcatOp(1, [vector])
    assert not list(vector.uses)


@pytest.mark.parametrize(("dimension", "expected"), [(0, True), (1, False), (-1, False)])
def test_dim_is_speculatable_within_the_rank(dimension, expected):
    (vector,) = Block([RankedTensorType([4], f32)]).arguments
    op = tensor.DimOp(vector, arith.ConstantOp(Context().parse_attribute(f"{dimension} : index")).result)
    assert is_speculatable(op) is expected
    assert effects_of(op) == []


def test_a_parallel_insertion_updates_only_shared_tensors():
    module = Context().parse(EVERY_OP)
    loop, insertion = next(module.walk(scf.ForallOp)), next(module.walk(tensor.ParallelInsertSliceOp))
    assert tuple(ParallelUpdateLike.of(insertion).updated_values) == loop.shared_outs
    insertion.dest = loop.inits[0]
    with pytest.raises(MLIRError, match="may only update the shared tensors"):
        module.verify()
