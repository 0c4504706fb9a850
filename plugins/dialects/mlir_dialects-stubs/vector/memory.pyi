# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import IntegerAttr
from mlir_core import Attribute, Location, Type, ValueLike
from typing import overload
from collections.abc import Iterable
from typing import Any, ClassVar
from mlir_builtin import AnyFloat, AnyInteger, BoolAttr, MemRefOf, RankedTensorOf, StringAttr, VectorOf, VectorType, i1, index
from mlir_core import AnyOf, Effect, EffectKind, HasEffects, Operand, Operation, OptionalOperand, OptionalProperty, OptionalResult, Property, Result, Trait, VariadicOperand
from mlir_dialects.common.accesses import Alignment
from mlir_dialects.vector.dialect import AnyVector, Mask, PrintPunctuation, PrintPunctuationAttr, VectorWithDims
from mlir_dialects.vector.masks import MaskableLike
BufferOrTensor = AnyOf(MemRefOf(), RankedTensorOf())
_Buffer = MemRefOf()
_FixedMask = VectorOf(i1, min_rank=1, scalable=False)
_IndexVector = VectorOf(AnyInteger, index, min_rank=1)
class AccessesBase(HasEffects):
    __slots__ = ()
    access: ClassVar[EffectKind]
    def effects(self) -> Iterable[Effect]: ...
