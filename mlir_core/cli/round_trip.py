"""`--verify-roundtrip`: checks that IR reads back as it was written."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from mlir_core.support.diagnostics import MLIRError

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation

_LINES_SHOWN = 5


def verify_round_trip(op: Operation) -> None:
    """Raise `MLIRError` unless the valid top-level `op` survives each form of text and each lossless format."""
    context = op.context
    expected = op.to_text(generic=True, debug_info=True)
    forms: dict[str, Callable[[], Operation]] = {
        "the custom form": lambda: context.sibling().parse(
            op.to_text(debug_info=True), "<custom form>", implicit_module=False
        ),
        "the generic form": lambda: context.sibling().parse(expected, "<generic form>", implicit_module=False),
    }
    for entry in context.plugins.entries("serializers"):
        if entry.details.get("lossless"):
            forms[f"the format '{entry.name}'"] = partial(_through_format, op, entry.name)
    for form, write_and_read in forms.items():
        try:
            # The error below tells all, and the input's warnings have been given once.
            with context.diagnostics.handler(lambda diagnostic: None):
                found = write_and_read().to_text(generic=True, debug_info=True)
        except MLIRError as error:
            raise MLIRError(op.diagnostic(f"{form} does not read back:\n{error}")) from error
        if found != expected:
            changes = "\n".join(_first_difference(expected, found))
            raise MLIRError(op.diagnostic(f"{form} reads back as different IR:\n{changes}"))


def _through_format(op: Operation, format: str) -> Operation:
    data = op.context.serialize(op, format, verify=False)
    return op.context.sibling().read(data, f"<{format}>", format=format, implicit_module=False)


def _first_difference(expected: str, found: str) -> Iterator[str]:
    """The first lines that differ. A full diff would take quadratic time."""
    old, new = expected.split("\n"), found.split("\n")
    start = next((at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))
    old, new = old[start : start + _LINES_SHOWN], new[start : start + _LINES_SHOWN]
    yield from (f"-{line}" for line in old if line not in new)
    yield from (f"+{line}" for line in new if line not in old)
