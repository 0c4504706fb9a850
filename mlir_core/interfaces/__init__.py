"""What generic code may ask of an op: symbols, effects, calls, inlining, branches and loops."""

from mlir_core.interfaces.branches import FlowEdge
from mlir_core.interfaces.symbol_references import SpellsReferences
from mlir_core.interfaces.symbols import SymbolUse

__all__ = ["FlowEdge", "SpellsReferences", "SymbolUse"]
