"""Registers the bytecode format."""
