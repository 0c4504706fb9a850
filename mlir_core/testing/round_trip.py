"""Holds a dialect's printers and parsers together."""

from __future__ import annotations

from mlir_core.cli.round_trip import verify_text_round_trip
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
    try:
        verify_text_round_trip(op, context)
    except MLIRError as error:
        raise AssertionError(str(error)) from None
