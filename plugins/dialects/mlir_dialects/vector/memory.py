"""Ops that load vectors from buffers and store them there, and `vector.print`."""

from collections.abc import Iterable
from typing import Any, ClassVar

from mlir_builtin import (
    AllShapesMatch,
    AnyFloat,
    AnyInteger,
    BoolAttr,
    MemRefOf,
    MemRefType,
    RankedTensorOf,
    StringAttr,
    VectorOf,
    VectorType,
    element_type_of,
    i1,
    index,
)
from mlir_core import (
    AnyOf,
    Effect,
    EffectKind,
    Effects,
    HasEffects,
    Operand,
    Operation,
    OptionalOperand,
    OptionalProperty,
    OptionalResult,
    Property,
    Pure,
    Result,
    Trait,
    VariadicOperand,
)
from mlir_core.ir import subject_of
from mlir_dialects.common.accesses import Alignment, check_indices, has_contiguous_rows
from mlir_dialects.vector.dialect import (
    AnyVector,
    Mask,
    PrintPunctuation,
    PrintPunctuationAttr,
    VectorWithDims,
    vector,
)
from mlir_dialects.vector.masks import MaskableLike

BufferOrTensor = AnyOf(MemRefOf(), RankedTensorOf())
_Buffer = MemRefOf()
_FixedMask = VectorOf(i1, min_rank=1, scalable=False)
_IndexVector = VectorOf(AnyInteger, index, min_rank=1)


class AccessesBase(HasEffects):
    """An op that reads or writes its operand `base`. That is an effect only if it is a buffer, and not a tensor."""

    __slots__ = ()

    access: ClassVar[EffectKind]

    def effects(self) -> Iterable[Effect]:
        base = subject_of(self).base
        return [Effect(self.access, base)] if isinstance(base.type, MemRefType) else []


def _check_whole_access(op: Any, type: VectorType) -> None:
    base = op.base.type
    if (type.is_scalable or type.element_count > 1) and not has_contiguous_rows(base):
        raise op.error(f"needs a stride of 1 in the last dimension, which {base} does not have")
    if base.rank < type.rank:
        raise op.error(f"needs a buffer with at least the rank of {type}, but has {base}")
    if base.element_type not in (type, type.element_type):
        raise op.error(f"needs a buffer of {type.element_type} or of {type}, but has {base}")
    check_indices(op, base, op.indices)


@vector.op("load")
class LoadOp(Operation):
    """Read a vector that starts at `indices`, or one element of a buffer of vectors."""

    base = Operand(_Buffer)
    indices = VariadicOperand(index)
    nontemporal = OptionalProperty(BoolAttr, default=False)
    alignment = OptionalProperty(Alignment)
    result = Result(AnyVector)
    traits = (Effects(reads=[base]),)
    syntax = "$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)"

    def check_signature(self) -> None:
        _check_whole_access(self, self.result.type)


@vector.op("store")
class StoreOp(Operation):
    """Write a vector that starts at `indices`, or one element of a buffer of vectors."""

    value = Operand(AnyVector)
    base = Operand(_Buffer)
    indices = VariadicOperand(index)
    nontemporal = OptionalProperty(BoolAttr, default=False)
    alignment = OptionalProperty(Alignment)
    traits = (Effects(writes=[base]),)
    syntax = "$value `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($value)"

    def check_signature(self) -> None:
        _check_whole_access(self, self.value.type)


class _MaskedAccess(Trait):
    """The field `data` has the elements of `base` and the shape of `mask`, or with `packs` its first size."""

    def __init__(self, data: str, subscripts: str = "indices", packs: bool = False) -> None:
        self.data, self.subscripts, self.compared = data, subscripts, slice(1 if packs else None)

    def check_signature(self, op: Any) -> None:
        base, data, mask = op.base.type, getattr(op, self.data).type, op.mask.type
        if base.element_type is not data.element_type:
            raise op.error(f"needs a vector of the elements of {base}, but has {data}")
        check_indices(op, base, getattr(op, self.subscripts))
        if data.shape[self.compared] != mask.shape[self.compared]:
            raise op.error(f"needs a mask in the shape of {data}, but has {mask}")


class _MaskedLoad(Operation):
    syntax = """
        $base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict
        `:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)
    """


class _MaskedStore(Operation):
    syntax = "$base `[` $indices `]` `,` $mask `,` $value attr-dict `:` type($base) `,` type($mask) `,` type($value)"


@vector.op("maskedload")
class MaskedLoadOp(_MaskedLoad):
    """Read the lanes that `mask` sets, and take the others from `pass_thru`."""

    base = Operand(_Buffer)
    indices = VariadicOperand(index)
    mask = Operand(Mask)
    pass_thru = Operand(VectorWithDims)
    alignment = OptionalProperty(Alignment)
    result = Result(VectorWithDims, same_as=pass_thru)
    traits = (Effects(reads=[base]), _MaskedAccess("result"))


