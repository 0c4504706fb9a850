"""MLIR bytecode: a serializer plugin."""
