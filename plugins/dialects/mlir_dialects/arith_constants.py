"""A base for the dialects that have no constant op of their own."""

from mlir_core import Attribute, Dialect, Operation, Type

__all__ = ["FoldsToArith"]


class FoldsToArith(Dialect):
    """A dialect whose ops fold to an `arith.constant`. `arith` is not loaded until one does."""

    def materialize_constant(self, constant: Attribute, type: Type) -> Operation | None:
        from mlir_dialects.arith import arith

        return arith.materialize_constant(constant, type)
