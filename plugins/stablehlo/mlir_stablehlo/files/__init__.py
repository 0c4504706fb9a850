"""The files that JAX saves: bytecode, portable artifacts, and exported functions."""
