"""What a module holds besides functions, and the addresses of its symbols."""

from __future__ import annotations

from typing import Any, ClassVar, Self

from mlir_builtin import (
    ArrayAttr,
    ArrayAttrOf,
    DenseElementsAttr,
    Flag,
    FlatSymbolRef,
    FloatAttr,
    I32Attr,
    IntegerAttr,
    IntegerEnumAttr,
    StrAttr,
    StringAttr,
    SymbolName,
    SymbolRefAttr,
    TypeAttr,
)
from mlir_core import (
    AnyOf,
    Attribute,
    Body,
    ConstantLike,
    Folded,
    HasSymbolTable,
    ImplicitTerminator,
    IsolatedFromAbove,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Pure,
    Region,
    Result,
    Symbol,
    SymbolTables,
    Trait,
    Traits,
    Type,
    effects_of,
    verification_state,
)
from mlir_dialects.common.accesses import Alignment
from mlir_llvm.llvm.attributes import BlockAddressAttr, DSOLocalEquivalentAttr, LinkageAttr, ModuleFlagAttr, ZeroAttr
from mlir_llvm.llvm.constants import string_type
from mlir_llvm.llvm.constraints import Pointer
from mlir_llvm.llvm.debug_info import DIGlobalVariableExpressionAttr
from mlir_llvm.llvm.dialect import LosslessOp, llvm
from mlir_llvm.llvm.enums import Linkage, UnnamedAddr, Visibility
from mlir_llvm.llvm.functions import BlockTagOp, FuncOp
from mlir_llvm.llvm.linkage import (
    check_comdat,
    parse_case,
    parse_comdat,
    print_case,
    print_comdat,
    unnamed_addr_field,
    visibility_field,
)
from mlir_llvm.llvm.types import (
    ArrayType,
    LabelType,
    MetadataType,
    PointerType,
    TargetExtType,
    TokenType,
    VoidType,
    is_compatible_outer,
)

_AddressSpace = I32Attr.within(min=0)
_NO_DEFINITION = (Linkage.appending, Linkage.extern_weak, Linkage.common)
_KEYWORDS = ("linkage", "visibility_", "thread_local_", "unnamed_addr", "sym_name")

llvm.directive(
    "Linkage",
    parse=lambda parser: LinkageAttr(parse_case(parser, Linkage)),
    print=lambda printer, linkage: printer.write(linkage.value),
)


class _InModule(Trait):
    def check(self, op: Operation) -> None:
        parent = op.parent_op
        if parent is not None and not (parent.has_trait(HasSymbolTable) and parent.has_trait(IsolatedFromAbove)):
            raise op.error("must stand directly inside a module")


class _Variable(Symbol, Operation):
    """A global or an alias. Its region computes a constant."""

    traits: ClassVar[Traits] = (IsolatedFromAbove, ImplicitTerminator("llvm.return"))

    @staticmethod
    def _parse_keywords(parser: Parser) -> dict[str, Any]:
        cases = parse_case(parser, Linkage), parse_case(parser, Visibility)
        return dict(
            zip(_KEYWORDS, (*cases, parser.accept("thread_local"), parse_case(parser, UnnamedAddr)), strict=False)
        )

    def _print_keywords(self: Any, printer: Printer) -> None:
        printer.write(" ", self.linkage.value)
        print_case(printer, Visibility, self.visibility)
        printer.write(" thread_local" if self.thread_local else "")
        print_case(printer, UnnamedAddr, self.unnamed_addr)

    def _check_type(self, type: Type) -> None:
        if not is_compatible_outer(type) or isinstance(type, VoidType | TokenType | MetadataType | LabelType):
            raise self.error(f"cannot have the type {type}")

    def _computed_type(self) -> Type:
        """Checks that the region only computes one value."""
        block = self.regions[0].entry
        if len(block[-1].operands) != 1:
            raise self.error("must return a value from its region")
        for op in block:
            if effects_of(op) != []:
                raise op.error(f"may have side effects, so it cannot stand in an '{self.name}'")
        return block[-1].operands[0].type


