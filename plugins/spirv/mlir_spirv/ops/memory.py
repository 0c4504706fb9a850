"""Variables, and the ops that reach memory through pointers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Self

from mlir_builtin import I32Attr, IntegerAttr, i32
from mlir_core import (
    Attribute,
    NoMemoryEffect,
    Operand,
    Operation,
    OptionalOperand,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Result,
    Traits,
    Type,
    Value,
    VariadicOperand,
)
from mlir_dialects.common.accesses import is_power_of_two
from mlir_spirv.attributes import MemoryAccessAttr, StorageClassAttr
from mlir_spirv.constraints import Integer, SPIRVType
from mlir_spirv.dialect import spirv
from mlir_spirv.enums import MemoryAccess, StorageClass
from mlir_spirv.ops.composite import part_type
from mlir_spirv.ops.global_variables import parse_variable_decorations
from mlir_spirv.ops.phrases import parse_quoted_case
from mlir_spirv.types import ArrayType, PointerType, StridedPointerType, StructType

Alignment = I32Attr.where(lambda it: is_power_of_two(it.value), "a power of two")


def check_alignment(op: Operation, access: MemoryAccessAttr | None, alignment: IntegerAttr | None) -> None:
    """An alignment goes with the `Aligned` memory operand, and only with it."""
    is_aligned = access is not None and MemoryAccess.Aligned in access.value
    if is_aligned and alignment is None:
        raise op.error("has an 'Aligned' access, but no alignment")
    if alignment is not None and not is_aligned:
        raise op.error("has an alignment, but its access is not 'Aligned'")


def _parse_access(parser: Parser, prefix: str = "") -> dict[str, Attribute]:
    """`["Volatile"]`, `["Aligned", 4]` or nothing, as properties whose names start with `prefix`."""
    if not parser.accept("["):
        return {}
    access = parse_quoted_case(parser, MemoryAccess)
    properties: dict[str, Attribute] = {f"{prefix}memory_access": MemoryAccessAttr(access)}
    if MemoryAccess.Aligned in access:
        parser.expect(",")
        properties[f"{prefix}alignment"] = parser.parse_attribute_of(IntegerAttr, i32)
    parser.expect("]")
    return properties


def _spell_access(access: MemoryAccessAttr | None, alignment: IntegerAttr | None) -> str:
    if access is None:
        return ""
    if alignment is None or MemoryAccess.Aligned not in access.value:
        return f' ["{access.value.keyword}"]'
    return f' ["{access.value.keyword}", {alignment.value}]'


def _print_pointer(printer: Printer, pointer: Value[PointerType]) -> None:
    printer.write(f' "{pointer.type.storage_class.keyword}" ', pointer)


def _check_pointee(op: Operation, pointer: Value[PointerType], accessed: Type) -> None:
    if pointer.type.pointee is not accessed:
        raise op.error(f"accesses '{accessed}' through a pointer to '{pointer.type.pointee}'")


class _Access(Operation):
    def fits_custom_form(self) -> bool | None:
        """It spells a pointer's type by the pointee and the storage class, without a stride."""
        return False if StridedPointerType in map(type, self.operand_types) else None


@spirv.op("Load")
class LoadOp(_Access):
    """Read the value that a pointer points to."""

    ptr = Operand(PointerType)
    memory_access = OptionalProperty(MemoryAccessAttr)
    alignment = OptionalProperty(Alignment)
    value = Result(SPIRVType)
    print_is_local = True

    def infer_result_types(self) -> Sequence[Type]:
        if not isinstance(self.ptr.type, PointerType):
            raise self.error(f"needs a pointer, but got '{self.ptr.type}'")
        return [self.ptr.type.pointee]

    def check_signature(self) -> None:
        check_alignment(self, self.memory_access, self.alignment)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        storage_class = parse_quoted_case(parser, StorageClass)
        pointer = parser.parse_operand()
        access = _parse_access(parser)
        attributes = parser.parse_optional_attr_dict()
        pointee = parser.parse_colon_type()
        operand = parser.resolve(pointer, PointerType(pointee, storage_class))
        return cls.create([operand], [pointee], properties=access, attributes=attributes)

    def print(self, printer: Printer) -> None:
        _print_pointer(printer, self.ptr)
        printer.write(_spell_access(self.memory_access, self.alignment))
        printer.print_optional_attr_dict(self.attributes, elide=["storage_class"])
        printer.write(" : ", self.value.type)


