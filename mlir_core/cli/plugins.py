"""`mlir-core plugins`."""

from __future__ import annotations

from collections.abc import Iterator

from mlir_core.cli.arguments import CommandLine, show
from mlir_core.context import Context
from mlir_core.plugin.loading import plugin_name
from mlir_core.plugin.registry import KINDS, Plugin, Registry


def command(arguments: list[str], context: Context) -> int:
    CommandLine("plugins", "List the plugins and what each provides.").parse(arguments)
    show("".join(f"{line}\n" for plugin in context.plugins for line in _describe(plugin, context.plugins)))
    return 0


def _describe(plugin: Plugin, registry: Registry) -> Iterator[str]:
    origin = " ".join(plugin.distribution or [plugin_name(plugin.module_name) or plugin.name])
    yield f"{plugin.name} ({origin})" + ("" if plugin.status == "active" else f": {plugin.status}")
    for kind in KINDS:
        if names := dict.fromkeys(entry.name for entry in registry.entries(kind) if entry.plugin is plugin):
            yield f"  {kind.replace('_', ' ')}: {', '.join(names)}".removesuffix(": ")
