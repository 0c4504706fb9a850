"""Allocating, addressing, reading and writing memory."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Self

from mlir_builtin import (
    DenseArrayAttr,
    DenseI32Array,
    Flag,
    I64Attr,
    IntegerAttr,
    IntegerEnumAttr,
    IntegerType,
    NativeEnum,
    SignlessInteger,
    StrAttr,
    TypeAttr,
    VectorType,
    element_type_of,
    i1,
    i32,
)
from mlir_core import (
    AnyOf,
    AttributeParser,
    AttributePrinter,
    Effect,
    EffectKind,
    Effects,
    Folded,
    HasEffects,
    InlinerInterface,
    Is,
    Operand,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Pure,
    Result,
    ReturnLike,
    Type,
    Value,
    VariadicOperand,
    constant_of,
)
from mlir_core.asm import OperandName
from mlir_dialects.common.accesses import is_power_of_two
from mlir_dialects.common.numbers import integers, measure
from mlir_llvm.llvm.casts import check_dereferenceable
from mlir_llvm.llvm.constraints import AnyLLVM, Float, Integers, Loadable, Pointer, Pointers
from mlir_llvm.llvm.dialect import LosslessOp, llvm
from mlir_llvm.llvm.enums import AtomicBinOp, AtomicOrdering, GEPNoWrapFlags
from mlir_llvm.llvm.flags import AliasMetadata
from mlir_llvm.llvm.metadata import DereferenceableAttr
from mlir_llvm.llvm.types import ArrayType, PointerType, StructType, TargetExtType, is_float

UNKNOWN_EFFECTS = (Effect(EffectKind.READ), Effect(EffectKind.WRITE))

_DYNAMIC_INDEX = -(1 << 31)
_FOLDED_INDICES = range(-(1 << 28), 1 << 28)  # What LLVM's own builders have room for.
_Ordering = IntegerEnumAttr(AtomicOrdering)


@llvm.op("alloca")
class AllocaOp(LosslessOp, InlinerInterface):
    """Room for `count` values on the stack, until the function returns."""

    count = Operand(SignlessInteger)
    element_type = Property(TypeAttr, name="elem_type")
    alignment = OptionalProperty(I64Attr, default=0)
    inalloca = OptionalProperty(Flag)
    result = Result(Pointer)
    traits = (Effects(allocates=[result]),)

    @property
    def allocates_on_stack(self) -> bool:
        """One of a fixed size that runs once is only a part of the frame, and may become a part of the caller's."""
        owner, block = self.parent_op, self.block
        runs_once = owner is not None and owner.dialect is llvm and block is not None and block.is_entry
        return not runs_once or constant_of(self.count) is None or bool(self.inalloca)

    def is_legal_to_inline(self, call: Operation) -> bool:
        owner, following = call.parent_op, call.next_op
        if owner is None or call.block is None or owner.dialect is not llvm:
            return False
        return call.block.is_entry or (following is not None and following.has_trait(ReturnLike))

    def check_signature(self) -> None:
        if isinstance(type := self.element_type.value, TargetExtType) and not type.may_be_in_memory:
            raise self.error(f"cannot allocate {type}")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        inalloca, count = parser.accept("inalloca"), parser.parse_operand()
        parser.expect("x")
        element_type, attributes = parser.parse_type(), parser.parse_optional_attr_dict()
        if isinstance(alignment := attributes.get("alignment"), IntegerAttr) and not alignment.value:
            del attributes["alignment"]
        parser.expect(":")
        start, (inputs, results) = parser.position, parser.parse_signature()
        if len(inputs) != 1 or len(results) != 1:
            raise parser.error("expected a type such as (i32) -> !llvm.ptr", start)
        properties = {"elem_type": element_type, "inalloca": inalloca}
        return cls.create([parser.resolve(count, inputs[0])], results, properties=properties, attributes=attributes)

    def print(self, printer: Printer) -> None:
        printer.write(" inalloca " if self.inalloca else " ", self.count, " x ", self.element_type.value)
        is_aligned = self.alignment is not None and self.alignment.value
        printer.print_optional_attr_dict(
            self.all_attributes, ("elem_type", "inalloca", "" if is_aligned else "alignment")
        )
        printer.write(" : ")
        printer.print_signature(self.operand_types, self.result_types)


class _NoWrap(IntegerEnumAttr):
    def parse(self, parser: AttributeParser) -> IntegerAttr:
        return self.convert(parser.parse_enum(GEPNoWrapFlags))

    def print(self, printer: AttributePrinter, value: Any) -> None:
        printer.write(self.case(value))


def _joined(values: Iterable[Value], constants: DenseArrayAttr) -> list[Value | int]:
    remaining = iter(values)
    return [next(remaining) if index == _DYNAMIC_INDEX else index for index in constants.elements]


def _split(indices: Sequence[Any]) -> tuple[list[Any], DenseArrayAttr]:
    constants = [index if isinstance(index, int) else _DYNAMIC_INDEX for index in indices]
    return [index for index in indices if not isinstance(index, int)], DenseArrayAttr(constants, i32)


