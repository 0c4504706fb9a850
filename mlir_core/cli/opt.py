"""`mlir-core opt`."""

from __future__ import annotations

from mlir_core.cli.files import write_text
from mlir_core.cli.job import Job, command_line, show_passes
from mlir_core.context import Context


def command(arguments: list[str], context: Context) -> int:
    line = command_line("opt", "Read, verify, transform and print MLIR. Flags take one dash or two.", context)
    line.add_switch("--show-dialects", "list the available dialects, and do nothing else")
    flags = line.parse_with_plugin_flags(arguments, context)
    if flags.list_passes:
        return show_passes(context)
    if flags.show_dialects:
        write_text(f"Available Dialects: {','.join(context.dialect_names)}\n")
        return 0
    return Job(flags, context).run()
