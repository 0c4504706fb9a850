"""Views whose layout follows from the source's: slices, transposes, and split or merged dimensions."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from mlir_builtin import DYNAMIC, AffineMap, AffineMapAttr, DenseI64Array, MemRefType, index
from mlir_builtin.affine import parse_affine_map
from mlir_builtin.mixed_indices import check_mixed_indices, join_mixed_indices, split_mixed_indices
from mlir_builtin.reassociation import Reassociation, check_reassociation, reassociation_groups
from mlir_builtin.slices import SliceLike, dropped_unit_dimensions
from mlir_core import (
    ConditionallySpeculatable,
    Folded,
    NoMemoryEffect,
    Operand,
    Parser,
    Printer,
    Property,
    Pure,
    Result,
    Value,
    VariadicOperand,
)
from mlir_dialects.common.interfaces import HasDynamicSizes
from mlir_dialects.common.mixed_sizes import slice_is_surely_inside
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.common.regrouping_rewrites import before_idle_regrouping
from mlir_dialects.common.shaped_rewrites import covers, producer
from mlir_dialects.memref.dialect import StridedMemRef, check_same_elements, check_same_space, memref
from mlir_dialects.memref.strides import (
    Groups,
    collapsed_type,
    dropped_dimensions,
    expanded_type,
    is_surely_contiguous,
    keeps_strides,
    permuted_type,
    sliced_type,
    strides_of,
    without_dimensions,
)


@memref.op("subview")
class SubViewOp(NamedResultOp, SliceLike, ConditionallySpeculatable, HasDynamicSizes):
    """See a slice of a memref. The result may leave out dimensions of size 1."""

    source = Operand(StridedMemRef)
    offsets = VariadicOperand(index)
    sizes = VariadicOperand(index)
    strides = VariadicOperand(index)
    static_offsets = Property(DenseI64Array)
    static_sizes = Property(DenseI64Array)
    static_strides = Property(DenseI64Array)
    result = Result(StridedMemRef)
    traits = (NoMemoryEffect,)
    syntax = """
        $source `` custom<Mixed>($offsets, $static_offsets) custom<Mixed>($sizes, $static_sizes)
        custom<Mixed>($strides, $static_strides) attr-dict `:` type($source) `to` type($result)
    """
    passes_on_affine_symbols = True

    def __init__(
        self,
        source: Value[MemRefType],
        offsets: Iterable[Value | int],
        sizes: Iterable[Value | int],
        strides: Iterable[Value | int],
        result: MemRefType | None = None,
        *,
        drop: Sequence[int] = (),
        **options: Any,
    ) -> None:
        """Without a `result` type, the view has all dimensions but those in `drop`."""
        fields = self.slice_fields(offsets, sizes, strides)
        if result is None:
            lists = [fields[f"static_{name}"].elements for name in ("offsets", "sizes", "strides")]
            result = without_dimensions(sliced_type(source.type, *lists), drop)
        super().__init__(source, result=result, **fields, **options)

    @property
    def slice_ranks(self) -> tuple[int, int, int]:
        rank = self.source.type.rank
        return rank, rank, rank

    @property
    def unreduced_type(self) -> MemRefType:
        """The type that the result would have with all its dimensions."""
        lists = (self.static_offsets, self.static_sizes, self.static_strides)
        return sliced_type(self.source.type, *[constants.elements for constants in lists])

    @property
    def dropped_dimensions(self) -> list[int]:
        """The dimensions of the source that the result leaves out. Its sizes decide, should its strides differ."""
        full, result = self.unreduced_type, self.result.type
        return dropped_dimensions(full, result) or dropped_unit_dimensions(full.shape, result.shape) or []

    def is_speculatable(self) -> bool:
        return slice_is_surely_inside(self, self.source.type.shape)

    def check(self) -> None:
        source, result, full = self.source.type, self.result.type, self.unreduced_type
        check_same_space(self, source, result)
        check_same_elements(self, source, result)
        for aspect, fits in (
            ("shape", dropped_unit_dimensions(full.shape, result.shape) is not None),
            ("offset", strides_of(full)[1] == strides_of(result)[1]),
            ("strides", keeps_strides(full, result)),
        ):
            if not fits:
                raise self.error(f"must give {full}, less any dimensions of size 1, but {result} differs in {aspect}")
        self.check_in_bounds(source.shape)

    @property
    def dynamic_result_sizes(self) -> Sequence[Value]:
        return self.sizes

    def fold(self) -> Folded:
        if self.source.type is not (type := self.result.type):
            return None
        first = producer(self.source, SubViewOp)
        repeats = first is not None and first.mixed_sizes == self.mixed_sizes and covers(self, self.mixed_sizes)
        return self.source if repeats or covers(self, type.shape) else None


@memref.op("transpose")
class TransposeOp(NamedResultOp):
    """See a memref with its dimensions in another order."""

    source = Operand(StridedMemRef)
    permutation = Property(AffineMapAttr)
    result = Result(StridedMemRef)
    traits = (Pure,)

    def __init__(
        self, source: Value[MemRefType], order: Sequence[int], result: MemRefType | None = None, **options: Any
    ) -> None:
        permutation = AffineMapAttr(AffineMap.permutation(order))
        super().__init__(source, permutation, result=result or permuted_type(source.type, order), **options)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        name, properties = parser.parse_operand(), {"permutation": AffineMapAttr(parse_affine_map(parser))}
        attributes = parser.parse_optional_attr_dict()
        source = parser.resolve(name, parser.parse_colon_type())
        parser.expect("to")
        return cls.create([source], [parser.parse_type()], properties=properties, attributes=attributes)

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.source, f" {self.permutation.value}")
        printer.print_optional_attr_dict(self.attributes)
        printer.write(" : ", self.source.type, " to ", self.result.type)

    def check(self) -> None:
        source, result, permutation = self.source.type, self.result.type, self.permutation.value
        if not permutation.is_permutation or permutation.dim_count != source.rank:
            raise self.error(f"needs a permutation of the dimensions of {source}, but has {permutation}")
        check_same_space(self, source, result)
        check_same_elements(self, source, result)
        expected = permuted_type(source, permutation.dim_positions or ())
        if (result.shape, strides_of(result)) != (expected.shape, strides_of(expected)):
            raise self.error(f"must give {expected} or an equivalent, but gives {result}")

    def fold(self) -> Folded:
        return self.source if self.permutation.value.is_identity and self.source.type is self.result.type else None


class _RegroupingOp(NamedResultOp, ConditionallySpeculatable):
    source = Operand(StridedMemRef)
    reassociation = Property(Reassociation)
    result = Result(StridedMemRef)
    traits = (NoMemoryEffect,)

    @property
    def groups(self) -> list[list[int]]:
        """For each dimension of the collapsed type, those of the expanded type."""
        return reassociation_groups(self.reassociation)

    def _check_result(self, expected: MemRefType) -> None:
        if self.result.type is not expected:
            raise self.error(f"must give {expected}, but gives {self.result.type}")

    def fold(self) -> Folded:
        return before_idle_regrouping(self, producer(self.source, _RegroupingOp))


@memref.op("expand_shape")
class ExpandShapeOp(_RegroupingOp):
    """See each dimension split into a group of dimensions."""

    output_shape = VariadicOperand(index)
    static_output_shape = Property(DenseI64Array)
    syntax = """
        $source $reassociation `output_shape` custom<Mixed>($output_shape, $static_output_shape)
        attr-dict `:` type($source) `into` type($result)
    """

    def __init__(
        self,
        source: Value[MemRefType],
        groups: Groups,
        shape: Iterable[Value | int],
        result: MemRefType | None = None,
        **options: Any,
    ) -> None:
        values, constants = split_mixed_indices(shape)
        result = result or expanded_type(source.type, groups, constants.elements)
        super().__init__(source, groups, values, constants, result=result, **options)

    @property
    def mixed_output_shape(self) -> list[Value | int]:
        return join_mixed_indices(self.output_shape, self.static_output_shape)

    def is_speculatable(self) -> bool:
        return self.result.type.has_static_shape

    def check(self) -> None:
        source, shape, groups = self.source.type, self.result.type.shape, self.groups
        check_reassociation(self, groups, shape, source.shape)
        self._check_result(expanded_type(source, groups, shape))
        check_mixed_indices(self, "output size", self.output_shape, self.static_output_shape, len(shape))
        for dim, (size, given) in enumerate(zip(shape, self.static_output_shape.elements, strict=True)):
            if size not in (DYNAMIC, given):
                raise self.error(f"needs {size} as output size #{dim}, as its result type says")


@memref.op("collapse_shape")
class CollapseShapeOp(_RegroupingOp):
    """See each group of contiguous dimensions merged into one."""

    syntax = "$source $reassociation attr-dict `:` type($source) `into` type($result)"

    def __init__(
        self, source: Value[MemRefType], groups: Groups, result: MemRefType | None = None, **options: Any
    ) -> None:
        super().__init__(source, groups, result=result or collapsed_type(source.type, groups), **options)

    def is_speculatable(self) -> bool:
        return all(is_surely_contiguous(self.source.type, group) for group in self.groups)

    def check(self) -> None:
        source, groups = self.source.type, self.groups
        check_reassociation(self, groups, source.shape, self.result.type.shape)
        try:
            expected = collapsed_type(source, groups)
        except ValueError as problem:
            raise self.error(f"cannot collapse {source}: {problem}") from None
        self._check_result(expected)
