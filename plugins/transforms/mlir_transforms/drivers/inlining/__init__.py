"""Replacing a call by its callee's body."""
