"""`linalg-generalize-named-ops`."""

from mlir_core import Operation, Region, Rewriter, Rewritten
from mlir_dialects.linalg.dialect import MEMOIZED_MAPS
from mlir_dialects.linalg.generic import GenericOp
from mlir_dialects.linalg.patterns.casts import bypass_memref_casts
from mlir_dialects.linalg.structured import StructuredOp
from mlir_transforms import apply_patterns


def generalize_named_ops(op: Operation) -> None:
    """Replace each structured op by the `linalg.generic` that computes the same."""
    apply_patterns(op, [bypass_memref_casts, _generalize])


def _generalize(op: StructuredOp, rewriter: Rewriter) -> Rewritten:
    if isinstance(op, GenericOp):
        return None
    body, attributes = Region(), {key: value for key, value in op.attributes.items() if key != MEMOIZED_MAPS}
    body.take_blocks(op.regions[0])
    generic = GenericOp(op.ins, op.outs, op.maps, op.iterators, body=body)
    generic.attributes.update(attributes)
    return generic
