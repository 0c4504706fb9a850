# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import IntegerAttr
from mlir_core import Attribute, Location, Type, ValueLike
from typing import Final, overload
from collections.abc import Iterable
from typing import Any
from mlir_builtin import AnyFloat, BoolAttr, I32Attr, IntegerEnumAttr, MemRefOf, SignlessInteger, index
from mlir_core import Body, Operand, Operation, OptionalProperty, Property, Result, Trait, VariadicOperand
from mlir_dialects.common.accesses import Alignment
from mlir_dialects.common.atomic_kinds import AtomicRMWKind
from mlir_dialects.memref.dialect import AnyMemRef, RankedMemRef, memref
_Number: Final = SignlessInteger | AnyFloat
class _IndexedAccess(Trait):
    def check_signature(self, op: Any) -> None: ...
class LoadOp(Operation):
    memref = Operand(RankedMemRef)
    indices = VariadicOperand(index)
    nontemporal = OptionalProperty(BoolAttr)
    alignment = OptionalProperty(Alignment)
    result = Result()
    __match_args__ = ('memref', 'indices', 'nontemporal', 'alignment')
    def __init__(self, memref: ValueLike, indices: Iterable[ValueLike]=..., nontemporal: IntegerAttr | int | None=..., alignment: IntegerAttr | int | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class StoreOp(Operation):
    value = Operand()
    memref = Operand(RankedMemRef)
    indices = VariadicOperand(index)
    nontemporal = OptionalProperty(BoolAttr)
    alignment = OptionalProperty(Alignment)
    __match_args__ = ('value', 'memref', 'indices', 'nontemporal', 'alignment')
    def __init__(self, value: ValueLike, memref: ValueLike, indices: Iterable[ValueLike]=..., nontemporal: IntegerAttr | int | None=..., alignment: IntegerAttr | int | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class CopyOp(Operation):
    source = Operand(AnyMemRef)
    target = Operand(AnyMemRef)
    __match_args__ = ('source', 'target')
    def __init__(self, source: ValueLike, target: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class PrefetchOp(Operation):
    memref = Operand(RankedMemRef)
    indices = VariadicOperand(index)
    is_write = Property(BoolAttr)
    locality = Property(I32Attr.within(0, 3))
    is_data_cache = Property(BoolAttr)
    __match_args__ = ('memref', 'indices', 'is_write', 'locality', 'is_data_cache')
    @overload
    def __init__(self, memref: ValueLike, indices: Iterable[ValueLike]=..., *, is_write: IntegerAttr | int, locality: IntegerAttr | int, is_data_cache: IntegerAttr | int, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, memref: ValueLike, indices: Iterable[ValueLike], is_write: IntegerAttr | int, locality: IntegerAttr | int, is_data_cache: IntegerAttr | int, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AtomicRMWOp(Operation):
    kind = Property(IntegerEnumAttr(AtomicRMWKind))
    value = Operand(_Number)
    memref = Operand(MemRefOf(_Number))
    indices = VariadicOperand(index)
    result = Result(_Number)
    __match_args__ = ('kind', 'value', 'memref', 'indices')
    def __init__(self, kind: IntegerAttr | AtomicRMWKind | int | str, value: ValueLike, memref: ValueLike, indices: Iterable[ValueLike]=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GenericAtomicRMWOp(Operation):
    memref = Operand(MemRefOf(_Number))
    indices = VariadicOperand(index)
    body = Body(blocks=1)
    result = Result(_Number)
    def __init__(self, memref: ValueLike, indices: Iterable[ValueLike]=..., **options: Any) -> None: ...
    __match_args__ = ('memref', 'indices', 'body')
class AtomicYieldOp(Operation):
    value = Operand()
    __match_args__ = ('value',)
    def __init__(self, value: ValueLike, *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
