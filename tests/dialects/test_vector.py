from pathlib import Path

import pytest

from mlir_builtin import DYNAMIC, AffineMap, MemRefType, RankedTensorType, VectorType, f32, i1, index
from mlir_core import Block, Context, EffectKind, MLIRError, effects_of, is_speculatable
from mlir_dialects import arith, func, vector
from mlir_dialects.building import define_function
from mlir_dialects.common.interfaces import DestinationStyleLike
from mlir_dialects.common.iteration import HasIndexingMaps, IteratorType

EVERY_OP = Path(__file__).with_name("vector.mlir").read_text()
ARGUMENTS = """%x: f32, %i: index, %z: vector<f32>, %v: vector<4xf32>, %w: vector<2x4xf32>, %s: vector<[4]xf32>,
    %m: vector<4xi1>, %n: vector<4xi32>, %b: memref<?xf32>, %t: tensor<4x4xf32>, %gaps: memref<8xf32, strided<[2]>>"""
DOT = "affine_map<(k) -> (k)>, affine_map<(k) -> (k)>"
SUM = "vector.reduction <add>, %v : vector<4xf32> into f32"


def function(body):
    return f"func.func @f({ARGUMENTS}) {{\n{body}\nreturn\n}}"


def contraction(maps, iterators, operands="%v, %v, %x", types="vector<4xf32>, vector<4xf32> into f32"):
    return f"vector.contract {{indexing_maps = [{maps}], iterator_types = [{iterators}]}} {operands} : {types}"


def test_both_forms_agree_with_llvm(agrees_with_llvm):
    agrees_with_llvm(EVERY_OP)


