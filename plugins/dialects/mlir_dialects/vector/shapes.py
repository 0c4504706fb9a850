"""Ops that give the elements of vectors in another shape or order."""

from collections.abc import Mapping, Sequence
from typing import Any

from mlir_builtin import AllRanksMatch, DenseI64Array, VectorType, index
from mlir_builtin.shapes import row_major_strides
from mlir_core import Folded, Operand, Operation, Property, Pure, Result, Type, Value, constant_of
from mlir_dialects.common.numbers import bits_of, filled, is_poison
from mlir_dialects.common.shaped_rewrites import producer
from mlir_dialects.vector.constants import (
    MOST_ELEMENTS_TO_COPY,
    constant_from,
    elements_of,
    gathered,
    strided_offsets,
    uniform,
)
from mlir_dialects.vector.dialect import (
    POISON_INDEX,
    UNIT,
    AnyVector,
    FixedVector,
    VectorWithDims,
    dims_of,
    element_width,
    pure_with_one_element_type,
    row_width,
    vector,
    vector_of,
)


class _Conversion(Operation):
    """An op that gives its source under another type. Two in a row do what one can."""

    source: Operand[Any]
    syntax = "$source attr-dict `:` type($source) `to` type($result)"

    def fold(self) -> Folded:
        if self.source.type is self.result.type:
            return self.source
        if first := producer(self.source, type(self)):
            self.source = first.source
            return self
        return self._fold_constant()

    def _fold_constant(self) -> Folded:
        raise NotImplementedError


@vector.op("broadcast")
class BroadcastOp(_Conversion):
    """Repeat a scalar or a vector along new leading dimensions, and along its own of size 1."""

    source = Operand()
    result = Result(AnyVector)
    traits = pure_with_one_element_type(source, result)

    def check_signature(self) -> None:
        source, result = self.source.type, self.result.type
        if not isinstance(source, VectorType) and source is not result.element_type:
            raise self.error(f"needs a scalar or a vector as its source, but has {source}")
        old, new = dims_of(source), dims_of(result)
        if len(old) > len(new):
            raise self.error(f"cannot drop dimensions, but makes {result} of {source}")
        if any(a not in (b, UNIT) for a, b in zip(reversed(old), reversed(new), strict=False)):
            raise self.error(f"can stretch only fixed dimensions of size 1, but makes {result} of {source}")

    def _fold_constant(self) -> Folded:
        return uniform(self.source, self.result.type)


@vector.op("shape_cast")
class ShapeCastOp(_Conversion):
    """The same elements, in the same row-major order, in another shape."""

    source = Operand(AnyVector)
    result = Result(AnyVector)
    traits = pure_with_one_element_type(source, result)

    def check_signature(self) -> None:
        source, result = self.source.type, self.result.type
        if source.element_count != result.element_count:
            raise self.error(f"must keep the number of elements, but makes {result} of {source}")
        if sum(source.scalable) != sum(result.scalable):
            raise self.error(f"must keep the number of scalable dimensions, but makes {result} of {source}")

    def _fold_constant(self) -> Folded:
        return gathered(self.source, range(self.result.type.element_count), self.result.type)


