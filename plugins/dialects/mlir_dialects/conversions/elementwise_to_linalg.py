"""`convert-elementwise-to-linalg`: elementwise ops on tensors as `linalg.generic`."""

from collections.abc import Sequence
from typing import Any

from mlir_builtin import DYNAMIC, AffineMap, Elementwise, RankedTensorType, TensorType
from mlir_core import InsertionPoint, Operation, Rewriter, Value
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
    return op.has_trait(Elementwise) and not op.regions and any(isinstance(t, TensorType) for t in op.operand_types)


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
        scalar = type(op).create(
            [element_of.get(x, x) for x in op.operands],
            [each.element_type for each in types],
            properties=op.properties,
            attributes=op.attributes,
            location=op.location,
        )
        linalg.YieldOp(scalar.results)
    payload = loops.op.payload
    payload.insert(scalar, payload.last_op)
    return loops.results
