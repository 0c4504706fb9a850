"""LLVM's core dialects. Each is a module with its own exports, so that using one does not import the rest."""

__all__: list[str] = []
