# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_builtin import ArrayAttr, StringAttr, UnitAttr
from mlir_core import Attribute, Location, ValueLike
from typing import overload
from collections.abc import Iterable, Sequence
from typing import Any, Self
from mlir_builtin import DenseArrayAttr, DenseI32Array, Flag, I64Attr, IntegerAttr, IntegerEnumAttr, NativeEnum, SignlessInteger, StrAttr, TypeAttr, VectorType, i32
from mlir_core import AnyOf, AttributeParser, AttributePrinter, Effect, EffectKind, HasEffects, InlinerInterface, Is, Operand, Operation, OptionalProperty, Property, Result, Type, Value, VariadicOperand
from mlir_llvm.llvm.constraints import AnyLLVM, Float, Integers, Loadable, Pointer, Pointers
from mlir_llvm.llvm.dialect import LosslessOp
from mlir_llvm.llvm.enums import AtomicBinOp, AtomicOrdering, GEPNoWrapFlags
from mlir_llvm.llvm.flags import AliasMetadata
from mlir_llvm.llvm.metadata import DereferenceableAttr
UNKNOWN_EFFECTS = (Effect(EffectKind.READ), Effect(EffectKind.WRITE))
_Ordering = IntegerEnumAttr(AtomicOrdering)
class AllocaOp(LosslessOp, InlinerInterface):
    count = Operand(SignlessInteger)
    element_type = Property(TypeAttr)
    alignment = OptionalProperty(I64Attr)
    inalloca = OptionalProperty(Flag)
    result = Result(Pointer)
    @property
    def allocates_on_stack(self) -> bool: ...
    def is_legal_to_inline(self, call: Operation) -> bool: ...
    __match_args__ = ('count', 'element_type', 'alignment', 'inalloca')
    def __init__(self, count: ValueLike, element_type: TypeAttr | Type, alignment: IntegerAttr | int | None=..., inalloca: UnitAttr | bool | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _NoWrap(IntegerEnumAttr):
    def parse(self, parser: AttributeParser) -> IntegerAttr: ...
    def print(self, printer: AttributePrinter, value: Any) -> None: ...
class GEPOp(LosslessOp):
    base = Operand(Pointers)
    dynamic_indices = VariadicOperand(Integers)
    constant_indices = Property(DenseI32Array)
    element_type = Property(TypeAttr)
    no_wrap = NativeEnum(_NoWrap(GEPNoWrapFlags, i32))
    result = Result(Pointers)
    @classmethod
    def at(cls, base: Value, indices: Sequence[Value | int], element_type: Type, **fields: Any) -> Self: ...
    @property
    def indices(self) -> list[Value | int]: ...
    __match_args__ = ('base', 'dynamic_indices', 'constant_indices', 'element_type', 'no_wrap')
    @overload
    def __init__(self, base: ValueLike, dynamic_indices: Iterable[ValueLike]=..., *, constant_indices: DenseArrayAttr | Iterable[Any], element_type: TypeAttr | Type, no_wrap: IntegerAttr | GEPNoWrapFlags | int | str=..., result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, base: ValueLike, dynamic_indices: Iterable[ValueLike], constant_indices: DenseArrayAttr | Iterable[Any], element_type: TypeAttr | Type, no_wrap: IntegerAttr | GEPNoWrapFlags | int | str=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
def _is_atomic(type: Type) -> bool: ...
class _Plain(LosslessOp, HasEffects): ...
class LoadOp(_Plain, AliasMetadata):
    address = Operand(Pointer)
    alignment = OptionalProperty(I64Attr)
    volatile = OptionalProperty(Flag)
    nontemporal = OptionalProperty(Flag)
    invariant = OptionalProperty(Flag)
    invariant_group = OptionalProperty(Flag)
    ordering = Property(_Ordering)
    syncscope = OptionalProperty(StrAttr)
    dereferenceable = OptionalProperty(DereferenceableAttr)
    result = Result(Loadable)
    def effects(self) -> Iterable[Effect]: ...
    __match_args__ = ('address', 'alignment', 'volatile', 'nontemporal', 'invariant', 'invariant_group', 'ordering', 'syncscope', 'dereferenceable', 'access_groups', 'alias_scopes', 'noalias_scopes', 'tbaa')
    def __init__(self, address: ValueLike, alignment: IntegerAttr | int | None=..., volatile: UnitAttr | bool | None=..., nontemporal: UnitAttr | bool | None=..., invariant: UnitAttr | bool | None=..., invariant_group: UnitAttr | bool | None=..., ordering: IntegerAttr | AtomicOrdering | int | str=..., syncscope: StringAttr | str | None=..., dereferenceable: DereferenceableAttr | None=..., access_groups: ArrayAttr | Iterable[Any] | None=..., alias_scopes: ArrayAttr | Iterable[Any] | None=..., noalias_scopes: ArrayAttr | Iterable[Any] | None=..., tbaa: ArrayAttr | Iterable[Any] | None=..., *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class StoreOp(_Plain, AliasMetadata):
    value = Operand(Loadable)
    address = Operand(Pointer)
    alignment = OptionalProperty(I64Attr)
    volatile = OptionalProperty(Flag)
    nontemporal = OptionalProperty(Flag)
    invariant_group = OptionalProperty(Flag)
    ordering = Property(_Ordering)
    syncscope = OptionalProperty(StrAttr)
    def effects(self) -> Iterable[Effect]: ...
    __match_args__ = ('value', 'address', 'alignment', 'volatile', 'nontemporal', 'invariant_group', 'ordering', 'syncscope', 'access_groups', 'alias_scopes', 'noalias_scopes', 'tbaa')
    def __init__(self, value: ValueLike, address: ValueLike, alignment: IntegerAttr | int | None=..., volatile: UnitAttr | bool | None=..., nontemporal: UnitAttr | bool | None=..., invariant_group: UnitAttr | bool | None=..., ordering: IntegerAttr | AtomicOrdering | int | str=..., syncscope: StringAttr | str | None=..., access_groups: ArrayAttr | Iterable[Any] | None=..., alias_scopes: ArrayAttr | Iterable[Any] | None=..., noalias_scopes: ArrayAttr | Iterable[Any] | None=..., tbaa: ArrayAttr | Iterable[Any] | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
_Updating = _Ordering.where(lambda it: it.value >= AtomicOrdering.monotonic, "'monotonic' or a stronger ordering")
_FixedVector = Is(VectorType).where(lambda type: not type.is_scalable, 'a vector of a fixed length')
class AtomicRMWOp(LosslessOp, AliasMetadata):
    kind = Property(IntegerEnumAttr(AtomicBinOp))
    address = Operand(Pointer)
    value = Operand(AnyOf(Float, Pointer, SignlessInteger, _FixedVector))
    ordering = Property(_Updating)
    syncscope = OptionalProperty(StrAttr)
    alignment = OptionalProperty(I64Attr)
    volatile = OptionalProperty(Flag)
    result = Result()
    __match_args__ = ('kind', 'address', 'value', 'ordering', 'syncscope', 'alignment', 'volatile', 'access_groups', 'alias_scopes', 'noalias_scopes', 'tbaa')
    def __init__(self, kind: IntegerAttr | AtomicBinOp | int | str, address: ValueLike, value: ValueLike, ordering: IntegerAttr | AtomicOrdering | int | str, syncscope: StringAttr | str | None=..., alignment: IntegerAttr | int | None=..., volatile: UnitAttr | bool | None=..., access_groups: ArrayAttr | Iterable[Any] | None=..., alias_scopes: ArrayAttr | Iterable[Any] | None=..., noalias_scopes: ArrayAttr | Iterable[Any] | None=..., tbaa: ArrayAttr | Iterable[Any] | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AtomicCmpXchgOp(LosslessOp, AliasMetadata):
    address = Operand(Pointer)
    expected = Operand()
    value = Operand(AnyOf(SignlessInteger, Pointer).where(_is_atomic, 'a pointer, or an integer of 8, 16, 32... bits'))
    success_ordering = Property(_Updating)
    failure_ordering = Property(_Updating)
    syncscope = OptionalProperty(StrAttr)
    alignment = OptionalProperty(I64Attr)
    weak = OptionalProperty(Flag)
    volatile = OptionalProperty(Flag)
    result = Result()
    __match_args__ = ('address', 'expected', 'value', 'success_ordering', 'failure_ordering', 'syncscope', 'alignment', 'weak', 'volatile', 'access_groups', 'alias_scopes', 'noalias_scopes', 'tbaa')
    def __init__(self, address: ValueLike, expected: ValueLike, value: ValueLike, success_ordering: IntegerAttr | AtomicOrdering | int | str, failure_ordering: IntegerAttr | AtomicOrdering | int | str, syncscope: StringAttr | str | None=..., alignment: IntegerAttr | int | None=..., weak: UnitAttr | bool | None=..., volatile: UnitAttr | bool | None=..., access_groups: ArrayAttr | Iterable[Any] | None=..., alias_scopes: ArrayAttr | Iterable[Any] | None=..., noalias_scopes: ArrayAttr | Iterable[Any] | None=..., tbaa: ArrayAttr | Iterable[Any] | None=..., *, result: Type=..., attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class FenceOp(LosslessOp):
    ordering = Property(_Ordering.where(lambda it: it.value >= AtomicOrdering.acquire, "'acquire' or a stronger one"))
    syncscope = OptionalProperty(StrAttr)
    __match_args__ = ('ordering', 'syncscope')
    def __init__(self, ordering: IntegerAttr | AtomicOrdering | int | str, syncscope: StringAttr | str | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class VaArgOp(LosslessOp):
    list = Operand(Pointer)
    result = Result(AnyLLVM)
    __match_args__ = ('list',)
    def __init__(self, list: ValueLike, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
