"""The hooks of the builtin plugin."""

from collections.abc import Callable

from mlir_core import Register, hookimpl


@hookimpl
def register_core_syntax(register: Callable[[str], None]) -> None:
    register("mlir_builtin.syntax:builtin_syntax")


@hookimpl
def register_dialects(register: Register) -> None:
    register("builtin", "mlir_builtin.ops:builtin")
