"""The parts of `fuzz.py`: where seeds come from, how they are changed, and what each reader must do with them."""
