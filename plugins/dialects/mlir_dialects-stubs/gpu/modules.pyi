# Written by `mlir-core stubs`. Do not edit.
from collections.abc import Mapping
from mlir_core import Block, Location, Region
from typing import Any, overload
from collections.abc import Iterable
from typing import Self
from mlir_builtin import AnyAttr, ArrayAttr, ArrayAttrOf, DictionaryAttr, OpaqueAttr, StringAttr, SymbolName, builtin
from mlir_core import Attribute, AttributeParser, AttributePrinter, Body, Operation, OptionalParameter, OptionalProperty, Parameter, Property, Symbol, TupleOf, Type
from mlir_dialects.gpu.dialect import gpu
from mlir_dialects.gpu.enums import CompilationTarget
_Target = AnyAttr.where(lambda it: it.dialect not in (None, gpu, builtin) or isinstance(it, OpaqueAttr), 'a target')
@gpu.attribute('kernel_metadata')
class KernelMetadataAttr(Attribute):
    name = Parameter(StringAttr)
    function_type = Parameter(Type)
    arg_attrs = OptionalParameter(ArrayAttr)
    metadata = OptionalParameter(DictionaryAttr)
    syntax = '`<` $name `,` $function_type (`,` struct($arg_attrs, $metadata)^)? `>`'
    def verify(self) -> None: ...
@gpu.attribute('kernel_table')
class KernelTableAttr(Attribute):
    kernel_table = Parameter(TupleOf(KernelMetadataAttr), default=())
    def __new__(cls, kernel_table: Iterable[KernelMetadataAttr]=...) -> Self: ...
    @classmethod
    def parse(cls, parser: AttributeParser) -> Self: ...
    def print(self, printer: AttributePrinter) -> None: ...
    def verify(self) -> None: ...
@gpu.attribute('object')
class ObjectAttr(Attribute):
    target = Parameter(_Target)
    format = Parameter(CompilationTarget)
    code = Parameter(StringAttr)
    properties = OptionalParameter(DictionaryAttr)
    kernels = OptionalParameter(KernelTableAttr)
    syntax = '\n        `<` $target `,` (`properties` `=` $properties^ `,`)? (`kernels` `=` $kernels^ `,`)?\n        custom<Object>($format, $code) `>`\n    '
@gpu.attribute('select_object')
class SelectObjectAttr(Attribute):
    target = OptionalParameter(Attribute)
    syntax = '(`<` $target^ `>`)?'
    def verify(self) -> None: ...
_Handler = AnyAttr.where(lambda it: isinstance(it, SelectObjectAttr) or _Target.matches(it), 'an offloading handler')
_Targets = ArrayAttrOf(_Target).where(lambda it: len(it) > 0, 'an array of one or more targets')
_Objects = ArrayAttrOf(ObjectAttr).where(lambda it: len(it) > 0, 'an array of one or more objects')
class ModuleOp(Operation, Symbol):
    sym_name = Property(SymbolName)
    targets = OptionalProperty(_Targets)
    offloading_handler = OptionalProperty(_Handler)
    body = Body(blocks=1)
    __match_args__ = ('sym_name', 'targets', 'offloading_handler', 'body')
    def __init__(self, sym_name: StringAttr | str, targets: ArrayAttr | Iterable[Any] | None=..., offloading_handler: object | None=..., body: Region | Block=..., *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
class BinaryOp(Operation, Symbol):
    sym_name = Property(SymbolName)
    offloading_handler = OptionalProperty(_Handler)
    objects = Property(_Objects)
    __match_args__ = ('sym_name', 'offloading_handler', 'objects')
    @overload
    def __init__(self, sym_name: StringAttr | str, offloading_handler: object | None=..., *, objects: ArrayAttr | Iterable[Any], attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
    @overload
    def __init__(self, sym_name: StringAttr | str, offloading_handler: object | None, objects: ArrayAttr | Iterable[Any], *, attributes: Mapping[str, Attribute] | None=..., location: Location | None=...) -> None: ...
