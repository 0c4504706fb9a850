"""`opt` over many files, from the command line and from Python."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, as_completed
from contextlib import closing
from functools import lru_cache
from typing import NamedTuple

from mlir_core.cli.arguments import PROGRAM, UsageError, take_plugin_flags
from mlir_core.cli.files import collected_reports, describe_os_error, report
from mlir_core.cli.job import Job
from mlir_core.cli.opt import Request, read_flags
from mlir_core.cli.outputs import plan_outputs
from mlir_core.cli.workers import Workers
from mlir_core.context import Context
from mlir_core.diagnostics import MLIRError, counted
from mlir_core.plugin.files import MODULE_PREFIX, load_plugin
from mlir_core.source import decode_text


class FileResult(NamedTuple):
    """How one input of a batch fared. `messages` is what the command shows about it on standard error."""

    input: str
    output: str
    ok: bool
    messages: str


class _Order(NamedTuple):
    """All that a worker needs besides the file, as plain data."""

    arguments: tuple[str, ...]
    disabled: tuple[str, ...]
    plugin_files: tuple[str, ...]
    working_folder: str
    token: bytes
    """Keeps a worker or a scheduler from reusing what it remembers of an earlier batch."""


def run_batch(
    inputs: Iterable[str | os.PathLike[str]],
    output_dir: str | os.PathLike[str],
    flags: Sequence[str] = (),
    *,
    executor: Executor | None = None,
) -> list[FileResult]:
    """Do what `mlir-core opt INPUTS --output-dir OUTPUT_DIR FLAGS` does, and return the results in the inputs' order.

    The workers of `executor` must see the same files and plugins; by default there is a process for each core.
    A bad file only fails its own result. Bad flags and clashing outputs raise `ValueError`, and a bad pipeline
    `MLIRError`, before anything is written.
    """
    if isinstance(inputs, str) or isinstance(flags, str):
        raise TypeError("the inputs and the flags are lists, not single strings")
    try:
        order = _order(*take_plugin_flags([f"--output-dir={os.fspath(output_dir)}", *flags]))
        request = _request(order)
        if request.flags.files:
            raise ValueError(f"expected only flags, but got '{request.flags.files[0]}'")
        outputs = _plan([os.fspath(path) for path in inputs], request)
    except UsageError as error:
        raise ValueError(str(error)) from None
    with Workers(request.flags.jobs) as workers:
        results = {result.input: result for result in _results(order, outputs, executor or workers)}
    return [results[path] for path in outputs]


def command(arguments: Sequence[str], request: Request) -> int:
    """Run the batch of a command line, and return the exit status."""
    if not request.flags.files:
        raise UsageError(f"{PROGRAM} opt: error: --output-dir needs at least one input file")
    plugins = request.context.plugins
    disabled = [plugin.name for plugin in plugins if plugin.status == "disabled"]
    modules = [sys.modules[plugin.module_name] for plugin in plugins if plugin.module_name.startswith(MODULE_PREFIX)]
    order = _order(disabled, [str(module.__file__) for module in modules], arguments)
    outputs = _plan(request.flags.files, request)
    with Workers(request.flags.jobs) as workers, closing(_Progress(list(outputs))) as progress:
        for result in _results(order, outputs, workers):
            progress.add(result)
    report(progress.summary())
    return int(progress.failed > 0)


def _order(disabled: list[str], files: list[str], arguments: Sequence[str]) -> _Order:
    return _Order(tuple(arguments), tuple(disabled), tuple(map(os.path.abspath, files)), os.getcwd(), os.urandom(16))


@lru_cache(maxsize=4)
def _request(order: _Order) -> Request:
    context = Context(plugins=dict.fromkeys(map(load_plugin, order.plugin_files)), disable=order.disabled)
    return read_flags(order.arguments, context)


def _plan(inputs: Iterable[str], request: Request) -> dict[str, str]:
    """Each input's output, once the mistakes that would fail them all are ruled out."""
    flags, context, format = request
    Job(flags, context, output_format=format)
    outputs = plan_outputs(inputs, flags.output_dir, context, format)
    os.makedirs(flags.output_dir, exist_ok=True)
    return outputs


def _results(order: _Order, outputs: dict[str, str], executor: Executor) -> Iterator[FileResult]:
    """The results, as they come."""
    futures: dict[Future[FileResult], str] = {}
    try:
        for path, output in outputs.items():
            try:
                futures[executor.submit(_process, order, path, output)] = path
            except BrokenExecutor as fault:
                yield _failure(path, output, fault)
        for future in as_completed(futures):
            path = futures.pop(future)
            try:
                result = future.result()
            except Exception as fault:
                result = _failure(path, outputs[path], fault)
            yield result
    finally:
        for future in futures:
            future.cancel()


def _process(order: _Order, path: str, output: str) -> FileResult:
    """One file, in a worker."""
    folder = "" if os.getcwd() == order.working_folder else order.working_folder
    source, target = os.path.join(folder, path), os.path.join(folder, output)
    with collected_reports() as messages:
        try:
            flags, context, format = _request(order)
            os.makedirs(os.path.dirname(target), exist_ok=True)
            job = Job(flags, context.sibling(), output_format=format)
            result = FileResult(path, output, job.run(source, target, decode_text(os.fsencode(path))) == 0, "")
        except Exception as fault:
            result = _failure(path, output, fault)
    if not gc.isenabled():  # Threads whose work overlaps would keep the collector resting for the whole batch.
        gc.collect()
    return result._replace(messages="\n".join(filter(None, [*messages, result.messages])))


def _failure(path: str, output: str, fault: Exception) -> FileResult:
    if isinstance(fault, OSError):
        reason = describe_os_error(fault).removeprefix(f"{path}: ")
    elif isinstance(fault, MemoryError):
        reason = "out of memory"
    elif isinstance(fault, MLIRError | BrokenExecutor):
        reason = str(fault).removeprefix("error: ").removeprefix(f"{path}: ")
    else:
        reason = f"{type(fault).__name__}: {fault}"
    return FileResult(path, output, False, f"{path}: error: {reason}")


class _Progress:
    """Shows each file's messages in the inputs' order and, on a terminal, a count below them."""

    def __init__(self, inputs: list[str]) -> None:
        self._inputs = inputs
        self._results: dict[str, FileResult] = {}
        self._shown = self.failed = 0
        self._on_terminal = sys.stderr is not None and sys.stderr.isatty()
        self._count = ""
        self._show_count()

    def add(self, result: FileResult) -> None:
        self._results[result.input] = result
        self.failed += not result.ok
        while self._shown < len(self._inputs) and (due := self._results.get(self._inputs[self._shown])):
            self._shown += 1
            if due.messages:
                self.close()
                report(due.messages)
        self._show_count()

    def _show_count(self) -> None:
        if self._on_terminal:
            self._count = f"{len(self._results)}/{len(self._inputs)} files, {self.failed} failed"
            report(f"\r{self._count}", end="")

    def close(self) -> None:
        """Wipe the count."""
        if self._count:
            report(f"\r{' ' * len(self._count)}\r", end="")
            self._count = ""

    def summary(self) -> str:
        total = len(self._inputs)
        failures = [f"failed: {path}" for path in self._inputs if not self._results[path].ok]
        return "\n".join([*failures, f"{counted(total, 'file')}: {total - self.failed} written, {self.failed} failed"])
