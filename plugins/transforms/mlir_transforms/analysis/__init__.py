"""Questions about the IR. Nothing here edits it."""