@vector.op("bitcast")
class BitCastOp(_Conversion):
    """The same bits as elements of another type. The last dimension makes up for another width."""

    source = Operand(AnyVector)
    result = Result(AnyVector)
    traits = (Pure, AllRanksMatch(source, result))

    def check_signature(self) -> None:
        source, result = self.source.type, self.result.type
        if source.shape[:-1] != result.shape[:-1]:
            raise self.error(f"can change only the last dimension, but makes {result} of {source}")
        if len({row_width(source), row_width(result)} - {None}) > 1:
            raise self.error(f"must keep the number of bits in the last dimension, but makes {result} of {source}")

    def _fold_constant(self) -> Folded:
        """Only a splat that is joined into wider elements: all else depends on the target's byte order or `index`."""
        source, result = self.source.type, self.result.type
        bits, old, new = bits_of(self.source), element_width(source), element_width(result)
        if bits is None or not old or not new or new % old or index in (source.element_type, result.element_type):
            return None
        return filled(bits * ((1 << new) - 1) // ((1 << old) - 1), result)


@vector.op("transpose")
class TransposeOp(Operation):
    """Reorder the dimensions: dimension `i` of the result is the source's `permutation[i]`."""

    source = Operand(AnyVector)
    permutation = Property(DenseI64Array)
    result = Result(AnyVector)
    traits = pure_with_one_element_type(source, result)
    syntax = "$source `,` $permutation attr-dict `:` type($source) `to` type($result)"

    def infer_result_types(self) -> Sequence[Type]:
        type, order = self.source.type, list(self.permutation.elements)
        if sorted(order) != list(range(type.rank)):
            raise self.error(f"must list each dimension of {type} once, but has {order}")
        return [vector_of(map(dims_of(type).__getitem__, order), type.element_type)]

    def accepts_result_types(self, inferred: Sequence[Any]) -> bool:
        return bool(self.result.type.shape == inferred[0].shape)  # LLVM does not compare which are scalable.

    def fold(self) -> Folded:
        source, type, order = self.source, self.result.type, self.permutation.elements
        if source.type is type and list(order) == sorted(order):
            return source
        if first := producer(source, TransposeOp):
            self.source, self.permutation = first.source, [first.permutation.elements[dim] for dim in order]
            return self
        strides = row_major_strides(source.type.shape)
        return gathered(source, strided_offsets(type.shape, [strides[dim] for dim in order]), type)


@vector.op("shuffle")
class ShuffleOp(Operation):
    """Pick entries along the first dimension of `v1` followed by `v2`. A vector of rank 0 is one entry."""

    v1 = Operand(FixedVector)
    v2 = Operand(FixedVector)
    mask = Property(DenseI64Array)
    result = Result(VectorWithDims)
    traits = pure_with_one_element_type(v1, v2, result)
    syntax = "operands $mask attr-dict `:` type(operands)"

    def infer_result_types(self) -> Sequence[Type]:
        if not self.mask.size:
            raise self.error("needs at least one index in its mask")
        type = self.v1.type
        if not isinstance(type, VectorType):
            raise self.error(f"needs vectors, but has {type}")
        return [VectorType([self.mask.size, *type.shape[1:]], type.element_type)]

    def check_signature(self) -> None:
        first, second = self.v1.type, self.v2.type
        if first.rank != second.rank or first.shape[1:] != second.shape[1:]:
            raise self.error(f"needs vectors that differ only in their first size, but has {first} and {second}")
        count = first.shape[0] + second.shape[0] if first.rank else 2
        for at in self.mask.elements:
            if not POISON_INDEX <= at < count:
                raise self.error(f"needs indices below {count}, or -1 for poison, but has {at}")

    def fold(self) -> Folded:
        type, mask = self.result.type, self.mask.elements
        for value, start in (self.v1, 0), (self.v2, (*self.v1.type.shape, 1)[0]):
            if value.type is type and mask == tuple(range(start, start + len(mask))):
                return value
        if is_poison(constant_of(self.v1)) and is_poison(constant_of(self.v2)):
            return constant_of(self.v1)
        first, second = elements_of(self.v1), elements_of(self.v2)
        if first is None or second is None or POISON_INDEX in mask:
            return None
        both, size = [*first, *second], type.element_count // len(mask)
        if type.element_count > max(len(both), MOST_ELEMENTS_TO_COPY):
            return None
        return constant_from([bits for at in mask for bits in both[at * size : (at + 1) * size]], type)


def _doubled(type: Any) -> Type:
    *outer, (size, scales) = dims_of(type) or [UNIT]
    return vector_of([*outer, (size * 2, scales)], type.element_type)


def _halved(type: Any) -> Type:
    *outer, (size, scales) = dims_of(type) or [UNIT]
    return vector_of([*outer, (max(size // 2, 1), scales)], type.element_type)


@vector.op("interleave")
class InterleaveOp(Operation):
    """Take elements from two vectors in turn, along the last dimension."""

    lhs = Operand(AnyVector)
    rhs = Operand(AnyVector, same_as=lhs)
    result = Result(VectorWithDims, derived=(lhs, _doubled))
    traits = (Pure,)
    syntax = "$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)"


@vector.op("deinterleave")
class DeinterleaveOp(Operation):
    """Part the elements at even and at odd places of the last dimension."""

    source = Operand(VectorWithDims)
    res1 = Result(VectorWithDims, derived=(source, _halved))
    res2 = Result(VectorWithDims, same_as=res1)
    traits = (Pure,)
    syntax = "$source attr-dict `:` type($source) `->` type($res1)"

    def check_signature(self) -> None:
        if self.source.type.shape[-1] % 2:
            raise self.error(f"needs a last dimension of even size, but has {self.source.type}")

    def result_names(self) -> Mapping[Value, str]:
        return {self.res1: "res1", self.res2: "res2"}

    def fold(self) -> Folded:
        joined = producer(self.source, InterleaveOp)
        return joined.operands if joined and joined.lhs.type is self.res1.type else None
