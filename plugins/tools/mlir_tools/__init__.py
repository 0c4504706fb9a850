"""Commands for people who work on dialects and passes."""

__all__: list[str] = []
