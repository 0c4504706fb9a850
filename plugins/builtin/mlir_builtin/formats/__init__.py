"""MLIR's assembly-format language. A class's `syntax` is compiled on first use into a parser and a printer."""
