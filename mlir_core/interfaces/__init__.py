"""What generic code may ask of an op: symbols, effects, calls, inlining, branches and loops."""

from mlir_core.interfaces.branches import FlowEdge
from mlir_core.interfaces.symbols import SymbolUse, SymbolUseAnalysis, may_be_symbol_table, ops_in_scope, symbol_name_of

__all__ = ["FlowEdge", "SymbolUse", "SymbolUseAnalysis", "may_be_symbol_table", "ops_in_scope", "symbol_name_of"]
