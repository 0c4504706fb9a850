"""Generic IR: the structure of an op, blocks, regions, values, the bases of types and attributes, and documents."""

from mlir_core.ir.use_order import unusual_use_orders

__all__ = ["unusual_use_orders"]
