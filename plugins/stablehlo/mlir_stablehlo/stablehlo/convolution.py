"""Convolutions."""

from __future__ import annotations

from mlir_builtin import (
    DYNAMIC,
    DenseArrayAttr,
    DenseBoolArray,
    DenseElementsAttr,
    DenseI64Array,
    RankedTensorType,
    i1,
    i64,
)
from mlir_core import Attribute, NoMemoryEffect, Operand, Operation, OptionalProperty, Parser, Printer, Property, Result
from mlir_core.support import counted
from mlir_stablehlo.stablehlo.attributes import ConvDimensionNumbersAttr
from mlir_stablehlo.stablehlo.constraints import (
    PrecisionConfigAttr,
    Static2DIntTensor,
    Tensor,
)
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.shapes import (
    SIGNATURE,
    Count,
    I64Elements,
    ShapeSensitiveOp,
    check_one_per_dimension,
    check_result_shape,
    check_shape,
    shape_of,
)
from mlir_stablehlo.stablehlo.windows import window_positions


def _parse_integers(parser: Parser) -> Attribute:
    return DenseArrayAttr(parser.parse_list(parser.parse_integer, "["), i64)


def _parse_flags(parser: Parser) -> Attribute:
    def parse_flag() -> bool:
        word = parser.parse_optional_keyword("true", "false")
        return word == "true" if word else parser.parse_integer() != 0

    return DenseArrayAttr(parser.parse_list(parse_flag, "["), i1)


def _parse_padding(parser: Parser) -> Attribute:
    start = parser.position
    pairs = parser.parse_list(lambda: parser.parse_list(parser.parse_integer, "["), "[")
    if any(len(pair) != 2 for pair in pairs):
        raise parser.error("expected a low and a high padding for each dimension", start)
    return DenseElementsAttr([amount for pair in pairs for amount in pair], RankedTensorType((len(pairs), 2), i64))


_WINDOW_ENTRIES = {
    "stride": _parse_integers,
    "pad": _parse_padding,
    "lhs_dilate": _parse_integers,
    "rhs_dilate": _parse_integers,
    "reverse": _parse_flags,
}


def _parse_window(parser: Parser) -> list[Attribute | None]:
    entries: dict[str, Attribute] = {}
    while not parser.peek("}"):
        start = parser.position
        name = parser.parse_keyword(*_WINDOW_ENTRIES)
        if name in entries:
            raise parser.error(f"the window has '{name}' twice", start)
        parser.expect("=")
        entries[name] = _WINDOW_ENTRIES[name](parser)
        if not parser.accept(","):
            break
    return [entries.get(name) for name in _WINDOW_ENTRIES]


def _print_window(printer: Printer, *entries: DenseArrayAttr | DenseElementsAttr | None) -> None:
    spelled = []
    for name, entry in zip(_WINDOW_ENTRIES, entries, strict=True):
        if entry is not None:
            items = [str(element).lower() for element in entry.elements]
            if name == "pad":
                items = [f"[{low}, {high}]" for low, high in zip(items[::2], items[1::2], strict=True)]
            spelled.append(f"{name} = [{', '.join(items)}]")
    printer.write(", ".join(spelled))


stablehlo.directive("Window", _parse_window, _print_window)
stablehlo.directive(
    "ConvolutionLayout", ConvDimensionNumbersAttr.parse_layouts, lambda printer, numbers: numbers.print_layouts(printer)
)


def _check_window(op: ConvolutionOp | DynamicConvOp) -> int:
    """Check what both convolutions have, and give the number of spatial dimensions."""
    numbers = op.dimension_numbers
    rank = len(numbers.input_spatial_dimensions)
    if not rank == len(numbers.kernel_spatial_dimensions) == len(numbers.output_spatial_dimensions):
        raise op.error("needs three layouts of one length")
    for value in (op.lhs, op.rhs, op.result):
        if len(shape_of(value)) != rank + 2:
            raise op.error(f"has {counted(rank, 'spatial dimension')}, so it cannot take or give {value.type}")
    for name in ("window_strides", "lhs_dilation", "rhs_dilation", "window_reversal"):
        entries = getattr(op, name)
        if entries is not None and entries.elements:
            check_one_per_dimension(op, rank, **{name: entries.elements})
    return rank


@stablehlo.op("convolution")
class ConvolutionOp(ShapeSensitiveOp):
    """Slide the kernel `rhs` over `lhs`, and sum the products at each position."""

    lhs = Operand(Tensor)
    rhs = Operand(Tensor)
    window_strides = OptionalProperty(DenseI64Array)
    padding = OptionalProperty(I64Elements)
    lhs_dilation = OptionalProperty(DenseI64Array)
    rhs_dilation = OptionalProperty(DenseI64Array)
    window_reversal = OptionalProperty(DenseBoolArray)
    dimension_numbers = Property(ConvDimensionNumbersAttr)
    feature_group_count = Property(Count)
    batch_group_count = Property(Count)
    precision_config = OptionalProperty(PrecisionConfigAttr)
    result = Result(Tensor)
    syntax = (
        "`(` operands `)` `dim_numbers` `=` custom<ConvolutionLayout>($dimension_numbers) `,` `window` `=` `{`"
        " custom<Window>($window_strides, $padding, $lhs_dilation, $rhs_dilation, $window_reversal)"
        f" `}}` {SIGNATURE}"
    )

    def check_signature(self) -> None:
        _check_window(self)
        numbers, lhs, rhs = self.dimension_numbers, shape_of(self.lhs), shape_of(self.rhs)
        features, seen = lhs[numbers.input_feature_dimension], rhs[numbers.kernel_input_feature_dimension]
        if DYNAMIC not in (features, seen) and features != seen * self.feature_group_count.value:
            raise self.error(f"has {features} input features, which do not fit {seen} for each feature group")
        space = [lhs[dimension] for dimension in numbers.input_spatial_dimensions]
        window = [rhs[dimension] for dimension in numbers.kernel_spatial_dimensions]
        steps = self.window_strides, self.lhs_dilation, self.rhs_dilation
        positions = window_positions(self, space, window, self.padding, *steps)
        sizes = dict(zip(numbers.output_spatial_dimensions, positions, strict=True))
        batch = lhs[numbers.input_batch_dimension]
        sizes[numbers.output_batch_dimension] = batch if batch == DYNAMIC else batch // self.batch_group_count.value
        sizes[numbers.output_feature_dimension] = rhs[numbers.kernel_output_feature_dimension]
        check_result_shape(self, [sizes[dimension] for dimension in sorted(sizes)])


@stablehlo.op("dynamic_conv")
class DynamicConvOp(Operation):
    """Like `convolution`, with padding that is computed."""

    lhs = Operand(Tensor)
    rhs = Operand(Tensor)
    padding = Operand(Static2DIntTensor)
    window_strides = OptionalProperty(DenseI64Array)
    lhs_dilation = OptionalProperty(DenseI64Array)
    rhs_dilation = OptionalProperty(DenseI64Array)
    window_reversal = OptionalProperty(DenseBoolArray)
    dimension_numbers = Property(ConvDimensionNumbersAttr)
    feature_group_count = Property(Count)
    batch_group_count = Property(Count)
    precision_config = OptionalProperty(PrecisionConfigAttr)
    result = Result(Tensor)
    traits = (NoMemoryEffect,)

    def check_signature(self) -> None:
        check_shape(self, "'padding'", self.padding, [_check_window(self), 2])
