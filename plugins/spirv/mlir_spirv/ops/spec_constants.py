"""Specialization constants, whose values the application may set before the module is compiled."""

from __future__ import annotations

from typing import Self, cast

from mlir_builtin import (
    AnyTypedAttr,
    ArrayAttrOf,
    FlatSymbolRef,
    FloatAttr,
    IntegerAttr,
    StrAttr,
    SymbolRefAttr,
    TypeAttrOf,
    TypedAttr,
    i32,
)
from mlir_core import (
    AvoidsCaptures,
    Block,
    Body,
    HasParent,
    ImplicitTerminator,
    Operand,
    Operation,
    Parser,
    Printer,
    Property,
    Pure,
    Region,
    Result,
    Symbol,
    SymbolTables,
    Terminator,
    Type,
)
from mlir_core.support import counted
from mlir_spirv.constraints import Composite, Scalar, SPIRVType
from mlir_spirv.dialect import spirv
from mlir_spirv.ops.carriers import DeclarationOp
from mlir_spirv.ops.composite import part_count, part_type
from mlir_spirv.ops.constants import ConstantOp
from mlir_spirv.ops.phrases import parse_reference
from mlir_spirv.ops.placement import InFunctionScope, InModuleScope
from mlir_spirv.traits import UsableInSpecConstant


@spirv.op("SpecConstant")
class SpecConstantOp(Symbol, Operation):
    """A scalar with a default. The application sets it by the number in the attribute `spec_id`."""

    sym_name = Property(StrAttr)
    default_value = Property(AnyTypedAttr)
    traits = (InModuleScope,)

    def check(self) -> None:
        number, value = self.attributes.get("spec_id"), self.default_value
        if isinstance(number, IntegerAttr) and number.value < 0:
            raise self.error(f"cannot have a negative spec_id, but has {number.value}")
        if not (isinstance(value, IntegerAttr | FloatAttr) and Scalar.matches(value.type)):
            raise self.error(f"must default to a boolean, integer or float that SPIR-V has, but has {value}")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        name, attributes = parser.parse_symbol_name(), {}
        if parser.accept("spec_id"):
            parser.expect("(")
            attributes["spec_id"] = parser.parse_attribute_of(IntegerAttr, i32)
            parser.expect(")")
        parser.expect("=")
        return cls(name, parser.parse_attribute(), attributes=attributes)

    def print(self, printer: Printer) -> None:
        printer.write(" ", SymbolRefAttr(self.sym_name.value))
        if isinstance(number := self.attributes.get("spec_id"), IntegerAttr):
            printer.write(" spec_id(", number.value, ")")
        printer.write(" = ", self.default_value)


class _SpecComposite(Symbol, Operation):
    """`@name (@parts) : type`."""

    type = Property(TypeAttrOf(Composite))
    sym_name = Property(StrAttr)
    traits = (InModuleScope,)

    @property
    def _parts(self) -> list[SymbolRefAttr]:
        raise NotImplementedError

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        if part_count(self.type.value) == 0:
            raise self.error(f"cannot make {self.type.value}, which has no constituents")
        for index, name in enumerate(self._parts):
            found, expected = referenced_type(self, tables, name), part_type(self.type.value, index)
            if found is not expected:
                raise self.error(f"needs {expected} as constituent #{index}, but {name} has type {found}")

    def fits_custom_form(self) -> bool:
        return not self.attributes and all(len(part.path) == 1 for part in self._parts)

    def print(self, printer: Printer) -> None:
        printer.write(" ", SymbolRefAttr(self.sym_name.value), " (", self._parts, ") : ", self.type.value)


