"""Registers the tools' commands."""

from mlir_core import Register, hookimpl


@hookimpl
def register_commands(register: Register) -> None:
    register("new-dialect", "mlir_tools.new_dialect:command", help="write a new dialect package, with its tests")
