"""`mlir-core diff`: compares two files by structure."""
