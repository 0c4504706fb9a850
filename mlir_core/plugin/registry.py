"""Finds plugins, runs their hooks once, and settles who gets each name."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

from mlir_core.plugin.entries import Entry, Plugin, PluginHooks
from mlir_core.plugin.hookspecs import KERNEL_HOOKS, PROJECT, HookRules
from mlir_core.plugin.loading import load_plugin, name_of_file, plugin_name
from mlir_core.support.diagnostics import PluginError, suggestion

if TYPE_CHECKING:
    from importlib_metadata import EntryPoint

DISABLE_VARIABLE = "MLIR_CORE_DISABLE_PLUGINS"
_UNKNOWN_RULES = HookRules(shared=True, per_dialect=True)
"""For a hook whose owner is switched off, and so cannot be asked."""


@cache
def _entry_points(group: str) -> list[EntryPoint]:
    from importlib_metadata import entry_points

    return sorted(entry_points(group=group), key=lambda entry_point: (entry_point.name, entry_point.value))


def clash(one: Plugin, other: Plugin, what: str) -> PluginError:
    """The error for two plugins of which neither gives way."""
    return PluginError(f"{one} and {other} both register {what}; uninstall one, or switch it off with --disable-plugin")


class Registry:
    """The plugins of a context. It does not change after construction, so threads may share it."""

    def __init__(self, extra: Iterable[object], disable: Iterable[str], warn: Callable[[str], None]) -> None:
        self._plugins: list[Plugin] = []
        self._warn = warn
        loaded = list(self._load(extra, set(disable)))
        for hooks in loaded:
            with self._guarding(hooks.plugin):
                hooks.run(KERNEL_HOOKS)
        # Plugins' own hooks run once all are declared, so the order of plugins does not matter.
        self._rules = dict(KERNEL_HOOKS)
        self._fill_tables(loaded)
        declared = {entry.name: entry.reference for entry in self.entries("hookspecs")}
        self._rules |= declared
        taken_over = {loser.name for loser, _ in self.replaced if loser.kind == "hookspecs"}
        for hooks in loaded:
            if hooks.plugin.status == "active":
                with self._guarding(hooks.plugin):
                    foreign = taken_over if taken_over and hooks.plugin.is_bundled else ()
                    hooks.run({kind: rules for kind, rules in declared.items() if kind not in foreign})
                    hooks.run(self._ownerless_hooks(hooks))
        self._fill_tables(loaded)

    # Loading

    def _load(self, extra: Iterable[object], asked: set[str]) -> Iterator[PluginHooks]:
        """Import the installed plugins, and then the given modules, objects and files, unless they are disabled."""
        disabled = asked | set(os.environ.get(DISABLE_VARIABLE, "").replace(",", " ").split())
        for entry_point in _entry_points(PROJECT):
            if self._admit(plugin := Plugin(entry_point.name, entry_point.module, entry_point), disabled):
                with self._guarding(plugin):
                    yield PluginHooks(plugin, entry_point.load())
        # A name that both have means the installed plugin, so that a file can stand in for it.
        disabled.difference_update(plugin.name for plugin in self._plugins)
        seen: dict[int, object] = {}
        for given in extra:
            plugin, module = _given_plugin(given, disabled)
            if id(module) not in seen and self._admit(plugin, disabled):
                with self._guarding(plugin):
                    yield PluginHooks(plugin, module)
            seen[id(module)] = module
        names = [plugin.name for plugin in self._plugins]
        for name in sorted(asked.difference(names)):
            raise PluginError(f"there is no plugin '{name}' to disable{suggestion(name, names)}")

    def _admit(self, plugin: Plugin, disabled: set[str]) -> bool:
        self._plugins.append(plugin)
        if plugin.name in disabled:
            plugin.status = "disabled"
        return plugin.status == "active"

    @contextmanager
    def _guarding(self, plugin: Plugin) -> Iterator[None]:
        """An installed plugin that fails in the `with` block is left out. One that the user gave is an error."""
        try:
            yield
        except (Exception, SystemExit) as fault:
            if plugin.distribution is None:
                raise PluginError(f"{plugin} failed to load: {type(fault).__name__}: {fault}") from fault
            plugin.status = "failed"
            self._warn(f"{plugin} failed to load and is left out: {type(fault).__name__}: {fault}")

    def _ownerless_hooks(self, hooks: PluginHooks) -> dict[str, HookRules]:
        """The hooks that a plugin demands and no active one declares. An installed one must have announced them."""
        known = [f"register_{kind}" for kind in self._rules]
        missing = [name for name in hooks.demanded() if name not in known]
        for name in missing:
            if all(announced.name != name for announced in _entry_points(f"{PROJECT}.hooks")):
                hint = suggestion(name, known) or "; if another plugin declares it, use @hookimpl(optionalhook=True)"
                raise TypeError(f"there is no hook '{name}'{hint}")
        return {name.removeprefix("register_"): _UNKNOWN_RULES for name in missing}

    # Settling names

    def _fill_tables(self, loaded: list[PluginHooks]) -> None:
        """Enter what the active plugins registered, but for the bundled entries that give way to a user's."""
        entries = [entry for hooks in loaded if hooks.plugin.status == "active" for entry in hooks.entries]
        self.replaced: list[tuple[Entry, Entry]] = []
        """Each bundled entry that gave way, with the user's entry that is the reason."""
        claims: dict[tuple[str, str], list[Entry]] = {}
        for entry in entries:
            if not self._rules.get(entry.kind, _UNKNOWN_RULES).shared:
                claims.setdefault(_claim(entry), []).append(entry)
        winners = {
            claim: winner
            for claim, rivals in claims.items()
            if rivals[1:] and any(rival.plugin.is_bundled for rival in rivals)
            for winner in rivals
            if not winner.plugin.is_bundled
        }
        self._tables: dict[str, dict[str, list[Entry]]] = {}
        holders: dict[tuple[str, str], Entry] = {}
        for entry in entries:
            rules = self._rules.get(entry.kind, _UNKNOWN_RULES)
            reasons = [winners[claim] for claim in _needs(entry, rules) if claim in winners] if winners else []
            if reasons and entry.plugin.is_bundled:
                self.replaced.append((entry, reasons[0]))
                continue
            if not rules.shared and (holder := holders.setdefault(_claim(entry), entry)) is not entry:
                kind = _claim(entry)[0].replace("_", " ")
                what = f"'{entry.name}' among the {kind}" if entry.name else f"the {kind}"
                raise clash(holder.plugin, entry.plugin, what)
            self._tables.setdefault(entry.kind, {}).setdefault(entry.name, []).append(entry)

    # Looking up

    def __iter__(self) -> Iterator[Plugin]:
        return iter(self._plugins)

    @property
    def kinds(self) -> list[str]:
        """The kernel's hooks and then those that plugins declare, without `register_`."""
        return [*KERNEL_HOOKS, *sorted(self._tables.get("hookspecs", ()))]

    def entries(self, kind: str) -> list[Entry]:
        """All that was registered through the hook `register_<kind>`, by name."""
        return [entry for _, entries in sorted(self._tables.get(kind, {}).items()) for entry in entries]

    def named(self, kind: str, name: str) -> list[Entry]:
        """The entries under one name: at most one, unless the hook's names are shared."""
        return self._tables.get(kind, {}).get(name, [])

    def require(self, kind: str, name: str) -> Entry:
        """The entry under `name`, or an error that lists the choices."""
        known = self._tables.get(kind, {})
        if name not in known:
            hint = suggestion(name, known) or f"; installed: {', '.join(sorted(known)) or 'none'}"
            raise PluginError(f"'{name}' is not among the {kind.replace('_', ' ')}{hint}")
        return known[name][0]

    def format_of(self, data: bytes | memoryview) -> str | None:
        """The serializer that reads `data`, going by its magic; `None` for text."""
        found = self._formats_of(data)
        for rival in found:
            if rival.plugin is not found[0].plugin:
                raise clash(found[0].plugin, rival.plugin, "the magic that this input starts with")
        return found[0].name if found else None

    def _formats_of(self, data: bytes | memoryview) -> list[Entry]:
        """The serializers whose magic starts `data`: users' before bundled ones, and of those the longest magic."""
        found = [
            (entry, len(magic))
            for entry in self.entries("serializers")
            for magic in entry.details.get("magic", ())
            if data[: len(magic)] == magic
        ]
        ranks = [(bool(found[1:]) and not entry.plugin.is_bundled, length) for entry, length in found]
        return [entry for (entry, _), rank in zip(found, ranks, strict=True) if rank == max(ranks)]

    def _owner_of(self, definition: Any) -> str:
        """Names the plugin that a class or function came with, for an error message."""
        dialect = getattr(definition, "dialect", None)
        for entry in self.named("dialects", getattr(dialect, "name", "")):
            return str(entry.plugin)
        package = str(definition.__module__).partition(".")[0]
        owners = (str(plugin) for plugin in self._plugins if plugin.module_name.partition(".")[0] == package)
        return next(owners, f"the module '{definition.__module__}'")


def _given_plugin(given: object, disabled: set[str]) -> tuple[Plugin, object]:
    """The plugin for a module, an object or the path of a file, and what holds its hooks."""
    if not isinstance(given, os.PathLike):
        name = getattr(given, "__name__", type(given).__name__)
        return Plugin(plugin_name(name), getattr(given, "__module__", name)), given
    module = given if name_of_file(given) in disabled else load_plugin(given)
    plugin = Plugin(name_of_file(given), getattr(module, "__name__", ""))
    plugin.file = os.path.abspath(given)
    return plugin, module


def _claim(entry: Entry) -> tuple[str, str]:
    """The name that an entry wants. Passes and pipelines share one set of names."""
    return "passes" if entry.kind == "pipelines" else entry.kind, entry.name


def _needs(entry: Entry, rules: HookRules) -> Iterator[tuple[str, str]]:
    """The names whose loss a bundled entry does not outlast: its own, its flag's and its dialect's."""
    yield _claim(entry)
    if entry.kind in KERNEL_HOOKS and "flag" in entry.details:
        yield "flags", entry.details["flag"]
    if rules.per_dialect:
        yield "dialects", entry.name.lstrip("!#").partition(".")[0]
