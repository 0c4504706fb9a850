"""Buffers that live as long as the program."""

from weakref import WeakKeyDictionary, WeakValueDictionary

from mlir_builtin import (
    ElementsAttr,
    Flag,
    FlatSymbolRef,
    MemRefOf,
    MemRefType,
    RankedTensorType,
    StrAttr,
    SymbolName,
    TypeAttr,
    TypeAttrOf,
    unit,
)
from mlir_core import (
    Attribute,
    HasSymbolTable,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Pure,
    Result,
    Symbol,
    SymbolTables,
)
from mlir_dialects.common.accesses import Alignment
from mlir_dialects.common.interfaces import ConstantBufferLike
from mlir_dialects.memref.dialect import memref


def _parse_contents(parser: Parser) -> tuple[TypeAttr, Attribute | None]:
    type = parser.parse_type()
    if not isinstance(type, MemRefType) or not type.has_static_shape:
        raise parser.error(f"a global must be a memref of static shape, not {type}", parser.op_position)
    if not parser.accept("="):
        return TypeAttr(type), None
    if parser.accept("uninitialized"):
        return TypeAttr(type), unit
    return TypeAttr(type), parser.parse_attribute(RankedTensorType(type.shape, type.element_type))


def _print_contents(printer: Printer, type: TypeAttr, initial_value: Attribute | None) -> None:
    printer.write(type.value)
    if initial_value is unit:
        printer.write(" = uninitialized")
    elif initial_value is not None:
        printer.write(" = ")
        printer.print_attribute(initial_value, elide_type=True)


memref.directive("Contents", _parse_contents, _print_contents)


@memref.op("global")
class GlobalOp(Operation, Symbol):
    """Define a named buffer. Its initial value is elements, `unit` for none, or absent if it is defined elsewhere."""

    sym_name = Property(SymbolName)
    memref_type = Property(TypeAttrOf(MemRefOf(static=True)), name="type")
    initial_value = OptionalProperty()
    sym_visibility = OptionalProperty(StrAttr)
    constant = OptionalProperty(Flag)
    alignment = OptionalProperty(Alignment)
    syntax = """
        ($sym_visibility^)? (`constant` $constant^)? $sym_name `:`
        custom<Contents>($memref_type, $initial_value) attr-dict
    """

    def check(self) -> None:
        type, initial = self.memref_type.value, self.initial_value
        assert isinstance(type, MemRefType)
        if initial is None or initial is unit or initial.is_opaque:
            return
        if (elements := ElementsAttr.of(initial, self.context)) is None:
            raise self.error(f"needs elements or 'uninitialized' as its initial value, but has {initial}")
        given = elements.shaped_type
        if given.element_type is not type.element_type or not given.has_rank or given.shape != type.shape:
            raise self.error(f"needs an initial value with the shape and element type of {type}, but has {given}")


_GLOBALS_SEEN: WeakKeyDictionary[Operation, WeakValueDictionary[str, GlobalOp]] = WeakKeyDictionary()
"""The globals that each symbol table held when it was last searched. Any edit may outdate an entry."""


@memref.op("get_global")
class GetGlobalOp(Operation, ConstantBufferLike):
    """Give the buffer of a `global`."""

    symbol = Property(FlatSymbolRef, name="name")
    result = Result(MemRefOf(static=True))
    traits = (Pure,)
    syntax = "$symbol `:` type($result) attr-dict"

    def check_symbol_uses(self, tables: SymbolTables) -> None:
        found = tables.lookup(self, self.symbol)
        if not isinstance(found, GlobalOp):
            raise self.error(f"refers to {self.symbol}, but there is no such global")
        if found.memref_type.value is not self.result.type:
            error = self.error(f"uses {self.symbol} as {self.result.type}, but its type is {found.memref_type.value}")
            raise error.note("the global is here", found.location)

    def constant_contents(self) -> Attribute | None:
        variable = _global_behind(self)
        return variable.initial_value if isinstance(variable, GlobalOp) and variable.constant else None


def _global_behind(getter: GetGlobalOp) -> Operation | None:
    table = next((op for op in getter.ancestors() if op.dialect is None or op.has_trait(HasSymbolTable)), None)
    if table is None or table.dialect is None:
        return SymbolTables().lookup(getter, getter.symbol)
    [name] = getter.symbol.path
    seen = _GLOBALS_SEEN[table].get(name) if table in _GLOBALS_SEEN else None
    if seen is None or seen.is_erased or seen.parent_op is not table or seen.symbol_name != name:
        variables = {op.sym_name.value: op for op in table.regions[0].ops() if isinstance(op, GlobalOp)}
        _GLOBALS_SEEN[table], seen = WeakValueDictionary(variables), variables.get(name)
    return seen