@vector.op("maskedstore")
class MaskedStoreOp(_MaskedStore):
    """Write the lanes that `mask` sets."""

    base = Operand(_Buffer)
    indices = VariadicOperand(index)
    mask = Operand(Mask)
    value = Operand(VectorWithDims)
    alignment = OptionalProperty(Alignment)
    traits = (Effects(writes=[base]), _MaskedAccess("value"))


@vector.op("expandload")
class ExpandLoadOp(_MaskedLoad):
    """Read consecutive elements into the lanes that `mask` sets, and take the others from `pass_thru`."""

    base = Operand(_Buffer)
    indices = VariadicOperand(index)
    mask = Operand(_FixedMask)
    pass_thru = Operand(VectorWithDims)
    alignment = OptionalProperty(Alignment)
    result = Result(VectorWithDims, same_as=pass_thru)
    traits = (Effects(reads=[base]), _MaskedAccess("result", packs=True))


@vector.op("compressstore")
class CompressStoreOp(_MaskedStore):
    """Write the lanes that `mask` sets to consecutive elements."""

    base = Operand(_Buffer)
    indices = VariadicOperand(index)
    mask = Operand(_FixedMask)
    value = Operand(VectorWithDims)
    alignment = OptionalProperty(Alignment)
    traits = (Effects(writes=[base]), _MaskedAccess("value", packs=True))


@vector.op("gather")
class GatherOp(Operation, AccessesBase, MaskableLike):
    """Read each lane that `mask` sets from its own distance, in `indices`, after the element at `offsets`."""

    base = Operand(BufferOrTensor)
    offsets = VariadicOperand(index)
    indices = Operand(_IndexVector)
    mask = Operand(Mask)
    pass_thru = Operand(VectorWithDims)
    alignment = OptionalProperty(Alignment)
    result = Result(VectorWithDims, same_as=pass_thru)
    traits = (_MaskedAccess("result", "offsets"), AllShapesMatch(indices, result))
    syntax = """
        $base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict
        `:` type($base) `,` type($indices) `,` type($mask) `,` type($pass_thru) `into` type($result)
    """
    access = EffectKind.READ

    def expected_mask_type(self) -> VectorType:
        return self.indices.type.clone(element_type=i1)


@vector.op("scatter")
class ScatterOp(Operation, AccessesBase):
    """Write each lane that `mask` sets where `vector.gather` would read it. For a tensor, give a changed copy."""

    base = Operand(BufferOrTensor)
    offsets = VariadicOperand(index)
    indices = Operand(_IndexVector)
    mask = Operand(Mask)
    value = Operand(VectorWithDims)
    alignment = OptionalProperty(Alignment)
    updated = OptionalResult(RankedTensorOf())
    traits = (_MaskedAccess("value", "offsets"), AllShapesMatch(indices, value))
    syntax = """
        $base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $value attr-dict
        `:` type($base) `,` type($indices) `,` type($mask) `,` type($value) (`->` type($updated)^)?
    """
    access = EffectKind.WRITE


def _scalar_layout(type: MemRefType) -> tuple[object, ...]:
    """The shape, the element type and the memory space, with a vector element spread out into dimensions."""
    element = type.element_type
    inner = element.shape if isinstance(element, VectorType) else ()
    return (*type.shape, *inner), element_type_of(element), type.memory_space


@vector.op("type_cast")
class TypeCastOp(Operation):
    """View a buffer of scalars as one of vectors, which take in its last dimensions."""

    memref = Operand(MemRefOf(static=True))
    result = Result(_Buffer)
    traits = (Pure,)
    syntax = "$memref attr-dict `:` type($memref) `to` type($result)"

    def check_signature(self) -> None:
        source, result = self.memref.type, self.result.type
        is_dense = source.strides_and_offset() == MemRefType(source.shape, source.element_type).strides_and_offset()
        if not is_dense or result.layout is not None:
            raise self.error(f"needs buffers with the identity layout, but has {source} and {result}")
        if _scalar_layout(source) != _scalar_layout(result):
            raise self.error(f"must keep the scalars, their shape and their space, but makes {result} of {source}")


@vector.op("print")
class PrintOp(Operation):
    """Write a value and then `punctuation` to standard output, or else a string."""

    source = OptionalOperand(AnyOf(AnyVector, AnyInteger, index, AnyFloat))
    punctuation = Property(PrintPunctuationAttr, default=PrintPunctuation.newline)
    string_literal = OptionalProperty(StringAttr, name="stringLiteral")
    traits = (Effects(writes=True),)
    syntax = "($source^ `:` type($source))? oilist(`str` $string_literal | `punctuation` $punctuation) attr-dict"

    def check_signature(self) -> None:
        has_more = self.source is not None or self.punctuation.value is not PrintPunctuation.newline
        if self.string_literal is not None and has_more:
            raise self.error("cannot print a value or punctuation together with a string")
