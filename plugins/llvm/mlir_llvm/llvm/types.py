"""The types of the dialect, and which other types LLVM IR has."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Self, cast

from mlir_builtin import FloatType, IntegerType, MemRefElementType, VectorElementType, VectorType
from mlir_builtin.identified_types import IdentifiedType
from mlir_core import Attribute, AttributeParser, AttributePrinter, Parameter, TupleOf, Type
from mlir_core.support import Uniqued
from mlir_llvm.dlti.layout import DataLayout, HasDataLayout, TypeLayout, alignments_in, numbers_in, round_up
from mlir_llvm.llvm.dialect import llvm

_FLOATS = frozenset(map(FloatType, ("bf16", "f16", "f32", "f64", "f80", "f128")))


class LLVMType(Type):
    """A type of this dialect. Inside another it may go without its `!llvm.`."""

    always_qualified = True

    @property
    def parts(self) -> tuple[Type, ...]:
        """The types directly inside this one."""
        return ()


def is_float(type: Type) -> bool:
    """Whether LLVM IR has this float type."""
    return type in _FLOATS or type is ppc_fp128


def is_compatible_outer(type: Type) -> bool:
    """Whether LLVM IR has such a type, whatever is inside it. An unregistered type may be one."""
    if isinstance(type, IntegerType):
        return type.is_signless
    if isinstance(type, VectorType):
        return type.rank == 1
    return isinstance(type, LLVMType) or type in _FLOATS or type.is_opaque


def is_compatible(type: Type) -> bool:
    """Whether LLVM IR has this type, and all types inside it. Linear in their number."""
    seen, pending = {type}, [type]
    while pending:
        if not is_compatible_outer(type := pending.pop()):
            return False
        parts = (type.element_type,) if isinstance(type, VectorType) else getattr(type, "parts", ())
        pending += (fresh := set(parts) - seen)
        seen |= fresh
    return True


def _parse_inner(parser: AttributeParser) -> Type:
    if (cls := llvm.types.get(parser.peek_keyword() or "")) is None:
        return parser.parse_type()
    parser.parse_keyword()
    return parser.nested(cls.parse, parser)


def _print_inner(printer: AttributePrinter, type: Type) -> None:
    text = printer.text_of(type)
    is_short = isinstance(type, LLVMType) and type is not ppc_fp128 and is_compatible(type)
    printer.write(text.removeprefix("!llvm.") if is_short else text)


llvm.directive("Inner", parse=_parse_inner, print=_print_inner)


@llvm.type("void")
class VoidType(LLVMType):
    """The result of a function that gives nothing."""


@llvm.type("token")
class TokenType(LLVMType):
    """A value whose origin must stay plain to see."""


@llvm.type("label")
class LabelType(LLVMType):
    """A place in the code."""


@llvm.type("metadata")
class MetadataType(LLVMType):
    """Metadata as the argument of an intrinsic."""


@llvm.type("x86_amx")
class X86AMXType(LLVMType):
    """A tile register of x86."""


@llvm.type("ppc_fp128")
class PPCFP128Type(LLVMType, VectorElementType, HasDataLayout):
    """PowerPC's sum of two doubles."""

    width = 128

    def layout_in(self, layout: DataLayout) -> TypeLayout:
        entry = layout.entries.get(self)
        return TypeLayout(self.width, *alignments_in((128,) if entry is None else numbers_in(entry, (1, 2))))

    def check_layout_entry(self, value: Attribute) -> None:
        alignments_in(numbers_in(value, (1, 2)))


