"""Types and attributes whose syntax is a lark grammar."""

import pytest

from mlir_builtin import i8
from mlir_core import (
    Attribute,
    Context,
    Dialect,
    MLIRError,
    Operation,
    OptionalParameter,
    Parameter,
    Property,
    SelfType,
    TupleOf,
    Type,
    hookimpl,
)
from mlir_core.testing import assert_round_trips

toy = Dialect("toy")


@toy.type("grid")
class GridType(Type):
    sizes = Parameter(TupleOf(int))
    element = Parameter(Type)
    unit = OptionalParameter(str)
    grammar = """
        start: "<" (sizes "x")* ("in" unit ",")? element ">"  // unit: is optional
        unit: WORD ("/" WORD)?
        %import common.WORD
    """

    def print(self, printer):
        printer.write("<", *(f"{size}x" for size in self.sizes), f"in {self.unit}, " * bool(self.unit))
        printer.write(self.element, ">")

    def verify(self):
        if min(self.sizes, default=0) < 0:
            raise ValueError("a size is negative")


@toy.attribute("span")
class SpanAttr(Attribute):
    low = Parameter(int)
    high = Parameter(int)
    type = SelfType(default=i8)
    grammar = 'start: "<" low ".." high ">"'

    def print(self, printer):
        printer.write("<", self.low, "..", self.high, ">")


@toy.op("pick")
class PickOp(Operation):
    span = Property(SpanAttr)
    syntax = "$span `done` attr-dict"


class Plugin:
    @hookimpl
    def register_dialects(self, register):
        register("toy", toy)


context = Context(plugins=[Plugin()])


@pytest.mark.parametrize("body", ["0x4xf32", "index", "2xin m/s, tuple<i1, !toy.grid<1xindex>>"])
def test_text_comes_back(body):
    assert str(context.parse_type(f"!toy.grid<{body}>")) == f"!toy.grid<{body}>"


def test_parameters_get_their_values():
    assert context.parse_type("!toy.grid<0 x 4 x\n in m/s, i8>") is GridType([0, 4], i8, "m/s")
    assert str(context.parse_attribute("#toy.span<1..2> : i64").type) == "i64"


def test_a_grammar_ends_inside_an_op():
    assert_round_trips("toy.pick <-1..2> done", context)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("2x\n3 i8", ":2:2: error: expected 'x', but found 'i8'"),
        ("2x", ":1:13: error: expected 'in' or int for 'sizes' or Type for 'element'"),
        ("!other.t", ":1:11: error: this type belongs to the unknown dialect"),
        ("-1xi8", ":1:10: error: a size is negative"),
    ],
)
def test_errors_are_located(body, message):
    with pytest.raises(MLIRError, match=message):
        context.parse_type(f"!toy.grid<{body}>")