@spirv.op("Store")
class StoreOp(_Access):
    """Write a value through a pointer."""

    ptr = Operand(PointerType)
    value = Operand(SPIRVType)
    memory_access = OptionalProperty(MemoryAccessAttr)
    alignment = OptionalProperty(Alignment)
    print_is_local = True

    def check_signature(self) -> None:
        _check_pointee(self, self.ptr, self.value.type)
        check_alignment(self, self.memory_access, self.alignment)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        storage_class = parse_quoted_case(parser, StorageClass)
        pointer = parser.parse_operand()
        parser.expect(",")
        value = parser.parse_operand()
        access = _parse_access(parser)
        pointee = parser.parse_colon_type()
        operands = [parser.resolve(pointer, PointerType(pointee, storage_class)), parser.resolve(value, pointee)]
        return cls.create(operands, (), properties=access, attributes=parser.parse_optional_attr_dict())

    def print(self, printer: Printer) -> None:
        _print_pointer(printer, self.ptr)
        printer.write(", ", self.value, _spell_access(self.memory_access, self.alignment), " : ", self.value.type)
        printer.print_optional_attr_dict(self.attributes, elide=["storage_class"])


@spirv.op("CopyMemory")
class CopyMemoryOp(_Access):
    """Copy what one pointer points to through another."""

    target = Operand(PointerType)
    source = Operand(PointerType)
    memory_access = OptionalProperty(MemoryAccessAttr)
    alignment = OptionalProperty(Alignment)
    source_memory_access = OptionalProperty(MemoryAccessAttr)
    source_alignment = OptionalProperty(Alignment)

    def check_signature(self) -> None:
        _check_pointee(self, self.target, self.source.type.pointee)
        check_alignment(self, self.memory_access, self.alignment)
        check_alignment(self, self.source_memory_access, self.source_alignment)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        target_class, target = parse_quoted_case(parser, StorageClass), parser.parse_operand()
        parser.expect(",")
        source_class, source = parse_quoted_case(parser, StorageClass), parser.parse_operand()
        access = _parse_access(parser)
        if parser.accept(","):
            access |= _parse_access(parser, "source_")
        # LLVM writes the dictionary before the type, but reads it after.
        attributes = parser.parse_optional_attr_dict()
        pointee = parser.parse_colon_type()
        attributes = attributes or parser.parse_optional_attr_dict()
        types = [PointerType(pointee, target_class), PointerType(pointee, source_class)]
        return cls.create(parser.resolve_all([target, source], types), (), properties=access, attributes=attributes)

    def print(self, printer: Printer) -> None:
        target_access = _spell_access(self.memory_access, self.alignment)
        source_access = _spell_access(self.source_memory_access, self.source_alignment)
        printer.write(" ")
        _print_pointer(printer, self.target)
        printer.write(", ")
        _print_pointer(printer, self.source)
        # LLVM repeats a lone memory operand, which then reads back as two.
        printer.write(target_access, ", " if source_access or not target_access else "", source_access)
        printer.print_optional_attr_dict(self.attributes, elide=["storage_class"])
        printer.write(" : ", self.target.type.pointee)


def _member_number(op: Operation, index: Value) -> int:
    definition = index.defining_op
    value = definition.find_attribute("value") if definition and definition.name == "spirv.Constant" else None
    if not isinstance(value, IntegerAttr):
        raise op.error("must select a member of a struct with an integer 'spirv.Constant'")
    return value.value


class _AccessChain(Operation):
    traits: ClassVar[Traits] = (NoMemoryEffect,)  # Leaving the object is undefined behaviour.

    def _check_chain(self, base: PointerType, indices: Sequence[Value]) -> None:
        part = base.pointee
        for index in indices:
            try:
                part = part_type(part, _member_number(self, index) if isinstance(part, StructType) else 0)
            except ValueError as error:
                raise self.error(str(error)) from None
        expected = PointerType(part, base.storage_class)
        found = self.result.type
        if not isinstance(found, PointerType) or PointerType(found.pointee, found.storage_class) is not expected:
            raise self.error(f"leads to '{expected}', but its result is '{self.result.type}'")


