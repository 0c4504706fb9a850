"""Reads the text form."""
