"""Dialects that were bundled after the first release, whose users stored files in which these were unregistered.

Nothing checked such a file against the dialect, so it may hold anything. If the dialect refuses it, it is read once
more the way it was read then, which interprets nothing of the late dialects and so loses nothing.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from mlir_builtin.outdated.advice import followed_by
from mlir_core import Context, Diagnostic, MLIRError, Operation, PluginError, Severity

_FIRST_RELEASE = (
    "affine arith builtin cf chlo complex func gpu index math memref mhlo scf sdy spirv stablehlo tensor ub"
)
_ALWAYS_BUNDLED = frozenset(_FIRST_RELEASE.split())

_PRINTED_MODULE = re.compile(
    r'(?<![^\r\n\ufeff])(?:"builtin\.module"\(\) |module (?:@[^\r\n]{1,1000}? )?(?:\{ *[\r\n]|attributes \{\S))'
)
"""A line that starts a top-level module as a printer does."""


def is_late(context: Context, name: str) -> bool:
    """A user's own dialect never is."""
    return name not in _ALWAYS_BUNDLED and any(it.plugin.is_bundled for it in context.plugins.named("dialects", name))


def read_as_stored(
    context: Context, error: MLIRError, read: Callable[[Context], Operation], text: str | None
) -> Operation | None:
    """The IR with the late dialects unregistered, if that is what it takes. `error` then becomes a warning.

    Text that no printer wrote is more likely mistaken than old, so it keeps its error unless the user says otherwise.
    """
    if not context.allow_unregistered or isinstance(error, PluginError):
        return None
    late = [name for name in context.dialect_names if is_late(context, name)]
    if not any(text is None or name in text for name in late):
        return None
    try:
        with context.sibling(without=late) as as_released, context.diagnostics.withholding():
            op = read(as_released)
    except MLIRError:
        return None
    reason = error.diagnostics[0]
    if text is not None and not _PRINTED_MODULE.search(text) and not context.options["allow-outdated-ir"]:
        reason.message = followed_by(reason.message, "to open the file all the same, pass --allow-outdated-ir")
        return None
    message = followed_by(reason.message, f"so this file is read with these dialects unregistered: {', '.join(late)}")
    context.diagnostics.emit(Diagnostic(message, reason.location, Severity.WARNING, reason.source))
    return op
