"""The ops that work along dimensions: `top_k`, `ragged_dot` and `scan`."""

from collections.abc import Mapping, Sequence
from typing import Self

from mlir_builtin import DYNAMIC, ArrayAttrOf, BoolAttr, I64Attr, RankedTensorType, i32
from mlir_builtin.shapes import with_element_type
from mlir_core import (
    Body,
    IsolatedFromAbove,
    NoMemoryEffect,
    Operand,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    RecursiveEffects,
    Region,
    Result,
    Type,
    Value,
    VariadicOperand,
    VariadicResult,
)
from mlir_core.support import counted
from mlir_stablehlo.chlo.dialect import PrecisionAttr, RaggedDotDimensionNumbersAttr, chlo
from mlir_stablehlo.stablehlo.constraints import AnyTensor, IntTensor, NonNegative
from mlir_stablehlo.stablehlo.linear_algebra import check_precisions
from mlir_stablehlo.stablehlo.shapes import all_compatible, check_types, compatible_shapes, listed, shape_of, without
from mlir_stablehlo.stablehlo.traits import InfersResultType, SpeculatableIfAllInputsStatic


@chlo.op("top_k")
class TopKOp(InfersResultType, SpeculatableIfAllInputsStatic):
    """The `k` greatest elements along the last dimension, and where they are."""

    operand = Operand(AnyTensor)
    k = Property(I64Attr & NonNegative)
    values = Result(AnyTensor)
    indices = Result(AnyTensor)
    traits = (NoMemoryEffect,)
    syntax = (
        "`(` $operand `,` `k` `=` $k `)` attr-dict `:` type($operand) `->` `(` type($values) `,` type($indices) `)`"
    )

    def infer_result_types(self) -> list[Type]:
        type, k = self.operand.type, self.k.value
        if not type.has_rank:
            return [type, with_element_type(type, i32)]
        if not type.shape or DYNAMIC != type.shape[-1] < k:
            raise self.error(f"needs a last dimension of at least {k}, but its operand is {type}")
        return [self._tensor((*shape_of(type)[:-1], k), element) for element in (type.element_type, i32)]

    def result_names(self) -> Mapping[Value, str]:
        return {self.values: "values", self.indices: "indices"}


@chlo.op("ragged_dot")
class RaggedDotOp(Operation):
    """A `dot_general` in which one dimension of `lhs` is cut into groups of the given sizes."""

    lhs = Operand(AnyTensor)
    rhs = Operand(AnyTensor)
    group_sizes = Operand(IntTensor)
    ragged_dot_dimension_numbers = Property(RaggedDotDimensionNumbersAttr)
    precision_config = OptionalProperty(ArrayAttrOf(PrecisionAttr))
    result = Result(AnyTensor)
    traits = (NoMemoryEffect,)

    def check_signature(self) -> None:
        check_precisions(self, self.precision_config)
        if not (self.lhs.type.has_rank and self.rhs.type.has_rank):
            return
        dims, lhs, rhs = self.ragged_dot_dimension_numbers, self.lhs.type.shape, self.rhs.type.shape
        batch, summed, ragged = (
            dims.lhs_batching_dimensions,
            dims.lhs_contracting_dimensions,
            dims.lhs_ragged_dimensions,
        )
        rhs_paired = dims.rhs_batching_dimensions + dims.rhs_contracting_dimensions
        if len(ragged) != 1:
            raise self.error(f"needs exactly one ragged dimension, but has {len(ragged)}")
        for axes, shape in (batch + summed, lhs), (ragged, lhs), (rhs_paired + dims.rhs_group_dimensions, rhs):
            if len(set(axes).intersection(range(len(shape)))) != len(axes):
                raise self.error(f"needs distinct dimensions below the rank {len(shape)}, but has {list(axes)}")
        if len(batch) != len(dims.rhs_batching_dimensions) or not compatible_shapes(
            [lhs[axis] for axis in batch + summed], [rhs[axis] for axis in rhs_paired]
        ):
            raise self.error("needs the batching and contracting dimensions of 'lhs' and 'rhs' to pair up in size")
        groups = self._count_groups()
        expected = [] if ragged[0] in batch + summed else [groups]
        if not compatible_shapes([rhs[axis] for axis in dims.rhs_group_dimensions], expected):
            raise self.error(f"needs the group dimensions of 'rhs' to have the sizes {expected}")
        result = [groups] * (ragged[0] in summed) + [lhs[axis] for axis in batch]
        result += without(lhs, batch + summed) + without(rhs, rhs_paired + dims.rhs_group_dimensions)
        check_types(self, "its result", self.result_types, [RankedTensorType(result, self.result.type.element_type)])

    def _count_groups(self) -> int:
        """The last size of `group_sizes`. Any others are those of the dimensions that come before the ragged one."""
        dims, lhs, found = self.ragged_dot_dimension_numbers, self.lhs.type.shape, self.group_sizes.type.shape
        batch, summed, (ragged,) = (
            dims.lhs_batching_dimensions,
            dims.lhs_contracting_dimensions,
            dims.lhs_ragged_dimensions,
        )
        order = [*batch, *(summed if ragged in summed else without(range(len(lhs)), batch + summed))]
        outer = [lhs[axis] for axis in order[: order.index(ragged)]]
        if len(found) != 1 and not compatible_shapes(found, [*outer, DYNAMIC]):
            raise self.error(f"needs 'group_sizes' to be a vector, or one for each index into the sizes {outer}")
        return found[-1]


