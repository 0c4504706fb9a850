"""Attributes that hold many elements of one type: dense, sparse, in a flat array, or in a resource."""

from mlir_builtin.elements.arrays import DenseArrayAttr
from mlir_builtin.elements.dense import DenseElementsAttr, DenseStringElementsAttr
from mlir_builtin.elements.interface import ElementsAttr
from mlir_builtin.elements.resources import DenseResourceAttr
from mlir_builtin.elements.sparse import SparseElementsAttr

__all__ = [
    "DenseArrayAttr",
    "DenseElementsAttr",
    "DenseResourceAttr",
    "DenseStringElementsAttr",
    "ElementsAttr",
    "SparseElementsAttr",
]
