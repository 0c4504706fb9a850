"""Gives one thread the loops whose atomic updates need a compare-and-swap, since wgpu cannot read the result of one."""

from __future__ import annotations

from mlir_builtin import i32, i64
from mlir_core import Operation, Rewriter, ValueLike
from mlir_dialects import arith, memref, scf
from mlir_dialects.building import insert_at
from mlir_dialects.conversions.scf_to_cf import parallel_to_for
from mlir_spirv.lowering.atomics import INSTRUCTIONS, combining_op_name


def serialize_atomics(module: Operation, rewriter: Rewriter) -> None:
    for op in list(module.walk()):
        if isinstance(op, memref.AtomicRMWOp | memref.GenericAtomicRMWOp) and not _is_one_instruction(op):
            for loop in [around for around in op.ancestors() if isinstance(around, scf.ParallelOp)]:
                rewriter.focus(loop)
                rewriter.replace(loop, parallel_to_for(loop, rewriter))
            rewriter.focus(op)
            with insert_at(rewriter):
                old = memref.LoadOp(op.memref, op.indices)
                memref.StoreOp(_updated(op, old, rewriter), op.memref, op.indices)
            rewriter.replace(op, old)


def _is_one_instruction(op: memref.AtomicRMWOp | memref.GenericAtomicRMWOp) -> bool:
    is_word = op.result.type in (i32, i64)
    return is_word and isinstance(op, memref.AtomicRMWOp) and arith.AtomicRMWKind(op.kind.value).keyword in INSTRUCTIONS


def _updated(op: memref.AtomicRMWOp | memref.GenericAtomicRMWOp, old: Operation, rewriter: Rewriter) -> ValueLike:
    if isinstance(op, memref.AtomicRMWOp):
        name = combining_op_name(op)
        return op.value if name is None else arith.arith.ops[name](old, op.value)
    end = op.body.entry[-1]
    rewriter.inline_block(op.body.entry, rewriter.point, old.results)
    [new] = end.operands
    rewriter.erase(end)
    return new
