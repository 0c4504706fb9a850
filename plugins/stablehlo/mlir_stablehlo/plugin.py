"""Registers the dialects."""
