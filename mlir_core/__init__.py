"""MLIR in pure Python: the kernel."""

from mlir_core.asm.attribute_parser import AttributeParser
from mlir_core.asm.attribute_printer import AttributePrinter
from mlir_core.asm.core_syntax import CoreSyntax
from mlir_core.asm.listener import ParserListener
from mlir_core.asm.options import PrintOptions
from mlir_core.asm.parser import Argument, OperandName, Parser
from mlir_core.asm.printer import Printer
from mlir_core.asm.scanner import integer_value
from mlir_core.asm.state import AsmState
from mlir_core.asm.verbatim import Verbatim
from mlir_core.context import Context
from mlir_core.diagnostics import DeclarationError, Diagnostic, EditError, MLIRError, PluginError, Severity, counted
from mlir_core.dialect.constraints import AnyOf, Constraint, ConstraintLike, Is, as_constraint
from mlir_core.dialect.dialect import Dialect
from mlir_core.dialect.enums import BitEnum, KeywordEnum
from mlir_core.dialect.fields import (
    Body,
    Operand,
    OperandGroups,
    OptionalOperand,
    OptionalProperty,
    OptionalResult,
    Property,
    Result,
    Successor,
    VariadicBody,
    VariadicOperand,
    VariadicResult,
    VariadicSuccessor,
)
from mlir_core.dialect.interfaces import Interface, Model
from mlir_core.dialect.parameters import OptionalParameter, Parameter, SelfType
from mlir_core.dialect.plain_values import TupleOf
from mlir_core.dialect.structure_traits import (
    GraphRegions,
    HasParent,
    ImplicitTerminator,
    IsolatedFromAbove,
    NoRegionArguments,
    NoTerminator,
    SingleBlock,
    Terminator,
)
from mlir_core.dialect.traits import SameVariadicOperandSize, SameVariadicResultSize, Trait
from mlir_core.document import Document, EditListener
from mlir_core.ir.attributes import Attribute, Location, SymbolReference, Type
from mlir_core.ir.block import Block
from mlir_core.ir.operation import Operation
from mlir_core.ir.region import Region
from mlir_core.ir.unregistered import UnregisteredOp
from mlir_core.ir.value import BlockArgument, OpResult, Use, Value
from mlir_core.limits import spell_decimal
from mlir_core.plugin.hooks import Register, hookimpl
from mlir_core.plugin.serializer import Serializer
from mlir_core.resources import Blob, Resource
from mlir_core.uniquer import Uniqued

__all__ = [
    "AnyOf",
    "Argument",
    "AsmState",
    "Attribute",
    "AttributeParser",
    "AttributePrinter",
    "BitEnum",
    "Blob",
    "Block",
    "BlockArgument",
    "Body",
    "Constraint",
    "ConstraintLike",
    "Context",
    "CoreSyntax",
    "DeclarationError",
    "Diagnostic",
    "Dialect",
    "Document",
    "EditError",
    "EditListener",
    "GraphRegions",
    "HasParent",
    "ImplicitTerminator",
    "Interface",
    "Is",
    "IsolatedFromAbove",
    "KeywordEnum",
    "Location",
    "MLIRError",
    "Model",
    "NoRegionArguments",
    "NoTerminator",
    "OpResult",
    "Operand",
    "OperandGroups",
    "OperandName",
    "Operation",
    "OptionalOperand",
    "OptionalParameter",
    "OptionalProperty",
    "OptionalResult",
    "Parameter",
    "Parser",
    "ParserListener",
    "PluginError",
    "PrintOptions",
    "Printer",
    "Property",
    "Region",
    "Register",
    "Resource",
    "Result",
    "SameVariadicOperandSize",
    "SameVariadicResultSize",
    "SelfType",
    "Serializer",
    "Severity",
    "SingleBlock",
    "Successor",
    "SymbolReference",
    "Terminator",
    "Trait",
    "TupleOf",
    "Type",
    "Uniqued",
    "UnregisteredOp",
    "Use",
    "Value",
    "VariadicBody",
    "VariadicOperand",
    "VariadicResult",
    "VariadicSuccessor",
    "Verbatim",
    "as_constraint",
    "counted",
    "hookimpl",
    "integer_value",
    "spell_decimal",
]
