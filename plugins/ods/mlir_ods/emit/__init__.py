"""From the model to Python source. All knowledge of the public API is here."""
