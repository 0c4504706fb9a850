"""Constants."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from mlir_builtin import AnyElements, AnyTypedAttr, FloatAttr, IntegerAttr, IntegerType, VectorType, i1, index
from mlir_core import AnyOf, ConstantLike, Operation, Property, Pure, Result, Trait, Value
from mlir_core.support import spell_decimal
from mlir_dialects.arith.dialect import arith
from mlir_dialects.common.numbers import GivesConstant

_Numbers = AnyOf(IntegerAttr, FloatAttr, AnyElements, description="an integer, a float or elements")


class _Representable(Trait):
    """The value is of a kind that arithmetic can work on."""

    def check_signature(self, op: Any) -> None:
        value, type = op.value, op.result.type
        if not (isinstance(value, (IntegerAttr, FloatAttr)) or value.is_opaque or _Numbers.matches(value)):
            raise op.error(f"must hold {_Numbers.description}, but holds {value}")
        if isinstance(type, IntegerType) and not type.is_signless:
            raise op.error(f"may only give signless integers, but gives {type}")
        if isinstance(type, VectorType) and type.is_scalable and not getattr(value, "is_splat", False):
            raise op.error("gives a scalable vector, so all its elements must be the same")


@arith.op("constant")
class ConstantOp(Operation, GivesConstant):
    """Give a number, or a container of them: `ConstantOp(1, result=i32)`."""

    value = Property(AnyTypedAttr)
    result = Result(same_as=value)
    traits = (ConstantLike, Pure, _Representable)
    syntax = "attr-dict $value"

    def result_names(self) -> Mapping[Value, str]:
        value = self.value
        if not isinstance(value, IntegerAttr):
            return {self.result: "cst"}
        if value.type is i1:
            return {self.result: "true" if value.value else "false"}
        suffix = "" if value.type is index else f"_i{value.type.width}"
        return {self.result: f"c{spell_decimal(value.value)}{suffix}"}
