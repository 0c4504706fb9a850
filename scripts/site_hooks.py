"""Hooks for `mkdocs build`: give the site the layout of the repository, and write the API reference."""

from __future__ import annotations

import enum
import inspect
import json
import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from list_dialects import bundled_dialects, modules_of
from mlir_core import Attribute, Dialect, Type

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ("README.md", "CHANGELOG.md", "LICENSE", "docs/*.md", "examples/*.*", "examples/*/*.*", "examples/*/*/*.py")
MODULE_ROW = re.compile(r"^\| `(mlir_[\w.]+)` \| (all|`.*?`) \|", re.MULTILINE)


def on_files(files: Files, config: MkDocsConfig) -> Files:
    site = Files(file for file in files if file.src_dir != config.docs_dir)
    for path in sorted(path for pattern in SOURCES for path in ROOT.glob(pattern) if path.is_file()):
        site.append(File(path.relative_to(ROOT).as_posix(), str(ROOT), config.site_dir, config.use_directory_urls))
    for name, text in _reference_pages():
        site.append(File.generated(config, f"api/{name}.md", content=text, inclusion=InclusionLevel.NOT_IN_NAV))
    return site


def on_page_markdown(markdown: str, page: Page, **_: Any) -> str:
    if page.file.src_uri == "docs/api.md":
        markdown = MODULE_ROW.sub(r"| [`\1`](../api/\1.md) | \2 |", markdown)
        markdown += "\n" + ", ".join(f"[`{entry.name}`](../api/{entry.name}.md)" for entry in bundled_dialects())
    # In a table, code hosts need a `|` in code to be escaped, but Python-Markdown would show the backslash.
    return re.sub(r"^\|.*", lambda row: row[0].replace(r"\|", "|"), markdown, flags=re.MULTILINE)


def _reference_pages() -> Iterator[tuple[str, str]]:
    rows = MODULE_ROW.findall((ROOT / "docs/api.md").read_text("utf-8"))
    exports = {module: _exports(module, listed) for module, listed in rows}
    classes = {thing for things in exports.values() for thing in things.values() if inspect.isclass(thing)}
    for module, things in exports.items():
        entries = (_entry(f"{module}.{name}", things[name], classes) for name in sorted(things, key=str.lower))
        yield module, "\n\n".join([f"# {module}", *entries])
    for entry in bundled_dialects():
        yield entry.name, "\n\n".join(_dialect_page(entry.load(), modules_of(entry)))


def _exports(module: str, listed: str) -> dict[str, object]:
    names = import_module(module).__all__ if listed == "all" else re.findall(r"\w+", listed)
    loaded = __import__(module, fromlist=names)  # This also imports the names that are submodules.
    return {name: getattr(loaded, name) for name in names}


def _entry(path: str, thing: object, public_classes: set[type]) -> str:
    """The directive for one name. A class also shows what it inherits from private bases, which have no entry."""
    if not inspect.isclass(thing):
        return f"::: {path}"
    public_bases = [base for base in thing.__mro__[1:] if base in public_classes]
    private_bases = [
        base
        for base in thing.__mro__[1:]
        if base.__module__.startswith("mlir_") and not any(issubclass(public, base) for public in public_bases)
    ]
    inherited = sorted({name for base in private_bases for name in vars(base) if name[0] != "_" or name == "__init__"})
    return f"::: {path}\n    options:\n      inherited_members: {json.dumps(inherited)}"


def _dialect_page(dialect: Dialect, modules: list[str]) -> Iterator[str]:
    """Many classes and all constructors are made at run time, where mkdocstrings does not see them."""
    yield f"# The {dialect.name} dialect"
    yield f"Import these from {', '.join(f'`{module}`' for module in modules)}."
    titles = {
        cls: f"{prefix}{dialect.name}.{mnemonic}"
        for prefix, classes in (("", dialect.ops), ("!", dialect.types), ("#", dialect.attributes))
        for mnemonic, cls in sorted(classes.items())
    }
    exported = [thing for module in modules for thing in _exports(module, "all").values() if inspect.isclass(thing)]
    variants = [cls for cls in exported if issubclass(cls, tuple(titles)) and cls not in titles]
    for cls in [*titles, *variants]:
        yield f"## `{titles.get(cls, cls.__name__)}`"
        yield f"```python\n{cls.__name__}{_parameters(cls)}\n```"
        yield inspect.cleandoc(cls.__doc__ or "")
    for cls in exported:
        if issubclass(cls, enum.Enum):
            yield f"## `{cls.__name__}`"
            yield ", ".join(f"`{case}`" for case in cls.__members__)


def _parameters(cls: type) -> str:
    """The constructor's parameters, without the annotations and defaults, which are long."""
    parameters = inspect.signature(cls).parameters
    if issubclass(cls, Type | Attribute) and list(parameters) == ["args", "kwargs"]:
        return f"({', '.join(parameter.name for parameter in cls.declared_parameters)})"
    plain = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in parameters.values()
    ]
    return str(inspect.Signature(plain)).replace("=Ellipsis", "=...")
