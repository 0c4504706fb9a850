"""The dialects that JAX prints."""
