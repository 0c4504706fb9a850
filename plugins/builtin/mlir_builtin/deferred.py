"""References into this package that import their module on first use, since most runs need few of them."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any


@cache
def load(reference: str) -> Any:
    """What `"module"` or `"module:name"` stands for."""
    module, _, name = reference.partition(":")
    found = import_module(f"mlir_builtin.{module}")
    return getattr(found, name) if name else found


def deferred_function(reference: str) -> Callable[..., Any]:
    """A stand-in that calls the function `"module:name"`."""
    return lambda *arguments: load(reference)(*arguments)
