"""`mlir-core reduce`: shrinks a file while a command keeps failing on it."""
