"""`convert-to-llvm`: the general dialects as the `llvm` dialect, for a target with 64-bit pointers."""
