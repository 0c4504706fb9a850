"""Write docs/dialects.md from the plugin registry. Run it with a Python that has mlir-core installed."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from pathlib import Path

from mlir_core import Context, Dialect
from mlir_core.plugin.entries import Entry

PAGE = Path(__file__).resolve().parent.parent / "docs/dialects.md"
MODULES = {
    "builtin": ["mlir_builtin"],
    "dlti": ["mlir_llvm.dlti"],
    "llvm": ["mlir_llvm.llvm", "mlir_llvm.llvm.intr"],
    "spirv": ["mlir_spirv.ops", "mlir_spirv.types", "mlir_spirv.attributes", "mlir_spirv.enums"],
}
INTRODUCTION = """\
# Dialects

These dialects come with mlir-core. Each is imported when a file first uses it. The last column says where to import its
classes from. The builtin types and attributes have no prefix, and are not listed.

`python scripts/list_dialects.py` writes this page from the plugin registry; do not edit it by hand.
"""


def bundled_dialects() -> list[Entry]:
    """The registry's entries, without those of any other distribution that happens to be installed."""
    return [e for e in Context().plugins.entries("dialects") if (e.plugin.distribution or [""])[0] == "mlir-core"]


def modules_of(entry: Entry) -> list[str]:
    """The modules that users import a dialect's classes from."""
    return MODULES.get(entry.name, [entry.reference.partition(":")[0]])


def render() -> str:
    table = ["| dialect | ops | types | attributes | plugin | module |", "| --- | --: | --: | --: | --- | --- |"]
    sections = []
    for entry in bundled_dialects():
        dialect = entry.load()
        counts = " | ".join(str(len(classes)) for classes in (dialect.ops, dialect.types, dialect.attributes))
        modules = ", ".join(f"`{module}`" for module in modules_of(entry))
        table.append(f"| [`{entry.name}`](#{entry.name}) | {counts} | `{entry.plugin.name}` | {modules} |")
        sections += _section(dialect)
    return "\n\n".join([INTRODUCTION.rstrip(), "\n".join(table), *sections]) + "\n"


def _section(dialect: Dialect) -> Iterator[str]:
    yield f"## {dialect.name}"
    for title, prefix, mnemonics in (
        ("Ops", "", dialect.ops),
        ("Types", f"!{dialect.name}.", dialect.types),
        ("Attributes", f"#{dialect.name}.", dialect.attributes),
    ):
        if mnemonics:
            names = ", ".join(f"`{prefix}{mnemonic}`" for mnemonic in sorted(mnemonics))
            yield textwrap.fill(f"**{title}:** {names}", 120, break_on_hyphens=False)
    if dialect.allows_unknown_types:
        yield "Types and attributes that it does not declare are kept as written."


if __name__ == "__main__":
    PAGE.write_text(render(), "utf-8", newline="\n")
