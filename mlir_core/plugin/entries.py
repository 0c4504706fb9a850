"""A plugin, and the entries that its hooks register."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple

import pluggy

from mlir_core.plugin.hookspecs import KERNEL_HOOKS, PROJECT, HookRules
from mlir_core.support.diagnostics import PluginError, suggestion
from mlir_core.support.plugin_errors import is_resumable

if TYPE_CHECKING:
    from importlib_metadata import EntryPoint

_NOT_GIVEN = object()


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

    @cached_property
    def distribution(self) -> tuple[str, str] | None:
        """The name and version of the distribution that installed it."""
        found = self._entry_point and self._entry_point.dist
        return (found.name, found.version) if found else None

    @property
    def is_bundled(self) -> bool:
        """Whether it came in the kernel's own distribution. Asking reads metadata, so ask only about rivals."""
        return self.distribution is not None and self.distribution[0].replace("-", "_") == PROJECT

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

    def load_function(self) -> Callable[..., Any]:
        """Like `load`, for a hook that takes functions."""
        function: Callable[..., Any] = self.load()
        if not callable(function):
            raise PluginError(f"{self.plugin} registers {function!r} as '{self.name}'; pass a function")
        return function


class PluginHooks:
    """The hooks that one plugin implements. It has a manager to itself, so that its failure leaves the others alone."""

    def __init__(self, plugin: Plugin, module: object) -> None:
        self.plugin, self._module = plugin, module
        self.entries: list[Entry] = []
        manager = pluggy.PluginManager(PROJECT)
        manager.register(module, plugin.name)
        self._callers = {caller.name: caller for caller in manager.get_hookcallers(module) or ()}

    def run(self, hooks: Mapping[str, HookRules]) -> None:
        """Call those of `hooks` that the plugin implements, and refuse the mistakes by which one would do nothing."""
        for kind, rules in hooks.items():
            name, known = f"register_{kind}", len(self.entries)
            if (caller := self._callers.get(name)) is None:
                if callable(unmarked := getattr(self._module, name, None)) and not hasattr(unmarked, f"{PROJECT}_spec"):
                    raise TypeError(f"{name} needs '@hookimpl' above it")
                continue
            for hook in caller.get_hookimpls():
                if hook.argnames != ("register",):
                    raise TypeError(f"{name} must take the one parameter `register`")
                if is_resumable(hook.function) and not (hook.wrapper or hook.hookwrapper):
                    raise TypeError(f"{name} must be a plain function, without `yield` or `async`")
            register: Callable[..., None] = self._declare if kind == "hookspecs" else partial(self._add, kind, rules)
            if kind == "core_syntax":
                register = partial(register, "")
            if caller(register=register) and len(self.entries) == known:
                raise TypeError(f"{name} returned a value; it must take `register` and call it")

    def demanded(self) -> list[str]:
        """The names of the hooks that it implements without `optionalhook=True`."""
        if not self._callers:
            raise TypeError("it has no hook; a plugin is a module or an object with functions under '@hookimpl'")
        return [
            name for name, caller in self._callers.items() if not all(h.optionalhook for h in caller.get_hookimpls())
        ]

    def _add(self, kind: str, rules: HookRules, name: str, reference: Any = _NOT_GIVEN, /, **details: Any) -> None:
        if reference is _NOT_GIVEN or not isinstance(name, str):
            raise TypeError(f"register_{kind} must call register(name, reference), with a string first")
        for keyword in details:
            if rules.keywords is not None and keyword not in rules.keywords:
                hint = suggestion(keyword, rules.keywords) or f"; it takes {', '.join(rules.keywords) or 'none'}"
                raise TypeError(f"the `register` of register_{kind} takes no keyword '{keyword}'{hint}")
        if kind == "serializers" and not all(isinstance(magic, bytes) and magic for magic in details.get("magic", ())):
            raise TypeError(f"the magic of '{name}' must be a list of byte strings that are not empty")
        if kind in ("passes", "commands") and is_resumable(reference):
            raise TypeError(f"'{name}' must be a plain function; with `yield` or `async` its body would never run")
        self.entries.append(Entry(kind, name, reference, details, self.plugin))

    def _declare(self, specs: object, /, **rules: Any) -> None:
        """The `register` of `register_hookspecs`. Each hook in `specs` becomes an entry, with its `HookRules`."""
        manager = pluggy.PluginManager(PROJECT)
        manager.add_hookspecs(Entry("hookspecs", str(specs), specs, {}, self.plugin).load())
        for name, caller in vars(manager.hook).items():
            kind = name.removeprefix("register_")
            if kind == name or caller.spec.argnames != ("register",):
                raise TypeError(f"the hook '{name}' must be named register_KIND, and take the one parameter `register`")
            if kind in KERNEL_HOOKS:
                raise TypeError(f"the hook '{name}' is the kernel's own")
            self.entries.append(Entry("hookspecs", kind, HookRules(**rules), {}, self.plugin))
