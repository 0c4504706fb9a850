"""The builtin float formats, exact to the bit. A value is its bit pattern, held in an ``int``."""

from .formats import FLOAT_FORMATS, FloatFormat

__all__ = ["FLOAT_FORMATS", "FloatFormat"]
