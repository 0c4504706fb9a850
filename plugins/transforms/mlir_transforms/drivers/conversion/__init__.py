"""Dialect conversion: rewriting ops, and the types of their values, until a target accepts them."""
