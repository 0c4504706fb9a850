"""Rewrite drivers, dialect conversion, and the passes that work on any dialect."""

from mlir_transforms.conversion.driver import convert
from mlir_transforms.conversion.rewriter import ConversionRewriter, convert_types
from mlir_transforms.conversion.target import ConversionTarget
from mlir_transforms.conversion.types import TypeConverter

__all__ = [
    "ConversionRewriter",
    "ConversionTarget",
    "TypeConverter",
    "convert",
    "convert_types",
]