def _is_zero(value: Attribute) -> bool:
    if isinstance(value, DenseElementsAttr):
        return value.is_splat and value.splat_attribute is not None and _is_zero(value.splat_attribute)
    if isinstance(value, ArrayAttr):
        return all(map(_is_zero, value))
    return isinstance(value, IntegerAttr | FloatAttr) and value.value == 0


@llvm.op("mlir.global")
class GlobalOp(_Variable):
    """A variable or constant in static memory. It is defined by a `value` or by its region, and else only declared."""

    sym_name = Property(SymbolName)
    global_type = Property(TypeAttr)
    linkage = Property(LinkageAttr)
    value = OptionalProperty()
    initializer = Body()
    constant = OptionalProperty(Flag)
    address_space = Property(_AddressSpace, default=0, name="addr_space")
    alignment = OptionalProperty(Alignment)
    visibility = visibility_field()
    unnamed_addr = unnamed_addr_field()
    dso_local = OptionalProperty(Flag)
    thread_local = OptionalProperty(Flag, name="thread_local_")
    externally_initialized = OptionalProperty(Flag)
    section = OptionalProperty(StrAttr)
    comdat = OptionalProperty(SymbolRefAttr)
    dbg_exprs = OptionalProperty(ArrayAttrOf(DIGlobalVariableExpressionAttr))
    target_specific_attrs = OptionalProperty(ArrayAttr)
    traits = (_InModule,)

    def check(self) -> None:
        type, value = self.global_type.value, self.value
        self._check_type(type)
        if isinstance(value, StringAttr) and type is not string_type(value):
            raise self.error(f"holds a string, so its type must be {string_type(value)}")
        if isinstance(type, TargetExtType) and not (type.may_be_global and value is None):
            raise self.error(f"cannot have the type {type}" + " and a value" * type.may_be_global)
        if self.linkage.value is Linkage.common and value is not None and not _is_zero(value):
            raise self.error("has the linkage 'common', so its value must be zero")
        if self.linkage.value is Linkage.appending and not isinstance(type, ArrayType):
            raise self.error("has the linkage 'appending', so it must be an array")

    def check_regions(self) -> None:
        if self.initializer and (computed := self._computed_type()) is not self.global_type.value:
            raise self.error(f"has the type {self.global_type.value}, but its region gives {computed}")
        if self.initializer and self.value is not None:
            raise self.error("cannot have both a value and a region")

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        check_comdat(self, self.comdat, tables)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        properties = cls._parse_keywords(parser)
        properties |= {"constant": parser.accept("constant"), "sym_name": parser.parse_symbol_name()}
        parser.expect("(")
        value = None if parser.peek(")") else parser.parse_attribute()
        parser.expect(")")
        properties |= {"value": value, "comdat": parse_comdat(parser)}
        attributes, region = parser.parse_optional_attr_dict(), None
        if parser.accept(":"):
            properties["global_type"], region = parser.parse_type(), parser.parse_optional_region()
        elif isinstance(value, StringAttr):
            properties["global_type"] = string_type(value)
        else:
            raise parser.error("only a global that holds a string may leave out its type", parser.op_position)
        return cls.create(properties=properties, attributes=attributes, regions=[region or Region()])

    def fits_custom_form(self) -> bool:
        return True

    def print(self, printer: Printer) -> None:
        self._print_keywords(printer)
        printer.write(" constant " if self.constant else " ", SymbolRefAttr(self.sym_name.value))
        printer.write("(", "" if self.value is None else self.value, ")")
        print_comdat(printer, self.comdat)
        printer.print_optional_attr_dict(
            self.all_attributes, (*_KEYWORDS, "global_type", "constant", "value", "comdat")
        )
        if not isinstance(self.value, StringAttr):
            printer.write(" : ", self.global_type.value)
        if self.initializer:
            printer.write(" ")
            printer.print_region(self.initializer)


