"""Rewrite drivers, dialect conversion, and the passes that work on any dialect."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mlir_transforms.canonicalization import canonicalize
    from mlir_transforms.conversion.driver import convert
    from mlir_transforms.conversion.rewriter import ConversionRewriter, convert_types
    from mlir_transforms.conversion.target import ConversionTarget
    from mlir_transforms.conversion.types import TypeConverter
    from mlir_transforms.deadness import is_trivially_dead
    from mlir_transforms.greedy import apply_patterns
    from mlir_transforms.regions import erase_unreachable_blocks
else:
    _HOMES = {
        "canonicalize": "canonicalization",
        "convert": "conversion.driver",
        "ConversionRewriter": "conversion.rewriter",
        "convert_types": "conversion.rewriter",
        "ConversionTarget": "conversion.target",
        "TypeConverter": "conversion.types",
        "is_trivially_dead": "deadness",
        "apply_patterns": "greedy",
        "erase_unreachable_blocks": "regions",
    }

    def __getattr__(name: str) -> object:
        # Every context imports this package to find its hooks, and many never rewrite anything.
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


__all__ = [
    "ConversionRewriter",
    "ConversionTarget",
    "TypeConverter",
    "apply_patterns",
    "canonicalize",
    "convert",
    "convert_types",
    "erase_unreachable_blocks",
    "is_trivially_dead",
]
