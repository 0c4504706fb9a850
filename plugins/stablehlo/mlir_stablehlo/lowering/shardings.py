"""Shardy's marks. The lowered program runs on one device, where they say nothing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mlir_builtin import ArrayAttr, DictionaryAttr
from mlir_builtin.functions import FunctionLike
from mlir_core import Operation
from mlir_stablehlo import sdy
from mlir_stablehlo.lowering.tensors import Array, lowers

_SHARDING = "sdy.sharding"


@lowers(sdy.PropagationBarrierOp, sdy.ReshardOp, sdy.ShardingConstraintOp, sdy.ShardingGroupOp)
def _same_tensor(op: Operation, *operands: Array) -> Sequence[Array]:
    return operands[: len(op.results)]


def erase_meshes(root: Operation) -> None:
    """Erase the meshes and the shardings that name them, unless an op that was not lowered may need them."""
    ops = [op for op in root.walk() if op.dialect is sdy.sdy]
    if not ops or not all(isinstance(op, sdy.MeshOp) for op in ops):
        return
    for mesh in ops:
        mesh.erase()
    for op in root.walk():
        op.attributes.pop(_SHARDING, None)
        for name in ("arg_attrs", "res_attrs") if FunctionLike.of(op) is not None else ():
            if isinstance(lists := op.properties.get(name), ArrayAttr):
                op.properties[name] = ArrayAttr(map(_without_sharding, lists))


def _without_sharding(attributes: Any) -> DictionaryAttr:
    return DictionaryAttr({name: value for name, value in attributes.items() if name != _SHARDING})
