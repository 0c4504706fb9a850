"""The `mlir-core` command, and the helpers for a plugin's own commands."""

from importlib import import_module
from typing import TYPE_CHECKING

from mlir_core.cli.arguments import CommandLine
from mlir_core.cli.common_flags import add_input_flags, add_print_flags, print_options, read_op
from mlir_core.cli.dispatch import main, run
from mlir_core.cli.files import read_input, write_output
from mlir_core.cli.reports import report

__all__ = [
    "CommandLine",
    "FileResult",
    "add_input_flags",
    "add_print_flags",
    "main",
    "print_options",
    "read_input",
    "read_op",
    "report",
    "run",
    "run_batch",
    "unwinding_on_signals",
    "write_output",
]

if TYPE_CHECKING:
    from mlir_core.cli.batch import FileResult, run_batch
    from mlir_core.cli.signals import unwinding_on_signals
else:

    def __getattr__(name: str) -> object:
        """A run that prints one file does not wait for these."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{'signals' if name == 'unwinding_on_signals' else 'batch'}"), name)