@spirv.op("AccessChain")
class AccessChainOp(_AccessChain):
    """A pointer to a part of a composite."""

    base_ptr = Operand(PointerType)
    indices = VariadicOperand(Integer)
    component_ptr = Result(PointerType)
    syntax = "$base_ptr `[` $indices `]` attr-dict `:` type($base_ptr) `,` type($indices) `->` type(results)"

    def check(self) -> None:
        self._check_chain(self.base_ptr.type, self.indices)


class _PointerAccessChain(_AccessChain):
    base_ptr = Operand(PointerType)
    element = Operand(Integer)
    indices = VariadicOperand(Integer)
    result = Result(PointerType)
    syntax = """
        $base_ptr `[` $element ($indices^)? `]` attr-dict
        `:` type($base_ptr) `,` type($element) (`,` type($indices)^)? `->` type($result)
    """

    def check(self) -> None:
        self._check_chain(self.base_ptr.type, self.indices)


@spirv.op("PtrAccessChain")
class PtrAccessChainOp(_PointerAccessChain):
    """An access chain that first steps the pointer by a number of elements."""


@spirv.op("InBoundsPtrAccessChain")
class InBoundsPtrAccessChainOp(_PointerAccessChain):
    """A `PtrAccessChain` whose result is known to stay inside the object."""


_INITIALIZERS = ("spirv.Constant", "spirv.mlir.referenceof", "spirv.mlir.addressof")


@spirv.op("Variable")
class VariableOp(Operation):
    """Memory that lives as long as the function runs."""

    storage_class = Property(StorageClassAttr)
    initializer = OptionalOperand()
    pointer = Result(PointerType)

    def check(self) -> None:
        if self.storage_class.value is not StorageClass.Function:
            raise self.error("must have the storage class 'Function'; use 'spirv.GlobalVariable' for any other")
        if self.pointer.type.storage_class is not StorageClass.Function:
            raise self.error(f"must give a pointer into 'Function', but gives '{self.pointer.type}'")
        if self.initializer is not None:
            definition = self.initializer.defining_op
            if definition is None or definition.name not in _INITIALIZERS:
                raise self.error("must be initialized with a constant or the address of a global variable")
        for name in ("descriptor_set", "binding", "built_in"):
            if name in self.attributes:
                raise self.error(f"has '{name}', which only a 'spirv.GlobalVariable' may have")
        self._check_aliasing()

    def _check_aliasing(self) -> None:
        held = self.pointer.type.pointee
        if isinstance(held, ArrayType):
            held = held.element_type
        if (
            isinstance(held, PointerType)
            and held.storage_class is StorageClass.PhysicalStorageBuffer
            and ("aliased_pointer" in self.attributes) == ("restrict_pointer" in self.attributes)
        ):
            raise self.error("holds a physical pointer, so needs either 'aliased_pointer' or 'restrict_pointer'")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        initializers = []
        if parser.accept("init"):
            parser.expect("(")
            initializers.append(parser.parse_operand())
            parser.expect(")")
        attributes = parse_variable_decorations(parser)
        parser.expect(":")
        pointer = parser.parse_type_of(PointerType)
        return cls.create(
            parser.resolve_all(initializers, pointer.pointee),
            [pointer],
            properties={"storage_class": StorageClassAttr(pointer.storage_class)},
            attributes=attributes,
        )

    def fits_custom_form(self) -> bool | None:
        # The text does not spell the type of the initializer, which LLVM's verifier leaves free.
        return None if self.initializer is None or self.initializer.type is self.pointer.type.pointee else False

    def print(self, printer: Printer) -> None:
        if self.initializer is not None:
            printer.write(" init(", self.initializer, ")")
        printer.print_optional_attr_dict(self.attributes)
        printer.write(" : ", self.pointer.type)
