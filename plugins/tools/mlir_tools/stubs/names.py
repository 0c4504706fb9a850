"""The names in a stub: those that it must import, and those that it can do without."""

from __future__ import annotations

import ast
import builtins
import re
import sys
from collections.abc import Collection, Iterator, Mapping
from types import ModuleType
from typing import Any

import mlir_core


class Names:
    """Spells classes in the stub of one module, and collects the imports that this needs."""

    def __init__(self, module: ModuleType, tree: ast.Module, homes: Mapping[Any, tuple[ModuleType, str]]) -> None:
        self.module, self._homes = module, homes
        self._imports: dict[tuple[str, str], str] = {}
        classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
        self._members = {name for cls in classes for node in cls.body for name in _bound_by(node)}
        self._members.update(name for cls, (home, _) in homes.items() if home is module for name in vars(cls))
        """What may hide a name of the module inside a class."""
        imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
        self._taken = {*vars(module), *(name for node in imports for name in _bound_by(node))}

    @staticmethod
    def is_importable(cls: type) -> bool:
        return getattr(sys.modules.get(cls.__module__), cls.__qualname__, None) is cls

    def can_name(self, cls: type) -> bool:
        return cls in self._homes or self.is_importable(cls)

    def of(self, cls: type) -> str:
        """The name of a class, or of its nearest base that has one."""
        cls = next(filter(self.can_name, cls.__mro__))
        module, name = self._homes.get(cls) or (sys.modules[cls.__module__], cls.__name__)
        package = sys.modules[module.__name__.partition(".")[0]]
        return self._spell(package if getattr(package, name, None) is cls else module, name)

    def kernel(self, name: str) -> str:
        return self._spell(mlir_core, name)

    def typing(self, name: str) -> str:
        return self._spell(sys.modules["collections.abc" if name in ("Iterable", "Mapping") else "typing"], name)

    def _spell(self, module: ModuleType, name: str) -> str:
        is_free = name not in self._taken
        in_scope = (is_free and module is builtins) or vars(self.module).get(name) is getattr(module, name)
        if in_scope and name not in self._members:
            return name
        key, alias = (module.__name__, name), name
        while key not in self._imports:
            if alias in self._taken or alias in self._members or alias in self._imports.values():
                alias = f"_{alias}"
            else:
                self._imports[key] = alias
        return self._imports[key]

    def imports(self) -> list[ast.stmt]:
        modules: dict[str, list[ast.alias]] = {}
        for (module, name), alias in sorted(self._imports.items()):
            modules.setdefault(module, []).append(ast.alias(name, None if alias == name else alias))
        return [ast.ImportFrom(module, aliases, 0) for module, aliases in modules.items()]


def without_unused(body: list[ast.stmt], exported: Collection[str], shared: Collection[str]) -> list[ast.stmt]:
    """A stub without the imports and private names that nothing in it uses, unless `exported` or `shared` has them."""
    is_import = [isinstance(node, ast.Import | ast.ImportFrom) for node in body]
    bound = [list(_bound_by(node)) for node in body]
    needed = {*exported, "*"}
    for node, names, imports in zip(body, bound, is_import, strict=True):
        if not imports:
            is_class = isinstance(node, ast.ClassDef)
            needed.update(name for name in names if is_class or name in shared or not re.match("_[^_]", name))
    kept: set[int] = set()
    while fresh := [i for i, names in enumerate(bound) if i not in kept and (not names or needed.intersection(names))]:
        kept.update(fresh)
        needed.update(name for index in fresh for name in _used_by(body[index]))
    for node in body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            node.names = [alias for alias in node.names if _local_name(alias) in needed or alias.asname == alias.name]
    return [
        node for index, node in enumerate(body) if (getattr(node, "names", 0) if is_import[index] else index in kept)
    ]


def _local_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def _bound_by(node: ast.stmt) -> Iterator[str]:
    if isinstance(node, ast.Import | ast.ImportFrom):
        yield from map(_local_name, node.names)
    elif isinstance(node, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
        yield node.name
    elif isinstance(node, ast.Assign | ast.AnnAssign):
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            yield from (part.id for part in ast.walk(target) if isinstance(part, ast.Name))


def _used_by(node: ast.stmt) -> Iterator[str]:
    for part in ast.walk(node):
        if isinstance(part, ast.Name):
            yield part.id
        elif isinstance(part, ast.Constant) and isinstance(part.value, str):  # It may be an annotation in quotes.
            yield from re.findall(r"\w+", part.value)
