"""Finds plugins, runs their hooks once, and keeps what they registered."""

from __future__ import annotations

import importlib
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

import pluggy

from mlir_core.diagnostics import PluginError, suggestion
from mlir_core.plugin import hooks
from mlir_core.plugin.files import plugin_name

if TYPE_CHECKING:
    from importlib_metadata import EntryPoint

ENTRY_POINT_GROUP = "mlir_core"
DISABLE_VARIABLE = "MLIR_CORE_DISABLE_PLUGINS"

KINDS = tuple(name.removeprefix("register_") for name in vars(hooks) if name.startswith("register_"))
_NOT_GIVEN = object()
_UNNAMED_KINDS = {"core_syntax"}
_SHARED_NAME_KINDS = {"canonicalizations", "interfaces"}


class Plugin:
    """An installed plugin, or one that a script passed in."""

    def __init__(self, name: str, module_name: str, entry_point: EntryPoint | None = None) -> None:
        self.name = name
        self.module_name = module_name
        self.status = "active"
        """`active`, `disabled` or `failed`."""
        self._entry_point = entry_point

    @property
    def distribution(self) -> tuple[str, str] | None:
        """The name and version of the distribution that installed it."""
        found = self._entry_point and self._entry_point.dist
        return (found.name, found.version) if found else None

    def __str__(self) -> str:
        return f"the plugin '{self.name}'" + (" (from {} {})".format(*self.distribution) if self.distribution else "")


class Entry(NamedTuple):
    """One thing that a plugin registered."""

    kind: str
    name: str
    reference: Any
    details: Mapping[str, Any]
    plugin: Plugin

    def load(self) -> Any:
        """The object referred to, imported if need be."""
        if not isinstance(self.reference, str):
            return self.reference
        module, _, name = self.reference.partition(":")
        try:
            return getattr(importlib.import_module(module), name)
        except Exception as fault:
            raise PluginError(f"{self.plugin} cannot load '{self.name}': {type(fault).__name__}: {fault}") from fault


@cache
def _entry_points() -> list[EntryPoint]:
    from importlib_metadata import entry_points

    return sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry_point: (entry_point.name, entry_point.value))


class Registry:
    """The plugins of a context. It does not change after construction, so threads may share it."""

    def __init__(self, extra: Iterable[object], disable: Iterable[str], warn: Callable[[str], None]) -> None:
        self._plugins: list[Plugin] = []
        self._tables: dict[str, dict[str, list[Entry]]] = {kind: {} for kind in KINDS}
        self._warn = warn
        asked = set(disable)
        disabled = asked | set(os.environ.get(DISABLE_VARIABLE, "").replace(",", " ").split())
        for entry_point in _entry_points():
            self._add(Plugin(entry_point.name, entry_point.module, entry_point), entry_point.load, disabled)
        for module in extra:
            name = getattr(module, "__name__", type(module).__name__)
            plugin = Plugin(plugin_name(name), getattr(module, "__module__", name))
            self._add(plugin, lambda found=module: found, disabled)  # type: ignore[misc]
        names = [plugin.name for plugin in self._plugins]
        for name in sorted(asked.difference(names)):
            warn(f"there is no plugin '{name}' to disable{suggestion(name, names)}")

    def _add(self, plugin: Plugin, load: Callable[[], object], disabled: set[str]) -> None:
        self._plugins.append(plugin)
        if plugin.name in disabled:
            plugin.status = "disabled"
            return
        try:
            entries = _run_hooks(plugin, load())
        except Exception as fault:
            plugin.status = "failed"
            self._warn(f"{plugin} failed to load and is left out: {type(fault).__name__}: {fault}")
            return
        for entry in entries:
            rivals = self._tables[entry.kind].setdefault(entry.name, [])
            if rivals and entry.kind not in _SHARED_NAME_KINDS:
                what = f"'{entry.name}' among the {entry.kind}" if entry.name else f"the {entry.kind}"
                raise PluginError(
                    f"{rivals[0].plugin} and {plugin} both register {what.replace('_', ' ')};"
                    " uninstall one, or switch it off with --disable-plugin"
                )
            rivals.append(entry)

    def __iter__(self) -> Iterator[Plugin]:
        return iter(self._plugins)

    def entries(self, kind: str) -> list[Entry]:
        """All that was registered through the hook `register_<kind>`, by name."""
        return [entry for _, entries in sorted(self._tables[kind].items()) for entry in entries]

    def named(self, kind: str, name: str) -> list[Entry]:
        """The entries under one name: at most one, except for interfaces."""
        return self._tables[kind].get(name, [])

    def require(self, kind: str, name: str) -> Entry:
        """The entry under `name`, or an error that lists the choices."""
        known = self._tables[kind]
        if name not in known:
            hint = suggestion(name, known) or f"; installed: {', '.join(sorted(known)) or 'none'}"
            raise PluginError(f"'{name}' is not among the {kind.replace('_', ' ')}{hint}")
        return known[name][0]

    def _owner_of(self, definition: Any) -> str:
        """Names the plugin that a class or function came with, for an error message."""
        dialect = getattr(definition, "dialect", None)
        for entry in self.named("dialects", getattr(dialect, "name", "")):
            return str(entry.plugin)
        package = str(definition.__module__).partition(".")[0]
        owners = (str(plugin) for plugin in self._plugins if plugin.module_name.partition(".")[0] == package)
        return next(owners, f"the module '{definition.__module__}'")


def _run_hooks(plugin: Plugin, module: object) -> list[Entry]:
    """What one plugin registers. It has a manager to itself, so that its failure leaves the others alone."""
    manager = pluggy.PluginManager(ENTRY_POINT_GROUP)
    manager.add_hookspecs(hooks)
    manager.register(module, plugin.name)
    manager.check_pending()
    entries: list[Entry] = []

    def registrar(kind: str) -> Callable[..., None]:
        def register(name: str, reference: Any = _NOT_GIVEN, /, **details: Any) -> None:
            if reference is _NOT_GIVEN or not isinstance(name, str):
                raise TypeError(f"register_{kind} must call register(name, reference), with a string first")
            entries.append(Entry(kind, name, reference, details, plugin))

        return (lambda reference: register("", reference)) if kind in _UNNAMED_KINDS else register

    for kind in KINDS:
        known = len(entries)
        if getattr(manager.hook, f"register_{kind}")(register=registrar(kind)) and len(entries) == known:
            raise TypeError(f"register_{kind} returned a value; it must take `register` and call it")
    return entries
