"""Rewrite drivers, dialect conversion, and the passes that work on any dialect."""

__all__: list[str] = []
