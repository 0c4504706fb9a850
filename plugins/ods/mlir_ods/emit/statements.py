"""The top-level statements of a module: their names, their order and the blank lines between them."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from typing import TypeAlias

Lines: TypeAlias = list[str]


def declared_name(node: ast.stmt) -> str | None:
    """The name that a class, a function or a simple assignment defines."""
    match node:
        case ast.ClassDef(name) | ast.FunctionDef(name) | ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
            return name
    return None


def names_in(node: ast.AST) -> set[str]:
    """All names that `node` reads."""
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Load)}


def _needed_at_once(node: ast.AST, functions: dict[str, ast.FunctionDef]) -> Iterator[str]:
    """The names that running a statement reads. Annotations are not evaluated, and a function only if it is called."""
    children: Sequence[ast.AST | None]
    match node:
        case ast.Name(name, ast.Load()):
            yield name
            return
        case ast.FunctionDef():
            children = [*node.decorator_list, *node.args.defaults, *node.args.kw_defaults]
        case ast.Lambda():
            children = node.args.defaults
        case ast.AnnAssign():
            children = [node.value]
        case ast.Call(ast.Name(name)) if name in functions:
            yield from sorted(names_in(functions[name]))
            children = list(ast.iter_child_nodes(node))
        case _:
            children = list(ast.iter_child_nodes(node))
    for child in filter(None, children):
        yield from _needed_at_once(child, functions)


def in_dependency_order(statements: Sequence[Lines]) -> list[Lines]:
    """The same statements, with each moved ahead of the first that needs it."""
    trees = [ast.parse("\n".join(lines)) for lines in statements]
    nodes = [(index, node) for index, tree in enumerate(trees) for node in tree.body]
    definers = {name: index for index, node in reversed(nodes) if (name := declared_name(node))}
    functions = {node.name: node for _, node in nodes if isinstance(node, ast.FunctionDef)}
    ordered: list[Lines] = []
    seen: set[int] = set()

    def place(index: int) -> None:
        if index not in seen:
            seen.add(index)
            for name in _needed_at_once(trees[index], functions):
                place(definers.get(name, index))
            ordered.append(statements[index])

    for index in range(len(statements)):
        place(index)
    return ordered


def joined(statements: Sequence[Lines]) -> str:
    """The statements, with two blank lines around a class or function, and one around what has a comment."""
    parts: list[str] = []
    gap_below = 0
    for lines in statements:
        code = next((line for line in lines if not line.startswith("#")), "")
        gap = 2 if code.startswith(("class ", "def ", "@")) else int(lines[0].startswith("#"))
        parts.append("\n" * (max(gap, gap_below) if parts else 0) + "\n".join(lines) + "\n")
        gap_below = gap
    return "".join(parts)
