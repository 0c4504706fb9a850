"""MLIR in pure Python: the kernel."""

from mlir_core.asm.attribute_parser import AttributeParser
from mlir_core.asm.attribute_printer import AttributePrinter
from mlir_core.asm.core_syntax import CoreSyntax
from mlir_core.asm.options import PrintOptions
from mlir_core.asm.scanner import integer_value
from mlir_core.asm.verbatim import Verbatim
from mlir_core.context import Context
from mlir_core.diagnostics import DeclarationError, Diagnostic, EditError, MLIRError, PluginError, Severity
from mlir_core.dialect.constraints import AnyOf, Constraint, ConstraintLike, Is, as_constraint
from mlir_core.dialect.dialect import Dialect
from mlir_core.dialect.enums import BitEnum, KeywordEnum
from mlir_core.dialect.interfaces import Interface, Model
from mlir_core.dialect.parameters import OptionalParameter, Parameter, SelfType
from mlir_core.dialect.plain_values import TupleOf
from mlir_core.ir.attributes import Attribute, Location, SymbolReference, Type
from mlir_core.limits import spell_decimal
from mlir_core.plugin.hooks import Register, hookimpl
from mlir_core.resources import Blob, Resource
from mlir_core.uniquer import Uniqued
