"""Modules of device code, and the binaries that they are compiled to."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Self

from mlir_builtin import (
    AnyAttr,
    ArrayAttr,
    ArrayAttrOf,
    DictionaryAttr,
    IntegerAttr,
    OpaqueAttr,
    StringAttr,
    SymbolName,
    builtin,
)
from mlir_core import (
    Attribute,
    AttributeParser,
    AttributePrinter,
    Body,
    GraphRegions,
    HasSymbolTable,
    IsolatedFromAbove,
    NoRegionArguments,
    NoTerminator,
    Operation,
    OptionalParameter,
    OptionalProperty,
    Parameter,
    Parser,
    Printer,
    Property,
    SingleBlock,
    Symbol,
    TupleOf,
    Type,
)
from mlir_dialects.gpu.dialect import gpu
from mlir_dialects.gpu.enums import (
    CompilationTarget,
)

# The dialect of each kind of device brings its own targets and handlers, and need not know about this one.
_Target = AnyAttr.where(lambda it: it.dialect not in (None, gpu, builtin) or isinstance(it, OpaqueAttr), "a target")


@gpu.attribute("kernel_metadata")
class KernelMetadataAttr(Attribute):
    """What is known about one compiled kernel."""

    name = Parameter(StringAttr)
    function_type = Parameter(Type)
    arg_attrs = OptionalParameter(ArrayAttr)
    metadata = OptionalParameter(DictionaryAttr)
    syntax = "`<` $name `,` $function_type (`,` struct($arg_attrs, $metadata)^)? `>`"

    def verify(self) -> None:
        if not self.name.value:
            raise ValueError("a kernel needs a name")
        if not all(isinstance(entry, DictionaryAttr) for entry in self.arg_attrs or ()):
            raise ValueError("the attributes of each of a kernel's arguments must be a dictionary")


@gpu.attribute("kernel_table")
class KernelTableAttr(Attribute):
    """The kernels of an object, sorted by name."""

    kernel_table = Parameter(TupleOf(KernelMetadataAttr), default=())

    def __new__(cls, kernel_table: Iterable[KernelMetadataAttr] = ()) -> Self:
        return cls.intern(tuple(sorted(kernel_table, key=lambda kernel: kernel.name.value)))

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        kernels = parser.parse_optional_list(lambda: parser.parse_stripped(KernelMetadataAttr), "[")
        parser.expect(">")
        return cls(kernels or ())

    def print(self, printer: AttributePrinter) -> None:
        printer.write(*["<[", self.kernel_table, "]>"] if self.kernel_table else ["<>"])

    def verify(self) -> None:
        if len({kernel.name for kernel in self.kernel_table}) != len(self.kernel_table):
            raise ValueError("the kernels of a table need different names")


def _parse_object(parser: AttributeParser) -> tuple[CompilationTarget, StringAttr]:
    format = CompilationTarget.Fatbin
    if parser.peek_keyword():
        format = parser.parse_enum(CompilationTarget)
        parser.expect("=")
    return format, parser.parse_attribute_of(StringAttr)


def _print_object(printer: AttributePrinter, format: CompilationTarget, code: StringAttr) -> None:
    if format is not CompilationTarget.Fatbin:
        printer.write(format, " = ")
    printer.write(code)


gpu.directive("Object", _parse_object, _print_object)


@gpu.attribute("object")
class ObjectAttr(Attribute):
    """Code that was compiled for one target."""

    target = Parameter(_Target)
    format = Parameter(CompilationTarget)
    code = Parameter(StringAttr)
    properties = OptionalParameter(DictionaryAttr)
    kernels = OptionalParameter(KernelTableAttr)
    syntax = """
        `<` $target `,` (`properties` `=` $properties^ `,`)? (`kernels` `=` $kernels^ `,`)?
        custom<Object>($format, $code) `>`
    """


@gpu.attribute("select_object")
class SelectObjectAttr(Attribute):
    """Embed one object of a binary: that of a target, that at an index, or else the first."""

    target = OptionalParameter(Attribute)
    syntax = "(`<` $target^ `>`)?"

    def verify(self) -> None:
        if isinstance(self.target, IntegerAttr):
            if self.target.value < 0:
                raise ValueError("the index of an object cannot be negative")
        elif self.target is not None and not _Target.matches(self.target):
            raise ValueError(f"an object is selected by an index or a target, not by {self.target}")


_Handler = AnyAttr.where(lambda it: isinstance(it, SelectObjectAttr) or _Target.matches(it), "an offloading handler")
_Targets = ArrayAttrOf(_Target).where(lambda it: len(it) > 0, "an array of one or more targets")
_Objects = ArrayAttrOf(ObjectAttr).where(lambda it: len(it) > 0, "an array of one or more objects")


def _parse_handler(parser: Parser) -> Attribute:
    if not parser.accept("<"):
        return SelectObjectAttr()
    handler = parser.parse_attribute()
    parser.expect(">")
    return handler


def _print_handler(printer: Printer, handler: Attribute | None) -> None:
    if handler not in (None, SelectObjectAttr()):
        printer.write("<", handler, ">")


gpu.directive("OffloadingHandler", _parse_handler, _print_handler)


@gpu.op("module")
class ModuleOp(Operation, Symbol):
    """Hold code that is compiled for a device as one unit."""

    sym_name = Property(SymbolName)
    targets = OptionalProperty(_Targets)
    offloading_handler = OptionalProperty(_Handler, name="offloadingHandler")
    body = Body(blocks=1)
    traits = (IsolatedFromAbove, NoRegionArguments, HasSymbolTable, NoTerminator, SingleBlock, GraphRegions)
    syntax = "$sym_name (`<` $offloading_handler^ `>`)? ($targets^)? attr-dict-with-keyword $body"


@gpu.op("binary")
class BinaryOp(Operation, Symbol):
    """Hold a module's compiled code, with an object for each target."""

    sym_name = Property(SymbolName)
    offloading_handler = OptionalProperty(_Handler, name="offloadingHandler")
    objects = Property(_Objects)
    syntax = "$sym_name custom<OffloadingHandler>($offloading_handler) attr-dict $objects"

    def fits_custom_form(self) -> bool:
        return self.offloading_handler is not None  # The parser supplies one.
