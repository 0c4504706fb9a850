"""The dialect object, and the ops without operands."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from mlir_builtin import BoolAttr, IndexAttr, IntegerAttr, i1
from mlir_builtin import index as index_type
from mlir_core import Attribute, ConstantLike, Dialect, Operation, Property, Pure, Result, Type, Value
from mlir_core.interfaces import Evaluable, Target
from mlir_dialects.common.numbers import GivesConstant


class _IndexDialect(Dialect):
    def materialize_constant(self, constant: Attribute, type: Type) -> Operation | None:
        if not isinstance(constant, IntegerAttr) or constant.type is not type:
            return None
        return BoolConstantOp(constant) if type is i1 else ConstantOp(constant) if type is index_type else None


index = _IndexDialect("index", pure=True)


@index.op("constant")
class ConstantOp(Operation, GivesConstant):
    """Give an index: `ConstantOp(4)`."""

    value = Property(IndexAttr)
    result = Result(index_type)
    traits = (ConstantLike, Pure)
    syntax = "attr-dict $value"

    def result_names(self) -> Mapping[Value, str]:
        return {self.result: f"idx{self.value.value}"}


@index.op("bool.constant")
class BoolConstantOp(Operation, GivesConstant):
    """Give `true` or `false`."""

    value = Property(BoolAttr)
    result = Result(i1)
    traits = (ConstantLike, Pure)
    syntax = "attr-dict $value"

    def result_names(self) -> Mapping[Value, str]:
        return {self.result: "true" if self.value.value else "false"}


@index.op("sizeof")
class SizeOfOp(Operation, Evaluable):
    """Give the number of bits in an index on the target."""

    result = Result(index_type)
    traits = (Pure,)
    syntax = "attr-dict"

    def evaluator(self, target: Target) -> Callable[..., int]:
        return lambda: target.index_width
