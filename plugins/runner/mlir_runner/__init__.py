"""Runs IR. `run`, `Program` and `ValueChecker` are for users; most other names are for evaluators and engines."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mlir_runner.checking.checker import ValueChecker
    from mlir_runner.elements import Element, element_of
    from mlir_runner.elementwise import array_form
    from mlir_runner.entry import copy_with_entry
    from mlir_runner.errors import (
        CannotRun,
        LimitExceeded,
        RunError,
        UndefinedBehavior,
        Unsupported,
        ValuesChanged,
        WrongArgument,
        error_at,
    )
    from mlir_runner.evaluators import Evaluators, find_form
    from mlir_runner.library import format_number, library_function
    from mlir_runner.machine import Machine
    from mlir_runner.memory import Allocation, MemRef, captured_buffers
    from mlir_runner.options import Options
    from mlir_runner.program import Program, run
    from mlir_runner.values import (
        Array,
        PoisonedArray,
        assigned,
        data_of,
        mask_of,
        mixed_numbers,
        rearranged,
        signed_index,
        with_poison,
    )

__all__ = [
    "Allocation", "Array", "CannotRun", "Element", "Evaluators", "LimitExceeded", "Machine", "MemRef", "Options",
    "PoisonedArray", "Program", "RunError", "UndefinedBehavior", "Unsupported", "ValueChecker", "ValuesChanged",
    "WrongArgument", "array_form", "assigned", "captured_buffers", "copy_with_entry", "data_of", "element_of",
    "error_at", "find_form", "format_number", "library_function", "mask_of", "mixed_numbers", "rearranged",
    "run", "signed_index", "with_poison",
]  # fmt: skip

_MODULES = (
    "errors",
    "options",
    "entry",
    "program",
    "values",
    "elements",
    "evaluators",
    "memory",
    "machine",
    "library",
    "elementwise",
    "checking.checker",
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Every `Context` imports this package for its hooks, and must not wait for NumPy."""
        for module in _MODULES if name in __all__ else ():
            if name in (names := vars(import_module(f"{__name__}.{module}"))):
                return names[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
