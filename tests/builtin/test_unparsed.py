"""Declared types and attributes that keep their bodies as text."""

import pytest

from mlir_builtin.unparsed import UnparsedAttr, UnparsedType
from mlir_core import Attribute, Context, Dialect, MLIRError, Operation, Parameter, Property, Result, Type, hookimpl

d = Dialect("d")


@d.type("box")
class BoxType(UnparsedType):
    pass


@d.attribute("note")
class NoteAttr(UnparsedAttr):
    pass


@d.attribute("tag")
class TagAttr(Attribute):
    number = Parameter(int)
    type = Parameter(Type)
    syntax = "`<` $number `>` `:` $type"


@d.op("make")
class MakeOp(Operation):
    note = Property(NoteAttr)
    result = Result(BoxType)
    syntax = "$note attr-dict `as` type($result)"


class Plugin:
    @hookimpl
    def register_dialects(self, register):
        register("d", d)


@pytest.fixture
def context():
    return Context(plugins=[Plugin()])


@pytest.mark.parametrize(
    "text",
    [
        '%0 = d.make <a -> b, ">"> as <[?, 3], <f32>>',
        "%0 = d.make #d.note as !d.box",
        "%0 = d.make #d<note 3 high> as !d<box of <2>>",
    ],
)
def test_bodies_come_back_as_written(context, text):
    (op,) = context.parse(text).walk(MakeOp)
    assert str(op) == text
    assert context.parse(op.to_text(generic=True)).body.entry.first_op.is_equivalent(op)


def test_a_type_may_follow_an_attribute(context):
    assert str(context.parse_attribute("#d.note<1> : i32")) == "#d.note<1> : i32"
    tag = context.parse_attribute("#d.tag<1> : i32")
    assert str(tag) == "#d<tag<1> : i32>"
    assert context.parse_attribute(str(tag)) is tag


def test_an_open_body_is_an_error(context):
    with pytest.raises(MLIRError, match="never closed"):
        context.parse("%0 = d.make <a as <f32>")
