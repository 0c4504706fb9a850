"""Registers the tools' commands."""

from mlir_core import Register, hookimpl


@hookimpl
def register_commands(register: Register) -> None:
    register("new-dialect", "mlir_tools.new_dialect:command", help="write a new dialect package, with its tests")
    register("stubs", "mlir_tools.stubs.command:command", help="write type stubs for Python code that declares ops")
