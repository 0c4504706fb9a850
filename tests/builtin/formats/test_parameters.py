"""Formats of types and attributes. The expected text is that of the code that mlir-tblgen generates."""

import pytest

from mlir_builtin import i32
from mlir_builtin.formats.parameters import parameter_format
from mlir_core import Attribute, DeclarationError, MLIRError, OptionalParameter, Parameter, SelfType, TupleOf, Type


@pytest.fixture
def declare(dialect):
    def declare(syntax, mnemonic="a", **parameters):
        return dialect.attribute(mnemonic)(type("Sample", (Attribute,), {"syntax": syntax, **parameters}))

    return declare


@pytest.fixture
def check(context):
    def check(text, expected=None):
        attribute = context.parse_attribute(text)
        assert str(attribute) == (expected or text)
        assert context.parse_attribute(str(attribute)) is attribute
        return attribute

    return check


def mixed():
    return {"a": Parameter(int), "b": OptionalParameter(Type), "c": Parameter(int, default=3, name="C")}


def test_no_parameters_spell_nothing(declare, check):
    assert declare(None)() is check("#t.a")


def test_params_are_the_default(declare, check):
    declare(None, **mixed())
    assert check("#t.a<1, i32, 4>").parameters == (1, i32, 4)
    assert check("#t.a<1, 4>").parameters == (1, None, 4)
    check("#t.a<1, i32, 3>", "#t.a<1, i32>")


def test_struct(declare, check):
    declare("`<` struct(params) `>`", **mixed())
    check("#t.a<C = 4, b = i32, a = 1>", "#t.a<a = 1, b = i32, C = 4>")
    check("#t.a<C = 3, a = 1>", "#t.a<a = 1>")


def test_a_full_struct_leaves_the_next_comma(declare, check):
    declare("`<` struct($x, $y) `,` `[` $z `]` `>`", x=Parameter(int), y=Parameter(str), z=Parameter(TupleOf(int)))
    check('#t.a<y = "s", x = 1, [2, 3]>', '#t.a<x = 1, y = "s", [2, 3]>')


@pytest.mark.parametrize(
    ("syntax", "text", "message"),
    [
        (None, "<1,>", "a parameter after ','"),
        (None, "<>", "expected a value"),
        ("`<` struct(params) `>`", "<b = i32>", "'a' is missing"),
        ("`<` struct(params) `>`", "<a = 1, a = 2>", "given twice"),
        ("`<` struct(params) `>`", "<a = 1, d = 2>", "name of a parameter: a, b, C"),
    ],
)
def test_bad_text(declare, context, syntax, text, message):
    declare(syntax, **mixed())
    with pytest.raises(MLIRError, match=message):
        context.parse_attribute("#t.a" + text)


def test_groups(declare, check):
    declare("`<` $a ($b^ `,`)? (`c` `` `=` $c^):(`no`)? `>`", **mixed())
    check("#t.a<1 i32, c= 4>")
    check("#t.a<1 c = 3>", "#t.a<1 no>")


def test_a_group_around_everything(declare, check):
    declare("(`<` struct(params)^ `>`)?", x=Parameter(int, default=0), y=Parameter(bool, default=False))
    check("#t.a<y = true>")
    check("#t.a<>", "#t.a")


def test_nested_attributes_are_stripped_unless_qualified(declare, check):
    inner = declare(None, "inner", n=Parameter(int))
    declare("`<` qualified($x) ($y^)? `>`", x=Parameter(inner), y=OptionalParameter(inner))
    check("#t.a<<1> #t.inner<2>>", "#t.a<#t.inner<1> <2>>")
    assert check("#t.a<#t.inner<1>>").y is None


def test_self_type(declare, check, context):
    inner = declare(None, "inner", n=Parameter(int))
    declare(None, x=Parameter(inner), type=SelfType())
    assert check("#t.a<<1>> : i32").type is i32
    with pytest.raises(MLIRError, match="needs a type after a colon"):
        context.parse_attribute("#t.a<<1>>")


def test_custom_directives(dialect, declare, check):
    dialect.directive(
        "Offset",
        lambda parser, base: base + parser.parse_integer(),
        lambda printer, value, base: printer.write(value - base),
    )
    parameters = {name: Parameter(int) for name in "xyz"}
    declare("`<` $x `+` custom<Offset>($y, ref($x)) `,` struct(custom<Offset>($z, ref($y))) `>`", **parameters)
    assert check("#t.a<10 + 2, z = 3>").parameters == (10, 12, 15)


@pytest.mark.parametrize(
    ("syntax", "message"),
    [
        ("$a $b", "'c' is left out"),
        ("$d", "no parameter 'd'"),
        ("params $a", "spelled twice"),
        ("(`k` $a^)?", "always needed"),
        ("params attr-dict", "cannot stand here"),
    ],
)
def test_mistakes(declare, syntax, message):
    with pytest.raises(DeclarationError, match=f"Sample: .*{message}"):
        parameter_format(declare(syntax, **mixed()))
