"""The `llvm` and `dlti` dialects."""
