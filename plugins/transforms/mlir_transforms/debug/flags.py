"""The listeners behind `--mlir-pass-statistics` and `--trace-rewrites`."""

from __future__ import annotations

from contextlib import ExitStack

from mlir_core import Context, Operation, Pass, PassListener
from mlir_core.cli import report
from mlir_transforms.debug.statistics import PassStatistics
from mlir_transforms.debug.tracing import trace_rewrites


class StatisticsReporter(PassStatistics):
    """Shows the report when the pipeline is over, or a pass of it has failed."""

    def __init__(self, context: Context) -> None:
        super().__init__()

    def pass_failed(self, pass_: Pass, op: Operation) -> None:
        super().pass_failed(pass_, op)
        if not self._entered:
            report(f"{self}\n")

    def after_pipeline(self, op: Operation) -> None:
        report(f"{self}\n")


class TraceReporter(PassListener):
    """Shows each attempt as it ends, after the names of the passes that it is in."""

    def __init__(self, context: Context) -> None:
        self._passes: list[str] = []
        self._tracing = ExitStack()

    def before_pass(self, pass_: Pass, op: Operation) -> None:
        if not self._passes:
            self._tracing.enter_context(trace_rewrites(lambda attempt: report(f"[{'/'.join(self._passes)}] {attempt}")))
        self._passes.append(pass_.name)

    def pass_succeeded(self, pass_: Pass, op: Operation) -> None:
        self._passes.pop()
        if not self._passes:
            self._tracing.close()

    pass_failed = pass_succeeded
