"""The hooks of the bundled dialects."""

from mlir_core import Register, hookimpl


@hookimpl
def register_dialects(register: Register) -> None:
    register("arith", "mlir_dialects.arith:arith")
    register("cf", "mlir_dialects.cf:cf")
    register("func", "mlir_dialects.func:func")
    register("scf", "mlir_dialects.scf:scf")
