import subprocess
import sys
from pathlib import Path

from mlir_builtin import DYNAMIC, MemRefType, StridedLayoutAttr, f32, index
from mlir_core import Block, Context, EffectKind, effects_of, is_speculatable
from mlir_dialects import arith, memref

EVERY_OP = Path(__file__).with_name("memref.mlir").read_text()


def test_both_forms_agree_with_llvm(agrees_with_llvm):
    agrees_with_llvm(EVERY_OP)


def test_the_sample_has_every_op():
    names = {op.name for op in Context().parse(EVERY_OP).walk()}
    assert names >= {f"memref.{name}" for name in memref.memref.ops}


def test_importing_it_imports_no_other_dialect():
    code = "import sys, mlir_dialects.memref; sys.exit('mlir_dialects.arith' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_constructors_work_out_the_result_type():
    block = Block([index, MemRefType([4, 6], f32), MemRefType([6], f32, StridedLayoutAttr([1]))])
    i, matrix, row = block.arguments
    update = memref.GenericAtomicRMWOp(row, [i])
    update.body.entry.append(memref.AtomicYieldOp(update.body.arguments[0]))
    for op, type in [
        (memref.AllocOp(MemRefType([DYNAMIC], f32), [i], alignment=8), "memref<?xf32>"),
        (memref.LoadOp(matrix, [i, i]), "f32"),
        (update, "f32"),
        (memref.SubViewOp(matrix, [1, 2], [i, 2], [1, 2]), "memref<?x2xf32, strided<[6, 2], offset: 8>>"),
        (memref.SubViewOp(matrix, [0, i], [4, 1], [1, 1], drop=[1]), "memref<4xf32, strided<[6], offset: ?>>"),
        (memref.TransposeOp(matrix, [1, 0]), "memref<6x4xf32, strided<[1, 6]>>"),
        (memref.ReinterpretCastOp(matrix, 2, [i], [3]), "memref<?xf32, strided<[3], offset: 2>>"),
        (memref.ExpandShapeOp(row, [[0, 1]], [2, 3]), "memref<2x3xf32>"),
        (memref.CollapseShapeOp(matrix, [[0, 1]]), "memref<24xf32>"),
    ]:
        block.append(op)
        op.verify()
        assert str(op.result.type) == type


def test_the_strides_tell_which_unit_dimension_a_subview_drops():
    [matrix] = Block([MemRefType([4, 6], f32)]).arguments
    for dim in (0, 1):
        assert memref.SubViewOp(matrix, [0, 0], [1, 1], [1, 1], drop=[dim]).dropped_dimensions == [dim]


def test_a_transfer_keeps_the_roles_of_its_operands():
    i, j, row, tag = Block([index, index, MemRefType([6], f32), MemRefType([], f32)]).arguments
    transfer = memref.DmaTransfer(row, [i], row, [j], i, tag, [], [j, i])
    assert memref.DmaStartOp(transfer).transfer == transfer


def test_effects_and_speculation():
    i, row = Block([index, MemRefType([6], f32)]).arguments
    grow = memref.ReallocOp(row, result=MemRefType([9], f32))
    assert set(effects_of(grow)) == {(EffectKind.READ, row), (EffectKind.FREE, row), (EffectKind.ALLOCATE, grow.result)}
    assert effects_of(memref.LoadOp(row, [i])) == [(EffectKind.READ, row)]
    zero, one = (arith.ConstantOp(Context().parse_attribute(f"{n} : index")).result for n in (0, 1))
    assert [is_speculatable(memref.DimOp(row, dim)) for dim in (zero, one, i)] == [True, False, False]
