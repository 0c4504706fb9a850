"""The fields for what TableGen calls a `UnitProp` and an `EnumProp`."""

from __future__ import annotations

from typing import Any

from mlir_builtin.attribute_constraints import IntegerEnumAttr
from mlir_builtin.attributes import IntegerAttr, false, true, unit
from mlir_core import Attribute, Is, Property


class NativeFlag(Property[Attribute]):
    """A flag that an op always has: `unit` if it is set, and else `false`. Bytecode stores it as one byte."""

    def __init__(self, *, name: str | None = None) -> None:
        allowed = Is(Attribute).where(lambda flag: flag is unit or flag is false, "a unit attribute or a boolean")
        super().__init__(allowed, default=false, name=name)

    def convert(self, value: Any) -> Any:
        return unit if value is True or value is true else false if value is False else value


class NativeEnum(Property[IntegerAttr]):
    """A case of an enumeration that an op always has, as an `i32` that is 0 by default. Bytecode stores the number."""

    def __init__(self, cases: IntegerEnumAttr, *, name: str | None = None) -> None:
        super().__init__(cases, default=0, name=name)
