"""What a stub says of an op class: its constructor, its `__match_args__`, and the types of its fields."""

from __future__ import annotations

import ast
import enum
import keyword
from typing import Any, NamedTuple, TypeGuard

from mlir_builtin import ArrayAttr, DenseArrayAttr, DictionaryAttr, FloatAttr, IntegerAttr, SymbolRefAttr, UnitAttr
from mlir_core import Attribute, Constraint, DeclarationError, OperandGroups, Operation, Property, UnregisteredOp
from mlir_tools.stubs.names import Names

_PLAIN_VALUES: dict[type, tuple[type, ...]] = {
    ArrayAttr: (tuple,),
    DenseArrayAttr: (tuple,),
    DictionaryAttr: (dict,),
    FloatAttr: (float,),
    IntegerAttr: (int,),
    SymbolRefAttr: (str, tuple),
    UnitAttr: (bool,),
}
"""The Python values that stand for an attribute. Here `tuple` means any iterable, and `dict` any mapping."""

_KERNEL_TYPES = {
    "operands": ["ValueLike"],
    "results": ["Type"],
    "regions": ["Region", "Block"],
    "successors": ["Block"],
}


def is_op_class(item: object) -> TypeGuard[type[Operation]]:
    return isinstance(item, type) and issubclass(item, Operation) and not issubclass(item, UnregisteredOp)


class _Parameter(NamedTuple):
    field: Any
    is_required: bool


def _parameters(cls: type[Operation]) -> list[_Parameter]:
    definition = cls.definition
    fields = [*definition.ordered_fields, *definition.results]
    return [_Parameter(field, field.name not in definition.defaults) for field in fields]


def _is_identifier(name: str) -> bool:
    return name.isidentifier() and not keyword.iskeyword(name)


class OpSignatures:
    """Decides which op classes of a package state a signature, and which inherit one."""

    def __init__(self, classes: list[type[Operation]]) -> None:
        self._stated = {cls for cls in classes if vars(cls).get("name")}
        # A base states one only for subclasses that share it. Otherwise it stays open to subclasses with more fields.
        for cls in list(self._stated):
            for base in cls.__mro__:
                if base in classes and self._has_same_fields(cls, base):
                    self._stated.add(base)

    @staticmethod
    def _has_same_fields(cls: type[Operation], base: type[Operation]) -> bool:
        try:
            return _parameters(cls) == _parameters(base)
        except DeclarationError:
            if base is cls:
                raise
            return False  # A base may refer to fields that only its subclasses have.

    def declarations(self, cls: type[Operation], names: Names) -> list[str]:
        """The lines to add to the body of a class."""
        base = next((base for base in cls.__mro__[1:] if base in self._stated), None)
        builder = next(base for base in cls.__mro__ if "__init__" in vars(base))
        lines = []
        if base is not None and cls.__mro__.index(base) < cls.__mro__.index(builder) and builder not in base.__mro__:
            lines += _open_constructor(names)  # The stub of `base` would hide a hand-written constructor.
        if cls in self._stated and (base is None or not self._has_same_fields(cls, base)):
            lines.append(f"__match_args__ = {tuple(field.name for field in cls.definition.ordered_fields)!r}")
            lines += _constructor(cls, names) if builder is Operation else []
        return lines


def _open_constructor(names: Names) -> list[str]:
    return [f"def __init__(self, *values: {names.typing('Any')}, **fields: {names.typing('Any')}) -> None: ..."]