@chlo.op("scan")
class ScanOp(Operation):
    """Run `body` on each slice of the inputs along `dimension`, carrying values from one step to the next."""

    inputs = VariadicOperand(AnyTensor)
    inits = VariadicOperand(AnyTensor)
    dimension = Property(I64Attr & NonNegative)
    scan_dim_size = OptionalProperty(I64Attr & NonNegative)
    is_reverse = OptionalProperty(BoolAttr, default=False)
    is_associative = OptionalProperty(BoolAttr)
    outputs = VariadicResult(AnyTensor)
    carries = VariadicResult(AnyTensor)
    body = Body(blocks=1)
    traits = (IsolatedFromAbove, RecursiveEffects)

    def argument_names(self, region: Region) -> Mapping[Value, str]:
        arguments = [argument for block in region for argument in block.arguments]
        return {value: "input" if index < len(self.inputs) else "carry" for index, value in enumerate(arguments)}

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        inputs = parser.parse_operands("(")
        parser.expect("inits")
        inits = parser.parse_operands("(")
        parser.expect("dimension", "=")
        dimension = parser.parse_integer()
        attributes = parser.parse_optional_attr_dict(keyword=True)
        body = parser.parse_region()
        parser.expect(":")
        start = parser.position
        operand_types, result_types = parser.parse_signature()
        if len(result_types) < len(inits):
            raise parser.error(f"expected a result for each of the {counted(len(inits), 'initial value')}", start)
        properties = {
            "dimension": dimension,
            "operandSegmentSizes": [len(inputs), len(inits)],
            "resultSegmentSizes": [len(result_types) - len(inits), len(inits)],
        }
        operands = parser.resolve_all(inputs + inits, operand_types)
        return cls.create(operands, result_types, properties=properties, attributes=attributes, regions=[body])

    def print(self, printer: Printer) -> None:
        printer.write("(", self.inputs, ") inits (", self.inits, ") dimension=", self.dimension.value, " ")
        spelled = ("dimension", "operandSegmentSizes", "resultSegmentSizes")
        printer.print_optional_attr_dict(self.all_attributes, spelled, keyword=True)
        printer.write(" ")
        printer.print_region(self.body)
        printer.write(" : ")
        printer.print_signature(self.operand_types, self.result_types)

    def check_regions(self) -> None:
        block = self.body.entry
        returned = [] if block.last_op is None else list(block.last_op.operand_types)
        sliced = [value.type for value in (*self.inputs, *self.outputs) if value.type.has_rank]
        axis = self.dimension.value
        if any(axis >= type.rank for type in sliced):
            raise self.error(f"scans along dimension {axis}, which not all its inputs and outputs have")
        steps = {type.shape[axis] for type in sliced} - {DYNAMIC}
        if self.scan_dim_size is not None:
            steps.add(self.scan_dim_size.value)
        if len(steps) > 1:
            raise self.error(f"needs one size for dimension {axis}, but has {sorted(steps)}")
        self._check_step("take", [argument.type for argument in block.arguments], self.inputs, self.inits)
        self._check_step("return", returned, self.outputs, self.carries)

    def _check_step(self, verb: str, found: list[Type], sliced: Sequence[Value], carried: Sequence[Value]) -> None:
        expected = [self._slice_of(value.type) for value in sliced] + [value.type for value in carried]
        if not all_compatible(found, expected):
            raise self.error(f"needs its body to {verb} ({listed(expected)}), not ({listed(found)})")

    def _slice_of(self, type: Type) -> Type:
        if not isinstance(type, RankedTensorType):
            return type
        return RankedTensorType(without(type.shape, [self.dimension.value]), type.element_type)
