"""`AnyElements` goes by the interface, not by a list of classes."""

import pytest

from mlir_builtin import AnyElements, ElementsAttr, RankedTensorType, i64
from mlir_core import Attribute, Context, Parameter


@pytest.mark.parametrize(
    ("text", "accepted"),
    [
        ("dense<1> : tensor<2xi8>", True),
        ('dense<"a"> : tensor<2x!other.string>', True),
        ("sparse<[[0]], [7]> : tensor<2xi8>", True),
        ("dense_resource<weights> : tensor<2xi8>", True),
        ("#other.elements<1> : tensor<2xi8>", True),
        ("array<i8: 1, 2>", False),
        ("[1, 2]", False),
        ("1 : i8", False),
    ],
)
def test_builtin_attributes(text, accepted):
    assert AnyElements.matches(Context(allow_unregistered=True).parse_attribute(text)) is accepted


def test_a_third_party_implementer():
    class Unavailable(Attribute, ElementsAttr):
        type = Parameter(RankedTensorType)

        def try_load(self):
            return None

    assert AnyElements.matches(Unavailable(RankedTensorType((2,), i64)))
