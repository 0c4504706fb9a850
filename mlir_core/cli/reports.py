"""What the command says on standard error."""

from __future__ import annotations

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from mlir_core.cli.files import write_stream
from mlir_core.support.source import as_typed, encode_text

_this_thread = threading.local()


def report(message: str, end: str = "\n") -> None:
    """Write a line to standard error, if there still is one."""
    if (collected := getattr(_this_thread, "reports", None)) is not None:
        collected.append(message)
        return
    with suppress(OSError):
        write_stream(sys.stderr, [encode_text(message + end)])


@contextmanager
def collected_reports() -> Iterator[list[str]]:
    """Inside the `with` block, this thread's reports go to a list instead."""
    _this_thread.reports = []
    try:
        yield _this_thread.reports
    finally:
        del _this_thread.reports


def describe_os_error(error: OSError) -> str:
    reason = error.strerror or str(error)
    return f"{as_typed(str(error.filename))}: {reason}" if error.filename is not None else reason
