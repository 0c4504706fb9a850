"""MLIR bytecode: a serializer plugin, and the contract by which a dialect supplies its own encodings."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mlir_bytecode.encodings import DialectEncoding, EntryReader, EntryWriter, StoredOp

__all__ = ["DialectEncoding", "EntryReader", "EntryWriter", "StoredOp"]


def __getattr__(name: str) -> Any:
    # Every context imports this package to find its hooks, and most never meet bytecode.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from mlir_bytecode import encodings

    return getattr(encodings, name)
