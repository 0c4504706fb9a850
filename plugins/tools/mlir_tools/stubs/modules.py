"""The stub of a module: its source without bodies and private parts, and with a signature for each op class.

Assignments keep their values, so that a checker infers the same types for fields and constants as from the source.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, get_origin

from mlir_core import Operation
from mlir_core.cli import read_input
from mlir_tools.stubs.names import Names, without_unused
from mlir_tools.stubs.ops import OpSignatures, field_declaration, is_op_class, take_ops_for_values

HEADER = "# Written by `mlir-core stubs`. Do not edit.\n"
_Function = ast.FunctionDef | ast.AsyncFunctionDef


class Package:
    """The imported modules of a package, by their files."""

    def __init__(self, modules: dict[Path, ModuleType]) -> None:
        self._modules = modules
        self._trees = {path: ast.parse(read_input(path)[0]) for path in modules}
        self.homes: dict[type[Operation], tuple[ModuleType, str]] = {}
        """The module and the name under which each op class is declared."""
        self.imported: set[str] = set()
        """The names that one module takes from another, which stay even if they are private."""
        for path, module in modules.items():
            statements = _statements(self._trees[path].body)
            imports = [alias for node in statements if isinstance(node, ast.ImportFrom) for alias in node.names]
            self.imported.update(alias.name for alias in imports)
            foreign = {alias.asname or alias.name for alias in imports}
            for name, cls in vars(module).items():
                if is_op_class(cls) and name not in foreign and name.isidentifier():
                    if (cls.__module__, cls.__qualname__) == (module.__name__, name):
                        self.homes[cls] = module, name
                    elif not Names.is_importable(cls):  # It was made from a table.
                        self.homes.setdefault(cls, (module, name))
        self.signatures = OpSignatures(list(self.homes))

    def stubs(self) -> dict[Path, str]:
        """The stub for each module that declares ops."""
        homes = {module for module, _ in self.homes.values()}
        return {
            path: _ModuleStub(self, module).text(self._trees[path])
            for path, module in self._modules.items()
            if module in homes
        }


def _statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """The statements of a scope, with those under `if` and `try`."""
    for node in body:
        yield node
        if isinstance(node, ast.If | ast.Try):
            yield from _statements(node.body + node.orelse)


class _ModuleStub:
    def __init__(self, package: Package, module: ModuleType) -> None:
        self._package, self._module = package, module
        self._ops = {name: cls for cls, (home, name) in package.homes.items() if home is module}

    def text(self, tree: ast.Module) -> str:
        self._names = Names(self._module, tree, self._package.homes)
        written = {node.name for node in _statements(tree.body) if isinstance(node, ast.ClassDef)}
        body = self._strip(tree.body, self._module)
        body += [self._class_from_table(name, cls) for name, cls in self._ops.items() if name not in written]
        exported = list(getattr(self._module, "__all__", ()))
        if exported:
            body += ast.parse(f"__all__ = {exported!r}").body
        body = without_unused(self._names.imports() + body, {*exported, "__all__"}, self._package.imported)
        text = ast.unparse(ast.fix_missing_locations(ast.Module(body, [])))
        return HEADER + re.sub(r":\n+ +\.\.\.$", ": ...", text, flags=re.MULTILINE).replace("\n\n", "\n") + "\n"

    def _strip(self, body: list[ast.stmt], owner: Any) -> list[ast.stmt]:
        """What a stub keeps of the body of a module or class."""
        kept: list[ast.stmt] = []
        overloaded = {node.name for node in body if isinstance(node, _Function) and _is_overload(node)}
        for node in body:
            match node:
                case ast.ImportFrom(module="__future__"):
                    pass
                case ast.Import() | ast.ImportFrom():
                    kept.append(node)
                case ast.Try():
                    kept += self._strip(node.body, owner)
                case ast.If(ast.Name("TYPE_CHECKING")):
                    kept += self._strip(node.body, owner)
                case ast.If():
                    node.body, node.orelse = self._strip(node.body, owner), self._strip(node.orelse, owner)
                    kept += [_not_empty(node)] if node.body or node.orelse else []
                case ast.ClassDef():
                    kept.append(self._class(node, getattr(owner, node.name, None)))
                case ast.FunctionDef() | ast.AsyncFunctionDef() if self._shows(owner, node.name):
                    if node.name not in overloaded or _is_overload(node):
                        kept.append(self._function(node, owner))
                case ast.Assign([ast.Name(name) as target], ast.BinOp()) if self._is_computed(owner, name):
                    kept.append(ast.AnnAssign(target, ast.Name(self._names.typing("Final")), node.value, simple=1))
                case ast.Assign(targets=[ast.Name(name)]) if self._shows(owner, name):
                    if is_op_class(owner) and isinstance(node.value, ast.Call):
                        node.value.keywords = [it for it in node.value.keywords if it.arg not in _UNTYPED_OPTIONS]
                    kept.append(node)
                case ast.Assign(targets=[ast.Tuple()] | [_, _, *_]):
                    kept.append(node)
                case ast.AnnAssign(target=ast.Name(name)) if self._shows(owner, name):
                    if node.value and not re.search(r"(TypeAlias|Final|ClassVar)$", ast.unparse(node.annotation)):
                        node.value = ast.Constant(...)
                    kept.append(node)
                case _ if type(node).__name__ == "TypeAlias":
                    kept.append(node)
        return kept

    def _shows(self, owner: Any, name: str) -> bool:
        """Whether a member tells a user more than the bases do. Private parts of a module are weeded out later."""
        if owner is self._module:
            return name != "__all__" and name not in self._ops
        if not is_op_class(owner):
            return True
        if name in ("__init__", "result"):
            return True
        is_abstract = any(getattr(vars(base).get(name), "__isabstractmethod__", 0) for base in owner.__mro__[1:])
        return is_abstract or not (name.startswith("_") or name in dir(Operation))

    def _is_computed(self, owner: Any, name: str) -> bool:
        """Whether `name = a | b` is a value, which a checker would take for a union of types in a stub."""
        return owner is self._module and name != "__all__" and get_origin(getattr(owner, name, None)) is None

    def _function(self, node: _Function, owner: Any) -> ast.stmt:
        arguments = node.args
        arguments.defaults = [ast.Constant(...) for _ in arguments.defaults]
        arguments.kw_defaults = [default and ast.Constant(...) for default in arguments.kw_defaults]
        if node.name == "__init__" and is_op_class(owner):
            take_ops_for_values(arguments, vars(owner)["__init__"], self._names)
        node.body = []
        return _not_empty(node)

    def _class(self, node: ast.ClassDef, cls: Any) -> ast.stmt:
        assigned = _instance_variables(node)
        node.body = self._strip(node.body, cls)
        declared = {it.id for member in node.body for it in ast.walk(member) if isinstance(it, ast.Name)}
        for name, annotation in assigned.items():
            if name not in declared and not name.startswith("_") and not hasattr(cls, name):
                node.body += ast.parse(f"{name}: {annotation or self._names.typing('Any')}").body
        if self._ops.get(node.name) is cls is not None:
            node.decorator_list = []
            node.body += ast.parse("\n".join(self._package.signatures.declarations(cls, self._names))).body
        return _not_empty(node)

    def _class_from_table(self, name: str, cls: type[Operation]) -> ast.stmt:
        bases = [base for base in cls.__mro__[1:] if self._names.can_name(base)]
        direct = [base for base in bases if not any(issubclass(other, base) for other in bases if other is not base)]
        fields = [it for it in cls.definition.fields.values() if not any(vars(b).get(it.name) is it for b in bases)]
        lines = [line for field in fields for line in field_declaration(field, self._names)]
        lines += self._package.signatures.declarations(cls, self._names)
        heading = f"class {name}({', '.join(map(self._names.of, direct))}):"
        return ast.parse("\n    ".join([heading, *(lines or ["..."])])).body[0]


_UNTYPED_OPTIONS = ("same_as", "derived", "default", "name")
"""The options of a field that have no bearing on its type."""


def _is_overload(node: _Function) -> bool:
    return any(ast.unparse(decorator).endswith("overload") for decorator in node.decorator_list)


def _not_empty(node: _Function | ast.ClassDef | ast.If) -> ast.stmt:
    node.body = node.body or [ast.Expr(ast.Constant(...))]
    return node


def _instance_variables(cls: ast.ClassDef) -> dict[str, str | None]:
    """What the methods assign to `self`, with its annotation or that of the parameter assigned, if there is one."""
    found: dict[str, str | None] = {}
    for method in [node for node in cls.body if isinstance(node, _Function)]:
        parameters = {it.arg: it.annotation for it in (*method.args.args, *method.args.kwonlyargs)}
        for node in ast.walk(method):
            match node:
                case ast.AnnAssign(ast.Attribute(ast.Name("self"), name), annotation):
                    found[name] = ast.unparse(annotation)
                case ast.Assign([ast.Attribute(ast.Name("self"), name)], ast.Name(source)):
                    given = parameters.get(source)
                    found.setdefault(name, None if given is None else ast.unparse(given))
                case ast.Attribute(ast.Name("self"), name, ast.Store()):
                    found.setdefault(name, None)
    return found
