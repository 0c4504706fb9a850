"""XLA's own dialect, of which JAX prints only attributes. Whatever has its prefix is kept as written."""

from mlir_core import Dialect

__all__ = ["mhlo"]

mhlo = Dialect("mhlo", allows_unknown_ops=True, allows_unknown_types=True, pure=True)
