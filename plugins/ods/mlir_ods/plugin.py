"""The hooks of the importer."""

from mlir_core import Register, hookimpl


@hookimpl
def register_commands(register: Register) -> None:
    register("import-ods", "mlir_ods.command:command", help="write a dialect in Python from its TableGen definition")
