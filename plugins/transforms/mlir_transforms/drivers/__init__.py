"""What applies edits for the passes: greedy rewriting, dialect conversion and inlining."""
