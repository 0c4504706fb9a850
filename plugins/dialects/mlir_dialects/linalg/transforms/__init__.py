"""The passes that make structured ops fast: fusion, tiling and vectorization. None changes a result."""
