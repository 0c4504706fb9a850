"""What is known of the targets of `custom_call` that JAX emits, both to run and to lower them."""

from typing import Any

from mlir_core import Operation
from mlir_stablehlo import chlo

ANNOTATIONS = (
    "Sharding",
    "LayoutConstraint",
    "annotate_device_placement",
    "MoveToDevice",
    "MoveToHost",
    "xla.sdy.FuncResultSharding",
)
"""These only say where a tensor lies."""

ELEMENTWISE_TARGETS: dict[str, type[Operation]] = {
    "mhlo.acos": chlo.AcosOp,
    "mhlo.acosh": chlo.AcoshOp,
    "mhlo.asin": chlo.AsinOp,
    "mhlo.asinh": chlo.AsinhOp,
    "mhlo.atanh": chlo.AtanhOp,
    "mhlo.cosh": chlo.CoshOp,
    "mhlo.erf": chlo.ErfOp,
    "mhlo.sinh": chlo.SinhOp,
    "mhlo.tan": chlo.TanOp,
}


def find_setting(op: Any, name: str, default: Any = None) -> Any:
    """The value of an attribute of the op, or of an entry in one of the dictionaries that configure it."""
    holders = op.backend_config, op.attributes.get("mhlo.backend_config"), op.attributes.get("mhlo.attributes")
    for holder in (op.attributes, *holders):
        if hasattr(holder, "get") and hasattr(found := holder.get(name), "value"):
            return found.value
    return default


def argument_count(op: Any) -> int:
    """How many operands the target takes. Where results have dynamic shapes, JAX passes those after them."""
    return len(op.inputs) - len(op.attributes.get("indices_of_shape_operands", ()))
