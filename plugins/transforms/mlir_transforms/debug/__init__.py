"""Finding out what passes did: statistics, and a trace of rewrites."""
