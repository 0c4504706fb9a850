"""Write docs/dialects.md from the plugin registry. Run it with a Python that has mlir-core installed."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from pathlib import Path

from mlir_core import Context, Dialect

PAGE = Path(__file__).resolve().parent.parent / "docs/dialects.md"
INTRODUCTION = """\
# Dialects

These dialects come with mlir-core. Each is imported when its prefix is first met.
The builtin types and attributes have no prefix, and are not listed.

`python scripts/list_dialects.py` writes this page from the plugin registry; do not edit it by hand.
"""


def render() -> str:
    """The page, without the dialects of any other distribution that happens to be installed."""
    context = Context()
    entries = [e for e in context.plugins.entries("dialects") if (e.plugin.distribution or [""])[0] == "mlir-core"]
    table = ["| dialect | ops | types | attributes | plugin | module |", "| --- | --: | --: | --: | --- | --- |"]
    sections = []
    for entry in entries:
        dialect = entry.load()
        counts = " | ".join(str(len(classes)) for classes in (dialect.ops, dialect.types, dialect.attributes))
        module = entry.reference.partition(":")[0]
        public = module if module.startswith(("mlir_dialects.", "mlir_stablehlo.")) else module.partition(".")[0]
        table.append(f"| [`{entry.name}`](#{entry.name}) | {counts} | `{entry.plugin.name}` | `{public}` |")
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
