"""A third party's named structs, written as LLVM's are."""

import copy
import gc
import pickle
import weakref
from typing import NamedTuple

import pytest

from mlir_builtin import i32
from mlir_builtin.identified_types import IdentifiedType
from mlir_core import Context, Dialect, MLIRError, OptionalParameter, Type, hookimpl
from mlir_core.support import Uniqued

toy = Dialect("toy")


class Member(NamedTuple):
    type: Type


class Body(Uniqued):
    members = OptionalParameter(tuple)
    """`None` for an opaque struct."""


@toy.type("struct")
class StructType(IdentifiedType):
    @classmethod
    def parse(cls, parser):
        def parse_body():
            if parser.parse_optional_keyword("opaque"):
                return Body()
            return Body(tuple(map(Member, parser.parse_list(parser.parse_type, "("))))

        parser.expect("<")
        at, name = parser.position, parser.parse_keyword_or_string()
        if parser.accept(">"):
            return cls.parse_reference(parser, name, at)
        parser.expect(",")
        struct = cls.parse_definition(parser, name, at, parse_body)
        parser.expect(">")
        return struct

    def print(self, printer):
        printer.write("<", self.identifier)
        if self.body in (None, Body()):
            printer.write(", opaque")
        elif not printer.is_recursing(self):
            printer.write(", (")
            printer.print_list(self.body.members, lambda member: printer.write(member.type))
            printer.write(")")
        printer.write(">")


class ToyPlugin:
    @hookimpl
    def register_dialects(self, register):
        register("toy", toy)


@pytest.fixture
def context():
    return Context(plugins=[ToyPlugin()])


BODIES = [
    "opaque",
    "()",
    "(i32)",
    "(i32, !toy.struct<a>)",
    "(f32, !toy.struct<a>)",
    "(!toy.struct<b, (!toy.struct<a>, !toy.struct<b>)>)",
]


def declaring(*bodies):
    return f"func.func private @f({', '.join(f'!toy.struct<a, {body}>' for body in bodies)})"


def test_files_may_give_one_name_different_bodies(context):
    modules = [context.parse(declaring(body, body)) for body in BODIES]
    for body, module in zip(BODIES, modules, strict=True):
        first, second = next(module.walk("func.func")).argument_types
        assert first is second and str(first) == f"!toy.struct<a, {body}>"
        assert str(context.read(context.serialize(module, "bytecode"))) == str(module)
        assert pickle.loads(pickle.dumps(module)).is_equivalent(module) and copy.deepcopy(first) is first


@pytest.mark.parametrize("other", [body for body in BODIES if body != "(i32)"])
def test_one_file_may_not(context, other):
    for bodies in ("(i32)", other), (other, "(i32)"):
        with pytest.raises(MLIRError, match="'a' is already defined with another body"):
            context.parse(declaring(*bodies))


def test_a_body_is_set_later_and_once(context):
    struct = StructType.identified(context, "a")
    assert struct.body is None and str(struct) == "!toy.struct<a, opaque>"
    struct.define(Body((Member(i32), Member(struct))))
    assert context.parse_type("!toy.struct<a, (i32, !toy.struct<a>)>") is struct
    with pytest.raises(ValueError, match="another body"):
        struct.define(Body())


def test_a_cycle_is_freed_and_comes_back_from_a_pickle(context):
    text = f"!toy.struct<a, {BODIES[-1]}>"
    struct = context.parse_type(text)
    data, struct = pickle.dumps(struct), weakref.ref(struct)
    while gc.collect():
        pass
    assert struct() is None
    assert str(pickle.loads(data)) == text
