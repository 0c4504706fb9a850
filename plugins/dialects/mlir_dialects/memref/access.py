"""Ops that read and write elements."""

from collections.abc import Iterable
from typing import Any, Self

from mlir_builtin import (
    AnyFloat,
    BoolAttr,
    FloatType,
    I32Attr,
    IntegerEnumAttr,
    MemRefOf,
    MemRefType,
    SameOperandsElementType,
    SameOperandsShape,
    SignlessInteger,
    element_type_of,
    i32,
    index,
)
from mlir_core import (
    Block,
    Body,
    Effects,
    HasParent,
    ImplicitTerminator,
    Operand,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Pure,
    Result,
    ReturnLike,
    Trait,
    Value,
    VariadicOperand,
    effects_of,
)
from mlir_dialects.common.accesses import Alignment, check_indices
from mlir_dialects.common.atomic_kinds import AtomicRMWKind
from mlir_dialects.memref.dialect import AnyMemRef, RankedMemRef, memref

_Number = SignlessInteger | AnyFloat


class _IndexedAccess(Trait):
    """The op has one of its `indices` for each dimension of its `memref`."""

    def check_signature(self, op: Any) -> None:
        check_indices(op, op.memref.type, op.indices)


@memref.op("load")
class LoadOp(Operation):
    """Read one element."""

    memref = Operand(RankedMemRef)
    indices = VariadicOperand(index)
    nontemporal = OptionalProperty(BoolAttr, default=False)
    alignment = OptionalProperty(Alignment)
    result = Result(derived=(memref, element_type_of))
    traits = (Effects(reads=[memref]), _IndexedAccess)
    syntax = "$memref `[` $indices `]` attr-dict `:` type($memref)"


@memref.op("store")
class StoreOp(Operation):
    """Write one element."""

    value = Operand(derived=("memref", element_type_of))
    memref = Operand(RankedMemRef)
    indices = VariadicOperand(index)
    nontemporal = OptionalProperty(BoolAttr, default=False)
    alignment = OptionalProperty(Alignment)
    traits = (Effects(writes=[memref]), _IndexedAccess)
    syntax = "$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)"


@memref.op("copy")
class CopyOp(Operation):
    """Copy all elements to a memref of the same shape. The layouts may differ."""

    source = Operand(AnyMemRef)
    target = Operand(AnyMemRef)
    traits = (SameOperandsElementType, SameOperandsShape, Effects(reads=[source], writes=[target]))
    syntax = "$source `,` $target attr-dict `:` type($source) `to` type($target)"


@memref.op("prefetch")
class PrefetchOp(Operation):
    """Hint that an element is about to be used. Locality runs from 0 (just once) to 3 (keep it in the cache)."""

    memref = Operand(RankedMemRef)
    indices = VariadicOperand(index)
    is_write = Property(BoolAttr, name="isWrite")
    locality = Property(I32Attr.within(0, 3), name="localityHint")
    is_data_cache = Property(BoolAttr, name="isDataCache")
    traits = (Effects(writes=[memref]), _IndexedAccess)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        buffer, indices = parser.parse_operand(), parser.parse_operands("[")
        parser.expect(",")
        properties: dict[str, object] = {"isWrite": parser.parse_keyword("read", "write") == "write"}
        parser.expect(",", "locality", "<")
        properties["localityHint"] = parser.parse_attribute(i32)
        parser.expect(">", ",")
        properties["isDataCache"] = parser.parse_keyword("data", "instr") == "data"
        attributes = parser.parse_optional_attr_dict()
        operands = [parser.resolve(buffer, parser.parse_colon_type()), *parser.resolve_all(indices, index)]
        return cls.create(operands, (), properties=properties, attributes=attributes)

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.memref, "[", self.indices, "], ", "write" if self.is_write.value else "read")
        printer.write(", locality<", self.locality.value, ">, ", "data" if self.is_data_cache.value else "instr")
        printer.print_optional_attr_dict(self.attributes)
        printer.write(" : ", self.memref.type)


@memref.op("atomic_rmw")
class AtomicRMWOp(Operation):
    """Combine an element with a value in one indivisible step, and give the element as it was."""

    kind = Property(IntegerEnumAttr(AtomicRMWKind))
    value = Operand(_Number, derived=("memref", element_type_of))
    memref = Operand(MemRefOf(_Number))
    indices = VariadicOperand(index)
    result = Result(_Number, same_as=value)
    traits = (Effects(reads=[memref], writes=[memref]), _IndexedAccess)
    syntax = """
        $kind $value `,` $memref `[` $indices `]` attr-dict
        `:` `(` type($value) `,` type($memref) `)` `->` type($result)
    """

    def check(self) -> None:
        kind, type = AtomicRMWKind(self.kind.value), self.value.type
        needs_float = kind.name.endswith("f")
        if kind is not AtomicRMWKind.assign and needs_float != isinstance(type, FloatType):
            raise self.error(f"needs {'a float' if needs_float else 'an integer'} for '{kind.name}', but has {type}")


@memref.op("generic_atomic_rmw")
class GenericAtomicRMWOp(Operation):
    """Replace an element, in one indivisible step, by what a region without side effects makes of it."""

    memref = Operand(MemRefOf(_Number))
    indices = VariadicOperand(index)
    body = Body(blocks=1)
    result = Result(_Number, derived=(memref, element_type_of))
    traits = (ImplicitTerminator("memref.atomic_yield"), Effects(reads=[memref], writes=[memref]))

    def __init__(self, memref: Value, indices: Iterable[Value] = (), **options: Any) -> None:
        super().__init__(memref, indices, Block([element_type_of(memref.type)]), **options)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        buffer, indices = parser.parse_operand(), parser.parse_operands("[")
        parser.expect(":")
        operands = [parser.resolve(buffer, parser.parse_type_of(MemRefType)), *parser.resolve_all(indices, index)]
        body = parser.parse_region()
        return cls.create(operands, regions=[body], attributes=parser.parse_optional_attr_dict())

    def print(self, printer: Printer) -> None:
        printer.write(" ", self.memref, "[", self.indices, "] : ", self.memref.type, " ")
        printer.print_region(self.body)
        printer.print_optional_attr_dict(self.attributes)

    def check(self) -> None:
        if self.body.entry.argument_types != self.result_types:
            raise self.error(f"needs exactly one argument in its region, of type {self.result.type}")

    def check_regions(self) -> None:
        for op in self.body.ops():
            if op.dialect is not None and effects_of(op) != []:
                raise op.error(f"may have side effects, so it cannot stand inside '{self.name}'")


@memref.op("atomic_yield")
class AtomicYieldOp(Operation):
    """Give the value that a `generic_atomic_rmw` stores."""

    value = Operand()
    traits = (Pure, ReturnLike, HasParent("memref.generic_atomic_rmw"))
    syntax = "$value attr-dict `:` type($value)"

    def check(self) -> None:
        parent = self.parent_op
        if isinstance(parent, GenericAtomicRMWOp) and self.value.type is not parent.result.type:
            raise self.error(f"yields {self.value.type}, but the element is {parent.result.type}")
