"""Registers the tools' commands."""

from mlir_core import Register, hookimpl


@hookimpl
def register_commands(register: Register) -> None:
    register("new-dialect", "mlir_tools.new_dialect:command", help="write a new dialect package, with its tests")
    register("stubs", "mlir_tools.stubs.command:command", help="write type stubs for Python code that declares ops")
    register("reduce", "mlir_tools.reduce.command:command", help="shrink a file while a command keeps failing on it")
    register("diff", "mlir_tools.diff.command:command", help="compare two files by structure")
    register("stats", "mlir_tools.stats:command", help="count ops, types and bytes of weights")
