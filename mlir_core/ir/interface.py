"""Interfaces: behaviour that generic code can ask of any op, type or attribute."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, get_args
from weakref import WeakKeyDictionary

from mlir_core.support import upcalls
from mlir_core.support.diagnostics import PluginError

if TYPE_CHECKING:
    from mlir_core.context import Context
    from mlir_core.plugin.entries import Entry
    from mlir_core.plugin.registry import Registry

Subject = TypeVar("Subject")


class Interface:
    """The base of all interfaces. A class implements one by inheriting from it, or through a plugin's `Model`.

    Give an interface `__slots__ = ()`. One for ops may list `traits` that its implementers get too.
    """

    __slots__ = ()

    @classmethod
    def of(cls, subject: Any, context: Context | None = None) -> Self | None:
        """`subject` seen through this interface, or `None` if it does not implement it.

        Attached models are looked up in `context`: by default an op's own, and else the current one.
        """
        if isinstance(subject, cls):
            return subject
        model = (context or _context_of(subject))._models.find(type(subject), cls)
        found: Self | None = None if model is None else model(subject)
        return found

    def verify_interface(self) -> None:
        """Hook: check what the interface demands of an op. Each interface's own version runs; do not call `super`."""

    def verify_interface_regions(self) -> None:
        """Hook: like `verify_interface`, but called once the ops in the op's regions have been verified."""


class Model(Generic[Subject]):
    """An implementation of an interface for somebody else's class: `class AddCost(Model[AddIOp], Cost)`."""

    __slots__ = ("subject",)

    def __init__(self, subject: Subject) -> None:
        self.subject = subject


def subject_of(implementation: Interface) -> Any:
    """The op, type or attribute behind an interface, which is either itself or the subject of a model."""
    return implementation.subject if isinstance(implementation, Model) else implementation


def attachable(kind: Any) -> list[type[Interface]]:
    """The interfaces in a class, a tuple or a union, which a plugin might implement for a class that lacks them."""
    options = kind if type(kind) is tuple else get_args(kind) or (kind,)
    return [option for option in options if issubclass(option, Interface) and not hasattr(option, "dialect")]


def is_instance(subject: object, kind: Any) -> bool:
    """`isinstance`, for which an attached interface counts too."""
    return isinstance(subject, kind) or any(option.of(subject) is not None for option in attachable(kind))


def _context_of(subject: object) -> Context:
    context: Context | None = getattr(subject, "context", None)
    return context or upcalls.current_context()


class AttachedModels:
    """The models that the plugins of one context attach, by the class that they serve."""

    def __init__(self, plugins: Registry) -> None:
        self._plugins = plugins
        self._has_any = bool(plugins.entries("interfaces"))
        self._by_class: WeakKeyDictionary[type, dict[type, type]] = WeakKeyDictionary()

    def find(self, cls: type, interface: type) -> type | None:
        """The model that implements `interface` for `cls` or for the nearest of its bases."""
        return self._of_class(cls).get(interface) if self._has_any else None

    def all(self, cls: type) -> list[type]:
        """The models that serve `cls`, the nearest first."""
        return list(dict.fromkeys(self._of_class(cls).values())) if self._has_any else []

    def _of_class(self, cls: type) -> dict[type, type]:
        if (models := self._by_class.get(cls)) is None:
            models = {}
            for base in cls.__mro__:
                models |= {key: model for key, model in self._attached_to(base).items() if key not in models}
            for model in models.values():
                for name in dir(model):
                    if name[0] != "_" and name not in _NOT_FORWARDED and not hasattr(cls, name):
                        setattr(cls, name, _ModelMember(name))
            self._by_class[cls] = models
        return models

    def _attached_to(self, cls: type) -> dict[type, type]:
        entries: dict[type, Entry] = {}
        for entry in [entry for name in _target_names(cls) for entry in self._plugins.named("interfaces", name)]:
            model = entry.load()
            if not (isinstance(model, type) and issubclass(model, Model) and issubclass(model, Interface)):
                raise PluginError(f"{entry.plugin} attaches {model!r} to '{entry.name}'; pass a Model of an interface")
            for interface in model.__mro__[1 : model.__mro__.index(Interface)]:
                if issubclass(interface, Model) or not issubclass(interface, Interface):
                    continue
                if (rival := entries.setdefault(interface, entry)) is not entry:
                    both = f"{rival.plugin} and {entry.plugin}"
                    raise PluginError(f"{both} both implement {interface.__name__} for '{entry.name}'")
        return {interface: entry.load() for interface, entry in entries.items()}


def _target_names(cls: Any) -> list[str]:
    """The names under which a plugin may attach a model to `cls`."""
    package, class_name = cls.__module__, cls.__qualname__
    names = [f"{package}:{class_name}"]
    while package := package.rpartition(".")[0]:  # Plugins know a class by the package that exports it.
        if getattr(sys.modules.get(package), class_name, None) is cls:
            names.append(f"{package}:{class_name}")
    if vars(cls).get("mnemonic") and cls.dialect:
        names.append(f"{cls.sigil}{cls.dialect.name}.{cls.mnemonic}")
    elif isinstance(name := vars(cls).get("name"), str):
        names.append(name)
    return names


_NOT_FORWARDED = {*dir(Interface), *dir(Model), "traits"}


class _ModelMember:
    """A descriptor that forwards a member to the attached model, so that `op.cycles()` works after `walk(Cost)`."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, subject: object, owner: type) -> Any:
        for model in () if subject is None else _context_of(subject)._models.all(owner):
            if hasattr(model, self._name):
                return getattr(model(subject), self._name)
        raise AttributeError(f"{owner.__name__!r} object has no attribute {self._name!r}")
