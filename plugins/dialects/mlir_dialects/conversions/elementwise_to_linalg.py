"""`convert-elementwise-to-linalg`: elementwise ops on tensors as `linalg.generic`."""

from collections.abc import Sequence
from typing import Any

from mlir_builtin import DYNAMIC, AffineMap, Elementwise, RankedTensorType, TensorType
from mlir_core import Block, InsertionPoint, Operation, Rewriter, Type, Value
from mlir_core.verify import is_valid
from mlir_dialects import linalg, tensor
from mlir_dialects.building import generic, insert_at
from mlir_dialects.conversions.sizes import index_value, size_of


def convert_elementwise_to_linalg(op: Operation) -> None:
    """Replace each elementwise op on tensors by a `linalg.generic` around the same op on scalars."""
    for inner in list(filter(is_elementwise_on_tensors, op.walk())):
        rewriter = Rewriter(InsertionPoint.before(inner), inner.location)
        with insert_at(rewriter):
            results = as_generic(inner)
        rewriter.replace(inner, results)


def is_elementwise_on_tensors(op: Operation) -> bool:
    """Whether `op` works on each element of tensors, and takes scalars too. Those of StableHLO do not."""
    if not op.has_trait(Elementwise) or op.regions or not any(isinstance(t, TensorType) for t in op.operand_types):
        return False
    with op.context:
        return is_valid(_on_scalars(op, Block([*map(_scalar_type, op.operand_types)]).arguments))


def _scalar_type(type: Type) -> Type:
    return type.element_type if isinstance(type, TensorType) else type


def _on_scalars(op: Operation, operands: Sequence[Value]) -> Operation:
    types = [*map(_scalar_type, op.result_types)]
    return type(op).create(operands, types, properties=op.properties, attributes=op.attributes, location=op.location)


def as_generic(op: Operation) -> Sequence[Value]:
    """Build what computes the results of such an op. Call it inside `insert_at`."""
    inputs = list(dict.fromkeys(x for x in op.operands if isinstance(x.type, TensorType)))
    if not all(isinstance(x.type, RankedTensorType) for x in (*inputs, *op.results)):
        raise op.error("cannot become a 'linalg.generic', because it has a tensor of unknown rank")
    types: Sequence[Any] = op.result_types
    outputs = [
        tensor.EmptyOp(
            [
                index_value(size_of(inputs[0], axis)) if size == DYNAMIC else size
                for axis, size in enumerate(type.shape)
            ],
            type.element_type,
            type.encoding,
        )
        for type in types
    ]
    maps = [AffineMap.identity(types[0].rank)] * len(inputs + outputs)
    with (loops := generic(inputs, outputs, maps)) as elements:
        element_of = dict(zip(inputs, elements, strict=False))
        scalar = _on_scalars(op, [element_of.get(x, x) for x in op.operands])
        linalg.YieldOp(scalar.results)
    payload = loops.op.payload
    payload.insert(scalar, payload.last_op)
    return loops.results
