"""`mlir-core plugins`."""

from __future__ import annotations

from collections.abc import Iterator

from mlir_core.cli.arguments import PROGRAM, CommandLine, show
from mlir_core.cli.opt import opt_command_line
from mlir_core.context import Context
from mlir_core.plugin.entries import Entry, Plugin
from mlir_core.plugin.loading import plugin_name
from mlir_core.plugin.registry import Registry
from mlir_core.support.diagnostics import PluginError


def command(arguments: list[str], context: Context) -> int:
    CommandLine("plugins", "List the plugins and what each provides.").parse(arguments)
    lines = [line for plugin in context.plugins for line in _describe(plugin, context.plugins)]
    if replaced := [f"  {line}" for line in _replacements(context)]:
        lines += ["", "replaced:", *replaced]
    show("".join(f"{line}\n" for line in lines))
    return 0


def _describe(plugin: Plugin, registry: Registry) -> Iterator[str]:
    origin = " ".join(plugin.distribution or [plugin_name(plugin.module_name) or plugin.name])
    yield f"{plugin.name} ({origin})" + ("" if plugin.status == "active" else f": {plugin.status}")
    for kind in registry.kinds:
        if names := dict.fromkeys(entry.name for entry in registry.entries(kind) if entry.plugin is plugin):
            yield f"  {_label(kind, *names)}"


def _label(kind: str, *names: str) -> str:
    if kind == "hookspecs":
        kind, names = "hooks", tuple(f"register_{name}" for name in names)
    return f"{kind.replace('_', ' ')}: {', '.join(names)}".removesuffix(": ")


def _replacements(context: Context) -> Iterator[str]:
    """A line for each bundled thing that has given way to a user's plugin."""
    for loser, winner in context.plugins.replaced:
        yield _replacement(_label(loser.kind, loser.name), loser, winner)
    for name in ("opt", "translate"):
        for winner in context.plugins.named("commands", name):
            yield _replacement(_label("commands", name), None, winner)
    for loser in context.plugins.entries("serializers"):
        for magic in loser.details.get("magic", ()):
            for winner in context.plugins._formats_of(magic)[:1]:
                if loser.plugin.is_bundled and not winner.plugin.is_bundled:
                    yield _replacement(f"magic: {magic!r}", loser, winner)
    try:
        flags = opt_command_line(context).settle_offers()
    except PluginError as error:  # The listing is how users find out who clashes, so it goes on.
        yield str(error)
    else:
        yield from (_replacement(_label("flags", flag), old, new) for flag, old, new in flags)


def _replacement(what: str, loser: Entry | None, winner: Entry) -> str:
    return f"{what} of {loser.plugin.name if loser else PROGRAM}, by {winner.plugin.name}"