def test_the_sample_has_every_op():
    names = {op.name for op in Context().parse(EVERY_OP).walk()}
    assert names >= {f"vector.{name}" for name in vector.vector.ops}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("vector.broadcast %w : vector<2x4xf32> to vector<4xf32>", "cannot drop dimensions"),
        ("vector.broadcast %s : vector<[4]xf32> to vector<2x4xf32>", "only fixed dimensions of size 1"),
        ("vector.shape_cast %w : vector<2x4xf32> to vector<9xf32>", "number of elements"),
        ("vector.shape_cast %s : vector<[4]xf32> to vector<4xf32>", "number of scalable dimensions"),
        ("vector.bitcast %v : vector<4xf32> to vector<4xi8>", "number of bits"),
        ("vector.transpose %w, [0, 0] : vector<2x4xf32> to vector<2x2xf32>", "each dimension"),
        ("vector.shuffle %v, %v [8] : vector<4xf32>, vector<4xf32>", "indices below 8"),
        ("vector.shuffle %v, %w [0] : vector<4xf32>, vector<2x4xf32>", "only in their first size"),
        ("vector.extract %v[4] : f32 from vector<4xf32>", "index below 4"),
        ("vector.extract %v[0] : vector<f32> from vector<4xf32>", "vector<f32>"),
        ("vector.insert %x, %w[0] : f32 into vector<2x4xf32>", "value of type vector<4xf32>"),
        ("vector.from_elements %x : vector<2xf32>", "needs 2 elements"),
        ("vector.scalable.extract %s[1] : vector<2xf32> from vector<[4]xf32>", "multiple of 2"),
        (
            "vector.extract_strided_slice %s {offsets = [0], sizes = [2], strides = [1]}"
            " : vector<[4]xf32> to vector<[2]xf32>",
            "all of each scalable dimension",
        ),
        (
            "vector.insert_strided_slice %v, %w {offsets = [0, 1], strides = [1]} : vector<4xf32> into vector<2x4xf32>",
            "must stay inside",
        ),
        ("vector.constant_mask [0, 1] : vector<2x2xi1>", "0 for all sizes"),
        ("vector.constant_mask [1] : vector<[2]xi1>", "all or none"),
        ("vector.create_mask %i : vector<2x2xi1>", "needs 2 sizes"),
        ("vector.reduction <xor>, %v : vector<4xf32> into f32", "cannot combine elements of type f32"),
        ("vector.multi_reduction <add>, %w, %v [1] : vector<2x4xf32> to vector<4xf32>", "must give vector<2xf32>"),
        ("vector.outerproduct %s, %v : vector<[4]xf32>, vector<4xf32>", "scalable 'rhs'"),
        (
            "vector.scan <add>, %v, %z {inclusive = true, reduction_dim = 1} : vector<4xf32>, vector<f32>",
            "dimension of",
        ),
        (contraction(DOT, '"reduction"'), "each of its 3 operands"),
        (contraction(DOT + ", affine_map<(k) -> ()>", '"parallel"'), "needs a reduction"),
        (contraction(DOT + ", affine_map<(k) -> ()>", '"window"'), "window"),
        (
            contraction(
                "affine_map<(i, k) -> (k, i)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>",
                '"parallel", "reduction"',
                "%w, %v, %v",
                "vector<2x4xf32>, vector<4xf32> into vector<4xf32>",
            ),
            "sizes 2 and 4 for d1",
        ),
        ("vector.load %gaps[%i] : memref<8xf32, strided<[2]>>, vector<2xf32>", "stride of 1"),
        ("vector.store %n, %b[%i] : memref<?xf32>, vector<4xi32>", "buffer of i32"),
        ("vector.maskedstore %b[%i], %m, %w : memref<?xf32>, vector<4xi1>, vector<2x4xf32>", "mask in the shape"),
        ("vector.type_cast %gaps : memref<8xf32, strided<[2]>> to memref<vector<8xf32>>", "identity layout"),
        ('vector.print %x : f32 str "x"', "together with a string"),
        ("vector.transfer_read %b[%i], %x : memref<?xf32>, vector<2x4xf32>", "needs a permutation_map"),
        ("vector.transfer_read %b[%i], %x {permutation_map = 1} : memref<?xf32>, vector<4xf32>", "an affine map"),
        ("vector.transfer_read %b[%i], %x {in_bounds = []} : memref<?xf32>, vector<4xf32>", "needs 1 flag"),
        (
            "vector.transfer_write %v, %b[%i] {permutation_map = affine_map<(i) -> (0)>}"
            " : vector<4xf32>, memref<?xf32>",
            "distinct dimensions",
        ),
        ("vector.mask %m { arith.negf %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>", "cannot mask"),
        (f"vector.mask %m, %x {{ {SUM} }} : vector<4xi1> -> f32", "cannot have a passthru"),
        (f"vector.mask %m {{ {SUM} vector.yield %x : f32 }} : vector<4xi1> -> f32", "must yield the results"),
        (
            "vector.mask %m { vector.reduction <add>, %s : vector<[4]xf32> into f32 } : vector<4xi1> -> f32",
            r"mask of type vector<\[4\]xi1>",
        ),
    ],
)
def test_an_invalid_op_is_refused_on_its_line(line, message):
    with pytest.raises(MLIRError, match=rf"^<string>:3:\d+: error: .*{message}"):
        Context().parse(function(line))


def test_too_many_results_are_refused_quickly():
    with pytest.raises(MLIRError, match="limit"):
        Context().parse("func.func @f(%v: vector<4000000000xi8>) { vector.to_elements %v : vector<4000000000xi8> }")


