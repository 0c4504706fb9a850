"""Exact arithmetic for the dialects' folds. A number is its unsigned bit pattern, with a width or a float format."""
