"""Registers the general passes."""

from mlir_core import Register, hookimpl

_PASSES: dict[str, tuple[str, str]] = {
    "canonicalize": ("canonicalization:canonicalize", "Fold, apply canonicalization patterns and erase dead code"),
    "reconcile-unrealized-casts": ("conversion.casts:reconcile_unrealized_casts", "Remove casts that cancel out"),
}


@hookimpl
def register_passes(register: Register) -> None:
    for name, (reference, summary) in _PASSES.items():
        register(name, f"mlir_transforms.{reference}", help=summary)
