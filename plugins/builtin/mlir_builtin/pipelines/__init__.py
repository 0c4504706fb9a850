"""The text of pass pipelines: its grammar, the passes that it names, and their options."""
