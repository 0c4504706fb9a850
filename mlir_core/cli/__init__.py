"""The `mlir-core` command."""

from mlir_core.cli.dispatch import main, run

__all__ = ["main", "run"]
