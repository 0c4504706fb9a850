"""`opt` over many files, from the command line and from Python."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, as_completed
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mlir_core.cli.arguments import PROGRAM, UsageError, take_plugin_flags
from mlir_core.cli.collector import collector
from mlir_core.cli.job import Job
from mlir_core.cli.opt import Request, read_flags
from mlir_core.cli.outputs import Task, digest_of, plan_tasks
from mlir_core.cli.reports import collected_reports, describe_os_error, report
from mlir_core.cli.signals import unwinding_on_signals
from mlir_core.cli.workers import Workers
from mlir_core.context import Context
from mlir_core.support.diagnostics import MLIRError, counted
from mlir_core.support.files import read_file
from mlir_core.support.source import as_typed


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
        disabled, files, arguments = take_plugin_flags([f"--output-dir={os.fspath(output_dir)}", *flags])
        request = read_flags(arguments, Context(plugins=files, disable=disabled))
        if request.flags.files:
            raise ValueError(f"expected only flags, but got '{request.flags.files[0]}'")
        order = _order(request)
        tasks = _plan([os.fspath(path) for path in inputs], request)
    except UsageError as error:
        raise ValueError(str(error)) from None
    with unwinding_on_signals(), Workers(request.flags.jobs) as workers:
        results = {result.input: result for result in _results(order, tasks, executor or workers)}
    return [results[task.input] for task in tasks]


def command(request: Request) -> int:
    """Run the batch of a command line, and return the exit status."""
    if not request.flags.files:
        raise UsageError(f"{PROGRAM} opt: error: --output-dir needs at least one input file")
    order = _order(request)
    tasks = _plan(request.flags.files, request)
    progress = _Progress([task.input for task in tasks])
    with unwinding_on_signals(), Workers(request.flags.jobs) as workers, closing(progress):
        for result in _results(order, tasks, workers):
            progress.add(result)
    report(progress.summary())
    return int(progress.failed > 0)


def _order(request: Request) -> _Order:
    """Workers get the plugins that are active here, so they neither import a disabled one nor warn of a broken one."""
    left_out = tuple(plugin.name for plugin in request.context.plugins if plugin.status != "active")
    files = tuple(plugin.file for plugin in request.context.plugins if plugin.file)
    for file in filter(_is_stream, files):
        raise UsageError(f"{PROGRAM} opt: error: each worker reads the plugin {file}, so it must be a regular file")
    return _Order(request.flag_words, left_out, files, os.getcwd(), os.urandom(16))


@lru_cache(maxsize=4)
def _request(order: _Order) -> Request:
    return read_flags(order.arguments, Context(plugins=map(Path, order.plugin_files), disable=order.disabled))


def _plan(inputs: Iterable[str], request: Request) -> list[Task]:
    """The work to do, once the mistakes that would fail all of it are ruled out."""
    Job(request.flags, request.context, output_format=request.format)
    tasks = plan_tasks(inputs, request)
    os.makedirs(request.flags.output_dir, exist_ok=True)
    return tasks


def _results(order: _Order, tasks: list[Task], executor: Executor) -> Iterator[FileResult]:
    """The results, as they come."""
    futures: dict[Future[FileResult], Task] = {}
    try:
        for task in tasks:
            try:
                futures[executor.submit(_process, order, task)] = task
            except BrokenExecutor as fault:
                yield _failure(task, fault)
        for future in as_completed(futures):
            task = futures.pop(future)
            try:
                result = future.result()
            except Exception as fault:
                result = _failure(task, fault)
            yield result
    finally:
        for future in futures:
            future.cancel()


def _process(order: _Order, task: Task) -> FileResult:
    """One file, in a worker."""
    folder = "" if os.getcwd() == order.working_folder else order.working_folder
    source, target = os.path.join(folder, task.input), os.path.join(folder, task.output)
    size = 0
    with collected_reports() as messages:
        try:
            size = os.path.getsize(source)
            _check_files(task, source, target)
            request = _request(order)
            os.makedirs(os.path.dirname(target), exist_ok=True)
            job = Job(request.flags, request.context.sibling(), output_format=request.format)
            result = FileResult(task.input, task.output, job.run(source, target, as_typed(task.input)) == 0, "")
        except (Exception, SystemExit) as fault:
            result = _failure(task, fault)
    collector.free_input(size)
    return result._replace(messages="\n".join(filter(None, [*messages, result.messages])))


def _check_files(task: Task, source: str, target: str) -> None:
    if _is_stream(source):
        raise MLIRError("a batch reads only regular files, and this is a pipe or a device")
    if _is_stream(target):
        raise MLIRError(f"a batch writes only regular files, and {task.output} is a pipe or a device")
    # An executor may try a file again after its worker wrote it and died. It must not go through the passes twice.
    if task.digest is not None and digest_of(read_file(source)[0]) != task.digest:
        raise MLIRError("the file has been rewritten since the batch began, and is left as it is now")


def _is_stream(path: str) -> bool:
    """Whether opening `path` might wait forever, or mean something else in each process."""
    return os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path))


def _failure(task: Task, fault: BaseException) -> FileResult:
    path = task.input
    if isinstance(fault, OSError):
        reason = describe_os_error(fault).removeprefix(f"{path}: ")
    elif isinstance(fault, MemoryError):
        reason = "out of memory"
    elif isinstance(fault, MLIRError | BrokenExecutor):
        reason = str(fault).removeprefix("error: ").removeprefix(f"{path}: ")
    else:
        reason = f"{type(fault).__name__}: {fault}"
    return FileResult(path, task.output, False, f"{path}: error: {reason}")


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
