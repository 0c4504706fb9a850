"""The dialect object, with the rules for its attributes on ops and on the arguments of functions."""

from typing import Any

from mlir_builtin import AffineMapAttr, BoolAttr, MemRefLayout, StringAttr
from mlir_core import Attribute, Constraint, Dialect, EffectKind, Is, Operation, Symbol, effects_of

_WRITABLE = "bufferization.writable"
_MANUAL_DEALLOCATION = "bufferization.manual_deallocation"

_ARGUMENT_ATTRIBUTES: dict[str, Constraint[Any]] = {
    _WRITABLE: BoolAttr,
    "bufferization.access": Is(StringAttr).where(
        lambda access: access.value in ("none", "read", "write", "read-write"),
        'one of "none", "read", "write" and "read-write"',
    ),
    "bufferization.buffer_layout": Is(MemRefLayout, "a layout") | AffineMapAttr,
}


class _BufferizationDialect(Dialect):
    def verify_op_attribute(self, op: Operation, name: str, value: Attribute) -> None:
        if name != _MANUAL_DEALLOCATION:
            raise op.error(
                f"cannot have '{name}': the only attribute of the dialect for ops is '{_MANUAL_DEALLOCATION}'"
            )
        if {effect.kind for effect in effects_of(op, nested=False) or ()}.isdisjoint(
            (EffectKind.ALLOCATE, EffectKind.FREE)
        ):
            raise op.error(f"cannot have '{name}', as it is not known to allocate or free memory")

    def verify_argument_attribute(self, op: Operation, index: int, name: str, value: Attribute) -> None:
        if (allowed := _ARGUMENT_ATTRIBUTES.get(name)) is None:
            known = ", ".join(f"'{each}'" for each in _ARGUMENT_ATTRIBUTES)
            raise op.error(f"cannot have '{name}' on argument #{index}; the dialect has {known}")
        if not allowed.matches(value):
            raise op.error(f"needs {allowed.description} as '{name}' of argument #{index}, but has {value}")
        if name == _WRITABLE and (symbol := Symbol.of(op)) and symbol.is_declaration:
            raise op.error(f"cannot have '{name}' on argument #{index}, as it has no body")


bufferization = _BufferizationDialect("bufferization", pure=True)
