# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Iterable, Mapping
from mlir_builtin import UnitAttr
from mlir_core import Block, Location
from typing import Any
from mlir_builtin import ArrayAttr, ArrayAttrOf, Flag, FlatSymbolRef, I32Attr, IntegerAttr, IntegerEnumAttr, StrAttr, StringAttr, SymbolName, SymbolRefAttr, TypeAttr
from mlir_core import AnyOf, Attribute, Body, Operation, OptionalProperty, Property, Region, Result, Symbol, Trait, Type
from mlir_dialects.common.accesses import Alignment
from mlir_llvm.llvm.attributes import BlockAddressAttr, LinkageAttr, ModuleFlagAttr, ZeroAttr
from mlir_llvm.llvm.constraints import Pointer
from mlir_llvm.llvm.debug_info import DIGlobalVariableExpressionAttr
from mlir_llvm.llvm.dialect import LosslessOp
from mlir_llvm.llvm.enums import Linkage, UnnamedAddr, Visibility
from mlir_llvm.llvm.linkage import unnamed_addr_field, visibility_field
_AddressSpace = I32Attr.within(min=0)
class _InModule(Trait):
    def check(self, op: Operation) -> None: ...
class _Variable(Symbol, Operation): ...
class GlobalOp(_Variable):
    sym_name = Property(SymbolName)
    global_type = Property(TypeAttr)
    linkage = Property(LinkageAttr)
    value = OptionalProperty()
    initializer = Body()
    constant = OptionalProperty(Flag)
    address_space = Property(_AddressSpace)
    alignment = OptionalProperty(Alignment)
    visibility = visibility_field()
    unnamed_addr = unnamed_addr_field()
    dso_local = OptionalProperty(Flag)
    thread_local = OptionalProperty(Flag)
    externally_initialized = OptionalProperty(Flag)
    section = OptionalProperty(StrAttr)
    comdat = OptionalProperty(SymbolRefAttr)
    dbg_exprs = OptionalProperty(ArrayAttrOf(DIGlobalVariableExpressionAttr))
    target_specific_attrs = OptionalProperty(ArrayAttr)
    __match_args__ = ('sym_name', 'global_type', 'linkage', 'value', 'initializer', 'constant', 'address_space', 'alignment', 'visibility', 'unnamed_addr', 'dso_local', 'thread_local', 'externally_initialized', 'section', 'comdat', 'dbg_exprs', 'target_specific_attrs')
    def __init__(self, sym_name: StringAttr | str, global_type: TypeAttr | Type, linkage: LinkageAttr | Linkage | int | str, value: object | None=..., initializer: Region | Block=..., constant: UnitAttr | bool | None=..., address_space: IntegerAttr | int=..., alignment: IntegerAttr | int | None=..., visibility: IntegerAttr | Visibility | int | str=..., unnamed_addr: IntegerAttr | UnnamedAddr | int | str | None=..., dso_local: UnitAttr | bool | None=..., thread_local: UnitAttr | bool | None=..., externally_initialized: UnitAttr | bool | None=..., section: StringAttr | str | None=..., comdat: SymbolRefAttr | str | Iterable[Any] | None=..., dbg_exprs: ArrayAttr | Iterable[Any] | None=..., target_specific_attrs: ArrayAttr | Iterable[Any] | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class AliasOp(_Variable):
    sym_name = Property(SymbolName)
    alias_type = Property(TypeAttr)
    linkage = Property(LinkageAttr)
    initializer = Body(blocks=1)
    visibility = visibility_field()
    unnamed_addr = unnamed_addr_field()
    dso_local = OptionalProperty(Flag)
    thread_local = OptionalProperty(Flag)
    @property
    def aliasee(self) -> Any: ...
    __match_args__ = ('sym_name', 'alias_type', 'linkage', 'initializer', 'visibility', 'unnamed_addr', 'dso_local', 'thread_local')
    def __init__(self, sym_name: StringAttr | str, alias_type: TypeAttr | Type, linkage: LinkageAttr | Linkage | int | str, initializer: Region | Block=..., visibility: IntegerAttr | Visibility | int | str=..., unnamed_addr: IntegerAttr | UnnamedAddr | int | str | None=..., dso_local: UnitAttr | bool | None=..., thread_local: UnitAttr | bool | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class IFuncOp(Symbol, LosslessOp):
    sym_name = Property(SymbolName)
    function_type = Property(TypeAttr)
    resolver = Property(FlatSymbolRef)
    resolver_type = Property(TypeAttr)
    linkage = Property(LinkageAttr)
    address_space = Property(_AddressSpace)
    visibility = visibility_field()
    unnamed_addr = Property(IntegerEnumAttr(UnnamedAddr))
    dso_local = OptionalProperty(Flag)
    __match_args__ = ('sym_name', 'function_type', 'resolver', 'resolver_type', 'linkage', 'address_space', 'visibility', 'unnamed_addr', 'dso_local')
    def __init__(self, sym_name: StringAttr | str, function_type: TypeAttr | Type, resolver: SymbolRefAttr | str | Iterable[Any], resolver_type: TypeAttr | Type, linkage: LinkageAttr | Linkage | int | str, address_space: IntegerAttr | int=..., visibility: IntegerAttr | Visibility | int | str=..., unnamed_addr: IntegerAttr | UnnamedAddr | int | str=..., dso_local: UnitAttr | bool | None=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Address(LosslessOp):
    result = Result(Pointer)
class AddressOfOp(_Address):
    global_name = Property(FlatSymbolRef)
    __match_args__ = ('global_name',)
    def __init__(self, global_name: SymbolRefAttr | str | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class DSOLocalEquivalentOp(_Address):
    function_name = Property(FlatSymbolRef)
    __match_args__ = ('function_name',)
    def __init__(self, function_name: SymbolRefAttr | str | Iterable[Any], *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Tags(dict[Operation, set[Attribute]]):
    def __missing__(self, function: Operation) -> set[Attribute]: ...
class BlockAddressOp(_Address):
    address = Property(BlockAddressAttr)
    __match_args__ = ('address',)
    def __init__(self, address: BlockAddressAttr, *, result: Type, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class _Structors(LosslessOp):
    functions = Property(ArrayAttrOf(FlatSymbolRef))
    priorities = Property(ArrayAttrOf(I32Attr))
    data = Property(ArrayAttrOf(AnyOf(FlatSymbolRef, ZeroAttr)))
class GlobalCtorsOp(_Structors):
    functions = Property(ArrayAttrOf(FlatSymbolRef))
    __match_args__ = ('functions', 'priorities', 'data')
    def __init__(self, functions: ArrayAttr | Iterable[Any], priorities: ArrayAttr | Iterable[Any], data: ArrayAttr | Iterable[Any], *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class GlobalDtorsOp(_Structors):
    functions = Property(ArrayAttrOf(FlatSymbolRef))
    __match_args__ = ('functions', 'priorities', 'data')
    def __init__(self, functions: ArrayAttr | Iterable[Any], priorities: ArrayAttr | Iterable[Any], data: ArrayAttr | Iterable[Any], *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class LinkerOptionsOp(LosslessOp):
    options = Property(ArrayAttrOf(StrAttr))
    __match_args__ = ('options',)
    def __init__(self, options: ArrayAttr | Iterable[Any], *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class ModuleFlagsOp(LosslessOp):
    flags = Property(ArrayAttrOf(ModuleFlagAttr))
    __match_args__ = ('flags',)
    def __init__(self, flags: ArrayAttr | Iterable[Any], *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
