"""A dialect: a prefix, and the ops, types and attributes under it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from mlir_core.dialect.declaration_checks import check_registration
from mlir_core.dialect.operation import Operation
from mlir_core.ir.attributes import Attribute, Type
from mlir_core.support import upcalls
from mlir_core.support.diagnostics import DeclarationError

if TYPE_CHECKING:
    import builtins

OpClass = TypeVar("OpClass", bound="builtins.type[Operation]")
TypeClass = TypeVar("TypeClass", bound="builtins.type[Type]")
AttributeClass = TypeVar("AttributeClass", bound="builtins.type[Attribute]")


class Dialect:
    """Collects classes through its decorators. Subclass it to override the hooks."""

    respell: Callable[[Attribute], Attribute] | None = None
    """Hook: what to print in place of an attribute of its ops, in the generic form and in `attr-dict`."""

    def __init__(
        self, name: str, *, allows_unknown_ops: bool = False, allows_unknown_types: bool = False, pure: bool = False
    ) -> None:
        self.name = name
        self.pure = pure
        """Whether its parse hooks, directives, constraints and inference may be skipped for input seen before."""
        self.allows_unknown_ops = allows_unknown_ops
        self.allows_unknown_types = allows_unknown_types
        """Whether types and attributes that it does not declare are kept as text, like an unregistered dialect's."""
        self.ops: dict[str, builtins.type[Operation]] = {}
        self.types: dict[str, builtins.type[Type]] = {}
        self.attributes: dict[str, builtins.type[Attribute]] = {}
        self.directives: dict[str, Any] = {}

    def op(self, mnemonic: str) -> Callable[[OpClass], OpClass]:
        """Register an op class as `prefix.mnemonic`."""
        _require_name(mnemonic)

        def register(cls: OpClass) -> OpClass:
            check_registration(self.name, mnemonic, cls, Operation)
            self._add(self.ops, mnemonic, cls)
            cls.dialect, cls.name = self, f"{self.name}.{mnemonic}"
            return cls

        return register

    def type(self, mnemonic: str) -> Callable[[TypeClass], TypeClass]:
        """Register a type class as `!prefix.mnemonic`."""
        return self._attr_or_type_registrar(self.types, mnemonic, Type)

    def attribute(self, mnemonic: str) -> Callable[[AttributeClass], AttributeClass]:
        """Register an attribute class as `#prefix.mnemonic`."""
        return self._attr_or_type_registrar(self.attributes, mnemonic, Attribute)

    def directive(self, name: str, parse: Callable[..., Any], print: Callable[..., object]) -> None:
        """Define `custom<name>(...)` for this dialect's formats.

        `print(printer, *arguments)` gets every argument of the directive. `parse(parser, *inputs)` gets those
        written as `ref(...)` or as strings, and returns the value of the other, or a tuple if there are several.
        """
        self._add(self.directives, name, (parse, print))

    def _attr_or_type_registrar(self, table: dict[str, Any], mnemonic: str, base: Any) -> Callable[[Any], Any]:
        _require_name(mnemonic)

        def register(cls: Any) -> Any:
            check_registration(self.name, mnemonic, cls, base)
            self._add(table, mnemonic, cls)
            cls.dialect, cls.mnemonic = self, mnemonic
            return cls

        return register

    def _add(self, table: dict[str, Any], name: str, item: object) -> None:
        if name in table:
            raise DeclarationError(f"the dialect '{self.name}' declares '{name}' twice: as {table[name]} and {item}")
        table[name] = item

    def materialize_constant(self, constant: Attribute, type: Type) -> Operation | None:
        """Hook: a new `ConstantLike` op for what one of this dialect's ops, or attributes, folded to.

        By default it is the op that the `CoreSyntax` names, `constant`, if that takes the constant and the type.
        """
        core = upcalls.current_context().core_syntax
        cls, key = self.ops.get(core.constant_mnemonic), core.constant_property
        if cls is None or not cls.definition.is_constant or key not in cls.definition.property_index:
            return None
        op = cls.create(result_types=[type], properties={key: constant})
        return op if upcalls.is_valid(op) else None

    def verify_op_attribute(self, op: Operation, name: str, value: Attribute) -> None:
        """Hook: check a discardable attribute with this dialect's prefix, on any op."""

    def verify_argument_attribute(self, op: Operation, index: int, name: str, value: Attribute) -> None:
        """Hook: check an attribute with this dialect's prefix on an argument of a function-like op."""

    def verify_result_attribute(self, op: Operation, index: int, name: str, value: Attribute) -> None:
        """Hook: check an attribute with this dialect's prefix on a result of a function-like op."""

    def __repr__(self) -> str:
        return f"<Dialect {self.name}>"


def _require_name(mnemonic: object) -> None:
    if not isinstance(mnemonic, str):
        name = getattr(mnemonic, "__name__", mnemonic)
        raise DeclarationError(f'the decorator of {name} needs the name in the IR, as in @toy.op("add")')
