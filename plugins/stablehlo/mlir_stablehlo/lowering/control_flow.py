"""Loops, branches and calls. The ops in their regions move, and are lowered afterwards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mlir_builtin import RankedTensorType
from mlir_core import Block, InsertionPoint, Operation, Region, Rewriter, Type, Value
from mlir_dialects import func, scf
from mlir_dialects.building import insert_at
from mlir_stablehlo import stablehlo
from mlir_stablehlo.lowering.elementwise import scalar_of
from mlir_stablehlo.lowering.numbers import signless
from mlir_stablehlo.lowering.tensors import Array, as_type, lowers


def _signless_results(op: Any) -> list[Type]:
    return [RankedTensorType(type.shape, signless(type.element_type)) for type in op.result_types]


def _move(region: Region, block: Block) -> Sequence[Value]:
    """Move the ops of `region` into an empty `block`, and give what it returned."""
    if block.last_op is not None:
        block.last_op.erase()
    with insert_at(block, region.entry[-1].location):
        arguments = [as_type(new, old.type) for new, old in zip(block.arguments, region.arguments, strict=True)]
    Rewriter(block).inline_block(region.entry, InsertionPoint.at_end(block), arguments)
    terminator = block[-1]
    returned = list(terminator.operands)
    terminator.erase()
    return returned


def _move_and_yield(region: Region, block: Block, op: Operation) -> None:
    returned = _move(region, block)
    with insert_at(block, op.location):
        scf.YieldOp([as_type(value, type) for value, type in zip(returned, _signless_results(op), strict=True)])


def _arrays(new: Operation) -> list[Array]:
    return [*map(Array.of, new.results)]


@lowers(stablehlo.WhileOp)
def _while(op: stablehlo.WhileOp, *inits: Array) -> list[Array]:
    loop = scf.WhileOp([as_type(init.value, type) for init, type in zip(inits, _signless_results(op), strict=True)])
    before, after = (region.entry for region in loop.regions)
    [goes_on] = _move(op.cond, before)
    with insert_at(before, op.location):
        scf.ConditionOp(scalar_of(goes_on).value, before.arguments)
    _move_and_yield(op.body, after, op)
    return _arrays(loop)


@lowers(stablehlo.IfOp)
def _if(op: stablehlo.IfOp, _: Array) -> list[Array]:
    branch = scf.IfOp(scalar_of(op.pred).value, _signless_results(op), has_else=True)
    for old, new in zip(op.regions, branch.regions, strict=True):
        _move_and_yield(old, new.entry, op)
    return _arrays(branch)


@lowers(stablehlo.CaseOp)
def _case(op: stablehlo.CaseOp, _: Array) -> list[Array]:
    """The last branch is the default."""
    *cases, default = op.regions
    selector = scalar_of(op.index).to_index(-1, len(cases))
    switch = scf.IndexSwitchOp(selector.value, range(len(cases)), _signless_results(op))
    for old, new in zip([default, *cases], switch.regions, strict=True):
        _move_and_yield(old, new.entry, op)
    return _arrays(switch)


@lowers(stablehlo.CompositeOp)
def _composite(op: stablehlo.CompositeOp, *_: Array) -> list[Array]:
    return _arrays(func.CallOp(op.decomposition, op.inputs, outputs=op.result_types))


@lowers(stablehlo.OptimizationBarrierOp)
def _pass_on(op: Operation, *operands: Array) -> Sequence[Array]:
    return operands
