"""Ops that say which buffer a tensor has."""

from collections.abc import Sequence
from typing import Any

from mlir_builtin import (
    AllElementTypesMatch,
    AnyAttr,
    BaseMemRefOf,
    BaseMemRefType,
    Flag,
    TensorOf,
    TensorType,
    index,
)
from mlir_builtin.shapes import shapes_are_compatible
from mlir_core import (
    Constraint,
    Effect,
    EffectKind,
    Effects,
    Folded,
    HasEffects,
    Interface,
    Operand,
    Operation,
    OptionalOperand,
    OptionalProperty,
    OptionalResult,
    Pure,
    Result,
    Type,
    Value,
    VariadicOperand,
)
from mlir_dialects.bufferization.dialect import bufferization
from mlir_dialects.common.interfaces import DestinationStyleLike
from mlir_dialects.common.mixed_sizes import check_dynamic_sizes
from mlir_dialects.common.shaped_rewrites import producer


class TensorLike(Interface):
    """A type of another dialect that `to_tensor` and `to_buffer` take in place of a builtin tensor."""

    __slots__ = ()

    def fits_buffer(self, buffer: Type) -> bool:
        """Hook: whether a value of this type can live in a buffer of that one."""
        raise NotImplementedError


class BufferLike(Interface):
    """A type of another dialect that can be the buffer of a `TensorLike` one."""

    __slots__ = ()


_AnyTensor: Constraint[Any] = TensorOf() | TensorLike
_AnyBuffer: Constraint[Any] = BaseMemRefOf() | BufferLike


def _check_buffer_fits(op: Operation, tensor: Any, buffer: Type) -> None:
    if (custom := TensorLike.of(tensor)) is not None:
        fits = custom.fits_buffer(buffer)
    elif isinstance(buffer, BaseMemRefType):
        # As in LLVM, a type without a rank also goes with one of rank 0.
        fits = len({(type.shape if type.has_rank else (), type.element_type) for type in (tensor, buffer)}) == 1
    else:
        fits = False
    if not fits:
        raise op.error(f"needs a tensor and a buffer of the same shape and element type, but has {tensor} and {buffer}")


@bufferization.op("to_tensor")
class ToTensorOp(Operation):
    """The elements that a buffer holds now, as a tensor.

    With `restrict`, no other tensor is made of this buffer. With `writable`, bufferization may write into it.
    """

    buffer = Operand(_AnyBuffer)
    restrict = OptionalProperty(Flag)
    writable = OptionalProperty(Flag)
    result = Result(_AnyTensor)
    traits = (Effects(reads=[buffer]),)
    syntax = """
        $buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict `:` type($buffer) `to` type($result)
    """

    def check_signature(self) -> None:
        _check_buffer_fits(self, self.result.type, self.buffer.type)

    def fold(self) -> Folded:
        first = producer(self.buffer, ToBufferOp)
        # An op between the two might write to the buffer.
        return first.tensor if first and first.next_op is self and first.tensor.type is self.result.type else None


@bufferization.op("to_buffer")
class ToBufferOp(Operation):
    """The buffer that bufferization will give a tensor. `read_only` promises that nothing writes to it."""

    tensor = Operand(_AnyTensor)
    read_only = OptionalProperty(Flag)
    buffer = Result(_AnyBuffer)
    traits = (Pure,)
    syntax = "$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)"

    def check_signature(self) -> None:
        _check_buffer_fits(self, self.tensor.type, self.buffer.type)

    def fold(self) -> Folded:
        first = producer(self.tensor, ToTensorOp)
        return first.buffer if first and first.buffer.type is self.buffer.type else None


@bufferization.op("alloc_tensor")
class AllocTensorOp(Operation):
    """A tensor that gets a buffer of its own. It has the elements of `copy`, or else no particular ones.

    `size_hint` is how many elements of a sparse tensor are expected not to be zero.
    """

    dynamic_sizes = VariadicOperand(index)
    copy = OptionalOperand(TensorOf(), same_as="result")
    size_hint = OptionalOperand(index)
    memory_space = OptionalProperty(AnyAttr)
    result = Result(TensorOf())
    syntax = """
        `(` $dynamic_sizes `)` (`copy` `(` $copy^ `)`)? (`size_hint` `` `=` `` $size_hint^)?
        attr-dict `:` type($result)
    """

    def check(self) -> None:
        if self.copy is not None:
            if self.dynamic_sizes:
                raise self.error("takes its sizes from the tensor that it copies, and so no dynamic sizes")
        elif self.result.type.has_rank:
            check_dynamic_sizes(self, self.result.type, len(self.dynamic_sizes))
        else:
            raise self.error(f"needs a tensor to copy, as {self.result.type} has no rank")


@bufferization.op("dealloc_tensor")
class DeallocTensorOp(Operation):
    """Free the storage of a tensor."""

    tensor = Operand(TensorOf())
    syntax = "$tensor attr-dict `:` type($tensor)"


@bufferization.op("materialize_in_destination")
class MaterializeInDestinationOp(Operation, DestinationStyleLike, HasEffects):
    """Put the elements of `source` into a memref, or into the buffer that a tensor will get; that gives a result.

    A memref must be marked `writable`. With `restrict`, no other op makes a tensor of it.
    """

    source = Operand(TensorOf())
    dest = Operand(TensorOf() | BaseMemRefOf())
    restrict = OptionalProperty(Flag)
    writable = OptionalProperty(Flag)
    updated = OptionalResult(TensorOf())
    traits = (AllElementTypesMatch(source, dest),)
    syntax = """
        $source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest
        attr-dict `:` functional-type(operands, results)
    """

    def infer_result_types(self) -> Sequence[Type]:
        return [self.dest.type] if isinstance(self.dest.type, TensorType) else []

    def check_signature(self) -> None:
        source, dest = self.source.type, self.dest.type
        if isinstance(dest, TensorType):
            if self.restrict or self.writable:
                raise self.error(f"can be 'restrict' or 'writable' only for a memref, but its destination is {dest}")
        elif not self.writable:
            raise self.error("must be marked 'writable', as its destination is a memref")
        if source.has_rank != dest.has_rank or not shapes_are_compatible(source, dest):
            raise self.error(f"cannot put {source} into {dest}, whose shape differs")

    def effects(self) -> list[Effect]:
        return [] if self.results else [Effect(EffectKind.WRITE, self.dest)]

    @property
    def destinations(self) -> Sequence[Value]:
        return [self.dest] if self.results else []
