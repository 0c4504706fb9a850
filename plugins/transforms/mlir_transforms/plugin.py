"""Registers the general passes."""

from mlir_core import Register, hookimpl

_PASSES: dict[str, tuple[str, str]] = {}


@hookimpl
def register_passes(register: Register) -> None:
    for name, (reference, summary) in _PASSES.items():
        register(name, f"mlir_transforms.{reference}", help=summary)
