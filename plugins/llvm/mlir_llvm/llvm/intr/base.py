"""The base of all intrinsics, and how a row of a table becomes ops."""

from __future__ import annotations

from typing import Any, ClassVar, TypeVar

from mlir_core import Operand, Operation, Property, Result, Traits, Type
from mlir_llvm.llvm.dialect import LosslessOp, llvm

T = TypeVar("T")

CALL_SYNTAX = "`(` operands `)` attr-dict `:` functional-type(operands, results)"
SIGNATURE = "operands attr-dict `:` functional-type(operands, results)"
_RENAMED = {"vastart": "va_start", "vacopy": "va_copy", "vaend": "va_end"}


class Immediate(Property[T]):
    """A property that LLVM IR passes as a constant argument, at its place among the operands."""


class IntrinsicOp(LosslessOp):
    """A call of a function that LLVM has built in."""

    overloads: ClassVar[str] = ""
    """The fields whose types LLVM IR appends to the name. `result.0` is the first field of the result's struct."""

    @property
    def llvm_name(self) -> str:
        """The name in LLVM IR, without the overloaded types."""
        mnemonic = self.name.removeprefix("llvm.intr.")
        return "llvm." + _RENAMED.get(mnemonic, mnemonic)

    @property
    def overloaded_types(self) -> list[Type]:
        types = []
        for name, _, index in (word.partition(".") for word in self.overloads.split()):
            type = getattr(self, name).type
            types.append(type.fields[int(index)] if index else type)
        return types


def define(
    mnemonics: str,
    *bases: type,
    prefix: str = "",
    overloads: str = "",
    traits: Traits = (),
    syntax: str | None = None,
    **fields: Any,
) -> None:
    """Add an op for each of the `mnemonics`. A field that is only a constraint is an operand, or the `result`."""
    body: dict[str, Any] = {"overloads": overloads, "traits": traits, "syntax": syntax}
    for name, field in fields.items():
        is_field = hasattr(field, "kind")
        body[name] = field if is_field else Result(field) if name == "result" else Operand(field)
    if not any(issubclass(base, IntrinsicOp) for base in bases):
        bases = (IntrinsicOp, *bases)
    for mnemonic in mnemonics.split():
        name = (prefix + mnemonic).removeprefix("experimental.").title().replace(".", "") + "Op"
        identity = {"__module__": __package__, "__doc__": f"The intrinsic `llvm.intr.{prefix}{mnemonic}`."}
        metaclass: Any = type(Operation)
        llvm.op(f"intr.{prefix}{mnemonic}")(metaclass(name, bases, body | identity))
