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
from mlir_core import (
    Attribute,
    NoMemoryEffect,
    Operand,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Result,
    Type,
    constant_of,
)
from mlir_core.support import counted
from mlir_stablehlo.stablehlo.attributes import ConvDimensionNumbersAttr
from mlir_stablehlo.stablehlo.constraints import (
    Count,
    I64Elements,
    PrecisionConfigAttr,
    Static2DIntTensor,
    Tensor,
    TensorOrPerAxis,
)
from mlir_stablehlo.stablehlo.dialect import SIGNATURE, stablehlo
from mlir_stablehlo.stablehlo.linear_algebra import check_precisions
from mlir_stablehlo.stablehlo.quantization import check_quantized_product, compatible_elements, is_quantized
from mlir_stablehlo.stablehlo.shapes import (
    check_divisible,
    check_one_per_dimension,
    check_shape,
    computed_size,
    listed,
    rank_of,
    shape_of,
)
from mlir_stablehlo.stablehlo.traits import InfersResultShape, PureIfStaticOp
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


def _convolved_shape(op: ConvolutionOp | DynamicConvOp, padding: DenseElementsAttr | None) -> list[int]:
    """The shape of the result of either convolution. It raises if their operands and properties do not agree."""
    numbers, lhs, rhs = op.dimension_numbers, shape_of(op.lhs), shape_of(op.rhs)
    rank = len(numbers.input_spatial_dimensions)
    if not rank == len(numbers.kernel_spatial_dimensions) == len(numbers.output_spatial_dimensions):
        raise op.error("needs as many spatial dimensions in its input, its kernel and its output")
    for value in (op.lhs, op.rhs):
        if rank_of(value) != rank + 2:
            raise op.error(f"has {counted(rank, 'spatial dimension')}, so it cannot take {value.type}")
    if not (is_quantized(op.rhs.type) or compatible_elements(op.lhs.type, op.rhs.type)):
        raise op.error(f"needs one element type for 'lhs' and 'rhs', but has {listed(op.operand_types[:2])}")
    if op.window_reversal is not None and op.window_reversal.elements:
        check_one_per_dimension(op, rank, window_reversal=op.window_reversal.elements)
    check_precisions(op, op.precision_config)
    if op.results:
        kernel_axis, result_axis = numbers.kernel_output_feature_dimension, numbers.output_feature_dimension
        check_quantized_product(op, rhs_axes=[kernel_axis], result_axis=result_axis)

    batch, features = lhs[numbers.input_batch_dimension], lhs[numbers.input_feature_dimension]
    inputs, outputs = rhs[numbers.kernel_input_feature_dimension], rhs[numbers.kernel_output_feature_dimension]
    batch_groups, feature_groups = op.batch_group_count.value, op.feature_group_count.value
    if min(batch_groups, feature_groups) > 1:
        raise op.error("cannot have both several batch groups and several feature groups")
    check_divisible(op, "its batch size", batch, "'batch_group_count'", batch_groups)
    check_divisible(op, "its input features", features, "'feature_group_count'", feature_groups)
    check_divisible(op, "its output features", outputs, "'batch_group_count'", batch_groups)
    check_divisible(op, "its output features", outputs, "'feature_group_count'", feature_groups)
    if DYNAMIC not in (features, inputs) and features != inputs * feature_groups:
        raise op.error(f"has {features} input features, but a kernel that takes {inputs} for each feature group")

    space = [lhs[dimension] for dimension in numbers.input_spatial_dimensions]
    window = [rhs[dimension] for dimension in numbers.kernel_spatial_dimensions]
    positions = window_positions(op, space, window, padding, op.window_strides, op.lhs_dilation, op.rhs_dilation)
    sizes = dict(zip(numbers.output_spatial_dimensions, positions, strict=True))
    sizes[numbers.output_batch_dimension] = computed_size(lambda size: size // batch_groups, batch)
    sizes[numbers.output_feature_dimension] = outputs
    return [sizes[dimension] for dimension in sorted(sizes)]


@stablehlo.op("convolution")
class ConvolutionOp(InfersResultShape, PureIfStaticOp):
    """Slide the kernel `rhs` over `lhs`, and sum the products at each position."""

    lhs = Operand(Tensor)
    rhs = Operand(TensorOrPerAxis)
    window_strides = OptionalProperty(DenseI64Array)
    padding = OptionalProperty(I64Elements)
    lhs_dilation = OptionalProperty(DenseI64Array)
    rhs_dilation = OptionalProperty(DenseI64Array)
    window_reversal = OptionalProperty(DenseBoolArray)
    dimension_numbers = Property(ConvDimensionNumbersAttr)
    feature_group_count = Property(Count)
    batch_group_count = Property(Count)
    precision_config = OptionalProperty(PrecisionConfigAttr)
    result = Result(TensorOrPerAxis)
    syntax = (
        "`(` operands `)` `dim_numbers` `=` custom<ConvolutionLayout>($dimension_numbers) `,` `window` `=` `{`"
        " custom<Window>($window_strides, $padding, $lhs_dilation, $rhs_dilation, $window_reversal)"
        f" `}}` {SIGNATURE}"
    )

    def result_type(self) -> Type:
        return self._tensor(_convolved_shape(self, self.padding))


@stablehlo.op("dynamic_conv")
class DynamicConvOp(InfersResultShape):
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
    inference_is_local = False

    def result_type(self) -> Type:
        spatial, shape = self.dimension_numbers.output_spatial_dimensions, _convolved_shape(self, None)
        check_shape(self, "'padding'", self.padding, [len(spatial), 2])
        if isinstance(padding := constant_of(self.padding), DenseElementsAttr):
            return self._tensor(_convolved_shape(self, padding))
        return self._tensor([DYNAMIC if at in spatial else size for at, size in enumerate(shape)])
