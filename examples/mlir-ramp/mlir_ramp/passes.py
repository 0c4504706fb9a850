"""A pass: its keywords are its options."""

from mlir_builtin import DenseElementsAttr
from mlir_core import InsertionPoint, Operation, Rewriter
from mlir_dialects import arith
from mlir_ramp.dialect import ConstantOp


def expand(op: Operation, *, max_elements: int = 1024) -> None:
    """Spell out each small `ramp.constant`, for tools that do not have this dialect."""
    for constant in op.walk(ConstantOp):
        if constant.value.element_count <= max_elements:
            dense = DenseElementsAttr.from_numpy(constant.value.values("int64"), constant.value.type)
            Rewriter(InsertionPoint.before(constant), constant.location).replace(constant, arith.ConstantOp(dense))
