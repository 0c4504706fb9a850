"""`mlir-core translate`."""

from __future__ import annotations

from functools import partial

from mlir_core.cli.arguments import escape_help
from mlir_core.cli.job import Job, command_line, refuse_ignored_flags, show_passes
from mlir_core.context import Context


def command(arguments: list[str], context: Context) -> int:
    line = command_line("translate", "Convert between MLIR and a plugin's format. Flags take one dash or two.", context)
    translations = line.add_argument_group("translations")
    choices = []
    for entry in context.plugins.entries("serializers"):
        summary = escape_help(entry.details.get("help", f"the format '{entry.name}'"))
        for verb, action, dest in (("serialize", "write", "writers"), ("deserialize", "read", "readers")):
            choices.append(f"--{verb}-{entry.name}")
            add = partial(
                translations.add_argument,
                action="append_const",
                const=entry.name,
                dest=dest,
                help=f"{action} {summary}",
            )
            line.offer(choices[-1], entry, add)
            if dest == "writers" and (flag := entry.details.get("translate_flag")):
                line.offer(f"--{flag}", entry, add)
    line.set_defaults(readers=[], writers=[])
    flags = line.parse(arguments)
    refuse_ignored_flags(line, flags, context, next(iter(flags.writers), None))
    if flags.list_passes:
        return show_passes(context)
    if not choices:
        line.error("no active plugin provides a format to translate to or from")
    if not flags.readers and not flags.writers:
        line.error(f"choose a translation: {', '.join(choices)}")
    if len(set(flags.readers)) > 1 or len(set(flags.writers)) > 1:
        line.error("choose at most one format to read and one to write")
    if flags.writers and flags.printer is not None:
        line.error("--printer and --serialize-NAME both choose the output; give one")
    if flags.readers and flags.split_input_file:
        line.error(f"--split-input-file has no effect on the format '{flags.readers[0]}'")
    job = Job(flags, context, next(iter(flags.readers), None), next(iter(flags.writers), None))
    return job.run(flags.file, flags.output)
