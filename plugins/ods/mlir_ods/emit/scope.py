"""The top level of the file being written: its imports, its names and its gaps."""

from __future__ import annotations

import ast
import builtins
import os
import sys
from collections.abc import Collection, Iterable
from dataclasses import replace
from importlib import import_module
from itertools import count
from pathlib import Path
from types import ModuleType

import mlir_builtin
import mlir_core
from mlir_ods.emit.layout import INDENT, Code, assignment, comment, identifier, import_lines, pascal_case, quoted
from mlir_ods.emit.overlay import Extension, Overlay
from mlir_ods.emit.statements import Lines, names_in
from mlir_ods.model import Definition, Dialect, Op, Trait

_PUBLIC = {name: module.__name__ for module in (mlir_builtin, mlir_core) for name in module.__all__}


class Scope:
    def __init__(self, dialect: Dialect, overlay: Overlay, path: Path) -> None:
        self.overlay, self.path = overlay, path
        self.variable = identifier(dialect.name)
        """What the `Dialect` object is called."""
        self.statements: list[Lines] = []
        """The top-level statements so far, each after those that it uses."""
        self.gaps: list[tuple[str, str]] = []
        self.own_names = {self.variable, *overlay.names}
        self.selected: dict[Extension, list[str]] = {extension: [] for extension in overlay.extensions}
        """The names in the IR that each of the overlay's classes applies to."""
        self.replaceable: set[str] = set()
        """The names of the constraints and type functions that an overlay could replace."""
        self._imports: dict[str, set[str]] = {}
        self._importers: dict[str, str] = {}
        self._whole_modules = {module for module, name in overlay.imports if not name}
        self._shared: dict[tuple[str, str, str | None], str] = {}
        self._markers: dict[tuple[str, str], str] = {}
        self._plugin_files: dict[str, ModuleType] = {}
        for module, name in overlay.imports:
            if name:
                self._imports.setdefault(module, set()).add(name)
                self._importers[name.split()[-1]] = module

    def is_public(self, name: str) -> bool:
        return name in _PUBLIC

    def is_builtin_class(self, name: str) -> bool:
        """Whether the builtin plugin has a class of types or attributes with this name."""
        found = getattr(mlir_builtin, name, None)
        return name in _PUBLIC and isinstance(found, type) and issubclass(found, mlir_core.Type | mlir_core.Attribute)

    def use(self, name: str, module: str | None = None) -> str:
        """How to refer to a name of `module`, by default of the kernel or the builtin plugin."""
        module = module or _PUBLIC[name]
        if name in self.own_names or self._importers.setdefault(name, module) != module:
            self._whole_modules.add(module)
            return f"{module}.{name}"
        self._imports.setdefault(module, set()).add(name)
        return name

    def use_class(self, cls: type) -> str:
        """How to refer to another dialect's class, through the outermost package that exports it."""
        if (home := sys.modules[cls.__module__]).__spec__ is None:  # `load_plugin` ran it, so no import finds it.
            if home not in self._plugin_files.values():
                self._plugin_files[self.claim(f"{identifier(Path(home.__file__ or '').stem)}_plugin")] = home
            return next(f"{name}.{cls.__name__}" for name, each in self._plugin_files.items() if each is home)
        parts = cls.__module__.split(".")
        modules = (".".join(parts[:length]) for length in range(1, len(parts) + 1))
        return self.use(cls.__name__, next(m for m in modules if getattr(import_module(m), cls.__name__, None) is cls))

    def unhidden(self, code: Code, fields: Collection[str]) -> Code:
        """`code` for a class body, in which a field hides the import of its name, as `index` does the type."""
        if not isinstance(code, str):
            return replace(code, arguments=tuple(self.unhidden(each, fields) for each in code.arguments))
        if code in fields and code in self._importers:
            self._whole_modules.add(self._importers[code])
            return f"{self._importers[code]}.{code}"
        return code

    def claim(self, *wishes: str, may_hide: bool = False) -> str:
        """The first of these names that is free, or else the last with a number. It `may_hide` a public name."""

        def is_free(name: str) -> bool:
            is_public = name in _PUBLIC and not may_hide
            return not (name in self.own_names or name in self._importers or is_public or hasattr(builtins, name))

        last = identifier(wishes[-1])
        name = next((name for name in (*wishes, last) if name == identifier(name) and is_free(name)), None)
        name = name or next(f"{last}{number}" for number in count(2) if is_free(f"{last}{number}"))
        self.own_names.add(name)
        return name

    def share(self, code: Code, *wishes: str, gap: str | None = None) -> str:
        """The name of a top-level constant with this value."""
        key = wishes[0], str(code), gap
        if key not in self._shared:
            name = self._shared[key] = self.claim(*wishes)
            self.replaceable.add(name)
            if name in self.overlay.replacements:
                self.statements.append(self.overlay.replacements[name][0])
            else:
                self.statements.append([*self.mark([name], [gap] if gap else []), *assignment(name, code)])
        return self._shared[key]

    def type_function(self, name: str) -> str | None:
        """The overlay's version of a C++ function from one type to another, if it has one."""
        if name in self.overlay.replacements and name not in self.replaceable:
            self.own_names.add(name)
            self.statements.append(self.overlay.replacements[name][0])
        self.replaceable.add(name)
        return name if name in self.overlay.replacements else None

    def marker(self, trait: Trait, base: str) -> str:
        """A `Trait` or an `Interface` that stands for one in C++, so that a pass can ask for it."""
        key = trait.name, base
        if key not in self._markers:
            name = pascal_case(trait.name)
            if name in self.overlay.names:
                self._markers[key] = name  # The overlay's class of this name takes its place.
                return name
            name = self._markers[key] = self.claim(name, name + base)
            about = f'{INDENT}"""Stands for the C++ {trait.kind}, without its code."""'
            slots = ["", f"{INDENT}__slots__ = ()"] if base == "Interface" else []
            self.statements.append([f"class {name}({self.use(base)}):", about, *slots])
        return self._markers[key]

    def extensions(self, name: str, subject: Op | Definition, gaps: Collection[str]) -> list[Extension]:
        """The overlay's classes that apply to an op, type or attribute, in the overlay's order."""
        found = [extension for extension in self.selected if extension.selects(name, subject, gaps)]
        for extension in found:
            self.selected[extension].append(name)
        return found

    def merged_name(self, name: str) -> str | None:
        """The name of the overlay's class that merges with this op, type, attribute or dialect."""
        merged = [each for each in self.selected if each.is_merged and each.patterns == (name,)]
        if merged[1:]:
            raise self.overlay.error(merged[1].line, f"'{name}' is extended twice; join this with {merged[0].name}")
        return merged[0].name if merged else None

    def mark(self, owners: Iterable[str], gaps: Iterable[str], indent: str = "") -> Lines:
        """Record what was not translated, and give the comment that says so."""
        gaps = list(dict.fromkeys(gaps))
        self.gaps += [(owner, gap) for owner in owners for gap in gaps]
        if (interfaces := [gap for gap in gaps if gap.startswith("interface ")])[1:]:
            listed = ", ".join(gap.removeprefix("interface ") for gap in interfaces)
            gaps = [*(gap for gap in gaps if gap not in interfaces), f"interfaces {listed}"]
        return comment(f"GAP: {'; '.join(gaps)}.", indent) if gaps else []

    def imported(self) -> dict[str, object]:
        """What the names in the imports stand for."""
        members = {name: getattr(import_module(m), name) for m, names in self._imports.items() for name in names}
        packages = {import_module(module).__name__.partition(".")[0] for module in self._whole_modules}
        return {package: import_module(package) for package in packages} | members | self._plugin_files

    def import_block(self, body: str) -> Lines:
        """The imports that `body` needs. A shorter spelling may have replaced what was once asked for."""
        loads = [f"{name} = {self._load(module)}" for name, module in self._plugin_files.items()]
        used = names_in(ast.parse("\n".join([*loads, body])))
        # The standard library, then installed packages, then the user's own.
        sections: list[Lines] = [[], [], []]

        def section(module: str) -> Lines:
            package = module.split()[0].partition(".")[0]
            return sections[0 if package in sys.stdlib_module_names else 1 if package else 2]

        for module in sorted(self._whole_modules):
            if module.split()[-1].partition(".")[0] in used:
                section(module).append(f"import {module}")
        for module, names in sorted(self._imports.items()):
            if needed := [name for name in names if name == "*" or name.split()[-1] in used]:
                section(module).extend(import_lines(module, needed))
        return [line for lines in (*sections, loads) if lines for line in ("", *lines)][1:]

    def _load(self, module: ModuleType) -> str:
        path = Path(os.path.relpath(module.__file__ or "", self.path.parent)).as_posix()
        return f"{self.use('load_plugin')}({self.use('Path', 'pathlib')}(__file__).parent / {quoted(path)})"
