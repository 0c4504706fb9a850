"""A builtin interface that a plugin attaches counts wherever an inherited one does."""

import pytest

from mlir_builtin import (
    AnyElements,
    AnyTypedAttr,
    ElementsAttr,
    MemRefLayout,
    RankedTensorType,
    StringAttr,
    TypedAttr,
    UnitAttr,
    i1,
    unit,
)
from mlir_core import Context, Model, hookimpl


class Flags(Model[UnitAttr], ElementsAttr, TypedAttr):
    type = shaped_type = RankedTensorType((2,), i1)


class Transposed(Model[StringAttr], MemRefLayout):
    def strides_and_offset(self, shape):
        return (1, shape[0]), 0


class Models:
    @hookimpl
    def register_interfaces(self, register):
        register("mlir_builtin:UnitAttr", Flags)
        register("mlir_builtin:StringAttr", Transposed)


@pytest.fixture(autouse=True)
def plain_context_afterwards():
    yield
    Context()  # The one made last is current outside any `with` block.


def test_constraints_take_an_attached_interface():
    for plugins in ([], [Models()]):
        with Context(plugins=plugins):
            assert AnyTypedAttr.matches(unit) == AnyElements.matches(unit) == bool(plugins)


def test_a_builtin_attribute_may_be_made_a_layout():
    with Context(plugins=[Models()]) as context:
        assert context.parse_type('memref<2x3xf32, "transposed">').strides_and_offset() == ((1, 2), 0)
