"""Ops that change how precisely numbers are kept."""

from __future__ import annotations

import re

from mlir_builtin import Elementwise, I32Attr, IntegerAttr, SameOperandsAndResultShape, i32
from mlir_core import AnyOf, Operand, Parser, Property, Result, Type
from mlir_stablehlo.stablehlo.constraints import (
    FpOrQuantizedIntTensor,
    FpTensor,
    NonNegative,
    Positive,
    QuantizedIntTensor,
)
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.quantization import check_expressed_types, expressed_type
from mlir_stablehlo.stablehlo.traits import CompatibleOperandsAndResultType, InfersResultType, PureIfStaticOp

_FORMAT = re.compile(r"e([0-9]{1,10})m([0-9]{1,10})\b")


def _parse_format(parser: Parser) -> list[IntegerAttr]:
    found = parser.match(_FORMAT)
    if found is None:
        raise parser.expected("the bits of the exponent and the mantissa, as in e5m10")
    return [IntegerAttr(int(bits), i32) for bits in found.groups()]


stablehlo.directive(
    "FloatFormat",
    _parse_format,
    lambda printer, exponent, mantissa: printer.write(f"e{exponent.value}m{mantissa.value}"),
)


@stablehlo.op("reduce_precision")
class ReducePrecisionOp(InfersResultType, PureIfStaticOp):
    """Round to a float with fewer bits, and keep the type."""

    operand = Operand(FpOrQuantizedIntTensor)
    exponent_bits = Property(I32Attr & Positive)
    mantissa_bits = Property(I32Attr & NonNegative)
    output = Result(FpOrQuantizedIntTensor)
    traits = (Elementwise, CompatibleOperandsAndResultType)
    syntax = (
        "$operand `,` `format` `=` custom<FloatFormat>($exponent_bits, $mantissa_bits)"
        " attr-dict `:` custom<SameOperandsAndResultType>(type($operand), type($output))"
    )


@stablehlo.op("uniform_quantize")
class UniformQuantizeOp(PureIfStaticOp):
    """Convert to a quantized type."""

    operand = Operand(AnyOf(FpTensor, QuantizedIntTensor))
    result = Result(QuantizedIntTensor)
    traits = (Elementwise, SameOperandsAndResultShape)
    syntax = "$operand attr-dict `:` custom<SameOperandsAndResultType>(type($operand), type($result))"

    def check_signature(self) -> None:
        check_expressed_types(self, self.operand, self.result)


@stablehlo.op("uniform_dequantize")
class UniformDequantizeOp(InfersResultType, PureIfStaticOp):
    """Convert from a quantized type to floats."""

    operand = Operand(QuantizedIntTensor)
    result = Result(FpTensor)
    traits = (Elementwise, SameOperandsAndResultShape)
    syntax = "$operand attr-dict `:` custom<SameOperandsAndResultType>(type($operand), type($result))"

    def result_type(self) -> Type:
        if self.operand.type.element_type.is_opaque and self.results:
            return self.result.type
        return self.operand.type.clone(element_type=expressed_type(self.operand))
