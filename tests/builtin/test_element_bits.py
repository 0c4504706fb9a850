"""Elements keep their bits on each way through the Python API."""

import numpy as np
import pytest

from mlir_builtin import DenseElementsAttr
from mlir_core import Context

ctx = Context()


@pytest.mark.parametrize(
    "type, odd, zero",
    [
        ("f16", "0xFC01", "0.0"),
        ("bf16", "0x7F81", "0.0"),
        ("f8E5M2", "0x7D", "0.0"),
        ("tf32", "0x3FC01", "0.0"),
        ("f32", "0x7F800001", "0.0"),
        ("f64", "0xFFF0000000000001", "0.0"),
        ("f128", "0x7FFF0000000000000000000000000001", "0.0"),
        ("complex<f32>", "(0x7F800001,-0.0)", "(0.0,0.0)"),
        ("complex<bf16>", "(-0.0,0x7F81)", "(0.0,0.0)"),
    ],
)
def test_a_signalling_nan_survives_arrays_and_attributes(type, odd, zero):
    dense = ctx.parse_attribute(f"dense<[{zero}, {odd}]> : tensor<2x{type}>")
    sparse = ctx.parse_attribute(f"sparse<[[1]], [{odd}]> : tensor<2x{type}>")
    splat = ctx.parse_attribute(f"dense<{odd}> : tensor<2x{type}>")
    for source, wanted in ((dense, dense), (sparse, dense), (splat, splat)):
        assert DenseElementsAttr.from_numpy(source.values(), source.type) is wanted
        assert DenseElementsAttr.from_numpy(np.array(source), source.type) is wanted
        assert DenseElementsAttr(source.iter_attributes(), source.type) is wanted
        assert DenseElementsAttr(source.element_attributes, source.type) is wanted
        assert DenseElementsAttr.splat(source.attribute_at(1), source.type) is splat


def test_the_first_of_two_values_at_one_sparse_index_counts():
    sparse = ctx.parse_attribute("sparse<[[2], [0], [2]], [5, 6, 7]> : tensor<3xi8>")
    assert [sparse[i] for i in range(3)] == list(sparse) == list(sparse.elements) == [6, 0, 5]
