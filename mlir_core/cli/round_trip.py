"""`--verify-roundtrip`: checks that IR reads back as it was written."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from mlir_core.ir.document import Document
from mlir_core.support.diagnostics import MLIRError

if TYPE_CHECKING:
    from mlir_core.context import Context
    from mlir_core.dialect.operation import Operation

_LINES_SHOWN = 5


def verify_round_trip(op: Operation) -> None:
    """Raise `MLIRError` unless the valid `op` survives each form of text and each lossless format."""
    verify_text_round_trip(op, op.context, locations=True)
    for entry in op.context.plugins.entries("serializers"):
        if entry.details.get("lossless"):
            _check(op, f"the format '{entry.name}'", partial(_through_format, op, entry.name), locations=True)


def verify_text_round_trip(op: Operation, context: Context, locations: bool = False) -> None:
    """Raise `MLIRError` unless both forms of the valid `op` read back the same with the plugins of `context`."""

    def through_text(generic: bool) -> Operation:
        text = op.to_text(generic=generic, debug_info=locations)
        return context.sibling().parse(text, "<printed>", implicit_module=False)

    # A custom form may leave out the locations of block arguments, as that of a loop does.
    _check(op, "the custom form", partial(through_text, generic=False), locations=False)
    _check(op, "the generic form", partial(through_text, generic=True), locations=locations)


def _through_format(op: Operation, format: str) -> Operation:
    data = op.context.serialize(op, format, verify=False)
    return op.context.sibling().read(data, f"<{format}>", format=format, implicit_module=False)


def _check(op: Operation, form: str, write_and_read: Callable[[], Operation], locations: bool) -> None:
    try:
        # The error below tells all, and the input's warnings have been given once.
        with op.context.diagnostics.handler(lambda diagnostic: None):
            copy = write_and_read()
    except MLIRError as error:
        raise MLIRError(op.diagnostic(f"{form} does not read back").note(str(error))) from error
    if (expected := _plain_text(op, locations)) != (found := _plain_text(copy, locations)):
        changes = "\n".join(["the first lines that differ are", *_first_difference(expected, found)])
        raise MLIRError(op.diagnostic(f"{form} reads back as different IR").note(changes))


def _plain_text(op: Operation, locations: bool) -> str:
    """The generic form, without retained names, and with the default of each absent property.

    Text is compared because the resources and identified types of two readings are never the same objects.
    """
    plain = op.clone()
    plain.document = document = Document(op.context)
    if op.document is not None:
        document.unclaimed_dialect_resources = op.document.unclaimed_dialect_resources
    for inner in plain.walk():
        for field, value in zip(inner.definition.properties, inner._properties, strict=False):
            if value is None and field.default is not None:
                inner.properties[field.key] = field.default
    text = plain.to_text(generic=True, debug_info=locations)
    plain.erase()
    return text


def _first_difference(expected: str, found: str) -> Iterator[str]:
    """The first lines that differ. A full diff would take quadratic time."""
    old, new = expected.split("\n"), found.split("\n")
    start = next((at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))
    old, new = old[start : start + _LINES_SHOWN], new[start : start + _LINES_SHOWN]
    yield from (f"-{line}" for line in old if line not in new)
    yield from (f"+{line}" for line in new if line not in old)
