"""`engine="llvm"`: compiles a function for this processor with llvmlite, and calls it in this process."""
