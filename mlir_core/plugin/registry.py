"""Finds plugins, runs their hooks once, and keeps what they registered."""

from __future__ import annotations

import importlib
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

import pluggy

from mlir_core.plugin import hookspecs
from mlir_core.plugin.loading import load_plugin, name_of_file, plugin_name
from mlir_core.support.blame import is_resumable
from mlir_core.support.diagnostics import PluginError, suggestion

if TYPE_CHECKING:
    from importlib_metadata import EntryPoint

ENTRY_POINT_GROUP = "mlir_core"
DISABLE_VARIABLE = "MLIR_CORE_DISABLE_PLUGINS"

KINDS = tuple(name.removeprefix("register_") for name in vars(hookspecs) if name.startswith("register_"))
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
        self.file: str | None = None
        """The path of a plugin that was asked for as a file."""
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
        except (Exception, SystemExit) as fault:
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
        asked = set(disable)
        disabled = asked | set(os.environ.get(DISABLE_VARIABLE, "").replace(",", " ").split())
        for entry_point in _entry_points():
            self._add_installed(entry_point, disabled, warn)
        # A name that both have means the installed plugin, so that a file can stand in for it.
        disabled.difference_update(plugin.name for plugin in self._plugins)
        modules: dict[int, object] = {}
        for given in extra:
            self._add_given(given, disabled, modules)
        names = [plugin.name for plugin in self._plugins]
        for name in sorted(asked.difference(names)):
            raise PluginError(f"there is no plugin '{name}' to disable{suggestion(name, names)}")

    def _add_installed(self, entry_point: EntryPoint, disabled: set[str], warn: Callable[[str], None]) -> None:
        plugin = Plugin(entry_point.name, entry_point.module, entry_point)
        self._plugins.append(plugin)
        if plugin.name in disabled:
            plugin.status = "disabled"
            return
        try:
            entries = _run_hooks(plugin, entry_point.load())
        except (Exception, SystemExit) as fault:
            plugin.status = "failed"
            warn(f"{plugin} failed to load and is left out: {type(fault).__name__}: {fault}")
        else:
            self._enter(plugin, entries)

    def _add_given(self, given: object, disabled: set[str], seen: dict[int, object]) -> None:
        """Add a module, an object or the path of a file. The user asked for it, so its failure is an error."""
        module = given
        if isinstance(given, os.PathLike):
            plugin = Plugin(name_of_file(given), "")
            plugin.file = os.path.abspath(given)
            if plugin.name not in disabled:
                module = load_plugin(given)
                plugin.module_name = module.__name__
        else:
            name = getattr(given, "__name__", type(given).__name__)
            plugin = Plugin(plugin_name(name), getattr(given, "__module__", name))
        if id(module) in seen:
            return
        seen[id(module)] = module
        self._plugins.append(plugin)
        if plugin.name in disabled:
            plugin.status = "disabled"
            return
        try:
            entries = _run_hooks(plugin, module)
        except (Exception, SystemExit) as fault:
            raise PluginError(f"{plugin} failed to load: {type(fault).__name__}: {fault}") from fault
        self._enter(plugin, entries)

    def _enter(self, plugin: Plugin, entries: list[Entry]) -> None:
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
    manager.add_hookspecs(hookspecs)
    manager.register(module, plugin.name)
    _check_hooks(manager, module)
    entries: list[Entry] = []

    def add(kind: str, name: str, reference: Any = _NOT_GIVEN, /, **details: Any) -> None:
        if reference is _NOT_GIVEN or not isinstance(name, str):
            raise TypeError(f"register_{kind} must call register(name, reference), with a string first")
        entries.append(Entry(kind, name, reference, details, plugin))
        _check_entry(entries[-1])

    for kind in KINDS:
        known = len(entries)
        register = partial(add, kind, "") if kind in _UNNAMED_KINDS else partial(add, kind)
        if getattr(manager.hook, f"register_{kind}")(register=register) and len(entries) == known:
            raise TypeError(f"register_{kind} returned a value; it must take `register` and call it")
    return entries


def _check_hooks(manager: pluggy.PluginManager, module: object) -> None:
    """Refuse the mistakes by which a hook would do nothing."""
    names = [f"register_{kind}" for kind in KINDS]
    callers = manager.get_hookcallers(module) or []
    for caller in callers:
        for hook in caller.get_hookimpls():
            if not caller.has_spec():
                if not hook.optionalhook:
                    raise TypeError(f"there is no hook '{caller.name}'{suggestion(caller.name, names)}")
            elif hook.argnames != ("register",):
                raise TypeError(f"{caller.name} must take the one parameter `register`")
            elif is_resumable(hook.function) and not (hook.wrapper or hook.hookwrapper):
                raise TypeError(f"{caller.name} must be a plain function, without `yield` or `async`")
    marked = {caller.name for caller in callers}
    for name in names:
        if name not in marked and callable(getattr(module, name, None)):
            raise TypeError(f"{name} needs '@hookimpl' above it")
    if not callers:
        raise TypeError("it has no hook; a plugin is a module or an object with functions under '@hookimpl'")


def _check_entry(entry: Entry) -> None:
    known = getattr(getattr(hookspecs, f"register_{entry.kind}"), "details", ())
    for keyword in entry.details:
        if keyword not in known:
            hint = suggestion(keyword, known) or f"; it takes {', '.join(known) or 'none'}"
            raise TypeError(f"the `register` of register_{entry.kind} takes no keyword '{keyword}'{hint}")
    if not all(isinstance(magic, bytes) and magic for magic in entry.details.get("magic", ())):
        raise TypeError(f"the magic of '{entry.name}' must be a list of byte strings that are not empty")
    if entry.kind in ("passes", "commands") and is_resumable(entry.reference):
        raise TypeError(f"'{entry.name}' must be a plain function; with `yield` or `async` its body would never run")