@llvm.op("mlir.alias")
class AliasOp(_Variable):
    """A second name for the address that its region gives."""

    sym_name = Property(SymbolName)
    alias_type = Property(TypeAttr)
    linkage = Property(LinkageAttr)
    initializer = Body(blocks=1)
    visibility = visibility_field()
    unnamed_addr = unnamed_addr_field()
    dso_local = OptionalProperty(Flag)
    thread_local = OptionalProperty(Flag, name="thread_local_")

    @property
    def aliasee(self) -> Any:
        """The value that the region returns; `None` if the op is invalid."""
        last = self.initializer.entry.last_op if self.initializer else None
        return last.operands[0] if last is not None and last.operands else None

    def check(self) -> None:
        self._check_type(self.alias_type.value)
        if self.linkage.value in _NO_DEFINITION:
            raise self.error(f"cannot have the linkage '{self.linkage.value.keyword}'")

    def check_regions(self) -> None:
        if not isinstance(computed := self._computed_type(), PointerType):
            raise self.error(f"must return a pointer from its region, but returns {computed}")

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        properties = cls._parse_keywords(parser) | {"sym_name": parser.parse_symbol_name()}
        attributes, properties["alias_type"] = parser.parse_optional_attr_dict(), parser.parse_colon_type()
        return cls.create(properties=properties, attributes=attributes, regions=[parser.parse_region()])

    def fits_custom_form(self) -> bool:
        return True

    def print(self, printer: Printer) -> None:
        self._print_keywords(printer)
        printer.write(" ", SymbolRefAttr(self.sym_name.value))
        printer.print_optional_attr_dict(self.all_attributes, (*_KEYWORDS, "alias_type"))
        printer.write(" : ", self.alias_type.value, " ")
        printer.print_region(self.initializer)


def _behind_aliases(symbol: Operation | None, tables: SymbolTables) -> Operation | None:
    """The symbol that a chain of aliases ends in; an alias if that computes its address, and `None` for a circle."""
    seen: set[Operation] = set()
    while isinstance(symbol, AliasOp) and symbol.aliasee and isinstance(of := symbol.aliasee.defining_op, AddressOfOp):
        if symbol in seen:
            return None
        seen.add(symbol)
        symbol = tables.lookup(symbol, of.global_name)
    return symbol


@llvm.op("mlir.ifunc")
class IFuncOp(Symbol, LosslessOp):
    """A function that the `resolver` picks when the program is loaded."""

    sym_name = Property(SymbolName)
    function_type = Property(TypeAttr, name="i_func_type")
    resolver = Property(FlatSymbolRef)
    resolver_type = Property(TypeAttr)
    linkage = Property(LinkageAttr)
    address_space = Property(_AddressSpace, default=0)
    visibility = visibility_field()
    unnamed_addr = Property(IntegerEnumAttr(UnnamedAddr), default=UnnamedAddr.none)
    dso_local = OptionalProperty(Flag)
    traits = (IsolatedFromAbove,)
    syntax = """
        custom<Linkage>($linkage) ($visibility^)? ($unnamed_addr^)? $sym_name `:` $function_type `,` $resolver_type
        $resolver attr-dict
    """

    def check(self) -> None:
        if self.linkage.value in (*_NO_DEFINITION, Linkage.available_externally):
            raise self.error(f"cannot have the linkage '{self.linkage.value.keyword}'")

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        resolver = _behind_aliases(tables.lookup(self, self.resolver), tables)
        if isinstance(resolver, AliasOp):
            return
        if (
            not isinstance(resolver, FuncOp)
            or not resolver.body
            or resolver.linkage.value is Linkage.available_externally
        ):
            raise self.error(f"has the resolver {self.resolver}, which is no function that this module defines")
        if not isinstance(resolver.signature.result, PointerType):
            raise self.error(f"has the resolver {self.resolver}, which does not return a pointer")


class _Address(LosslessOp):
    result = Result(Pointer)
    traits = (ConstantLike, Pure)


@llvm.op("mlir.addressof")
class AddressOfOp(_Address):
    """The address of a global, a function, an alias or an ifunc."""

    global_name = Property(FlatSymbolRef)
    syntax = "$global_name attr-dict `:` type($result)"

    def fold(self) -> Folded:
        return self.global_name

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        symbol = tables.lookup(self, self.global_name)
        if not isinstance(symbol, GlobalOp | FuncOp | AliasOp | IFuncOp):
            raise self.error(f"refers to {self.global_name}, which is no global, function, alias or ifunc of llvm")
        wanted = PointerType(symbol.address_space.value) if isinstance(symbol, GlobalOp) else self.result.type
        if isinstance(symbol, AliasOp) and symbol.aliasee:
            wanted = symbol.aliasee.type
        if self.result.type is not wanted:
            raise self.error(f"gives {self.result.type}, but the address of {self.global_name} is {wanted}")