class LoadOp(Operation):
    base = Operand(_Buffer)
    indices = VariadicOperand(index)
    nontemporal = OptionalProperty(BoolAttr)
    alignment = OptionalProperty(Alignment)
    result = Result(AnyVector)
    __match_args__ = ('base', 'indices', 'nontemporal', 'alignment')
    def __init__(self, base: ValueLike, indices: Iterable[ValueLike]=..., nontemporal: IntegerAttr | int | None=..., alignment: IntegerAttr | int | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class StoreOp(Operation):
    value = Operand(AnyVector)
    base = Operand(_Buffer)
    indices = VariadicOperand(index)
    nontemporal = OptionalProperty(BoolAttr)
    alignment = OptionalProperty(Alignment)
    __match_args__ = ('value', 'base', 'indices', 'nontemporal', 'alignment')
    def __init__(self, value: ValueLike, base: ValueLike, indices: Iterable[ValueLike]=..., nontemporal: IntegerAttr | int | None=..., alignment: IntegerAttr | int | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _MaskedAccess(Trait):
    def __init__(self, data: str, subscripts: str=..., packs: bool=...) -> None: ...
    def check_signature(self, op: Any) -> None: ...
    data: Any
    subscripts: Any
    compared: Any
class _MaskedLoad(Operation): ...
class _MaskedStore(Operation): ...
class MaskedLoadOp(_MaskedLoad):
    base = Operand(_Buffer)
    indices = VariadicOperand(index)
    mask = Operand(Mask)
    pass_thru = Operand(VectorWithDims)
    alignment = OptionalProperty(Alignment)
    result = Result(VectorWithDims)
    __match_args__ = ('base', 'indices', 'mask', 'pass_thru', 'alignment')
    @overload
    def __init__(self, base: ValueLike, indices: Iterable[ValueLike]=..., *, mask: ValueLike, pass_thru: ValueLike, alignment: IntegerAttr | int | None=..., result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, base: ValueLike, indices: Iterable[ValueLike], mask: ValueLike, pass_thru: ValueLike, alignment: IntegerAttr | int | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class MaskedStoreOp(_MaskedStore):
    base = Operand(_Buffer)
    indices = VariadicOperand(index)
    mask = Operand(Mask)
    value = Operand(VectorWithDims)
    alignment = OptionalProperty(Alignment)
    __match_args__ = ('base', 'indices', 'mask', 'value', 'alignment')
    @overload
    def __init__(self, base: ValueLike, indices: Iterable[ValueLike]=..., *, mask: ValueLike, value: ValueLike, alignment: IntegerAttr | int | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, base: ValueLike, indices: Iterable[ValueLike], mask: ValueLike, value: ValueLike, alignment: IntegerAttr | int | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ExpandLoadOp(_MaskedLoad):
    base = Operand(_Buffer)
    indices = VariadicOperand(index)
    mask = Operand(_FixedMask)
    pass_thru = Operand(VectorWithDims)
    alignment = OptionalProperty(Alignment)
    result = Result(VectorWithDims)
    __match_args__ = ('base', 'indices', 'mask', 'pass_thru', 'alignment')
    @overload
    def __init__(self, base: ValueLike, indices: Iterable[ValueLike]=..., *, mask: ValueLike, pass_thru: ValueLike, alignment: IntegerAttr | int | None=..., result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, base: ValueLike, indices: Iterable[ValueLike], mask: ValueLike, pass_thru: ValueLike, alignment: IntegerAttr | int | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CompressStoreOp(_MaskedStore):
    base = Operand(_Buffer)
    indices = VariadicOperand(index)
    mask = Operand(_FixedMask)
    value = Operand(VectorWithDims)
    alignment = OptionalProperty(Alignment)
    __match_args__ = ('base', 'indices', 'mask', 'value', 'alignment')
    @overload
    def __init__(self, base: ValueLike, indices: Iterable[ValueLike]=..., *, mask: ValueLike, value: ValueLike, alignment: IntegerAttr | int | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, base: ValueLike, indices: Iterable[ValueLike], mask: ValueLike, value: ValueLike, alignment: IntegerAttr | int | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GatherOp(Operation, AccessesBase, MaskableLike):
    base = Operand(BufferOrTensor)
    offsets = VariadicOperand(index)
    indices = Operand(_IndexVector)
    mask = Operand(Mask)
    pass_thru = Operand(VectorWithDims)
    alignment = OptionalProperty(Alignment)
    result = Result(VectorWithDims)
    access = EffectKind.READ
    def expected_mask_type(self) -> VectorType: ...
    __match_args__ = ('base', 'offsets', 'indices', 'mask', 'pass_thru', 'alignment')
    @overload
    def __init__(self, base: ValueLike, offsets: Iterable[ValueLike]=..., *, indices: ValueLike, mask: ValueLike, pass_thru: ValueLike, alignment: IntegerAttr | int | None=..., result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, base: ValueLike, offsets: Iterable[ValueLike], indices: ValueLike, mask: ValueLike, pass_thru: ValueLike, alignment: IntegerAttr | int | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ScatterOp(Operation, AccessesBase):
    base = Operand(BufferOrTensor)
    offsets = VariadicOperand(index)
    indices = Operand(_IndexVector)
    mask = Operand(Mask)
    value = Operand(VectorWithDims)
    alignment = OptionalProperty(Alignment)
    updated = OptionalResult(RankedTensorOf())
    access = EffectKind.WRITE
    __match_args__ = ('base', 'offsets', 'indices', 'mask', 'value', 'alignment')
    @overload
    def __init__(self, base: ValueLike, offsets: Iterable[ValueLike]=..., *, indices: ValueLike, mask: ValueLike, value: ValueLike, alignment: IntegerAttr | int | None=..., updated: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, base: ValueLike, offsets: Iterable[ValueLike], indices: ValueLike, mask: ValueLike, value: ValueLike, alignment: IntegerAttr | int | None=..., *, updated: Type | None=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class TypeCastOp(Operation):
    memref = Operand(MemRefOf(static=True))
    result = Result(_Buffer)
    __match_args__ = ('memref',)
    def __init__(self, memref: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class PrintOp(Operation):
    source = OptionalOperand(AnyOf(AnyVector, AnyInteger, index, AnyFloat))
    punctuation = Property(PrintPunctuationAttr)
    string_literal = OptionalProperty(StringAttr)
    __match_args__ = ('source', 'punctuation', 'string_literal')
    def __init__(self, source: ValueLike | None=..., punctuation: PrintPunctuationAttr | PrintPunctuation | int | str=..., string_literal: StringAttr | str | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
