"""MLIR in pure Python: the kernel. Helpers for plugins are in its packages, by topic."""

from mlir_core import _startup
from mlir_core.asm.core_syntax import CoreSyntax
from mlir_core.asm.parser.attribute_parser import AttributeParser
from mlir_core.asm.parser.parser import Parser
from mlir_core.asm.printer.asm_state import AsmState
from mlir_core.asm.printer.attribute_printer import AttributePrinter, PrintOptions
from mlir_core.asm.printer.printer import Printer
from mlir_core.context import Context
from mlir_core.dialect.builder import Builder, InsertionPoint
from mlir_core.dialect.constraints import AllOf, AnyOf, Constraint, ConstraintLike, Is, TupleOf, as_constraint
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
from mlir_core.dialect.inference import AllTypesMatch, SameOperandsAndResultType, SameTypeOperands
from mlir_core.dialect.operation import Operation
from mlir_core.dialect.parameters import OptionalParameter, Parameter, SelfType
from mlir_core.dialect.traits import (
    AvoidsCaptures,
    Commutative,
    ConstantLike,
    GraphRegions,
    HasParent,
    Idempotent,
    ImplicitTerminator,
    Involution,
    IsolatedFromAbove,
    NoRegionArguments,
    NoTerminator,
    SameVariadicOperandSize,
    SameVariadicResultSize,
    SingleBlock,
    StructuralBlocks,
    Terminator,
    Trait,
    Traits,
)
from mlir_core.dialect.unregistered import UnregisteredOp
from mlir_core.interfaces.branches import BranchLike, RegionBranchLike, RegionExitLike, ReturnLike
from mlir_core.interfaces.calls import CallableLike, CallLike
from mlir_core.interfaces.effects import (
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
from mlir_core.interfaces.inlining import BuildsJumps, InlinerInterface
from mlir_core.interfaces.loops import CarriedValue, LoopLike, LoopRange
from mlir_core.interfaces.symbols import HasSymbolTable, Symbol, SymbolTable, SymbolTables
from mlir_core.ir.attributes import Attribute, Location, SymbolReference, Type
from mlir_core.ir.block import Block
from mlir_core.ir.document import Document, EditListener
from mlir_core.ir.interface import Interface, Model
from mlir_core.ir.names import NameProvider, ParserListener
from mlir_core.ir.region import Region
from mlir_core.ir.value import BlockArgument, OpResult, Use, Value, ValueLike
from mlir_core.plugin.hookspecs import Register, hookimpl, hookspec
from mlir_core.plugin.loading import load_plugin
from mlir_core.plugin.sections import ResourceSection
from mlir_core.plugin.serializer import Serializer
from mlir_core.rewrite.folding import Folded, constant_of, fold
from mlir_core.rewrite.passes import Pass, PassListener
from mlir_core.rewrite.patterns import Pattern, PatternSet, Rewritten
from mlir_core.rewrite.rewriter import RewriteListener, Rewriter
from mlir_core.support.diagnostics import DeclarationError, Diagnostic, EditError, MLIRError, PluginError, Severity
from mlir_core.support.limits import LimitError, check_expansion, with_stack_room
from mlir_core.support.resources import Blob, Resource, ResourceTable
from mlir_core.verify.dominance import Dominance
from mlir_core.verify.verifier import verification_state

_startup.finish()

__all__ = [  # noqa: RUF022
    # A context, its plugins and its diagnostics
    "Blob", "Context", "DeclarationError", "Diagnostic", "EditError", "LimitError", "MLIRError", "PluginError",
    "Register", "Resource", "ResourceSection", "ResourceTable", "Serializer", "Severity", "check_expansion", "hookimpl",
    "hookspec", "load_plugin", "with_stack_room",
    # The IR
    "Attribute", "Block", "BlockArgument", "Document", "EditListener", "Interface", "Location", "Model", "NameProvider",
    "OpResult", "Region", "SymbolReference", "Type", "Use", "Value", "ValueLike",
    # Declaring a dialect
    "AllOf", "AllTypesMatch", "AnyOf", "AvoidsCaptures", "BitEnum", "Body", "Builder", "Commutative", "ConstantLike",
    "Constraint", "ConstraintLike", "Dialect", "GraphRegions", "HasParent", "Idempotent", "ImplicitTerminator",
    "InsertionPoint", "Involution", "Is", "IsolatedFromAbove", "KeywordEnum", "NoRegionArguments", "NoTerminator",
    "Operand", "OperandGroups", "Operation", "OptionalOperand", "OptionalParameter", "OptionalProperty",
    "OptionalResult", "Parameter", "Property", "Result", "SameOperandsAndResultType", "SameTypeOperands",
    "SameVariadicOperandSize", "SameVariadicResultSize", "SelfType", "SingleBlock", "StructuralBlocks", "Successor",
    "Terminator", "Trait", "Traits", "TupleOf", "UnregisteredOp", "VariadicBody", "VariadicOperand", "VariadicResult",
    "VariadicSuccessor", "as_constraint",
    # Interfaces and verification
    "AlwaysSpeculatable", "BranchLike", "BuildsJumps", "CallLike", "CallableLike", "CarriedValue",
    "ConditionallySpeculatable", "Dominance", "Effect", "EffectKind", "Effects", "HasEffects", "HasSymbolTable",
    "InlinerInterface", "LoopLike", "LoopRange", "NoMemoryEffect", "Pure", "RecursiveEffects",
    "RecursivelySpeculatable", "RegionBranchLike", "RegionExitLike", "ReturnLike", "Symbol", "SymbolTable",
    "SymbolTables", "effects_of", "is_speculatable", "verification_state",
    # Parsing and printing
    "AsmState", "AttributeParser", "AttributePrinter", "CoreSyntax", "Parser", "ParserListener", "PrintOptions",
    "Printer",
    # Rewriting
    "Folded", "Pass", "PassListener", "Pattern", "PatternSet", "RewriteListener", "Rewriter", "Rewritten",
    "constant_of", "fold",
]  # fmt: skip
