"""The test kit for dialect authors. Its pytest plugin runs the `.mlir` files that the ini option `mlir_tests` lists."""

from mlir_core.testing.round_trip import assert_round_trips

__all__ = ["assert_round_trips"]