def _constructor(cls: type[Operation], names: Names) -> list[str]:
    """An `__init__`. A required field may follow an optional one, which takes an overload for each such place."""
    parameters, count = _parameters(cls), len(cls.definition.ordered_fields)
    if not all(_is_identifier(field.name) for field, _ in parameters):
        return _open_constructor(names)
    plain = [f"{field.name}: {_argument_type(field, names)}" for field, _ in parameters]
    usual = [text if required else f"{text} = ..." for text, (_, required) in zip(plain, parameters, strict=True)]
    attributes = f"{names.typing('Mapping')}[{names.of(str)}, {names.kernel('Attribute')}]"
    options = [f"attributes: {attributes} | None = ...", f"location: {names.kernel('Location')} | None = ..."]
    receiver = "_self" if "self" in cls.definition.fields else "self"

    required = [index for index in range(count) if parameters[index].is_required]
    lines = []
    # Each overload takes the first `given` fields by position or name, and those from `stop` on only by name.
    for given, stop in zip([0, *(index + 1 for index in required)], [*required, count], strict=True):
        if given < stop or stop == count:
            listed = [receiver, *plain[:given], *usual[given:stop], "*", *usual[stop:], *options]
            lines.append(f"def __init__({', '.join(listed)}) -> None: ...")
    return lines if len(lines) == 1 else [part for line in lines for part in (f"@{names.typing('overload')}", line)]


def _argument_type(field: Any, names: Names) -> str:
    if field.kind == "properties":
        text = _property_type(field, names)
    else:
        text = " | ".join(map(names.kernel, _KERNEL_TYPES[field.kind]))
    for _ in range(field.is_variadic + isinstance(field, OperandGroups)):
        text = f"{names.typing('Iterable')}[{text}]"
    return f"{text} | None" if field.is_optional else text


def _property_type(field: Any, names: Names) -> str:
    """The attribute class and the Python values that convert to it; anything, where a dialect does the converting."""
    constraint: Constraint[Any] = field.constraint
    while (base := getattr(constraint, "base", None)) is not None:
        constraint = base
    storage = constraint.storage
    converts_as_usual = type(field).convert is Property.convert and _is_builtin(type(constraint).convert)
    if not converts_as_usual or storage is Attribute or not issubclass(storage, Attribute):
        return names.of(object)
    plain = _PLAIN_VALUES.get(storage, ())
    if hasattr(constraint, "enumeration"):
        plain = (constraint.enumeration,)
    elif not _is_builtin(storage.from_python):
        return names.of(object)
    elif not plain and storage.declared_parameters:
        declared: Any = storage.declared_parameters
        if len(declared) == 1 or storage.from_python.__module__ != Attribute.__module__:
            plain = (declared[0].constraint.storage,)
    if any(issubclass(cls, enum.Enum) for cls in plain):
        plain += int, str
    return " | ".join(_plain_type(cls, names) for cls in (storage, *plain))


def _plain_type(cls: type, names: Names) -> str:
    if cls is tuple:
        return f"{names.typing('Iterable')}[{names.typing('Any')}]"
    return f"{names.typing('Mapping')}[{names.of(str)}, {names.typing('Any')}]" if cls is dict else names.of(cls)


def _is_builtin(function: Any) -> bool:
    return function.__module__.partition(".")[0] in ("mlir_core", "mlir_builtin")


def field_declaration(field: Any, names: Names) -> list[str]:
    """The annotation of a field that no source shows, unless its name cannot be written in Python."""
    cls = next(base for base in type(field).__mro__ if names.can_name(base))
    held = f"[{names.of(field.constraint.storage)}]" if getattr(cls, "__parameters__", ()) else ""
    return [f"{field.name}: {names.of(cls)}{held}"] if _is_identifier(field.name) else []


def take_ops_for_values(arguments: ast.arguments, init: Any, names: Names) -> None:
    """Widen the parameters of a hand-written `__init__` that also take an op for its result."""

    class Widen(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.AST:
            return ast.Name(names.kernel("ValueLike")) if node.id == "Value" else node

        def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
            if ast.unparse(node.value) == "Value":
                return ast.BinOp(node, ast.BitOr(), ast.Name(names.kernel("Operation")))
            return self.generic_visit(node)

    for parameter in (*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs):
        if parameter.annotation is not None and parameter.arg in init.value_parameters():
            parameter.annotation = Widen().visit(parameter.annotation)
