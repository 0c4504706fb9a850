"""The top level of the file being written: its imports, its names and its gaps."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from importlib import import_module
from itertools import count

import mlir_builtin
import mlir_core
from mlir_ods.emit.layout import Code, assignment, comment, identifier, import_lines, snake_case
from mlir_ods.model import Dialect


class Scope:
    def __init__(self, dialect: Dialect) -> None:
        self.variable = identifier(dialect.name)
        """What the `Dialect` object is called."""
        self.blocks: list[list[str]] = []
        """The top-level statements so far, each after those that it uses."""
        self.gaps: list[tuple[str, str]] = []
        self._imports: dict[str, set[str]] = {}
        self._whole_modules: set[str] = set()
        self._shared: dict[tuple[str, str, str | None], str] = {}
        self._own = {self.variable, *(op.class_name for op in dialect.ops)}
        self._public = {name: module.__name__ for module in (mlir_builtin, mlir_core) for name in module.__all__}
        # In a class body a field hides the import of its name, as `index` does the type.
        self._hidden = {snake_case(field.name) for op in dialect.ops for field in op.fields}

    def is_public(self, name: str) -> bool:
        return name in self._public

    def use(self, name: str, module: str | None = None) -> str:
        """How to refer to a name of `module`, by default of the kernel or the builtin plugin."""
        module = module or self._public[name]
        elsewhere = any(name in names for other, names in self._imports.items() if other != module)
        if name in self._own or name in self._hidden or elsewhere:
            self._whole_modules.add(module)
            return f"{module}.{name}"
        self._imports.setdefault(module, set()).add(name)
        return name

    def use_class(self, cls: type) -> str:
        """How to refer to another dialect's class, through the outermost package that exports it."""
        parts = cls.__module__.split(".")
        modules = (".".join(parts[:length]) for length in range(1, len(parts) + 1))
        return self.use(cls.__name__, next(m for m in modules if getattr(import_module(m), cls.__name__, None) is cls))

    def claim(self, *wishes: str) -> str:
        """The first of these names that is free, or else the last with a number."""
        taken = self._own.union(self._public, *self._imports.values())
        names = (*filter(str.isidentifier, wishes), identifier(wishes[-1]))
        name = next((name for name in names if name not in taken and name == identifier(name)), None)
        name = name or next(f"{names[-1]}{n}" for n in count(2) if f"{names[-1]}{n}" not in taken)
        self._own.add(name)
        return name

    def share(self, code: Code, *wishes: str, gap: str | None = None) -> str:
        """The name of a top-level constant with this value."""
        key = wishes[0], str(code), gap
        if key not in self._shared:
            name = self._shared[key] = self.claim(*wishes)
            self.blocks.append([*self.mark([name], [gap] if gap else []), *assignment(name, code)])
        return self._shared[key]

    def mark(self, owners: Iterable[str], gaps: Iterable[str], indent: str = "") -> list[str]:
        """Record what was not translated, and give the comment that says so."""
        gaps = list(dict.fromkeys(gaps))
        self.gaps += [(owner, gap) for owner in owners for gap in gaps]
        return comment(f"GAP: {'; '.join(gaps)}.", indent) if gaps else []

    def imported(self) -> dict[str, object]:
        """What the names in the imports stand for."""
        packages = {module.partition(".")[0] for module in self._whole_modules}
        members = {name: getattr(import_module(m), name) for m, names in self._imports.items() for name in names}
        return {package: import_module(package) for package in packages} | members

    def import_block(self, body: str) -> list[str]:
        """The imports that `body` needs. A shorter spelling may have replaced what was once asked for."""
        nodes = ast.walk(ast.parse(body))
        used = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
        imports = {module: names & used for module, names in sorted(self._imports.items()) if names & used}
        typing = [*import_lines("typing", imports.pop("typing")), ""] if "typing" in imports else []
        wholes = [f"import {module}" for module in sorted(self._whole_modules) if module.partition(".")[0] in used]
        return [*typing, *wholes, *(line for entry in imports.items() for line in import_lines(*entry))]
