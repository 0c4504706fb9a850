"""The pass: it checks each op's types, and calls the lowering that is registered for its class."""

from __future__ import annotations

from typing import Any

from mlir_builtin import ComplexType, FloatType, IndexType, IntegerType, RankedTensorType
from mlir_core import (
    ConstantLike,
    InsertionPoint,
    Operation,
    OpResult,
    Pattern,
    PatternSet,
    Rewriter,
    Rewritten,
    SymbolTables,
    Value,
)
from mlir_core.ir import Checkpoint
from mlir_dialects import func, scf, tensor
from mlir_dialects.building import insert_at
from mlir_stablehlo import chlo, stablehlo
from mlir_stablehlo.lowering import (  # noqa: F401 (they fill the table)
    broadcasting,
    contractions,
    control_flow,
    custom_calls,
    fourier,
    layout,
    linear_systems,
    normalization,
)
from mlir_stablehlo.lowering.shardings import erase_meshes
from mlir_stablehlo.lowering.sums import COMPENSATED
from mlir_stablehlo.lowering.tensors import LOWERINGS, Array, as_type, empty
from mlir_stablehlo.stablehlo.regions import ElementRegionOp
from mlir_transforms import ConversionTarget, convert, inline_call

_PASS_VALUES_ON = (
    stablehlo.CaseOp,
    stablehlo.CompositeOp,
    stablehlo.CustomCallOp,
    stablehlo.IfOp,
    stablehlo.OptimizationBarrierOp,
    stablehlo.WhileOp,
)
_INLINED_LEVELS = 4


def legalize_to_linalg(op: Operation, *, compensated_sums: bool = False) -> None:
    """Lower all StableHLO and CHLO ops. Signatures stay: `tensor.bitcast` joins unsigned tensors to signless ones.

    With `compensated_sums`, long sums of narrower floats need no `f64`.
    """
    checkpoint, former = Checkpoint(op), COMPENSATED.set(compensated_sums)
    try:
        _inline_into_element_regions(op)
        _see_through_tuples(op)
        _lower_calls_with_computations(op)
        convert(op, ConversionTarget(illegal=["stablehlo", "chlo"]), PatternSet([Pattern(_lower, root=Operation)]))
    except BaseException:
        checkpoint.restore()
        raise
    finally:
        COMPENSATED.reset(former)
    erase_meshes(op)
    for leftover in reversed(list(op.walk())):
        if not leftover.is_used and (isinstance(leftover, tensor.BitcastOp) or leftover.has_trait(ConstantLike)):
            leftover.erase()


def _inline_into_element_regions(root: Operation) -> None:
    """A call that stays there works on tensors of rank 0, which is slow."""
    tables = SymbolTables()
    for op in list(root.walk(ElementRegionOp)):
        for _ in range(_INLINED_LEVELS):
            for call in list(op.walk(func.CallOp)):
                _inline(call, tables.lookup(call, call.callee))


def _inline(call: func.CallOp, callee: Operation | None) -> None:
    if isinstance(callee, func.FuncOp) and len(callee.body) == 1 and not callee.contains(call):
        inline_call(call, callee, lambda body: scf.ExecuteRegionOp.create((), call.result_types, regions=[body]))


def _see_through_tuples(root: Operation) -> None:
    for element in list(root.walk(stablehlo.GetTupleElementOp)):
        match element.operand:
            case OpResult(stablehlo.TupleOp(values)):
                element.replace_uses([values[element.index.value]])
                element.erase()
    for packing in reversed(list(root.walk(stablehlo.TupleOp))):
        if not packing.is_used:
            packing.erase()


def _lower_calls_with_computations(root: Operation) -> None:
    """These go first, while the functions that they combine elements with are still StableHLO."""
    for op in list(root.walk(stablehlo.CustomCallOp)):
        if op.called_computations:
            rewriter = Rewriter(InsertionPoint.before(op), op.location)
            rewriter.replace(op, _lowered(op, rewriter))


def _check_type(op: Operation, type: Any) -> None:
    is_plain = isinstance(type, RankedTensorType) and type.encoding is None
    if not is_plain or not isinstance(type.element_type, IntegerType | IndexType | FloatType | ComplexType):
        raise op.error(f"cannot be lowered to linalg with a value of type {type}")


def _lower(op: Operation, rewriter: Rewriter) -> Rewritten:
    if type(op) in LOWERINGS:
        return _lowered(op, rewriter)
    if op.dialect in (stablehlo.stablehlo, chlo.chlo):
        raise op.error("cannot be lowered to linalg")
    return None


def _lowered(op: Operation, rewriter: Rewriter) -> list[Value]:
    types: Any = op.result_types
    for each in (*op.operand_types, *types):
        _check_type(op, each)
    with insert_at(rewriter, op.location):
        if not isinstance(op, _PASS_VALUES_ON) and all(each.has_static_shape and 0 in each.shape for each in types):
            results = [empty(each.shape, each.element_type) for each in types]
        else:
            results = LOWERINGS[type(op)](op, *map(Array.of, op.operands))
        arrays = [results] if isinstance(results, Array) else results
        return [as_type(array.value, each) for array, each in zip(arrays, types, strict=True)]
