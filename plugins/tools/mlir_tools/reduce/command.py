"""The command line of `mlir-core reduce`."""

from __future__ import annotations

import errno
import os
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from mlir_core import Context, MLIRError, Operation
from mlir_core.cli import CommandLine, add_input_flags, read_input, report, unwinding_on_signals, write_output
from mlir_core.support import counted, encode_text
from mlir_tools.reduce.oracle import Command, Criterion, Outcome
from mlir_tools.reduce.search import Candidate, Search


def command(arguments: list[str], context: Context) -> int:
    flags, words = _parse(arguments, context)
    data, name = read_input(flags.file)
    context.allow_unregistered |= flags.allow_unregistered_dialect
    op = context.read(data, name, implicit_module=not flags.no_implicit_module)
    with unwinding_on_signals(), TemporaryDirectory(prefix="mlir-reduce-") as folder:
        # The input's own name may mean something to a shell that the command starts.
        suffix = Path(name).suffix
        path = Path(folder, "candidate" + (suffix if suffix[1:].isalnum() else ".mlir"))
        runner = Command(words, path, flags.timeout)
        still_fails = partial(runner.still_fails, criterion=_criterion(runner.run(data), flags))
        write = _writer(op, data, still_fails)
        search = Search(Candidate(op, write(op)), write, still_fails)
        try:
            for step in search.improvements():
                report(f"fewer {step}: {_describe(search.best)}")
        finally:
            write_output(flags.output, search.best.data)
            first = _describe(Candidate(op, data))
            report(f"from {first} to {_describe(search.best)}, in {counted(runner.runs, 'run')}")
    return 0


def _parse(arguments: list[str], context: Context) -> tuple[Namespace, list[str]]:
    line = CommandLine(
        "reduce",
        "Shrink FILE while COMMAND keeps failing on it in the same way. In COMMAND, {} stands for the file to try;"
        " without it, the file is the last argument.",
        "FILE [-o OUT] -- COMMAND...",
    )
    line.add_argument("file", metavar="FILE", help="a valid file in any format, or - for standard input")
    line.add_argument("-o", dest="output", metavar="OUT", default="-", help="the result; standard output by default")
    line.add_argument("--match", metavar="TEXT", help="the failure is that COMMAND prints this text")
    line.add_argument("--status", metavar="N", type=int, help="the failure is this exit status, whatever the message")
    line.add_argument("--timeout", metavar="SECONDS", type=float, default=60, help="for each run; 60 by default")
    add_input_flags(line, context)
    split = arguments.index("--") if "--" in arguments else len(arguments)
    flags, words = line.parse(arguments[:split]), arguments[split + 1 :]
    if not words:
        line.error("give the command that fails after '--'")
    if not 0 < flags.timeout < float("inf"):
        line.error("--timeout takes a number of seconds above 0")
    if flags.output != "-":
        output = Path(flags.output)
        if output.exists() and flags.file != "-" and output.samefile(flags.file):
            line.error("the output is the input, which is never changed; choose another name")
        # Found out only at the end, this would cost the result.
        if output.is_dir() or not os.access(output if output.exists() else output.resolve().parent, os.W_OK):
            raise OSError(errno.EACCES, "cannot be written", flags.output)
    return flags, words


def _criterion(first: Outcome, flags: Namespace) -> Criterion:
    """What counts as the failure, going by the flags and the run on the input itself."""
    is_given = flags.match is not None or flags.status is not None
    status = first.status if flags.status is None else flags.status
    criterion = Criterion(status, flags.match, None if is_given else first.message)
    if not criterion.holds(first) or (status == 0 and not is_given):
        missing = f", and does not print '{flags.match}'" if status == first.status and is_given else ""
        said = f"\n{first.errors.rstrip()}" if first.errors.strip() else ""
        raise MLIRError(
            f"nothing to reduce: on the input, the command ends with {first.describe_status()}{missing}{said}"
        )
    text = criterion.text or criterion.message
    report(f"keeping {first.describe_status()}" + (f" and: {text}" if text else ""))
    return criterion


def _writer(op: Operation, data: bytes, still_fails: Callable[[bytes], bool]) -> Callable[[Operation], bytes]:
    """The plainest way to write IR in the input's format that keeps the failure."""
    if format := op.context.plugins.format_of(data):
        writers = [partial(op.context.serialize, format=format, verify=False)]
    else:
        writers = [partial(_text, debug_info=it, generic=generic) for generic in (False, True) for it in (False, True)]
    for write in writers:
        if still_fails(write(op)):
            return write
    raise MLIRError(
        "the failure goes away when the input is only read and written again;"
        " it depends on the spelling, or differs from run to run (--match says what counts)"
    )


def _text(op: Operation, **options: bool) -> bytes:
    return encode_text(op.to_text(assume_verified=True, **options))


def _describe(candidate: Candidate) -> str:
    ops, size = candidate.size
    return f"{counted(ops, 'op')} and {counted(size, 'byte')}"
