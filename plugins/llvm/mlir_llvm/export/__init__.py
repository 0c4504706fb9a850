"""Writes the `llvm` dialect as the text of LLVM IR. It needs no part of LLVM."""
