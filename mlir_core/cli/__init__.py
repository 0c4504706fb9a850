"""The `mlir-core` command."""

from typing import TYPE_CHECKING

from mlir_core.cli.dispatch import main, run

__all__ = ["FileResult", "main", "run", "run_batch"]

if TYPE_CHECKING:
    from mlir_core.cli.batch import FileResult, run_batch
else:

    def __getattr__(name: str) -> object:
        """A run over one file does not wait for what a batch imports."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from mlir_core.cli import batch

        return getattr(batch, name)
