"""Puts the blame for an unexpected exception on the plugin whose hook raised it."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from mlir_core.diagnostics import DeclarationError

if TYPE_CHECKING:
    from mlir_core.context import Context


def plugin_fault(context: Context, hook: object, fault: Exception) -> str:
    """The message for `fault`, which came out of `hook`: a function, a bound method or a class."""
    if isinstance(fault, DeclarationError):
        return str(fault)
    owner = getattr(hook, "__self__", hook)
    culprit = context.plugins.owner_of(owner if hasattr(owner, "__qualname__") else type(owner))
    frame = fault.__traceback__
    while frame and frame.tb_next:
        frame = frame.tb_next
    place = f" ({os.path.basename(frame.tb_frame.f_code.co_filename)}, line {frame.tb_lineno})" if frame else ""
    return f"{culprit} failed here with {type(fault).__name__}: {fault}{place}"
