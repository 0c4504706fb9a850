"""The dialect's attributes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from mlir_builtin import (
    DYNAMIC,
    AnyInteger,
    ArrayAttr,
    DenseElementsOf,
    FlatSymbolRef,
    FloatAttr,
    FloatType,
    ShapedOf,
    TensorEncoding,
    f64,
    index,
)
from mlir_core import AnyOf, Attribute, AttributeParser, AttributePrinter, OptionalParameter, Parameter, TupleOf, Type
from mlir_stablehlo.stablehlo.dialect import stablehlo
from mlir_stablehlo.stablehlo.dimensions import Dims, SparseStruct, parse_size, spell_sizes
from mlir_stablehlo.stablehlo.enums import (
    ComparisonDirection,
    ComparisonType,
    FftType,
    Precision,
    ResultAccuracyMode,
    RngAlgorithm,
    RngDistribution,
    Transpose,
)


@stablehlo.attribute("scatter")
class ScatterDimensionNumbersAttr(SparseStruct):
    """The part that each dimension plays in a `scatter`."""

    update_window_dims = Parameter(Dims, default=())
    inserted_window_dims = Parameter(Dims, default=())
    input_batching_dims = Parameter(Dims, default=())
    scatter_indices_batching_dims = Parameter(Dims, default=())
    scatter_dims_to_operand_dims = Parameter(Dims, default=())
    index_vector_dim = Parameter(int, default=0)


@stablehlo.attribute("gather")
class GatherDimensionNumbersAttr(SparseStruct):
    """The part that each dimension plays in a `gather`."""

    offset_dims = Parameter(Dims, default=())
    collapsed_slice_dims = Parameter(Dims, default=())
    operand_batching_dims = Parameter(Dims, default=())
    start_indices_batching_dims = Parameter(Dims, default=())
    start_index_map = Parameter(Dims, default=())
    index_vector_dim = Parameter(int, default=0)


@stablehlo.attribute("dot")
class DotDimensionNumbersAttr(SparseStruct):
    """The dimensions that a `dot_general` maps over, and those that it sums over."""

    lhs_batching_dimensions = Parameter(Dims, default=())
    rhs_batching_dimensions = Parameter(Dims, default=())
    lhs_contracting_dimensions = Parameter(Dims, default=())
    rhs_contracting_dimensions = Parameter(Dims, default=())


@stablehlo.attribute("conv")
class ConvDimensionNumbersAttr(SparseStruct):
    """The layouts of a convolution's input, kernel and output: `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`."""

    input_batch_dimension = Parameter(int, default=0)
    input_feature_dimension = Parameter(int, default=0)
    input_spatial_dimensions = Parameter(Dims, default=())
    kernel_input_feature_dimension = Parameter(int, default=0)
    kernel_output_feature_dimension = Parameter(int, default=0)
    kernel_spatial_dimensions = Parameter(Dims, default=())
    output_batch_dimension = Parameter(int, default=0)
    output_feature_dimension = Parameter(int, default=0)
    output_spatial_dimensions = Parameter(Dims, default=())

    def verify(self) -> None:
        for _, positions in self._layouts():
            if sorted(positions) != list(range(len(positions))):
                raise ValueError(f"a layout must name each dimension once, but this one names {positions}")

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        if parser.accept("raw"):
            return cls.parse_entries(parser)
        layouts = cls.parse_layouts(parser)
        parser.expect(">")
        return layouts

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<")
        self.print_layouts(printer)
        printer.write(">")

    @classmethod
    def parse_layouts(cls, parser: AttributeParser) -> Self:
        """The three layouts without angle brackets, as a `convolution` spells them."""
        input = _parse_layout(parser, "bf")
        parser.expect("x")
        kernel = _parse_layout(parser, "io")
        parser.expect("->")
        return cls(*input, *kernel, *_parse_layout(parser, "bf"))

    def print_layouts(self, printer: AttributePrinter) -> None:
        input, kernel, output = (_spell_layout(*layout) for layout in self._layouts())
        printer.write(f"{input}x{kernel}->{output}")

    def _layouts(self) -> list[tuple[str, list[int]]]:
        kernel_features = self.kernel_input_feature_dimension, self.kernel_output_feature_dimension
        return [
            ("bf", [self.input_batch_dimension, self.input_feature_dimension, *self.input_spatial_dimensions]),
            ("io", [*kernel_features, *self.kernel_spatial_dimensions]),
            ("bf", [self.output_batch_dimension, self.output_feature_dimension, *self.output_spatial_dimensions]),
        ]