@llvm.op("dso_local_equivalent")
class DSOLocalEquivalentOp(_Address):
    """The address of a function in this shared object that does what the named one does."""

    function_name = Property(FlatSymbolRef)
    syntax = "$function_name attr-dict `:` type($result)"

    def fold(self) -> Folded:
        return DSOLocalEquivalentAttr(self.function_name)

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        symbol = tables.lookup(self, self.function_name)
        if not isinstance(symbol, FuncOp | AliasOp) or not isinstance(
            _behind_aliases(symbol, tables), FuncOp | AliasOp
        ):
            raise self.error(f"refers to {self.function_name}, which is neither an 'llvm.func' nor an alias of one")
        if symbol.linkage.value is Linkage.extern_weak:
            raise self.error(f"refers to {self.function_name}, whose linkage 'extern_weak' lets it be missing")


class _Tags(dict[Operation, set[Attribute]]):
    """The tags in each function, found once in a verification."""

    def __missing__(self, function: Operation) -> set[Attribute]:
        return self.setdefault(function, {op.tag for op in function.walk(BlockTagOp)})


@llvm.op("blockaddress")
class BlockAddressOp(_Address):
    """The address of a block, for `llvm.indirectbr`."""

    address = Property(BlockAddressAttr, name="block_addr")
    syntax = "$address attr-dict `:` type($result)"

    def fold(self) -> Folded:
        return self.address

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        function = tables.lookup(self, self.address.function)
        if not isinstance(function, FuncOp) or self.address.tag not in verification_state(_Tags)[function]:
            raise self.error(f"finds no 'llvm.blocktag' with the id {self.address.tag.id} in {self.address.function}")


llvm.constant_builders |= {
    SymbolRefAttr: lambda name, type: AddressOfOp(name, result=type),
    DSOLocalEquivalentAttr: lambda it, type: DSOLocalEquivalentOp(*it.parameters, result=type),
    BlockAddressAttr: lambda address, type: BlockAddressOp(address, result=type),
}


class _Structors(LosslessOp):
    """Functions that run by their priorities. Each runs only if its `data`, unless that is zero, is linked in."""

    functions = Property(ArrayAttrOf(FlatSymbolRef))
    priorities = Property(ArrayAttrOf(I32Attr))
    data = Property(ArrayAttrOf(AnyOf(FlatSymbolRef, ZeroAttr)))

    def check(self) -> None:
        if not len(self.functions) == len(self.priorities) == len(self.data):
            raise self.error("needs as many priorities and data as it has functions")

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        names: list[Any] = [*self.functions]
        for name in names:
            if not isinstance(function := tables.lookup(self, name), FuncOp) or not function.body:
                raise self.error(f"refers to {name}, which is no 'llvm.func' with a body")


@llvm.op("mlir.global_ctors")
class GlobalCtorsOp(_Structors):
    """The functions to run when the module is loaded."""

    functions = Property(ArrayAttrOf(FlatSymbolRef), name="ctors")
    syntax = "`ctors` `=` $functions `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict"


@llvm.op("mlir.global_dtors")
class GlobalDtorsOp(_Structors):
    """The functions to run when the module is unloaded."""

    functions = Property(ArrayAttrOf(FlatSymbolRef), name="dtors")
    syntax = "`dtors` `=` $functions `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict"


@llvm.op("linker_options")
class LinkerOptionsOp(LosslessOp):
    options = Property(ArrayAttrOf(StrAttr))
    traits = (_InModule,)
    syntax = "$options attr-dict"


@llvm.op("module_flags")
class ModuleFlagsOp(LosslessOp):
    flags = Property(ArrayAttrOf(ModuleFlagAttr))
    traits = (_InModule,)
    syntax = "$flags attr-dict"
