"""What this plugin does for the kernel besides syntax. Most runs need little of it."""

from functools import cached_property
from typing import Any

from mlir_builtin.deferred import load


def _on_first_use(reference: str) -> Any:
    return cached_property(lambda _: load(reference))


class BuiltinServices:
    pipelines = _on_first_use("pipelines.lookup")
    running = _on_first_use("pipelines.running")
    sections = _on_first_use("resource_sections")
    display = _on_first_use("display")
    pickling = _on_first_use("pickling")
    symbol_uses = _on_first_use("symbol_uses:SymbolUses")
    advice = _on_first_use("outdated.advice")
    long_files = _on_first_use("long_files")
    late_dialects = _on_first_use("outdated.late_dialects")