def _labels(letters: str, rank: int) -> list[str]:
    return [*letters, *map(str, range(rank - len(letters)))]


def _parse_layout(parser: AttributeParser, letters: str) -> tuple[int, int, list[int]]:
    """The positions of the two letters, and those of the spatial dimensions."""
    start = parser.position
    found = parser.parse_list(lambda: parser.parse_optional_keyword() or str(parser.parse_integer()), "[")
    labels = _labels(letters, len(found))
    if sorted(found) != sorted(labels):
        raise parser.error(f"this layout must hold each of {', '.join(labels)} once", start)
    first, second, *spatial = map(found.index, labels)
    return first, second, spatial


def _spell_layout(letters: str, positions: Sequence[int]) -> str:
    placed = sorted(zip(positions, _labels(letters, len(positions)), strict=True))
    return f"[{', '.join(label for _, label in placed)}]"


_DOT_ALGORITHMS = {
    ("f16", "f16"): (1,),
    ("f16", "f32"): (1,),
    ("bf16", "bf16"): (1,),
    ("bf16", "f32"): (1, 3, 6, 9),
    ("tf32", "f32"): (1, 3),
    ("f32", "f32"): (1,),
    ("f64", "f64"): (1,),
}
"""The numbers of primitive operations, by operand type and accumulation type."""


@stablehlo.attribute("dot_algorithm")
class DotAlgorithmAttr(Attribute):
    """How a `dot_general` rounds, splits and accumulates."""

    lhs_precision_type = Parameter(Type)
    rhs_precision_type = Parameter(Type)
    accumulation_type = Parameter(Type)
    lhs_component_count = Parameter(int)
    rhs_component_count = Parameter(int)
    num_primitive_operations = Parameter(int)
    allow_imprecise_accumulation = Parameter(bool)
    syntax = "`<` struct(params) `>`"

    def verify(self) -> None:
        lhs, rhs, total = self.lhs_precision_type, self.rhs_precision_type, str(self.accumulation_type)
        if all(isinstance(type, FloatType) and type.width == 8 for type in (lhs, rhs)):
            known = total == "f32" and self.num_primitive_operations == 1
        else:
            counts = _DOT_ALGORITHMS.get((str(lhs), total), ())
            known = lhs is rhs and self.num_primitive_operations in counts and not self.allow_imprecise_accumulation
        if not (known and self.lhs_component_count == self.rhs_component_count == 1):
            raise ValueError("no hardware is known to have a dot algorithm with these types and counts")


@stablehlo.attribute("output_operand_alias")
class OutputOperandAliasAttr(Attribute):
    """A result, or a part of one, that shares its buffer with an operand."""

    output_tuple_indices = Parameter(Dims)
    operand_index = Parameter(int)
    operand_tuple_indices = Parameter(Dims)
    syntax = "`<` struct(params) `>`"


@stablehlo.attribute("channel_handle")
class ChannelHandleAttr(Attribute):
    """Names a channel between devices, or between a device and the host."""

    handle = Parameter(int)
    type = Parameter(int)
    syntax = "`<` struct(params) `>`"


@stablehlo.attribute("bounds")
class TypeExtensionsAttr(Attribute, TensorEncoding):
    """A tensor's encoding, with an upper bound or `DYNAMIC` for each of its dimensions."""

    bounds = Parameter(Dims)

    def verify_encoding(self, shape: tuple[int, ...], element_type: Type) -> None:
        if len(shape) != len(self.bounds):
            raise ValueError(f"a tensor of rank {len(shape)} needs as many bounds, but has {len(self.bounds)}")
        if any(DYNAMIC not in pair for pair in zip(shape, self.bounds, strict=True)):
            raise ValueError("only a dynamic dimension can have a bound; write ? for the others")

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        if parser.accept("bounds"):
            parser.expect("=")
            bounds = Dims.parse(parser)
        else:
            bounds = () if parser.peek(">") else tuple(parser.parse_list(lambda: parse_size(parser)))
        parser.expect(">")
        return cls(bounds)

    def print(self, printer: AttributePrinter) -> None:
        printer.write(f"<{spell_sizes(self.bounds)}>")


# The older spelling, `#stablehlo.type_extensions<bounds = [4, ?]>`, is only read.
stablehlo.attributes["type_extensions"] = TypeExtensionsAttr


@stablehlo.attribute("result_accuracy_mode")
class ResultAccuracyModeAttr(Attribute):
    """Whether an accuracy is the default, the highest, or given by tolerances."""

    value = Parameter(ResultAccuracyMode)
    syntax = "`<` $value `>`"


