"""`mlir-core opt`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from mlir_core.cli.arguments import CommandLine, escape_help, show
from mlir_core.cli.files import STANDARD_STREAM
from mlir_core.cli.job import Job, command_line, refuse_ignored_flags, show_passes
from mlir_core.context import Context


class Request(NamedTuple):
    """A command line that makes sense. `format` names the serializer to write with, if it is not text."""

    flags: Namespace
    context: Context
    format: str | None
    flag_words: tuple[str, ...]
    """The arguments without the files."""


def command(arguments: list[str], context: Context) -> int:
    flags, _, format, _ = request = read_flags(arguments, context)
    if flags.list_passes:
        return show_passes(context)
    if flags.show_dialects:
        show(f"Available Dialects: {','.join(context.dialect_names)}\n")
        return 0
    if flags.output_dir is None:
        return Job(flags, context, output_format=format).run(next(iter(flags.files), STANDARD_STREAM), flags.output)
    from mlir_core.cli import batch

    return batch.command(request)


def opt_command_line(context: Context) -> CommandLine:
    description = "Read, verify, transform and print MLIR. Flags take one dash or two."
    line = command_line("opt", description, context, many_files=True)
    line.add_switch("--show-dialects", "list the available dialects, and do nothing else")
    for entry in context.plugins.entries("serializers"):
        if flag := entry.details.get("opt_flag"):
            summary = escape_help(entry.details.get("help", f"the format '{entry.name}'"))
            add = partial(line.add_switch, help=f"write {summary} instead of text", dest=f"emit {entry.name}")
            line.offer(f"--{flag}", entry, add)
    return line


def read_flags(arguments: Sequence[str], context: Context) -> Request:
    line = opt_command_line(context)
    flags = line.parse(arguments)
    formats = [name.removeprefix("emit ") for name, given in vars(flags).items() if name.startswith("emit ") and given]
    if len(formats) + (flags.printer is not None) > 1:
        line.error("choose at most one printer or format to write")
    if flags.output_dir is None and flags.files[1:]:
        line.error(f"there are {len(flags.files)} inputs, so --output-dir must say where their results go")
    if flags.output_dir is not None and flags.output is not None:
        line.error("-o and --output-dir both choose the output; give one")
    if flags.output_dir == "":
        line.error("--output-dir needs a folder")
    if flags.output_dir is None and flags.jobs is not None:
        line.error("--jobs has no effect without --output-dir")
    if flags.show_dialects:
        line.check_stands_alone("--show-dialects")
    format = next(iter(formats), None)
    refuse_ignored_flags(line, flags, context, format)
    return Request(flags, context, format, line.flag_words)
