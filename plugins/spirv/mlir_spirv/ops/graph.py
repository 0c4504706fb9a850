"""Arm's graphs: functions over tensors."""

from __future__ import annotations

from typing import Self

from mlir_builtin import ArrayAttrOf, BoolAttr, FlatSymbolRef, I32Attr, SymbolRefAttr
from mlir_builtin.functions import FunctionHeader
from mlir_core import (
    ConstantLike,
    Operation,
    OptionalProperty,
    Parser,
    Printer,
    Property,
    Pure,
    Region,
    Result,
    Terminator,
    VariadicOperand,
)
from mlir_spirv.dialect import spirv
from mlir_spirv.ops.functions import FunctionBase
from mlir_spirv.ops.phrases import parse_further_references, parse_reference
from mlir_spirv.ops.placement import InFunctionScope, InModuleScope
from mlir_spirv.types import TensorArmType


@spirv.op("ARM.Graph")
class GraphARMOp(FunctionBase):
    """Define a graph, or declare one if the body is empty."""

    entry_point = OptionalProperty(BoolAttr)

    def check(self) -> None:
        if not self.return_types:
            raise self.error("needs at least one result")
        for noun, types in (("argument", self.argument_types), ("result", self.return_types)):
            for index, type in enumerate(types):
                if not isinstance(type, TensorArmType):
                    raise self.error(f"{noun} #{index} must be a !spirv.arm.tensor, but is {type}")
        for op in self.walk(GraphOutputsARMOp):
            self.check_return(op)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        header = FunctionHeader(parser)
        attributes = header.parse_attributes(parser)
        return cls.create(attributes=attributes, regions=[parser.parse_optional_region(header.arguments) or Region()])

    def print(self, printer: Printer) -> None:
        self.print_header(printer)
        self.print_body(printer)


class InGraphScope(InFunctionScope):
    """The function that the op stands in is a graph."""

    owner = GraphARMOp
    noun = "a 'spirv.ARM.Graph'"


@spirv.op("ARM.GraphConstant")
class GraphConstantARMOp(Operation):
    """A tensor that the application supplies under this number."""

    graph_constant_id = Property(I32Attr)
    output = Result(TensorArmType)
    traits = (InGraphScope, Pure, ConstantLike)
    syntax = "attr-dict `:` qualified(type($output))"


@spirv.op("ARM.GraphEntryPoint")
class GraphEntryPointARMOp(Operation):
    """Offer a graph to the application, with the global variables for its inputs and outputs."""

    fn = Property(FlatSymbolRef)
    interface = Property(ArrayAttrOf(SymbolRefAttr))
    traits = (InModuleScope,)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        return cls(parse_reference(parser), parse_further_references(parser))

    def print(self, printer: Printer) -> None:
        printer.write(" ", [self.fn, *self.interface])


@spirv.op("ARM.GraphOutputs")
class GraphOutputsARMOp(Operation):
    """End a graph with these tensors as its results."""

    value = VariadicOperand(TensorArmType)
    traits = (InGraphScope, Pure, Terminator)
    syntax = "$value attr-dict `:` type($value)"
