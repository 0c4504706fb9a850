"""Holds a dialect's printers and parsers together."""

from __future__ import annotations

from difflib import unified_diff

from mlir_core.context import Context
from mlir_core.dialect.operation import Operation
from mlir_core.support.diagnostics import MLIRError


def assert_round_trips(ir: str | Operation, context: Context | None = None) -> None:
    """Assert that `ir`, printed in custom and in generic form, reads back as the same IR.

    `context` defaults to an op's own, and for text to a new one. IR that is invalid to begin with raises `MLIRError`.
    """
    __tracebackhide__ = True
    if isinstance(ir, str):
        context = context or Context()
        op = context.sibling().parse(ir)
    else:
        context, op = context or ir.context, ir
        op.verify()
    expected = op.to_text(generic=True)
    for form, text in (("custom", op.to_text()), ("generic", expected)):
        try:
            reread = context.sibling().parse(text, f"<{form} form>", implicit_module=False)
        except MLIRError as error:
            raise AssertionError(f"the {form} form does not read back:\n{error}\n\n{text}") from None
        found = reread.to_text(generic=True)
        if found != expected:
            changes = unified_diff(expected.splitlines(), found.splitlines(), "original", "read back", lineterm="")
            raise AssertionError("\n".join([f"the {form} form reads back as different IR:", *changes]))
