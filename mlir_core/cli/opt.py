"""`mlir-core opt`."""

from __future__ import annotations

from mlir_core.cli.files import write_text
from mlir_core.cli.job import Job, command_line, show_passes
from mlir_core.context import Context


def command(arguments: list[str], context: Context) -> int:
    line = command_line("opt", "Read, verify, transform and print MLIR. Flags take one dash or two.", context)
    line.add_switch("--show-dialects", "list the available dialects, and do nothing else")
    for entry in context.plugins.entries("serializers"):
        if flag := entry.details.get("opt_flag"):
            line.check_flag_is_free(f"--{flag}", entry.plugin)
            summary = entry.details.get("help", f"the format '{entry.name}'").replace("%", "%%")
            line.add_switch(f"--{flag}", f"write {summary} instead of text", dest=f"emit {entry.name}")
    flags = line.parse_with_plugin_flags(arguments, context)
    if flags.list_passes:
        return show_passes(context)
    if flags.show_dialects:
        write_text(f"Available Dialects: {','.join(context.dialect_names)}\n")
        return 0
    formats = [name.removeprefix("emit ") for name, given in vars(flags).items() if name.startswith("emit ") and given]
    if len(formats) + bool(flags.printer) > 1:
        line.error("choose at most one printer or format to write")
    return Job(flags, context, output_format=next(iter(formats), None)).run()