@spirv.op("SpecConstantComposite")
class SpecConstantCompositeOp(_SpecComposite):
    """A composite of specialization constants."""

    constituents = Property(ArrayAttrOf(SymbolRefAttr))

    @property
    def _parts(self) -> list[SymbolRefAttr]:
        return cast("list[SymbolRefAttr]", list(self.constituents))

    def check(self) -> None:
        count = part_count(self.type.value)
        if count is None:
            raise self.error(f"cannot list the constituents of {self.type.value}")
        if count != len(self.constituents):
            needed = counted(count, "constituent")
            raise self.error(f"needs {needed} for {self.type.value}, but has {len(self.constituents)}")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        name, parts = parser.parse_symbol_name(), parser.parse_list(lambda: parse_reference(parser), "(")
        return cls(parser.parse_colon_type(), name, parts)


@spirv.op("EXT.SpecConstantCompositeReplicate")
class EXTSpecConstantCompositeReplicateOp(_SpecComposite):
    """A composite that is filled with one specialization constant."""

    constituent = Property(SymbolRefAttr)

    @property
    def _parts(self) -> list[SymbolRefAttr]:
        return [self.constituent]

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        name = parser.parse_symbol_name()
        parser.expect("(")
        part = parse_reference(parser)
        parser.expect(")")
        return cls(parser.parse_colon_type(), name, part)


def referenced_type(user: Operation, tables: SymbolTables, name: SymbolRefAttr) -> Type:
    """The type of the specialization constant that `user` refers to, or an error if there is none."""
    found = tables.lookup(user, name)
    if isinstance(found, SpecConstantOp):
        return cast("TypedAttr", found.default_value).type
    if isinstance(found, _SpecComposite | DeclarationOp):
        return found.type.value
    raise user.error(f"refers to {name}, but there is no such 'spirv.SpecConstant' or 'spirv.SpecConstantComposite'")


@spirv.op("mlir.referenceof")
class ReferenceOfOp(Operation):
    """The value of a specialization constant."""

    spec_const = Property(FlatSymbolRef)
    reference = Result(SPIRVType)
    traits = (Pure,)
    syntax = "$spec_const attr-dict `:` type($reference)"

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        if (type := referenced_type(self, tables, self.spec_const)) is not self.reference.type:
            raise self.error(f"gives {self.reference.type}, but {self.spec_const} has type {type}")


@spirv.op("SpecConstantOperation")
class SpecConstantOperationOp(Operation):
    """The result of one op on constants, computed when the module is specialized."""

    result = Result()
    body = Body(blocks=1)
    traits = (InFunctionScope, Pure, AvoidsCaptures, ImplicitTerminator("spirv.mlir.yield"))

    def check_regions(self) -> None:
        if len(self.body.entry) != 2:
            raise self.error("must hold exactly one op before its 'spirv.mlir.yield'")
        wrapped = self.body.entry[0]
        if not wrapped.has_trait(UsableInSpecConstant):
            raise self.error(f"cannot compute '{wrapped.name}' during specialization")
        for index, operand in enumerate(wrapped.operands):
            if not isinstance(operand.defining_op, ConstantOp | ReferenceOfOp | SpecConstantOperationOp):
                raise self.error(f"can compute only with constants, but operand #{index} is not one")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        parser.expect("wraps")
        start, block = parser.position, Block()
        wrapped = block.append(parser.parse_generic_op())
        if not wrapped.results:
            raise parser.error("the wrapped op needs a result", start)
        block.append(YieldOp(wrapped.results[0], location=wrapped.location))
        attributes = parser.parse_optional_attr_dict()
        return cls.create((), wrapped.result_types[:1], attributes=attributes, regions=[Region([block])])

    def fits_custom_form(self) -> bool:
        wrapped, end = self.body.entry
        gives_result = end.operands == wrapped.results[:1] and end.operand_types == self.result_types
        return gives_result and not (self.attributes or end.attributes or self.body.arguments)

    def print(self, printer: Printer) -> None:
        printer.write(" wraps ")
        printer.print_generic_op(self.body.entry[0])


@spirv.op("mlir.yield")
class YieldOp(Operation):
    """Give the wrapped op's result to the `spirv.SpecConstantOperation` around it."""

    operand = Operand()
    traits = (Pure, HasParent("spirv.SpecConstantOperation"), Terminator)
    syntax = "attr-dict $operand `:` type($operand)"
