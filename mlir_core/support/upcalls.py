"""The one seam through which a layer of the kernel calls a layer that is built on it.

`str(op)` and `op.verify()` are methods of an op, but the printer and the verifier are in later layers. Write
`upcalls.verify(op)`: the name is imported on first use, and from then on costs an attribute lookup.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mlir_core.asm.printer.alias_state import AliasState as AliasState
    from mlir_core.asm.printer.alias_state import spell_alone as spell_alone
    from mlir_core.asm.printer.asm_state import AsmState as AsmState
    from mlir_core.cli.files import write_output as write_output
    from mlir_core.context import current_context as current_context
    from mlir_core.verify.verifier import is_valid as is_valid
    from mlir_core.verify.verifier import verify as verify
else:
    _HOMES = {
        "AliasState": "asm.printer.alias_state",
        "AsmState": "asm.printer.asm_state",
        "current_context": "context",
        "is_valid": "verify.verifier",
        "spell_alone": "asm.printer.alias_state",
        "verify": "verify.verifier",
        "write_output": "cli.files",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals().setdefault(name, getattr(import_module(f"mlir_core.{_HOMES[name]}"), name))