@llvm.type("ptr")
class PointerType(LLVMType, VectorElementType, MemRefElementType, HasDataLayout):
    """An address. Its entry in a data layout lists its size, two alignments and optionally its index width, in bits."""

    address_space = Parameter(int, default=0)
    syntax = "(`<` $address_space^ `>`)?"

    def verify(self) -> None:
        if not 0 <= self.address_space < 1 << 32:
            raise ValueError(f"an address space must fit in 32 unsigned bits, but is {self.address_space}")

    @staticmethod
    def _described_by(entry: Attribute) -> TypeLayout:
        numbers = numbers_in(entry, (3, 4))
        return TypeLayout(numbers[0], *alignments_in(numbers[1:3]))

    def _entry_in(self, layout: DataLayout) -> Attribute | None:
        return layout.entries.get(self, layout.entries.get(ptr))

    def layout_in(self, layout: DataLayout) -> TypeLayout:
        entry = self._entry_in(layout)
        return TypeLayout(64, 8, 8) if entry is None else self._described_by(entry)

    def check_layout_entry(self, value: Attribute) -> None:
        self._described_by(value)

    def may_override_layout(self, outer: DataLayout, value: Attribute) -> bool:
        old, new = self.layout_in(outer), self._described_by(value)
        return self._entry_in(outer) is None or (old.bits == new.bits and old.alignment % new.alignment == 0)


@llvm.type("func")
class FunctionType(LLVMType):
    """The signature of a function: `FunctionType(void, [ptr], is_variadic=True)`."""

    result = Parameter(Type)
    inputs = Parameter(TupleOf(Type), default=())
    is_variadic = Parameter(bool, default=False)

    @property
    def results(self) -> tuple[Type, ...]:
        """The result, unless it is `void`."""
        return () if self.result is void else (self.result,)

    @property
    def parts(self) -> tuple[Type, ...]:
        return self.result, *self.inputs

    def verify(self) -> None:
        if isinstance(self.result, FunctionType | MetadataType | LabelType):
            raise ValueError(f"a function cannot return {self.result}")
        for type in self.inputs:
            if isinstance(type, VoidType | FunctionType):
                raise ValueError(f"a function cannot take {type}")

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        result, start = _parse_inner(parser), parser.position
        listed = parser.parse_list(lambda: None if parser.accept("...") else _parse_inner(parser), "(")
        if None in listed[:-1]:
            raise parser.error("no type may follow '...'", start)
        parser.expect(">")
        return cls(result, [type for type in listed if type is not None], None in listed)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<")
        _print_inner(printer, self.result)
        printer.write(" (")
        printer.print_list(self.inputs, lambda type: _print_inner(printer, type))
        printer.write((", ..." if self.inputs else "...") if self.is_variadic else "", ")>")


def _check_member(type: Type, noun: str) -> None:
    if isinstance(type, VoidType | LabelType | MetadataType | FunctionType | TokenType):
        raise ValueError(f"{noun} cannot hold {type}")


@llvm.type("array")
class ArrayType(LLVMType, HasDataLayout):
    """`count` elements, one after the other."""

    count = Parameter(int)
    element_type = Parameter(Type)
    syntax = "`<` $count `x` custom<Inner>($element_type) `>`"

    @property
    def parts(self) -> tuple[Type, ...]:
        return (self.element_type,)

    def verify(self) -> None:
        if not 0 <= self.count < 1 << 64:
            raise ValueError(f"the length of an array must fit in 64 unsigned bits, but is {self.count}")
        _check_member(self.element_type, "an array")

    def layout_in(self, layout: DataLayout) -> TypeLayout:
        return layout.of(self.element_type)._replace(bits=8 * self.count * layout.stride(self.element_type))


class StructBody(Uniqued):
    """What a struct holds. An opaque one is declared to have fields that are not known."""

    fields = Parameter(TupleOf(Type), default=())
    is_packed = Parameter(bool, default=False)
    is_opaque = Parameter(bool, default=False)

    def verify(self) -> None:
        for type in self.fields:
            _check_member(type, "a struct")


