"""The dialect object."""

from mlir_core import Dialect

quant = Dialect("quant", pure=True)