def test_constructors_work_out_what_they_can():
    tensor_type = RankedTensorType([DYNAMIC, 8], f32)
    block = Block([index, f32, VectorType([2, 4], f32), VectorType([2, 4], i1), tensor_type])
    i, x, matrix, mask, tensor = block.arguments
    row = vector.ExtractOp(matrix, [i])
    masked = vector.MaskOp(mask, vector.TransferReadOp(tensor, [i, i], x, result=matrix.type), matrix)
    write = vector.TransferWriteOp(row, tensor, [i, i], in_bounds=[True])
    maps = [AffineMap.identity(2), AffineMap.minor_identity(2, 1), AffineMap.minor_identity(2, 0)]
    product = vector.ContractionOp(matrix, matrix, x, [maps[0], maps[0], maps[2]], ["reduction"] * 2, "mul")
    for op, type in [
        (row, "vector<4xf32>"),
        (masked, "vector<2x4xf32>"),
        (write, "tensor<?x8xf32>"),
        (product, "f32"),
        (vector.InsertOp(x, matrix, [1, i]), "vector<2x4xf32>"),
        (vector.TransposeOp(matrix, [1, 0]), "vector<4x2xf32>"),
        (vector.FromElementsOp([x, x, x]), "vector<3xf32>"),
        (vector.OuterProductOp(row, row), "vector<4x4xf32>"),
        (vector.ReductionOp("add", row), "f32"),
    ]:
        block.append(op).verify()
        assert str(op.result.type) == type
    assert row.position == [i]
    assert masked.masked_op.masking_op is masked
    assert write.permutation_map.value is maps[1]
    assert DestinationStyleLike.of(write).destinations == [tensor]
    loops = HasIndexingMaps.of(product)
    assert (loops.loop_sizes, loops.iterators) == ((2, 4), (IteratorType.reduction,) * 2)


def test_a_mask_takes_its_op_out_of_a_with_block():
    with (function := define_function("f", [VectorType([4], i1), VectorType([4], f32)])) as (mask, data):
        total = vector.MaskOp(mask, vector.ReductionOp("add", data))
        func.ReturnOp([total])
    function.op.verify()
    assert [op.name for op in function.op.body.entry] == ["vector.mask", "func.return"]
    with pytest.raises(ValueError, match="already used"):
        vector.MaskOp(mask, total.masked_op)


def test_a_transfer_has_effects_on_buffers_and_is_hoisted_only_if_it_is_safe():
    block = Block([index, f32, MemRefType([8], f32), RankedTensorType([8], f32)])
    i, x, buffer, tensor = block.arguments
    six = arith.ConstantOp(6, result=index)

    def read(base, at, size, in_bounds):
        return vector.TransferReadOp(base, [at], x, result=VectorType([size], f32), in_bounds=[in_bounds])

    assert effects_of(read(buffer, i, 2, False)) == [(EffectKind.READ, buffer)]
    assert effects_of(read(tensor, i, 2, False)) == []
    assert is_speculatable(read(tensor, six, 2, True))
    assert is_speculatable(read(tensor, six, 4, False))
    assert not is_speculatable(read(tensor, six, 4, True))
    assert not is_speculatable(read(tensor, i, 2, True))
    assert not is_speculatable(read(buffer, six, 2, True))


def test_cse_tells_a_masked_op_from_one_without_a_mask():
    masked = f"vector.mask %m {{ {SUM} }} : vector<4xi1> -> f32"
    lines = [f"%r{at} = {op}\nvector.print %r{at} : f32" for at, op in enumerate([SUM, masked, masked])]
    module = Context().parse(function("\n".join(lines)))
    module.context.run("cse", module)
    assert [op.masking_op is not None for op in module.walk(vector.ReductionOp)] == [False, True]


@pytest.mark.parametrize(
    "line",
    [
        "vector.outerproduct %v, %v {kind = #vector.kind<mul>, note} : vector<4xf32>, vector<4xf32>",
        f'vector.mask %m {{ {SUM} loc("sum") }} : vector<4xi1> -> f32',
        "vector.mask %m { vector.yield %x, %v : f32, vector<4xf32> } : vector<4xi1> -> (f32, vector<4xf32>)",
        f"vector.mask %m {{ %r = {SUM} vector.yield {{note}} %r : f32 }} : vector<4xi1> -> f32",
    ],
)
def test_what_llvm_drops_in_print_is_kept(line):
    context = Context()
    module = context.parse(function(line))
    text = module.to_text(debug_info=True)
    assert context.parse(text).is_equivalent(module)
    assert ('"sum"' in text) == ('"sum"' in line)
