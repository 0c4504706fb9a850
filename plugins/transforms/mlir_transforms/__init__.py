"""Rewrite drivers, dialect conversion, and the passes that work on any dialect."""

from mlir_transforms.canonicalization import canonicalize
from mlir_transforms.conversion.driver import convert
from mlir_transforms.conversion.rewriter import ConversionRewriter, convert_types
from mlir_transforms.conversion.target import ConversionTarget
from mlir_transforms.conversion.types import TypeConverter
from mlir_transforms.deadness import is_trivially_dead
from mlir_transforms.greedy import apply_patterns
from mlir_transforms.regions import erase_unreachable_blocks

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