@llvm.type("struct")
class StructType(IdentifiedType, LLVMType, HasDataLayout):
    """Fields in a row: `StructType([i32, ptr], identifier="node")`. Without an identifier it is a literal struct."""

    def __new__(cls, fields: Iterable[Type] = (), is_packed: bool = False, identifier: str | None = None) -> Self:
        return cls.with_body(StructBody(fields, is_packed), identifier)

    @property
    def _contents(self) -> StructBody:
        return cast("StructBody", self.body or _OPAQUE)

    @property
    def fields(self) -> tuple[Type, ...]:
        return self._contents.fields

    parts = fields

    @property
    def is_packed(self) -> bool:
        """Whether there is no padding between the fields."""
        return self._contents.is_packed

    @property
    def has_body(self) -> bool:
        """Whether the fields are known, which they are not in an opaque struct."""
        return not self._contents.is_opaque

    def field_offsets(self, layout: DataLayout) -> list[int]:
        """Where each field starts, in bytes."""
        offsets, end = [], 0
        for type in self.fields:
            offsets.append(start := end if self.is_packed else round_up(end, layout.alignment(type)))
            end = start + layout.stride(type)
        return offsets

    def layout_in(self, layout: DataLayout) -> TypeLayout:
        if not self.has_body:
            raise ValueError(f"{self} has no known size")
        end = self.field_offsets(layout)[-1] + layout.stride(self.fields[-1]) if self.fields else 0
        needed = 1 if self.is_packed else max(map(layout.alignment, self.fields), default=1)
        least, preferred = self._least_alignments(layout.entries.get(StructType()))
        alignment = 1 if self.is_packed else max(needed, least)
        return TypeLayout(8 * round_up(end, needed), alignment, max(needed, preferred))

    @staticmethod
    def _least_alignments(entry: Attribute | None) -> tuple[int, int]:
        return (1, 1) if entry is None else alignments_in(numbers_in(entry, (1, 2)))

    def check_layout_entry(self, value: Attribute) -> None:
        self._least_alignments(value)
        if self.fields:
            raise ValueError("the entry for all structs has the key !llvm.struct<()>, and no struct has its own")

    def may_override_layout(self, outer: DataLayout, value: Attribute) -> bool:
        old = outer.entries.get(self)
        return old is None or self._least_alignments(old)[0] % self._least_alignments(value)[0] == 0

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        def parse_body() -> StructBody:
            if name is not None and parser.accept("opaque"):
                return _OPAQUE
            is_packed = parser.accept("packed")
            return StructBody(parser.parse_list(lambda: _parse_inner(parser), "("), is_packed)

        parser.expect("<")
        at, name = parser.position, parser.parse_optional_string()
        if name is None:
            if parser.peek("opaque"):
                raise parser.error("only a struct with a name can be opaque")
            struct = cls.with_body(parse_body())
        elif parser.peek(">"):
            struct = cls.parse_reference(parser, name, at)
        else:
            parser.expect(",")
            struct = cls.parse_definition(parser, name, at, parse_body)
        parser.expect(">")
        return struct

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<")
        if self.identifier is not None:
            printer.print_string(self.identifier)
            if printer.is_recursing(self):
                printer.write(">")
                return
            printer.write(", ")
        if self.has_body:
            printer.write("packed (" if self.is_packed else "(")
            printer.print_list(self.fields, lambda type: _print_inner(printer, type))
        printer.write(")>" if self.has_body else "opaque>")


@llvm.type("target")
class TargetExtType(LLVMType):
    """A type that only its target understands, such as an image of SPIR-V."""

    name = Parameter(str)
    type_parameters = Parameter(TupleOf(Type), default=())
    integer_parameters = Parameter(TupleOf(int), default=())

    @property
    def parts(self) -> tuple[Type, ...]:
        return self.type_parameters

    @property
    def may_be_global(self) -> bool:
        """Whether a global may have this type, which then also has a zero."""
        return self.name.startswith("spirv.")

    @property
    def may_be_in_memory(self) -> bool:
        return self.may_be_global or self.name == "aarch64.svcount"

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        name, types, integers = parser.parse_string(), [], list[int]()
        while parser.accept(","):
            if (number := parser.parse_integer() if integers else parser.parse_optional_integer()) is None:
                types.append(_parse_inner(parser))
            else:
                integers.append(number)
        parser.expect(">")
        return cls(name, types, integers)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<")
        printer.print_string(self.name)
        for parameter in (*self.type_parameters, *self.integer_parameters):
            printer.write(", ", parameter)
        printer.write(">")


_OPAQUE = StructBody(is_opaque=True)
ppc_fp128 = PPCFP128Type()
ptr = PointerType()
token = TokenType()
void = VoidType()