def _parse_index(parser: Parser) -> OperandName | int:
    start, index = parser.position, parser.parse_optional_integer()
    if index is not None and not _DYNAMIC_INDEX < index < -_DYNAMIC_INDEX:
        raise parser.error("a constant index must fit in 32 bits; give this one as a value", start)
    return parser.parse_operand() if index is None else index


llvm.directive(
    "Indices",
    parse=lambda parser: _split([] if parser.peek("]") else parser.parse_list(lambda: _parse_index(parser))),
    print=lambda printer, values, constants: printer.write(_joined(values, constants)),
)


@llvm.op("getelementptr")
class GEPOp(LosslessOp):
    """The address of a part. The first index steps over whole values of `element_type`, and the others into one."""

    base = Operand(Pointers)
    dynamic_indices = VariadicOperand(Integers)
    constant_indices = Property(DenseI32Array, name="rawConstantIndices")
    element_type = Property(TypeAttr, name="elem_type")
    no_wrap = NativeEnum(_NoWrap(GEPNoWrapFlags, i32), name="noWrapFlags")
    result = Result(Pointers)
    traits = (Pure,)
    syntax = """
        ($no_wrap^)? $base `[` custom<Indices>($dynamic_indices, $constant_indices) `]` attr-dict
        `:` functional-type(operands, results) `,` $element_type
    """

    @classmethod
    def at(cls, base: Value, indices: Sequence[Value | int], element_type: Type, **fields: Any) -> Self:
        """Build one from a list of numbers and values. By default the result has the type of `base`."""
        return cls(base, *_split(indices), element_type, **{"result": base.type, **fields})

    @property
    def indices(self) -> list[Value | int]:
        return _joined(self.dynamic_indices, self.constant_indices)

    def check_signature(self) -> None:
        indices, type = self.constant_indices.elements, self.element_type.value
        if (wanted := indices.count(_DYNAMIC_INDEX)) != len(self.dynamic_indices):
            raise self.error(f"has {len(self.dynamic_indices)} values as indices, but places for {wanted}")
        if self.no_wrap.value & GEPNoWrapFlags.inbounds == GEPNoWrapFlags.inbounds_flag:
            raise self.error("cannot have 'inbounds_flag' alone; write 'inbounds'")
        for number, index in enumerate(indices[1:], 1):
            if isinstance(type, StructType):
                if not 0 <= index < len(type.fields):
                    raise self.error(f"needs the constant number of a field of {type} as index #{number}")
                type = type.fields[index]
            elif isinstance(type, ArrayType | VectorType):
                type = type.element_type
            else:
                raise self.error(f"has index #{number} into {type}, which has no parts")

    def fold(self) -> Folded:
        indices = [_as_constant(index) for index in self.indices]
        if self.base.type is self.result.type and indices == [0]:
            return self.base
        if indices == self.indices:
            return None
        self.dynamic_indices, self.constant_indices = _split(indices)
        return self


def _as_constant(index: Value | int) -> Value | int:
    if isinstance(index, int) or not isinstance(constant := constant_of(index), IntegerAttr):
        return index
    number = integers.signed(constant.unsigned_value, measure(index.type))
    return number if number in _FOLDED_INDICES else index


def _is_atomic(type: Type) -> bool:
    """Whether an access of this type can be atomic."""
    width = getattr(type, "width", 0) if isinstance(type, IntegerType) or is_float(type) else 0
    return isinstance(type, PointerType) or (width >= 8 and is_power_of_two(width))


class _Plain(LosslessOp, HasEffects):
    """A load or a store."""

    def _effects(self: Any, kind: EffectKind) -> list[Effect]:
        is_ordered = self.volatile or self.ordering.value > AtomicOrdering.unordered
        return [Effect(kind, self.address), *(UNKNOWN_EFFECTS if is_ordered else ())]

    def _check_access(self: Any, type: Type, forbidden: AtomicOrdering) -> None:
        ordering = AtomicOrdering(self.ordering.value)
        if ordering is AtomicOrdering.not_atomic:
            if self.syncscope is not None:
                raise self.error("is not atomic, so it cannot have a syncscope")
        elif not _is_atomic(type):
            raise self.error(f"cannot access {type} atomically")
        elif ordering in (forbidden, AtomicOrdering.acq_rel):
            raise self.error(f"cannot have the ordering '{ordering.keyword}'")
        elif self.alignment is None:
            raise self.error("is atomic, so it needs an alignment")


