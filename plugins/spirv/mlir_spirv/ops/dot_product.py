"""Dot products of integer vectors, which may be packed into one 32-bit integer each."""

from __future__ import annotations

from typing import ClassVar

from mlir_builtin import VectorType
from mlir_core import Commutative, Operand, Operation, OptionalProperty, Pure, Result, Traits
from mlir_spirv.attributes import PackedVectorFormatAttr
from mlir_spirv.constraints import Integer, ScalarOrVectorOf
from mlir_spirv.dialect import spirv
from mlir_spirv.ops.signatures import total_width


class _DotProductOp(Operation):
    vector1 = Operand(ScalarOrVectorOf(Integer))
    vector2 = Operand(same_as=vector1)
    format = OptionalProperty(PackedVectorFormatAttr)
    traits: ClassVar[Traits] = (Pure,)

    def check_signature(self) -> None:
        factor, result = self.vector1.type, self.results[0].type
        if isinstance(factor, VectorType):
            if self.format is not None:
                raise self.error(f"has a packed format, but {factor} is not packed")
        elif self.format is None:
            raise self.error(f"needs a format that says how vectors are packed into {factor}")
        elif total_width(factor) != 32:
            raise self.error(f"needs packed vectors of 32 bits, but has {factor}")
        if total_width(result) < total_width(factor):
            raise self.error(f"needs a result with at least as many bits as {factor}, but has {result}")


class _PlainOp(_DotProductOp):
    result = Result(Integer)
    syntax = "$vector1 `,` $vector2 (`,` $format^)? attr-dict `:` type($vector1) `->` type($result)"


class _AccumulatingOp(_DotProductOp):
    accumulator = Operand(Integer)
    result = Result(same_as=accumulator)
    syntax = "$vector1 `,` $vector2 `,` $accumulator (`,` $format^)? attr-dict `:` type($vector1) `->` type($result)"


@spirv.op("SDot")
class SDotOp(_PlainOp):
    """The dot product of two signed vectors."""

    traits = (Commutative,)


@spirv.op("UDot")
class UDotOp(_PlainOp):
    """The dot product of two unsigned vectors."""

    traits = (Commutative,)


@spirv.op("SUDot")
class SUDotOp(_PlainOp):
    """The dot product of a signed and an unsigned vector."""


@spirv.op("SDotAccSat")
class SDotAccSatOp(_AccumulatingOp):
    """Add the dot product of two signed vectors to `accumulator`, saturating."""


@spirv.op("UDotAccSat")
class UDotAccSatOp(_AccumulatingOp):
    """Add the dot product of two unsigned vectors to `accumulator`, saturating."""


@spirv.op("SUDotAccSat")
class SUDotAccSatOp(_AccumulatingOp):
    """Add the dot product of a signed and an unsigned vector to `accumulator`, saturating."""
