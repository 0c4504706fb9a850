"""Writes the text form."""
