"""The passes that work on any dialect."""
