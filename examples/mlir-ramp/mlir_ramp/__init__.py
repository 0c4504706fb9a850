"""An example plugin for mlir-core. Every run imports this package, so it imports nothing itself."""
