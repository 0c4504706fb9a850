"""Builds the classes that a generated module declares, without handing Python text that came from the records.

Only declarations are understood: classes, assignments, and calls of what the importer itself imported. There are no
built-in functions, no imports and no private attributes, and the body of a function is never run.
"""

from __future__ import annotations

import ast
import types
from collections import ChainMap
from collections.abc import Mapping, MutableMapping
from typing import Any, NoReturn

from mlir_ods.emit.statements import declared_name

_PLAIN_TYPES = {cls.__name__: cls for cls in (bool, bytes, float, int, str)}


def rehearse(code: str, imported: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Exception]]:
    """The top-level names of `code`, and why each of the others could not be built."""
    names: dict[str, Any] = {}
    failures: dict[str, Exception] = {}
    outer = {**_PLAIN_TYPES, **imported}
    for statement in ast.parse(code).body:
        try:
            if declared_name(statement) not in imported:
                _declare([statement], names, outer)
        except Exception as problem:  # The kernel and `enum` refuse a declaration in many ways.
            failures[declared_name(statement) or ast.unparse(statement)] = problem
    return names, failures


def _declare(body: list[ast.stmt], names: MutableMapping[str, Any], outer: MutableMapping[str, Any]) -> None:
    visible = ChainMap(names, outer)
    for statement in body:
        match statement:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, ast.expr() as value):
                names[name] = _value(value, visible)
            case ast.ClassDef():
                names[statement.name] = _class(statement, visible)
            case ast.Expr(ast.Call() as value):
                _value(value, visible)
            case ast.Import() | ast.ImportFrom() | ast.FunctionDef() | ast.Pass() | ast.Expr(ast.Constant()):
                pass
            case _:
                _refuse(statement)


def _class(node: ast.ClassDef, names: MutableMapping[str, Any]) -> Any:
    def fill(namespace: dict[str, Any]) -> None:
        namespace["__module__"] = "imported_dialect"
        _declare(node.body, namespace, names)

    cls = types.new_class(node.name, _values(node.bases, names), _keywords(node.keywords, names), fill)
    for decorate in reversed(_values(node.decorator_list, names)):
        cls = decorate(cls)
    return cls


def _value(node: ast.expr, names: Mapping[str, Any]) -> Any:
    match node:
        case ast.UnaryOp(ast.Invert(), operand):
            return ~_value(operand, names)
        case ast.Constant() | ast.UnaryOp() | ast.Dict():
            return ast.literal_eval(node)
        case ast.Name(name) if name in names:
            return names[name]
        case ast.Attribute(owner, name) if not name.startswith("_"):
            return getattr(_value(owner, names), name)
        case ast.Tuple(items):
            return _values(items, names)
        case ast.JoinedStr(parts):
            return "".join(map(str, _values(parts, names)))
        case ast.FormattedValue(part):
            return _value(part, names)
        case ast.BinOp(left, ast.BitOr(), right):
            return _value(left, names) | _value(right, names)
        case ast.Call(function, arguments, keywords):
            return _value(function, names)(*_values(arguments, names), **_keywords(keywords, names))
        case ast.Lambda():
            return lambda _: _refuse(node)
    return _refuse(node)


def _values(nodes: list[ast.expr], names: Mapping[str, Any]) -> tuple[Any, ...]:
    return tuple(_value(node, names) for node in nodes)


def _keywords(keywords: list[ast.keyword], names: Mapping[str, Any]) -> dict[str, Any]:
    return {keyword.arg or _refuse(keyword): _value(keyword.value, names) for keyword in keywords}


def _refuse(node: ast.AST) -> NoReturn:
    raise ValueError(f"'{ast.unparse(node)}' is not a declaration")
