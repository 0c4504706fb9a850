"""Ops that read or replace the elements at given indices."""

from collections.abc import Sequence
from itertools import pairwise

from mlir_builtin import (
    DenseArrayAttr,
    DenseElementsAttr,
    DenseI64Array,
    Flag,
    RankedTensorOf,
    RankedTensorType,
    SignlessIntegerOrIndex,
    element_type_of,
    index,
)
from mlir_core import (
    ConditionallySpeculatable,
    Folded,
    NoMemoryEffect,
    Operand,
    Operation,
    OptionalProperty,
    Property,
    Result,
    Type,
    Value,
    VariadicOperand,
    constant_of,
)
from mlir_dialects.common.accesses import check_indices
from mlir_dialects.common.interfaces import DestinationStyleLike
from mlir_dialects.common.mixed_sizes import is_surely_inside, static_entries, with_constants
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.common.shaped_rewrites import element_at, producer
from mlir_dialects.tensor.constants import contents_of, rearranged
from mlir_dialects.tensor.creation import FromElementsOp, SplatOp
from mlir_dialects.tensor.dialect import tensor


@tensor.op("extract")
class ExtractOp(NamedResultOp, ConditionallySpeculatable):
    """The element at some indices."""

    source = Operand(RankedTensorOf())
    indices = VariadicOperand(index)
    result = Result(derived=(source, element_type_of))
    traits = (NoMemoryEffect,)
    syntax = "$source `[` $indices `]` attr-dict `:` type($source)"
    result_name = "extracted"

    def is_speculatable(self) -> bool:
        return is_surely_inside(self.indices, self.source.type.shape)

    def check(self) -> None:
        check_indices(self, self.source.type, self.indices)

    def fold(self) -> Folded:
        position, shape = with_constants(self.indices), self.source.type.shape
        match producer(self.source, Operation):
            case InsertOp(scalar=scalar, indices=indices) if with_constants(indices) == position:
                return scalar
            case SplatOp(input=scalar):
                return scalar
            case FromElementsOp(elements=elements) if is_surely_inside(position, shape):
                flat = 0
                for at, size in zip(static_entries(position), shape, strict=True):
                    flat = flat * size + at
                return elements[flat]
        return element_at(contents_of(self.source), position)


@tensor.op("insert")
class InsertOp(NamedResultOp, ConditionallySpeculatable, DestinationStyleLike):
    """A copy of `dest` with `scalar` at some indices."""

    scalar = Operand(derived=("dest", element_type_of))
    dest = Operand(RankedTensorOf())
    indices = VariadicOperand(index)
    result = Result(RankedTensorOf(), same_as=dest)
    traits = (NoMemoryEffect,)
    syntax = "$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)"
    result_name = "inserted"

    def is_speculatable(self) -> bool:
        return is_surely_inside(self.indices, self.dest.type.shape)

    def check(self) -> None:
        check_indices(self, self.dest.type, self.indices)

    @property
    def destinations(self) -> Sequence[Value]:
        return [self.dest]

    def fold(self) -> Folded:
        contents = contents_of(self.dest)
        is_splat = isinstance(contents, DenseElementsAttr) and contents.is_splat
        return self.dest if is_splat and element_at(contents, None) is constant_of(self.scalar) else None


def _gathered_types(
    op: Operation, whole: RankedTensorType, indices: RankedTensorType, dimensions: DenseArrayAttr
) -> tuple[RankedTensorType, RankedTensorType]:
    """The two types that the pieces of `whole` may have: with size 1 in the indexed dimensions, or without these."""
    dims = list(dimensions.elements)
    if not dims:
        raise op.error("needs at least one dimension to index")
    if any(a >= b for a, b in pairwise([-1, *dims, whole.rank])):
        raise op.error(f"must list dimensions of {whole} in increasing order, but has {dims}")
    if indices.shape[-1:] != (len(dims),):
        raise op.error(f"needs indices whose last dimension has size {len(dims)}, but has {indices}")
    batch = indices.shape[:-1]
    kept = [1 if dim in dims else size for dim, size in enumerate(whole.shape)]
    reduced = [size for dim, size in enumerate(whole.shape) if dim not in dims]
    return whole.clone([*batch, *kept]), whole.clone([*batch, *reduced])


@tensor.op("gather")
class GatherOp(NamedResultOp):
    """Collect pieces of `source`. Each row of `indices` locates one, along the dimensions in `gather_dims`."""

    source = Operand(RankedTensorOf())
    indices = Operand(RankedTensorOf(SignlessIntegerOrIndex))
    gather_dims = Property(DenseI64Array)
    unique = OptionalProperty(Flag)
    result = Result(RankedTensorOf())
    traits = (NoMemoryEffect,)
    syntax = """
        $source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)?
        attr-dict `:` functional-type(operands, results)
    """
    result_name = "gather"

    def infer_result_types(self) -> Sequence[Type]:
        return _gathered_types(self, self.source.type, self.indices.type, self.gather_dims)[:1]

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        return self.result.type in _gathered_types(self, self.source.type, self.indices.type, self.gather_dims)

    def fold(self) -> Folded:
        return rearranged(self.source, self.result.type)


@tensor.op("scatter")
class ScatterOp(NamedResultOp):
    """A copy of `dest` with the pieces in `source` put where `tensor.gather` would take them from."""

    source = Operand(RankedTensorOf())
    dest = Operand(RankedTensorOf())
    indices = Operand(RankedTensorOf(SignlessIntegerOrIndex))
    scatter_dims = Property(DenseI64Array)
    unique = OptionalProperty(Flag)
    result = Result(RankedTensorOf())
    traits = (NoMemoryEffect,)
    syntax = """
        $source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)?
        attr-dict `:` functional-type(operands, results)
    """
    result_name = "scatter"

    def infer_result_types(self) -> Sequence[Type]:
        return [self.dest.type]

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        return True  # LLVM does not tie the result to `dest`.

    def check(self) -> None:
        kept, reduced = _gathered_types(self, self.dest.type, self.indices.type, self.scatter_dims)
        if not self.unique:
            raise self.error("must be marked 'unique', as pieces may not overlap")
        if self.source.type not in (kept, reduced):
            raise self.error(f"needs a source of type {kept} or {reduced}, but has {self.source.type}")
