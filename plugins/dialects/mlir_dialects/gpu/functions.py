"""Functions that run on a device."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self

from mlir_builtin import (
    AffineScope,
    AnyFloat,
    AnyInteger,
    ArrayAttr,
    AutomaticAllocationScope,
    DictionaryArray,
    FunctionType,
    IntegerAttr,
    StrAttr,
    StringAttr,
    TypeAttrOf,
    index,
    unit,
)
from mlir_builtin.functions import FunctionHeader, FunctionLike
from mlir_core import (
    AnyOf,
    Block,
    Body,
    Effects,
    HasParent,
    IsolatedFromAbove,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Pure,
    Terminator,
    Type,
    VariadicOperand,
)
from mlir_dialects.gpu.attributions import WORKGROUP_COUNT, AttributingOp, parse_attributions, print_attributions
from mlir_dialects.gpu.dialect import KERNEL, LaunchSize, gpu


@gpu.op("func")
class FuncOp(FunctionLike, AttributingOp):
    """Define a function for the device. The host may launch it if it is a kernel."""

    function_type = Property(TypeAttrOf(FunctionType))
    arg_attrs = OptionalProperty(DictionaryArray)
    res_attrs = OptionalProperty(DictionaryArray)
    workgroup_attrib_attrs = OptionalProperty(DictionaryArray)
    private_attrib_attrs = OptionalProperty(DictionaryArray)
    known_block_size = OptionalProperty(LaunchSize)
    known_grid_size = OptionalProperty(LaunchSize)
    known_cluster_size = OptionalProperty(LaunchSize)
    body = Body()
    traits = (HasParent("gpu.module"), AutomaticAllocationScope, IsolatedFromAbove, AffineScope)

    def __init__(
        self,
        name: str,
        signature: FunctionType,
        *,
        kernel: bool = False,
        workgroup: Sequence[Type] = (),
        private: Sequence[Type] = (),
        **options: Any,
    ) -> None:
        """A function with an empty entry block, which also takes buffers of the `workgroup` and `private` types."""
        super().__init__(signature, body=Block([*signature.inputs, *workgroup, *private]), **options)
        self.attributes.update({"sym_name": StringAttr(name), WORKGROUP_COUNT: IntegerAttr(len(workgroup))})
        if kernel:
            self.attributes[KERNEL] = unit

    @property
    def is_kernel(self) -> bool:
        return self.find_attribute(KERNEL) is unit

    @property
    def first_attribution(self) -> int:
        return len(self.argument_types)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        start, header = parser.position, FunctionHeader(parser)
        if len(header.arguments) != len(header.argument_types):
            raise parser.error("a 'gpu.func' needs names for its arguments", start)
        for keyword in ("workgroup", "private"):
            buffers = parse_attributions(parser, keyword, attributes=True)
            header.arguments += buffers
            if any(buffer.attributes for buffer in buffers):
                header.attributes[f"{keyword}_attrib_attrs"] = ArrayAttr([buffer.attributes for buffer in buffers])
            header.attributes.setdefault(WORKGROUP_COUNT, IntegerAttr(len(buffers)))
        if parser.accept("kernel"):
            header.attributes[KERNEL] = unit
        return cls.create(attributes=header.parse_attributes(parser), regions=[parser.parse_region(header.arguments)])

    def fits_custom_form(self) -> bool | None:
        """Other tools leave out a count of 0 workgroup buffers. The parser adds it, which means the same."""
        if WORKGROUP_COUNT in self.attributes or (self.workgroup_attrib_attrs, self.private_attrib_attrs) != (
            None,
            None,
        ):
            return None
        # The header cannot tell a list of empty dictionaries from no list.
        shows_lists = all(stored is None or any(stored) for stored in (self.arg_attrs, self.res_attrs))
        return shows_lists and self.find_attribute(KERNEL) in (None, unit)

    def print(self, printer: Printer) -> None:
        self.print_header(printer)
        print_attributions(printer, "workgroup", self.workgroup_attributions, self.workgroup_attrib_attrs)
        print_attributions(printer, "private", self.private_attributions, self.private_attrib_attrs)
        if self.is_kernel:
            printer.write(" kernel")
        self.print_body(printer, [WORKGROUP_COUNT, KERNEL, "workgroup_attrib_attrs", "private_attrib_attrs"])

    def check_entry_types(self, types: tuple[Type, ...]) -> None:
        super().check_entry_types(types[: self.first_attribution])

    def check(self) -> None:
        if self.is_kernel and self.return_types:
            raise self.error("is a kernel, so it cannot return values")
        if not self.body:
            raise self.error("needs a body")
        self.check_attributions()


@gpu.op("return")
class ReturnOp(Operation):
    """Leave the function with these values as its results."""

    values = VariadicOperand()
    traits = (Pure, HasParent("gpu.func"), Terminator)
    syntax = "attr-dict ($values^ `:` type($values))?"

    def check(self) -> None:
        if isinstance(function := self.parent_op, FuncOp):
            function.check_return(self)


@gpu.op("printf")
class PrintfOp(Operation):
    """Print values from the device, as C's `printf` does."""

    format = Property(StrAttr)
    args = VariadicOperand(AnyOf(AnyInteger, index, AnyFloat))
    traits = (Effects(writes=True),)
    syntax = "$format attr-dict (`,` $args^ `:` type($args))?"
