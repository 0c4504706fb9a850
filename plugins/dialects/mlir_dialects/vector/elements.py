"""Ops that make a vector of scalars, and that read or replace what is at a position."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from mlir_builtin import DYNAMIC, DenseArrayAttr, DenseI64Array, VectorOf, VectorType, element_type_of, index
from mlir_builtin.mixed_indices import check_mixed_indices, constant_integer, join_mixed_indices, split_mixed_indices
from mlir_builtin.shapes import row_major_strides
from mlir_core import (
    Folded,
    Operand,
    Operation,
    Property,
    Pure,
    Result,
    Type,
    Value,
    VariadicOperand,
    VariadicResult,
    check_expansion,
    constant_of,
)
from mlir_core.support import counted
from mlir_dialects.arith import GivesVectorScale
from mlir_dialects.common.mixed_sizes import Mixed, static_entries
from mlir_dialects.common.named_results import NamedResultOp
from mlir_dialects.common.numbers import bits_of, filled, is_poison
from mlir_dialects.common.shaped_rewrites import producer
from mlir_dialects.ub import PoisonAttr
from mlir_dialects.vector.constants import (
    constant_from,
    elements_of,
    gathered,
    offset_of,
    offsets_in_box,
    scattered,
    uniform,
)
from mlir_dialects.vector.dialect import (
    POISON_INDEX,
    UNIT,
    AnyVector,
    FixedVector,
    dims_of,
    pure_with_one_element_type,
    vector,
    vector_or_scalar,
)
from mlir_dialects.vector.shapes import BroadcastOp, ShapeCastOp, ShuffleOp, TransposeOp
from mlir_dialects.vector.slices import ExtractStridedSliceOp

_BYTES_IN_A_RESULT = 200
_Place: TypeAlias = tuple[Value[Any], list[Mixed]]
"""A value, and a position in it."""


class _AtPosition(Operation):
    """An op on the part of a vector that indices into its first dimensions select."""

    dynamic_position: VariadicOperand[Any]
    static_position: Property[DenseArrayAttr]

    @property
    def position(self) -> list[Mixed]:
        """A number or a value for each of those dimensions."""
        return join_mixed_indices(self.dynamic_position, self.static_position)

    @position.setter
    def position(self, position: Sequence[Mixed]) -> None:
        self.dynamic_position, self.static_position = split_mixed_indices(position)

    def _part_of(self, whole: VectorType) -> Type:
        """The type of what is at the position."""
        return vector_or_scalar(dims_of(whole)[self.static_position.size :], whole.element_type)

    def _check_position(self, whole: VectorType, part: Type) -> None:
        if isinstance(part, VectorType) and not part.rank:
            raise self.error(f"needs a scalar in place of {part}")
        count = self.static_position.size
        if count > whole.rank:
            raise self.error(f"has a position of {counted(count, 'dimension')}, but {whole} has only {whole.rank}")
        check_mixed_indices(self, "position", self.dynamic_position, self.static_position, count)
        for dim, (at, size) in enumerate(zip(self.static_position.elements, whole.shape, strict=False)):
            if at != DYNAMIC and not POISON_INDEX <= at < size:
                raise self.error(f"needs an index below {size}, or -1 for poison, in dimension {dim}, but has {at}")

    def _fold_position(self, whole: VectorType) -> Folded:
        """Make a number of each constant index that is valid as one."""
        position, folded = self.position, []
        for entry, size in zip(position, whole.shape, strict=False):
            at = constant_integer(entry)
            folded.append(at if at is not None and POISON_INDEX <= at < size else entry)
        if POISON_INDEX in folded:
            return PoisonAttr()
        if folded == position:
            return None
        self.position = folded
        return self


@vector.op("extract")
class ExtractOp(_AtPosition):
    """The element or the vector at a position: `ExtractOp(matrix, [i, 2])`. Outside the source, it is poison."""

    source = Operand(AnyVector)
    dynamic_position = VariadicOperand(index)
    static_position = Property(DenseI64Array)
    result = Result()
    traits = pure_with_one_element_type(source, result)
    syntax = """
        $source `` custom<Mixed>($dynamic_position, $static_position) attr-dict `:` type($result) `from` type($source)
    """

    def __init__(self, source: Value, position: Sequence[Value | int], **options: Any) -> None:
        super().__init__(source, *split_mixed_indices(position), **options)

    def infer_result_types(self) -> Sequence[Type]:
        return [self._part_of(self.source.type)]

    def accepts_result_types(self, inferred: Sequence[Type]) -> bool:
        """As in LLVM, a scalar and a vector of just that scalar may stand for each other."""
        types = {self.result.type, *inferred}
        vectors = [type for type in types if isinstance(type, VectorType)]
        return len(types) == 1 or any(type.shape == (1,) and type.element_type in types for type in vectors)

    def check_signature(self) -> None:
        self._check_position(self.source.type, self.result.type)

    @property
    def is_exact(self) -> bool:
        """Whether the result has the very type of what is at the position."""
        return self.result.type is self._part_of(self.source.type)

    def fold(self) -> Folded:
        source, type = self.source, self.result.type
        if (folded := self._fold_position(source.type)) is not None or not self.is_exact:
            return folded
        if (same := uniform(source, type)) is not None:
            return same
        if source.type is type:
            return source
        if (earlier := _earlier_place(source, self.position)) is not None:
            if earlier[0].type is type:
                return earlier[0]
            self.source, self.position = earlier
            return self
        if self.dynamic_position:
            return None
        corner = self.static_position.elements
        if (listed := producer(source, FromElementsOp)) and len(corner) == source.type.rank:
            return listed.elements[offset_of(corner, source.type.shape)]
        return gathered(source, offsets_in_box(source.type.shape, corner, source.type.shape[len(corner) :]), type)


@vector.op("insert")
class InsertOp(_AtPosition):
    """A copy of `dest` with an element or a vector at a position: `InsertOp(x, matrix, [i, 2])`."""

    value = Operand()
    dest = Operand(AnyVector)
    dynamic_position = VariadicOperand(index)
    static_position = Property(DenseI64Array)
    result = Result(AnyVector, same_as=dest)
    traits = pure_with_one_element_type(value, result)
    syntax = """
        $value `,` $dest custom<Mixed>($dynamic_position, $static_position) attr-dict
        `:` type($value) `into` type($dest)
    """

    def __init__(self, value: Value, dest: Value, position: Sequence[Value | int], **options: Any) -> None:
        super().__init__(value, dest, *split_mixed_indices(position), **options)

    def check_signature(self) -> None:
        part, whole = self.value.type, self.dest.type
        self._check_position(whole, part)
        if len(dims_of(part)) + self.static_position.size != whole.rank:
            raise self.error(f"needs a value of type {self._part_of(whole)} at that position, but has {part}")

    @property
    def is_exact(self) -> bool:
        """Whether the value has the very type of what it replaces. LLVM asks only for the same rank."""
        return self.value.type is self._part_of(self.dest.type)

    def fold(self) -> Folded:
        if (folded := self._fold_position(self.dest.type)) is not None or not self.is_exact:
            return folded
        value, dest, position = self.value, self.dest, self.position
        if value.type is dest.type:
            return value
        if (taken := producer(value, ExtractOp)) and taken.source is dest and taken.position == position:
            return dest
        if (before := producer(dest, InsertOp)) and before.is_exact and before.position[: len(position)] == position:
            self.dest = before.dest
            return self
        return None if self.dynamic_position else scattered(value, dest, self.static_position.elements)


def _earlier_place(source: Value[VectorType], position: list[Mixed]) -> _Place | None:
    """Where the op that made `source` took what is at `position` from."""
    op, shape = producer(source, Operation), source.type.shape
    numbers = static_entries(position)
    is_static, is_element = DYNAMIC not in numbers, len(position) == len(shape)
    match op:
        case InsertOp():
            return _place_behind_insertions(source, position)
        case ExtractOp() if op.is_exact:
            return op.source, op.position + position
        case BroadcastOp():
            old = dims_of(op.source.type)
            indexed = len(position) - (len(shape) - len(old))
            if indexed >= 0 and old[indexed:] == dims_of(source.type)[len(position) :]:
                pairs = zip(position[len(position) - indexed :], old, strict=False)
                return op.source, [0 if dim == UNIT else at for at, dim in pairs]
        case TransposeOp() if is_element:
            return op.source, [position[op.permutation.elements.index(dim)] for dim in range(len(shape))]
        case ShapeCastOp() if is_static and is_element and not source.type.is_scalable:
            offset, sizes = offset_of(numbers, shape), op.source.type.shape
            return op.source, [
                offset // stride % size for stride, size in zip(row_major_strides(sizes), sizes, strict=True)
            ]
        case ExtractStridedSliceOp() if is_static and op.source.type.shape[len(numbers) :] == shape[len(numbers) :]:
            return op.source, [at + start for at, start in zip(numbers, op.corner, strict=False)]
        case ShuffleOp() if numbers and numbers[0] != DYNAMIC and op.v1.type.rank:
            at, count = op.mask.elements[numbers[0]], op.v1.type.shape[0]
            return (op.v1, [at, *position[1:]]) if at < count else (op.v2, [at - count, *position[1:]])
    return None


def _place_behind_insertions(source: Value[VectorType], position: list[Mixed]) -> _Place | None:
    """The value that was last inserted over all of `position`, or else the vector before insertions elsewhere."""
    current, passed = source, set()
    while (insertion := producer(current, InsertOp)) and insertion.is_exact and insertion not in passed:
        written = insertion.position
        if position[: len(written)] == written:
            return insertion.value, position[len(written) :]
        pairs = zip(position, written, strict=False)
        if not any(isinstance(a, int) and isinstance(b, int) and a != b for a, b in pairs):
            break
        passed.add(insertion)  # In a graph region, the chain may be a circle.
        current = insertion.dest
    return None if current is source or insertion in passed else (current, position)


@vector.op("from_elements")
class FromElementsOp(Operation):
    """A vector of the given values, in row-major order. It has one dimension, unless `result=` says otherwise."""

    elements = VariadicOperand(derived=("result", element_type_of))
    result = Result(FixedVector)
    traits = (Pure,)
    syntax = "$elements attr-dict `:` type($result)"

    def __init__(self, elements: Sequence[Value], **options: Any) -> None:
        if elements and "result" not in options:
            options["result"] = VectorType([len(elements)], elements[0].type)
        super().__init__(elements, **options)

    def check_signature(self) -> None:
        type = self.result.type
        if len(self.elements) != type.element_count:
            raise self.error(f"needs {counted(type.element_count, 'element')} for {type}, but has {len(self.elements)}")

    def fold(self) -> Folded:
        elements, type = self.elements, self.result.type
        parted = producer(elements[0], ToElementsOp)
        if parted and parted.source.type is type and parted.elements == elements:
            return parted.source
        if all(is_poison(constant_of(element)) for element in elements):
            return PoisonAttr()
        known = [bits for element in elements if (bits := bits_of(element)) is not None]
        return constant_from(known, type) if len(known) == len(elements) else None


@vector.op("to_elements")
class ToElementsOp(Operation):
    """Each element of a vector, in row-major order."""

    source = Operand(AnyVector)
    elements = VariadicResult()
    traits = (Pure,)
    syntax = "$source attr-dict `:` type($source)"

    def infer_result_types(self) -> Sequence[Type]:
        type = self.source.type
        if not isinstance(type, VectorType):
            raise self.error(f"needs a vector, but has {type}")
        check_expansion(type.element_count * _BYTES_IN_A_RESULT, f"a result for each element of {type}")
        return [type.element_type] * type.element_count

    def fold(self) -> Folded:
        element_type = self.source.type.element_type
        if listed := producer(self.source, FromElementsOp):
            return listed.elements
        if (repeated := producer(self.source, BroadcastOp)) and repeated.source.type is element_type:
            return [repeated.source] * len(self.elements)
        constants = [filled(bits, element_type) for bits in elements_of(self.source) or ()]
        return [constant for constant in constants if constant is not None] or None


@vector.op("step")
class StepOp(Operation):
    """The indices 0, 1, 2 and so on."""

    result = Result(VectorOf(index, rank=1))
    traits = (Pure,)
    syntax = "attr-dict `:` type($result)"


@vector.op("vscale")
class VectorScaleOp(NamedResultOp, GivesVectorScale):
    """The factor by which the machine multiplies each scalable dimension."""

    result = Result(index)
    traits = (Pure,)
    syntax = "attr-dict"
