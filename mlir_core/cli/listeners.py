"""What watches the passes for the command: IR dumps, timing, and the listeners of plugins."""

from __future__ import annotations

import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from mlir_core.cli.reports import report
from mlir_core.rewrite.passes import Pass, PassListener
from mlir_core.support.diagnostics import MLIRError, PluginError
from mlir_core.support.plugin_errors import blaming

if TYPE_CHECKING:
    from mlir_core.context import Context
    from mlir_core.dialect.operation import Operation
    from mlir_core.plugin.entries import Entry


class PluginListener(PassListener):
    """The listener that a plugin's factory makes, with its crashes put down to that plugin."""

    def __init__(self, entry: Entry, factory: Callable[[Context], object], context: Context) -> None:
        self._blaming = partial(blaming, context, factory, lead=f"in the pass listener '{entry.name}', ")
        with self._blaming():
            listener = factory(context)
        if not isinstance(listener, PassListener):
            raise PluginError(f"{entry.plugin} makes {listener!r} for '{entry.name}'; give a PassListener")
        self._listener = listener

    def before_pass(self, pass_: Pass, op: Operation) -> None:
        with self._blaming():
            self._listener.before_pass(pass_, op)

    def after_pass(self, pass_: Pass, op: Operation) -> None:
        with self._blaming():
            self._listener.after_pass(pass_, op)

    def pass_succeeded(self, pass_: Pass, op: Operation) -> None:
        with self._blaming():
            self._listener.pass_succeeded(pass_, op)

    def pass_failed(self, pass_: Pass, op: Operation) -> None:
        try:
            with self._blaming():
                self._listener.pass_failed(pass_, op)
        except MLIRError as error:  # It must not hide why the pass failed.
            report(str(error))

    def after_pipeline(self, op: Operation) -> None:
        with self._blaming():
            self._listener.after_pipeline(op)


class IRPrinter(PassListener):
    """Shows the IR where the `--mlir-print-ir-*` flags ask for it."""

    def __init__(self, flags: Namespace, show: Callable[[Operation], str]) -> None:
        self._flags = flags
        self._show = show
        self._before: list[Operation | None] = []
        """For each running pass, a copy of its op if a change must be noticed."""

    def before_pass(self, pass_: Pass, op: Operation) -> None:
        if self._flags.mlir_print_ir_before_all or pass_.name in self._flags.mlir_print_ir_before:
            self._dump(f"Before {pass_.name}", op)
        self._before.append(op.clone() if self._flags.mlir_print_ir_after_change and self._shows_after(pass_) else None)

    def pass_succeeded(self, pass_: Pass, op: Operation) -> None:
        before = self._before.pop()
        if self._flags.mlir_print_ir_after_failure or not self._shows_after(pass_):
            return
        if before is None or not op.is_equivalent(before, compare_locations=True):
            self._dump(f"After {pass_.name}", op)

    def pass_failed(self, pass_: Pass, op: Operation) -> None:
        self._before.pop()
        if self._shows_after(pass_) and not op.is_erased:
            try:
                self._dump(f"After {pass_.name} Failed", op)
            except MLIRError as error:  # It must not hide why the pass failed.
                report(str(error))

    def _shows_after(self, pass_: Pass) -> bool:
        flags = self._flags
        if flags.mlir_print_ir_after_all or flags.mlir_print_ir_after_failure:
            return True
        return bool(pass_.name in chosen if (chosen := flags.mlir_print_ir_after) else flags.mlir_print_ir_after_change)

    def _dump(self, when: str, op: Operation) -> None:
        report(f"// -----// IR Dump {when} //----- //\n{self._show(op).rstrip()}\n")


class Timer(PassListener):
    """Adds up the time of each pass of the pipeline, which includes that of the passes it runs itself."""

    def __init__(self) -> None:
        self._start = self._pass_start = time.perf_counter()
        self._depth = 0
        self._seconds: dict[Pass, float] = {}

    def before_pass(self, pass_: Pass, op: Operation) -> None:
        self._depth += 1
        if self._depth == 1:
            self._pass_start = time.perf_counter()

    def after_pass(self, pass_: Pass, op: Operation) -> None:
        if self._depth == 1:
            self._seconds[pass_] = self._seconds.get(pass_, 0) + time.perf_counter() - self._pass_start

    def pass_succeeded(self, pass_: Pass, op: Operation) -> None:
        self._depth -= 1

    pass_failed = pass_succeeded

    def lines(self) -> Iterator[str]:
        total = time.perf_counter() - self._start
        rows = [(pass_.name, seconds) for pass_, seconds in self._seconds.items()]
        rows += [("(reading, verifying and writing)", total - sum(self._seconds.values())), ("total", total)]
        yield " seconds   share  pass"
        for name, seconds in rows:
            yield f"{seconds:8.4f}  {seconds / total:6.1%}  {name}"
