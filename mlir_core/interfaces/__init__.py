"""What generic code may ask of an op: symbols, effects, calls, inlining, branches, loops and evaluation."""

from mlir_core.interfaces.branches import FlowEdge
from mlir_core.interfaces.effects import with_contents
from mlir_core.interfaces.evaluation import POISON, Evaluable, Poison, Target, Trap
from mlir_core.interfaces.symbols import SymbolUse, SymbolUseAnalysis, may_be_symbol_table, ops_in_scope, symbol_name_of

__all__ = [
    "POISON",
    "Evaluable",
    "FlowEdge",
    "Poison",
    "SymbolUse",
    "SymbolUseAnalysis",
    "Target",
    "Trap",
    "may_be_symbol_table",
    "ops_in_scope",
    "symbol_name_of",
    "with_contents",
]