@llvm.op("load")
class LoadOp(_Plain, AliasMetadata):
    """Read a value from memory."""

    address = Operand(Pointer)
    alignment = OptionalProperty(I64Attr)
    volatile = OptionalProperty(Flag, name="volatile_")
    nontemporal = OptionalProperty(Flag)
    invariant = OptionalProperty(Flag)
    invariant_group = OptionalProperty(Flag, name="invariantGroup")
    ordering = Property(_Ordering, default=AtomicOrdering.not_atomic)
    syncscope = OptionalProperty(StrAttr)
    dereferenceable = OptionalProperty(DereferenceableAttr)
    result = Result(Loadable)
    syntax = """
        (`volatile` $volatile^)? $address (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?
        (`invariant` $invariant^)? (`invariant_group` $invariant_group^)? (`dereferenceable` `` $dereferenceable^)?
        attr-dict `:` type($address) `->` type($result)
    """

    def effects(self) -> Iterable[Effect]:
        return self._effects(EffectKind.READ)

    def check_signature(self) -> None:
        check_dereferenceable(self, self.dereferenceable)
        self._check_access(self.result.type, AtomicOrdering.release)


@llvm.op("store")
class StoreOp(_Plain, AliasMetadata):
    """Write a value to memory."""

    value = Operand(Loadable)
    address = Operand(Pointer)
    alignment = OptionalProperty(I64Attr)
    volatile = OptionalProperty(Flag, name="volatile_")
    nontemporal = OptionalProperty(Flag)
    invariant_group = OptionalProperty(Flag, name="invariantGroup")
    ordering = Property(_Ordering, default=AtomicOrdering.not_atomic)
    syncscope = OptionalProperty(StrAttr)
    syntax = """
        (`volatile` $volatile^)? $value `,` $address (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?
        (`invariant_group` $invariant_group^)? attr-dict `:` type($value) `,` type($address)
    """

    def effects(self) -> Iterable[Effect]:
        return self._effects(EffectKind.WRITE)

    def check_signature(self) -> None:
        self._check_access(self.value.type, AtomicOrdering.acquire)


_Updating = _Ordering.where(lambda it: it.value >= AtomicOrdering.monotonic, "'monotonic' or a stronger ordering")
_FixedVector = Is(VectorType).where(lambda type: not type.is_scalable, "a vector of a fixed length")


@llvm.op("atomicrmw")
class AtomicRMWOp(LosslessOp, AliasMetadata):
    """Combine a value with the one in memory, and give the old one."""

    kind = Property(IntegerEnumAttr(AtomicBinOp), name="bin_op")
    address = Operand(Pointer)
    value = Operand(AnyOf(Float, Pointer, SignlessInteger, _FixedVector))
    ordering = Property(_Updating)
    syncscope = OptionalProperty(StrAttr)
    alignment = OptionalProperty(I64Attr)
    volatile = OptionalProperty(Flag, name="volatile_")
    result = Result(same_as=value)
    syntax = """
        (`volatile` $volatile^)? $kind $address `,` $value (`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict
        `:` type($address) `,` type($value)
    """

    def check_signature(self) -> None:
        kind, type = AtomicBinOp(self.kind.value), self.value.type
        if kind.name.startswith("f"):
            fits = is_float(element_type_of(type))
        else:
            fits = _is_atomic(type) and (
                kind is AtomicBinOp.xchg or (isinstance(type, IntegerType) and type.width <= 64)
            )
        if not fits:
            raise self.error(f"cannot do '{kind.keyword}' on {type}")


@llvm.op("cmpxchg")
class AtomicCmpXchgOp(LosslessOp, AliasMetadata):
    """Write `value` if memory holds `expected`. It gives a struct of the old value and whether it wrote."""

    address = Operand(Pointer)
    expected = Operand(same_as="value")
    value = Operand(AnyOf(SignlessInteger, Pointer).where(_is_atomic, "a pointer, or an integer of 8, 16, 32... bits"))
    success_ordering = Property(_Updating)
    failure_ordering = Property(_Updating)
    syncscope = OptionalProperty(StrAttr)
    alignment = OptionalProperty(I64Attr)
    weak = OptionalProperty(Flag)
    volatile = OptionalProperty(Flag, name="volatile_")
    result = Result(derived=(value, lambda type: StructType([type, i1])))
    syntax = """
        (`weak` $weak^)? (`volatile` $volatile^)? $address `,` $expected `,` $value (`syncscope` `(` $syncscope^ `)`)?
        $success_ordering $failure_ordering attr-dict `:` type($address) `,` type($value)
    """

    def check_signature(self) -> None:
        if self.failure_ordering.value in (AtomicOrdering.release, AtomicOrdering.acq_rel):
            raise self.error("writes nothing when it fails, so that ordering cannot be 'release' or 'acq_rel'")


@llvm.op("fence")
class FenceOp(LosslessOp):
    """Order the accesses before it against those after it."""

    ordering = Property(_Ordering.where(lambda it: it.value >= AtomicOrdering.acquire, "'acquire' or a stronger one"))
    syncscope = OptionalProperty(StrAttr)
    syntax = "(`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict"


@llvm.op("va_arg")
class VaArgOp(LosslessOp):
    """Take the next argument from a list of variadic ones."""

    list = Operand(Pointer)
    result = Result(AnyLLVM)
    syntax = "$list attr-dict `:` functional-type($list, $result)"
