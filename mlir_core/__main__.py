"""`python -m mlir_core`."""

from mlir_core.cli import run

if __name__ == "__main__":
    run()
