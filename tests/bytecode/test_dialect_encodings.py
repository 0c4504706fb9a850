"""A third party's encodings, version and upgrade."""

import pytest

from mlir_bytecode import DialectEncoding
from mlir_core import (
    Attribute,
    Context,
    Dialect,
    MLIRError,
    Operation,
    OptionalParameter,
    Parameter,
    Result,
    Type,
    hookimpl,
)

grid = Dialect("grid")


@grid.type("row")
class RowType(Type):
    length = Parameter(int)
    element = Parameter(Type)


@grid.attribute("label")
class LabelAttr(Attribute):
    text = Parameter(str)
    extra = OptionalParameter(Attribute)


@grid.attribute("plain")
class PlainAttr(Attribute):
    value = Parameter(int)


@grid.op("make")
class MakeOp(Operation):
    result = Result(RowType)


class First(DialectEncoding):
    """Stores a row's last index."""

    version = 1

    def write_type(self, type, writer):
        writer.write_varint(type.length - (self.version == 1))
        writer.write_type(type.element)
        return True

    def read_type(self, reader):
        length = reader.read_varint() + (reader.dialect_version("grid") == 1)
        if not length:
            raise ValueError("a row cannot be empty")
        return RowType(length, reader.read_type())

    def write_attribute(self, attribute, writer):
        if not isinstance(attribute, LabelAttr):
            return False
        writer.write_string(attribute.text)
        writer.write_optional_attribute(attribute.extra)
        return True

    def read_attribute(self, reader):
        return LabelAttr(reader.read_string(), reader.read_optional_attribute())


class Second(First):
    """Stores a row's length, and calls the attribute `name` what was `label`."""

    version = 2

    def upgrade(self, op, version):
        if version == 1:
            for each in op.walk(MakeOp):
                each.attributes["name"] = each.attributes.pop("label")


def context_with(encoding):
    class Plugin:
        @hookimpl
        def register_dialects(self, register):
            register("grid", grid)

        @hookimpl
        def register_dialect_encodings(self, register):
            if encoding is not None:
                register("grid", encoding)

    return Context(plugins=[Plugin()])


TEXT = '"grid.make"() {label = #grid.label<"a", [#grid.label<"b">]>, other = #grid.plain<7>} : () -> !grid.row<4, f32>'


def stored(encoding, text=TEXT):
    context = context_with(encoding)
    return context.serialize(context.parse(text), "bytecode")


@pytest.mark.parametrize("encoding", [None, First(), Second()])
def test_round_trip(encoding):
    context, data = context_with(encoding), stored(encoding)
    assert context.read(data).is_equivalent(context.parse(TEXT))
    assert b"#grid.plain<7>" in data
    assert (b"!grid.row" in data) == (b"#grid.label" in data) == (encoding is None)


def test_an_old_file_is_upgraded():
    context = context_with(Second())
    assert context.read(stored(First())).is_equivalent(context.parse(TEXT.replace("label =", "name =")))


def test_a_file_from_before_the_encoding_opens():
    context = context_with(Second())
    assert context.read(stored(None)).is_equivalent(context.parse(TEXT))


def test_a_newer_version_is_refused():
    with pytest.raises(
        MLIRError, match=r"at byte \d+: .*version 2 of the dialect, but its plugin knows versions up to 1"
    ):
        context_with(First()).read(stored(Second()))


def test_a_missing_encoding_is_named():
    with pytest.raises(MLIRError, match=r"at byte \d+: .*'grid'"):
        context_with(None).read(stored(First()))


def test_an_encoding_may_refuse_an_entry():
    with pytest.raises(MLIRError, match=r"at byte \d+: .*a row cannot be empty"):
        context_with(Second()).read(stored(Second(), TEXT.replace("<4,", "<0,")))
