"""MLIR in pure Python: the kernel."""

from mlir_core import _startup  # noqa: F401
from mlir_core.asm.attribute_parser import AttributeParser
from mlir_core.asm.attribute_printer import AttributePrinter, Speller
from mlir_core.asm.core_syntax import CoreSyntax
from mlir_core.asm.listener import ParserListener
from mlir_core.asm.name_provider import NameProvider
from mlir_core.asm.options import PrintOptions
from mlir_core.asm.parser import Argument, OperandName, Parser
from mlir_core.asm.printer import Printer
from mlir_core.asm.scanner import integer_value
from mlir_core.asm.state import AsmState
from mlir_core.asm.verbatim import Verbatim
from mlir_core.context import Context
from mlir_core.diagnostics import (
    DeclarationError,
    Diagnostic,
    EditError,
    MLIRError,
    PluginError,
    Severity,
    counted,
    suggestion,
)
from mlir_core.dialect.algebra import Commutative, ConstantLike, Idempotent, Involution
from mlir_core.dialect.constraints import AllOf, AnyOf, Constraint, ConstraintLike, Is, as_constraint
from mlir_core.dialect.control_flow import BranchLike, BuildsJumps, CallableLike, CallLike, ReturnLike
from mlir_core.dialect.dialect import Dialect
from mlir_core.dialect.effects import (
    AlwaysSpeculatable,
    ConditionallySpeculatable,
    Effect,
    EffectKind,
    Effects,
    HasEffects,
    NoMemoryEffect,
    Pure,
    RecursiveEffects,
    RecursivelySpeculatable,
    effects_of,
    is_speculatable,
)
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
from mlir_core.dialect.inlining import InlinerInterface
from mlir_core.dialect.interfaces import Interface, Model
from mlir_core.dialect.parameters import OptionalParameter, Parameter, SelfType
from mlir_core.dialect.plain_values import TupleOf
from mlir_core.dialect.region_flow import (
    CarriedValue,
    FlowEdge,
    LoopLike,
    LoopRange,
    ParallelUpdateLike,
    RegionBranchLike,
    RegionExitLike,
)
from mlir_core.dialect.structure_traits import (
    AvoidsCaptures,
    GraphRegions,
    HasParent,
    ImplicitTerminator,
    IsolatedFromAbove,
    NoRegionArguments,
    NoTerminator,
    SingleBlock,
    StructuralBlocks,
    Terminator,
)
from mlir_core.dialect.traits import SameVariadicOperandSize, SameVariadicResultSize, Trait, Traits
from mlir_core.dialect.type_traits import (
    AllTypesMatch,
    SameOperandsAndResultType,
    SameTypeOperands,
)
from mlir_core.document import Document, EditListener
from mlir_core.files import decode_text, read_input, write_output
from mlir_core.ir.attributes import Attribute, Location, SymbolReference, Type
from mlir_core.ir.block import Block
from mlir_core.ir.builder import Builder, InsertionPoint
from mlir_core.ir.dominance import Dominance
from mlir_core.ir.operation import Operation
from mlir_core.ir.region import Region
from mlir_core.ir.symbol_references import SpellsReferences
from mlir_core.ir.symbols import HasSymbolTable, Symbol, SymbolTable, SymbolTables, SymbolUse
from mlir_core.ir.unregistered import UnregisteredOp
from mlir_core.ir.use_order import unusual_use_orders
from mlir_core.ir.value import BlockArgument, OpResult, Use, Value
from mlir_core.ir.verifier import is_valid, verification_state
from mlir_core.limits import MAX_NESTING, LimitError, check_expansion, spell_decimal, with_stack_room
from mlir_core.plugin.files import load_plugin
from mlir_core.plugin.hooks import Register, hookimpl
from mlir_core.plugin.sections import ResourceSection
from mlir_core.plugin.serializer import Serializer
from mlir_core.resources import Blob, Resource, ResourceTable
from mlir_core.rewrite.folding import Folded, constant_of, fold, materialize
from mlir_core.rewrite.passes import Pass, PassListener
from mlir_core.rewrite.patterns import Pattern, PatternSet, Rewritten
from mlir_core.rewrite.rewriter import RewriteListener, Rewriter
from mlir_core.source import LazyLocations
from mlir_core.uniquer import Uniqued

__all__ = [
    "MAX_NESTING",
    "AllOf",
    "AllTypesMatch",
    "AlwaysSpeculatable",
    "AnyOf",
    "Argument",
    "AsmState",
    "Attribute",
    "AttributeParser",
    "AttributePrinter",
    "AvoidsCaptures",
    "BitEnum",
    "Blob",
    "Block",
    "BlockArgument",
    "Body",
    "BranchLike",
    "Builder",
    "BuildsJumps",
    "CallLike",
    "CallableLike",
    "CarriedValue",
    "Commutative",
    "ConditionallySpeculatable",
    "ConstantLike",
    "Constraint",
    "ConstraintLike",
    "Context",
    "CoreSyntax",
    "DeclarationError",
    "Diagnostic",
    "Dialect",
    "Document",
    "Dominance",
    "EditError",
    "EditListener",
    "Effect",
    "EffectKind",
    "Effects",
    "FlowEdge",
    "Folded",
    "GraphRegions",
    "HasEffects",
    "HasParent",
    "HasSymbolTable",
    "Idempotent",
    "ImplicitTerminator",
    "InlinerInterface",
    "InsertionPoint",
    "Interface",
    "Involution",
    "Is",
    "IsolatedFromAbove",
    "KeywordEnum",
    "LazyLocations",
    "LimitError",
    "Location",
    "LoopLike",
    "LoopRange",
    "MLIRError",
    "Model",
    "NameProvider",
    "NoMemoryEffect",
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
    "ParallelUpdateLike",
    "Parameter",
    "Parser",
    "ParserListener",
    "Pass",
    "PassListener",
    "Pattern",
    "PatternSet",
    "PluginError",
    "PrintOptions",
    "Printer",
    "Property",
    "Pure",
    "RecursiveEffects",
    "RecursivelySpeculatable",
    "Region",
    "RegionBranchLike",
    "RegionExitLike",
    "Register",
    "Resource",
    "ResourceSection",
    "ResourceTable",
    "Result",
    "ReturnLike",
    "RewriteListener",
    "Rewriter",
    "Rewritten",
    "SameOperandsAndResultType",
    "SameTypeOperands",
    "SameVariadicOperandSize",
    "SameVariadicResultSize",
    "SelfType",
    "Serializer",
    "Severity",
    "SingleBlock",
    "Speller",
    "SpellsReferences",
    "StructuralBlocks",
    "Successor",
    "Symbol",
    "SymbolReference",
    "SymbolTable",
    "SymbolTables",
    "SymbolUse",
    "Terminator",
    "Trait",
    "Traits",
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
    "check_expansion",
    "constant_of",
    "counted",
    "decode_text",
    "effects_of",
    "fold",
    "hookimpl",
    "integer_value",
    "is_speculatable",
    "is_valid",
    "load_plugin",
    "materialize",
    "read_input",
    "spell_decimal",
    "suggestion",
    "unusual_use_orders",
    "verification_state",
    "with_stack_room",
    "write_output",
]
