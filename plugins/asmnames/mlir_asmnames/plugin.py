"""The hooks of the asmnames plugin."""

from mlir_asmnames.table import NameTable, attach_table
from mlir_core import Register, hookimpl

_FLAG = "retain-names"


@hookimpl
def register_flags(register: Register) -> None:
    register(_FLAG, "keep the input's names of values, blocks and aliases")


@hookimpl
def register_parser_listeners(register: Register) -> None:
    register("asmnames", attach_table, flag=_FLAG)


@hookimpl
def register_name_providers(register: Register) -> None:
    # No flag: a script may have made the table, or it may have come out of a pickle.
    register("asmnames", lambda document: document.tables.get(NameTable))
