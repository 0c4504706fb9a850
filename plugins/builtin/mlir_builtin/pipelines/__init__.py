"""Pass pipelines: their grammar, the passes that they name, their options, and running them."""
