"""`mlir-core import-ods`: writes a dialect in Python from its TableGen definition."""

__all__: list[str] = []
