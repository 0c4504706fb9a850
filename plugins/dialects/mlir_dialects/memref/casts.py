"""Ops that give the same buffer under another type."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from mlir_builtin import (
    DYNAMIC,
    BaseMemRefType,
    DenseI64Array,
    MemRefOf,
    MemRefType,
    SameOperandsAndResultShape,
    SignlessIntegerOrIndex,
    StridedLayoutAttr,
    i8,
    index,
)
from mlir_builtin.mixed_indices import constant_integer
from mlir_builtin.slices import SliceLike
from mlir_core import (
    ConditionallySpeculatable,
    Effects,
    Folded,
    NoMemoryEffect,
    Operand,
    Property,
    Pure,
    Result,
    Traits,
    Value,
    VariadicOperand,
)
from mlir_dialects.common.interfaces import HasDynamicSizes, ShapedCastLike
from mlir_dialects.common.mixed_sizes import check_dynamic_sizes
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.common.shaped_rewrites import folded_slice_lists, producer
from mlir_dialects.memref.dialect import (
    AnyMemRef,
    RankedMemRef,
    StridedMemRef,
    check_identity_layout,
    check_same_elements,
    check_same_space,
    memref,
)
from mlir_dialects.memref.strides import may_equal, says_as_much, strides_of


class _Cast(NamedResultOp):
    source = Operand(AnyMemRef)
    result = Result(AnyMemRef)
    traits: ClassVar[Traits] = (NoMemoryEffect, SameOperandsAndResultShape)
    syntax = "$source attr-dict `:` type($source) `to` type($result)"

    def fold(self) -> Folded:
        if self.source.type is self.result.type:
            return self.source
        first = producer(self.source, type(self)) if self.result.type.has_rank else None
        return first.source if first and first.source.type is self.result.type else None


@memref.op("cast")
class CastOp(_Cast, ConditionallySpeculatable, ShapedCastLike):
    """Forget, or assert, static knowledge of the rank, sizes, strides or offset."""

    def is_speculatable(self) -> bool:
        source, result = self.source.type, self.result.type
        # The identity layout also asserts that there are no gaps, which dynamic strides do not show.
        asserts_layout = isinstance(result, MemRefType) and result.layout is None and DYNAMIC in strides_of(result)[0]
        if asserts_layout and getattr(source, "layout", None) is not None:
            return False
        return not result.has_rank or says_as_much(source, result)

    def check(self) -> None:
        source, result = self.source.type, self.result.type
        check_same_elements(self, source, result)
        check_same_space(self, source, result)
        if not (source.has_rank or result.has_rank):
            raise self.error("needs a rank on at least one side")
        if isinstance(source, MemRefType) and isinstance(result, MemRefType) and not _layouts_may_agree(source, result):
            raise self.error(f"cannot cast {source} to {result}, whose layout differs")

    @property
    def cast_source(self) -> Value[Any]:
        return self.source


def _layouts_may_agree(a: MemRefType, b: MemRefType) -> bool:
    if a.layout is b.layout:
        return True
    first, second = a.strides_and_offset(), b.strides_and_offset()
    if first is None or second is None:
        return False
    return may_equal(first[1], second[1]) and all(map(may_equal, first[0], second[0]))


@memref.op("memory_space_cast")
class MemorySpaceCastOp(_Cast):
    """Refer to the same buffer through another memory space."""

    traits = (Pure,)
    result_name = "memspacecast"

    def check(self) -> None:
        source, result = self.source.type, self.result.type
        check_same_elements(self, source, result)
        forms = {(type.shape, type.layout) if isinstance(type, MemRefType) else None for type in (source, result)}
        if len(forms) > 1:
            raise self.error(f"may change only the memory space, but casts {source} to {result}")


@memref.op("reinterpret_cast")
class ReinterpretCastOp(NamedResultOp, SliceLike):
    """See the source's buffer with a new offset, sizes and strides, whatever the source's own are."""

    source = Operand(AnyMemRef)
    offsets = VariadicOperand(index)
    sizes = VariadicOperand(index)
    strides = VariadicOperand(index)
    static_offsets = Property(DenseI64Array)
    static_sizes = Property(DenseI64Array)
    static_strides = Property(DenseI64Array)
    result = Result(StridedMemRef)
    traits = (Pure,)
    syntax = """
        $source `to` `offset` `` `:` custom<Mixed>($offsets, $static_offsets)
        `` `,` `sizes` `` `:` custom<Mixed>($sizes, $static_sizes)
        `` `,` `strides` `` `:` custom<Mixed>($strides, $static_strides)
        attr-dict `:` type($source) `to` type($result)
    """

    def __init__(
        self,
        source: Value[BaseMemRefType],
        offset: Value | int,
        sizes: Iterable[Value | int],
        strides: Iterable[Value | int],
        result: MemRefType | None = None,
        **options: Any,
    ) -> None:
        fields = self.slice_fields([offset], sizes, strides)
        if result is None:
            layout = StridedLayoutAttr(fields["static_strides"].elements, fields["static_offsets"].elements[0])
            type = source.type
            result = MemRefType(fields["static_sizes"].elements, type.element_type, layout, type.memory_space)
        super().__init__(source, result=result, **fields, **options)

    @property
    def slice_ranks(self) -> tuple[int, int, int]:
        return 1, self.result.type.rank, self.result.type.rank

    def check(self) -> None:
        source, result = self.source.type, self.result.type
        check_same_space(self, source, result)
        check_same_elements(self, source, result)
        strides, offset = strides_of(result)
        for noun, stated, given in (
            ("size", result.shape, self.static_sizes),
            ("offset", [offset], self.static_offsets),
            ("stride", strides, self.static_strides),
        ):
            for position, (in_type, in_op) in enumerate(zip(stated, given.elements, strict=True)):
                if in_type not in (DYNAMIC, in_op):
                    spelled = "dynamic" if in_op == DYNAMIC else in_op
                    raise self.error(f"has {noun} #{position} {spelled}, but its result type says {in_type}")

    def fold(self) -> Folded:
        if self.source.type is not (type := self.result.type):
            return None
        strides, offset = strides_of(type)
        return self.source if folded_slice_lists(self) == [[offset], list(type.shape), list(strides)] else None


@memref.op("reshape")
class ReshapeOp(NamedResultOp):
    """See a contiguous memref in the shape that another memref holds."""

    source = Operand(AnyMemRef)
    shape = Operand(MemRefOf(SignlessIntegerOrIndex, rank=1))
    result = Result(AnyMemRef)
    traits = (Effects(reads=[shape]),)
    syntax = "$source `(` $shape `)` attr-dict `:` functional-type(operands, results)"

    def check(self) -> None:
        source, result = self.source.type, self.result.type
        check_same_elements(self, source, result)
        check_identity_layout(self, source, result)
        if result.has_rank and self.shape.type.shape != (result.rank,):
            raise self.error(f"needs a shape of static length {result.rank} for {result}, but has {self.shape.type}")


@memref.op("view")
class ViewOp(NamedResultOp, HasDynamicSizes):
    """See the bytes of a flat buffer, from some byte on, as a contiguous memref of any shape and element type."""

    source = Operand(MemRefOf(i8, rank=1))
    byte_shift = Operand(index)
    sizes = VariadicOperand(index)
    result = Result(RankedMemRef)
    traits = (Pure,)
    syntax = "$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type($result)"
    passes_on_affine_symbols = True

    def check(self) -> None:
        source, result = self.source.type, self.result.type
        check_identity_layout(self, source, result)
        check_same_space(self, source, result)
        check_dynamic_sizes(self, result, len(self.sizes))

    @property
    def dynamic_result_sizes(self) -> Sequence[Value]:
        return self.sizes

    def fold(self) -> Folded:
        keeps_type = self.source.type is self.result.type and self.result.type.has_static_shape
        return self.source if keeps_type and constant_integer(self.byte_shift) == 0 else None