@stablehlo.attribute("result_accuracy")
class ResultAccuracyAttr(Attribute):
    """How close to the true value a transcendental function must come."""

    atol = Parameter(float, default=0.0)
    rtol = Parameter(float, default=0.0)
    ulps = Parameter(int, default=0)
    mode = Parameter(ResultAccuracyModeAttr, default=ResultAccuracyModeAttr(ResultAccuracyMode.DEFAULT))

    def verify(self) -> None:
        tolerances = self.atol, self.rtol, self.ulps
        if min(tolerances) < 0:
            raise ValueError("a tolerance cannot be negative")
        if any(tolerances) and self.mode.value is not ResultAccuracyMode.TOLERANCE:
            raise ValueError(f"the mode {self.mode.value.keyword} takes no tolerances")

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        tolerances = {}
        for name in ("atol", "rtol", "ulps"):
            if parser.accept(name):
                parser.expect("=")
                tolerances[name] = parser.parse_integer() if name == "ulps" else parser.parse_float()
                parser.expect(",")
        parser.expect("mode", "=")
        mode = parser.parse_stripped(ResultAccuracyModeAttr)
        parser.expect(">")
        return cls(**tolerances, mode=mode)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<")
        for name, tolerance in ("atol", self.atol), ("rtol", self.rtol):
            if tolerance:
                printer.write(name, " = ")
                printer.print_attribute(FloatAttr(tolerance, f64), elide_type=True)
                printer.write(", ")
        if self.ulps:
            printer.write("ulps = ", self.ulps, ", ")
        printer.write("mode = ", self.mode, ">")


@stablehlo.attribute("sub_axis_info")
class SubAxisInfoAttr(Attribute):
    """A part of a mesh axis: the product of the sizes before it, and its own size."""

    pre_size = Parameter(int)
    size = Parameter(int)
    syntax = "`(` $pre_size `)` `` $size"


@stablehlo.attribute("axis_ref")
class AxisRefAttr(Attribute):
    """A mesh axis, or a part of one."""

    name = Parameter(str)
    sub_axis_info = OptionalParameter(SubAxisInfoAttr)
    syntax = "`<` struct(params) `>`"


@stablehlo.attribute("mesh_axis")
class MeshAxisAttr(Attribute):
    """The name and size of an axis of a mesh."""

    name = Parameter(str)
    size = Parameter(int)
    syntax = "`<` struct(params) `>`"


@stablehlo.attribute("mesh")
class MeshAttr(Attribute):
    """Devices that are laid out along named axes."""

    axes = Parameter(TupleOf(MeshAxisAttr))
    device_ids = OptionalParameter(DenseElementsOf(ShapedOf(AnyInteger, index)))
    syntax = "`<` `axes` `` `=` `` `[` $axes `]` (`,` `device_ids` `` `=` `` $device_ids^)? `>`"


@stablehlo.attribute("replica_group_mesh_axes")
class ReplicaGroupMeshAxesAttr(Attribute):
    """Replica groups that lie along some axes of a mesh."""

    mesh = Parameter(AnyOf(FlatSymbolRef, MeshAttr))
    axes = Parameter(ArrayAttr)
    syntax = "`<` struct(params) `>`"


@stablehlo.attribute("precision")
class PrecisionAttr(Attribute):
    """How much speed a product may trade for accuracy."""

    value = Parameter(Precision)
    syntax = "$value"


@stablehlo.attribute("fft_type")
class FftTypeAttr(Attribute):
    """The direction of a Fourier transform, and whether its signal is real."""

    value = Parameter(FftType)
    syntax = "$value"


@stablehlo.attribute("comparison_direction")
class ComparisonDirectionAttr(Attribute):
    """The relation that a comparison tests."""

    value = Parameter(ComparisonDirection)
    syntax = "$value"


@stablehlo.attribute("comparison_type")
class ComparisonTypeAttr(Attribute):
    """The order that a comparison uses."""

    value = Parameter(ComparisonType)
    syntax = "$value"


@stablehlo.attribute("transpose")
class TransposeAttr(Attribute):
    """How `triangular_solve` reads its matrix."""

    value = Parameter(Transpose)
    syntax = "$value"


@stablehlo.attribute("rng_distribution")
class RngDistributionAttr(Attribute):
    """What `rng` draws from."""

    value = Parameter(RngDistribution)
    syntax = "$value"


@stablehlo.attribute("rng_algorithm")
class RngAlgorithmAttr(Attribute):
    """How `rng_bit_generator` computes its bits."""

    value = Parameter(RngAlgorithm)
    syntax = "$value"
