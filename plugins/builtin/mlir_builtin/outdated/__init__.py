"""Input that is older or newer than the dialects here: how it still opens, and what its errors advise."""
