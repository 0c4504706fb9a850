"""Conversions between `index` and integers."""

from __future__ import annotations

from mlir_builtin import AnyInteger
from mlir_builtin import index as index_type
from mlir_core import Operand, Operation, Pure, Result
from mlir_dialects.common.numbers import Converts, integers
from mlir_dialects.index.dialect import index


class CastOp(Operation, Converts):
    """Converts between `index` and an integer. The constructor needs the type to give: `CastSOp(x, result=i32)`."""

    input = Operand(AnyInteger | index_type)
    result = Result(AnyInteger | index_type)
    traits = (Pure,)
    syntax = "$input attr-dict `:` type($input) `to` type($result)"
    folds_poison = False

    def check(self) -> None:
        source, target = self.input.type, self.result.type
        if (source is index_type) == (target is index_type):
            raise self.error(f"converts between index and an integer, so it cannot turn {source} into {target}")


@index.op("casts")
class CastSOp(CastOp):
    """Convert, filling any new bits with the sign bit."""

    compute = staticmethod(integers.sign_extend)


@index.op("castu")
class CastUOp(CastOp):
    """Convert, filling any new bits with zeros."""

    compute = staticmethod(integers.zero_extend)
