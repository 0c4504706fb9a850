"""Pass pipelines: their grammar, the passes that they name, their options, and what is verified after each."""
