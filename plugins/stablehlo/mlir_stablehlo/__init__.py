"""The dialects that JAX prints."""

__all__: list[str] = []
